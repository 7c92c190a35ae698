//! One picture of a sequence, without its labels. After a move, it shows the line shaded, its
//! arrow, and the wrapping card ringed at the end of its track.

use std::sync::Arc;

use crate::layout::context::Drawing;
use crate::layout::widgets::grid::Grid;
use crate::layout::widgets::lane::Lane;
use crate::layout::widgets::line_names::LineNames;
use crate::layout::widgets::prelude::*;

/// The room for arrows on each side of a board, as a share of a cell's height.
pub const MARGIN_SHARE: f32 = 0.68;
const ABOVE_CAPTION: Mm = Mm(0.4);
/// The height of the caption's line, in font sizes.
const CAPTION_LEADING: f32 = 1.25;

/// The outline of a line of tiles, as a share of their side. It has to stand out from the picture.
const TILE_OUTLINE_SHARE: f32 = 0.07;
/// Between the ring and the outline of its line.
const RING_CLEARANCE: Mm = Mm(0.25);
/// A ring this many times as wide as tall is not round: its corners have this share of its height.
const WIDE_RING: f32 = 1.2;
const WIDE_RING_RADIUS_SHARE: f32 = 0.32;

// As shares of the margin: how far out the arrow reaches, where the track turns back in, the length
// of the arrow's head, and the radius of the track's bends.
const REACH_SHARE: f32 = 0.9;
const RETURN_SHARE: f32 = 0.85;
const HEAD_SHARE: f32 = 0.52;
const BEND_SHARE: f32 = 0.6;
// As shares of that head: the track's own head, and how far short of the board its line stops.
const TRACK_HEAD_SHARE: f32 = 0.75;
const TRACK_END_SHARE: f32 = 0.7;
/// Between the tip of the track and the board.
const TRACK_CLEARANCE: Mm = Mm(0.2);

/// The measurements that all the pictures of a sequence share.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Still {
    pub grid: Grid,
    pub width: Mm,
    /// The board's top left corner.
    pub origin: Point,
    /// For the first picture, which has no arrows in its margin.
    names: LineNames,
    /// `None` if the pictures are wordless.
    caption_size: Option<Pt>,
    /// The shade and the ring show the method's progress, and so are not used for the move.
    follows_a_card: bool,
}

pub fn move_caption(context: &mut Context, shift: Move, number: Option<usize>) -> Result<Line> {
    let number = number.map_or_else(String::new, |number| format!("{number}. "));
    context.typesetter.line(&(number + &context.words.notation.name(shift)), Weight::Bold)
}

/// The height that a caption takes.
pub fn caption_room(size: Pt) -> Mm {
    ABOVE_CAPTION + size.mm() * CAPTION_LEADING
}

fn margin(grid: Grid) -> Mm {
    grid.cell_height * MARGIN_SHARE
}

impl Still {
    pub fn new(
        grid: Grid,
        names: LineNames,
        caption_size: Option<Pt>,
        widest_caption: Mm,
        follows_a_card: bool,
    ) -> Self {
        let margin = margin(grid);
        let right = margin.max((widest_caption - grid.width()) / 2);
        let origin = at(right.max(names.rim.x), margin.max(names.rim.y));
        Self { grid, width: origin.x + grid.width() + right, origin, names, caption_size, follows_a_card }
    }

    pub fn at_start(self, context: &mut Context, caption: &str) -> Result<Arc<Frame>> {
        context.drawing(Drawing::Start(self, caption.to_owned()), |context| {
            let mut frame = self.captioned(&context.typesetter.line(caption, Weight::Bold)?);
            self.names.draw(context, &mut frame, self.origin, self.grid)?;
            frame.place(self.origin, self.grid.rules(context)?);
            Ok(frame)
        })
    }

