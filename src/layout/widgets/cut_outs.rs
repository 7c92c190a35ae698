//! Pages of equal squares to cut out, under a repeated header, so the cuts fall alike on every sheet.

use std::rc::Rc;

use super::column;
use crate::error::Result;
use crate::frame::{Frame, Point, Role, at};
use crate::layout::context::Context;
use crate::layout::piece::Piece;
use crate::layout::room::Room;
use crate::layout::stop::{Fitted, no_room};
use crate::template::blocks::Block;
use crate::units::Mm;

/// In usual gaps.
const BELOW_HEADER: f32 = 1.5;

pub struct CutOuts<'c> {
    pub side: Mm,
    /// Each with what a screen reader calls it.
    pub squares: Vec<(String, Frame)>,
    /// They stand this many across if that costs no extra paper.
    pub preferred_across: usize,
    /// Describes a sheet from the names of the squares on it.
    pub spoken: &'c dyn Fn(&[&str]) -> Result<String>,
}

impl CutOuts<'_> {
    pub fn sheets(self, context: &mut Context, header: &[Rc<Block>], room: Room) -> Fitted<Piece> {
        let header = Piece::stack(column(context, header, room)?, room.width);
        let top = header.height() + room.gap() * BELOW_HEADER;
        let most_across = self.side.count_in(context.style.common_area().0.min(room.width), Mm::ZERO);
        let down = self.side.count_in(room.height - top, Mm::ZERO);
        if most_across == 0 || down == 0 {
            return Err(no_room(format!("a card of {} mm with its heading", self.side.0)));
        }
        let sheet_count = |across: usize| self.squares.len().div_ceil(across * down);
        let preferred = self.preferred_across;
        let is_free = preferred <= most_across && sheet_count(preferred) == sheet_count(most_across);
        let across = if is_free { preferred } else { most_across };

        let mut sheets = Vec::new();
        for squares in self.squares.chunks(across * down) {
            let mut sheet = Frame::new(room.width, room.height);
            sheet.place(Point::default(), header.frame.clone());
            sheet.place(at((room.width - self.side * across) / 2, top), self.block(context, squares, across)?);
            sheets.push(Piece::new(sheet));
        }
        Ok(Piece::stack(sheets, room.width))
    }

    fn block(&self, context: &Context, squares: &[(String, Frame)], across: usize) -> Result<Frame> {
        let (columns, rows) = (across.min(squares.len()), squares.len().div_ceil(across));
        let mut block = Frame::new(self.side * columns, self.side * rows);
        for (index, (_, square)) in squares.iter().enumerate() {
            block.place(at(self.side * (index % across), self.side * (index / across)), square.clone());
        }
        block.lattice((block.width, block.height), columns, rows, context.style.cut_line());
        let names: Vec<&str> = squares.iter().map(|(name, _)| name.as_str()).collect();
        Ok(block.tagged(Role::Figure((self.spoken)(&names)?.into())))
    }
}
