//! How large a starter and its target are, and how they stand.
//!
//! Large print has less room than ordinary print, so boards that simply filled the room would shrink
//! in it. Instead each kind of sheet has one `ceiling`, worked out for large print. Large print
//! always has that size, and ordinary print grows up to it.

use crate::layout::density::Density;
use crate::layout::widgets::cells::{CellRange, LABEL_PADDING};
use crate::layout::widgets::grid::Grid;
use crate::layout::widgets::lettering::Lettering;
use crate::layout::widgets::line_names::LineNames;
use crate::layout::widgets::prelude::*;
use crate::setting::LogStyle;
use crate::template::blocks::Scale;

/// The share of a sheet's height that sets the ceiling, on a page with a log, on a slip with one, and with none.
const SHARE_OF_PAGE: f32 = 0.42;
const SHARE_OF_SLIP: f32 = 0.37;
const SHARE_ALONE: f32 = 0.64;
const LARGEST_CELL: Mm = Mm(40.0);
/// One board above the other takes more of the sheet, so it sets the ceiling only if it gains this much.
const WORTHWHILE_GAIN: f32 = 1.15;

/// On a page, the boards would rather take another page than have smaller cells than this, or a
/// shorter long side. Once the spare boxes have gone, they shrink a little more.
const LEAST_CELL: Eased<Mm> = Eased { tight: Mm(13.0), roomy: Mm(18.0) };
const LEAST_BOARD: Eased<Mm> = Eased { tight: Mm(52.0), roomy: Mm(72.0) };
const WITHOUT_SPARES: f32 = 0.8;
const LEAST_CELL_ON_SLIP: Eased<Mm> = Eased { tight: Mm(6.0), roomy: Mm(12.0) };

/// Between the boards.
const GAP: Mm = Mm(6.0);
const GAP_ON_SLIP: Mm = Mm(3.5);
const GAP_WITHOUT_NAMES: Mm = Mm(1.6);
const BELOW_CAPTION: Mm = Mm(0.3);
const BESIDE_CAPTION: Mm = Mm(4.0);
/// The height of a caption's line, in font sizes.
const CAPTION_LEADING: f32 = 1.2;

#[derive(Clone, Copy, PartialEq)]
pub enum Stance {
    SideBySide,
    Stacked,
    /// Stacked, with each caption before its board.
    StackedBesideCaptions,
}

/// What a board has around it, and the cells that it may have.
#[derive(Clone, Copy)]
pub struct Surround {
    cells: CellRange,
    pub names: LineNames,
    pub lettering: Lettering,
    /// The width of the wider caption, and the height of its line.
    pub caption: Point,
    pub gap: Mm,
}

/// Two boards, ready to draw.
#[derive(Clone, Copy)]
pub struct Pair {
    pub surround: Surround,
    pub stance: Stance,
    pub grid: Grid,
}

impl Surround {
    fn new(context: &mut Context, room: Constraints, is_named: bool) -> Result<Self> {
        let (style, size, words) = (context.style, context.size(), context.words);
        let names = if is_named { LineNames::new(context, size, style.body())? } else { LineNames::default() };
        let (font, gap) = match style.on_slip {
            false => (style.heading(2), GAP),
            true if style.gives_up(Saving::LineNames) => (style.body(), GAP_WITHOUT_NAMES),
            true => (style.body(), GAP_ON_SLIP),
        };
        let lettering = Lettering::bold(font);
        let mut caption = at(Mm::ZERO, lettering.size.mm() * CAPTION_LEADING);
        for word in [&words.starter, &words.target] {
            caption.x = caption.x.max(context.typesetter.line(word, Weight::Bold)?.width(lettering.size));
        }
        // A longer caption wraps.
        caption.x = caption.x.min((room.width - gap) / 2);
        let cells = CellRange::new(context, size, Scale::Large, LABEL_PADDING, room)?.at_least(names.least_cell);
        Ok(Self { cells, names, lettering, caption, gap })
    }

    /// From the corner of a board's own space to the corner of its cells.
    pub fn lead(self, stance: Stance) -> Point {
        self.names.rim
            + match stance {
                Stance::SideBySide | Stance::Stacked => at(Mm::ZERO, self.caption.y + BELOW_CAPTION),
                Stance::StackedBesideCaptions => at(self.caption.x + BESIDE_CAPTION, Mm::ZERO),
            }
    }

    /// The largest boards that fit `space` in this stance, with cells no taller than `most`.
    fn fitting(self, stance: Stance, space: Point, most: Mm) -> Option<Pair> {
        let each = match stance {
            Stance::SideBySide => at((space.x - self.gap) / 2, space.y),
            Stance::Stacked | Stance::StackedBesideCaptions => at(space.x, (space.y - self.gap) / 2),
        };
        let (lead, size) = (self.lead(stance), self.cells.size);
        let cells = self.cells.up_to(most.min((each.y - lead.y) / size.rows()));
        let grid = cells.fitting(each.x - lead.x, size.columns() as f32);
        let fits = (lead.x + grid.width()).fits(each.x) && (lead.y + grid.height()).fits(each.y);
        fits.then_some(Pair { surround: self, stance, grid })
    }

    /// The best of `stances`. Of equals, the first wins.
    fn best(self, stances: [Stance; 3], space: Point, most: Mm) -> Option<Pair> {
        let fitting = stances.into_iter().filter_map(|stance| self.fitting(stance, space, most));
        fitting.reduce(|best, other| if best.is_as_large_as(other.grid) { best } else { other })
    }
}

