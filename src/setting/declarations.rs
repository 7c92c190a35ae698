//! The list of settings. Each entry is the key, what it accepts, its default, the feature that a document needs
//! in order to use it, its section of a form, and its help.

use super::choices::{
    Choice, Feature, Flip, KeyPlace, KeyStyle, KitPart, Labelling, LessonChoice, LogStyle, Paper, PerPage, Section,
    SheetOrder, Task,
};
use super::{Accepts, Setting};
use crate::limits;

macro_rules! declare {
    ($($key:ident = $path:literal, $accepts:expr, $default:expr, needs $needs:ident, in $section:ident, $help:literal;)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Key { $($key),* }

        static SETTINGS: &[Setting] =
            &[$(Setting { key: $path, accepts: $accepts, default: $default, section: Section::$section, help: $help }),*];

        impl Key {
            pub const ALL: &[Self] = &[$(Self::$key),*];

            pub fn setting(self) -> &'static Setting {
                &SETTINGS[self as usize]
            }

            pub fn needs(self) -> Feature {
                [$(Feature::$needs),*][self as usize]
            }
        }
    };
}

const fn number(least: usize, most: usize) -> Accepts {
    Accepts::Number { least: least as u64, most: most as u64 }
}

const SIDE: Accepts = number(limits::LEAST_SIDE, limits::MOST_SIDE);
const OFF: Option<&str> = Some("false");

