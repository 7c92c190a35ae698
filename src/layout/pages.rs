//! Sections into finished pages: choosing a density, adding footers, and leaving backs blank.

use rustc_hash::FxHashMap;

use super::constraints::Constraints;
use super::context::Context;
use super::density::Density;
use super::error::{Fitted, LayoutError, no_room};
use super::paginate::{Body, paginate};
use super::piece::Piece;
use super::style::Style;
use super::widgets;
use crate::error::{Error, Kind, Result, message};
use crate::frame::{Artifact, Frame, PageFrame, Point, Role, Tag, at};
use crate::plan::Sheet;
use crate::recipe::SheetStyle;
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
/// Kept free at the footer's end for the page's number.
const NUMBER_ROOM: Mm = Mm(12.0);
/// A text that takes no more of a footer's line than this leaves room for the name of the page.
const SHORT_FOOTER_SHARE: f32 = 0.45;

/// The pages of one file, as they grow.
pub struct PageRun {
    pub pages: Vec<PageFrame>,
    leaves: Leaves,
    /// The next page must be the front of a leaf.
    needs_front: bool,
    /// By a sheet's style and its number of puzzles.
    models: FxHashMap<(SheetStyle, usize), Model>,
}

/// What the leaves of a file are.
#[derive(Clone, Copy, PartialEq)]
pub enum Leaves {
    OneSided,
    /// Printed on both sides, and handed out apart.
    Loose,
    /// Printed on both sides, and kept together. Only what is cut out needs a leaf to itself.
    Bound,
}

/// How the first sheet of a kind was set. The others follow it, so that a set looks alike.
#[derive(Clone, Copy)]
struct Model {
    density: Density,
    page_count: usize,
}

/// A section's footer, laid out.
struct Foot<'s> {
    footer: &'s Footer,
    text: Piece,
    height: Mm,
}

pub fn is_short_in_footer(context: &mut Context, text: &str) -> Result<bool> {
    let width = context.typesetter.line(text, Weight::Regular)?.width(context.style.small());
    Ok(width.fits(context.style.area().0 * SHORT_FOOTER_SHARE))
}

impl PageRun {
    pub fn new(leaves: Leaves) -> Self {
        Self { pages: Vec::new(), leaves, needs_front: true, models: FxHashMap::default() }
    }

    /// Adds a manuscript, on a new leaf. A section with a puzzle of one of `sheets` takes that sheet's style.
    /// `progress` is told how many sections are done.
    pub fn add(
        &mut self,
        context: &mut Context,
        manuscript: Manuscript,
        sheets: &[Sheet],
        most_pages: usize,
        progress: &dyn Fn(usize),
    ) -> Fitted<()> {
        context.begin_manuscript();
        self.needs_front |= self.leaves == Leaves::Loose;
        self.models.clear();
        let sheets = Sheet::by_puzzle(sheets);
        for (section, count) in manuscript.sections.into_iter().zip(1..) {
            let sheet = section.puzzle.and_then(|puzzle| sheets.get(&puzzle).copied());
            let style = Style {
                large: context.style.large || sheet.is_some_and(|sheet| sheet.style.large),
                language: section.language,
                turned: context.recipe.print.landscape && section.blocks.iter().any(|block| block.lies_on_table()),
                ..context.style
            };
            context.in_style(style, |context| self.add_section(context, &section, sheet))?;
            if self.pages.len() > most_pages {
                let message = message!("too-many-pages", most = most_pages);
                return Err(Error::of_kind(Kind::TooLarge, message).about(Key::Count).into());
            }
            progress(count);
        }
        Ok(())
    }

    fn add_section(&mut self, context: &mut Context, section: &Section, sheet: Option<&Sheet>) -> Fitted<()> {
        let foot = section.footer.as_ref().map(|footer| foot(context, footer)).transpose()?;
        let page = Constraints::of_page(context.style);
        let height = foot.as_ref().map_or(page.height, |foot| page.height - foot.height - FOOTER_GAP);
        let room = Constraints { height, free: height, ..page };
        let kind = sheet.map(|sheet| (sheet.style, sheet.puzzles.len()));
        let model = kind.and_then(|kind| self.models.get(&kind).copied());
        let (density, mut bodies) = fit(context, section, room, model)?;
        if bodies.len() > 1 && (section.whole || context.style.is_slide()) {
            return Err(no_room(message!("part-one-page")));
        }
        if let Some(kind) = kind {
            self.models.entry(kind).or_insert(Model { density, page_count: bodies.len() });
        }
        // Unless a box within the section holds the puzzle, it is on all of these pages.
        if let Some(puzzle) = section.puzzle.filter(|puzzle| bodies.iter().all(|body| !body.puzzles.contains(puzzle))) {
            bodies.iter_mut().for_each(|body| body.puzzles.push(puzzle));
        }

        for (index, body) in bodies.into_iter().enumerate() {
            let starts_leaf = index == 0 && section.leaf == Leaf::New && self.leaves == Leaves::Loose;
            self.needs_front |= section.leaf == Leaf::Single || starts_leaf;
            let is_at_back = self.leaves != Leaves::OneSided && self.pages.len() % 2 == 1;
            if let Some(front) = self.pages.last().filter(|_| self.needs_front && is_at_back) {
                self.pages.push(PageFrame::new(Frame::new(front.frame.width, front.frame.height)));
            }
            self.needs_front = section.leaf == Leaf::Single;
            self.add_page(context, section, index == 0, body, foot.as_ref())?;
        }
        Ok(())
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
        content.tag =
            Some(if is_first { Tag::Element(context.section()) } else { Tag::Continuation(context.section()) });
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
}

fn foot<'s>(context: &mut Context, footer: &'s Footer) -> Fitted<Foot<'s>> {
    let (style, page) = (context.style, Constraints::of_page(context.style));
    let number_room = if footer.numbered { style.scaled(NUMBER_ROOM) } else { Mm::ZERO };
    let room = page.with_width(page.width - number_room);
    let text = context.at_density(Density::TIGHTEST_PAGE, |context| widgets::lay_out(context, &footer.text, room))?;
    Ok(Foot { footer, height: text.height().max(style.small().mm() * FOOTER_LEADING), text })
}

