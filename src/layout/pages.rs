//! Sections into finished pages: choosing a fit, adding footers, and leaving backs blank.

use super::frame::{Frame, at};
use super::layouter::Layouter;
use super::paginate::{Body, paginate};
use super::room::{Fit, LogFit, Room};
use super::style::MARGIN;
use crate::error::{Error, Result, thousands};
use crate::limits;
use crate::template::{Document, Leaf, Section};
use crate::text::Weight;
use crate::units::Mm;

/// A section longer than this is not tightened to save a page.
const MOST_TIGHTENED_PAGES: usize = 4;
/// Between the body and the footer.
const FOOTER_GAP: Mm = Mm(2.8);

#[derive(Default)]
pub struct Page {
    /// Measured from the corner of the paper. Empty for the blank back of a leaf.
    pub frame: Frame,
    pub bookmark: Option<String>,
    pub puzzles: Vec<usize>,
}

impl Layouter<'_> {
    /// Adds the document to `pages`, on a new leaf. `progress` is told how many sections are done.
    pub fn document(&mut self, document: &Document, pages: &mut Vec<Page>, progress: &dyn Fn(usize)) -> Result<()> {
        self.forget_blocks();
        let (width, height) = self.style.area();
        let fits: Vec<Fit> = Fit::series(true, LogFit::Page).chain(Fit::series(false, LogFit::Page)).collect();
        // Puzzle pages share the fit of the first, so that a set looks alike.
        let mut model: Option<(Fit, usize)> = None;
        let mut needs_front = true;
        for (section, count) in document.sections.iter().zip(1..) {
            let footer_room = Room { width: width - self.style.scaled(12.0), height, fit: fits[fits.len() - 1] };
            let footer = section.footer.as_ref().map(|footer| self.block(footer, footer_room)).transpose()?;
            let footer_height =
                footer.as_ref().map_or(Mm::ZERO, |footer| footer.height().max(self.style.small().mm() * 1.2));
            let body_height = height - footer_height - if footer.is_some() { FOOTER_GAP } else { Mm::ZERO };
            let room = |fit| Room { width, height: body_height, fit };

            let like_model = model.filter(|_| section.puzzle.is_some()).and_then(|(fit, count)| {
                self.bodies(section, room(fit)).ok().filter(|bodies| bodies.len() <= count).map(|bodies| (fit, bodies))
            });
            let (fit, bodies) = like_model.map_or_else(|| self.best_fit(section, &fits, room), Ok)?;
            model = model.or(section.puzzle.map(|_| (fit, bodies.len())));

            for (index, body) in bodies.into_iter().enumerate() {
                needs_front |= section.leaf == Leaf::Single || (index == 0 && section.leaf == Leaf::New);
                if self.settings.print.duplex && needs_front && pages.len() % 2 == 1 {
                    pages.push(Page::default());
                }
                needs_front = section.leaf == Leaf::Single;
                let mut frame = Frame::default();
                frame.place(at(MARGIN, MARGIN), body.frame);
                if let Some(footer) = &footer {
                    frame.place(at(MARGIN, MARGIN + height - footer_height), footer.frame.clone());
                }
                if section.numbered {
                    let (size, number) =
                        (self.style.small(), self.typesetter.line(&(pages.len() + 1).to_string(), Weight::Regular)?);
                    frame.write(
                        at(MARGIN + width - number.width(size), MARGIN + height - size.mm() * 0.6),
                        &number,
                        size,
                    );
                }
                let puzzles = section.puzzle.into_iter().chain(body.puzzles).collect();
                pages.push(Page { frame, bookmark: section.bookmark.clone().filter(|_| index == 0), puzzles });
            }
            if pages.len() > limits::PAGES {
                let cause = format!("the file would have more than {} pages", thousands(limits::PAGES));
                return Err(Error::new(cause, "ask for fewer puzzles, or for a shorter log"));
            }
            progress(count);
        }
        Ok(())
    }

    /// The roomiest of `fits` that takes no more pages than the tightest.
    fn best_fit(&mut self, section: &Section, fits: &[Fit], room: impl Fn(Fit) -> Room) -> Result<(Fit, Vec<Body>)> {
        let (roomiest, tightest) = (fits[0], fits[fits.len() - 1]);
        let roomy = self.bodies(section, room(roomiest));
        let roomy_pages = roomy.as_ref().map_or(usize::MAX, Vec::len);
        // A puzzle's fit serves all the others, so it is always worth finding.
        if roomy_pages <= 1 || (roomy.is_ok() && roomy_pages > MOST_TIGHTENED_PAGES && section.puzzle.is_none()) {
            return roomy.map(|bodies| (roomiest, bodies));
        }
        let tight = self.bodies(section, room(tightest));
        let fewest = tight.as_ref().map_or(usize::MAX, Vec::len);
        if roomy_pages <= fewest {
            return roomy.map(|bodies| (roomiest, bodies));
        }
        for &fit in &fits[1..fits.len() - 1] {
            if let Some(bodies) = self.bodies(section, room(fit)).ok().filter(|bodies| bodies.len() <= fewest) {
                return Ok((fit, bodies));
            }
        }
        tight.map(|bodies| (tightest, bodies))
    }

    fn bodies(&mut self, section: &Section, room: Room) -> Result<Vec<Body>> {
        let pieces = self.column(&section.blocks, room)?;
        paginate(&pieces, room.height)
            .ok_or_else(|| self.does_not_fit("a board or another block that cannot be divided"))
    }
}
