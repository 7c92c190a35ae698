//! What lies on the table: the size of a card, and whether a mat for such cards fits a page.
//!
//! People laminate their cards, so a change here must leave every default size as it is. That size is the one that
//! suits the English words in ordinary print. Other words make do with the room that it leaves.

use super::grid::widest_label;
use super::move_words::{WordWidths, word_leading};
use super::prelude::*;
use super::{set_letter, starter_mat};
use crate::puzzle::Notation;
use crate::recipe::Format;

const LARGEST_DEFAULT_CARD: u8 = 50;
/// The default where no mat fits and there are more cards than this.
const MANY_CARDS: usize = 16;
const MANY_CARDS_SIDE: Mm = Mm(30.0);
pub const SMALLEST_CARD: Mm = Mm(12.0);
/// What a card needs beside its label. A tile has its triangle there too.
const BESIDE_LABEL: Mm = Mm(3.0);
const BESIDE_TILE_LABEL: Mm = Mm(7.0);

/// What else the mat's page has to hold: a heading, a footer, and a sentence of this length and leading.
const HEADING: Mm = Mm(11.0);
const FOOTER: Mm = Mm(12.0);
const SENTENCE: Mm = Mm(340.0);
const SENTENCE_LEADING: f32 = 1.2;
/// What a cell needs for its arrow beyond a row's two lines of words, and beside a column's widest word.
const ROW_ARROW: Mm = Mm(4.5);
const BESIDE_COLUMN_WORD: Mm = Mm(1.5);
/// The rim at the end of a row: at least this arrow's length, and this beyond it or the words.
const LEAST_ROW_ARROW: Mm = Mm(11.0);
const BESIDE_ROW_WORD: Mm = Mm(2.5);
/// What the rim at the end of a column has beyond its words.
const COLUMN_ARROW: Mm = Mm(9.0);
/// The same for a rim with no directions in it.
const BRIEF_ROW_ARROW: Mm = Mm(9.5);
const BESIDE_ROW_NAME: Mm = Mm(0.8);
const BRIEF_COLUMN_ARROW: Mm = Mm(5.5);
/// What such a mat's heading takes in large print, with its gaps.
const LARGEST_HEADING: Mm = Mm(14.5);
/// The width of the arrows and gaps in a line of directions, in heights of that line.
const ROUND_DIRECTIONS: f32 = 7.5;
/// The rim grows to this where the cards leave room.
const IDEAL_RIM: Point = Point { x: Mm(17.0), y: Mm(14.0) };

#[derive(Clone, Copy)]
pub struct TablePlan {
    pub card: Mm,
    /// In ordinary print.
    usual: Mm,
    /// `None` if no mat fits a page.
    pub rim: Option<Rim>,
}

/// The room beside and above the grid for arrows and words.
#[derive(Clone, Copy)]
pub struct Rim {
    pub extent: Point,
    /// These lines have only their names at their ends. Their directions are given once, above the mat.
    pub brief: &'static [Axis],
    /// Whether those directions share one line.
    pub has_one_line: bool,
}

/// What the rest of a run needs to know of the table.
#[derive(Clone, Copy)]
pub struct TableSizes {
    pub card: Mm,
    /// In ordinary print.
    pub usual_card: Mm,
    /// False if edge labels take the mat's place.
    pub mat_fits: bool,
}

/// With the paper upright, or `turned` on its side.
pub fn table_sizes(context: &mut Context, turned: bool) -> Result<TableSizes> {
    let plan = context.in_style(Style { turned, ..context.style }, TablePlan::new)?;
    Ok(TableSizes { card: plan.card, usual_card: plan.usual, mat_fits: plan.rim.is_some() })
}

/// The smallest card that holds the widest label and the sign for which way is up.
pub fn least_card(context: &mut Context) -> Result<Mm> {
    let style = context.style;
    let (label, beside) = label_and_margin(context)?;
    Ok((label + style.scaled(beside)).max(style.scaled(SMALLEST_CARD)).ceil())
}

/// The widest label, and what a card needs beside it in ordinary print.
fn label_and_margin(context: &mut Context) -> Result<(Mm, Mm)> {
    let label = widest_label(context, context.size(), context.style.body())?;
    Ok((label, if context.recipe.is_pictured { BESIDE_TILE_LABEL } else { BESIDE_LABEL }))
}

