//! A starter and its target, at one size and on one page, as large as the room allows.

mod sizing;

use super::line_names::LineNames;
use super::prelude::*;
use crate::layout::context::Subject;
use crate::template::blocks::{Align, Puzzle, Text};
pub use sizing::Pair;
use sizing::Stance;

/// Stacked boards that leave height unused stand further apart, by this share of it and no more than this.
const SPARE_SHARE_BETWEEN: f32 = 0.3;
const MOST_SPARE_BETWEEN: Mm = Mm(8.0);

impl Widget for Puzzle {
    fn measure(&self, context: &mut Context, room: Constraints) -> Fitted<Extent> {
        context.remembered(
            |memory| &mut memory.extents,
            (Subject::Target, context.key(room)),
            |context| {
                let (least, ideal) = Pair::widths(context, room)?;
                Ok(Extent { least, ideal, fills: false })
            },
        )
    }

    fn lay_out(&self, context: &mut Context, room: Constraints) -> Fitted<Piece> {
        let (size, words) = (context.size(), context.words);
        let pair =
            context.remembered(|memory| &mut memory.pairs, context.key(room), |context| Pair::choose(context, room))?;
        let pair = pair.ok_or_else(|| no_room(message!("part-board", size)))?;
        let starter = captioned(context, pair, &words.starter, &self.starter)?;
        let target = context.remembered(
            |memory| &mut memory.pieces,
            (Subject::Target, context.key(room)),
            |context| captioned(context, pair, &words.target, &Arrangement::solved(size)),
        )?;

        let (extent, gap) = (pair.extent(), pair.surround.gap);
        let slack = room.width - extent.x;
        if pair.stance == Stance::SideBySide {
            // The slack is shared among the left, the middle and the right.
            let (left, right) = (slack / 3, slack * 2 / 3 + pair.each().x + gap);
            return Ok(Piece::side_by_side(vec![(left, starter), (right, target)], room.width));
        }
        let spare = ((room.free - extent.y) * SPARE_SHARE_BETWEEN).max(Mm::ZERO).min(MOST_SPARE_BETWEEN);
        let boards = vec![starter.indented(slack / 2), target.indented(slack / 2).after(gap + spare)];
        let stack = Piece::stack(boards, room.width);
        // Only boards that no page could hold together are ever parted.
        Ok(if stack.height().fits(room.height) { stack.undivided() } else { stack })
    }
}

fn captioned(context: &mut Context, pair: Pair, caption: &str, cards: &Arrangement) -> Fitted<Piece> {
    let (surround, grid, each) = (pair.surround, pair.grid, pair.each());
    let (mut origin, rim) = (surround.lead(pair.stance), LineNames::rim_of(surround.names));
    let (text, tight) = (Text::plain(caption, Align::Start), context.style.density.with_tight_spacing());
    let mut caption_in = |width| context.at_density(tight, |context| surround.lettering.frame(context, &text, width));
    let mut frame = Frame::new(each.x, each.y);
    // The caption, the names, the labels and the rules.
    frame.items.reserve_exact(grid.size.cells() + 3);
    if pair.stance == Stance::StackedBesideCaptions {
        frame.place(at(Mm::ZERO, origin.y), caption_in(origin.x - rim.x)?);
    } else {
        let caption = caption_in(each.x)?;
        let further_lines = caption.height - surround.caption.y;
        origin.y += further_lines;
        frame.height += further_lines;
        frame.place(Point::default(), caption);
    }
    if let Some(names) = surround.names {
        frame.place(origin, names.draw(context, grid)?);
    }
    grid.faces(context, &mut frame, origin, cards)?;
    frame.place(origin, grid.rules(context)?);

    let mut spoken = String::new();
    context.words.spoken.add_board(&mut spoken, Some(caption), cards, &context.recipe.named_target);
    Ok(context.leaf(Role::Figure(spoken.into()), Piece::new(frame)))
}