impl Pair {
    /// `None` if not even one board fits the width. The pair may be taller than the free height.
    pub fn choose(context: &mut Context, room: Constraints) -> Result<Option<Self>> {
        use Stance::{SideBySide, Stacked, StackedBesideCaptions};
        let ceiling = ceiling(context, room)?;
        let (named, bare) = (Surround::new(context, room, true)?, Surround::new(context, room, false)?);
        let floor = floor(context, named, ceiling);
        let may_be_bare = context.style.gives_up(Saving::LineNames);

        // Where there is height to spare, the stance that fills it is preferred.
        let in_free_room = |surround: Surround| {
            let stances = [Stacked, StackedBesideCaptions, SideBySide];
            surround
                .best(stances, at(room.width, room.free), ceiling.cell_height)
                .filter(|pair| pair.is_as_large_as(floor))
        };
        let at_floor = |surround: Surround, height: Mm| {
            surround.best([SideBySide, StackedBesideCaptions, Stacked], at(room.width, height), floor.cell_height)
        };
        let chosen = in_free_room(named)
            .or_else(|| in_free_room(bare).filter(|_| may_be_bare))
            .or_else(|| at_floor(named, room.height))
            .or_else(|| at_floor(named, Mm::UNLIMITED))
            .or_else(|| at_floor(bare, Mm::UNLIMITED));
        Ok(chosen.map(|pair| Self { grid: Grid { font: pair.grid.font.min(ceiling.font), ..pair.grid }, ..pair }))
    }

    /// The least width that the boards can do with, and the most that they have a use for.
    pub fn measure(context: &mut Context, room: Constraints) -> Result<Extent> {
        let is_bare = context.style.gives_up(Saving::LineNames);
        let (ceiling, surround) = (ceiling(context, room)?, Surround::new(context, room, !is_bare)?);
        let floor = floor(context, surround, ceiling);
        let stacked = Self { surround, stance: Stance::Stacked, grid: floor };
        let side_by_side = Self { stance: Stance::SideBySide, ..stacked };
        // Bare boards save height, if that leaves half the width to what stands beside them.
        let saves_height = is_bare && side_by_side.extent().x.fits(room.width / 2);
        let least = if stacked.extent().y.fits(room.free) && !saves_height { stacked } else { side_by_side };
        let ideal = surround.fitting(least.stance, at(Mm::UNLIMITED, room.free), ceiling.cell_height).unwrap_or(least);
        let named = Surround::new(context, room, true)?;
        let (least, ideal) = (least.extent().x, Self { surround: named, ..ideal }.extent().x);
        Ok(Extent { least, ideal: ideal.max(least), fills: false })
    }

    fn is_as_large_as(self, other: Grid) -> bool {
        other.cell_height.fits(self.grid.cell_height) && other.font <= self.grid.font
    }

    /// The width and height of one board with all that it has around it.
    pub fn each(self) -> Point {
        let board = self.surround.lead(self.stance) + at(self.grid.width(), self.grid.height());
        at(board.x.max(self.surround.caption.x), board.y)
    }

    pub fn extent(self) -> Point {
        let (each, gap) = (self.each(), self.surround.gap);
        match self.stance {
            Stance::SideBySide => at(each.x.repeated(2, gap), each.y),
            Stance::Stacked | Stance::StackedBesideCaptions => at(each.x, each.y.repeated(2, gap)),
        }
    }
}

/// The largest board that a sheet of this kind has, whatever its print.
fn ceiling(context: &mut Context, room: Constraints) -> Result<Grid> {
    let share = match context.recipe.print.log_style {
        LogStyle::None => SHARE_ALONE,
        _ if context.style.on_slip => SHARE_OF_SLIP,
        _ => SHARE_OF_PAGE,
    };
    let space = at(room.sheet.x, room.sheet.y * share);
    let large = Style { large: true, density: Density::ROOMY, ..context.style };
    let surround = context.in_style(large, |context| Surround::new(context, room, true))?;

    let side_by_side = surround.fitting(Stance::SideBySide, space, LARGEST_CELL).map(|pair| pair.grid);
    let stances = [Stance::SideBySide, Stance::Stacked, Stance::StackedBesideCaptions];
    let best = surround.best(stances, space, LARGEST_CELL).map(|pair| pair.grid);
    Ok(match (side_by_side, best) {
        (Some(low), Some(best)) if best.cell_height < low.cell_height * WORTHWHILE_GAIN => low,
        (_, Some(best)) => best,
        (_, None) => surround.cells.smallest(),
    })
}

/// The smallest board that this density allows.
fn floor(context: &Context, surround: Surround, ceiling: Grid) -> Grid {
    let style = context.style;
    if style.large {
        return ceiling;
    }
    if style.gives_up(Saving::LineNames) {
        return surround.cells.smallest();
    }
    let longest_side = ceiling.size.rows().max(ceiling.size.columns());
    let on_page = style.eased_board(LEAST_CELL).min(style.eased_board(LEAST_BOARD) / longest_side);
    let cell = match style.on_slip {
        true => style.eased_board(LEAST_CELL_ON_SLIP),
        false if style.gives_up(Saving::Spares) => on_page * WITHOUT_SPARES,
        false => on_page,
    };
    let has_boards_in_log = context.recipe.print.log_style == LogStyle::Grids;
    let cell = if has_boards_in_log { cell.max(style.log_row()) } else { cell };
    let cells = surround.cells.up_to(cell.min(ceiling.cell_height));
    cells.fitting(ceiling.width(), ceiling.size.columns() as f32)
}
