//! The space that a block is given, and the space that it asks for.

use super::style::Style;
use crate::frame::{Point, at};
use crate::units::Mm;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Constraints {
    pub width: Mm,
    /// Of a whole page's body.
    pub height: Mm,
    /// The height that a block which grows may fill.
    pub free: Mm,
    /// The width and height of the page's area, or of the slip. They do not depend on the print.
    pub sheet: Point,
}

impl Constraints {
    /// All of a page within its margins.
    pub fn of_page(style: Style) -> Self {
        let (width, height) = style.area();
        Self { width, height, free: height, sheet: at(width, height) }
    }

    pub fn with_free(self, free: Mm) -> Self {
        Self { free, ..self }
    }

    pub fn with_width(self, width: Mm) -> Self {
        Self { width, ..self }
    }
}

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
