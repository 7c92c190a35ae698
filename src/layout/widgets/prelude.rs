//! What nearly every widget is written with.

pub(super) use crate::error::{Result, message};
pub(super) use crate::frame::{Frame, Ink, Point, Role, Stroke, at};
pub(super) use crate::layout::constraints::{Constraints, Extent};
pub(super) use crate::layout::context::Context;
pub(super) use crate::layout::density::{Eased, Saving};
pub(super) use crate::layout::error::{Fitted, no_room};
pub(super) use crate::layout::piece::Piece;
pub(super) use crate::layout::style::Style;
pub(super) use crate::puzzle::{Arrangement, Axis, Move, Size};
pub(super) use crate::template::blocks::Blocks;
pub(super) use crate::text::{Line, Weight};
pub(super) use crate::units::{Mm, Pt, largest};
