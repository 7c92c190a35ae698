//! Tables of text, such as the index of a key.

use super::frame::{Frame, Ink, Point, at};
use super::layouter::Layouter;
use super::piece::Piece;
use super::room::{Extent, Room, share};
use crate::error::Result;
use crate::template::Text;
use crate::text::Weight;
use crate::units::{Mm, Pt, largest};

impl Layouter<'_> {
    pub(super) fn table(&mut self, rows: &[Vec<Text>], room: Room) -> Result<Piece> {
        let Some((heading, body)) = rows.split_first() else { return Ok(Piece::new(Frame::default())) };
        let size = self.style.pick(Pt(room.fit.between(9.0, 11.0)), self.style.body());
        let (gutter, padding) = (Mm(room.fit.between(2.4, 4.0)), Mm(room.fit.between(0.25, 1.1)));
        let weight = |row: usize| if row == 0 { Weight::Bold } else { Weight::Regular };

        let mut extents = vec![Extent::default(); heading.len()];
        for (row, cells) in rows.iter().enumerate() {
            for (extent, cell) in extents.iter_mut().zip(cells) {
                extent.ideal = extent.ideal.max(self.text_width(cell, weight(row), size)?);
                extent.least = extent.ideal.min(size.mm() * 4.3);
            }
        }
        if let Some(last) = extents.last_mut() {
            last.fills = true;
        }
        let widths =
            share(&extents, room.width - gutter * heading.len()).ok_or_else(|| self.does_not_fit("a table"))?;

        let mut row = |index: usize, cells: &[Text]| {
            let mut frames = Vec::with_capacity(cells.len());
            for (cell, &width) in cells.iter().zip(&widths) {
                frames.push(self.text_frame(cell, weight(index), size, room.with_width(width))?);
            }
            let height = largest(frames.iter().map(|frame| frame.height)) + padding * 2.0;
            // A cell can outgrow a page, as the solution to a large grid does; then its lines flow on.
            let mut x = gutter / 2.0;
            if !height.fits(room.height / 3.0) {
                let mut columns = Vec::new();
                for (cell, &width) in cells.iter().zip(&widths) {
                    columns.push((x, self.text_piece(cell, weight(index), size, room.with_width(width))?));
                    x += width + gutter;
                }
                return Ok(Piece::side_by_side(columns, room.width).after(padding * 2.0));
            }
            let mut frame = Frame::new(room.width, height);
            if index == 0 {
                frame.rectangle(Point::default(), room.width, height, None, Some(Ink::Tint));
            }
            for cell in frames {
                let next = x + cell.width + gutter;
                frame.items.extend(cell.items.into_iter().map(|(point, item)| (point + at(x, padding), item)));
                x = next;
            }
            frame.across(
                at(Mm::ZERO, height),
                room.width,
                if index == 0 { self.style.medium() } else { self.style.hairline() },
            );
            Ok(Piece::new(frame))
        };
        let header = row(0, heading)?;
        let body = body.iter().zip(1..).map(|(cells, index)| row(index, cells)).collect::<Result<_>>()?;
        Ok(Piece::under_header(header, body, room.width))
    }
}
