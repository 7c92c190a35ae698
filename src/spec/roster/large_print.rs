//! What a cell of the column `large print` says.

use super::words::{list, plain_words};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Wish {
    No,
    Yes,
    /// Something else, such as a type size. It counts as yes, which is the safer guess.
    Unclear,
}

impl Wish {
    pub fn read(cell: &str) -> Self {
        let word = plain_words(cell).concat();
        if list("yes").contains(word.as_str()) || cell.starts_with(['✓', '✔', '☑', '✅']) {
            Self::Yes
        } else if list("no").contains(word.as_str()) || cell.chars().all(|c| "-–—☐".contains(c)) {
            Self::No
        } else {
            Self::Unclear
        }
    }
}
