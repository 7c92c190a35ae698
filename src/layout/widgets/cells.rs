//! How large the cells of a pictured board are, and the labels in them.

use super::grid::{BADGE_PADDING, Grid, widest_label};
use super::prelude::*;
use crate::layout::style::ByPrint;
use crate::template::blocks::Scale;

/// The least that a cell is wider than its label.
pub const LABEL_PADDING: Mm = Mm(1.6);

// The height that a cell of each scale would like, and the most that the longer side of the board may have.
const SMALL_CELL: Eased<Mm> = Eased { tight: Mm(5.2), roomy: Mm(5.8) };
/// No taller than the least cell of large print.
const MEDIUM_CELL: Eased<Mm> = Eased { tight: Mm(6.5), roomy: Mm(9.8) };
const MEDIUM_BOARD: Mm = Mm(56.0);
const LARGE_CELL: Eased<Mm> = Eased { tight: Mm(7.0), roomy: Mm(20.0) };
const LARGE_CELL_FACTOR: ByPrint<f32> = ByPrint { ordinary: 1.0, large: 1.2 };
const LARGE_BOARD: Mm = Mm(88.0);
const TILE: Eased<Mm> = Eased { tight: Mm(12.0), roomy: Mm(22.0) };
const TILED_BOARD: Mm = Mm(130.0);
/// Where tiles have no labels, even the smallest boards have to show the picture.
const BARE_TILE: Mm = Mm(13.0);
const BARE_BOARD: Mm = Mm(70.0);
/// A board that fills: the least and the most of its cells and of its longer side, and the most of a cell on a slide.
const LEAST_FILLING_CELL: Eased<Mm> = Eased { tight: Mm(9.0), roomy: Mm(12.0) };
const LEAST_FILLING_BOARD: Eased<Mm> = Eased { tight: Mm(36.0), roomy: Mm(52.0) };
const FILLING_CELL: Mm = Mm(17.0);
const FILLING_BOARD: Mm = Mm(70.0);
const SLIDE_CELL: Mm = Mm(36.0);
/// A board of a ladder: its cells, at first and once it gives up more; its longer side; and how much larger its cells
/// are than the least that an example has.
const LADDER_CELL: Eased<Mm> = Eased { tight: Mm(11.0), roomy: Mm(15.0) };
const LEAST_LADDER_CELL: Eased<Mm> = Eased { tight: Mm(9.0), roomy: Mm(11.0) };
const LADDER_BOARD: Eased<Mm> = Eased { tight: Mm(38.0), roomy: Mm(70.0) };
const LADDER_OVER_EXAMPLE: f32 = 1.25;
const PAGE_CELL: Mm = Mm(62.0);
/// What a board of page scale leaves for the rest of its page, in either size of print.
const PAGE_TEXT: Eased<Mm> = Eased { tight: Mm(160.0), roomy: Mm(62.0) };

/// A cell's least height, in sizes of its label's font.
const LEAST_CELL: f32 = 1.55;
/// A tile has to show more than its label: it is at least this many plain cells high.
const LEAST_TILE_IN_CELLS: f32 = 1.5;
/// In a row, a board keeps this share of the height that its cells would like.
const LEAST_SHARE_OF_IDEAL: ByPrint<f32> = ByPrint { ordinary: 0.8, large: 1.0 };

/// A label's font size as a share of its cell's height, and the most of the cell's width that it takes.
const LABEL_SHARE: f32 = 0.56;
const LABEL_WIDTH_SHARE: f32 = 0.72;
const TILE_LABEL_SHARE: f32 = 0.16;
const TILE_LABEL_WIDTH_SHARE: f32 = 0.8;
const LARGEST_TILE_LABEL: Pt = Pt(22.0);
/// Font sizes go in half points.
const STEPS_PER_POINT: f32 = 2.0;

/// A label such as 100, up to this many times as wide as a cell is tall, gets only a share of its padding.
const SLIGHTLY_WIDE: f32 = 1.3;
const SLIGHTLY_WIDE_PADDING_SHARE: f32 = 0.6;
/// Labels whose cells are this many times as wide as tall count as words, which may grow by this factor.
const WORDY: f32 = 1.4;
const MOST_WORD_GROWTH: f32 = 1.6;

/// The sizes that the cells of a board may have, from the least to the ideal.
#[derive(Clone, Copy)]
pub struct CellRange {
    pub size: Size,
    least_height: Mm,
    ideal_height: Mm,
    height_in_a_row: Mm,
    /// What the widest label needs.
    least_width: Mm,
    least_font: Pt,
    /// The widest label at 1 pt.
    label_width: Mm,
    pictured: bool,
}

