//! Every input of a run, read and checked, and the pages that are laid out from them.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::environment::Environment;
use crate::error::{Notes, Place, Result};
use crate::frame::{Book, PageFrame, Stamp};
use crate::layout::{self, Activity, Context, PageRun, Stop, Style, TableSizes};
use crate::lesson::{self, Lesson, LessonAnswers};
use crate::picture::{Focus, Picture};
use crate::plan::{Job, LogLength, Plan};
use crate::puzzle::Trace;
use crate::spec::{Chosen, Pupil, Settings, Spec, WordingChoice};
use crate::template::blocks::{Align, Block, BlockId, Content, Manuscript, Scale, Steps};
use crate::template::{HostView, PlayerView, SharedView, Templates};
use crate::text::{Fonts, Typesetter};
use crate::units::Mm;
use crate::{input, limits};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Part {
    Player,
    Key,
}

pub struct Run<'e> {
    pub job: Job,
    environment: &'e dyn Environment,
    pub settings: Settings,
    templates: Templates,
    pub has_own_templates: bool,
    fonts: Fonts,
    pub picture: Option<Arc<Picture>>,
    pub pupils: Option<Vec<Pupil>>,
    lesson: Option<(Lesson, LessonAnswers)>,
    example: Trace,
}

/// The pages of one file.
pub struct LaidOut {
    pub book: Book,
    /// A puzzle's number, and a player's page that it is on.
    pub puzzle_pages: Vec<(usize, usize)>,
    /// The numbers of the puzzles that have a player's page to themselves, in order.
    pub with_own_page: Vec<usize>,
}

impl<'e> Run<'e> {
    pub fn prepare(job: Job, spec: &Spec, environment: &'e dyn Environment, notes: &mut Notes) -> Result<Self> {
        let wording = WordingChoice::read(spec)?;
        let templates = Templates::load(&wording, environment, notes)?;
        let settings = Settings::read(spec, &templates.words().notation, notes)?;
        let boards = &settings.boards;
        Ok(Self {
            job,
            environment,
            templates,
            has_own_templates: wording.templates.is_some(),
            fonts: read_fonts(&settings, environment)?,
            // A key shows labels alone.
            picture: if job.has_players() { read_picture(&settings, environment)? } else { None },
            pupils: if job == Job::StarterKey { None } else { settings.roster.pupils(environment, notes)? },
            lesson: (settings.lesson && job != Job::StarterKey).then(|| lesson::prepare(boards.size())),
            example: Trace::record(&boards.example_board(), &boards.example)?,
            settings,
        })
    }

    pub fn deal(&self, notes: &mut Notes) -> Result<Plan> {
        Plan::new(self.job, &self.settings, self.pupils.as_deref(), self.environment, notes)
    }

    /// One file with `parts` of `plan`.
    pub fn lay_out(&self, plan: &Plan, parts: &[Part]) -> std::result::Result<LaidOut, Stop> {
        let (settings, origin) = (&self.settings, |c| self.origin_of(c));
        let mut context = self.context(plan.log, &origin);
        let mut run = PageRun::new(settings.print.duplex);
        let (mut title, mut puzzle_pages, mut with_own_page) = (None, Vec::new(), Vec::new());
        for &part in parts {
            let manuscript = self.manuscript(plan, part, &mut context)?;
            title.get_or_insert_with(|| manuscript.title.clone());
            if part == Part::Player {
                with_own_page.extend(manuscript.sections.iter().filter_map(|section| section.puzzle));
                with_own_page.sort_unstable();
            }
            let total = manuscript.sections.len();
            let progress = |done| {
                if part == Part::Player {
                    self.environment.progress("laying out pages", done, total);
                }
            };
            let most_pages = if part == Part::Player { limits::PAGES } else { limits::KEY_PAGES };
            let first_page = run.pages.len();
            let in_large_print = plan.sheets.iter().filter(|sheet| sheet.large_print && part == Part::Player);
            let in_large_print: FxHashSet<usize> = in_large_print.map(|sheet| sheet.number).collect();
            run.add(&mut context, manuscript, &in_large_print, most_pages, &progress)?;
            if part == Part::Player {
                for (page, page_number) in run.pages.iter().zip(1..) {
                    puzzle_pages.extend(page.puzzles.iter().map(|&puzzle| (puzzle, page_number)));
                }
            } else {
                run.pages[first_page..].iter_mut().for_each(|page| page.is_key = true);
            }
        }
        let stamp = Stamp {
            has_sheets: parts.contains(&Part::Player),
            has_key: parts.contains(&Part::Key),
            puzzles: Some(plan.fingerprint(&settings.boards)),
            seed: plan.seed,
        };
        Ok(LaidOut { book: self.bind(context, title, stamp, run.pages), puzzle_pages, with_own_page })
    }

