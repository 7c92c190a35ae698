//! One picture, on a page that is just large enough.

use super::draft::Draft;
use super::run::{self, Run};
use crate::document::Document;
use crate::environment::Environment;
use crate::error::{Error, Notes, Place, Result};
use crate::frame::Stamp;
use crate::layout::{self, Format, NoRoom, Stop};
use crate::plan::{Job, LogLength};
use crate::puzzle::{Board, Move, Trace};
use crate::spec::Spec;
use crate::template::blocks::{Align, Block, BlockId, BoardPicture, Content, Scale, Steps};
use crate::units::Mm;

/// The width of the text on A4 and on Letter, near enough.
const USUAL_WIDTH: Mm = Mm(180.0);

/// Lays out one bare board, or else the board and a picture of each of its `moves`, as one page that is
/// just large enough. Both are text as it would be typed, and the board need not be solvable.
///
/// The spec gives the language, the size of print, the fonts and any picture, with the target that says
/// which card has which tile. Its other boards are not used.
///
/// ```
/// let picture = shiftgrid::lay_out_board(&Default::default(), "712/356/489", "C1 up", &())?;
/// let svg = picture.page(0).expect("it has one page").to_svg()?;
/// assert!(svg.contains("After C1 up"));
/// # Ok::<(), shiftgrid::Error>(())
/// ```
pub fn lay_out_board(spec: &Spec, board: &str, moves: &str, environment: &dyn Environment) -> Result<Document> {
    let (spec, board) = spec.for_picture_of(board)?;
    let mut run = Run::prepare(Job::StarterKey, &spec, environment, &mut Notes::default())?;
    run.picture = run::read_picture(&run.settings, environment)?;
    let (boards, size) = (&run.settings.boards, board.size());
    let cards = boards.with_labels(board).and_then(|board| board.relative_to(&boards.target));
    let cards = cards.map_err(|error| error.at(&Place::origin("the board")))?;
    let moves = run.templates.words().notation.parse_list_or_english(moves, size);
    let moves = moves.map_err(|error| error.at(&Place::origin("the moves")))?;
    if moves.is_empty() {
        let (scale, align) = (Scale::Large, Align::Start);
        let bare = BoardPicture { cards, scale, align, caption: None, marked: false, repeated: false, named: false };
        return alone(&run, Content::Board(bare), USUAL_WIDTH);
    }
    let scale = if run.picture.is_some() { Scale::Large } else { Scale::Medium };
    alone(&run, steps(&run, Trace::record(&cards, &moves)?, scale), USUAL_WIDTH)
}

/// Lays out `board` and then the board after each of `moves`, as one page that is just large enough.
///
/// The spec gives the target, the language and the fonts. The pictures go on to a new line at
/// `width_mm`, unless a single one is wider than that.
pub fn lay_out_moves(
    spec: &Spec,
    board: &Board,
    moves: &[Move],
    width_mm: f32,
    environment: &dyn Environment,
) -> Result<Document> {
    let run = Run::prepare(Job::StarterKey, spec, environment, &mut Notes::default())?;
    let trace = Trace::record(&board.relative_to(&run.settings.boards.target)?, moves)?;
    alone(&run, steps(&run, trace, Scale::Medium), Mm(width_mm))
}

fn steps(run: &Run, trace: Trace, scale: Scale) -> Content {
    let caption = Some(run.templates.words().log_start.clone());
    Content::Steps(Steps { trace, scale, align: Align::Start, caption, named: true, wordless: false })
}

fn alone(run: &Run, content: Content, width: Mm) -> Result<Document> {
    let origin = |c| run.origin_of(c);
    let mut draft = Draft::new(run, Format::Sheet, LogLength::usual(run.job, &run.settings), &origin);
    let page =
        layout::figure(&mut draft.context, &Block::new(BlockId(0), content), width).map_err(|stop| match stop {
            Stop::Failed(error) => error,
            Stop::NoRoom(NoRoom(what)) => Error::bug(format!("{what} does not fit in the width that it asked for")),
        })?;
    let description = page.description();
    draft.pages.pages.push(page);
    let mut book = draft.bind(Stamp::default());
    book.title = description;
    Ok(Document { book })
}
