//! One file while its pages are being laid out.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::run::Run;
use crate::error::{Place, Result};
use crate::frame::{Book, Stamp};
use crate::layout::{self, Activity, Context, Fitted, Format, PageRun, Style};
use crate::limits;
use crate::plan::{LogLength, Plan};
use crate::setting::LogStyle;
use crate::template::blocks::Manuscript;
use crate::template::{HostView, PlayerView, SharedView};
use crate::text::Typesetter;

/// Finds the input that brought a character on to a page.
pub type Origin<'o> = &'o dyn Fn(char) -> Option<Place>;

pub struct Draft<'d> {
    run: &'d Run<'d>,
    pub context: Context<'d>,
    pub pages: PageRun,
    title: Option<String>,
}

impl<'d> Draft<'d> {
    pub fn new(run: &'d Run, format: Format, log: LogLength, origin: Origin<'d>) -> Self {
        let (settings, print) = (&run.settings, &run.settings.print);
        let (is_loose, is_slide) = (format == Format::Sheet, matches!(format, Format::Slide { .. }));
        let activity = Activity {
            target: &run.named_target,
            matching: &settings.boards.matching,
            shapes: settings.boards.shapes.as_ref(),
            is_simple: print.simple,
            is_pictured: settings.picture.is_some(),
            card: print.card.as_ref(),
            is_landscape: print.landscape && is_loose,
            log_style: if is_slide { LogStyle::None } else { settings.log_style },
            log,
        };
        let typesetter = Typesetter::new(run.fonts.clone(), run.environment, origin);
        let style = Style { paper: print.paper, format, large: print.large || is_slide, turned: false };
        let context = Context::new(style, activity, run.templates.words(), typesetter);
        Self { run, context, pages: PageRun::new(print.duplex && is_loose), title: None }
    }

    /// What the template `name` makes of all that the players may know.
    pub fn for_players(&mut self, name: &str, plan: &Plan, spare_pages: usize) -> Result<Manuscript> {
        let (settings, shared) = (&self.run.settings, self.shared(plan));
        let table = layout::table_sizes(&mut self.context, settings.print.landscape)?;
        let view = PlayerView::new(&shared, &plan.questions, table.mat_fits, spare_pages);
        self.run.templates.manuscript(name, &view, settings.boards.size())
    }

    /// What it makes of the answers too.
    pub fn with_answers(&self, name: &str, plan: &Plan) -> Result<Manuscript> {
        let (Run { job, settings, templates, lesson, .. }, shared) = (self.run, self.shared(plan));
        let view = HostView::new(&shared, *job, settings, plan, lesson.as_ref(), &templates.words().notation)?;
        templates.manuscript(name, &view, settings.boards.size())
    }

    fn shared(&self, plan: &Plan) -> SharedView {
        let Run { settings, templates, lesson, example, .. } = self.run;
        SharedView::new(settings, templates.words(), example, plan, lesson.as_ref().map(|(lesson, _)| lesson))
    }

    /// Adds pages for the players. Those of the puzzles `in_large_print` have that, whatever the others have.
    pub fn add(&mut self, manuscript: Manuscript, in_large_print: &FxHashSet<usize>) -> Fitted<()> {
        self.title.get_or_insert_with(|| manuscript.title.clone());
        let total = manuscript.sections.len();
        let progress = |done| self.run.environment.progress("laying out pages", done, total);
        self.pages.add(&mut self.context, manuscript, in_large_print, limits::PAGES, &progress)
    }

    pub fn add_key(&mut self, manuscript: Manuscript) -> Fitted<()> {
        self.title.get_or_insert_with(|| manuscript.title.clone());
        let first_page = self.pages.pages.len();
        self.pages.add(&mut self.context, manuscript, &FxHashSet::default(), limits::KEY_PAGES, &|_| {})?;
        self.pages.pages[first_page..].iter_mut().for_each(|page| page.is_key = true);
        Ok(())
    }

    pub fn bind(self, stamp: Stamp) -> Book {
        let (run, words) = (self.run, self.run.templates.words());
        // A tagged file must have a title, even if its template gives none.
        let usual_title = run.settings.title.as_ref().map_or(&words.title, |title| &title.value);
        let (shaped, fonts) = self.context.into_typesetter().finish();
        Book {
            title: self.title.filter(|title| !title.is_empty()).unwrap_or_else(|| usual_title.clone()),
            language: words.language.clone(),
            stamp,
            pages: self.pages.pages,
            is_imposed: false,
            words: Arc::new(shaped),
            fonts,
            picture: run.picture.clone(),
        }
    }
}