    /// One page with a board and then the board after each of its moves.
    pub fn lay_out_moves(&self, trace: Trace, width: Mm) -> std::result::Result<Book, Stop> {
        let caption = Some(self.templates.words().log_start.clone());
        let steps = Steps { trace, scale: Scale::Medium, align: Align::Start, caption, named: true };
        let block = Block::new(BlockId(0), Content::Steps(steps));
        let origin = |c| self.origin_of(c);
        let mut context = self.context(LogLength::usual(&self.settings), &origin);
        let page = layout::figure(&mut context, &block, width)?;
        Ok(self.bind(context, None, Stamp::default(), vec![page]))
    }

    /// With the paper upright, or `turned` on its side.
    pub fn table_sizes(&self, turned: bool) -> Result<TableSizes> {
        let origin = |c| self.origin_of(c);
        layout::table_sizes(&mut self.context(LogLength::usual(&self.settings), &origin), turned)
    }

    fn context<'c>(&'c self, log: LogLength, origin: &'c dyn Fn(char) -> Option<Place>) -> Context<'c> {
        let print = &self.settings.print;
        let activity = Activity {
            target: &self.settings.boards.target,
            is_pictured: self.settings.picture.is_some(),
            card: print.card.as_ref(),
            is_landscape: print.landscape,
            log_style: self.settings.log_style,
            log,
        };
        let typesetter = Typesetter::new(self.fonts.clone(), self.environment, origin);
        let style = Style { paper: print.paper, large: print.large, turned: false };
        Context::new(style, activity, self.templates.words(), typesetter)
    }

    fn bind(&self, context: Context, title: Option<String>, stamp: Stamp, pages: Vec<PageFrame>) -> Book {
        let words = self.templates.words();
        // A tagged file must have a title, even if its template gives none.
        let usual_title = self.settings.title.as_ref().map_or(&words.title, |title| &title.value);
        let (shaped, fonts) = context.into_typesetter().finish();
        Book {
            title: title.filter(|title| !title.is_empty()).unwrap_or_else(|| usual_title.clone()),
            language: words.language.clone(),
            stamp,
            pages,
            words: Arc::new(shaped),
            fonts,
            picture: self.picture.clone(),
        }
    }

    fn manuscript(&self, plan: &Plan, part: Part, context: &mut Context) -> Result<Manuscript> {
        let (size, words) = (self.settings.boards.size(), self.templates.words());
        let for_players = self.lesson.as_ref().map(|(lesson, _)| lesson);
        let shared = SharedView::new(&self.settings, words, &self.example, plan.log.full, for_players);
        match part {
            Part::Player => {
                let name = if self.job == Job::Kit { "kit.xml" } else { "worksheets.xml" };
                let table = layout::table_sizes(context, self.settings.print.landscape)?;
                let view = PlayerView::new(&shared, &plan.sheets, table.mat_fits);
                self.templates.manuscript(name, &view, size)
            }
            Part::Key => {
                let (lesson, notation) = (self.lesson.as_ref(), &words.notation);
                let view = HostView::new(&shared, self.job, &self.settings, plan, lesson, notation)?;
                self.templates.manuscript("key.xml", &view, size)
            }
        }
    }

    /// The input that brought `c` on to a page.
    pub fn origin_of(&self, c: char) -> Option<Place> {
        let boards = &self.settings.boards;
        if let Some(title) = self.settings.title.as_ref().filter(|title| title.value.contains(c)) {
            return Some(title.place.clone());
        }
        if boards.target.labels().iter().any(|label| label.contains(c)) && boards.target_place.is_some() {
            return boards.target_place.clone();
        }
        let has_it = |pupil: &&Pupil| pupil.group.iter().chain([&pupil.name]).any(|text| text.contains(c));
        match self.pupils.iter().flatten().find(has_it) {
            Some(pupil) => Some(pupil.place.clone()),
            None => self.templates.find(c),
        }
    }
}

fn read_fonts(settings: &Settings, environment: &dyn Environment) -> Result<Fonts> {
    let mut fonts = Fonts::bundled();
    for Chosen { value: path, place } in &settings.print.fonts {
        let bytes = input::read(environment, path, "font", limits::FONT_BYTES);
        bytes.and_then(|bytes| fonts.add_file(bytes, path)).map_err(|error| error.at(place))?;
    }
    Ok(fonts)
}

fn read_picture(settings: &Settings, environment: &dyn Environment) -> Result<Option<Arc<Picture>>> {
    let Some(Chosen { value: path, place }) = &settings.picture else { return Ok(None) };
    let focus = settings.focus.as_ref().map_or(Focus::CENTRE, |focus| focus.value);
    let picture = Picture::load(path, settings.boards.size(), focus, environment).map_err(|error| error.at(place))?;
    Ok(Some(picture))
}
