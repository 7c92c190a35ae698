//! A list of printpdf operations, with room for operators that are written out here.

use std::fmt::{self, Display};

use printpdf::Op;

use crate::units::Mm;

/// Has printpdf copy `operators` into the content stream as they stand.
///
/// printpdf writes the name of an `Op::Unknown` unescaped, so the name can be any run of whole
/// operators. That is not a documented use, and the test below fails if a release stops allowing it.
/// It is worth having because printpdf's own operations for text, forms and marked content make
/// several heap objects for every number and glyph, which would be most of a large run's time.
fn verbatim(operators: String) -> Op {
    Op::Unknown { key: operators, value: Vec::new() }
}

/// Enough for most of what stands between two shapes, so that the buffer seldom grows.
const USUAL_BYTES: usize = 1000;

pub struct Operators {
    ops: Vec<Op>,
    /// What has been written out since the last of `ops`.
    written: String,
}

/// A length in hundredths of a point, which are finer than any printer, and short to write.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Hundredths(pub i32);

impl Operators {
    pub fn new() -> Self {
        Self { ops: Vec::new(), written: String::with_capacity(USUAL_BYTES) }
    }

    pub fn push(&mut self, op: Op) {
        self.flush();
        self.ops.push(op);
    }

    /// Never takes a user's text: that goes in as glyph codes, or as a hexadecimal string.
    pub fn write(&mut self, syntax: &str) {
        self.written.push_str(syntax);
    }

    /// An operand, and a space after it.
    pub fn length(&mut self, length: Hundredths) {
        length.write(&mut self.written);
        self.written.push(' ');
    }

    pub fn integer(&mut self, number: i32) {
        self.written.push_str(itoa::Buffer::new().format(number));
    }

    /// One byte within a literal string. The name of an operation has to be UTF-8, so the upper half is escaped.
    pub fn string_byte(&mut self, byte: u8) {
        if byte.is_ascii() && !matches!(byte, b'(' | b')' | b'\\' | b'\r') {
            return self.written.push(char::from(byte));
        }
        self.written.push('\\');
        self.written.extend([byte >> 6, byte >> 3 & 7, byte & 7].map(|digit| char::from(b'0' + digit)));
    }

    pub fn finish(mut self) -> Vec<Op> {
        self.flush();
        self.ops
    }

    fn flush(&mut self) {
        if !self.written.is_empty() {
            // A copy, so that the buffer is grown only once.
            self.ops.push(verbatim(self.written.clone()));
            self.written.clear();
        }
    }
}

impl Hundredths {
    pub fn of(length: Mm) -> Self {
        Self::of_points(length.pt().0)
    }

    pub fn of_points(points: f32) -> Self {
        Self((points * 100.0).round() as i32)
    }

    pub fn points(self) -> printpdf::Pt {
        printpdf::Pt(self.0 as f32 / 100.0)
    }

    fn write(self, out: &mut String) {
        let size = self.0.unsigned_abs();
        if self.0 < 0 {
            out.push('-');
        }
        out.push_str(itoa::Buffer::new().format(size / 100));
        if !size.is_multiple_of(100) {
            out.extend(['.', char::from(b'0' + (size / 10 % 10) as u8)]);
        }
        if !size.is_multiple_of(10) {
            out.push(char::from(b'0' + (size % 10) as u8));
        }
    }
}

impl Display for Hundredths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write(&mut text);
        f.write_str(&text)
    }
}

#[cfg(test)]
mod tests {
    use lopdf::Object;
    use lopdf::content::Content;

    use super::*;
    use crate::pdf::streams::content_streams;

    #[test]
    fn written_operators_reach_the_stream_whole_and_in_order() {
        let mut operators = Operators::new();
        operators.push(Op::SaveGraphicsState);
        operators.write("BT [(");
        for byte in 0..=u8::MAX {
            operators.string_byte(byte);
        }
        operators.write(")]TJ ");
        operators.length(Hundredths(-5));
        operators.length(Hundredths(1250));
        operators.write("Td ET");
        operators.push(Op::RestoreGraphicsState);

        let stream = content_streams([operators.finish()]).unwrap().remove(0);
        let read = Content::decode(&stream).unwrap().operations;
        assert_eq!(read.iter().map(|read| &*read.operator).collect::<Vec<_>>(), ["q", "BT", "TJ", "Td", "ET", "Q"]);
        assert!(read[2].operands[0].as_array().unwrap()[0].as_str().unwrap().iter().copied().eq(0..=u8::MAX));
        assert_eq!(read[3].operands, [Object::Real(-0.05), Object::Real(12.5)]);
    }

    #[test]
    fn a_length_has_no_needless_digit() {
        let written = [0, 100, -100, 105, 150, -7].map(|length| Hundredths(length).to_string());
        assert_eq!(written, ["0", "1", "-1", "1.05", "1.5", "-0.07"]);
    }
}
