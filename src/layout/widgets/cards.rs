//! The cards to cut out.

use super::cut_outs::{CutOuts, Square};
use super::grid::{BADGE_LEAST_WIDTH_SHARE, Grid, widest_label};
use super::label::Label;
use super::prelude::*;
use super::set_letter;
use super::table_plan::{TablePlan, least_card};
use crate::layout::error::{LayoutError, NoRoom};
use crate::puzzle::Card;
use crate::template::blocks::Cards;

/// As shares of a card's side: its label's font size, and the most width that the label takes.
#[derive(Clone, Copy, PartialEq)]
struct LabelShares {
    size: f32,
    width: f32,
}

const PLAIN: LabelShares = LabelShares { size: 0.55, width: 0.76 };
const ON_TILE: LabelShares = LabelShares { size: 0.15, width: 0.5 };
/// What cards that are to fit one page leave for the words on it, in any language and either size of print.
const WORDS_ON_PAGE: Mm = Mm(62.0);

// As shares of the card's side: how far down the label is, under a triangle and with none; the least length and
// weight of the rule under it; and the size of the triangle, which is also the space above it.
const LABEL_DROP_SHARE: f32 = 0.52;
const LONE_LABEL_DROP_SHARE: f32 = 0.47;
const RULE_LENGTH_SHARE: f32 = 0.3;
const RULE_WEIGHT_SHARE: f32 = 0.018;
const TRIANGLE_SHARE: f32 = 0.08;
const LEAST_TRIANGLE: Mm = Mm(1.6);
/// From the middle of a label up to its top, and down to its rule, in font sizes.
const LABEL_REACH: (f32, f32) = (0.42, 0.6);
/// Under a shape, the rule keeps its distance so as not to seem a part of it, up to a share of the side.
const SHAPE_REACH: (f32, f32) = (0.55, 0.78);
const MOST_RULE_DROP_SHARE: f32 = 0.44;
/// As shares of a bare tile's side: the weight of the rule at its foot, and the white patch for that.
const BARE_RULE_WEIGHT_SHARE: f32 = 0.028;
const BARE_PATCH_SHARES: (f32, f32) = (0.22, 0.05);
/// In font sizes: how much taller a tile's patch is for a rule, and from the middle of the label to that rule.
const TILE_RULE_ROOM: f32 = 0.25;
const TILE_RULE_DROP: f32 = 0.58;
/// So that scissors which stray do not nick a tile's label.
const CLEAR_OF_CUT: Mm = Mm(1.2);

pub fn lay_out(context: &mut Context, cards: &Cards, room: Constraints) -> Fitted<Piece> {
    let for_letter = if cards.sets > 1 { set_letter::least_card(context.style) } else { Mm::ZERO };
    let least = least_card(context)?.max(for_letter);
    if context.recipe.print.card.is_some_and(|chosen| !least.fits(chosen)) {
        return Err(LayoutError::NoRoom(NoRoom::OnCard));
    }
    let (size, side, pictured) = (context.size(), side(context, cards, least)?, context.recipe.is_pictured);
    let widest = widest_label(context, size, Pt::ONE)?;
    let font = fitting_label(context, cards, side, widest, if pictured { ON_TILE } else { PLAIN });
    let grid = Grid { size, cell_width: side, cell_height: side, font, pictured };

    let letter_band = if cards.sets > 1 { set_letter::band(context.style) } else { Mm::ZERO };
    let mut squares = Vec::with_capacity(size.cells());
    for (home, label) in context.labels(size, Weight::Bold)?.iter().enumerate() {
        let card = Card::with_home(home);
        let mut frame = Frame::new(side, side);
        if pictured {
            grid.tile(&mut frame, Point::default(), card, false);
        }
        match (pictured, cards.underlined) {
            (false, underlined) => plain_label(context.style, &mut frame, grid, label, !underlined, letter_band),
            (true, _) if matches!(label, Label::None) => bare_tile_rule(&mut frame),
            (true, true) => underlined_tile_label(context.style, &mut frame, grid, label),
            (true, false) => tile_label_with_triangle(context.style, &mut frame, grid, label),
        }
        squares.push((context.wording().target.label(card).to_owned(), frame));
    }
    for text in &cards.extra {
        let (label, mut frame) = (Label::Text(context.typesetter.line(text, Weight::Bold)?), Frame::new(side, side));
        let font = fitting_label(context, cards, side, label.width(Pt::ONE), PLAIN);
        plain_label(context.style, &mut frame, Grid { font, ..grid }, &label, !cards.underlined, letter_band);
        squares.push((text.clone(), frame));
    }
    if cards.sets > 1 {
        squares = lettered_sets(context, &squares, cards.sets)?;
    }
    let words = context.words;
    let spoken = &|labels: &[&str]| words.spoken.cards(labels);
    let cut_outs = CutOuts { side, squares, preferred_across: size.columns(), sets: cards.sets, spoken };
    cut_outs.sheets(context, &cards.header, room)
}

