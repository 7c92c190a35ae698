//! The ruler that shows a wrong scale.

use super::lettering::Lettering;
use super::prelude::*;
use crate::template::blocks::Text;

const MILLIMETRES: usize = 50;
const TICK_EVERY: usize = 5;
const CENTIMETRE: usize = 10;
/// The height of the ticks at the ends, and the shares of it that the others have.
const END_TICK: Mm = Mm(4.0);
const CENTIMETRE_TICK_SHARE: f32 = 0.65;
const SMALL_TICK_SHARE: f32 = 0.35;
const BEFORE_CAPTION: Mm = Mm(5.0);
const LEAST_CAPTION: Mm = Mm(20.0);

pub fn lay_out(context: &mut Context, caption: &Text, room: Constraints) -> Fitted<Piece> {
    let (style, length) = (context.style, Mm(MILLIMETRES as f32));
    let caption_width = room.width - length - BEFORE_CAPTION;
    if !style.scaled(LEAST_CAPTION).fits(caption_width) {
        return Err(no_room(message!("part-ruler")));
    }
    let caption = Lettering::regular(style.body()).frame(context, caption, caption_width)?;

    let tall = style.scaled(END_TICK);
    let mut ruler = Frame::new(length, caption.height.max(tall));
    let base = (ruler.height + tall) / 2;
    ruler.across(at(Mm::ZERO, base), length, style.thin());
    for millimetre in (0..=MILLIMETRES).step_by(TICK_EVERY) {
        let tick = match millimetre {
            0 | MILLIMETRES => tall,
            _ if millimetre % CENTIMETRE == 0 => tall * CENTIMETRE_TICK_SHARE,
            _ => tall * SMALL_TICK_SHARE,
        };
        ruler.down(at(Mm(millimetre as f32), base - tick), tick, style.thin());
    }
    let ruler = context.leaf(Role::Figure(context.words.spoken.ruler()?.into()), Piece::new(ruler));
    let caption = context.leaf(Role::Paragraph, Piece::new(caption));
    Ok(Piece::side_by_side(
        vec![(Mm::ZERO, ruler), (length + BEFORE_CAPTION, caption)],
        room.width,
        context.words.writing,
    ))
}
