//! Which way a language is written, and so which side of a page its readers start from.

use crate::units::Mm;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Writing {
    #[default]
    LeftToRight,
    RightToLeft,
}

impl Writing {
    /// The left edge of something of this `width` that stands `start` from where reading begins, within `whole`.
    pub fn left_edge(self, start: Mm, width: Mm, whole: Mm) -> Mm {
        match self {
            Self::LeftToRight => start,
            Self::RightToLeft => whole - start - width,
        }
    }
}
