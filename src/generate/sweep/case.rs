//! One combination of settings: laying it out, and judging the result.

use std::io;
use std::path::Path;

use super::figures::{self, Sizes};
use super::judge;
use crate::environment::Environment;
use crate::error::{Kind, Notes};
use crate::generate::file::{self, Part};
use crate::generate::no_room;
use crate::generate::run::Run;
use crate::plan::{Job, Plan};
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
    /// With the number of the players' pages, and the sizes of their boards.
    Sound(usize, Sizes),
    Refused,
    Faulty(String),
}

impl Case {
    pub fn dealt(&self) -> (Run<'static>, Plan) {
        let mut spec = Spec::parse("spec", "[scramble]\nseed = 1\ncount = 2\nmoves = 3").unwrap();
        let print = [("print.paper", self.paper.to_owned()), ("print.large", self.large.to_string())];
        for (key, value) in print.iter().chain(&self.settings) {
            spec.set(key, value, key).unwrap();
        }
        let run = Run::prepare(self.job, &spec, &Files, &mut Notes::default()).unwrap();
        let plan = run.deal(&mut Notes::default()).unwrap();
        (run, plan)
    }

    pub fn outcome(&self) -> Outcome {
        let (run, plan) = self.dealt();
        let mut outcome = Outcome::Refused;
        for (part, least) in [(Part::Player, 12.0), (Part::Key, 9.0)] {
            let book = match file::lay_out(&run, &plan, &[part])
                .map_err(|stop| no_room::explain(stop, &run, &plan, &[part]))
            {
                Ok(laid_out) => laid_out.book,
                Err(error) if error.kind() == Kind::NoRoom && error.hint().contains('`') => {
                    outcome = Outcome::Refused;
                    continue;
                }
                Err(error) => return Outcome::Faulty(error.to_string()),
            };
            let least = if self.large { (18.0, 18.0) } else { (least, 9.0) };
            for (page, number) in book.pages.iter().zip(1..) {
                if let Some(fault) = judge::fault(&page.frame, &book.words, least) {
                    return Outcome::Faulty(format!("{part:?} page {number}: {fault}"));
                }
            }
            if part == Part::Player {
                let figures = if self.has("language", |language| language != "en") {
                    Vec::new()
                } else {
                    figures::figures(&book)
                };
                let shortfall =
                    || figures::shortfall(&figures, !run.settings.print.simple).filter(|_| !self.is_short_of_room());
                if let Some(fault) = figures::fault(&figures).or_else(shortfall) {
                    return Outcome::Faulty(fault);
                }
                outcome = Outcome::Sound(book.pages.len(), Sizes::of(&figures));
            }
        }
        outcome
    }

    fn has(&self, key: &str, test: impl Fn(&str) -> bool) -> bool {
        self.settings.iter().any(|(own, value)| *own == key && test(value))
    }

    fn has_slips(&self) -> bool {
        self.has("print.per-page", |count| count != "1")
    }

    fn has_grids_log(&self) -> bool {
        self.has("log.style", |style| style == "grids")
    }

    /// A slip's boards make room for its log of grids, a small card's label for its set's letter, and a cover's board for a long title.
    pub fn may_shrink_in_large_print(&self) -> bool {
        let has_long_cover = self.job == Job::Booklet && self.has("title", |_| true);
        (self.has_slips() && self.has_grids_log()) || self.has("print.sets", |sets| sets == "28") || has_long_cover
    }

    /// Such pages may fall short of the standards, sooner than be refused.
    fn is_short_of_room(&self) -> bool {
        let is_large_grid =
            ["rows", "columns"].iter().any(|side| self.has(side, |count| count.parse::<u8>().unwrap() > 4));
        let has_slips = self.has_slips();
        let has_long_text = self.has("target", |_| true) || self.has("title", |_| true);
        let has_large_log = is_large_grid && self.has_grids_log();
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
