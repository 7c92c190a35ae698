//! A board with its caption, and a board repeated around its window.

use super::frame::{Frame, Ink, Point, at};
use super::grid::Grid;
use super::layouter::Layouter;
use super::piece::Piece;
use super::prose::{offset, plain};
use super::room::{Extent, Room};
use crate::error::Result;
use crate::template::{Align, BoardBlock, Scale};
use crate::text::Weight;
use crate::units::Mm;

/// How many cells of the repeats show on each side of the window, at most.
const REPEATED_CELLS: usize = 2;

/// A heavy outline needs more room around a label.
fn label_padding(board: &BoardBlock) -> Mm {
    Mm(if board.repeated || board.marked { 3.0 } else { 1.6 })
}

impl Layouter<'_> {
    pub(super) fn board_extent(&mut self, board: &BoardBlock, room: Room) -> Result<Extent> {
        let size = board.cards.size();
        let columns = size.columns() + if board.repeated { 2 * REPEATED_CELLS } else { 0 };
        let cells = self.cell_range(size, board.scale, label_padding(board), room)?.extent(columns as f32);
        let caption = plain(board.caption.as_deref().unwrap_or_default(), Align::Start);
        let caption = self.text_extent(&caption, Weight::Bold, self.style.body())?;
        Ok(cells.stacked(Extent::fixed(caption.least)))
    }

    pub(super) fn board(&mut self, board: &BoardBlock, room: Room) -> Result<Piece> {
        let size = board.cards.size();
        let range = self.cell_range(size, board.scale, label_padding(board), room)?;
        let fitting = |around: usize| {
            let grid = range.fitting(room.width, (size.columns() + 2 * around) as f32);
            (grid.width() + grid.cell_width * (2 * around)).fits(room.width).then_some((grid, around))
        };
        let choices = if board.repeated { 1..=REPEATED_CELLS } else { 0..=0 };
        let (grid, around) =
            choices.rev().find_map(fitting).ok_or_else(|| self.does_not_fit(&format!("a board of {size}")))?;
        let width = grid.width() + grid.cell_width * (2 * around);

        let x = offset(board.align, room.width - width);
        let mut frame = Frame::new(room.width, Mm::ZERO);
        if let Some(caption) = &board.caption {
            let caption = self.text_frame(&plain(caption, board.align), Weight::Bold, self.style.body(), room)?;
            frame.height = caption.height + Mm(0.6);
            frame.place(Point::default(), caption);
        }
        if board.scale == Scale::Page {
            // A board that leaves much of its page empty looks best a little above the middle.
            let height = grid.height() + grid.cell_height * (2 * around);
            frame.height +=
                ((room.height - self.style.scaled(room.fit.between(120.0, 45.0)) - height) * 0.45).max(Mm::ZERO);
        }
        let origin = at(x + grid.cell_width * around, frame.height + grid.cell_height * around);
        frame.height += grid.height() + grid.cell_height * (2 * around);
        if board.repeated {
            self.repeats(&mut frame, origin, grid, around, board)?;
        }
        // A tile would hide a mark, and a mark's tint would hide a label.
        if grid.pictured {
            self.faces(&mut frame, origin, grid, &board.cards)?;
        }
        self.mark_cells(&mut frame, origin, grid, board.cards.displaced().filter(|_| board.marked));
        if !grid.pictured {
            self.faces(&mut frame, origin, grid, &board.cards)?;
        }
        frame.place(origin, self.rules(grid)?);
        if board.repeated {
            let mut window = self.style.thick();
            window.width = window.width * 1.25;
            frame.rectangle(origin, grid.width(), grid.height(), Some(window), None);
        }
        Ok(Piece::new(frame))
    }

    /// The cells that lie `around` the window at `origin`.
    fn repeats(
        &mut self,
        frame: &mut Frame,
        origin: Point,
        grid: Grid,
        around: usize,
        board: &BoardBlock,
    ) -> Result<()> {
        let (size, labels) = (grid.size, self.labels(grid.size, Weight::Regular)?);
        let (rows, columns) = (size.rows() + 2 * around, size.columns() + 2 * around);
        let mut repeats = Frame::new(grid.cell_width * columns, grid.cell_height * rows);
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
            if !(around..rows - around).contains(&row) || !(around..columns - around).contains(&column) {
                let wrap = |index: usize, side: usize| (index + 2 * side - around) % side;
                let card = board.cards.cards()[size.cell(wrap(row, size.rows()), wrap(column, size.columns()))];
                self.face(
                    &mut repeats,
                    at(grid.cell_width * column, grid.cell_height * row),
                    grid,
                    card,
                    &labels[card.home()],
                );
            }
        }
        repeats.lattice((repeats.width, repeats.height), columns, rows, self.style.dotted());
        frame.place(origin + at(-grid.cell_width * around, -grid.cell_height * around), repeats);
        frame.rectangle(origin, grid.width(), grid.height(), None, Some(Ink::Tint));
        Ok(())
    }
}
