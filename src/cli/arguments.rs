//! The commands, and the flags that are no setting.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};
use shiftgrid::Job;

use crate::flags::SettingFlags;

pub const EXAMPLES: &str = "Examples:
  shiftgrid kit                          the classic 3 by 3 kit and its key
  shiftgrid kit --picture cat.jpg --rows 3 --columns 4 --large-print
  shiftgrid worksheets --count 10 --moves 2,4,6
  shiftgrid worksheets class.toml --roster class.csv --language es
  shiftgrid worksheets --class 4b.json --roster class.csv --moves 1,2,2,3
  shiftgrid worksheets --class 4b.json --round next
  shiftgrid check --class 4b.json --answers marks.csv
  shiftgrid report --class 4b.json
  shiftgrid booklet --paper letter
  shiftgrid key --starter \"2,3,1 / 7,4,6 / 5,8,9\"
  shiftgrid check --starter \"7,1,2 / 3,5,6 / 4,8,9\" \"C1 up, R1 left\"
  shiftgrid init --example class         a commented spec to edit

Exit status: 0 done; 1 the checked moves do not solve the board, or a line of answers was not read; 2 refused or failed.";

/// Prints the row-and-column shift puzzle (Loopover, Bishop's Square): kits, class sets, booklets, slides and keys
#[derive(Parser)]
#[command(name = "shiftgrid", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Make a tabletop kit: kit.pdf and kit-key.pdf
    #[command(
        after_help = "Examples:\n  shiftgrid kit --paper letter\n  shiftgrid kit --rows 4 --columns 4 --moves 6 --duplex"
    )]
    Kit(PrintOptions),
    /// Make a different worksheet for each pupil: worksheets.pdf and worksheets-key.pdf
    #[command(
        after_help = "Examples:\n  shiftgrid worksheets --count 10 --moves 2,4,6\n  shiftgrid worksheets --roster class.xlsx --per-page 2\n  shiftgrid worksheets --class 4b.json --round next"
    )]
    Worksheets(WorksheetOptions),
    /// Make graded puzzles with answers, to print on both sides, fold and staple: booklet.pdf
    #[command(after_help = "Examples:\n  shiftgrid booklet\n  shiftgrid booklet --moves 1,2,3 --count 4 --unfolded")]
    Booklet(PrintOptions),
    /// Make slides of the rule, and of puzzles with their solutions: slides.pdf
    #[command(
        after_help = "Examples:\n  shiftgrid slides --moves 1,2,3 --count 1\n  shiftgrid slides class.toml --goal"
    )]
    Slides(PrintOptions),
    /// Draw one board, or pictured moves from it: board.svg
    #[command(
        after_help = "Examples:\n  shiftgrid board 712/356/489\n  shiftgrid board 712/356/489 \"C1 up, R1 left\" -o moves.svg"
    )]
    Board(BoardOptions),
    /// Make a key again, from a seed or from the board on a sheet: key.pdf
    #[command(
        after_help = "Examples:\n  shiftgrid key class.toml --for worksheets --seed 482913\n  shiftgrid key --starter 231/746/589"
    )]
    Key(KeyOptions),
    /// Replay a player's moves, and say whether they reach the target
    #[command(
        override_usage = "shiftgrid check [OPTIONS] [SPEC] <--starter <BOARD>|--puzzle <WHICH>> [MOVES]\n       shiftgrid check [OPTIONS] [SPEC] --class <FILE> --answers <FILE>",
        after_help = "Examples:\n  shiftgrid check --starter 712/356/489 \"c1 up; row 1 left\"\n  shiftgrid check --starter 712/356/489 --log answer.txt\n  shiftgrid check class.toml --puzzle Amara --next\n  shiftgrid check --class 4b.json --answers marks.csv"
    )]
    Check(CheckOptions),
    /// Show what each pupil of a class file has solved: report.pdf, or CSV with -o FILE.csv
    #[command(
        after_help = "Examples:\n  shiftgrid report --class 4b.json\n  shiftgrid report --class 4b.json -o 4b.csv"
    )]
    Report(PrintOptions),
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
    /// Where to write; a separate key goes to FILE-key.pdf
    #[arg(short, long, value_name = "FILE.pdf", value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub settings: SettingFlags<true>,
    #[command(flatten)]
    pub messages: MessageFlags,
}

