//! What a cell of the column `large print` says.

use super::words::is_in;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Wish {
    No,
    Yes,
    /// Something else, such as a type size. It counts as yes, which is the safer guess.
    Unclear,
}

impl Wish {
    pub fn read(cell: &str) -> Self {
        if is_in(cell, "yes") || cell.starts_with(['✓', '✔', '☑', '✅']) {
            Self::Yes
        } else if is_in(cell, "no") || cell.chars().all(|c| "-–—☐".contains(c)) {
            Self::No
        } else {
            Self::Unclear
        }
    }
}
