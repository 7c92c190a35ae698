//! The space that a block is given, and the space that it asks for.

use std::ops::{Add, Div, Mul, Sub};

use crate::frame::{Point, at};
use crate::units::Mm;

const MOST_EASE: u8 = 8;
/// Between two blocks.
const GAP: Eased<Mm> = Eased { tight: Mm(1.6), roomy: Mm(4.0) };

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Room {
    pub width: Mm,
    /// Of a whole page's body.
    pub height: Mm,
    /// The height that a block which grows may fill.
    pub free: Mm,
    /// The width and height of the page's area, or of the slip. They do not depend on the print.
    pub sheet: Point,
    pub fit: Fit,
}

/// How hard a page is trying to save space. Type never shrinks below its minimum.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fit {
    ease: u8,
    pub keeps_spares: bool,
    pub log: LogFit,
    pub boards: BoardFit,
}

/// What a puzzle's boards give up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum BoardFit {
    /// Nothing: they stay as large as on the roomiest page.
    Held,
    /// Some of their size, as the fit tightens.
    Eased,
    /// All that they can, and the names of their lines too.
    Cramped,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum LogFit {
    Page,
    /// On a slip: in several columns if they fit.
    Slip,
    /// On a small slip: spaces for the moves and not for the boards.
    MovesOnly,
    /// The same, with the least room to write in. It is the last try before a slip is refused.
    Cramped,
}

/// A measure with one value for the tightest fit and one for the roomiest.
#[derive(Clone, Copy)]
pub struct Eased<T> {
    pub tight: T,
    pub roomy: T,
}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T> + Div<f32, Output = T>> Eased<T> {
    pub fn at(self, fit: Fit) -> T {
        self.tight + (self.roomy - self.tight) * f32::from(fit.ease) / f32::from(MOST_EASE)
    }
}

impl Fit {
    pub fn roomy(log: LogFit) -> Self {
        Self { ease: MOST_EASE, keeps_spares: true, log, boards: BoardFit::Eased }
    }

    /// From roomy to tight.
    pub fn series(keeps_spares: bool, log: LogFit) -> impl Iterator<Item = Self> {
        (0..=MOST_EASE).rev().map(move |ease| Self { ease, keeps_spares, log, boards: BoardFit::Eased })
    }

    #[must_use]
    pub fn roomiest(self) -> Self {
        Self { ease: MOST_EASE, ..self }
    }

    #[must_use]
    pub fn tightest(self) -> Self {
        Self { ease: 0, ..self }
    }

    pub fn is_tightest(self) -> bool {
        self.ease == 0
    }

    #[must_use]
    pub fn with_boards(self, boards: BoardFit) -> Self {
        Self { boards, ..self }
    }

    #[must_use]
    pub fn with_log(self, log: LogFit) -> Self {
        Self { log, ..self }
    }

    /// For a log that shares its page with others: as on a slip that has kept its spares.
    #[must_use]
    pub fn for_short_log(self) -> Self {
        Self { log: LogFit::MovesOnly, keeps_spares: true, ..self }
    }

    /// No roomier than a quarter of the way up, for what is printed many times over.
    #[must_use]
    pub fn compact(self) -> Self {
        Self { ease: self.ease.min(MOST_EASE / 4), ..self }
    }
}

impl Room {
    /// The body of a page with this `area`, down to `height`.
    pub fn of_page((width, full_height): (Mm, Mm), height: Mm, fit: Fit) -> Self {
        Self { width, height, free: height, sheet: at(width, full_height), fit }
    }

    pub fn with_free(self, free: Mm) -> Self {
        Self { free, ..self }
    }

    pub fn with_width(self, width: Mm) -> Self {
        Self { width, ..self }
    }

    pub fn with_fit(self, fit: Fit) -> Self {
        Self { fit, ..self }
    }

    /// Between two blocks.
    pub fn gap(self) -> Mm {
        GAP.at(self.fit)
    }

    pub fn key(self) -> RoomKey {
        ([self.width, self.height, self.free, self.sheet.x, self.sheet.y].map(Mm::bits), self.fit)
    }
}

pub type RoomKey = ([u32; 5], Fit);

/// The widths at which a block works.
#[derive(Debug, Clone, Copy, Default)]
pub struct Extent {
    pub least: Mm,
    /// It gains nothing from more than this.
    pub ideal: Mm,
    /// Whether it takes up any width that is left over.
    pub fills: bool,
}

impl Extent {
    pub fn fixed(width: Mm) -> Self {
        Self { least: width, ideal: width, fills: false }
    }

    #[must_use]
    pub fn widened(self, by: Mm) -> Self {
        Self { least: self.least + by, ideal: self.ideal + by, ..self }
    }

    /// Of two blocks, one above the other.
    pub fn stacked(self, other: Self) -> Self {
        Self {
            least: self.least.max(other.least),
            ideal: self.ideal.max(other.ideal),
            fills: self.fills || other.fills,
        }
    }
}

/// Divides `width`: first the least of each, then equal shares up to the ideal of each, and the
/// rest among those that fill, or else among all. `None` if the least is too much.
pub fn share(extents: &[Extent], width: Mm) -> Option<Vec<Mm>> {
    let mut widths: Vec<Mm> = extents.iter().map(|extent| extent.least).collect();
    let mut left = width - widths.iter().copied().sum();
    if !Mm::ZERO.fits(left) {
        return None;
    }
    let want = |at: usize| (extents[at].ideal - extents[at].least).max(Mm::ZERO);
    let mut order: Vec<usize> = (0..extents.len()).collect();
    order.sort_by(|&a, &b| want(a).0.total_cmp(&want(b).0));
    for (served, &at) in order.iter().enumerate() {
        let given = want(at).min(left / (order.len() - served));
        widths[at] += given;
        left = left - given;
    }
    let any_fills = extents.iter().any(|extent| extent.fills);
    order.retain(|&at| extents[at].fills || !any_fills);
    for &at in &order {
        widths[at] += left / order.len();
    }
    Some(widths)
}
