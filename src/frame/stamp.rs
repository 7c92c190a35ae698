//! What a file holds, in brief.

/// What a PDF that shiftgrid made says of itself.
#[derive(Debug, Clone, Default)]
pub struct Stamp {
    pub(crate) has_sheets: bool,
    pub(crate) has_key: bool,
    /// A hash of the boards, which gives away nothing that the sheets do not.
    pub(crate) puzzles: Option<u64>,
    /// Only ever in a file with a key.
    pub(crate) seed: Option<u64>,
}

impl Stamp {
    /// Whether it has pages for the players.
    pub fn has_sheets(&self) -> bool {
        self.has_sheets
    }

    /// Whether it has the host's key.
    pub fn has_key(&self) -> bool {
        self.has_key
    }

    /// The seed of its scrambles. Only a file with a key knows it.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// Whether both files are known to be for the same boards, in the same order.
    pub fn has_same_puzzles(&self, other: &Self) -> bool {
        self.puzzles.is_some() && self.puzzles == other.puzzles
    }
}