    pub fn after_move(self, context: &mut Context, shift: Move, number: Option<usize>) -> Result<Arc<Frame>> {
        // It shows no names, so sequences with and without them can share it.
        context.drawing(Drawing::Step(Self { names: LineNames::default(), ..self }, shift, number), |context| {
            let mut frame = self.captioned(&move_caption(context, shift, number)?);
            let drawn = context.drawing(Drawing::Move(self.grid, shift, self.follows_a_card), |context| {
                self.draw_move(context, shift)
            })?;
            frame.place(self.origin, drawn);
            Ok(frame)
        })
    }

    fn captioned(self, caption: &Line) -> Frame {
        let top = self.origin.y + self.grid.height() + margin(self.grid) + ABOVE_CAPTION;
        let Some(size) = self.caption_size else { return Frame::new(self.width, top) };
        let line = size.mm() * CAPTION_LEADING;
        let mut frame = Frame::new(self.width, top + line);
        frame.write_centred(at(self.origin.x + self.grid.width() / 2, top + line / 2), caption, size);
        frame
    }

    fn draw_move(self, context: &mut Context, shift: Move) -> Result<Frame> {
        let (grid, style) = (self.grid, context.style);
        let (first, last) = (shift.cells(grid.size).min().unwrap_or(0), shift.cells(grid.size).max().unwrap_or(0));
        let (corner, end) = (grid.corner(first), grid.corner(last) + at(grid.cell_width, grid.cell_height));
        let (width, height) = (end.x - corner.x, end.y - corner.y);

        let mut frame = Frame::new(grid.width(), grid.height());
        // A fill would hide the tiles of a picture.
        if !grid.pictured && !self.follows_a_card {
            frame.rectangle(corner, width, height, None, Some(Ink::Tint));
        }
        frame.place(Point::default(), grid.rules(context)?);
        let outline = match grid.pictured {
            true => Stroke { width: style.thick().width.max(grid.cell_height * TILE_OUTLINE_SHARE), dash: None },
            false => style.medium(),
        };
        frame.rectangle(corner, width, height, Some(outline), None);
        if !self.follows_a_card {
            self.ring(context, &mut frame, grid.corner(shift.entry(grid.size)), style.thin());
        }
        self.arrow_and_track(style, &mut frame, shift);
        Ok(frame)
    }

    /// Rings the card in the cell at `corner`.
    pub fn ring(self, context: &Context, frame: &mut Frame, corner: Point, stroke: Stroke) {
        let (style, has_shapes) = (context.style, context.recipe.boards.shapes.is_some());
        let inset = style.medium().width / 2 + RING_CLEARANCE;
        let (width, height) = (self.grid.cell_width - inset * 2, self.grid.cell_height - inset * 2);
        // Among shapes, a round ring would pass for one of them.
        let radius =
            if has_shapes || width > height * WIDE_RING { height * WIDE_RING_RADIUS_SHARE } else { height / 2 };
        let (stroke, fill) = if self.grid.pictured { (style.thick(), None) } else { (stroke, Some(Ink::White)) };
        frame.rounded_rectangle(corner + at(inset, inset), (width, height), radius, stroke, fill);
    }

    fn arrow_and_track(self, style: Style, frame: &mut Frame, shift: Move) {
        let (lane, margin) = (Lane::new(self.grid, shift), margin(self.grid));
        let (middle, head) = (lane.middle, margin * HEAD_SHARE);
        let (out, back) = (lane.length + margin * REACH_SHARE, -margin * RETURN_SHARE);
        frame.arrow(lane.point(lane.length, middle), lane.point(out, middle), head, style.thick());

        // The track goes round the nearer side of the board.
        let side = if (middle * 2).fits(lane.breadth) { -margin / 2 } else { lane.breadth + margin / 2 };
        let corners = [(out, middle), (out, side), (back, side), (back, middle), (-head * TRACK_END_SHARE, middle)];
        frame.track(&corners.map(|(along, across)| lane.point(along, across)), margin * BEND_SHARE, style.thin());
        frame.arrowhead(lane.point(back, middle), lane.point(-TRACK_CLEARANCE, middle), head * TRACK_HEAD_SHARE);
    }
}
