//! The pages of one file, with as many puzzles to a page and as large a zoom as there is room for.

use super::builder::FileBuilder;
use crate::environment::Environment;
use crate::frame::{self, Book, Frame, PAGES_A_SHEET, PageFrame, Stamp};
use crate::layout::{Fitted, Style, first_with_room};
use crate::plan::Plan;
use crate::recipe::{Format, Part, Recipe};
use crate::setting::{Choice, PerPage};

pub struct LaidOut {
    pub book: Book,
    pub per_page: usize,
    /// The numbers of the puzzles that a player's page is given to.
    pub with_own_page: Vec<usize>,
    /// And of those that are in their readers' own languages.
    pub translated: Vec<usize>,
}

/// One file with `parts` of `plan`.
pub fn lay_out(recipe: &Recipe, plan: &Plan, parts: &[Part], environment: &dyn Environment) -> Fitted<LaidOut> {
    let counts = PerPage::ALL.iter().rev().map(|choice| choice.count()).filter(|&count| count <= recipe.per_page);
    first_with_room(counts, |per_page| lay_out_at(per_page, recipe, plan, parts, environment))
}

pub fn lay_out_at(
    per_page: usize,
    recipe: &Recipe,
    plan: &Plan,
    parts: &[Part],
    environment: &dyn Environment,
) -> Fitted<LaidOut> {
    let (origin, log) = (|c| recipe.origin_of(c), recipe.log_length(plan.longest, per_page));
    let present = plan.present();
    let plan_of = |part| if part == Part::Key { plan } else { &present };
    first_with_room(Style::choices(recipe.format, &recipe.print), |style| {
        let new_file = || FileBuilder::new(recipe, environment, style, per_page, log, &origin);
        let mut file = new_file();
        for (index, &part) in parts.iter().enumerate() {
            let mut spare_pages = 0;
            if let Part::Filler(_) = part {
                let mut rest = new_file();
                parts[index + 1..].iter().try_for_each(|&part| rest.add(part, plan_of(part), 0))?;
                let used = file.pages.pages.len() + rest.pages.pages.len();
                spare_pages = used.next_multiple_of(PAGES_A_SHEET) - used;
                if spare_pages == 0 {
                    continue;
                }
            }
            file.add(part, plan_of(part), spare_pages)?;
        }
        let [with_own_page, translated] = [&mut file.with_own_page, &mut file.translated].map(std::mem::take);
        let mut book = file.finish(Stamp {
            has_sheets: parts != [Part::Key],
            has_key: parts.contains(&Part::Key),
            puzzles: recipe.progress.is_none().then(|| plan.fingerprint(&recipe.boards)),
            seed: plan.seed.filter(|_| recipe.prints_seed),
        });
        match recipe.format {
            Format::Sheet => {}
            Format::HalfSheet => bind(&mut book),
            Format::Slide => frame::enlarge(&mut book.pages, style.zoom),
        }
        Ok(LaidOut { book, per_page, with_own_page, translated })
    })
}

fn bind(book: &mut Book) {
    // The user's templates may not have filled the last sheet.
    while let Some(last) = book.pages.last().filter(|_| !book.pages.len().is_multiple_of(PAGES_A_SHEET)) {
        book.pages.push(PageFrame::new(Frame::new(last.frame.width, last.frame.height)));
    }
    if let Some(flip) = book.two_sides {
        book.pages = frame::impose(&book.pages, book.writing, flip);
    }
}
