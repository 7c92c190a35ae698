//! One file while its pages are being laid out.

use std::sync::Arc;

use crate::environment::Environment;
use crate::error::{Error, Place, Result};
use crate::frame::{Book, Stamp};
use crate::layout::{self, Context, Fitted, PageRun, Style};
use crate::limits;
use crate::plan::Plan;
use crate::recipe::{LogLength, Part, Recipe};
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
    title: Option<String>,
}

impl<'b> FileBuilder<'b> {
    pub fn new(
        recipe: &'b Recipe,
        environment: &'b dyn Environment,
        style: Style,
        log: LogLength,
        origin: Origin<'b>,
    ) -> Self {
        let typesetter = Typesetter::new(recipe.fonts.clone(), environment, origin);
        let context = Context::new(recipe, style, log, typesetter);
        let pages = PageRun::new(recipe.print.duplex);
        Self { recipe, environment, context, pages, with_own_page: Vec::new(), title: None }
    }

    /// With no pages, for measuring or for a single picture.
    pub fn plain(recipe: &'b Recipe, environment: &'b dyn Environment, origin: Origin<'b>) -> Self {
        Self::new(recipe, environment, Style::of_sheet(&recipe.print), recipe.log_length(0, 1), origin)
    }

    /// Adds the pages of `part`. A filler is to make `spare_pages` of them.
    pub fn add(&mut self, part: Part, plan: &Plan, shared: &SharedView, spare_pages: usize) -> Fitted<()> {
        let (recipe, name, size) = (self.recipe, part.template(), self.recipe.boards.size());
        let manuscript = match part {
            Part::Questions(_) | Part::Filler(_) => {
                let view = PlayerView::new(shared, &plan.sheets, self.measure(spare_pages)?);
                recipe.templates.manuscript(name, &view, size)?
            }
            Part::Report(_) => {
                let progress = recipe.progress.as_ref().ok_or_else(|| Error::bug("a report has no class"))?;
                recipe.templates.manuscript(name, &ReportView::new(shared, progress), size)?
            }
            Part::Answers(_) | Part::Key => {
                recipe.templates.manuscript(name, &HostView::new(shared, recipe, plan), size)?
            }
        };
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

    fn measure(&mut self, spare_pages: usize) -> Result<Measured> {
        Ok(Measured {
            mat_fits: layout::table_sizes(&mut self.context, self.recipe.print.landscape)?.mat_fits,
            title_fits_footer: layout::is_short_in_footer(&mut self.context, self.recipe.title())?,
            spare_pages,
        })
    }

    pub fn finish(self, stamp: Stamp) -> Book {
        let (shaped, fonts) = self.context.into_typesetter().finish();
        Book {
            // A tagged file must have a title, even if its template gives none.
            title: self.title.filter(|title| !title.is_empty()).unwrap_or_else(|| self.recipe.title().to_owned()),
            language: self.recipe.templates.words().language.clone(),
            stamp,
            pages: self.pages.pages,
            is_imposed: false,
            words: Arc::new(shaped),
            fonts,
            picture: self.recipe.picture.clone(),
        }
    }
}
