//! The play mat, the edge labels that stand in for it, and the size of card that suits it.

use std::sync::Arc;

use super::frame::{Frame, Point, at};
use super::grid::{Grid, Lane};
use super::layouter::Layouter;
use super::piece::Piece;
use super::room::Room;
use crate::error::Result;
use crate::puzzle::{Axis, Move};
use crate::template::Block;
use crate::text::{Line, Weight};
use crate::units::{Mm, Pt, largest};

const LARGEST_DEFAULT_CARD: Mm = Mm(50.0);
/// The default where no mat fits and the cards are many.
const MANY_CARDS_SIDE: Mm = Mm(30.0);
/// In cells smaller than this, the tracks would crowd the mat.
const LEAST_TRACKED_CELL: f32 = 22.0;

/// What lies on the table.
#[derive(Clone, Copy)]
pub struct TablePlan {
    pub card: Mm,
    /// The room beside and above the grid for arrows and words; `None` if no mat fits a page.
    rim: Option<Point>,
}

/// The widths of the words that name moves.
struct WordWidths {
    /// For each axis: its widest line name or direction.
    word: [Mm; 2],
    /// The widest column move on one line.
    column_move: Mm,
}

impl Layouter<'_> {
    pub fn mat_fits(&mut self) -> Result<bool> {
        Ok(self.table_plan()?.rim.is_some())
    }

    fn mat_line(&self) -> Mm {
        self.style.body().mm() * 1.1
    }

    fn move_words(&mut self, shift: Move) -> Result<[Line; 3]> {
        let notation = &self.words.notation;
        Ok([
            self.typesetter.line(&notation.line(shift.axis(), shift.index()), Weight::Bold)?,
            self.typesetter.line(notation.direction(shift.direction()), Weight::Bold)?,
            self.typesetter.line(&notation.name(shift), Weight::Bold)?,
        ])
    }

    fn word_widths(&mut self) -> Result<WordWidths> {
        let mut widths = WordWidths { word: [Mm::ZERO; 2], column_move: Mm::ZERO };
        for shift in Move::all(self.size()) {
            let [line, direction, both] = self.move_words(shift)?.map(|words| words.width(self.style.body()));
            let word = &mut widths.word[shift.axis() as usize];
            *word = largest([*word, line, direction]);
            widths.column_move = widths.column_move.max(if shift.axis() == Axis::Column { both } else { Mm::ZERO });
        }
        Ok(widths)
    }

    /// Depends on the common area and not on the page, so that A4 and Letter agree.
    pub(super) fn table_plan(&mut self) -> Result<TablePlan> {
        let (size, style, words, line) = (self.size(), self.style, self.word_widths()?, self.mat_line());
        let (width, height) = style.common_area();
        // A heading, a sentence that takes more lines on narrow paper, and a footer.
        let sentence = line * 1.2 * (style.scaled(340.0) / width).ceil();
        let height = height - style.scaled(11.0) - sentence - Mm(12.0);
        let least =
            largest([self.least_card()?, line * 2.0 + style.scaled(4.5), words.word[Axis::Column as usize] + Mm(1.5)]);
        let rim = |card: Mm| {
            let word_lines = if (words.column_move + Mm(3.0)).fits(card) { 1.0 } else { 2.0 };
            let rim = at(words.word[Axis::Row as usize].max(Mm(11.0)) + Mm(2.5), line * word_lines + Mm(9.0));
            let fits =
                (card * size.columns() + rim.x * 2.0).fits(width) && (card * size.rows() + rim.y * 2.0).fits(height);
            (fits && least.fits(card)).then_some(rim)
        };
        let card = match &self.settings.print.card {
            Some(card) => card.value,
            None => {
                let without_mat = if size.cells() > 16 { MANY_CARDS_SIDE } else { LARGEST_DEFAULT_CARD };
                let mut largest_first = (1..=LARGEST_DEFAULT_CARD.0 as u8).rev().map(|side| Mm(side.into()));
                largest_first.find(|&card| rim(card).is_some()).unwrap_or(without_mat.max(self.least_card()?))
            }
        };
        Ok(TablePlan { card, rim: rim(card) })
    }

    pub(super) fn mat(&mut self, header: &[Arc<Block>], room: Room) -> Result<Piece> {
        let TablePlan { card, rim } = self.table_plan()?;
        let Some(rim) = rim else { return self.edge_labels(header, card, room) };
        let (size, style) = (self.size(), self.style);
        let grid = Grid { size, cell_width: card, cell_height: card, font: style.body(), pictured: false };
        let mut mat = Frame::new(grid.width(), grid.height());
        for shift in Move::all(size) {
            self.line_end(&mut mat, grid, rim, shift)?;
        }
        mat.lattice((grid.width(), grid.height()), size.columns(), size.rows(), style.medium());
        mat.rectangle(Point::default(), grid.width(), grid.height(), Some(style.thick()), None);
        if !(grid.width() + rim.x * 2.0).fits(room.width) {
            return Err(self.does_not_fit("the mat"));
        }
        let mut frame = Frame::new(room.width, grid.height() + rim.y * 2.0);
        frame.place(at((room.width - grid.width()) / 2.0, rim.y), mat);
        let mut pieces = self.column(header, room)?;
        pieces.push(Piece::new(frame).after(room.gap()));
        Ok(Piece::stack(pieces, room.width))
    }

    /// The arrow and words at the end where `shift` pushes a card off, and the track back round.
    fn line_end(&mut self, mat: &mut Frame, grid: Grid, rim: Point, shift: Move) -> Result<()> {
        let (style, line, lane) = (self.style, self.mat_line(), Lane::new(grid, shift));
        let [name, direction, both] = self.move_words(shift)?;
        let head = style.scaled(3.0).min(lane.thickness * 0.2);
        // How far out the arrow reaches, and where it lies across the board.
        let (reach, across) = if shift.axis() == Axis::Row {
            let (centre, across) = (lane.length + rim.x / 2.0 + Mm(0.6), lane.middle + line);
            mat.write_centred(lane.point(centre, across - head * 0.75 - line * 1.5), &name, style.body());
            mat.write_centred(lane.point(centre, across - head * 0.75 - line * 0.5), &direction, style.body());
            (rim.x - Mm(2.0), across)
        } else {
            let reach = Mm(8.0);
            let centre = lane.point(lane.length + (rim.y + reach + Mm(1.0)) / 2.0, lane.middle);
            if rim.y - reach < line * 2.0 {
                mat.write_centred(centre, &both, style.body());
            } else {
                mat.write_centred(centre + at(Mm::ZERO, -line / 2.0), &name, style.body());
                mat.write_centred(centre + at(Mm::ZERO, line / 2.0), &direction, style.body());
            }
            (reach, lane.middle)
        };
        let out = lane.length + reach;
        mat.arrow(lane.point(lane.length + Mm(1.2), across), lane.point(out, across), head, style.thick());
        if shift.direction().towards_start() && style.scaled(LEAST_TRACKED_CELL).fits(lane.thickness) {
            let way_back = across + (lane.middle + lane.thickness / 2.0 - across) * 0.6;
            let corners = [(out, across), (out, way_back), (-reach, way_back), (-reach, across)];
            mat.track(&corners.map(|(along, across)| lane.point(along, across)), Mm(6.0), style.track());
        }
        Ok(())
    }

    /// A cut-out for each end of each line.
    fn edge_labels(&mut self, header: &[Arc<Block>], card: Mm, room: Room) -> Result<Piece> {
        let (style, words, line) = (self.style, self.word_widths()?, self.mat_line());
        let least = largest([words.word[0] + Mm(4.0), words.word[1] + Mm(4.0), line * 2.0 + style.scaled(12.0)]);
        let side = Mm(card.min(Mm(45.0)).max(least).0.floor());
        let size = self.size();
        let label = |shift: Move| {
            let [name, direction, _] = self.move_words(shift)?;
            let widest = largest([words.word[0], words.word[1]]);
            let font = Pt((style.body().0 * (side / least).min(side * 0.8 / widest)).floor()).max(style.body());
            let mut frame = Frame::new(side, side);
            frame.write_centred(at(side / 2.0, side * 0.17), &name, font);
            frame.write_centred(at(side / 2.0, side * 0.17 + font.mm() * 1.1), &direction, font);
            frame.direction_arrow(at(side / 2.0, side * 0.74), side * 0.32, shift.direction(), style.thick());
            Ok(frame)
        };
        let labels = Move::all(size).map(label).collect::<Result<_>>()?;
        self.cutting_sheets(header, labels, 4, room)
    }
}
