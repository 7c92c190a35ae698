//! Commands and flags. Values stay text here, so that a flag is read exactly as its key in a spec is.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueHint};
use shiftgrid::Spec;

pub const EXAMPLES: &str = "Examples:
  shiftgrid kit                          the classic 3 by 3 kit and its key
  shiftgrid kit --picture cat.jpg --rows 3 --columns 4 --large-print
  shiftgrid worksheets --count 10 --moves 2,4,6
  shiftgrid worksheets class.toml --roster class.csv
  shiftgrid key --starter \"2,3,1 / 7,4,6 / 5,8,9\"
  shiftgrid check --starter \"7,1,2 / 3,5,6 / 4,8,9\" \"C1 up, R1 left\"
  shiftgrid init --example class         a commented spec to edit

Exit status: 0 done; 1 the checked moves do not solve the board; 2 refused or failed.";

/// Prints the row-and-column shift puzzle (Loopover, Bishop's Square): kits, class sets and keys
#[derive(Parser)]
#[command(name = "shiftgrid", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Make a tabletop kit: kit.pdf and kit-key.pdf
    #[command(
        after_help = "Examples:\n  shiftgrid kit --paper letter\n  shiftgrid kit --rows 4 --columns 4 --moves 6 --duplex"
    )]
    Kit(PrintOptions),
    /// Make a different worksheet for each pupil: worksheets.pdf and worksheets-key.pdf
    #[command(
        after_help = "Examples:\n  shiftgrid worksheets --count 10 --moves 2,4,6\n  shiftgrid worksheets --roster class.xlsx --per-page 2"
    )]
    Worksheets(PrintOptions),
    /// Make a key again, from a seed or from the board on a sheet: key.pdf
    #[command(
        after_help = "Examples:\n  shiftgrid key class.toml --seed 482913\n  shiftgrid key --starter 231/746/589"
    )]
    Key(PrintOptions),
    /// Replay a player's moves, and say whether they reach the target
    #[command(
        override_usage = "shiftgrid check [OPTIONS] [SPEC] --starter <BOARD> [MOVES]",
        after_help = "Examples:\n  shiftgrid check --starter 712/356/489 \"c1 up; row 1 left\"\n  shiftgrid check --starter 712/356/489 --log answer.txt"
    )]
    Check(CheckOptions),
    /// Write a commented spec, or copy out the templates
    #[command(
        after_help = "Examples:\n  shiftgrid init\n  shiftgrid init 4b.toml --example class\n  shiftgrid init --templates my-templates"
    )]
    Init(InitOptions),
    /// Print a completion script for a shell
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

#[derive(Args)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleFlags {
    /// Rows of the grid, from 2 to 10 [default: 3]
    #[arg(long, value_name = "N")]
    rows: Option<String>,
    /// Columns of the grid, from 2 to 10 [default: 3]
    #[arg(long, value_name = "N")]
    columns: Option<String>,
    /// The board to start from, such as "7,1,2 / 3,5,6 / 4,8,9"
    #[arg(long, value_name = "BOARD", allow_hyphen_values = true)]
    starter: Option<String>,
    /// The board to reach [default: 1, 2, 3, … in reading order]
    #[arg(long, value_name = "BOARD", allow_hyphen_values = true)]
    target: Option<String>,
}

#[derive(Args)]
#[command(next_help_heading = "Messages")]
pub struct MessageFlags {
    /// Print the host's record as JSON on standard output
    #[arg(long)]
    pub json: bool,
    /// Print no messages but errors
    #[arg(short, long)]
    pub quiet: bool,
}

#[derive(Args)]
pub struct PrintOptions {
    /// A TOML file of settings; flags win over it
    #[arg(value_hint = ValueHint::FilePath)]
    pub spec: Option<PathBuf>,
    /// Where to write the sheets; their key goes to FILE-key.pdf
    #[arg(short, long, value_name = "FILE.pdf", value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    puzzle: PuzzleFlags,
    /// A JPEG or PNG to cut across the cards
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    picture: Option<String>,

    /// Moves in the shortest solution: a number, a list such as 2,4,6, or "random" [default: 4]
    #[arg(long, value_name = "N", help_heading = "Scrambles")]
    moves: Option<String>,
    /// Scrambles for each number of moves [default: 4 in a kit, otherwise 30]
    #[arg(long, value_name = "N", help_heading = "Scrambles")]
    count: Option<String>,
    /// The same seed gives the same scrambles [default: a new one]
    #[arg(long, value_name = "N", help_heading = "Scrambles")]
    seed: Option<String>,
    /// Allow repeats once every different puzzle is used
    #[arg(long, help_heading = "Scrambles")]
    repeats: bool,
    /// A class list in CSV, TSV, xlsx or plain text: one named puzzle a pupil
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Scrambles")]
    roster: Option<String>,

