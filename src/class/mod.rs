//! The class file: the pupils, and each week's settings, sheets and results.
//! `docs/class-file.md` documents its format, which is permanent.

mod editor;
mod file;
mod merge;
mod progress;
mod records;
mod templates;

pub use editor::ClassEditor;
pub use file::{ClassFile, ClassUpdate};
pub use merge::merge;
pub use progress::{NextStep, Progress, PupilProgress, Tally};
pub use records::{Class, Member, PupilNumber, PuzzleRecord, SheetRecord, Text, Week};
pub use templates::KeptTemplates;
