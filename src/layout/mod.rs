//! Blocks into pages of positioned items, in millimetres.
//!
//! A widget measures and lays out one kind of block, and knows nothing of pages. It gives a
//! `Piece`, which says where a page may break. `pages` and `paginate` know nothing of widgets.

mod constraints;
mod context;
mod density;
mod error;
mod figure;
mod pages;
mod paginate;
mod piece;
mod style;
mod widgets;

pub use context::Context;
pub use error::{Fitted, LayoutError, NoRoom, first_with_room};
pub use figure::figure;
pub use pages::{Leaves, PageRun, is_short_in_footer};
pub use style::Style;
pub use widgets::{SMALLEST_CARD, table_sizes};
