//! How large the cells of a pictured board are, and the labels in them.

use super::grid::{Grid, widest_label};
use crate::error::Result;
use crate::layout::context::Context;
use crate::layout::room::{Eased, Extent, Room};
use crate::layout::style::{ByPrint, Style};
use crate::puzzle::Size;
use crate::template::blocks::Scale;
use crate::units::{Mm, Pt};

// The height that a cell of each scale would like, and the most that the longer side of the board may have.
const SMALL_CELL: Eased<Mm> = Eased { tight: Mm(5.2), roomy: Mm(5.8) };
const MEDIUM_CELL: Eased<Mm> = Eased { tight: Mm(6.5), roomy: Mm(10.5) };
const MEDIUM_BOARD: Mm = Mm(56.0);
const LARGE_CELL: Eased<Mm> = Eased { tight: Mm(7.0), roomy: Mm(20.0) };
const LARGE_CELL_FACTOR: ByPrint<f32> = ByPrint { ordinary: 1.0, large: 1.2 };
const LARGE_BOARD: Mm = Mm(88.0);
const TILE: ByPrint<Eased<Mm>> =
    ByPrint { ordinary: Eased { tight: Mm(12.0), roomy: Mm(22.0) }, large: Eased { tight: Mm(21.0), roomy: Mm(22.0) } };
const TILED_BOARD: Mm = Mm(130.0);
const PAGE_CELL: Mm = Mm(62.0);
/// What a board of page scale leaves for the text on its page.
const PAGE_TEXT: Eased<Mm> = Eased { tight: Mm(100.0), roomy: Mm(30.0) };

/// A cell's least height, in sizes of its label's font.
const LEAST_CELL: f32 = 1.55;
/// A tile has to show more than its label: this many plain cells' heights, and this many labels' widths.
const LEAST_TILE_IN_CELLS: f32 = 1.5;
const LEAST_TILE_IN_LABELS: f32 = 1.3;
/// In a row, a board gives up no more than this share of the height that its cells would like.
const LEAST_SHARE_OF_IDEAL: f32 = 0.8;

/// A label's font size as a share of its cell's height, and the most of the cell's width that it takes.
const LABEL_SHARE: f32 = 0.56;
const LABEL_WIDTH_SHARE: f32 = 0.72;
const TILE_LABEL_SHARE: f32 = 0.16;
const LARGEST_TILE_LABEL: Pt = Pt(22.0);
/// Font sizes go in half points.
const STEPS_PER_POINT: f32 = 2.0;

/// A label such as 100, up to this many times as wide as a cell is tall, gets only a share of its padding.
const SLIGHTLY_WIDE: f32 = 1.3;
const SLIGHTLY_WIDE_PADDING_SHARE: f32 = 0.6;
/// Labels whose cells are this many times as wide as tall count as words, which may grow by this factor.
const WORDY: f32 = 1.4;
const MOST_WORD_GROWTH: f32 = 1.6;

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
    /// `padding` is the least width that a cell has beyond its label.
    pub fn new(context: &mut Context, size: Size, scale: Scale, padding: Mm, room: Room) -> Result<Self> {
        let style = context.style;
        let shows_picture = matches!(scale, Scale::Large | Scale::Page);
        let pictured = context.activity.is_pictured && size == context.size() && shows_picture;
        let least_font = if scale == Scale::Small { style.small() } else { style.body() };
        let label_width = widest_label(context, size, Pt::ONE)?;
        let (label, plain_height) = (label_width * least_font.0, least_font.mm() * LEAST_CELL);
        let is_slightly_wide = label > plain_height && label < plain_height * SLIGHTLY_WIDE;
        let least_width = label + if is_slightly_wide { padding * SLIGHTLY_WIDE_PADDING_SHARE } else { padding };
        let least_tile = (plain_height * LEAST_TILE_IN_CELLS).max(least_width * LEAST_TILE_IN_LABELS);
        let least_height = if pictured { least_tile } else { plain_height };
        let ideal_height = ideal_height(style, size, scale, pictured, room).max(least_height);
        Ok(Self { size, least_height, ideal_height, least_width, least_font, label_width, pictured })
    }

    /// The largest cells, up to the ideal, of which `columns` fit in `width`. That need not be a
    /// whole number, as margins may grow with the cells. Even the least may be too wide.
    pub fn fitting(&self, width: Mm, columns: f32) -> Grid {
        let available = width / columns;
        let cell_height = self.ideal_height.min(available).max(self.least_height);
        let (cell_width, font) = if self.pictured {
            (cell_height, (cell_height * TILE_LABEL_SHARE).pt().min(LARGEST_TILE_LABEL))
        } else {
            let cell_width = self.cell_width(cell_height, available);
            (cell_width, (cell_height * LABEL_SHARE).pt().min(Pt(cell_width * LABEL_WIDTH_SHARE / self.label_width)))
        };
        let font = Pt((font.0 * STEPS_PER_POINT).floor() / STEPS_PER_POINT).max(self.least_font);
        Grid { size: self.size, cell_width, cell_height, font, pictured: self.pictured }
    }

    /// Words get wider cells if there is room, so that they can grow with the rest.
    fn cell_width(&self, cell_height: Mm, available: Mm) -> Mm {
        let least = cell_height.max(self.least_width);
        if self.least_width <= self.least_height * WORDY {
            return least;
        }
        let growth = (cell_height / self.least_height).min(MOST_WORD_GROWTH);
        least.max((self.least_width * growth).min(available))
    }

    pub fn extent(&self, columns: f32) -> Extent {
        let width_within = |room: Mm| self.fitting(room, columns).cell_width * columns;
        let least = width_within(self.ideal_height * LEAST_SHARE_OF_IDEAL * columns);
        Extent { least, ideal: width_within(Mm::UNLIMITED), fills: false }
    }
}

fn ideal_height(style: Style, size: Size, scale: Scale, pictured: bool, room: Room) -> Mm {
    let longest_side = size.rows().max(size.columns());
    match scale {
        Scale::Small => SMALL_CELL.at(room.fit),
        Scale::Medium => MEDIUM_CELL.at(room.fit).min(MEDIUM_BOARD / longest_side),
        Scale::Large if pictured => style.pick(TILE).at(room.fit).min(TILED_BOARD / longest_side),
        Scale::Large => (LARGE_CELL.at(room.fit) * style.pick(LARGE_CELL_FACTOR)).min(LARGE_BOARD / longest_side),
        Scale::Page => PAGE_CELL.min((room.height - style.scaled(PAGE_TEXT.at(room.fit))) / size.rows()),
    }
}
