//! The command-line tool: arguments, files and messages around the library.

mod arguments;
mod board;
mod check;
mod examples;
mod flags;
mod folder;
mod init;
mod manual;
mod message;
mod outputs;
mod previous;
mod print;
mod save;
mod system;
mod terminal;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use shiftgrid::Job;

use arguments::{Arguments, Command};
use terminal::{Failure, Outcome};

fn main() -> ExitCode {
    match run(Arguments::parse().command) {
        Ok(Outcome::Done) => ExitCode::SUCCESS,
        Ok(Outcome::NotSolved) => ExitCode::from(1),
        Err(failure) => {
            terminal::say(failure);
            ExitCode::from(2)
        }
    }
}

fn run(command: Command) -> Result<Outcome, Failure> {
    match command {
        Command::Kit(options) => print::run(Job::Kit, &options, "kit.pdf"),
        Command::Worksheets(options) => print::run(Job::Worksheets, &options, "worksheets.pdf"),
        Command::Booklet(options) => print::run(Job::Booklet, &options, "booklet.pdf"),
        Command::Slides(options) => print::run(Job::Slides, &options, "slides.pdf"),
        Command::Board(options) => board::run(&options),
        Command::Key(options) => print::run(options.job(), &options.print, "key.pdf"),
        Command::Check(options) => return check::run(&options),
        Command::Init(options) => init::run(&options),
        Command::Completions { shell } => {
            // The generator panics if it cannot write, so it gets a buffer.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "shiftgrid", &mut script);
            terminal::output(|out| out.write_all(&script))
        }
        Command::Man => terminal::output(manual::write),
    }?;
    Ok(Outcome::Done)
}
