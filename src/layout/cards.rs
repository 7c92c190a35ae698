//! Cards to cut out, and the ruler that shows a wrong scale.

use std::sync::Arc;

use super::frame::{Frame, Ink, Point, at};
use super::grid::{Grid, badge};
use super::layouter::Layouter;
use super::piece::Piece;
use super::room::Room;
use crate::error::{Error, Result};
use crate::puzzle::Card;
use crate::template::{Block, Text};
use crate::text::Weight;
use crate::units::{Mm, Pt};

const RULER_MM: usize = 50;

impl Layouter<'_> {
    /// The smallest card that holds the widest label and the mark for which way is up.
    pub(super) fn least_card(&mut self) -> Result<Mm> {
        let label = self.widest_label(self.size(), self.style.body())?;
        let beside = self.style.scaled(if self.settings.picture.is_some() { 7.0 } else { 3.0 });
        Ok(Mm((label + beside).max(self.style.scaled(12.0)).0.ceil()))
    }

    pub(super) fn cards(&mut self, header: &[Arc<Block>], room: Room) -> Result<Piece> {
        let (size, side, least) = (self.size(), self.table_plan()?.card, self.least_card()?);
        if let Some(card) = &self.settings.print.card {
            let most = Mm(self.style.common_area().0.0.floor());
            if !least.fits(side) || !side.fits(most) {
                let cause =
                    if side < least { "are too small for their labels" } else { "are wider than the paper allows" };
                let hint = format!("choose a `card` from {} mm to {} mm, or other `--paper`", least.0, most.0);
                return Err(Error::new(format!("cards of {} mm {cause}", side.0), hint).at(&card.place));
            }
        }
        let pictured = self.settings.picture.is_some();
        let widest = self.widest_label(size, Pt(1.0))?;
        let font = if pictured {
            (side * 0.15).pt().min(Pt(side * 0.5 / widest))
        } else {
            (side * 0.55).pt().min(Pt(side * 0.76 / widest))
        };
        let grid = Grid {
            size,
            cell_width: side,
            cell_height: side,
            font: Pt(font.0.floor()).max(self.style.body()),
            pictured,
        };
        let cards = (0..size.cells()).map(|home| self.card(grid, Card::with_home(home))).collect::<Result<_>>()?;
        self.cutting_sheets(header, cards, size.columns(), room)
    }

    fn card(&mut self, grid: Grid, card: Card) -> Result<Frame> {
        let (side, label) = (grid.cell_width, self.labels(grid.size, Weight::Bold)?[card.home()].clone());
        let mut frame = Frame::new(side, side);
        let (tip, mark) = if grid.pictured {
            self.face(&mut frame, Point::default(), grid, card, &label);
            let (width, height) = badge(&label, grid.font);
            frame.rectangle(at(width, Mm::ZERO), height * 0.9, height, Some(self.style.hairline()), Some(Ink::White));
            (at(width + height * 0.45, height * 0.25), height * 0.5)
        } else {
            let centre = at(side / 2.0, side * 0.52);
            frame.write_centred(centre, &label, grid.font);
            // The rule under a 6 or a 9 is the mark that people look for.
            let (rule, mut stroke) = (label.width(grid.font).max(side * 0.3), self.style.thin());
            stroke.width = stroke.width.max(side * 0.018);
            frame.across(at(centre.x - rule / 2.0, centre.y + grid.font.mm() * 0.6), rule, stroke);
            (at(side / 2.0, side * 0.08), (side * 0.08).max(Mm(1.6)))
        };
        frame.arrowhead(at(tip.x, side), tip, mark);
        Ok(frame)
    }

    /// Pages of equal cut-outs under a repeated header, so the cuts fall alike on every sheet.
    /// They stand `preferred` across if that costs no extra paper.
    pub(super) fn cutting_sheets(
        &mut self,
        header: &[Arc<Block>],
        cut_outs: Vec<Frame>,
        preferred: usize,
        room: Room,
    ) -> Result<Piece> {
        let header = Piece::stack(self.column(header, room)?, room.width);
        let top = header.height() + room.gap() * 1.5;
        let (width, height) = cut_outs.first().map_or((Mm(1.0), Mm(1.0)), |first| (first.width, first.height));
        let (most_columns, rows) = (
            width.count_in(self.style.common_area().0.min(room.width), Mm::ZERO),
            height.count_in(room.height - top, Mm::ZERO),
        );
        if most_columns == 0 || rows == 0 {
            return Err(self.does_not_fit(&format!("a card of {} mm with its heading", height.0)));
        }
        let sheets = |columns: usize| cut_outs.len().div_ceil(columns * rows);
        let columns = if preferred <= most_columns && sheets(preferred) == sheets(most_columns) {
            preferred
        } else {
            most_columns
        };

        let cut_outs: Vec<Arc<Frame>> = cut_outs.into_iter().map(Arc::new).collect();
        let sheet = |cut_outs: &[Arc<Frame>]| {
            let (across, down) = (columns.min(cut_outs.len()), cut_outs.len().div_ceil(columns));
            let mut block = Frame::new(width * across, height * down);
            for (index, cut_out) in cut_outs.iter().enumerate() {
                block.place(at(width * (index % columns), height * (index / columns)), cut_out.clone());
            }
            block.lattice((block.width, block.height), across, down, self.style.thin());
            let mut frame = Frame::new(room.width, room.height);
            frame.place(Point::default(), header.frame.clone());
            frame.place(at((room.width - width * columns) / 2.0, top), block);
            Piece::new(frame)
        };
        Ok(Piece::stack(cut_outs.chunks(columns * rows).map(sheet).collect(), room.width))
    }

    pub(super) fn ruler(&mut self, text: &Text, room: Room) -> Result<Piece> {
        let (length, tall, gap) = (Mm(RULER_MM as f32), self.style.scaled(4.0), Mm(5.0));
        if !(length + gap + self.style.scaled(20.0)).fits(room.width) {
            return Err(self.does_not_fit("the ruler with its caption"));
        }
        let caption =
            self.text_frame(text, Weight::Regular, self.style.body(), room.with_width(room.width - length - gap))?;
        let mut ruler = Frame::new(length, caption.height.max(tall));
        let base = (ruler.height + tall) / 2.0;
        ruler.across(at(Mm::ZERO, base), length, self.style.thin());
        for millimetre in (0..=RULER_MM).step_by(5) {
            let tick = tall
                * if millimetre % RULER_MM == 0 {
                    1.0
                } else if millimetre % 10 == 0 {
                    0.65
                } else {
                    0.35
                };
            ruler.down(at(Mm(millimetre as f32), base - tick), tick, self.style.thin());
        }
        Ok(Piece::side_by_side(vec![(Mm::ZERO, Piece::new(ruler)), (length + gap, Piece::new(caption))], room.width))
    }
}
