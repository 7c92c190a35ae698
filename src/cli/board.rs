//! The `board` command.

use crate::arguments::BoardOptions;
use crate::message::message;
use crate::outputs::{self, NewFile};
use crate::save;
use crate::system::System;
use crate::terminal::{self, Failure, shown};

const DEFAULT_NAME: &str = "board.svg";

pub fn run(options: &BoardOptions) -> Result<(), Failure> {
    let path = options.output.clone().unwrap_or_else(|| DEFAULT_NAME.into());
    outputs::check_extension(&path, DEFAULT_NAME)?;
    let mut spec = shiftgrid::Spec::default();
    options.settings.apply(&mut spec)?;
    outputs::check_writable(&path)?;

    let system = System::new(options.quiet);
    let picture = shiftgrid::lay_out_board(&spec, &options.board, &options.moves.join(" "), &system)?;
    let svg: String = picture.pages().map(|page| page.to_svg()).collect::<Result<_, _>>()?;
    let files = [NewFile { path: path.clone(), bytes: svg.as_bytes() }];
    // A different file at the default path is kept. One that the user named is overwritten.
    let worth_keeping =
        |file: &NewFile| (options.output.is_none() && !file.is_written()).then(|| message!("old-picture").text);
    let kept = save::save_all(&files, None, &system.into_inputs(), &worth_keeping)?;
    if !options.quiet {
        kept.into_iter().for_each(terminal::say);
        terminal::say(message!("wrote", files = shown(&path)).text);
    }
    Ok(())
}
