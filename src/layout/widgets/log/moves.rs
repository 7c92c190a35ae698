//! A log of moves alone: numbered lines to write on, read across.

use super::{Entries, Home, numeral, row_height, written};
use crate::layout::widgets::lettering::{caption, write_from, writing_line};
use crate::layout::widgets::prelude::*;
use crate::template::blocks::Align;

/// The least width that a move has, with the gap after it.
const MOVE_ON_PAGE: Eased<Mm> = Eased { tight: Mm(26.0), roomy: Mm(44.0) };
const MOVE_ON_SLIP: Eased<Mm> = Eased { tight: Mm(18.0), roomy: Mm(26.0) };
/// Once a slip has given up its spares.
const MOVE_ON_FULL_SLIP: Eased<Mm> = Eased { tight: Mm(9.5), roomy: Mm(20.0) };
const GAP: Eased<Mm> = Eased { tight: Mm(1.0), roomy: Mm(4.0) };
const AFTER_NUMBER: Mm = Mm(0.6);
const BEFORE_MOVE: Mm = Mm(2.0);
/// On a page, as a multiple of the least height of a log's row.
const ROW_HEIGHT: Eased<f32> = Eased { tight: 1.0, roomy: 1.4 };
/// From the middle of the text down to its line, in font sizes.
const LINE_DROP: f32 = 0.55;

pub fn measure(context: &mut Context, entries: Entries) -> Fitted<Extent> {
    let least = number_width(context, entries)? + context.style.scaled(context.style.eased(MOVE_ON_PAGE));
    Ok(Extent { least, ideal: least * entries.count, fills: false })
}

pub fn lay_out(context: &mut Context, entries: Entries, room: Constraints) -> Fitted<Piece> {
    let (style, words, count) = (context.style, context.words, entries.count);
    let (number, gap) = (number_width(context, entries)?, style.eased(GAP));
    let least_move = style.eased(match entries.home {
        Home::Page => MOVE_ON_PAGE,
        Home::Slip if style.gives_up(Saving::Spares) => MOVE_ON_FULL_SLIP,
        Home::Slip | Home::Panel => MOVE_ON_SLIP,
    });
    let most_across = (number + style.scaled(least_move)).count_in(room.width, Mm::ZERO).max(1);
    let rows = count.div_ceil(most_across);
    let columns = count.div_ceil(rows);
    let pitch = (room.width + gap) / columns;

    let has_heading = match entries.home {
        Home::Page => true,
        // At the tightest spacing a slip drops the heading, unless it has lost its line on how to write a move.
        Home::Slip => style.gives_up(Saving::Spares) || style.density < style.density.with_tight_spacing(),
        Home::Panel => false,
    };
    let heading = caption(context, if has_heading { &words.log_moves } else { "" }, Align::Start, room.width)?;
    let wanted = style.log_row() * if entries.home == Home::Page { ROW_HEIGHT.at(style.density) } else { 1.0 };
    let height = row_height(context, wanted, rows, room.height - heading.height);
    let (line, drop) = (height - style.hairline().width, style.body().mm() * LINE_DROP);

    let mut pieces = Vec::with_capacity(rows);
    for first in (0..count).step_by(columns) {
        let mut frame = Frame::new(room.width, height);
        for index in first..count.min(first + columns) {
            let start = pitch * (index - first);
            let numeral = context.typesetter.line(&format!("{}.", index + 1), Weight::Regular)?;
            write_from(context, &mut frame, at(start, line - drop), &numeral);
            let number = numeral.width(style.body()) + AFTER_NUMBER;
            writing_line(context, &mut frame, at(start + number, line), pitch - gap - number);
            if let Some(step) = entries.filled.get(index) {
                let shift = written(context, step.shift)?;
                write_from(context, &mut frame, at(start + number + BEFORE_MOVE, line - drop), &shift);
            }
        }
        pieces.push(Piece::new(frame));
    }
    let role = entries.role(context, false, words.spoken.moves_log(count)?)?;
    Ok(context.leaf(role, Piece::under_header(Piece::new(heading), pieces, room.width)))
}

fn number_width(context: &mut Context, entries: Entries) -> Result<Mm> {
    Ok(numeral(context, entries.count)?.width(context.style.body()) + AFTER_NUMBER)
}
