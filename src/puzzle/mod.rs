//! The puzzle itself: grids, moves, boards and the recorder.

mod arrangement;
mod board;
mod board_notation;
mod matching;
mod move_notation;
mod moves;
mod numbering;
mod shapes;
mod size;
mod trace;

pub use arrangement::{Arrangement, Card};
pub use board::Board;
pub use board_notation::{WrittenBoard, split_rows};
pub use matching::{Look, Matching};
pub use move_notation::{Notation, Typed};
pub use moves::{Axis, Direction, Move, commutator, cyclic_distance, undo};
pub use numbering::Numbering;
pub use shapes::{Shape, Shapes};
pub use size::{Cell, Size};
pub use trace::{Step, Trace};

#[cfg(test)]
pub mod tests;
