//! One combination of settings: laying it out, and judging the result.

use std::io;
use std::path::Path;

use super::figures::{self, Sizes};
use super::{judge, reading};
use crate::environment::Environment;
use crate::error::{Kind, Notes, Result};
use crate::frame::{Book, PageFrame};
use crate::generate::{Run, file};
use crate::plan::Sheet;
use crate::recipe::Job;
use crate::spec::Spec;

/// Serves the example picture, rosters of mixed print, of mixed languages and of a whole class, and a roster with one very long name.
struct Files;

impl Environment for Files {
    fn read(&self, path: &Path, _: u64) -> io::Result<Vec<u8>> {
        if path == Path::new("picture") {
            return Ok(include_bytes!("../../../examples/harbour.png").to_vec());
        }
        if path == Path::new("mixed") {
            return Ok(b"name,large print\nAl Roe,\nBo Lee,yes".to_vec());
        }
        if path == Path::new("languages") {
            return Ok(b"name,language\nAl Roe,en\nBo Lee,ar\nCy Fox,de\nDi Paz,es".to_vec());
        }
        if path == Path::new("class") {
            return Ok(('A'..='Z').map(|letter| format!("{letter}lexandra Montgomery\n")).collect::<String>().into());
        }
        let name = "Wolfeschlegelsteinhausen Bergerdorff ".repeat(3);
        Ok(format!("name,group\nAl,owls\n{name},a group with a long name").into())
    }
}

#[derive(Debug, Clone)]
pub struct Case {
    pub job: Job,
    pub settings: Vec<(&'static str, String)>,
    pub paper: &'static str,
    pub large: bool,
}

#[derive(Debug, PartialEq)]
pub enum Outcome {
    /// Of the players' file.
    Sound {
        pages: usize,
        per_page: usize,
        sizes: Sizes,
    },
    Refused,
    Faulty(String),
}

/// What a case lays out.
pub struct Printed {
    pub player: Book,
    pub key: Option<Book>,
    pub per_page: usize,
    pub sheets: Vec<Sheet>,
}

impl Case {
    pub fn print(&self) -> Result<Printed> {
        let mut spec = Spec::parse("spec", "[scramble]\nseed = 1\ncount = 2\nmoves = 3")?;
        let print = [("print.paper", self.paper.to_owned()), ("print.large", self.large.to_string())];
        for (key, value) in print.iter().chain(&self.settings) {
            spec.set(key, value, key)?;
        }
        let (run, plan) = Run::deal(self.job, &spec, &Files, &mut Notes::default())?;
        let lay_out =
            |parts| file::lay_out(&run.recipe, &plan, parts, &Files).map_err(|error| run.explain(error, &plan));
        let [player, key] = &run.recipe.files;
        let (player, key) = (lay_out(player)?, (!key.is_empty()).then(|| lay_out(key)).transpose()?);
        Ok(Printed {
            player: player.book,
            key: key.map(|key| key.book),
            per_page: player.per_page,
            sheets: plan.sheets,
        })
    }

    pub fn outcome(&self) -> Outcome {
        let printed = match self.print() {
            Ok(printed) => printed,
            // Only a remedy that was tried names a setting.
            Err(error) if error.kind() == Kind::NoRoom && error.hint().contains('`') => return Outcome::Refused,
            Err(error) => return Outcome::Faulty(error.to_string()),
        };
        let Printed { player, key, per_page, sheets } = &printed;
        for (name, book, least) in [("player", player, 12.0)].into_iter().chain(key.iter().map(|key| ("key", key, 9.0)))
        {
            for (page, number) in book.pages.iter().zip(1..) {
                if let Some(fault) = self.page_fault(book, page, least, sheets) {
                    return Outcome::Faulty(format!("{name} page {number}: {fault}"));
                }
            }
        }
        // The figures are known by their words in the file's own language.
        let (figures, has_targets) = (
            figures::figures(player),
            !self.has("task", |task| task != "top-row") && !self.has("roster", |it| it == "languages"),
        );
        let has_ladders = self.job == Job::Worksheets && sheets.iter().all(|sheet| sheet.puzzles.len() > 1);
        let shortfall = || {
            figures::shortfall(&figures, !self.has("print.simple", |_| true), has_targets)
                .or_else(|| figures::ladder_fault(&figures).filter(|_| has_ladders))
        };
        let shared = || reading::shared_leaf(player, sheets).filter(|_| self.has("print.duplex", |_| true));
        let fault = figures::fault(&figures)
            .or_else(|| shared().map(|page| format!("page {page} has somebody else's on its back")))
            .or_else(|| shortfall().filter(|_| !self.is_short_of_room(*per_page)));
        match fault {
            Some(fault) => Outcome::Faulty(fault),
            None => Outcome::Sound { pages: player.pages.len(), per_page: *per_page, sizes: Sizes::of(&figures) },
        }
    }

    /// `least` is the smallest type in the body of an ordinary page.
    fn page_fault(&self, book: &Book, page: &PageFrame, least: f32, sheets: &[Sheet]) -> Option<String> {
        let has_blank_backs = self.job == Job::Booklet || self.has("print.duplex", |_| true);
        if has_blank_backs && page.frame.items.is_empty() {
            return None;
        }
        let has_long_words =
            self.has("title", |_| true) || self.has("target", |_| true) || self.has("roster", |it| it == "roster");
        let has_no_log = self.has("log.style", |style| style == "none");
        judge::fault(&page.frame, &book.words, if self.large { (18.0, 18.0) } else { (least, 9.0) })
            .or_else(|| reading::nameless_puzzle(book, page, sheets).map(|it| format!("whose is puzzle {it}?")))
            .or_else(|| {
                reading::broken_word(book, page).filter(|_| !has_long_words).map(|it| format!("`{it}…` is broken"))
            })
            .or_else(|| {
                has_no_log.then(|| reading::word_about_writing(book, page))?.map(|it| format!("`{it}`, with no log"))
            })
    }

    pub fn asks_for_more_than(&self, per_page: usize) -> bool {
        self.has("print.per-page", |count| count != per_page.to_string())
    }

    fn has(&self, key: &str, test: impl Fn(&str) -> bool) -> bool {
        self.settings.iter().any(|(own, value)| *own == key && test(value))
    }

    /// Such pages may fall short of the standards, sooner than be refused.
    fn is_short_of_room(&self, per_page: usize) -> bool {
        let is_large_grid =
            ["rows", "columns"].iter().any(|side| self.has(side, |count| count.parse::<u8>().unwrap() > 4));
        let has_slips = per_page > 1 && self.job != Job::Booklet;
        let has_long_text = self.has("target", |_| true) || self.has("title", |_| true);
        let has_large_log = is_large_grid && self.has("log.style", |style| style == "grids");
        // A booklet's page is half its paper.
        let page = if self.job == Job::Booklet && self.paper != "a3" { "a5" } else { self.paper };
        match page {
            _ if self.job == Job::Booklet && self.paper == "a5" => true,
            "a5" => has_slips || self.large || is_large_grid || has_long_text,
            _ => (has_slips && (is_large_grid || self.large)) || (self.large && (has_long_text || has_large_log)),
        }
    }

    /// The job and the settings, with any long value cut short.
    pub fn name(&self) -> String {
        let setting = |(key, value): &(&str, String)| format!(" {key}={}", value.chars().take(12).collect::<String>());
        format!("{:?}{}", self.job, self.settings.iter().map(setting).collect::<String>())
    }
}