impl CellRange {
    /// `padding` is the least width that a cell has beyond its label. All the free height goes to the cells.
    pub fn new(context: &mut Context, size: Size, scale: Scale, padding: Mm, room: Constraints) -> Result<Self> {
        let style = context.style;
        let shows_picture = matches!(scale, Scale::Large | Scale::Page | Scale::Fill | Scale::Ladder)
            || context.recipe.has_bare_tiles();
        let pictured = context.recipe.is_pictured && size == context.size() && shows_picture;
        let least_font = if scale == Scale::Small { style.small() } else { style.body() };
        let label_width = widest_label(context, size, Pt::ONE)?;
        let (label, plain_height) = (label_width * least_font.0, least_font.mm() * LEAST_CELL);
        let is_slightly_wide = label > plain_height && label < plain_height * SLIGHTLY_WIDE;
        let least_width = label + if is_slightly_wide { padding * SLIGHTLY_WIDE_PADDING_SHARE } else { padding };
        let least_tile = (plain_height * LEAST_TILE_IN_CELLS).max(least_width + least_font.mm() * BADGE_PADDING);
        let least_height = if pictured { least_tile } else { plain_height };
        let ideal_height = ideal_height(style, size, scale, pictured, room).max(least_height);
        let height_in_a_row = match scale {
            Scale::Ladder => ideal_height,
            _ if style.is_slide() => least_height,
            _ => ideal_height * style.pick(LEAST_SHARE_OF_IDEAL),
        };
        Ok(Self { size, least_height, ideal_height, height_in_a_row, least_width, least_font, label_width, pictured })
    }

    /// With cells that are at least this wide.
    #[must_use]
    pub fn at_least(self, width: Mm) -> Self {
        Self { least_width: self.least_width.max(width), ..self }
    }

    /// The width of the widest label in the least type.
    pub fn least_label(&self) -> Mm {
        self.label_width * self.least_font.0
    }

    /// With cells that grow no taller than `height`.
    #[must_use]
    pub fn up_to(self, height: Mm) -> Self {
        Self { ideal_height: height, ..self }
    }

    pub fn smallest(&self) -> Grid {
        self.fitting(Mm::ZERO, 1.0)
    }

    /// The largest cells, up to the ideal, of which `columns` fit in `width`. That need not be a
    /// whole number, as margins may grow with the cells. Even the least may be too wide.
    pub fn fitting(&self, width: Mm, columns: f32) -> Grid {
        let available = width / columns;
        let cell_height = self.ideal_height.min(available).max(self.least_height);
        let (cell_width, font) = if self.pictured {
            let side = cell_height.max(self.least_width);
            let widest = Pt(side * TILE_LABEL_WIDTH_SHARE / self.label_width);
            (side, (side * TILE_LABEL_SHARE).pt().min(widest).min(LARGEST_TILE_LABEL))
        } else {
            let cell_width = self.cell_width(cell_height, available);
            (cell_width, (cell_height * LABEL_SHARE).pt().min(Pt(cell_width * LABEL_WIDTH_SHARE / self.label_width)))
        };
        let cell_height = if self.pictured { cell_width } else { cell_height };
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

    /// The widths that suit so many `columns`.
    pub fn extent(&self, columns: f32) -> Extent {
        let width_within = |width: Mm| self.fitting(width, columns).cell_width * columns;
        Extent { least: width_within(self.height_in_a_row * columns), ideal: width_within(Mm::UNLIMITED), fills: false }
    }
}

fn ideal_height(style: Style, size: Size, scale: Scale, pictured: bool, room: Constraints) -> Mm {
    let longest_side = size.rows().max(size.columns());
    match scale {
        Scale::Small | Scale::Medium if pictured => BARE_TILE.min(BARE_BOARD / longest_side),
        Scale::Small => style.eased(SMALL_CELL),
        Scale::Medium => style.eased(MEDIUM_CELL).min(MEDIUM_BOARD / longest_side),
        Scale::Large if pictured => style.eased_board(TILE).min(TILED_BOARD / longest_side),
        Scale::Large => (style.eased_board(LARGE_CELL) * style.pick(LARGE_CELL_FACTOR)).min(LARGE_BOARD / longest_side),
        Scale::Fill if style.is_slide() => SLIDE_CELL.min(room.free / size.rows()),
        Scale::Fill => {
            let most = FILLING_CELL.min(FILLING_BOARD / longest_side);
            let least =
                style.eased_board(LEAST_FILLING_CELL).min(style.eased_board(LEAST_FILLING_BOARD) / longest_side);
            if style.large { most } else { (room.free / size.rows()).max(least).min(most) }
        }
        Scale::Ladder => {
            let cell = if style.gives_up(Saving::LogBoards) && !style.large { LEAST_LADDER_CELL } else { LADDER_CELL };
            let above_example = style.body().mm() * LEAST_CELL * LADDER_OVER_EXAMPLE;
            style.eased_board(cell).min(style.eased_board(LADDER_BOARD) / longest_side).max(above_example)
        }
        Scale::Page => PAGE_CELL.min((style.area().1 - style.eased_board(PAGE_TEXT)) / size.rows()),
    }
}
