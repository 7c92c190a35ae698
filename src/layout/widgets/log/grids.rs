//! A log with a small board for each move, in rows across the page.

use super::step::{Naming, Step};
use super::{Entries, has_margins};
use crate::layout::error::first_with_room;
use crate::layout::widgets::prelude::*;

/// Between two steps, each way.
const GUTTER: Mm = Mm(4.0);
/// Across, if that gets another step on to each line.
const LEAST_GUTTER: Mm = Mm(2.0);
/// Above a line of steps, where nothing else lets a slip fit.
const TIGHT_GUTTER: Mm = Mm(1.2);

pub fn measure(context: &mut Context, entries: Entries, room: Constraints) -> Fitted<Extent> {
    let width = smallest(context, Naming::Circled, entries, room)?.width();
    Ok(Extent { least: width, ideal: width.repeated(entries.count, GUTTER), fills: false })
}

/// With a `starter`, that is step 0.
pub fn lay_out(
    context: &mut Context,
    naming: Naming,
    starter: Option<&Arrangement>,
    entries: Entries,
    room: Constraints,
) -> Fitted<Piece> {
    let numbers = usize::from(starter.is_none())..entries.count + 1;
    let (step, across) = grown(smallest(context, naming, entries, room)?, numbers.len(), room);
    let pitch = (room.width - step.width()) / (across - 1).max(1);
    let blank = step.blank(context)?;
    let blank = context.graphic(blank);

    let above = if !has_margins(context) { TIGHT_GUTTER } else { GUTTER };
    let mut rows = Vec::new();
    for first in numbers.clone().step_by(across) {
        let mut row = Frame::new(room.width, step.height());
        for number in first..numbers.end.min(first + across) {
            let mut frame = Frame::new(step.width(), step.height());
            if let Some(starter) = starter.filter(|_| number == 0) {
                step.draw_start(context, &mut frame, starter)?;
            } else {
                frame.place(at(Mm::ZERO, Mm::ZERO), blank.clone());
                step.draw_entry(context, &mut frame, number, entries.filled.get(number - 1))?;
            }
            row.place(at(context.left_edge(pitch * (number - first), step.width(), room.width), Mm::ZERO), frame);
        }
        rows.push(Piece::new(context.graphic(row)).after(above));
    }

    let (words, mut spoken) = (context.words, String::new());
    if let Some(starter) = starter {
        words.spoken.add_board(&mut spoken, Some(&words.log_start), starter.cards(), &context.wording().target);
    }
    match step.naming {
        Naming::Circled => words.spoken.add_blank_steps(&mut spoken, entries.count)?,
        Naming::Written => words.spoken.add_table_log(&mut spoken, entries.count)?,
    }
    let role = entries.role(context, true, spoken)?;
    Ok(context.leaf(role, Piece::stack(rows, room.width)))
}

/// Where the lines and arrows to circle do not fit, the move is written.
fn smallest(context: &mut Context, naming: Naming, entries: Entries, room: Constraints) -> Fitted<Step> {
    first_with_room([naming, Naming::Written], |naming| Step::smallest(context, naming, entries, room))
}

/// The smallest step decides how many lines `count` of them take. They are then spread evenly over those.
fn grown(smallest: Step, count: usize, room: Constraints) -> (Step, usize) {
    let most_across = smallest.width().count_in(room.width, LEAST_GUTTER).max(1);
    let across = if count > most_across { count.div_ceil(count.div_ceil(most_across)) } else { most_across };
    (smallest.widened(room.width.divided(across, GUTTER)), across)
}
