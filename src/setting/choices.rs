//! The values that are one of a few words.

use crate::units::Mm;

/// A value with a name.
pub trait Choice: Copy + 'static {
    const NAMES: &[&str];
    /// In the order of the names.
    const ALL: &[Self];

    fn name(self) -> &'static str;
}

macro_rules! choices {
    ($($choice:ident { $($value:ident = $name:literal),* })*) => {$(
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum $choice { $($value),* }

        impl Choice for $choice {
            const NAMES: &[&str] = &[$($name),*];
            const ALL: &[Self] = &[$(Self::$value),*];

            fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }
    )*};
}

choices! {
    Labelling { Numbers = "numbers", Letters = "letters", Shapes = "shapes" }
    LessonChoice { None = "none", LCycle = "l-cycle", Method = "method" }
    Task { Solve = "solve", Follow = "follow", Name = "name", Slip = "slip", TopRow = "top-row" }
    LogStyle { Table = "table", Grids = "grids", Moves = "moves", None = "none" }
    Paper { A4 = "a4", Letter = "letter", A3 = "a3", A5 = "a5", Legal = "legal" }
    PerPage { One = "1", Two = "2", Four = "4", Six = "6" }
    KitPart { Rules = "rules", Mat = "mat", Target = "target", Cards = "cards", Puzzles = "puzzles", Lesson = "lesson" }
    SheetOrder { List = "list", Name = "name", Surname = "surname", Group = "group" }
    Flip { Short = "short", Long = "long" }
    KeyPlace { File = "file", LastPage = "last-page" }
    KeyStyle { Full = "full", Index = "index" }

    // Where a setting stands on a form. No spec names these.
    Section {
        Class = "class", Document = "document", Level = "level", Puzzles = "puzzles", Pages = "pages",
        Equipment = "equipment", Boards = "boards", Printing = "printing", Key = "key", Wording = "wording",
        Seed = "seed"
    }

    // What a document has to have for a setting to be of use. No spec names these.
    Feature {
        Any = "any", Grid = "grid", Example = "example", Starter = "starter", Deal = "deal", Class = "class",
        Sheets = "sheets", Ladder = "ladder", Picture = "picture", Lesson = "lesson", Log = "log", Paper = "paper",
        Duplex = "duplex", Cards = "cards", Landscape = "landscape", PerPage = "per-page", Parts = "parts",
        Sets = "sets", Goal = "goal", Simple = "simple", Fold = "fold", KeyFile = "key-file", Key = "key",
        Hints = "hints", Task = "task", Method = "method", Slips = "slips", Subtitle = "subtitle"
    }
}

impl Paper {
    pub fn title(self) -> &'static str {
        ["A4", "Letter", "A3", "A5", "Legal"][self as usize]
    }

    /// Width and height, upright.
    pub fn size(self) -> (Mm, Mm) {
        let (width, height) = match self {
            Self::A4 => (210.0, 297.0),
            Self::Letter => (215.9, 279.4),
            Self::A3 => (297.0, 420.0),
            Self::A5 => (148.0, 210.0),
            Self::Legal => (215.9, 355.6),
        };
        (Mm(width), Mm(height))
    }
}

impl Task {
    /// It has one right answer, which is no route to the target.
    pub fn is_exercise(self) -> bool {
        matches!(self, Self::Follow | Self::Name | Self::Slip)
    }
}

impl PerPage {
    pub fn count(self) -> usize {
        [1, 2, 4, 6][self as usize]
    }
}
