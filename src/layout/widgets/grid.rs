//! What every picture of a board draws: its rules, and the face of each card.

use std::sync::Arc;

use super::label::Label;
use super::prelude::*;
use crate::frame::Item;
use crate::layout::context::Drawing;
use crate::picture::Cut;
use crate::puzzle::{Card, Cell};

/// Cells taller than this have heavier rules.
const HEAVY_RULES_ABOVE: Mm = Mm(11.0);
/// The white patch under a label on a picture: its height and its padding in font sizes, and its
/// least width as a share of its height.
const BADGE_HEIGHT: f32 = 1.1;
pub const BADGE_PADDING: f32 = 0.35;
pub const BADGE_LEAST_WIDTH_SHARE: f32 = 0.9;
/// The white edge of a tile, as a share of its side, up to this side.
const EDGE_SHARE: f32 = 0.022;
const WIDEST_EDGED_TILE: Mm = Mm(32.0);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid {
    pub size: Size,
    pub cell_width: Mm,
    pub cell_height: Mm,
    pub font: Pt,
    /// The cells show the picture, with the label in a corner.
    pub pictured: bool,
}

impl Grid {
    pub fn width(self) -> Mm {
        self.cell_width * self.size.columns()
    }

    pub fn height(self) -> Mm {
        self.cell_height * self.size.rows()
    }

    pub fn corner(self, cell: Cell) -> Point {
        let (row, column) = self.size.position(cell);
        at(self.cell_width * column, self.cell_height * row)
    }

    /// The lines of an empty board.
    pub fn rules(self, context: &mut Context) -> Result<Arc<Frame>> {
        context.drawing(Drawing::Rules(self), |context| {
            let style = context.style;
            let is_heavy = self.cell_height > style.scaled(HEAVY_RULES_ABOVE);
            let (inner, outer) =
                if is_heavy { (style.thin(), style.medium()) } else { (style.hairline(), style.thin()) };
            let mut frame = Frame::new(self.width(), self.height());
            for column in 1..self.size.columns() {
                frame.down(self.corner(column), self.height(), inner);
            }
            for row in 1..self.size.rows() {
                frame.across(self.corner(self.size.cell(row, 0)), self.width(), inner);
            }
            frame.rectangle(Point::default(), self.width(), self.height(), Some(outer), None);
            Ok(frame)
        })
    }

    /// Draws `cards` and the rules, with the top left corner at `origin`. Cells beyond the last card are blank.
    pub fn draw(
        self,
        context: &mut Context,
        frame: &mut Frame,
        origin: Point,
        cards: &[Card],
        highlighted: &[Cell],
    ) -> Result<()> {
        let labels = context.labels(self.size, Weight::Bold)?;
        for (cell, &card) in cards.iter().enumerate() {
            let mut corner = origin + self.corner(cell);
            if self.pictured {
                self.tile(frame, corner, card, false);
            }
            // A highlight lies over a tile and under a label.
            if highlighted.contains(&cell) {
                corner = self.highlight(context.style, frame, corner);
            }
            self.label(context.style, frame, corner, &labels[card.home()]);
        }
        frame.place(origin, self.rules(context)?);
        Ok(())
    }

    /// Tints and boxes the cell at `corner`. Returns the corner for its label, which on a tile stands within the box.
    fn highlight(self, style: Style, frame: &mut Frame, corner: Point) -> Point {
        let (line, fill) = (style.thick().width, (!self.pictured).then_some(Ink::Tint));
        let (width, height) = (self.cell_width - line, self.cell_height - line);
        frame.rectangle(corner + at(line / 2, line / 2), width, height, Some(style.thick()), fill);
        if self.pictured { corner + at(line, line) } else { corner }
    }

    /// A card's square of the picture. A white edge sets off the black line that is drawn round it.
    pub fn tile(self, frame: &mut Frame, corner: Point, card: Card, is_faded: bool) {
        let side = self.cell_height;
        frame.items.push((corner, Item::Tile(Cut { card, side, is_faded })));
        frame.border(corner, (side, side), side.min(WIDEST_EDGED_TILE) * EDGE_SHARE, Ink::White);
    }

    pub fn label(self, style: Style, frame: &mut Frame, corner: Point, label: &Label) {
        if !self.pictured || matches!(label, Label::None) {
            return label.draw(frame, corner + at(self.cell_width / 2, self.cell_height / 2), self.font);
        }
        let (width, height) = self.badge(label);
        frame.rectangle(corner, width, height, Some(style.hairline()), Some(Ink::White));
        label.draw(frame, corner + at(width / 2, height / 2), self.font);
    }

    /// The width and height of the white patch that a label has on a picture.
    pub fn badge(self, label: &Label) -> (Mm, Mm) {
        let height = self.font.mm() * BADGE_HEIGHT;
        let width = label.width(self.font) + self.font.mm() * BADGE_PADDING;
        (width.max(height * BADGE_LEAST_WIDTH_SHARE), height)
    }
}

pub fn widest_label(context: &mut Context, size: Size, font: Pt) -> Result<Mm> {
    Ok(largest(context.labels(size, Weight::Bold)?.iter().map(|label| label.width(font))))
}