fn lettered_sets(context: &mut Context, set: &[Square], count: usize) -> Result<Vec<Square>> {
    let mut squares = Vec::with_capacity(set.len() * count);
    for letter in (0..count).map(set_letter::name) {
        for (label, card) in set {
            let mut card = card.clone();
            set_letter::add(context, &mut card, &letter)?;
            squares.push((format!("{label} ({letter})"), card));
        }
    }
    Ok(squares)
}

fn side(context: &mut Context, cards: &Cards, least: Mm) -> Result<Mm> {
    let (usual, size, (width, height)) = (TablePlan::new(context)?.card, context.size(), context.style.common_area());
    if !cards.one_page || context.recipe.print.card.is_some() {
        return Ok(usual);
    }
    Ok((width / size.columns()).min((height - WORDS_ON_PAGE) / size.rows()).floor().max(least).min(usual))
}

/// The size for labels that are up to `widest` at 1 pt.
fn fitting_label(context: &Context, cards: &Cards, side: Mm, widest: Mm, shares: LabelShares) -> Pt {
    let mut wanted = (side * shares.size).pt().min(Pt(side * shares.width / widest));
    if cards.sets > 1 && shares == PLAIN {
        // The label stands under its set's letter. It leaves room for one in large print, wherever that can be had.
        let large = Style { large: true, ..context.style };
        let band = set_letter::band(if set_letter::least_card(large).fits(side) { large } else { context.style });
        let (rise, drop) = if context.recipe.boards.shapes.is_some() { SHAPE_REACH } else { LABEL_REACH };
        wanted = wanted.min(((side - band - CLEAR_OF_CUT) / (rise + drop)).pt());
    }
    wanted.floor().max(context.style.body())
}

/// The label keeps out of a band of `letter_band` at the top.
fn plain_label(style: Style, frame: &mut Frame, grid: Grid, label: &Label, has_triangle: bool, letter_band: Mm) {
    let (side, em, is_shape) = (grid.cell_width, grid.font.mm(), matches!(label, Label::Shape(_)));
    let (rise, drop) = if is_shape { SHAPE_REACH } else { LABEL_REACH };
    let usual = side * if has_triangle { LABEL_DROP_SHARE } else { LONE_LABEL_DROP_SHARE };
    let centre = at(side / 2, usual.max(letter_band + em * rise));
    label.draw(frame, centre, grid.font);
    // The rule under a 6 or a 9 is the sign that people look for.
    let stroke = Stroke { width: style.thin().width.max(side * RULE_WEIGHT_SHARE), dash: None };
    let (rule, drop) = match is_shape {
        true => (side * RULE_LENGTH_SHARE, (em * drop).min(side * MOST_RULE_DROP_SHARE)),
        false => (label.width(grid.font).max(side * RULE_LENGTH_SHARE), em * drop),
    };
    frame.across(at(centre.x - rule / 2, centre.y + drop), rule, stroke);
    if has_triangle {
        point_up(frame, at(side / 2, side * TRIANGLE_SHARE), (side * TRIANGLE_SHARE).max(LEAST_TRIANGLE));
    }
}

fn underlined_tile_label(style: Style, frame: &mut Frame, grid: Grid, label: &Label) {
    let ((width, height), em) = (grid.badge(label), grid.font.mm());
    let patch = at(width + CLEAR_OF_CUT, height + CLEAR_OF_CUT + em * TILE_RULE_ROOM);
    frame.rectangle(Point::default(), patch.x, patch.y, None, Some(Ink::White));
    let (centre, rule) = (at(CLEAR_OF_CUT + width / 2, CLEAR_OF_CUT + height / 2), label.width(grid.font));
    label.draw(frame, centre, grid.font);
    frame.across(centre + at(-rule / 2, em * TILE_RULE_DROP), rule, style.medium());
}

/// With no label, only a rule at its foot shows which way up a tile goes.
fn bare_tile_rule(frame: &mut Frame) {
    let side = frame.width;
    let (width, height) = (side * BARE_PATCH_SHARES.0, side * BARE_PATCH_SHARES.1 + CLEAR_OF_CUT * 2);
    frame.rectangle(at((side - width) / 2, side - height), width, height, None, Some(Ink::White));
    let (rule, stroke) = (width - CLEAR_OF_CUT, Stroke { width: side * BARE_RULE_WEIGHT_SHARE, dash: None });
    frame.across(at((side - rule) / 2, side - (height + CLEAR_OF_CUT) / 2), rule, stroke);
}

/// The triangle has a white patch of its own, beside the label's.
fn tile_label_with_triangle(style: Style, frame: &mut Frame, grid: Grid, label: &Label) {
    grid.label(style, frame, Point::default(), label);
    let (left, height) = grid.badge(label);
    let width = height * BADGE_LEAST_WIDTH_SHARE;
    frame.rectangle(at(left, Mm::ZERO), width, height, Some(style.hairline()), Some(Ink::White));
    point_up(frame, at(left + width / 2, height / 4), height / 2);
}

fn point_up(card: &mut Frame, tip: Point, length: Mm) {
    card.arrowhead(at(tip.x, card.height), tip, length);
}
