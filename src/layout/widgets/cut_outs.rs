//! Pages of equal squares to cut out, under a repeated header, so the cuts fall alike on every sheet.

use super::column;
use super::prelude::*;

/// In usual gaps.
const BELOW_HEADER: f32 = 1.5;

/// What a screen reader calls a square, and its drawing.
pub type Square = (String, Frame);

pub struct CutOuts<'c> {
    pub side: Mm,
    /// One set after another.
    pub squares: Vec<Square>,
    pub sets: usize,
    /// A set stands this many across if that costs no extra paper.
    pub preferred_across: usize,
    /// Describes a sheet from the names of the squares on it.
    pub spoken: &'c dyn Fn(&[&str]) -> Result<String>,
}

impl CutOuts<'_> {
    pub fn sheets(self, context: &mut Context, header: &Blocks, room: Constraints) -> Fitted<Piece> {
        let header = Piece::stack(column(context, header, room)?, room.width);
        let top = header.height() + context.style.gap() * BELOW_HEADER;
        let most_across = self.side.count_in(context.style.common_area().0.min(room.width), Mm::ZERO);
        let down = self.side.count_in(room.height - top, Mm::ZERO);
        if most_across == 0 || down == 0 {
            return Err(no_room(message!("part-card", side = self.side)));
        }
        let packing = self.packing(most_across, down);

        let mut sheets = Vec::new();
        for squares in self.squares.chunks(packing.per_sheet) {
            let mut sheet = Frame::new(room.width, room.height);
            sheet.place(Point::default(), header.frame.clone());
            sheet
                .place(at((room.width - self.side * packing.across) / 2, top), self.block(context, squares, &packing)?);
            sheets.push(Piece::new(sheet));
        }
        Ok(Piece::stack(sheets, room.width))
    }

    fn packing(&self, most_across: usize, down: usize) -> Packing {
        let (set, preferred) = (self.squares.len() / self.sets, self.preferred_across);
        let in_rows = |across: usize, per_sheet: usize| Packing { across, per_sheet, patch: (across, down) };
        // If a sheet has room for a whole set, no set is split between sheets.
        let whole_sets = most_across * down / set;
        let densest = in_rows(most_across, if whole_sets > 0 { whole_sets * set } else { most_across * down });
        if preferred > most_across {
            return densest;
        }
        let shape = (preferred, set.div_ceil(preferred));
        let (sets_across, sets_down) = ((most_across / shape.0).min(self.sets), down / shape.1);
        let in_shape = match sets_down {
            0 => in_rows(preferred, preferred * down),
            _ => Packing { across: sets_across * preferred, per_sheet: sets_across * sets_down * set, patch: shape },
        };
        let sheet_count = |packing: &Packing| self.squares.len().div_ceil(packing.per_sheet);
        if sheet_count(&in_shape) <= sheet_count(&densest) { in_shape } else { densest }
    }

    fn block(&self, context: &Context, squares: &[Square], packing: &Packing) -> Result<Frame> {
        let (mut block, mut columns, mut rows) = (Frame::default(), 0, 0);
        for (index, (_, square)) in squares.iter().enumerate() {
            let (column, row) = packing.place(index);
            (columns, rows) = (columns.max(column + 1), rows.max(row + 1));
            block.place(at(self.side * column, self.side * row), square.clone());
        }
        (block.width, block.height) = (self.side * columns, self.side * rows);
        block.lattice(columns, rows, context.style.cut_line());
        let names: Vec<&str> = squares.iter().map(|(name, _)| name.as_str()).collect();
        Ok(block.tagged(Role::Figure((self.spoken)(&names)?.into())))
    }
}

/// How squares stand on a sheet.
struct Packing {
    across: usize,
    per_sheet: usize,
    /// The columns and rows of a patch that is filled before the next is begun.
    patch: (usize, usize),
}

impl Packing {
    /// The column and row of a sheet's square.
    fn place(&self, index: usize) -> (usize, usize) {
        let (columns, rows) = self.patch;
        let (patch, within, patches_across) =
            (index / (columns * rows), index % (columns * rows), self.across / columns);
        (patch % patches_across * columns + within % columns, patch / patches_across * rows + within / columns)
    }
}
