//! Files and text as people save them: bounded reading, encodings and tidying.

#[path = "compat/unmarked_utf16.rs"]
mod unmarked_utf16;

use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::environment::Environment;
use crate::error::{Error, Kind, Notes, Place, Result, message, quote};

/// Reads the file at `path`, of at most `limit` bytes. `kind` selects a variant of the message `input-file`.
pub fn read(environment: &dyn Environment, path: &Path, kind: &str, limit: u64) -> Result<Vec<u8>> {
    let bytes = environment.read(path, limit + 1).map_err(|cause| {
        Error::of_kind(Kind::MissingFile, message!("input-unreadable", kind, path, cause = cause.to_string()))
    })?;
    check_length(&bytes, path, kind, limit)?;
    Ok(bytes)
}

pub fn check_length(bytes: &[u8], path: &Path, kind: &str, limit: u64) -> Result<()> {
    if bytes.len() as u64 <= limit {
        return Ok(());
    }
    Err(Error::of_kind(Kind::TooLarge, message!("input-too-large", kind, path, megabytes = limit / 1_000_000)))
}

/// The text of a file, with a note if its encoding had to be guessed.
pub fn decode(bytes: &[u8], path: &Path, notes: &mut Notes) -> Result<String> {
    let (text, encoding) = decode_as(bytes, None).map_err(|error| error.at(&Place::file(path)))?;
    if !is_unicode(encoding) {
        notes.add(Kind::Assumed, Place::file(path), message!("input-encoding", path, encoding = encoding.name()));
    }
    Ok(text)
}

/// The text with every line ended by `\n`, and its encoding. A byte order mark wins over the `chosen` one.
pub fn decode_as(bytes: &[u8], chosen: Option<&'static Encoding>) -> Result<(String, &'static Encoding)> {
    let encoding = chosen.or_else(|| unmarked_utf16::encoding_of(bytes)).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        // With no Western country to go by, it takes "João" and "Hélène" for other encodings.
        detector.guess(Some(b"fr"), Utf8Detection::Allow)
    });
    let (text, encoding, is_damaged) = encoding.decode(bytes);
    // DOS programs end a file with Ctrl-Z, and joined files keep their byte order marks.
    let text =
        text.trim_end_matches(['\0', '\u{1a}']).replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n");
    if text.contains('\0') {
        return Err(Error::new(message!("input-not-text")));
    }
    if is_damaged {
        return Err(Error::new(message!("input-damaged", encoding = encoding.name())));
    }
    Ok((text, encoding))
}

/// UTF-8 or UTF-16.
pub fn is_unicode(encoding: &'static Encoding) -> bool {
    encoding.output_encoding() == UTF_8
}

/// A title, name or label as it will print: composed, on one line, with single spaces.
/// `kind` selects a variant of the message `input-text`.
pub fn tidy(text: &str, kind: &str, most_chars: usize) -> Result<String> {
    let words = text.split(|c: char| c.is_whitespace() || c == '\u{200b}').filter(|word| !word.is_empty());
    let tidied = composed(&words.collect::<Vec<_>>().join(" "));
    if let Some(c) = tidied.chars().find(|&c| is_unprintable(c)) {
        let character = format!("U+{:04X}", c as u32);
        return Err(Error::new(message!("input-unprintable", kind, text = quote(&tidied), character)));
    }
    let length = tidied.chars().count();
    if length > most_chars {
        let message = message!("input-too-long", kind, text = quote(&tidied), length, most = most_chars);
        return Err(Error::of_kind(Kind::TooLarge, message));
    }
    Ok(tidied)
}

/// `text` in Unicode's composed form, but for its compatibility ideographs. Composing would replace
/// each by its usual form, and to a Japanese family that is another name.
pub fn composed(text: &str) -> String {
    let mut composed = String::with_capacity(text.len());
    for part in text.split_inclusive(is_ideograph_variant) {
        let variant = part.chars().next_back().filter(|&c| is_ideograph_variant(c));
        composed.extend(part.trim_end_matches(is_ideograph_variant).nfc().chain(variant));
    }
    composed
}

fn is_ideograph_variant(c: char) -> bool {
    matches!(c, '\u{f900}'..='\u{faff}' | '\u{2f800}'..='\u{2fa1f}')
}

/// The ideograph of which `c` is a variant, or else `c`.
pub fn usual_form(c: char) -> char {
    if is_ideograph_variant(c) { [c].into_iter().nfc().next().unwrap_or(c) } else { c }
}

/// `text` with ASCII in place of the digits, punctuation and full-width forms that an Arabic, Chinese or Japanese
/// keyboard types, and without the marks of direction that come with copied text.
pub fn narrowed(text: &str) -> String {
    const WIDE_OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = |c: char| match c {
        '！'..='～' => char::from_u32(c as u32 - WIDE_OFFSET).unwrap_or(c),
        '\u{3000}' => ' ',
        '、' | '،' => ',',
        '؛' => ';',
        // Arabic and Persian digits each start at a multiple of sixteen.
        '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}' => char::from(b'0' + c as u8 % 16),
        _ => c,
    };
    text.chars().filter(|&c| !is_direction_mark(c)).map(narrow).collect()
}

pub fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Control characters, the replacement character, and the code points that Unicode keeps for a program's own use.
fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{fffd}' | '\u{fdd0}'..='\u{fdef}') || c as u32 & 0xFFFE == 0xFFFE
}

/// Without capitals or accents, for comparing with what someone typed.
pub fn folded(text: &str) -> String {
    narrowed(text).to_lowercase().nfd().filter(|&c| !is_combining_mark(c)).collect()
}

#[cfg(test)]
mod tests {
    use encoding_rs::WINDOWS_1252;

    use super::*;

    fn decoded(bytes: &[u8]) -> Result<String> {
        decode(bytes, Path::new("class.csv"), &mut Notes::default())
    }

    #[test]
    fn the_three_encodings_agree() {
        let text = "Zoë Brontë;Seán O’Neill\r\nJosé Muñoz\r";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let with_boms = [[b"\xff\xfe", &little[..]].concat(), [b"\xef\xbb\xbf", text.as_bytes()].concat()];
        for bytes in [little, big, WINDOWS_1252.encode(text).0.into()].into_iter().chain(with_boms) {
            assert_eq!(decoded(&bytes).unwrap(), "Zoë Brontë;Seán O’Neill\nJosé Muñoz\n");
        }
    }

    #[test]
    fn tidying_composes_and_refuses_control_characters() {
        assert_eq!(tidy(" Zoe\u{308}\n\u{a0}B ", "name", 5).unwrap(), "Zoë B");
        assert!(tidy("a\u{1b}[31m", "name", 50).unwrap_err().message().contains("U+001B"));
        for marker in ["\u{fdd0}", "\u{1fffe}"] {
            assert!(tidy(marker, "name", 50).is_err());
        }
        assert!(tidy("abcdef", "name", 5).unwrap_err().hint().contains("5 or fewer"));
    }
}
