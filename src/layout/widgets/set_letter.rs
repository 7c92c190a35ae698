//! The small letter by which a card finds its way back to its set.

use super::prelude::*;

/// The smallest card that has room for a letter, in ordinary print.
const LEAST_CARD: Mm = Mm(14.0);
/// The height of the band that the letter takes, in font sizes.
const BAND: f32 = 1.15;
const CLEAR_OF_CUT: Mm = Mm(1.2);
/// A letter with no ascender looks centred this far above the middle of the capitals, in font sizes.
const RISE: f32 = 0.05;

/// a to z, then aa, ab and on. `set` counts from 0.
pub fn name(set: usize) -> String {
    let letter = |index: usize| char::from(b'a' + index as u8);
    (set / 26).checked_sub(1).map(letter).into_iter().chain([letter(set % 26)]).collect()
}

pub fn least_card(style: Style) -> Mm {
    style.scaled(LEAST_CARD)
}

pub fn band(style: Style) -> Mm {
    style.body().mm() * BAND
}

/// At the top right. A tile has its label up there, so its letter goes at the foot.
pub fn add(context: &mut Context, card: &mut Frame, name: &str) -> Result<()> {
    let (size, band) = (context.style.body(), band(context.style));
    let letter = context.typesetter.line(name, Weight::Regular)?;
    let left = card.width - CLEAR_OF_CUT - letter.width(size);
    let mut top = CLEAR_OF_CUT / 2;
    if context.recipe.is_pictured {
        top = card.height - band - CLEAR_OF_CUT / 2;
        let corner = at(left - CLEAR_OF_CUT, top);
        card.rectangle(corner, card.width - corner.x, card.height - top, None, Some(Ink::White));
    }
    card.write(at(left, top + band / 2 - size.mm() * RISE), &letter, size);
    Ok(())
}
