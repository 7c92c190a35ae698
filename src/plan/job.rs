//! What a run can be asked to print.

use crate::setting::KitPart;
use crate::spec::Settings;

/// What to print.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Job {
    /// Rules, mat, target, cards, the starter and practice puzzles, with a key.
    Kit,
    /// One different puzzle a sheet, with a key.
    Worksheets,
    /// The key alone, to the starter and to the scrambles that the spec's seed gives.
    Key,
    /// The key to the starter and nothing else.
    StarterKey,
    /// The key alone, to exactly what [`Kit`](Self::Kit) deals.
    KitKey,
    /// The key alone, to exactly what [`Worksheets`](Self::Worksheets) deals.
    WorksheetsKey,
    /// Graded puzzles with their answers at the back, to fold and staple. It has no separate key.
    Booklet,
    /// The key alone, to exactly what [`Booklet`](Self::Booklet) deals.
    BookletKey,
    /// The rule, and then each puzzle and its solution, for the host to project. It has no separate key.
    Slides,
}

impl Job {
    pub(crate) fn has_players(self) -> bool {
        matches!(self, Self::Kit | Self::Worksheets | Self::Booklet | Self::Slides)
    }

    /// Whether its answers stand among its own pages, in place of a key.
    pub(crate) fn shows_answers(self) -> bool {
        matches!(self, Self::Booklet | Self::Slides)
    }

    /// The job whose puzzles it has.
    pub(crate) fn dealt_as(self) -> Self {
        match self {
            Self::KitKey => Self::Kit,
            Self::WorksheetsKey => Self::Worksheets,
            Self::BookletKey => Self::Booklet,
            Self::Kit | Self::Worksheets | Self::Key | Self::StarterKey | Self::Booklet | Self::Slides => self,
        }
    }

    /// The job with the same puzzles and no pages for the players, where there is one.
    pub(crate) fn key_alone(self) -> Self {
        match self {
            Self::Kit => Self::KitKey,
            Self::Worksheets => Self::WorksheetsKey,
            Self::Booklet => Self::BookletKey,
            _ => self,
        }
    }

    pub(crate) fn has_starter(self) -> bool {
        !matches!(self.dealt_as(), Self::Worksheets | Self::Booklet)
    }

    pub(crate) fn uses_roster(self) -> bool {
        !matches!(self.dealt_as(), Self::StarterKey | Self::Booklet)
    }

    pub(crate) fn has_puzzles(self, settings: &Settings) -> bool {
        self.dealt_as() != Self::Kit || settings.print.has(KitPart::Puzzles)
    }

    /// To name the lesson among a kit's parts is to ask for it.
    pub(crate) fn has_lesson(self, settings: &Settings) -> bool {
        match self.dealt_as() {
            Self::Kit if settings.print.parts.is_some() => settings.print.has(KitPart::Lesson),
            Self::Kit | Self::Worksheets | Self::Key => settings.lesson,
            _ => false,
        }
    }
}
