//! Sections into finished pages: choosing a fit, adding footers, and leaving backs blank.

use rustc_hash::{FxHashMap, FxHashSet};

use super::context::Context;
use super::paginate::{Body, paginate};
use super::piece::Piece;
use super::room::{BoardFit, Fit, LogFit, Room};
use super::stop::{Fitted, Trial, trial};
use super::style::Style;
use super::widgets;
use crate::error::{Error, Kind, Result, thousands};
use crate::frame::{Artifact, Frame, PageFrame, Point, Role, Tag, at};
use crate::setting::Key;
use crate::template::blocks::{Footer, Leaf, Manuscript, Section};
use crate::text::Weight;
use crate::units::Mm;

/// A section longer than this is not tightened to save a page.
const MOST_TIGHTENED_PAGES: usize = 4;
/// Between the body and the footer.
const FOOTER_GAP: Mm = Mm(2.8);
/// The height of a footer's line, in font sizes.
const FOOTER_LEADING: f32 = 1.2;
/// Kept free at the footer's right for the page's number.
const NUMBER_ROOM: Mm = Mm(12.0);

/// The pages of one file, as they grow.
pub struct PageRun {
    pub pages: Vec<PageFrame>,
    /// Both sides of the paper will be printed.
    is_duplex: bool,
    /// The next page must be the front of a leaf.
    needs_front: bool,
    /// By whether the print is large, and by the number of blocks, which tells ladders apart.
    models: FxHashMap<(bool, usize), Model>,
    /// From roomy to tight.
    fits: Vec<Fit>,
}

/// The fit of the first puzzle, and the pages that it took. The others follow it, so that a set looks alike.
#[derive(Clone, Copy)]
struct Model {
    fit: Fit,
    page_count: usize,
}

/// A section's footer, laid out.
struct Foot<'s> {
    footer: &'s Footer,
    text: Piece,
    height: Mm,
}

impl PageRun {
    pub fn new(is_duplex: bool) -> Self {
        let fits = Fit::series(true, LogFit::Page).chain(Fit::series(false, LogFit::Page)).collect();
        Self { pages: Vec::new(), is_duplex, needs_front: true, models: FxHashMap::default(), fits }
    }

    /// Adds a manuscript, on a new leaf. The pages of the puzzles `in_large_print` have that, whatever
    /// the others have. `progress` is told how many sections are done.
    pub fn add(
        &mut self,
        context: &mut Context,
        manuscript: Manuscript,
        in_large_print: &FxHashSet<usize>,
        most_pages: usize,
        progress: &dyn Fn(usize),
    ) -> Fitted<()> {
        context.begin_manuscript();
        self.needs_front = true;
        self.models.clear();
        for (section, count) in manuscript.sections.into_iter().zip(1..) {
            let style = Style {
                large: context.style.large || section.puzzle.is_some_and(|puzzle| in_large_print.contains(&puzzle)),
                turned: context.activity.is_landscape && section.blocks.iter().any(|block| block.lies_on_table()),
                ..context.style
            };
            context.in_style(style, |context| self.add_section(context, &section))?;
            if self.pages.len() > most_pages {
                let cause = format!("the file would have more than {} pages", thousands(most_pages));
                let hint = "ask for fewer puzzles, or for a shorter log";
                return Err(Error::old_of_kind(Kind::TooLarge, cause, hint).about(Key::Count).into());
            }
            progress(count);
        }
        Ok(())
    }

    fn add_section(&mut self, context: &mut Context, section: &Section) -> Fitted<()> {
        let foot = section.footer.as_ref().map(|footer| self.foot(context, footer)).transpose()?;
        let (area, kind) = (context.style.area(), (context.style.large, section.blocks.len()));
        let height = foot.as_ref().map_or(area.1, |foot| area.1 - foot.height - FOOTER_GAP);
        let roomiest = if section.compact { self.fits[0].compact() } else { self.fits[0] };
        let model = self.models.get(&kind).copied();
        let (fit, mut bodies) = self.fit(context, section, Room::of_page(area, height, roomiest), model)?;
        if let Some(puzzle) = section.puzzle {
            self.models.entry(kind).or_insert(Model { fit, page_count: bodies.len() });
            // A box that claims the puzzle knows better which page it is on.
            if bodies.iter().all(|body| !body.puzzles.contains(&puzzle)) {
                bodies.iter_mut().for_each(|body| body.puzzles.push(puzzle));
            }
        }

        for (index, body) in bodies.into_iter().enumerate() {
            self.needs_front |= section.leaf == Leaf::Single || (index == 0 && section.leaf == Leaf::New);
            if let Some(front) =
                self.pages.last().filter(|_| self.is_duplex && self.needs_front && self.pages.len() % 2 == 1)
            {
                self.pages.push(PageFrame::new(Frame::new(front.frame.width, front.frame.height)));
            }
            self.needs_front = section.leaf == Leaf::Single;
            self.add_page(context, section, index == 0, body, foot.as_ref())?;
        }
        Ok(())
    }

    fn tightest(&self) -> Fit {
        self.fits[self.fits.len() - 1]
    }

