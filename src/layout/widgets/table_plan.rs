//! What lies on the table: the size of a card, and whether a mat for such cards fits a page.
//!
//! People laminate their cards, so a change here must leave every default size as it is.

use super::grid::widest_label;
use super::prelude::*;
use super::starter_mat;

const LARGEST_DEFAULT_CARD: u8 = 50;
/// The default where no mat fits and there are more cards than this.
const MANY_CARDS: usize = 16;
const MANY_CARDS_SIDE: Mm = Mm(30.0);
pub const SMALLEST_CARD: Mm = Mm(12.0);
/// What a card needs beside its label. A tile has its triangle there too.
const BESIDE_LABEL: Mm = Mm(3.0);
const BESIDE_TILE_LABEL: Mm = Mm(7.0);

/// The distance between the lines of a move's words, in font sizes.
const WORD_LEADING: f32 = 1.1;
/// What else the mat's page has to hold: a heading, a footer, and a sentence of this length and leading.
const HEADING: Mm = Mm(11.0);
const FOOTER: Mm = Mm(12.0);
const SENTENCE: Mm = Mm(340.0);
const SENTENCE_LEADING: f32 = 1.2;
/// What a cell needs for its arrow beyond a row's two lines of words, and beside a column's widest word.
const ROW_ARROW: Mm = Mm(4.5);
const BESIDE_COLUMN_WORD: Mm = Mm(1.5);
/// A column's move is on one line if it has this much to spare.
const BESIDE_COLUMN_MOVE: Mm = Mm(3.0);
/// The rim at the end of a row: at least this arrow's length, and this beyond it or the words.
const LEAST_ROW_ARROW: Mm = Mm(11.0);
const BESIDE_ROW_WORD: Mm = Mm(2.5);
/// What the rim at the end of a column has beyond its words.
const COLUMN_ARROW: Mm = Mm(9.0);
/// The rim grows to this where the cards leave room.
const IDEAL_RIM: Mm = Mm(17.0);

#[derive(Clone, Copy)]
pub struct TablePlan {
    pub card: Mm,
    /// The room beside and above the grid for arrows and words; `None` if no mat fits a page.
    pub rim: Option<Point>,
}

/// The words that name a move.
pub struct MoveWords {
    pub line: Line,
    pub direction: Line,
    pub both: Line,
}

/// The widths of those words in body type.
pub struct WordWidths {
    /// The widest line name or direction, of the rows and of the columns.
    pub row_word: Mm,
    pub column_word: Mm,
    /// The widest column move on one line.
    pub column_move: Mm,
}

/// What the rest of a run needs to know of the table.
#[derive(Clone, Copy)]
pub struct TableSizes {
    pub card: Mm,
    /// False if edge labels take the mat's place.
    pub mat_fits: bool,
}

/// With the paper upright, or `turned` on its side.
pub fn table_sizes(context: &mut Context, turned: bool) -> Result<TableSizes> {
    let plan = context.in_style(Style { turned, ..context.style }, TablePlan::new)?;
    Ok(TableSizes { card: plan.card, mat_fits: plan.rim.is_some() })
}

/// The distance between the lines of a move's words.
pub fn word_leading(style: Style) -> Mm {
    style.body().mm() * WORD_LEADING
}

/// The smallest card that holds the widest label and the sign for which way is up.
pub fn least_card(context: &mut Context) -> Result<Mm> {
    let style = context.style;
    let label = widest_label(context, context.size(), style.body())?;
    let beside = if context.recipe.is_pictured { BESIDE_TILE_LABEL } else { BESIDE_LABEL };
    Ok((label + style.scaled(beside)).max(style.scaled(SMALLEST_CARD)).ceil())
}

impl TablePlan {
    /// Depends on the common area and not on the page, so that A4 and Letter agree.
    pub fn new(context: &mut Context) -> Result<Self> {
        let mut card = context.recipe.print.card;
        if card.is_none() && context.recipe.print.simple {
            // A pupil with large print shares the class's cards.
            let usual =
                context.in_style(Style { large: false, ..context.style }, |context| Self::for_card(context, None))?;
            card = Some(starter_mat::fitting_card(context, usual.card)?);
        }
        Self::for_card(context, card)
    }

    fn for_card(context: &mut Context, card: Option<Mm>) -> Result<Self> {
        let (size, style, line) = (context.size(), context.style, word_leading(context.style));
        let (words, least_card) = (WordWidths::new(context)?, least_card(context)?);
        let (width, height) = style.common_area();
        let sentence = line * SENTENCE_LEADING * (style.scaled(SENTENCE) / width).ceil();
        let height = height - style.scaled(HEADING) - sentence - FOOTER;
        let least_cell =
            largest([least_card, line * 2 + style.scaled(ROW_ARROW), words.column_word + BESIDE_COLUMN_WORD]);

        let rim = |card: Mm| {
            let word_lines = if words.is_column_move_on_one_line(card) { 1 } else { 2 };
            let rim = at(words.row_word.max(LEAST_ROW_ARROW) + BESIDE_ROW_WORD, line * word_lines + COLUMN_ARROW);
            let fits = (card * size.columns() + rim.x * 2).fits(width) && (card * size.rows() + rim.y * 2).fits(height);
            (fits && least_cell.fits(card)).then_some(rim)
        };
        let default_card = || {
            let mut largest_first = (1..=LARGEST_DEFAULT_CARD).rev().map(|side| Mm(side.into()));
            let without_mat = if size.cells() > MANY_CARDS { MANY_CARDS_SIDE } else { Mm(LARGEST_DEFAULT_CARD.into()) };
            largest_first.find(|&card| rim(card).is_some()).unwrap_or(without_mat.max(least_card))
        };
        let card = card.unwrap_or_else(default_card);
        let grown =
            |least: Mm, whole: Mm, cards: usize| ((whole - card * cards) / 2).min(style.scaled(IDEAL_RIM)).max(least);
        let rim = rim(card).map(|rim| at(grown(rim.x, width, size.columns()), grown(rim.y, height, size.rows())));
        Ok(Self { card, rim })
    }
}

impl MoveWords {
    pub fn new(context: &mut Context, shift: Move) -> Result<Self> {
        let (notation, typesetter) = (&context.words.notation, &mut context.typesetter);
        Ok(Self {
            line: typesetter.line(&notation.line(shift.axis(), shift.index()), Weight::Bold)?,
            direction: typesetter.line(notation.direction(shift.direction()), Weight::Bold)?,
            both: typesetter.line(&notation.name(shift), Weight::Bold)?,
        })
    }
}

impl WordWidths {
    pub fn new(context: &mut Context) -> Result<Self> {
        let mut widths = Self { row_word: Mm::ZERO, column_word: Mm::ZERO, column_move: Mm::ZERO };
        let size = context.style.body();
        for shift in Move::all(context.size()) {
            let words = MoveWords::new(context, shift)?;
            let word = words.line.width(size).max(words.direction.width(size));
            match shift.axis() {
                Axis::Row => widths.row_word = widths.row_word.max(word),
                Axis::Column => {
                    widths.column_word = widths.column_word.max(word);
                    widths.column_move = widths.column_move.max(words.both.width(size));
                }
            }
        }
        Ok(widths)
    }

    pub fn is_column_move_on_one_line(&self, card: Mm) -> bool {
        (self.column_move + BESIDE_COLUMN_MOVE).fits(card)
    }

    pub fn widest_word(&self) -> Mm {
        self.row_word.max(self.column_word)
    }
}