/// Chooses a density and paginates at it: the `model`'s if that needs no more pages than the model did, and otherwise
/// the lowest that needs no more pages than the highest.
fn fit(
    context: &mut Context,
    section: &Section,
    room: Constraints,
    model: Option<Model>,
) -> Fitted<(Density, Vec<Body>)> {
    // `attempt(density)?` gives up only if no density would help. It leaves a lack of room to be judged here.
    let mut attempt = |density| match context.at_density(density, |context| bodies(context, section, room)) {
        Err(LayoutError::Failed(error)) => Err(error),
        bodies => Ok(bodies),
    };
    if let Some(model) = model
        && let Ok(bodies) = attempt(model.density)?
        && bodies.len() <= model.page_count
    {
        return Ok((model.density, bodies));
    }
    let page_count = |bodies: &Fitted<Vec<Body>>| bodies.as_ref().map_or(usize::MAX, Vec::len);
    let (lowest, highest) = (if section.compact { Density::COMPACT } else { Density::ROOMY }, Density::TIGHTEST_PAGE);
    let roomy = attempt(lowest)?;
    // A puzzle's sheet is the model for the other sheets, so it is worth tightening however long it is.
    let is_long = roomy.is_ok() && page_count(&roomy) > MOST_TIGHTENED_PAGES && section.puzzle.is_none();
    if page_count(&roomy) <= 1 || is_long {
        return Ok((lowest, roomy?));
    }
    let tight = attempt(highest)?;
    if page_count(&roomy) <= page_count(&tight) {
        return Ok((lowest, roomy?));
    }
    for density in lowest.up_to(highest).skip(1) {
        let between = attempt(density)?;
        if page_count(&between) <= page_count(&tight) {
            return Ok((density, between?));
        }
    }
    Ok((highest, tight?))
}

fn bodies(context: &mut Context, section: &Section, room: Constraints) -> Fitted<Vec<Body>> {
    let plain = paginate(&widgets::column(context, &section.blocks, room)?, None, room.height)?;
    if plain.len() == 1 || section.header.is_empty() {
        return Ok(plain);
    }
    let with_header = header(context, section, room).and_then(|header| {
        // A block that takes a page to itself has to leave room for the header.
        let under_header = Constraints { height: room.height - header.height(), ..room };
        paginate(&widgets::column(context, &section.blocks, under_header)?, Some(&header), room.height)
    });
    match with_header {
        Err(LayoutError::NoRoom(_)) => Ok(plain),
        Ok(bodies) if section.has_spare_header && bodies.len() > plain.len() => Ok(plain),
        bodies => bodies,
    }
}

/// With the space below it.
fn header(context: &mut Context, section: &Section, room: Constraints) -> Fitted<Piece> {
    let blocks = Piece::stack(widgets::column(context, &section.header, room.with_free(Mm::ZERO))?, room.width);
    let mut frame = Frame::new(room.width, blocks.height() + context.style.gap());
    frame.place(Point::default(), blocks.frame);
    Ok(Piece::new(frame))
}

/// `content` is measured from the corner of the margins.
fn add_footer(context: &mut Context, content: &mut Frame, foot: &Foot, page_number: usize) -> Result<()> {
    let (width, height) = context.style.area();
    let tag: Tag = if foot.footer.spoken { Role::Footer.into() } else { Artifact::Footer.into() };
    let left = context.left_edge(Mm::ZERO, foot.text.frame.width, width);
    content.place(at(left, height - foot.height), Frame { tag: Some(tag), ..Frame::clone(&foot.text.frame) });
    if foot.footer.numbered {
        let (size, number) =
            (context.style.small(), context.typesetter.line(&page_number.to_string(), Weight::Regular)?);
        let mut frame = Frame::default().tagged(Artifact::Footer);
        let left = context.left_edge(width - number.width(size), number.width(size), width);
        frame.write(at(left, -size.mm() * FOOTER_LEADING / 2), &number, size);
        content.place(at(Mm::ZERO, height), frame);
    }
    Ok(())
}