    fn foot<'s>(&self, context: &mut Context, footer: &'s Footer) -> Fitted<Foot<'s>> {
        let (style, area) = (context.style, context.style.area());
        let number_room = if footer.numbered { style.scaled(NUMBER_ROOM) } else { Mm::ZERO };
        let room = Room::of_page(area, area.1, self.tightest()).with_width(area.0 - number_room);
        let text = widgets::lay_out(context, &footer.text, room)?;
        Ok(Foot { footer, height: text.height().max(style.small().mm() * FOOTER_LEADING), text })
    }

    fn add_page(
        &mut self,
        context: &mut Context,
        section: &Section,
        is_first: bool,
        body: Body,
        foot: Option<&Foot>,
    ) -> Result<()> {
        let mut content = body.frame;
        content.tag = Some(if is_first { Tag::Element(Role::Section) } else { Tag::Continuation(Role::Section) });
        if let Some(foot) = foot {
            add_footer(context, &mut content, foot, self.pages.len() + 1)?;
        }
        let (width, height) = context.style.page();
        let mut page = PageFrame::new(Frame::new(width, height));
        page.frame.items.reserve_exact(1);
        page.frame.place(at(context.style.margin(), context.style.margin()), content);
        page.bookmark = section.bookmark.clone().filter(|_| is_first);
        page.puzzles = body.puzzles;
        self.pages.push(page);
        Ok(())
    }

    fn fit(
        &self,
        context: &mut Context,
        section: &Section,
        room: Room,
        model: Option<Model>,
    ) -> Fitted<(Fit, Vec<Body>)> {
        if let Some(model) = model.filter(|_| section.puzzle.is_some())
            && let Ok(bodies) = try_fit(context, section, room.with_fit(model.fit))?
            && bodies.len() <= model.page_count
        {
            return Ok((model.fit, bodies));
        }
        self.best_fit(context, section, room)
    }

    /// The roomiest fit, from the room's own down, that takes no more pages than the tightest.
    fn best_fit(&self, context: &mut Context, section: &Section, room: Room) -> Fitted<(Fit, Vec<Body>)> {
        let page_count = |trial: &Trial<Vec<Body>>| trial.as_ref().map_or(usize::MAX, Vec::len);
        let (roomiest, tightest) = (room.fit, self.tightest());
        let roomy = try_fit(context, section, room.with_fit(roomiest))?;
        // A puzzle's fit serves all the others, so it is always worth finding.
        let is_long = roomy.is_ok() && page_count(&roomy) > MOST_TIGHTENED_PAGES && section.puzzle.is_none();
        if page_count(&roomy) <= 1 || is_long {
            return Ok((roomiest, roomy?));
        }
        let tight = try_fit(context, section, room.with_fit(tightest))?;
        if page_count(&roomy) <= page_count(&tight) {
            return Ok((roomiest, roomy?));
        }
        let tighter = self.fits.iter().copied().skip_while(|&fit| fit != roomiest).skip(1);
        // Everything else on a page tightens before its puzzle shrinks.
        let has_puzzle = section.blocks.iter().any(|block| block.grows);
        let sparing = tighter.clone().filter(|fit| has_puzzle && fit.keeps_spares);
        for fit in sparing.map(|fit| fit.with_boards(BoardFit::Held)).chain(tighter) {
            let between = try_fit(context, section, room.with_fit(fit))?;
            if page_count(&between) <= page_count(&tight) {
                return Ok((fit, between?));
            }
        }
        Ok((tightest, tight?))
    }
}

fn try_fit(context: &mut Context, section: &Section, room: Room) -> Result<Trial<Vec<Body>>> {
    let pieces = trial(widgets::column(context, &section.blocks, room))?;
    let header = trial(header(context, section, room))?;
    Ok(pieces.and_then(|pieces| paginate(&pieces, header.ok().flatten().as_ref(), room.height)))
}

/// With the space below it.
fn header(context: &mut Context, section: &Section, room: Room) -> Fitted<Option<Piece>> {
    if section.header.is_empty() {
        return Ok(None);
    }
    let blocks = Piece::stack(widgets::column(context, &section.header, room.with_free(Mm::ZERO))?, room.width);
    let mut frame = Frame::new(room.width, blocks.height() + room.gap());
    frame.place(Point::default(), blocks.frame);
    Ok(Some(Piece::new(frame)))
}

/// `content` is measured from the corner of the margins.
fn add_footer(context: &mut Context, content: &mut Frame, foot: &Foot, page_number: usize) -> Result<()> {
    let (width, height) = context.style.area();
    let tag: Tag = if foot.footer.spoken { Role::Footer.into() } else { Artifact::Footer.into() };
    content.place(at(Mm::ZERO, height - foot.height), Frame { tag: Some(tag), ..Frame::clone(&foot.text.frame) });
    if foot.footer.numbered {
        let (size, number) =
            (context.style.small(), context.typesetter.line(&page_number.to_string(), Weight::Regular)?);
        let mut frame = Frame::default().tagged(Artifact::Footer);
        frame.write(at(-number.width(size), -size.mm() * FOOTER_LEADING / 2), &number, size);
        content.place(at(width, height), frame);
    }
    Ok(())
}
