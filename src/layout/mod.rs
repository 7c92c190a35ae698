//! Blocks into pages of positioned items, in millimetres.
//!
//! A widget measures and lays out one kind of block, and knows nothing of pages. It gives a
//! `Piece`, which says where a page may break. `pages` and `paginate` know nothing of widgets.

mod context;
mod density;
mod figure;
mod pages;
mod paginate;
mod piece;
mod room;
mod stop;
mod style;
mod widgets;

pub use context::Context;
pub use figure::figure;
pub use pages::{PageRun, is_short_in_footer};
pub use stop::{Fitted, NoRoom, Stop, first_with_room};
pub use style::Style;
pub use widgets::{SMALLEST_CARD, table_sizes};