declare! {
    Format = "format", number(1, limits::FORMAT), Some("1"), needs Any, in Seed,
        "The version of the spec's format; a newer one is refused";
    Title = "title", Accepts::Text, None, needs Any, in Pages,
        "The title on the pages, in place of the language's own";
    Subtitle = "subtitle", Accepts::Text, None, needs Subtitle, in Pages,
        "A line under the title, for the school or class";
    Language = "language", Accepts::Language { built_in: &["en", "es", "fr", "de", "pt", "ar"] }, Some("en"),
        needs Any, in Pages,
        "The language of every printed word, but for pupils whose own is in the roster";
    Rows = "rows", SIDE, Some("3"), needs Grid, in Puzzles,
        "Rows of the grid, unless a board shows them";
    Columns = "columns", SIDE, Some("3"), needs Grid, in Puzzles,
        "Columns of the grid, unless a board shows them";
    Labels = "labels", Accepts::Choice(Labelling::NAMES), Some("numbers"), needs Grid, in Boards,
        "What the cards show when no target is given; with shapes, each row has one";
    Target = "target", Accepts::Board, None, needs Grid, in Boards,
        "The board to reach, in place of the labels in reading order; cards with the same label are interchangeable";
    Starter = "starter", Accepts::Board, None, needs Starter, in Boards,
        "The board to start from, such as \"7,1,2 / 3,5,6 / 4,8,9\"";
    Example = "example", Accepts::Moves, Some("C1 up, R1 left"), needs Example, in Boards,
        "The moves that the rules show, which end at the target";
    Picture = "picture", Accepts::File, None, needs Picture, in Document,
        "A JPEG, PNG or WebP to cut across the cards";
    Focus = "focus", Accepts::Position, Some("centre"), needs Picture, in Document,
        "What the picture's crop keeps: centre, top, bottom, left, right, or a point across and down such as 40%,20%";
    Lesson = "lesson", Accepts::Choice(LessonChoice::NAMES), Some("none"), needs Lesson, in Puzzles,
        "Pages that teach: the method shows how to solve any board, and the L-cycle is for a maths circle";
    Task = "task", Accepts::Choice(Task::NAMES), Some("solve"), needs Task, in Puzzles,
        "What the pupil does: solve the board, follow given moves, name pictured ones, find a slip, or make the top row";
    Class = "class", Accepts::File, None, needs Any, in Class,
        "A file that keeps a class: its pupils, and each week's settings, sheets and results; the first run makes it";
    Roster = "roster", Accepts::File, None, needs Class, in Class,
        "A class list, as a spreadsheet, CSV or plain text: one named sheet a pupil";
    NameColumns = "name-columns", Accepts::Columns, None, needs Class, in Class,
        "The roster's columns that make up a name, by heading or number, in place of any guess";
    GroupColumn = "group-column", Accepts::Column, None, needs Class, in Class,
        "The roster's column of groups, by heading or number, or \"none\"";
    RosterSheet = "roster-sheet", Accepts::Text, None, needs Class, in Class,
        "The workbook's sheet that has the class, by name or number, in place of the first with a header";
    Encoding = "encoding", Accepts::Text, None, needs Class, in Class,
        "The encoding of a roster that is not Unicode, such as \"windows-1250\", in place of a guess";

    Moves = "scramble.moves", Accepts::Levels, Some("4"), needs Deal, in Level,
        "The level: the moves in the shortest solution, \"last-4\" to mix only the last four cards, \"random\", or a list such as 2,4,6";
    Count = "scramble.count", number(0, limits::PUZZLES), None, needs Deal, in Puzzles,
        "Scrambles for each number of moves, in place of 30 worksheets, 4 in a kit or slides, or 20 in all in a booklet";
    Seed = "scramble.seed", Accepts::Number { least: 0, most: limits::SEED }, None, needs Deal, in Seed,
        "The same seed gives the same scrambles; without one, a new one is drawn";
    Repeats = "scramble.repeats", Accepts::Switch, OFF, needs Deal, in Seed,
        "Allow repeats once every different puzzle is used";
    Ladder = "scramble.ladder", Accepts::Switch, OFF, needs Ladder, in Level,
        "Put one puzzle for each number of moves on every sheet, easiest first";
    Round = "scramble.round", number(1, limits::ROUNDS), Some("1"), needs Deal, in Puzzles,
        "The week of a series, in which nobody gets a board twice; with a class file, \"next\" starts one";

    PuzzleShifts = "puzzle.shifts", Accepts::Moves, None, needs Deal, in Boards,
        "The moves that make the starter from the target";
    PuzzleStarter = "puzzle.starter", Accepts::Board, None, needs Deal, in Boards,
        "A board, in place of shifts";
    PuzzleSolution = "puzzle.solution", Accepts::Moves, None, needs Deal, in Boards,
        "Your own route, which is checked";

    LogStyle = "log.style", Accepts::Choice(LogStyle::NAMES), Some("table"), needs Log, in Pages,
        "The move log; grids has a small board for each move, and moves has no boards";
    LogRows = "log.rows", number(1, limits::LOG_ROWS), Some("15"), needs Log, in Pages,
        "Rows of the log; left out, they grow to hold the longest key";

    Paper = "print.paper", Accepts::Choice(Paper::NAMES), Some("a4"), needs Paper, in Pages,
        "The size of the paper";
    Large = "print.large", Accepts::Switch, OFF, needs Paper, in Document,
        "Print everything at 18 pt or more";
    Duplex = "print.duplex", Accepts::Switch, OFF, needs Duplex, in Printing,
        "For two-sided printing: a new leaf for each pupil, and blank backs for what is cut out";
    Landscape = "print.landscape", Accepts::Switch, OFF, needs Landscape, in Equipment,
        "Turn the mat, target and cards on their side, which gives a wide grid larger cards";
    Card = "print.card", Accepts::Length, None, needs Cards, in Equipment,
        "A card's side, such as 8cm or 2in, in place of the largest that fits the mat";
    PerPage = "print.per-page", Accepts::Choice(PerPage::NAMES), Some("1"), needs PerPage, in Pages,
        "The most puzzles on a page; fewer are printed if so many do not fit";
    Parts = "print.parts", Accepts::Choices(KitPart::NAMES), None, needs Parts, in Equipment,
        "The pages that a kit has, in place of them all";
    Only = "print.only", Accepts::Names, None, needs Sheets, in Class,
        "The pupils whose sheets to print, by name, in place of the whole class";
    Order = "print.order", Accepts::Choice(SheetOrder::NAMES), Some("list"), needs Sheets, in Printing,
        "The order of a class's sheets and of their key; nobody's boards change";
    Stack = "print.stack", Accepts::Switch, OFF, needs Slips, in Printing,
        "Place the slips so that the cut piles, put on one another, are in order";
    Sets = "print.sets", number(1, limits::SETS), Some("1"), needs Sets, in Equipment,
        "How many tables a kit equips";
    Goal = "print.goal", Accepts::Switch, OFF, needs Goal, in Puzzles,
        "Tell the players how few moves each puzzle takes";
    Simple = "print.simple", Accepts::Switch, OFF, needs Simple, in Pages,
        "For those who cannot read: each starter at the size of the cards, with almost no words and no log";
    Unfolded = "print.unfolded", Accepts::Switch, OFF, needs Fold, in Printing,
        "Leave a booklet's pages in reading order, one to a side";
    Flip = "print.flip", Accepts::Choice(Flip::NAMES), Some("short"), needs Fold, in Printing,
        "The edge on which the printer turns a booklet's sheets over";
    Fonts = "print.fonts", Accepts::Files, None, needs Any, in Wording,
        "Fonts for characters that the built-in ones lack";
    Templates = "print.templates", Accepts::Folder, None, needs Any, in Wording,
        "A folder of templates and catalogues that replace the built-in ones of the same name";

    Place = "key.place", Accepts::Choice(KeyPlace::NAMES), Some("file"), needs KeyFile, in Key,
        "Whether the key has a file of its own, or ends the players' file";
    Style = "key.style", Accepts::Choice(KeyStyle::NAMES), Some("full"), needs Key, in Key,
        "Whether the key pictures each solution, or is only a list of them";
    Hints = "key.hints", Accepts::Switch, OFF, needs Hints, in Key,
        "Add hints that give the first move away by degrees: slips in the key, or pages in a booklet";
    Method = "key.method", Accepts::Switch, OFF, needs Method, in Key,
        "Give the method's route too, a card at a time, and have hints follow it; its lesson and its levels imply this";
}
