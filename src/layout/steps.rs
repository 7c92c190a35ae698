//! Moves in pictures. Each board after the first shows the move that has just made it: the line
//! shaded, its arrow, and the wrapping card ringed at the end of its track.

use std::sync::Arc;

use super::frame::{Frame, Ink, Point, at};
use super::grid::{CellRange, Grid, Lane};
use super::layouter::{Drawing, Layouter};
use super::piece::Piece;
use super::prose::offset;
use super::room::{Extent, Room};
use crate::error::Result;
use crate::puzzle::Move;
use crate::template::{Scale, StepsBlock};
use crate::text::{Line, Weight};
use crate::units::{Mm, Pt, largest};

/// The room for arrows on each side of a board, as a share of a cell's height.
const MARGIN_SHARE: f32 = 0.68;
/// A ring needs more room around a label than a cell does.
const LABEL_PADDING: Mm = Mm(2.4);
const LEAST_GAP: Mm = Mm(1.0);

/// The measurements that all the pictures of a sequence share.
#[derive(Clone, Copy)]
struct Panel {
    grid: Grid,
    caption_size: Pt,
    width: Mm,
}

impl Panel {
    fn margin(self) -> Mm {
        self.grid.cell_height * MARGIN_SHARE
    }

    fn origin(self) -> Point {
        at((self.width - self.grid.width()) / 2.0, self.margin())
    }

    fn captioned(self, caption: &Line) -> Frame {
        let (top, line) = (self.grid.height() + self.margin() * 2.0 + Mm(0.4), self.caption_size.mm() * 1.25);
        let mut frame = Frame::new(self.width, top + line);
        frame.write_centred(at(self.width / 2.0, top + line / 2.0), caption, self.caption_size);
        frame
    }
}

