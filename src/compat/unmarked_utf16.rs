//! UTF-16 with no byte order mark, which earlier releases read and no detector finds.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// Separators and line ends are ASCII in any language, and in UTF-16 each has a zero half.
pub fn encoding_of(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |half: usize| bytes.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    let (first, second) = (zeros(0), zeros(1));
    let is_utf16 = first.max(second) * 16 > bytes.len() && first.min(second) * 4 < first.max(second);
    is_utf16.then_some(if second > first { UTF_16LE } else { UTF_16BE })
}
