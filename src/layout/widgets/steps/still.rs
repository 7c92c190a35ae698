//! One picture of a sequence, without its labels. After a move, it shows the line shaded, its
//! arrow, and the wrapping card ringed at the end of its track.

use std::sync::Arc;

use crate::layout::context::Drawing;
use crate::layout::widgets::grid::Grid;
use crate::layout::widgets::lane::Lane;
use crate::layout::widgets::line_names::LineNames;
use crate::layout::widgets::prelude::*;
use crate::template::blocks::Named;

const ABOVE_CAPTION: Mm = Mm(0.4);
/// The height of the caption's line, in font sizes.
const CAPTION_LEADING: f32 = 1.25;

/// The outline of a line of tiles, as a share of their side. It has to stand out from the picture.
const TILE_OUTLINE_SHARE: f32 = 0.035;
/// The frame round a shape or a tile, and the white band that sets it off from a picture, as shares of the cell's height.
const FRAME_SHARE: f32 = 0.1;
const HALO_SHARE: f32 = 0.05;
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
    /// The first picture has them in its margin, and any other beyond its arrows.
    names: LineNames,
    named: Named,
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

/// The room for arrows on each side of a board, as a share of a cell's height. Names beyond them have to stay near.
pub fn margin_share(named: Named) -> f32 {
    if named == Named::All { 0.42 } else { 0.68 }
}

impl Still {
    pub fn new(
        grid: Grid,
        (names, named): (LineNames, Named),
        caption_size: Option<Pt>,
        widest_caption: Mm,
        follows_a_card: bool,
    ) -> Self {
        let margin = grid.cell_height * margin_share(named);
        let right = margin.max((widest_caption - grid.width()) / 2);
        let for_names = if named == Named::All { names.rim + at(margin, margin) } else { names.rim };
        let origin = at(right.max(for_names.x), margin.max(for_names.y));
        Self { grid, width: origin.x + grid.width() + right, origin, names, named, caption_size, follows_a_card }
    }

    /// What each picture after the first leaves blank at its left, beyond what it does at its right.
    pub fn unused_by_later(self) -> Mm {
        if self.named == Named::All { Mm::ZERO } else { self.origin.x * 2 + self.grid.width() - self.width }
    }

    fn margin(self) -> Mm {
        self.grid.cell_height * margin_share(self.named)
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
        context.drawing(Drawing::Step(self, shift, number), |context| {
            let caption = move_caption(context, shift, number)?;
            self.after_move_with(context, shift, &caption)
        })
    }

    pub fn after_move_with(self, context: &mut Context, shift: Move, caption: &Line) -> Result<Frame> {
        let mut frame = self.captioned(caption);
        let key = Drawing::Move(self.grid, shift, self.follows_a_card, self.margin());
        frame.place(self.origin, context.drawing(key, |context| self.draw_move(context, shift))?);
        if self.named == Named::All {
            self.names.further_out(self.margin()).draw(context, &mut frame, self.origin, self.grid)?;
        }
        Ok(frame)
    }

    fn captioned(self, caption: &Line) -> Frame {
        let top = self.origin.y + self.grid.height() + self.margin() + ABOVE_CAPTION;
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

    /// Outlines the card in the cell at `corner`: a label with a ring, and a shape or a tile with a heavy frame.
    /// A ring would pass for one more shape, and be lost among the lines of a picture.
    pub fn ring(self, context: &Context, frame: &mut Frame, corner: Point, stroke: Stroke) {
        let (style, Grid { cell_width, cell_height, pictured, .. }) = (context.style, self.grid);
        if pictured || context.recipe.boards.shapes.is_some() {
            let band = style.thick().width.max(cell_height * FRAME_SHARE);
            let halo = if pictured { band + cell_height * HALO_SHARE } else { cell_height / 2 };
            frame.border(corner, (cell_width, cell_height), halo, Ink::White);
            return frame.border(corner, (cell_width, cell_height), band, Ink::Black);
        }
        let inset = style.medium().width / 2 + RING_CLEARANCE;
        let (width, height) = (cell_width - inset * 2, cell_height - inset * 2);
        let radius = if width > height * WIDE_RING { height * WIDE_RING_RADIUS_SHARE } else { height / 2 };
        frame.rounded_rectangle(corner + at(inset, inset), (width, height), radius, stroke, Some(Ink::White));
    }

    fn arrow_and_track(self, style: Style, frame: &mut Frame, shift: Move) {
        let (lane, margin) = (Lane::new(self.grid, shift), self.margin());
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
