//! Uses the library to turn a spec into worksheets and their key:
//! `cargo run --example class_set -- examples/class.toml`

use std::error::Error;
use std::io::Read;
use std::path::Path;
use std::{fs, io};

use shiftgrid::{Environment, Job, Spec};

/// Lets a spec name a roster, a picture or fonts. The seed must come from the spec.
struct Disk;

impl Environment for Disk {
    fn read(&self, path: &Path, at_most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        fs::File::open(path)?.take(at_most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name a spec")?;
    let spec = Spec::parse(&path, fs::read(&path)?)?;
    let output = shiftgrid::generate(Job::Worksheets, &spec, &Disk)?;

    for (name, pdf) in [("sheets.pdf", output.player()), ("sheets-key.pdf", output.key())] {
        if let Some(pdf) = pdf {
            fs::write(name, pdf.bytes())?;
        }
    }
    for puzzle in output.puzzles() {
        println!("{}: {} takes {} moves", puzzle.mark(), puzzle.starter(), puzzle.solution().moves().len());
    }
    Ok(())
}
