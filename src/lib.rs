//! Prints the row-and-column shift puzzle (Loopover, Bishop's Square): tabletop kits, worksheets
//! that all differ, booklets, slides and answer keys, as PDF or SVG.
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
//!
//! [`lay_out`] stops before anything is drawn, for a program that shows pages one at a time.
//!
//! ```
//! use shiftgrid::{Job, Spec};
//!
//! let spec = Spec::parse("kit.toml", "language = 'fr'\nscramble.seed = 7")?;
//! let output = shiftgrid::lay_out(Job::Kit, &spec, &())?;
//! let page = output.player().and_then(|document| document.page(0)).expect("a kit has pages");
//! assert_eq!((page.width_mm(), page.height_mm()), (210.0, 297.0));
//! assert!(page.to_svg()?.contains("<title>Règles</title>"));
//! # Ok::<(), shiftgrid::Error>(())
//! ```
//!
//! The default features are `cli`, for the program, and `threads`. Without them the library builds
//! for `wasm32-unknown-unknown`.

// Each module imports only from those above it; the blank lines keep rustfmt from sorting them.
mod limits;

mod units;

mod parallel;

mod setting;

mod error;

mod environment;

mod input;

mod name;

mod puzzle;

mod solve;

mod method;

mod scramble;

mod exercise;

mod lesson;

mod picture;

mod spec;

mod text;

mod language;

mod xml;

mod compat;

mod template;

mod class;

mod recipe;

mod plan;

mod view;

mod frame;

mod layout;

mod pdf;

mod svg;

mod document;

mod output;

mod generate;

mod check;

mod record;

pub use check::{Report, Results, check, check_answers, check_puzzle};
pub use class::{ClassEditor, ClassUpdate};
pub use document::{Document, Page, Pdf};
pub use environment::{Cache, Environment};
pub use error::{Diagnostic, Error, Kind, Position};
pub use frame::Stamp;
pub use generate::{generate, lay_out, lay_out_board, lay_out_moves, report_csv};
pub use output::{Output, Puzzle};
pub use plan::DRAWN_SEEDS;
pub use puzzle::{Board, Direction, Move, Size};
pub use recipe::Job;
pub use setting::{Accepts, Mention, Setting, board_settings, settings};
pub use solve::Solution;
pub use spec::{Column, PassReason, PassedRow, Pupil, Roster, RosterGroup, Spec};
pub use template::default_templates;
