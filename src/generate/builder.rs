//! One file while its pages are being laid out.

use std::sync::Arc;

use crate::environment::Environment;
use crate::error::{Error, Place, Result};
use crate::frame::{Book, Stamp};
use crate::language::LanguageId;
use crate::layout::{self, Context, Fitted, Leaves, PageRun, Style};
use crate::limits;
use crate::plan::{Plan, Sheet};
use crate::recipe::{Format, LogLength, Part, Recipe};
use crate::template::blocks::Manuscript;
use crate::text::Typesetter;
use crate::view::{HostView, Measured, PlayerView, ReportView, SharedView};

/// Finds the input that brought a character on to a page.
pub type Origin<'o> = &'o dyn Fn(char) -> Option<Place>;

pub struct FileBuilder<'b> {
    recipe: &'b Recipe,
    environment: &'b dyn Environment,
    pub context: Context<'b>,
    pub pages: PageRun,
    /// The numbers of the puzzles that a template gives a page to.
    pub with_own_page: Vec<usize>,
    /// And of those that are in their readers' own languages.
    pub translated: Vec<usize>,
    per_page: usize,
    log: LogLength,
    title: Option<String>,
}

impl<'b> FileBuilder<'b> {
    pub fn new(
        recipe: &'b Recipe,
        environment: &'b dyn Environment,
        style: Style,
        per_page: usize,
        log: LogLength,
        origin: Origin<'b>,
    ) -> Self {
        let typesetter = Typesetter::new(recipe.fonts.clone(), environment, origin);
        let context = Context::new(recipe, style, log, typesetter);
        let pages = PageRun::new(match recipe.format {
            Format::HalfSheet => Leaves::Bound,
            _ if recipe.print.duplex => Leaves::Loose,
            _ => Leaves::OneSided,
        });
        Self {
            recipe,
            environment,
            context,
            pages,
            with_own_page: Vec::new(),
            translated: Vec::new(),
            per_page,
            log,
            title: None,
        }
    }

    /// With no pages, for measuring or for a single picture.
    pub fn plain(recipe: &'b Recipe, environment: &'b dyn Environment, origin: Origin<'b>) -> Self {
        Self::new(recipe, environment, Style::of_sheet(&recipe.print), 1, recipe.log_length(0, 1), origin)
    }

    /// Adds the pages of `part`. A filler is to make `spare_pages` of them.
    pub fn add(&mut self, part: Part, plan: &Plan, spare_pages: usize) -> Fitted<()> {
        let mut manuscript = self.manuscript(part, plan, LanguageId::default(), spare_pages)?;
        for language in self.recipe.languages.ids().skip(1).filter(|_| matches!(part, Part::Questions(_))) {
            let sheets = Sheet::by_puzzle(&plan.sheets);
            let is_in_it = |puzzle| sheets.get(&puzzle).is_some_and(|sheet| sheet.style.language == language);
            let translated = self.manuscript(part, plan, language, spare_pages)?;
            self.translated.extend(manuscript.take_from(translated, &is_in_it));
        }
        self.title.get_or_insert_with(|| manuscript.title.clone());
        let (first_page, total) = (self.pages.pages.len(), manuscript.sections.len());
        if part == Part::Key {
            self.pages.add(&mut self.context, manuscript, &[], limits::KEY_PAGES, &|_| {})?;
            self.pages.pages[first_page..].iter_mut().for_each(|page| page.is_key = true);
            return Ok(());
        }
        self.with_own_page.extend(manuscript.sections.iter().filter_map(|section| section.puzzle));
        let progress = |done| self.environment.progress("laying out pages", done, total);
        self.pages.add(&mut self.context, manuscript, &plan.sheets, limits::PAGES, &progress)
    }

    fn manuscript(&mut self, part: Part, plan: &Plan, language: LanguageId, spare_pages: usize) -> Result<Manuscript> {
        let (recipe, name, size) = (self.recipe, part.template(), self.recipe.boards.size());
        let wording = recipe.languages.get(language);
        let (templates, shared) =
            (&wording.templates, &SharedView::new(recipe, wording, &plan.sheets, self.per_page, self.log));
        match part {
            Part::Questions(_) | Part::Filler(_) => {
                let view = PlayerView::new(shared, &plan.sheets, wording, self.measure(&wording.title, spare_pages)?);
                templates.manuscript(name, &view, size, language)
            }
            Part::Report(_) => {
                let progress = recipe.progress.as_ref().ok_or_else(|| Error::bug("a report has no class"))?;
                templates.manuscript(name, &ReportView::new(shared, progress, wording), size, language)
            }
            Part::Answers(_) | Part::Key => {
                templates.manuscript(name, &HostView::new(shared, recipe, plan), size, language)
            }
        }
    }

    fn measure(&mut self, title: &str, spare_pages: usize) -> Result<Measured> {
        Ok(Measured {
            mat_fits: layout::table_sizes(&mut self.context, self.recipe.print.landscape)?.mat_fits,
            title_fits_footer: layout::is_short_in_footer(&mut self.context, title)?,
            spare_pages,
        })
    }

    pub fn finish(self, stamp: Stamp) -> Book {
        let (shaped, fonts) = self.context.into_typesetter().finish();
        Book {
            // A tagged file must have a title, even if its template gives none.
            title: self.title.filter(|title| !title.is_empty()).unwrap_or_else(|| self.recipe.wording().title.clone()),
            language: self.recipe.wording().words().language.clone(),
            writing: self.recipe.wording().words().writing,
            stamp,
            pages: self.pages.pages,
            two_sides: self.recipe.two_sides(),
            words: Arc::new(shaped),
            fonts,
            picture: self.recipe.picture.clone(),
        }
    }
}
