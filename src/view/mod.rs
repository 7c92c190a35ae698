//! The variables that templates get. `docs/templates.md` documents them, and they are permanent.

mod exercise;
mod host;
mod lesson;
mod lesson_answers;
mod method;
mod player;
mod report;
mod route;

pub use host::HostView;
pub use player::{Measured, PlayerView, SharedView};
pub use report::ReportView;
