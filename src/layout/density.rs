//! How tightly a page or a slip is set: one scale, along which it gives up one thing after another.

use std::ops::{Add, Div, Mul, Sub};

/// The spacing goes from roomy to tight in this many steps.
const STEPS: u8 = 8;

/// What is given up to save room, in order. Type never goes below its least size.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Saving {
    /// The space between lines and blocks.
    Spacing,
    /// Some of the size of the boards.
    BoardSize,
    /// The boards in a slip's log, which leaves the moves; and more of the size of a ladder's boards.
    LogBoards,
    /// The boxes that a template calls spare. A page gives up no more than this, as it can run on.
    Spares,
    /// The names of the rows and columns, and all the size that the boards can lose.
    LineNames,
    /// The space round the boards in a log of grids whose length the host set.
    LogMargins,
}

/// A place on the scale. The greater is the tighter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Density {
    saving: Saving,
    step: u8,
}

/// A measure with one value for the tightest spacing and one for the roomiest.
#[derive(Clone, Copy)]
pub struct Eased<T> {
    pub tight: T,
    pub roomy: T,
}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T> + Div<f32, Output = T>> Eased<T> {
    pub fn at(self, density: Density) -> T {
        self.tight + (self.roomy - self.tight) * f32::from(STEPS - density.step) / f32::from(STEPS)
    }
}

impl Density {
    pub const ROOMY: Self = Self { saving: Saving::Spacing, step: 0 };
    /// Where compact sections and small slips start, as they are printed many times over.
    pub const COMPACT: Self = Self { saving: Saving::Spacing, step: STEPS / 4 * 3 };
    pub const TIGHTEST_PAGE: Self = Self { saving: Saving::Spares, step: STEPS };
    pub const TIGHTEST: Self = Self { saving: Saving::LogMargins, step: STEPS };

    /// From this density to `last`. Each new saving starts again from roomy spacing, which then tightens.
    pub fn up_to(self, last: Self) -> impl Iterator<Item = Self> {
        use Saving::{BoardSize, LineNames, LogBoards, LogMargins, Spacing, Spares};
        let steps = |saving| (0..=STEPS).map(move |step| Self { saving, step });
        let last_resorts = [LineNames, LogMargins].map(|saving| Self { saving, step: STEPS });
        let scale = [Spacing, BoardSize, LogBoards, Spares].into_iter().flat_map(steps).chain(last_resorts);
        scale.filter(move |density| (self..=last).contains(density))
    }

    pub fn gives_up(self, saving: Saving) -> bool {
        self.saving >= saving
    }

    #[must_use]
    pub fn with_roomy_spacing(self) -> Self {
        Self { step: 0, ..self }
    }

    #[must_use]
    pub fn with_compact_spacing(self) -> Self {
        Self { step: self.step.max(Self::COMPACT.step), ..self }
    }

    #[must_use]
    pub fn with_tight_spacing(self) -> Self {
        Self { step: STEPS, ..self }
    }
}
