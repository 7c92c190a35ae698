//! What every picture of a board shares: the size of its cells, its rules and its labels.

use std::sync::Arc;

use super::frame::{Frame, Ink, Item, Point, at};
use super::layouter::{Drawing, Layouter};
use super::room::{Extent, Room};
use crate::error::Result;
use crate::puzzle::{Arrangement, Axis, Card, Cell, Direction, Move, Size};
use crate::template::Scale;
use crate::text::{Line, Weight};
use crate::units::{Mm, Pt, largest};

/// A label's font size as a share of its cell's height.
const LABEL_SHARE: f32 = 0.56;

#[derive(Clone, Copy)]
pub struct Grid {
    pub size: Size,
    pub cell_width: Mm,
    pub cell_height: Mm,
    pub font: Pt,
    /// The cells show the picture, with the label in a corner.
    pub pictured: bool,
}

pub type GridKey = (Size, [u32; 3], bool);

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

    pub fn key(self) -> GridKey {
        (self.size, [self.cell_width.0, self.cell_height.0, self.font.0].map(f32::to_bits), self.pictured)
    }
}

/// Coordinates that follow a move, so that one drawing serves all four directions.
#[derive(Clone, Copy)]
pub struct Lane {
    direction: Direction,
    /// From the edge where the wrapping card comes in to the edge where it leaves.
    pub length: Mm,
    /// The board's extent the other way.
    pub breadth: Mm,
    /// Where the middle of the line lies across the board.
    pub middle: Mm,
    pub thickness: Mm,
}

impl Lane {
    pub fn new(grid: Grid, shift: Move) -> Self {
        let (length, breadth, thickness) = match shift.axis() {
            Axis::Row => (grid.width(), grid.height(), grid.cell_height),
            Axis::Column => (grid.height(), grid.width(), grid.cell_width),
        };
        Self {
            direction: shift.direction(),
            length,
            breadth,
            middle: thickness * (shift.index() as f32 + 0.5),
            thickness,
        }
    }

    pub fn point(self, along: Mm, across: Mm) -> Point {
        let along = if self.direction.towards_start() { self.length - along } else { along };
        if self.direction.axis() == Axis::Row { at(along, across) } else { at(across, along) }
    }
}

/// The cells that a picture of a board may have.
pub struct CellRange {
    size: Size,
    least_height: Mm,
    ideal_height: Mm,
    /// What the widest label needs.
    least_width: Mm,
    least_font: Pt,
    /// The widest label at 1 pt.
    label_width: Mm,
    pictured: bool,
}

impl CellRange {
    /// The largest cells, up to the ideal, of which `columns` fit in `width`. That need not be a
    /// whole number, as margins may grow with the cells. Even the least may be too wide.
    pub fn fitting(&self, width: Mm, columns: f32) -> Grid {
        let cell_height = self.ideal_height.min(width / columns).max(self.least_height);
        // Words get wider cells if there is room, so that they can grow with the rest.
        let wordy = (self.least_width * (cell_height / self.least_height).min(1.6)).min(width / columns);
        let is_wordy = self.least_width > self.least_height * 1.4;
        let cell_width = if self.pictured {
            cell_height
        } else {
            cell_height.max(self.least_width).max(if is_wordy { wordy } else { Mm::ZERO })
        };
        let font = match self.pictured {
            true => Pt((cell_height * 0.16).pt().0.min(22.0)),
            false => (cell_height * LABEL_SHARE).pt().min(Pt(cell_width * 0.72 / self.label_width)),
        };
        Grid {
            size: self.size,
            cell_width,
            cell_height,
            font: Pt((font.0 * 2.0).floor() / 2.0).max(self.least_font),
            pictured: self.pictured,
        }
    }

    pub fn extent(&self, columns: f32) -> Extent {
        let width = |height: Mm| self.fitting(height * columns, columns).cell_width * columns;
        let ideal = self.fitting(Mm(f32::INFINITY), columns).cell_width * columns;
        Extent { least: width(self.ideal_height * 0.8), ideal, fills: false }
    }
}