impl Layouter<'_> {
    fn step_cells(&mut self, steps: &StepsBlock, room: Room) -> Result<(CellRange, f32)> {
        let size = steps.trace.start().size();
        Ok((self.cell_range(size, steps.scale, LABEL_PADDING, room)?, size.columns() as f32 + 2.0 * MARGIN_SHARE))
    }

    /// The panel whose cells suit `width`, or the smallest if none do.
    fn panel(&mut self, steps: &StepsBlock, width: Mm, room: Room) -> Result<Panel> {
        let (range, columns) = self.step_cells(steps, room)?;
        let grid = range.fitting(width, columns);
        let caption_size = self.paragraph_size(steps.scale == Scale::Small);
        let mut panel = Panel { grid, caption_size, width: Mm::ZERO };
        let first = self.typesetter.line(steps.caption.as_deref().unwrap_or_default(), Weight::Bold)?;
        let captions =
            largest([first.width(caption_size), self.widest_move(steps.trace.steps().len(), grid)? * caption_size.0]);
        panel.width = captions.max(grid.width() + panel.margin() * 2.0);
        Ok(panel)
    }

    /// At 1 pt, the widest caption that any of `count` moves could have.
    fn widest_move(&mut self, count: usize, grid: Grid) -> Result<Mm> {
        let digits = if count > 1 { count.ilog10() + 1 } else { 0 };
        if let Some(&width) = self.caption_widths.get(&(grid.size, digits)) {
            return Ok(width);
        }
        let number = (digits > 0).then(|| 10_usize.pow(digits) - 1);
        let captions =
            Move::all(grid.size).map(|shift| self.move_caption(shift, number)).collect::<Result<Vec<_>>>()?;
        let width = largest(captions.iter().map(|caption| caption.width(Pt(1.0))));
        self.caption_widths.insert((grid.size, digits), width);
        Ok(width)
    }

    fn move_caption(&mut self, shift: Move, number: Option<usize>) -> Result<Line> {
        let number = number.map_or_else(String::new, |number| format!("{number}. "));
        self.typesetter.line(&(number + &self.words.notation.name(shift)), Weight::Bold)
    }

    pub(super) fn steps_extent(&mut self, steps: &StepsBlock, room: Room) -> Result<Extent> {
        let (count, width) = (steps.trace.steps().len() + 1, self.panel(steps, room.width, room)?.width);
        Ok(Extent {
            least: width.repeated(count.min(3), LEAST_GAP),
            ideal: width.repeated(count, LEAST_GAP),
            fills: false,
        })
    }

    pub(super) fn steps(&mut self, steps: &StepsBlock, room: Room) -> Result<Piece> {
        let (start, moves) = (steps.trace.start(), steps.trace.steps());
        let count = moves.len() + 1;
        // The smallest cells decide how few lines will do; the pictures then grow to fill them evenly.
        let most_per_line = self.panel(steps, Mm::ZERO, room)?.width.count_in(room.width, LEAST_GAP);
        if most_per_line == 0 {
            return Err(self.does_not_fit(&format!("a pictured move on a grid of {}", start.size())));
        }
        let per_line = count.div_ceil(count.div_ceil(most_per_line));
        let mut panel = self.panel(steps, (room.width + LEAST_GAP) / per_line - LEAST_GAP, room)?;
        if !panel.width.repeated(per_line, LEAST_GAP).fits(room.width) {
            panel = self.panel(steps, Mm::ZERO, room)?;
        }
        let gap = ((room.width - panel.width * per_line) / (per_line - 1).max(1)).min(panel.grid.cell_height * 1.2);
        let left = offset(steps.align, room.width - panel.width.repeated(per_line, gap));

        let labels = self.labels(start.size(), Weight::Bold)?;
        let mut lines = Vec::new();
        for first in (0..count).step_by(per_line) {
            let mut line = Frame::new(room.width, Mm::ZERO);
            let mut boards = Vec::with_capacity(per_line);
            for index in first..count.min(first + per_line) {
                let step = index.checked_sub(1).map(|index| &moves[index]);
                let backdrop = match step {
                    Some(step) => self.step_backdrop(panel, step.shift, (count > 2).then_some(index))?,
                    None => self.still_backdrop(panel, steps.caption.as_deref().unwrap_or_default())?,
                };
                let corner = at(left + (panel.width + gap) * (index - first), Mm::ZERO);
                line.height = backdrop.height;
                line.place(corner, backdrop);
                boards.push((corner + panel.origin(), step.map_or(start, |step| &step.board)));
            }
            // A row of labels goes right across the page, which the PDF then shows in one operation.
            let size = start.size();
            line.items.reserve_exact(boards.len() * size.cells());
            for row in 0..size.rows() {
                for &(origin, board) in &boards {
                    for cell in size.cell(row, 0)..size.cell(row + 1, 0) {
                        let card = board.cards()[cell];
                        self.face(&mut line, origin + panel.grid.corner(cell), panel.grid, card, &labels[card.home()]);
                    }
                }
            }
            lines.push(Piece::new(line).after(room.gap() * 0.4));
        }
        Ok(Piece::stack(lines, room.width))
    }

    fn still_backdrop(&mut self, panel: Panel, caption: &str) -> Result<Arc<Frame>> {
        self.drawing(Drawing::Still(panel.grid.key(), caption.to_owned(), panel.width.0.to_bits()), |layouter| {
            let mut frame = panel.captioned(&layouter.typesetter.line(caption, Weight::Bold)?);
            frame.place(panel.origin(), layouter.rules(panel.grid)?);
            Ok(frame)
        })
    }

    fn step_backdrop(&mut self, panel: Panel, shift: Move, number: Option<usize>) -> Result<Arc<Frame>> {
        self.drawing(Drawing::Step(panel.grid.key(), shift, number, panel.width.0.to_bits()), |layouter| {
            let mut frame = panel.captioned(&layouter.move_caption(shift, number)?);
            frame.place(
                panel.origin(),
                layouter
                    .drawing(Drawing::Move(panel.grid.key(), shift), |layouter| layouter.move_marks(panel, shift))?,
            );
            Ok(frame)
        })
    }

    fn move_marks(&mut self, panel: Panel, shift: Move) -> Result<Frame> {
        let (grid, style, margin) = (panel.grid, self.style, panel.margin());
        let lane = Lane::new(grid, shift);
        let mut frame = Frame::new(grid.width(), grid.height());
        let (first, last) = (shift.cells(grid.size).min().unwrap_or(0), shift.cells(grid.size).max().unwrap_or(0));
        let (corner, end) = (grid.corner(first), grid.corner(last) + at(grid.cell_width, grid.cell_height));
        let (width, height) = (end.x - corner.x, end.y - corner.y);
        frame.rectangle(corner, width, height, None, Some(Ink::Tint));
        frame.place(Point::default(), self.rules(grid)?);
        frame.rectangle(corner, width, height, Some(style.medium()), None);

        let inset = style.medium().width * 0.5 + Mm(0.25);
        let ring = (grid.cell_width - inset * 2.0, grid.cell_height - inset * 2.0);
        frame.rounded_rectangle(
            grid.corner(shift.entry(grid.size)) + at(inset, inset),
            ring,
            ring.1 * if ring.0 > ring.1 * 1.2 { 0.32 } else { 0.5 },
            style.thin(),
            Some(Ink::White),
        );

        // The track goes round the nearer side of the board.
        let side =
            if lane.middle * 2.0 <= lane.breadth + Mm(0.01) { -margin * 0.5 } else { lane.breadth + margin * 0.5 };
        let (out, back) = (lane.length + margin * 0.9, -margin * 0.85);
        let (middle, head) = (lane.middle, margin * 0.52);
        frame.arrow(lane.point(lane.length, middle), lane.point(out, middle), head, style.thick());
        let corners = [(out, middle), (out, side), (back, side), (back, middle), (-head * 0.7, middle)];
        frame.track(&corners.map(|(along, across)| lane.point(along, across)), margin * 0.6, style.track());
        frame.arrowhead(lane.point(back, middle), lane.point(-Mm(0.2), middle), head * 0.75);
        Ok(frame)
    }
}
