//! The pages of each kind of file: loose sheets and keys, a booklet, and slides.

use rustc_hash::FxHashSet;

use super::draft::{Draft, Origin};
use super::run::Run;
use crate::frame::{self, Book, Frame, PAGES_A_SHEET, PageFrame, Stamp};
use crate::layout::{Fitted, Format, NoRoom, Stop};
use crate::plan::{Job, Plan};

/// How many times the size of large print a slide's type is, best first.
const ZOOMS: [f32; 3] = [1.4, 1.2, 1.0];
/// For a board that no slide holds even so, unless large print was asked for.
const SMALLER_ZOOMS: [f32; 2] = [0.8, 0.67];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Part {
    Player,
    Key,
}

pub struct LaidOut {
    pub book: Book,
    /// The numbers of the puzzles that a player's page is given to, in order.
    pub with_own_page: Vec<usize>,
}

/// One file with `parts` of `plan`.
pub fn lay_out(run: &Run, plan: &Plan, parts: &[Part]) -> Fitted<LaidOut> {
    let origin = |c| run.origin_of(c);
    let stamp = Stamp {
        has_sheets: parts.contains(&Part::Player),
        has_key: parts.contains(&Part::Key),
        puzzles: Some(plan.fingerprint(&run.settings.boards)),
        seed: plan.seed,
    };
    let book = match (run.job, parts) {
        (Job::Booklet, [Part::Player]) => booklet(run, plan, stamp, &origin)?,
        (Job::Slides, [Part::Player]) => slides(run, plan, &stamp, &origin)?,
        _ => return sheets(run, plan, stamp, &origin),
    };
    Ok(LaidOut { book, with_own_page: Vec::new() })
}

/// The template that the pages of `job` start with.
pub fn template_of(job: Job) -> &'static str {
    match job {
        Job::Kit => "kit.xml",
        Job::Worksheets => "worksheets.xml",
        Job::Booklet => "booklet.xml",
        Job::Slides => "slides.xml",
        Job::Key | Job::StarterKey | Job::KitKey | Job::WorksheetsKey | Job::BookletKey => "key.xml",
    }
}

fn sheets(run: &Run, plan: &Plan, stamp: Stamp, origin: Origin) -> Fitted<LaidOut> {
    let mut draft = Draft::new(run, Format::Sheet, plan.log, origin);
    let mut with_own_page = Vec::new();
    if stamp.has_sheets {
        let manuscript = draft.for_players(template_of(run.job), plan, 0)?;
        with_own_page.extend(manuscript.sections.iter().filter_map(|section| section.puzzle));
        with_own_page.sort_unstable();
        let in_large_print = plan.questions.iter().filter(|question| question.large_print);
        draft.add(manuscript, &in_large_print.map(|question| question.number).collect())?;
    }
    if stamp.has_key {
        draft.add_key(draft.with_answers(template_of(Job::Key), plan)?)?;
    }
    Ok(LaidOut { book: draft.bind(stamp), with_own_page })
}

/// Spare pages go before the answers, so that those stay at the back.
fn booklet(run: &Run, plan: &Plan, stamp: Stamp, origin: Origin) -> Fitted<Book> {
    let add_answers =
        |draft: &mut Draft| draft.add(draft.with_answers("booklet-answers.xml", plan)?, &FxHashSet::default());
    let mut answers_alone = Draft::new(run, Format::HalfSheet, plan.log, origin);
    add_answers(&mut answers_alone)?;

    let mut draft = Draft::new(run, Format::HalfSheet, plan.log, origin);
    let puzzles = draft.for_players(template_of(run.job), plan, 0)?;
    draft.add(puzzles, &FxHashSet::default())?;
    let used = draft.pages.pages.len() + answers_alone.pages.pages.len();
    let spare_pages = used.next_multiple_of(PAGES_A_SHEET) - used;
    if spare_pages > 0 {
        let spares = draft.for_players("booklet-spare.xml", plan, spare_pages)?;
        draft.add(spares, &FxHashSet::default())?;
    }
    add_answers(&mut draft)?;

    let mut book = draft.bind(stamp);
    // The user's templates may not have filled the last sheet.
    while let Some(last) = book.pages.last().filter(|_| !book.pages.len().is_multiple_of(PAGES_A_SHEET)) {
        book.pages.push(PageFrame::new(Frame::new(last.frame.width, last.frame.height)));
    }
    if !run.settings.print.unfolded {
        (book.pages, book.is_imposed) = (frame::impose(&book.pages), true);
    }
    Ok(book)
}

/// At the largest zoom at which no slide runs on to another.
fn slides(run: &Run, plan: &Plan, stamp: &Stamp, origin: Origin) -> Fitted<Book> {
    let smaller = if run.settings.print.large { &[][..] } else { &SMALLER_ZOOMS };
    for &zoom in ZOOMS.iter().chain(smaller) {
        let mut draft = Draft::new(run, Format::Slide { zoom }, plan.log, origin);
        let manuscript = draft.with_answers(template_of(run.job), plan)?;
        let slides = manuscript.sections.len();
        match draft.add(manuscript, &FxHashSet::default()) {
            Ok(()) if draft.pages.pages.len() <= slides => {
                let mut book = draft.bind(stamp.clone());
                frame::enlarge(&mut book.pages, zoom);
                return Ok(book);
            }
            Ok(()) | Err(Stop::NoRoom(_)) => {}
            Err(failure) => return Err(failure),
        }
    }
    Err(NoRoom("a puzzle or a move with its words".into()).into())
}
