//! The house style: type sizes, line weights and margins, in ordinary and in large print.

use super::frame::Stroke;
use crate::spec::Paper;
use crate::units::{Mm, Pt};

/// Ink stays 12.7 mm from the edge, and the rest is for the width of a line.
pub const MARGIN: Mm = Mm(13.2);

#[derive(Clone, Copy)]
pub struct Style {
    pub paper: Paper,
    pub large: bool,
}

impl Style {
    /// The value for ordinary print or the one for large.
    pub fn pick<T>(self, ordinary: T, large: T) -> T {
        if self.large { large } else { ordinary }
    }

    /// A length that grows with the type.
    pub fn scaled(self, length: f32) -> Mm {
        Mm(length * self.pick(1.0, 1.5))
    }

    /// The least that a player is asked to read.
    pub fn body(self) -> Pt {
        self.pick(Pt(12.0), Pt(18.0))
    }

    /// For footers and a key's small boards.
    pub fn small(self) -> Pt {
        self.pick(Pt(9.5), Pt(18.0))
    }

    pub fn heading(self, level: usize) -> Pt {
        let narrow = self.paper == Paper::A5;
        match level {
            1 if narrow => self.pick(Pt(18.0), Pt(22.0)),
            1 => self.pick(Pt(22.0), Pt(26.0)),
            2 => self.pick(Pt(14.5), Pt(20.0)),
            _ => self.body(),
        }
    }

    /// The least height of a line to write on.
    pub fn log_row(self) -> Mm {
        self.pick(Mm(9.0), Mm(13.0))
    }

    fn stroke(self, width: f32) -> Stroke {
        Stroke { width: Mm(width * self.pick(1.0, 1.7)), dash: None }
    }

    pub fn hairline(self) -> Stroke {
        self.stroke(0.18)
    }

    pub fn thin(self) -> Stroke {
        self.stroke(0.3)
    }

    pub fn medium(self) -> Stroke {
        self.stroke(0.5)
    }

    pub fn thick(self) -> Stroke {
        self.stroke(0.75)
    }

    /// Between the cells of a log.
    pub fn dotted(self) -> Stroke {
        Stroke { dash: Some((self.scaled(0.35), self.scaled(0.75))), ..self.hairline() }
    }

    /// The way round that a wrapping card takes.
    pub fn track(self) -> Stroke {
        Stroke { dash: Some((self.scaled(1.0), self.scaled(0.7))), ..self.thin() }
    }

    pub fn cut_line(self) -> Stroke {
        Stroke { dash: Some((Mm(3.0), Mm(1.5))), ..self.thin() }
    }

    /// The width and height inside the margins.
    pub fn area(self) -> (Mm, Mm) {
        inside_margins(self.paper)
    }

    /// The area for cards and mat, which are to be the same on A4 and Letter.
    pub fn common_area(self) -> (Mm, Mm) {
        match self.paper {
            Paper::A4 | Paper::Letter => (inside_margins(Paper::A4).0, inside_margins(Paper::Letter).1),
            paper => inside_margins(paper),
        }
    }
}

fn inside_margins(paper: Paper) -> (Mm, Mm) {
    let (width, height) = paper.size();
    (width - MARGIN * 2.0, height - MARGIN * 2.0)
}