impl TablePlan {
    /// Depends on the common area and not on the page, so that A4 and Letter agree.
    pub fn new(context: &mut Context) -> Result<Self> {
        let print = &context.recipe.print;
        let (usual, has_mat) = context.in_style(
            Style { large: false, format: Format::Sheet, zoom: 1.0, ..context.style },
            |context| -> Result<_> {
                let room = MatRoom::new(context, &Notation::ENGLISH)?;
                let card = match print.card {
                    Some(card) => card,
                    None if print.simple => starter_mat::fitting_card(context, room.least_card, room.default_card())?,
                    None => room.default_card(),
                };
                Ok((card, room.rim(card, &[]).is_some()))
            },
        )?;
        let card = if print.large && print.card.is_none() { nearest_in_large_print(context, usual)? } else { usual };
        let room = MatRoom::new(context, &context.words.notation)?;
        let briefer: &[&[Axis]] = if has_mat { &[&[], &[Axis::Row], &Axis::BOTH] } else { &[&[]] };
        Ok(Self { card, usual, rim: briefer.iter().find_map(|brief| room.rim(card, brief)) })
    }
}

/// The `usual` size, unless its label and any set's letter would not fit on it, or a simple puzzle on its page.
fn nearest_in_large_print(context: &mut Context, usual: Mm) -> Result<Mm> {
    let (label, beside) = label_and_margin(context)?;
    let for_letter = if context.recipe.print.sets > 1 { set_letter::least_card(context.style) } else { Mm::ZERO };
    let card = usual.max((label + beside).max(for_letter).ceil());
    let least = least_card(context)?.min(card);
    if context.recipe.print.simple { starter_mat::fitting_card(context, least, card) } else { Ok(card) }
}

/// What decides whether a mat fits its page.
struct MatRoom {
    size: Size,
    style: Style,
    words: WordWidths,
    least_card: Mm,
}

impl MatRoom {
    fn new(context: &mut Context, notation: &Notation) -> Result<Self> {
        let (words, least_card) = (WordWidths::in_notation(context, notation)?, least_card(context)?);
        Ok(Self { size: context.size(), style: context.style, words, least_card })
    }

    fn default_card(&self) -> Mm {
        let mut largest_first = (1..=LARGEST_DEFAULT_CARD).rev().map(|side| Mm(side.into()));
        let without_mat =
            if self.size.cells() > MANY_CARDS { MANY_CARDS_SIDE } else { Mm(LARGEST_DEFAULT_CARD.into()) };
        largest_first.find(|&card| self.rim(card, &[]).is_some()).unwrap_or(without_mat.max(self.least_card))
    }

    /// `None` if it does not fit.
    fn rim(&self, card: Mm, brief: &'static [Axis]) -> Option<Rim> {
        let (Self { size, style, words, .. }, line) = (self, word_leading(self.style));
        let (width, height) = style.common_area();
        let (x, for_row) = match brief.contains(&Axis::Row) {
            false => (
                words.row_word.max(LEAST_ROW_ARROW) + BESIDE_ROW_WORD,
                self.least_card.max(line * 2 + style.scaled(ROW_ARROW)),
            ),
            true => (words.row_name.max(BRIEF_ROW_ARROW) + BESIDE_ROW_NAME, line + ROW_ARROW),
        };
        let (y, for_column) = match brief.contains(&Axis::Column) {
            false if words.is_column_move_on_one_line(card) => (line + COLUMN_ARROW, words.column_word),
            false => (line * 2 + COLUMN_ARROW, words.column_word),
            true => (line + BRIEF_COLUMN_ARROW, words.column_name),
        };
        // The briefest mat may go without its sentence.
        let sentence = if brief.len() < Axis::BOTH.len() { (style.scaled(SENTENCE) / width).ceil() } else { 0.0 };
        let has_one_line = ((words.row_word + words.column_word) * 2 + line * ROUND_DIRECTIONS).fits(width);
        let directions = if has_one_line { brief.len().min(1) } else { brief.len() };
        let heading = if brief.is_empty() { style.scaled(HEADING) } else { LARGEST_HEADING };
        let height = height - heading - line * SENTENCE_LEADING * (sentence + directions as f32) - FOOTER;

        let least = at(x, y);
        let most = at((width - card * size.columns()) / 2, (height - card * size.rows()) / 2);
        let fits = (least.x * 2).fits(most.x * 2) && (least.y * 2).fits(most.y * 2);
        let grown = |least: Mm, most: Mm, ideal: Mm| most.min(style.scaled(ideal)).max(least);
        let extent = at(grown(least.x, most.x, IDEAL_RIM.x), grown(least.y, most.y, IDEAL_RIM.y));
        (fits && for_row.max(for_column + BESIDE_COLUMN_WORD).fits(card)).then_some(Rim { extent, brief, has_one_line })
    }
}
