//! One picture, on a page that is just large enough.

use super::builder::FileBuilder;
use crate::document::Document;
use crate::environment::Environment;
use crate::error::{Error, Notes, Place, Result};
use crate::frame::Stamp;
use crate::layout::{self, LayoutError};
use crate::puzzle::{Board, Move, Trace};
use crate::recipe::{Job, Product, Recipe};
use crate::spec::Spec;
use crate::template::blocks::{Align, Block, BlockId, BoardPicture, Content, Named, Scale, Shown, Steps};
use crate::units::Mm;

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
    let recipe = Recipe::resolve(Product::FIGURE, &spec, environment, &mut Notes::default())?;
    let (boards, size) = (&recipe.boards, board.size());
    let cards = boards.with_labels(board).and_then(|board| board.relative_to(&boards.target));
    let cards = cards.map_err(|error| error.at(&Place::origin("the board")))?;
    let moves = recipe.wording().words().notation.parse_list_or_english(moves, size);
    let moves = moves.map_err(|error| error.at(&Place::origin("the moves")))?;
    if moves.is_empty() {
        let (scale, align) = (Scale::Large, Align::Start);
        let bare = BoardPicture {
            cards,
            scale,
            align,
            caption: None,
            highlighted: false,
            repeated: false,
            named: false,
            shown: Shown::All,
        };
        return alone(&recipe, Content::Board(bare), None, environment);
    }
    let scale = if recipe.picture.is_some() { Scale::Large } else { Scale::Medium };
    alone(&recipe, steps(&recipe, Trace::record(&cards, &moves)?, scale), None, environment)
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
    let recipe = Recipe::resolve(Product::of(Job::StarterKey), spec, environment, &mut Notes::default())?;
    let trace = Trace::record(&board.relative_to(&recipe.boards.target)?, moves)?;
    alone(&recipe, steps(&recipe, trace, Scale::Medium), Some(Mm(width_mm)), environment)
}

fn steps(recipe: &Recipe, trace: Trace, scale: Scale) -> Content {
    let caption = Some(recipe.wording().words().log_start.clone());
    Content::Steps(Steps {
        trace,
        scale,
        align: Align::Start,
        caption,
        end_caption: None,
        named: Named::First,
        wordless: false,
        travelling: None,
    })
}

fn alone(recipe: &Recipe, content: Content, width: Option<Mm>, environment: &dyn Environment) -> Result<Document> {
    let origin = |c| recipe.origin_of(c);
    let mut file = FileBuilder::plain(recipe, environment, &origin);
    let page =
        layout::figure(&mut file.context, &Block::new(BlockId::default(), content), width).map_err(
            |error| match error {
                LayoutError::Failed(error) => error,
                LayoutError::NoRoom(what) => {
                    Error::bug(format!("a picture does not fit in the width that it asked for: {what:?}"))
                }
            },
        )?;
    let description = page.description();
    file.pages.pages.push(page);
    let mut book = file.finish(Stamp::default());
    book.title = description;
    Ok(Document { book })
}
