//! A log of moves alone: numbered spaces, read across.

use super::numeral;
use crate::frame::{Ink, Role, at};
use crate::layout::context::Context;
use crate::layout::piece::Piece;
use crate::layout::room::{Eased, Room};
use crate::layout::stop::Fitted;
use crate::layout::widgets::lettering::Lettering;
use crate::template::blocks::{Align, Text};
use crate::units::Mm;

const BESIDE_NUMBER: Mm = Mm(1.4);
/// The least width in which a move is written.
const MOVE: Eased<Mm> = Eased { tight: Mm(10.0), roomy: Mm(24.0) };

pub fn lay_out(context: &mut Context, room: Room) -> Fitted<Piece> {
    let (style, words, count) = (context.style, context.words, context.activity.log_rows);
    let number = numeral(context, count)?.width(style.body()) + BESIDE_NUMBER;
    let most_across = (number + style.scaled(MOVE.at(room.fit))).count_in(room.width, Mm::ZERO).max(1);
    let rows = count.div_ceil(most_across);
    let columns = count.div_ceil(rows);
    let (width, height) = (room.width / columns, style.log_row());

    let mut frame = Lettering::bold(style.body()).frame(context, &Text::plain(&words.log_moves, Align::Start), room)?;
    let top = frame.height;
    frame.height += height * rows;
    for index in 0..count {
        let corner = at(width * (index % columns), top + height * (index / columns));
        frame.rectangle(corner, number, height, None, Some(Ink::Tint));
        frame.rectangle(corner, width, height, Some(style.thin()), None);
        frame.write_centred(corner + at(number / 2, height / 2), &numeral(context, index + 1)?, style.body());
    }
    Ok(context.leaf(Role::Figure(words.spoken.moves_log(count)?.into()), Piece::new(frame)))
}
