//! The table of documents: what each prints, how it deals, and which features it has, and so which settings it uses.

use crate::setting::{Feature, Key, KitPart, Setting};
use crate::spec::Print;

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
    /// The key alone, to exactly what [`Slides`](Self::Slides) deals.
    SlidesKey,
    /// As [`Worksheets`](Self::Worksheets), with a week that the class file has dealt afresh: for everyone, or for
    /// the pupils of `print.only`. The old sheets can still be marked.
    WorksheetsAgain,
    /// The results in the class file, pupil by pupil, for the host alone. It comes as the player file.
    Report,
}

/// What a page is.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Sheet,
    /// One leaf of a folded sheet.
    HalfSheet,
    Slide,
}

/// A run of pages, by its template and by what that is told.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Questions(&'static str),
    /// As many pages as make up whole folded sheets. It is told no answer.
    Filler(&'static str),
    /// Answers that are for everyone to see.
    Answers(&'static str),
    Key,
    /// It is told the class's results.
    Report(&'static str),
}

/// How many scrambles there are where no count is given.
#[derive(Clone, Copy, PartialEq)]
pub enum Dealing {
    /// So many of each level, all for the same people.
    ForOneGroup(usize),
    /// So many of each level, one for each pupil.
    ForEachPupil(usize),
    /// So many in all, from easy to hard, for one reader.
    Graded(usize),
}

/// A row of the table.
pub struct DocumentKind {
    /// What templates call it.
    pub name: &'static str,
    /// The message that is its title, where the user gives none.
    pub title: &'static str,
    /// The job that prints it, and the one that makes its key alone.
    jobs: (Option<Job>, Option<Job>),
    pub format: Format,
    /// Of the file that is not the key.
    pub parts: &'static [Part],
    features: &'static [Feature],
    pub dealing: Dealing,
    /// Where none is set.
    pub per_page: usize,
    pub always_has_goals: bool,
}

pub const PRACTICE_PUZZLES: usize = 4;
pub const CLASS_SIZE: usize = 30;

#[rustfmt::skip]
static KINDS: [DocumentKind; 7] = {
    use Feature::*;
    [
        DocumentKind {
            name: "kit",
            jobs: (Some(Job::Kit), Some(Job::KitKey)),
            parts: &[Part::Questions("kit.xml")],
            features: &[
                Grid, Example, Starter, Deal, Class, Sheets, Ladder, Picture, Lesson, Log, Paper, Duplex, Cards,
                Landscape, PerPage, Slips, Parts, Sets, Goal, Simple, KeyFile, Key, Hints, Task, Method,
            ],
            dealing: Dealing::ForOneGroup(PRACTICE_PUZZLES),
            ..FIGURE
        },
        DocumentKind {
            name: "worksheets",
            jobs: (Some(Job::Worksheets), Some(Job::WorksheetsKey)),
            parts: &[Part::Questions("worksheets.xml")],
            features: &[
                Grid, Example, Deal, Class, Sheets, Ladder, Picture, Lesson, Log, Paper, Duplex, PerPage, Slips, Goal,
                Simple, KeyFile, Key, Hints, Task, Method,
            ],
            ..FIGURE
        },
        DocumentKind {
            name: "booklet",
            title: "booklet-title",
            jobs: (Some(Job::Booklet), Some(Job::BookletKey)),
            format: Format::HalfSheet,
            parts: &[
                Part::Questions("booklet.xml"), Part::Filler("booklet-spare.xml"), Part::Answers("booklet-answers.xml"),
            ],
            features: &[
                Grid, Example, Deal, Class, Picture, Lesson, Log, Paper, Cards, PerPage, Fold, Hints, Task, Method,
            ],
            dealing: Dealing::Graded(20),
            per_page: 2,
            always_has_goals: true,
        },
        DocumentKind {
            name: "slides",
            jobs: (Some(Job::Slides), Some(Job::SlidesKey)),
            format: Format::Slide,
            parts: &[Part::Answers("slides.xml")],
            features: &[Grid, Example, Starter, Deal, Class, Ladder, Picture, Lesson, Goal, Task, Method],
            dealing: Dealing::ForOneGroup(PRACTICE_PUZZLES),
            ..FIGURE
        },
        DocumentKind {
            jobs: (None, Some(Job::Key)),
            features: &[Grid, Example, Starter, Deal, Class, Sheets, Ladder, Lesson, Simple, Task],
            ..FIGURE
        },
        DocumentKind { jobs: (None, Some(Job::StarterKey)), features: &[Grid, Starter, Simple, Task], ..FIGURE },
        DocumentKind {
            name: "report",
            jobs: (Some(Job::Report), None),
            parts: &[Part::Report("report.xml")],
            features: &[Paper],
            // Its template counts a table's columns by this.
            per_page: 6,
            ..FIGURE
        },
    ]
};

/// One picture of a board. The other rows say how they differ from it.
const FIGURE: DocumentKind = DocumentKind {
    name: "key",
    title: "title",
    jobs: (None, None),
    format: Format::Sheet,
    parts: &[],
    features: &[Feature::Grid, Feature::Picture, Feature::Paper],
    dealing: Dealing::ForEachPupil(CLASS_SIZE),
    per_page: 1,
    always_has_goals: false,
};

/// Why a document does not have a feature.
pub enum Lack {
    /// No document of its kind does.
    OfItsKind,
    /// It belongs to the pages, and this is their key alone.
    InAKey,
    /// The parts that have it were left out.
    InTheseParts,
}

/// What one run makes of a row: the document, or only its key.
#[derive(Clone, Copy)]
pub struct Product {
    pub kind: &'static DocumentKind,
    pub is_key_alone: bool,
    /// A recorded week is dealt afresh.
    pub deals_again: bool,
}

impl DocumentKind {
    pub fn has(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }

    /// Whether it shows the pupils the solutions to what it deals, as it has no sheets for them to solve alone.
    pub fn is_public(&self) -> bool {
        self.has(Feature::Deal) && !self.has(Feature::Sheets)
    }

    pub fn is_report(&self) -> bool {
        matches!(self.parts, [Part::Report(_)])
    }
}

impl Product {
    pub const FIGURE: Self = Self { kind: &FIGURE, is_key_alone: false, deals_again: false };

    pub fn of(job: Job) -> Self {
        if job == Job::WorksheetsAgain {
            return Self { deals_again: true, ..Self::of(Job::Worksheets) };
        }
        let found = KINDS.iter().find(|kind| [kind.jobs.0, kind.jobs.1].contains(&Some(job)));
        let kind = found.expect("every job has a row");
        Self { kind, is_key_alone: kind.jobs.1 == Some(job), deals_again: false }
    }

    /// The key alone of every document that has pages of its own.
    pub fn keys() -> impl Iterator<Item = Self> {
        KINDS.iter().filter(|kind| !kind.parts.is_empty()).filter_map(|kind| kind.jobs.1).map(Self::of)
    }

    /// It is a key to puzzles that some other command dealt, and nobody has said which.
    pub fn is_for_any_command(self) -> bool {
        self.kind.parts.is_empty() && self.kind.has(Feature::Deal)
    }

    pub fn format(self) -> Format {
        if self.is_key_alone { Format::Sheet } else { self.kind.format }
    }

    pub fn has(self, feature: Feature, print: &Print) -> bool {
        self.lack(feature, print).is_none()
    }

    pub fn lack(self, feature: Feature, print: &Print) -> Option<Lack> {
        use Feature::{Cards, Landscape, Picture, Simple};
        let is_simple = print.simple && self.kind.has(Simple);
        let comes_with_another = match feature {
            // A simple puzzle is a mat for the cards, and its key pictures the tiles.
            Cards | Landscape => is_simple && !self.is_key_alone,
            Picture => is_simple,
            _ => false,
        };
        let parts = print.parts.as_ref().filter(|_| self.kind.has(Feature::Parts));
        let is_left_out = parts.is_some_and(|parts| !parts.iter().any(|&part| is_in(part, feature, is_simple)));
        self.lack_whatever_is_set(feature).filter(|_| !comes_with_another).or(is_left_out.then_some(Lack::InTheseParts))
    }

    fn lack_whatever_is_set(self, feature: Feature) -> Option<Lack> {
        use Feature::*;
        match (feature, self.is_key_alone) {
            (Any | Subtitle, _) | (Paper | Duplex | Key | Hints | Method, true) => None,
            (Grid | Example | Starter | Deal | Class | Sheets | Ladder | Lesson | Parts | Simple | Task, _)
            | (_, false) => (!self.kind.has(feature)).then_some(Lack::OfItsKind),
            (_, true) => Some(Lack::InAKey),
        }
    }
}

/// Whether this part of a kit has a use for `feature`.
fn is_in(part: KitPart, feature: Feature, is_simple: bool) -> bool {
    use KitPart::{Cards, Lesson, Mat, Puzzles, Rules, Target};
    match feature {
        Feature::Starter | Feature::Deal | Feature::Class | Feature::Sheets | Feature::Ladder => part == Puzzles,
        Feature::PerPage | Feature::Goal | Feature::Key | Feature::Hints => part == Puzzles,
        Feature::Task | Feature::Method | Feature::Slips => part == Puzzles,
        Feature::Example => matches!(part, Rules | Mat | Puzzles),
        Feature::Log => matches!(part, Rules | Puzzles),
        Feature::Subtitle => matches!(part, Rules | Puzzles | Lesson),
        Feature::Cards => matches!(part, Mat | Cards) || (part == Puzzles && is_simple),
        Feature::Landscape => part == Target || is_in(part, Feature::Cards, is_simple),
        Feature::Lesson => part == Lesson,
        Feature::KeyFile => matches!(part, Puzzles | Lesson),
        _ => true,
    }
}

impl Part {
    pub fn template(self) -> &'static str {
        match self {
            Self::Questions(name) | Self::Filler(name) | Self::Answers(name) | Self::Report(name) => name,
            Self::Key => "key.xml",
        }
    }
}

impl Setting {
    /// Whether `job` usually has a use for it. Other settings can change that, and a run gives a note for
    /// each setting that it does not use.
    pub fn is_used_by(&self, job: Job) -> bool {
        let is_used = |key: &Key| Product::of(job).lack_whatever_is_set(key.needs()).is_none();
        Key::ALL.iter().any(|key| key.path() == self.key() && is_used(key))
    }
}
