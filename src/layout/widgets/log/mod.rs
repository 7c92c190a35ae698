//! The move log, in each of its styles: blank, or with a few entries filled in to show how.

mod grids;
mod moves;
mod step;
mod table;

use super::prelude::*;
use crate::layout::context::Subject;
use crate::puzzle::Step;
use crate::setting::LogStyle;
use crate::template::blocks::Log;
use step::Naming;

/// The least width in which a label is written by hand; and for a longer one, how much wider than
/// print that is, and what it needs besides.
const LEAST_CELL: Mm = Mm(6.5);
const HANDWRITING: f32 = 1.3;
const BESIDE_HANDWRITING: Mm = Mm(1.7);
/// One label in this many may be wider than its cell, and be squeezed in by hand.
const RARE_LABEL: usize = 20;
/// The least width in which a move is written.
pub const LEAST_MOVE: Mm = Mm(21.0);
/// The least width of a short log beside a board.
const LEAST_SHORT_LOG: Mm = Mm(56.0);

/// What a log has entries for.
#[derive(Clone, Copy)]
struct Entries<'t> {
    count: usize,
    /// Either all of them, or none.
    filled: &'t [Step],
    home: Home,
}

/// What a log stands on.
#[derive(Clone, Copy, PartialEq)]
enum Home {
    Page,
    Slip,
    /// A part of a page that several puzzles share. It has no heading there.
    Panel,
}

pub fn measure(context: &mut Context, log: &Log, room: Constraints) -> Fitted<Extent> {
    let entries = Entries::of(context, log);
    match (context.recipe.print.log_style, log) {
        (LogStyle::None, _) => Ok(Extent::default()),
        (LogStyle::Table | LogStyle::Moves, Log::Short) => {
            Ok(Extent { least: context.style.scaled(LEAST_SHORT_LOG), ideal: room.width, fills: true })
        }
        (LogStyle::Table, _) if entries.home == Home::Page => table::measure(context, entries),
        (LogStyle::Grids, Log::Filled(_)) => grids::measure(context, entries, room),
        (LogStyle::Moves, _) if entries.home == Home::Page => moves::measure(context, entries),
        _ => Ok(Extent::fixed(room.width)),
    }
}

pub fn lay_out(context: &mut Context, log: &Log, room: Constraints) -> Fitted<Piece> {
    let entries = Entries::of(context, log);
    match log {
        Log::Blank { starter: Some(starter) } if context.recipe.print.log_style == LogStyle::Grids => {
            grids::lay_out(context, Naming::Circled, Some(starter), entries, room)
        }
        Log::Blank { .. } => {
            let key = context.key(Subject::BlankLog, room);
            context.cached(|caches| &mut caches.pieces, key, |context| in_its_style(context, entries, room))
        }
        Log::Short | Log::Filled(_) => in_its_style(context, entries, room),
    }
}

fn in_its_style(context: &mut Context, entries: Entries, room: Constraints) -> Fitted<Piece> {
    let has_room_for_boards = match entries.home {
        Home::Page => true,
        Home::Slip => !context.style.gives_up(Saving::LogBoards),
        Home::Panel => false,
    };
    let style = context.recipe.print.log_style;
    match style {
        _ if entries.count == 0 => Ok(Piece::empty()),
        LogStyle::None => Ok(Piece::empty()),
        LogStyle::Moves => moves::lay_out(context, entries, room),
        LogStyle::Table if !has_room_for_boards => moves::lay_out(context, entries, room),
        LogStyle::Table if table::fits(context, entries, room)? => table::lay_out(context, entries, room),
        // A board that is too long for one line keeps its shape.
        LogStyle::Table => grids::lay_out(context, Naming::Written, None, entries, room),
        LogStyle::Grids => grids::lay_out(context, Naming::Circled, None, entries, room),
    }
}

impl<'t> Entries<'t> {
    fn of(context: &Context, log: &'t Log) -> Self {
        let (length, is_on_slip) = (context.log, context.style.on_slip);
        let (count, home) = if is_on_slip { (length.on_slip, Home::Slip) } else { (length.full, Home::Page) };
        match log {
            Log::Blank { .. } => Self { count, filled: &[], home },
            Log::Short => Self { count: length.full, filled: &[], home: Home::Panel },
            Log::Filled(trace) => Self { count: trace.steps().len(), filled: trace.steps(), home },
        }
    }

    /// What a screen reader says: `blank` for a blank log, and otherwise its moves and any boards.
    fn role(self, context: &Context, has_boards: bool, blank: String) -> Result<Role> {
        if self.filled.is_empty() {
            return Ok(Role::Figure(blank.into()));
        }
        let (words, mut text) = (context.words, String::new());
        if !has_boards {
            let moves: Vec<Move> = self.filled.iter().map(|step| step.shift).collect();
            return Ok(Role::Figure(format!("{}: {}", words.log_moves, words.notation.list(&moves)).into()));
        }
        for step in self.filled {
            let caption = words.spoken.after(&words.notation.name(step.shift))?;
            words.spoken.add_board(&mut text, Some(&caption), step.board.cards(), &context.wording().target);
        }
        Ok(Role::Figure(text.into()))
    }
}

fn has_margins(context: &Context) -> bool {
    !(context.log.is_chosen && context.style.gives_up(Saving::LogMargins))
}

/// The number of an entry. The full stop keeps it from looking like a card.
fn numeral(context: &mut Context, number: usize) -> Result<Line> {
    context.typesetter.line(&format!("{number}."), Weight::Bold)
}

/// As a player would write it.
fn written(context: &mut Context, shift: Move) -> Result<Line> {
    context.typesetter.line(&context.words.notation.name(shift), Weight::Regular)
}

/// Fills in the board of `step`, with each cell's label about the point that `centre` gives for it.
fn write_board(context: &mut Context, frame: &mut Frame, step: &Step, centre: impl Fn(usize) -> Point) -> Result<()> {
    let labels = context.labels(context.size(), Weight::Regular)?;
    for (cell, card) in step.board.cards().iter().enumerate() {
        labels[card.home()].draw(frame, centre(cell), context.style.body());
    }
    Ok(())
}

/// The width of a cell in which a card's label is written by hand.
pub fn least_cell(context: &mut Context) -> Result<Mm> {
    let style = context.style;
    let mut widths: Vec<Mm> =
        context.labels(context.size(), Weight::Bold)?.iter().map(|label| label.width(style.body())).collect();
    widths.sort_by(|a, b| b.0.total_cmp(&a.0));
    let by_hand = widths[widths.len() / RARE_LABEL] * HANDWRITING + style.scaled(BESIDE_HANDWRITING);
    Ok(style.scaled(LEAST_CELL).max(by_hand))
}

/// `wanted`, or as much less as lets `count` rows fill no more than `height`, but never less than a row to write on.
fn row_height(context: &Context, wanted: Mm, count: usize, height: Mm) -> Mm {
    wanted.min(height / count).max(context.style.log_row())
}
