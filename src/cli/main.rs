//! The command-line tool: arguments, files and messages around the library.

mod arguments;
mod board;
mod check;
mod class_file;
mod examples;
mod flags;
mod folder;
mod init;
mod manual;
mod message;
mod outputs;
mod previous;
mod print;
mod report;
mod save;
mod staged;
mod system;
mod terminal;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use shiftgrid::Job;

use arguments::{Arguments, Command};
use terminal::Failure;

const NOT_SOLVED: u8 = 1;
const REFUSED: u8 = 2;

fn main() -> ExitCode {
    run(Arguments::parse_from(std::env::args_os().map(not_a_flag)).command).unwrap_or_else(|Failure(text)| {
        terminal::say(text);
        ExitCode::from(REFUSED)
    })
}

/// A move such as `-1C0` gets a space before it, so that the library says what is wrong with it.
fn not_a_flag(argument: OsString) -> OsString {
    match argument.as_encoded_bytes() {
        [b'-', b'1'..=b'9', b'R' | b'r' | b'C' | b'c', ..] => OsString::from_iter([" ".into(), argument]),
        _ => argument,
    }
}

fn run(command: Command) -> Result<ExitCode, Failure> {
    match command {
        Command::Kit(options) => print::run(Job::Kit, &options, "kit.pdf"),
        Command::Worksheets(options) => print::run(options.job(), &options.print, "worksheets.pdf"),
        Command::Booklet(options) => print::run(Job::Booklet, &options, "booklet.pdf"),
        Command::Slides(options) => print::run(Job::Slides, &options, "slides.pdf"),
        Command::Board(options) => board::run(&options),
        Command::Key(options) => print::run(options.job(), &options.print, "key.pdf"),
        Command::Check(options) => {
            return Ok(if check::run(&options)? { ExitCode::SUCCESS } else { NOT_SOLVED.into() });
        }
        Command::Report(options) => report::run(&options),
        Command::Init(options) => init::run(&options),
        Command::Completions { shell } => {
            // The generator panics if it cannot write, so it gets a buffer.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "shiftgrid", &mut script);
            terminal::output(|out| out.write_all(&script))
        }
        Command::Man => terminal::output(manual::write),
    }?;
    Ok(ExitCode::SUCCESS)
}
