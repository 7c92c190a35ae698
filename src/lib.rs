//! Prints the row-and-column shift puzzle (Loopover, Bishop's Square): tabletop kits, worksheets
//! that all differ, and answer keys, as PDF.
//!
//! A [`Spec`] says what to print and [`generate`] prints it. The library touches no file, clock or
//! source of randomness; what it needs of those, it asks of an [`Environment`].
//!
//! ```
//! use shiftgrid::{Board, Job, Spec};
//!
//! let spec = Spec::parse("class.toml", "[scramble]\nmoves = 3\ncount = 2\nseed = 7")?;
//! let output = shiftgrid::generate(Job::Worksheets, &spec, &())?;
//! assert_eq!(output.player().map(|pdf| pdf.page_count()), Some(2));
//! assert_eq!(output.puzzles()[0].solution().moves().len(), 3);
//!
//! let starter: Board = "7,1,2 / 3,5,6 / 4,8,9".parse()?;
//! let solution = starter.solve(&Board::numbered(starter.size()))?;
//! assert_eq!(solution.moves(), ["C1 up".parse()?, "R1 left".parse()?]);
//! # Ok::<(), shiftgrid::Error>(())
//! ```

// Each module imports only from those above it; the blank lines keep rustfmt from sorting them.
mod limits;

mod units;

mod error;

mod environment;

mod input;

mod puzzle;

mod solve;

mod scramble;

mod lesson;

mod picture;

mod spec;

mod plan;

mod text;

mod template;

mod layout;

mod pdf;

mod output;

mod generate;

mod check;

pub use check::{Report, check};
pub use environment::Environment;
pub use error::Error;
pub use generate::generate;
pub use output::{Output, Pdf, Puzzle};
pub use plan::Job;
pub use puzzle::{Board, Direction, Move, Size};
pub use solve::Solution;
pub use spec::Spec;
pub use template::default_templates;
