//! A cut-out for each end of each line, where no mat fits.

use super::cut_outs::CutOuts;
use super::move_words::{MoveWords, WordWidths, word_leading};
use super::prelude::*;

const LARGEST_SIDE: Mm = Mm(45.0);
/// What a label needs beside its widest word, and for its arrow under its two lines.
const BESIDE_WORD: Mm = Mm(4.0);
const UNDER_WORDS: Mm = Mm(12.0);
// As shares of the side: the most width of a word, how far down the first word and the arrow are,
// and the arrow's length.
const WORD_WIDTH_SHARE: f32 = 0.8;
const WORD_DROP_SHARE: f32 = 0.17;
const ARROW_DROP_SHARE: f32 = 0.74;
const ARROW_SHARE: f32 = 0.32;
/// In font sizes.
const LEADING: f32 = 1.1;
/// Both ends of two lines.
const PREFERRED_ACROSS: usize = 4;

pub fn lay_out(context: &mut Context, header: &Blocks, card: Mm, room: Constraints) -> Fitted<Piece> {
    let (style, words, widest) = (context.style, context.words, WordWidths::new(context)?.widest_word());
    let least = (widest + BESIDE_WORD).max(word_leading(style) * 2 + style.scaled(UNDER_WORDS));
    let side = card.min(LARGEST_SIDE).max(least).floor();
    let growth = (side / least).min(side * WORD_WIDTH_SHARE / widest);
    let font = Pt(style.body().0 * growth).floor().max(style.body());

    let mut squares = Vec::new();
    for shift in Move::all(context.size()) {
        let name = MoveWords::new(context, shift)?;
        let (middle, first_line) = (side / 2, side * WORD_DROP_SHARE);
        let mut frame = Frame::new(side, side);
        frame.write_centred(at(middle, first_line), &name.line, font);
        frame.write_centred(at(middle, first_line + font.mm() * LEADING), &name.direction, font);
        let arrow_centre = at(middle, side * ARROW_DROP_SHARE);
        frame.direction_arrow(arrow_centre, side * ARROW_SHARE, shift.direction(), style.thick());
        squares.push((words.notation.name(shift), frame));
    }
    let spoken = &|moves: &[&str]| words.spoken.edge_labels(moves);
    CutOuts { side, squares, preferred_across: PREFERRED_ACROSS, sets: 1, spoken }.sheets(context, header, room)
}