    /// The title on the pages
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = "Pages")]
    title: Option<String>,
    /// a4, letter, a3, a5 or legal [default: a4]
    #[arg(long, value_name = "SIZE", help_heading = "Pages")]
    paper: Option<String>,
    /// Print everything at 18 pt or more
    #[arg(long, help_heading = "Pages")]
    large_print: bool,
    /// For two-sided printing: a new leaf for each pupil, and blank backs for what is cut out
    #[arg(long, help_heading = "Pages")]
    duplex: bool,
    /// table, grids (a small board for each move) or none [default: table]
    #[arg(long, value_name = "STYLE", help_heading = "Pages")]
    log_style: Option<String>,
    /// Puzzles on a page: 1, 2, 4 or 6 [default: 1]
    #[arg(long, value_name = "N", help_heading = "Pages")]
    per_page: Option<String>,
    /// A font for characters that the built-in ones lack; may be given more than once
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Pages")]
    font: Vec<String>,
    /// A folder of templates that replace the built-in ones of the same name
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, help_heading = "Pages")]
    templates: Option<String>,
    #[command(flatten)]
    pub messages: MessageFlags,
}

#[derive(Args)]
pub struct CheckOptions {
    /// A spec if the sheets had one, then the player's moves, such as "C1 up, R1 left"
    #[arg(value_name = "SPEC|MOVES")]
    pub words: Vec<String>,
    /// A file with one move a line, each perhaps followed by the board that was written; - for standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub log: Option<PathBuf>,
    /// A folder of templates, whose words for moves are then understood too
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    templates: Option<String>,
    #[command(flatten)]
    puzzle: PuzzleFlags,
    #[command(flatten)]
    pub messages: MessageFlags,
}

#[derive(Args)]
pub struct InitOptions {
    /// The spec to write [default: shiftgrid.toml, or none if only templates are asked for]
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: Option<PathBuf>,
    /// Start from an example, and write the files that it names beside it [default: classic]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = crate::examples::EXAMPLES.map(|example| example.name))]
    pub example: Option<String>,
    /// Copy the built-in templates into a folder, to reword or translate
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub templates: Option<PathBuf>,
    /// Overwrite files that exist
    #[arg(long)]
    pub force: bool,
    /// Print no messages but errors
    #[arg(short, long)]
    pub quiet: bool,
}

/// A flag, the key of the spec that it overrides, and its value if it was given.
type Override<'a> = (&'static str, &'static str, Option<&'a str>);

fn apply<'a>(overrides: impl IntoIterator<Item = Override<'a>>, spec: &mut Spec) -> Result<(), shiftgrid::Error> {
    overrides.into_iter().try_for_each(|(flag, key, value)| value.map_or(Ok(()), |value| spec.set(key, value, flag)))
}

impl PuzzleFlags {
    fn overrides(&self) -> [Override<'_>; 4] {
        [
            ("--rows", "rows", self.rows.as_deref()),
            ("--columns", "columns", self.columns.as_deref()),
            ("--starter", "starter", self.starter.as_deref()),
            ("--target", "target", self.target.as_deref()),
        ]
    }
}

impl PrintOptions {
    /// `key --starter BOARD` answers that board alone, unless scrambles are asked for as well.
    pub fn names_one_board(&self) -> bool {
        self.puzzle.starter.is_some() && self.count.is_none() && self.roster.is_none()
    }

    pub fn apply(&self, spec: &mut Spec) -> Result<(), shiftgrid::Error> {
        let own = [
            ("--picture", "picture", self.picture.as_deref()),
            ("--moves", "scramble.moves", self.moves.as_deref()),
            ("--count", "scramble.count", self.count.as_deref()),
            ("--seed", "scramble.seed", self.seed.as_deref()),
            ("--repeats", "scramble.repeats", self.repeats.then_some("true")),
            ("--roster", "roster", self.roster.as_deref()),
            ("--title", "title", self.title.as_deref()),
            ("--paper", "print.paper", self.paper.as_deref()),
            ("--large-print", "print.large", self.large_print.then_some("true")),
            ("--duplex", "print.duplex", self.duplex.then_some("true")),
            ("--log-style", "log.style", self.log_style.as_deref()),
            ("--per-page", "print.per-page", self.per_page.as_deref()),
            ("--templates", "print.templates", self.templates.as_deref()),
        ];
        // Each font goes ahead of those already set.
        let fonts = self.font.iter().rev().map(|font| ("--font", "print.fonts", Some(font.as_str())));
        apply(self.puzzle.overrides().into_iter().chain(own).chain(fonts), spec)
    }
}

impl CheckOptions {
    pub fn apply(&self, spec: &mut Spec) -> Result<(), shiftgrid::Error> {
        apply(
            self.puzzle.overrides().into_iter().chain([("--templates", "print.templates", self.templates.as_deref())]),
            spec,
        )
    }
}
