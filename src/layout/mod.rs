//! Blocks into pages of positioned items, in millimetres. Each widget has a file of its own.

mod board;
mod cards;
mod draw;
mod frame;
mod grid;
mod layouter;
mod log;
mod log_grids;
mod mat;
mod pages;
mod paginate;
mod piece;
mod prose;
mod room;
mod row;
mod slips;
mod steps;
mod style;
mod table;

pub use frame::{Frame, Ink, Item, Outline, PathPoint, Point, Shape, Stroke};
pub use layouter::Layouter;
pub use pages::Page;