#[derive(Args)]
pub struct WorksheetOptions {
    /// Deal a week of the class file afresh, for everyone or for --only; the old sheets can still be marked
    #[arg(long)]
    pub again: bool,
    #[command(flatten)]
    pub print: PrintOptions,
}

#[derive(Args)]
pub struct KeyOptions {
    /// Make the key to exactly what this command dealt
    #[arg(long = "for", value_name = "COMMAND", ignore_case = true)]
    pub dealt_by: Option<DealingCommand>,
    #[command(flatten)]
    pub print: PrintOptions,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum DealingCommand {
    Kit,
    Worksheets,
    Booklet,
    Slides,
}

impl DealingCommand {
    pub fn key(self) -> Job {
        match self {
            Self::Kit => Job::KitKey,
            Self::Worksheets => Job::WorksheetsKey,
            Self::Booklet => Job::BookletKey,
            Self::Slides => Job::SlidesKey,
        }
    }
}

#[derive(Args)]
pub struct BoardOptions {
    /// Any board, such as "7,1,2 / 3,5,6 / 4,8,9"
    pub board: String,
    /// Moves to picture from it, such as "C1 up, R1 left"
    pub moves: Vec<String>,
    /// Where to write the picture [default: board.svg]
    #[arg(short, long, value_name = "FILE.svg", value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,
    /// Print no messages but errors
    #[arg(short, long)]
    pub quiet: bool,
    #[command(flatten)]
    pub settings: SettingFlags<false>,
}

#[derive(Args)]
pub struct CheckOptions {
    /// A spec if the sheets had one, then the player's moves, such as "C1 up, R1 left"
    #[arg(value_name = "SPEC|MOVES")]
    pub words: Vec<String>,
    /// A file with one move a line, each perhaps followed by the board that was written; - for standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub log: Option<PathBuf>,
    /// Take the starter from the run that the spec and flags describe, by its number, its mark or a pupil's name
    #[arg(long, value_name = "WHICH")]
    pub puzzle: Option<String>,
    /// The command that dealt that puzzle, if it was not worksheets
    #[arg(long = "for", value_name = "COMMAND", ignore_case = true, requires = "puzzle")]
    pub dealt_by: Option<DealingCommand>,
    /// Mark many answers and record them in the class file; a line is a name or a mark, a comma, and then moves, yes or no
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with_all = ["log", "puzzle", "next"])]
    pub answers: Option<PathBuf>,
    /// Give only the next move, for a player who is stuck
    #[arg(long)]
    pub next: bool,
    #[command(flatten)]
    pub settings: SettingFlags<true>,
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
    /// Copy the built-in templates and catalogues into a folder, to reword or translate
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub templates: Option<PathBuf>,
    /// Overwrite files that exist
    #[arg(long)]
    pub force: bool,
    /// Print no messages but errors
    #[arg(short, long)]
    pub quiet: bool,
}

impl WorksheetOptions {
    pub fn job(&self) -> Job {
        if self.again { Job::WorksheetsAgain } else { Job::Worksheets }
    }
}

impl KeyOptions {
    /// `key --starter BOARD` answers that board alone, unless scrambles are asked for as well.
    pub fn job(&self) -> Job {
        let has = |key| self.print.settings.has(key);
        match self.dealt_by {
            Some(command) => command.key(),
            None if has("starter") && !has("scramble.count") && !has("roster") => Job::StarterKey,
            None => Job::Key,
        }
    }
}