impl Layouter<'_> {
    pub(super) fn widest_label(&mut self, size: Size, font: Pt) -> Result<Mm> {
        Ok(largest(self.labels(size, Weight::Bold)?.iter().map(|label| label.width(font))))
    }

    /// `padding` is the least width that a cell has beyond its label.
    pub(super) fn cell_range(&mut self, size: Size, scale: Scale, padding: Mm, room: Room) -> Result<CellRange> {
        let (style, fit) = (self.style, room.fit);
        let pictured =
            self.settings.picture.is_some() && size == self.size() && matches!(scale, Scale::Large | Scale::Page);
        let least_font = if scale == Scale::Small { style.small() } else { style.body() };
        let label_width = self.widest_label(size, Pt(1.0))?;
        let (label, plain_height) = (label_width * least_font.0, least_font.mm() * 1.55);
        // One label such as 100 should not widen a whole grid more than it must.
        let least_width = label + padding * if label > plain_height && label < plain_height * 1.3 { 0.6 } else { 1.0 };
        let least_height = if pictured { (plain_height * 1.5).max(least_width * 1.3) } else { plain_height };
        let longest_side = size.rows().max(size.columns());
        let ideal_height = match scale {
            Scale::Small => Mm(fit.between(5.2, 5.8)),
            Scale::Medium => Mm(fit.between(6.5, 10.5)).min(Mm(56.0) / longest_side),
            Scale::Large if pictured => Mm(fit.between(style.pick(12.0, 21.0), 22.0)).min(Mm(130.0) / longest_side),
            Scale::Large => Mm(fit.between(7.0, 20.0) * style.pick(1.0, 1.2)).min(Mm(88.0) / longest_side),
            Scale::Page => Mm(62.0).min((room.height - style.scaled(fit.between(100.0, 30.0))) / size.rows()),
        };
        Ok(CellRange {
            size,
            least_height,
            ideal_height: ideal_height.max(least_height),
            least_width,
            least_font,
            label_width,
            pictured,
        })
    }

    /// The lines of an empty board.
    pub(super) fn rules(&mut self, grid: Grid) -> Result<Arc<Frame>> {
        self.drawing(Drawing::Rules(grid.key()), |layouter| {
            let style = layouter.style;
            let (inner, outer) = match grid.cell_height > style.scaled(11.0) {
                true => (style.thin(), style.medium()),
                false => (style.hairline(), style.thin()),
            };
            let mut frame = Frame::new(grid.width(), grid.height());
            (1..grid.size.columns()).for_each(|column| frame.down(grid.corner(column), grid.height(), inner));
            (1..grid.size.rows())
                .for_each(|row| frame.across(grid.corner(grid.size.cell(row, 0)), grid.width(), inner));
            frame.rectangle(Point::default(), grid.width(), grid.height(), Some(outer), None);
            Ok(frame)
        })
    }

    /// Draws the face of each card, on a board whose top left corner is `origin`.
    pub(super) fn faces(&mut self, frame: &mut Frame, origin: Point, grid: Grid, cards: &Arrangement) -> Result<()> {
        let labels = self.labels(grid.size, Weight::Bold)?;
        frame.items.reserve(cards.cards().len());
        for (cell, &card) in cards.cards().iter().enumerate() {
            self.face(frame, origin + grid.corner(cell), grid, card, &labels[card.home()]);
        }
        Ok(())
    }

    pub(super) fn face(&mut self, frame: &mut Frame, corner: Point, grid: Grid, card: Card, label: &Line) {
        if !grid.pictured {
            return frame.write_centred(corner + at(grid.cell_width / 2.0, grid.cell_height / 2.0), label, grid.font);
        }
        self.largest_tile = self.largest_tile.max(grid.cell_height);
        frame.items.push((corner, Item::Tile(card, grid.cell_height)));
        let (width, height) = badge(label, grid.font);
        frame.rectangle(corner, width, height, Some(self.style.hairline()), Some(Ink::White));
        frame.write_centred(corner + at(width / 2.0, height / 2.0), label, grid.font);
    }

    /// Tints and boxes some cells. It goes under the labels.
    pub(super) fn mark_cells(&self, frame: &mut Frame, origin: Point, grid: Grid, cells: impl Iterator<Item = Cell>) {
        let inset = self.style.thick().width / 2.0;
        let (width, height) = (grid.cell_width - inset * 2.0, grid.cell_height - inset * 2.0);
        for cell in cells {
            let fill = (!grid.pictured).then_some(Ink::Tint);
            frame.rectangle(
                origin + grid.corner(cell) + at(inset, inset),
                width,
                height,
                Some(self.style.thick()),
                fill,
            );
        }
    }
}

/// The width and height of the white patch that a label has on a picture.
pub fn badge(label: &Line, font: Pt) -> (Mm, Mm) {
    let height = font.mm() * 1.1;
    ((label.width(font) + font.mm() * 0.35).max(height * 0.9), height)
}
