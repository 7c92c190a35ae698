//! The house style: type sizes, line weights, spacing and margins, by the size of print and the density.

use super::density::{Density, Eased, Saving};
use crate::frame::Stroke;
use crate::language::LanguageId;
use crate::recipe::Format;
use crate::setting::Paper;
use crate::spec::Print;
use crate::units::{Mm, Pt};

/// Ink stays 12.7 mm from the edge, and the rest is for the width of a line.
const MARGIN: Mm = Mm(13.2);
/// A slide's lines are heavier.
const SLIDE_MARGIN: Mm = Mm(13.8);
/// 16 by 9, at the size that presentation programs use.
const SLIDE: (Mm, Mm) = (Mm(338.67), Mm(190.5));

/// How many times the size of large print a slide's type is, best first. The last two are for the largest grids.
const SLIDE_ZOOMS: [f32; 5] = [1.4, 1.2, 1.0, 0.8, 0.67];
/// Between two blocks.
const GAP: Eased<Mm> = Eased { tight: Mm(1.6), roomy: Mm(4.0) };

const BODY: ByPrint<Pt> = ByPrint { ordinary: Pt(12.0), large: Pt(18.0) };
const SMALL: ByPrint<Pt> = ByPrint { ordinary: Pt(9.5), large: Pt(18.0) };
const TITLE: ByPrint<Pt> = ByPrint { ordinary: Pt(22.0), large: Pt(26.0) };
const NARROW_TITLE: ByPrint<Pt> = ByPrint { ordinary: Pt(18.0), large: Pt(22.0) };
const DISPLAY: Pt = Pt(34.0);
const SUBHEADING: ByPrint<Pt> = ByPrint { ordinary: Pt(14.5), large: Pt(20.0) };
const LOG_ROW: ByPrint<Mm> = ByPrint { ordinary: Mm(9.0), large: Mm(13.0) };
const LENGTH_FACTOR: ByPrint<f32> = ByPrint { ordinary: 1.0, large: 1.5 };
const STROKE_FACTOR: ByPrint<f32> = ByPrint { ordinary: 1.0, large: 1.7 };

const HAIRLINE: Mm = Mm(0.18);
const THIN: Mm = Mm(0.3);
const MEDIUM: Mm = Mm(0.5);
const THICK: Mm = Mm(0.75);
/// A dash and the gap after it.
const CUT_DASHES: (Mm, Mm) = (Mm(3.0), Mm(1.5));

#[derive(Clone, Copy)]
pub struct Style {
    pub paper: Paper,
    pub format: Format,
    /// The page is laid out small, to be enlarged this many times.
    pub zoom: f32,
    pub large: bool,
    pub language: LanguageId,
    /// The paper lies on its side.
    pub turned: bool,
    /// The blocks are on a slip, which cannot run on to another page.
    pub on_slip: bool,
    pub density: Density,
}

/// A measure with one value for ordinary print and one for large.
#[derive(Clone, Copy)]
pub struct ByPrint<T> {
    pub ordinary: T,
    pub large: T,
}

impl Style {
    pub fn of_sheet(&Print { paper, large, .. }: &Print) -> Self {
        Self {
            paper,
            format: Format::Sheet,
            zoom: 1.0,
            large,
            language: LanguageId::default(),
            turned: false,
            on_slip: false,
            density: Density::ROOMY,
        }
    }

    /// The styles in which a file of this `format` may be set, best first.
    pub fn choices(format: Format, print: &Print) -> impl Iterator<Item = Self> {
        let (zooms, large) = if format == Format::Slide { (&SLIDE_ZOOMS[..], true) } else { (&[1.0][..], print.large) };
        zooms.iter().map(move |&zoom| Self { format, zoom, large, ..Self::of_sheet(print) })
    }

    pub fn eased(self, measure: Eased<Mm>) -> Mm {
        measure.at(self.density)
    }

    /// The same for the size of a board, which gives way later than the spacing, and never in large print.
    pub fn eased_board(self, measure: Eased<Mm>) -> Mm {
        if self.large || !self.gives_up(Saving::BoardSize) { measure.roomy } else { self.eased(measure) }
    }

    pub fn gives_up(self, saving: Saving) -> bool {
        self.density.gives_up(saving)
    }

    /// Between two blocks.
    pub fn gap(self) -> Mm {
        self.eased(GAP)
    }

    pub fn pick<T>(self, measure: ByPrint<T>) -> T {
        if self.large { measure.large } else { measure.ordinary }
    }

    /// A length of ordinary print, grown with the type.
    pub fn scaled(self, length: Mm) -> Mm {
        length * self.pick(LENGTH_FACTOR)
    }

    /// The least that a player is asked to read.
    pub fn body(self) -> Pt {
        self.pick(BODY)
    }

    /// For footers and a key's small boards.
    pub fn small(self) -> Pt {
        self.pick(SMALL)
    }

    pub fn heading(self, level: u8) -> Pt {
        match level {
            1 if self.is_narrow() => self.pick(NARROW_TITLE),
            1 => self.pick(TITLE),
            2 => self.pick(SUBHEADING),
            _ => self.body(),
        }
    }

    /// For the title on a cover.
    pub fn display(self) -> Pt {
        if self.paper == Paper::A5 { self.pick(TITLE) } else { DISPLAY }
    }

    fn is_narrow(self) -> bool {
        self.upright_page().0 < Paper::A4.size().0
    }

    pub fn is_slide(self) -> bool {
        self.format == Format::Slide
    }

    /// The least height of a line to write on.
    pub fn log_row(self) -> Mm {
        self.pick(LOG_ROW)
    }

    fn stroke(self, width: Mm) -> Stroke {
        Stroke { width: width * self.pick(STROKE_FACTOR), dash: None }
    }

    pub fn hairline(self) -> Stroke {
        self.stroke(HAIRLINE)
    }

    pub fn thin(self) -> Stroke {
        self.stroke(THIN)
    }

    pub fn medium(self) -> Stroke {
        self.stroke(MEDIUM)
    }

    pub fn thick(self) -> Stroke {
        self.stroke(THICK)
    }

    /// No other line is dashed.
    pub fn cut_line(self) -> Stroke {
        Stroke { dash: Some(CUT_DASHES), ..self.thin() }
    }

    /// The width and height of the paper.
    pub fn page(self) -> (Mm, Mm) {
        self.as_it_lies(self.upright_page())
    }

    fn upright_page(self) -> (Mm, Mm) {
        let (width, height) = self.paper.size();
        match self.format {
            Format::Sheet => (width, height),
            Format::HalfSheet => (height / 2, width),
            Format::Slide => (SLIDE.0 / self.zoom, SLIDE.1 / self.zoom),
        }
    }

    pub fn margin(self) -> Mm {
        if self.is_slide() { SLIDE_MARGIN / self.zoom } else { MARGIN }
    }

    /// The width and height inside the margins.
    pub fn area(self) -> (Mm, Mm) {
        let (width, height) = self.page();
        (width - self.margin() * 2, height - self.margin() * 2)
    }

    /// The area for cards and mat, which are to be the same on A4 and Letter.
    pub fn common_area(self) -> (Mm, Mm) {
        let usual = [Paper::A4, Paper::Letter];
        let papers = if usual.contains(&self.paper) { usual } else { [self.paper; 2] };
        let [one, other] = papers.map(|paper| Self { paper, ..self }.area());
        (one.0.min(other.0), one.1.min(other.1))
    }

    fn as_it_lies(self, (width, height): (Mm, Mm)) -> (Mm, Mm) {
        if self.turned { (height, width) } else { (width, height) }
    }
}
