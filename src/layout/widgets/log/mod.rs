//! The blank move log, in each of its styles.

mod grids;
mod moves;
mod table;

use super::Widget;
use crate::error::Result;
use crate::layout::context::Context;
use crate::layout::context::Subject;
use crate::layout::piece::Piece;
use crate::layout::room::LogFit;
use crate::layout::room::{Extent, Room};
use crate::layout::stop::Fitted;
use crate::setting::LogStyle;
use crate::template::blocks::Log;
use crate::text::{Line, Weight};

impl Widget for Log {
    fn measure(&self, context: &mut Context, room: Room) -> Fitted<Extent> {
        match context.activity.log_style {
            LogStyle::Table if room.fit.log == LogFit::Page => {
                let measure = |context: &mut Context| Ok(table::measure(context)?);
                context.remembered(|memory| &mut memory.extents, (Subject::BlankLog, room.key()), measure)
            }
            LogStyle::Table | LogStyle::Grids => Ok(Extent::fixed(room.width)),
            LogStyle::None => Ok(Extent::default()),
        }
    }

    fn lay_out(&self, context: &mut Context, room: Room) -> Fitted<Piece> {
        match context.activity.log_style {
            LogStyle::Table => {
                let lay_out = |context: &mut Context| match room.fit.log {
                    LogFit::Page | LogFit::Slip => table::lay_out(context, room),
                    LogFit::MovesOnly => moves::lay_out(context, room),
                };
                context.remembered(|memory| &mut memory.pieces, (Subject::BlankLog, room.key()), lay_out)
            }
            LogStyle::Grids => grids::lay_out(context, &self.starter, room),
            LogStyle::None => Ok(Piece::empty()),
        }
    }
}

/// The number of a move.
fn numeral(context: &mut Context, number: usize) -> Result<Line> {
    context.typesetter.line(&number.to_string(), Weight::Bold)
}
