//! Lengths on paper.

use std::hash::{Hash, Hasher};
use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub};

/// A length in millimetres.
#[derive(Debug, Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct Mm(pub f32);

/// A font size in points.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub struct Pt(pub f32);

pub const INCH: Mm = Mm(25.4);
const POINTS_PER_INCH: f32 = 72.0;
/// Lengths that differ by no more than this count as equal.
const ROUNDING: f32 = 0.01;

impl Mm {
    pub const ZERO: Self = Self(0.0);
    pub const UNLIMITED: Self = Self(f32::INFINITY);

    pub fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    pub fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    /// Whether this length is no more than `room`, give or take rounding.
    pub fn fits(self, room: Self) -> bool {
        self.0 <= room.0 + ROUNDING
    }

    /// How many things of this length fit in `room` with `gap` between them.
    pub fn count_in(self, room: Self, gap: Self) -> usize {
        ((room.0 + gap.0 + ROUNDING) / (self.0 + gap.0)) as usize
    }

    /// The length of `count` such things with `gap` between them.
    pub fn repeated(self, count: usize, gap: Self) -> Self {
        self * count + gap * count.saturating_sub(1)
    }

    /// The length of each of `count` equal parts, with `gap` between them.
    pub fn divided(self, count: usize, gap: Self) -> Self {
        (self + gap) / count - gap
    }

    /// Where the middle of number `index` lies, counting from 0, in a run of things of this length.
    pub fn middle_of(self, index: usize) -> Self {
        self * (index as f32 + 0.5)
    }

    pub fn floor(self) -> Self {
        Self(self.0.floor())
    }

    pub fn ceil(self) -> Self {
        Self(self.0.ceil())
    }

    /// The same for equal lengths: adding zero turns -0 into 0.
    pub fn bits(self) -> u32 {
        (self.0 + 0.0).to_bits()
    }

    pub fn pt(self) -> Pt {
        Pt(self / INCH * POINTS_PER_INCH)
    }
}

impl Pt {
    /// Widths measured at this size can be multiplied by any other.
    pub const ONE: Self = Self(1.0);

    pub fn floor(self) -> Self {
        Self(self.0.floor())
    }

    pub fn mm(self) -> Mm {
        INCH * (self.0 / POINTS_PER_INCH)
    }

    pub fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    pub fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }
}

macro_rules! arithmetic {
    ($($name:ident $method:ident($right:ty) -> $output:ty = $body:expr;)*) => {$(
        impl $name<$right> for Mm {
            type Output = $output;
            fn $method(self, right: $right) -> $output {
                let body: fn(f32, $right) -> $output = $body;
                body(self.0, right)
            }
        }
    )*};
}

arithmetic! {
    Add add(Mm) -> Mm = |left, right| Mm(left + right.0);
    Sub sub(Mm) -> Mm = |left, right| Mm(left - right.0);
    Mul mul(f32) -> Mm = |left, right| Mm(left * right);
    Mul mul(usize) -> Mm = |left, right| Mm(left * right as f32);
    Div div(f32) -> Mm = |left, right| Mm(left / right);
    Div div(usize) -> Mm = |left, right| Mm(left / right as f32);
    Div div(Mm) -> f32 = |left, right| left / right.0;
}

// Lengths and sizes are the keys of layout's caches, where a NaN would only ever miss.
impl Eq for Mm {}
impl Eq for Pt {}

impl Hash for Mm {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.bits().hash(state);
    }
}

impl Hash for Pt {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.mm().hash(state);
    }
}

impl AddAssign for Mm {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Neg for Mm {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Sum for Mm {
    fn sum<I: Iterator<Item = Self>>(lengths: I) -> Self {
        lengths.fold(Self::ZERO, Add::add)
    }
}

/// The largest of some lengths, or zero.
pub fn largest(lengths: impl IntoIterator<Item = Mm>) -> Mm {
    lengths.into_iter().fold(Mm::ZERO, Mm::max)
}
