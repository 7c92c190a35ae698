//! A starter and its target, at one size and on one page, as large as the room allows.

mod sizing;

use super::board::figure;
use super::prelude::*;
use crate::layout::context::Subject;
use crate::puzzle::Card;
use crate::template::blocks::{Align, Puzzle, Text};
pub use sizing::Pair;
use sizing::Stance;

/// Stacked boards that leave height unused stand further apart, by this share of it and no more than this.
const SPARE_SHARE_BETWEEN: f32 = 0.3;
const MOST_SPARE_BETWEEN: Mm = Mm(8.0);

pub fn measure(context: &mut Context, room: Constraints) -> Fitted<Extent> {
    let key = context.key(Subject::Puzzle, room);
    Ok(context.cached(|caches| &mut caches.extents, key, |context| Pair::measure(context, room))?)
}

pub fn lay_out(context: &mut Context, puzzle: &Puzzle, room: Constraints) -> Fitted<Piece> {
    let (size, words, key) = (context.size(), context.words, context.key(Subject::Puzzle, room));
    let pair = context.cached(|caches| &mut caches.pairs, key, |context| Pair::choose(context, room))?;
    let pair = pair.ok_or_else(|| no_room(message!("part-board", size)))?;
    let starter = captioned(context, pair, &words.starter, puzzle.starter.cards())?;
    let solved = Arrangement::solved(size);
    let draw_target = |context: &mut Context| captioned(context, pair, &words.target, puzzle.target.of(&solved));
    let target =
        context.cached(|caches| &mut caches.pieces, context.key(Subject::Target(puzzle.target), room), draw_target)?;

    let (extent, gap) = (pair.extent(), pair.surround.gap);
    let slack = room.width - extent.x;
    if pair.stance == Stance::SideBySide {
        // The slack is shared among the left, the middle and the right.
        let (left, right) = (slack / 3, slack * 2 / 3 + pair.each().x + gap);
        return Ok(Piece::side_by_side(vec![(left, starter), (right, target)], room.width, words.writing));
    }
    let spare = ((room.free - extent.y) * SPARE_SHARE_BETWEEN).max(Mm::ZERO).min(MOST_SPARE_BETWEEN);
    let boards = vec![starter.indented(slack / 2), target.indented(slack / 2).after(gap + spare)];
    let stack = Piece::stack(boards, room.width);
    // Only boards that no page could hold together are ever parted.
    Ok(if stack.height().fits(room.height) { stack.undivided() } else { stack })
}

fn captioned(context: &mut Context, pair: Pair, caption: &str, cards: &[Card]) -> Fitted<Piece> {
    let (surround, grid, each) = (pair.surround, pair.grid, pair.each());
    let (mut origin, rim) = (surround.lead(pair.stance), surround.names.rim);
    let (text, tight) = (Text::plain(caption, Align::Start), context.style.density.with_tight_spacing());
    let mut caption_in = |width| context.at_density(tight, |context| surround.lettering.frame(context, &text, width));
    let mut frame = Frame::new(each.x, each.y);
    // The caption, the names, the labels and the rules.
    frame.items.reserve_exact(grid.size.cells() + 3);
    if pair.stance == Stance::StackedBesideCaptions {
        let caption = caption_in(origin.x - rim.x)?;
        origin.x = context.left_edge(caption.width, each.x - caption.width, each.x) + rim.x;
        frame.place(at(context.left_edge(Mm::ZERO, caption.width, each.x), origin.y), caption);
    } else {
        let caption = caption_in(each.x)?;
        let further_lines = caption.height - surround.caption.y;
        origin.y += further_lines;
        frame.height += further_lines;
        frame.place(Point::default(), caption);
        origin.x += context.left_edge(Mm::ZERO, rim.x + grid.width(), each.x);
    }
    surround.names.draw(context, &mut frame, origin, grid)?;
    grid.draw(context, &mut frame, origin, cards, &[])?;
    Ok(figure(context, caption, cards, frame))
}
