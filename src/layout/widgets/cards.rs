//! The cards to cut out.

use super::Widget;
use super::cut_outs::CutOuts;
use super::grid::{BADGE_LEAST_WIDTH_SHARE, Grid, widest_label};
use super::table_plan::{TablePlan, least_card};
use crate::error::{Error, Kind, Result};
use crate::frame::{Frame, Ink, Point, Stroke, at};
use crate::layout::context::Context;
use crate::layout::piece::Piece;
use crate::layout::room::{Extent, Room};
use crate::layout::stop::Fitted;
use crate::layout::style::Style;
use crate::puzzle::Card;
use crate::setting::Key;
use crate::template::blocks::Cards;
use crate::text::{Line, Weight};
use crate::units::{Mm, Pt};

// As shares of the card's side: a label's font size and the most width that it takes, on a plain card
// and on a tile.
const LABEL_SHARE: f32 = 0.55;
const LABEL_WIDTH_SHARE: f32 = 0.76;
const TILE_LABEL_SHARE: f32 = 0.15;
const TILE_LABEL_WIDTH_SHARE: f32 = 0.5;
// As shares of the card's side: how far down the label is, the least length and weight of the rule
// under it, and both the size of the triangle and the space above it.
const LABEL_DROP_SHARE: f32 = 0.52;
const RULE_LENGTH_SHARE: f32 = 0.3;
const RULE_WEIGHT_SHARE: f32 = 0.018;
const TRIANGLE_SHARE: f32 = 0.08;
const LEAST_TRIANGLE: Mm = Mm(1.6);
/// From the middle of the label to its rule, in font sizes.
const RULE_DROP: f32 = 0.6;

impl Widget for Cards {
    fn measure(&self, _: &mut Context, room: Room) -> Fitted<Extent> {
        Ok(Extent::fixed(room.width))
    }

    fn lay_out(&self, context: &mut Context, room: Room) -> Fitted<Piece> {
        check_chosen_side(context)?;
        let (size, side, pictured) = (context.size(), TablePlan::new(context)?.card, context.activity.is_pictured);
        let (share, width_share) =
            if pictured { (TILE_LABEL_SHARE, TILE_LABEL_WIDTH_SHARE) } else { (LABEL_SHARE, LABEL_WIDTH_SHARE) };
        let font = (side * share).pt().min(Pt(side * width_share / widest_label(context, size, Pt::ONE)?));
        let grid =
            Grid { size, cell_width: side, cell_height: side, font: font.floor().max(context.style.body()), pictured };

        let mut squares = Vec::with_capacity(size.cells());
        for (home, label) in context.labels(size, Weight::Bold)?.iter().enumerate() {
            let card = Card::with_home(home);
            let frame =
                if pictured { tile(context.style, grid, card, label) } else { plain(context.style, grid, label) };
            squares.push((context.activity.target.label(card).to_owned(), frame));
        }
        let words = context.words;
        let spoken = &|labels: &[&str]| words.spoken.cards(labels);
        CutOuts { side, squares, preferred_across: size.columns(), spoken }.sheets(context, &self.header, room)
    }
}

fn check_chosen_side(context: &mut Context) -> Result<()> {
    let Some(card) = context.activity.card else { return Ok(()) };
    let (side, least, most) = (card.value, least_card(context)?, context.style.common_area().0.floor());
    if least.fits(side) && side.fits(most) {
        return Ok(());
    }
    let cause = if side < least { "are too small for their labels" } else { "are wider than the paper allows" };
    let hint = format!("choose a {} from {} mm to {} mm, or other {}", Key::Card, least.0, most.0, Key::Paper);
    Err(Error::of_kind(Kind::NoRoom, format!("cards of {} mm {cause}", side.0), hint).at(&card.place))
}

fn plain(style: Style, grid: Grid, label: &Line) -> Frame {
    let side = grid.cell_width;
    let mut frame = Frame::new(side, side);
    let centre = at(side / 2, side * LABEL_DROP_SHARE);
    frame.write_centred(centre, label, grid.font);
    // The rule under a 6 or a 9 is the mark that people look for.
    let rule = label.width(grid.font).max(side * RULE_LENGTH_SHARE);
    let stroke = Stroke { width: style.thin().width.max(side * RULE_WEIGHT_SHARE), dash: None };
    frame.across(at(centre.x - rule / 2, centre.y + grid.font.mm() * RULE_DROP), rule, stroke);
    point_up(&mut frame, at(side / 2, side * TRIANGLE_SHARE), (side * TRIANGLE_SHARE).max(LEAST_TRIANGLE));
    frame
}

/// The triangle has a white patch of its own, beside the label's.
fn tile(style: Style, grid: Grid, card: Card, label: &Line) -> Frame {
    let mut frame = Frame::new(grid.cell_width, grid.cell_height);
    grid.face(style, &mut frame, Point::default(), card, label);
    let (left, height) = grid.badge(label);
    let width = height * BADGE_LEAST_WIDTH_SHARE;
    frame.rectangle(at(left, Mm::ZERO), width, height, Some(style.hairline()), Some(Ink::White));
    point_up(&mut frame, at(left + width / 2, height / 4), height / 2);
    frame
}

fn point_up(card: &mut Frame, tip: Point, length: Mm) {
    card.arrowhead(at(tip.x, card.height), tip, length);
}
