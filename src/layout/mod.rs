//! Blocks into pages of positioned items, in millimetres.
//!
//! A widget measures and lays out one kind of block, and knows nothing of pages. It gives a
//! `Piece`, which says where a page may break. `pages` and `paginate` know nothing of widgets.

mod context;
mod figure;
mod pages;
mod paginate;
mod piece;
mod room;
mod stop;
mod style;
mod widgets;

pub use context::{Activity, Context};
pub use figure::figure;
pub use pages::PageRun;
pub use stop::{Fitted, NoRoom, Stop};
pub use style::{Format, Style};
pub use widgets::table_sizes;
