//! One combination of settings: laying it out, and judging the result.

use std::io;
use std::path::Path;

use super::figures::{self, Sizes};
use super::judge;
use crate::environment::Environment;
use crate::error::{Kind, Notes, Result};
use crate::frame::Book;
use crate::generate::{Run, file};
use crate::recipe::Job;
use crate::spec::Spec;

/// Serves the example picture, a roster of mixed print, and a roster with one very long name.
struct Files;

impl Environment for Files {
    fn read(&self, path: &Path, _: u64) -> io::Result<Vec<u8>> {
        if path == Path::new("picture") {
            return Ok(include_bytes!("../../../examples/harbour.png").to_vec());
        }
        if path == Path::new("mixed") {
            return Ok(b"name,large print\nAl Roe,\nBo Lee,yes".to_vec());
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

impl Case {
    /// The players' file with its puzzles a page, and the key if there is one.
    pub fn books(&self) -> Result<(Book, usize, Option<Book>)> {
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
        Ok((player.book, player.per_page, key.map(|key| key.book)))
    }

    pub fn outcome(&self) -> Outcome {
        let (player, per_page, key) = match self.books() {
            Ok(books) => books,
            // Only a remedy that was tried names a setting.
            Err(error) if error.kind() == Kind::NoRoom && error.hint().contains('`') => return Outcome::Refused,
            Err(error) => return Outcome::Faulty(error.to_string()),
        };
        for (name, book, least) in
            [("player", &player, 12.0)].into_iter().chain(key.iter().map(|key| ("key", key, 9.0)))
        {
            let least = if self.large { (18.0, 18.0) } else { (least, 9.0) };
            for (page, number) in book.pages.iter().zip(1..) {
                if let Some(fault) = judge::fault(&page.frame, &book.words, least) {
                    return Outcome::Faulty(format!("{name} page {number}: {fault}"));
                }
            }
        }
        let figures =
            if self.has("language", |language| language != "en") { Vec::new() } else { figures::figures(&player) };
        let has_targets = !self.has("task", |task| task != "top-row");
        let shortfall = || figures::shortfall(&figures, !self.has("print.simple", |_| true), has_targets);
        match figures::fault(&figures).or_else(|| shortfall().filter(|_| !self.is_short_of_room(per_page))) {
            Some(fault) => Outcome::Faulty(fault),
            None => Outcome::Sound { pages: player.pages.len(), per_page, sizes: Sizes::of(&figures) },
        }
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
