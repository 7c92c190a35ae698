//! Every combination of settings either lays out soundly or is refused for lack of room.
//!
//! `refused.txt` lists exactly the cases that are refused, so a change cannot pass by refusing more.

mod figures;
mod judge;
mod standards;

use std::io;
use std::path::Path;

use super::file::{self, Part};
use super::no_room;
use super::run::Run;
use crate::environment::Environment;
use crate::error::{Kind, Notes};
use crate::parallel;
use crate::plan::{Job, Plan};
use crate::puzzle::tests::every_size;
use crate::spec::Spec;
use figures::Sizes;

const PAPERS: [&str; 5] = ["a4", "letter", "a3", "a5", "legal"];
const TRANSLATIONS: [&str; 4] = ["es", "fr", "de", "pt"];
const LOGS: [&str; 4] = ["table", "grids", "moves", "none"];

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
struct Case {
    job: Job,
    settings: Vec<(&'static str, String)>,
    paper: &'static str,
    large: bool,
}

#[derive(Debug, PartialEq)]
enum Outcome {
    /// With the number of the players' pages, and the sizes of their boards.
    Sound(usize, Sizes),
    Refused,
    Faulty(String),
}

impl Case {
    fn dealt(&self) -> (Run<'static>, Plan) {
        let mut spec = Spec::parse("spec", "[scramble]\nseed = 1\ncount = 2\nmoves = 3").unwrap();
        let print = [("print.paper", self.paper.to_owned()), ("print.large", self.large.to_string())];
        for (key, value) in print.iter().chain(&self.settings) {
            spec.set(key, value, key).unwrap();
        }
        let run = Run::prepare(self.job, &spec, &Files, &mut Notes::default()).unwrap();
        let plan = run.deal(&mut Notes::default()).unwrap();
        (run, plan)
    }

    fn outcome(&self) -> Outcome {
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
    fn may_shrink_in_large_print(&self) -> bool {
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
    fn name(&self) -> String {
        let setting = |(key, value): &(&str, String)| format!(" {key}={}", value.chars().take(12).collect::<String>());
        format!("{:?}{}", self.job, self.settings.iter().map(setting).collect::<String>())
    }
}

fn outcomes(cases: &[Case]) -> Vec<Outcome> {
    parallel::map_with(cases.iter().collect(), || (), |(), case| case.outcome())
}

/// Checks that no case has a fault, and that those refused are the ones under `[heading]` in the list.
fn sweep(heading: &str, cases: &[Case]) {
    let (mut faults, mut refused) = (Vec::new(), Vec::<String>::new());
    let mut in_ordinary_print = Sizes::default();
    for (case, outcome) in cases.iter().zip(outcomes(cases)) {
        // A case in large print follows the same case in ordinary print.
        let before = std::mem::take(&mut in_ordinary_print);
        match outcome {
            Outcome::Sound(..) if case.large && case.may_shrink_in_large_print() => {}
            Outcome::Sound(_, sizes) if case.large => {
                faults.extend(
                    sizes.smaller_than(&before).map(|fault| format!("{} {}: {fault}", case.name(), case.paper)),
                );
            }
            Outcome::Sound(_, sizes) => in_ordinary_print = sizes,
            Outcome::Faulty(fault) => faults.push(format!("{} {} {}: {fault}", case.name(), case.paper, case.large)),
            Outcome::Refused => {
                let name = case.name() + ":";
                if refused.last().is_none_or(|line| !line.starts_with(&name)) {
                    refused.push(name);
                }
                *refused.last_mut().unwrap() += &format!(" {}{}", case.paper, if case.large { "+" } else { "" });
            }
        }
    }
    assert!(faults.is_empty(), "{} of {} cases:\n{}", faults.len(), cases.len(), faults.join("\n"));
    let from_heading = include_str!("refused.txt").lines().skip_while(|line| *line != format!("[{heading}]"));
    let listed: Vec<&str> = from_heading.skip(1).take_while(|line| !line.is_empty()).collect();
    assert!(refused == listed, "the refusals have changed, and are now:\n[{heading}]\n{}\n", refused.join("\n"));
}

/// Both jobs on each paper in each size of print.
fn variations(settings: &[(&'static str, &str)]) -> Vec<Case> {
    variations_of(&[Job::Kit, Job::Worksheets], settings)
}

fn variations_of(jobs: &[Job], settings: &[(&'static str, &str)]) -> Vec<Case> {
    let settings: Vec<_> = settings.iter().map(|&(key, value)| (key, value.to_owned())).collect();
    let mut cases = Vec::new();
    for &job in jobs {
        // A slide is the same on any paper.
        for paper in PAPERS.into_iter().take(if job == Job::Slides { 1 } else { PAPERS.len() }) {
            cases.extend([false, true].map(|large| Case { job, settings: settings.clone(), paper, large }));
        }
    }
    cases
}

#[test]
fn grids_papers_print_logs_and_puzzles_a_page_combine() {
    let mut cases = Vec::new();
    for (rows, columns) in
        [("2", "2"), ("3", "3"), ("3", "4"), ("4", "4"), ("2", "7"), ("7", "2"), ("5", "5"), ("10", "10")]
    {
        for log in LOGS {
            for per_page in ["1", "2", "4", "6"] {
                let settings = [("rows", rows), ("columns", columns), ("log.style", log), ("print.per-page", per_page)];
                cases.extend(variations(&settings));
            }
        }
    }
    sweep("grids", &cases);
}

#[test]
fn every_grid_has_a_kit_with_a_lesson_and_hints() {
    let mut cases = Vec::new();
    for (size, &paper) in every_size().zip(PAPERS[..2].iter().cycle()) {
        let mut settings = vec![("rows", size.rows().to_string()), ("columns", size.columns().to_string())];
        settings.extend([("lesson", "l-cycle".to_owned()), ("key.hints", "true".to_owned())]);
        cases.push(Case { job: Job::Kit, settings, paper, large: false });
    }
    sweep("lessons", &cases);
}

#[test]
fn long_text_wraps() {
    let labels = "elephant,giraffe,ant / hippopotamus,cat,dog / {{ 7*7 }},<b>,&amp";
    let mut cases = Vec::new();
    for title in ["A very long title ".repeat(11), "W".repeat(200)] {
        cases.extend(variations(&[("title", &title), ("roster", "roster"), ("key.hints", "true")]));
        cases.extend(variations(&[("title", &title), ("print.per-page", "4")]));
    }
    cases.extend(variations(&[("roster", "roster"), ("print.per-page", "2")]));
    for other in [("log.style", "table"), ("log.style", "grids"), ("lesson", "l-cycle")] {
        cases.extend(variations(&[("target", labels), other]));
    }
    cases.extend(variations(&[("target", labels), ("picture", "picture")]));
    sweep("long text", &cases);
}

#[test]
fn pictures_long_logs_and_any_card_size_fit() {
    let picture = [("picture", "picture"), ("columns", "4"), ("lesson", "l-cycle")];
    let mut cases = variations(&picture);
    cases.extend(variations(&[picture[0], picture[1], ("print.per-page", "4")]));
    cases.extend(variations(&[("rows", "5"), ("columns", "5"), ("scramble.moves", "100")]));
    for card in [12, 20, 35, 50, 51, 90, 120, 183, 270] {
        cases.extend(variations(&[("print.card", &format!("{card}mm"))]));
    }
    sweep("pictures and cards", &cases);
}

#[test]
fn the_table_lies_on_its_side_and_single_pupils_have_large_print() {
    let mut cases = Vec::new();
    for (rows, columns) in [("2", "6"), ("3", "3"), ("3", "10"), ("7", "2")] {
        cases.extend(variations(&[("print.landscape", "true"), ("rows", rows), ("columns", columns)]));
    }
    cases.retain(|case| case.job == Job::Kit);
    for per_page in ["1", "4"] {
        cases.extend(variations(&[("roster", "mixed"), ("print.per-page", per_page), ("key.style", "index")]));
    }
    sweep("landscape and mixed print", &cases);
}

#[test]
fn ladders_booklets_slides_and_sets_fit() {
    let mut cases = Vec::new();
    let words = "elephant,giraffe,ant / hippopotamus,cat,dog / eel,fox,gnu";
    for settings in [
        &[("rows", "2"), ("columns", "2")][..],
        &[("log.style", "table")],
        &[("log.style", "grids")],
        &[("log.style", "none")],
        &[("columns", "4"), ("picture", "picture")],
        &[("rows", "4"), ("columns", "4")],
        &[("rows", "2"), ("columns", "7")],
        &[("rows", "7"), ("columns", "2")],
        &[("rows", "10"), ("columns", "10")],
        &[("target", words)],
        &[("title", &"A very long title ".repeat(11)), ("roster", "roster")],
    ] {
        let common = [
            ("scramble.ladder", "true"),
            ("scramble.moves", "1,2,3"),
            ("print.goal", "true"),
            ("print.unfolded", "true"),
        ];
        cases.extend(variations_of(&[Job::Worksheets, Job::Booklet, Job::Slides], &[settings, &common].concat()));
    }
    for cards in [
        &[("print.card", "21mm")][..],
        &[("print.card", "3cm"), ("picture", "picture")],
        &[("rows", "10"), ("columns", "10")],
    ] {
        cases.extend(variations_of(
            &[Job::Kit],
            &[cards, &[("print.sets", "28"), ("print.parts", "cards,puzzles")]].concat(),
        ));
    }
    cases.extend(variations_of(
        &[Job::Kit],
        &[("print.card", "3cm"), ("print.sets", "14"), ("print.parts", "cards,puzzles")],
    ));
    for per_page in ["1", "2", "4", "6"] {
        cases.extend(variations(&[("print.goal", "true"), ("print.per-page", per_page), ("scramble.round", "2")]));
    }
    sweep("a whole lesson", &cases);
}

#[test]
fn shapes_and_simple_pages_fit() {
    let (shapes, simple) = (("labels", "shapes"), ("print.simple", "true"));
    let mut cases = Vec::new();
    for (rows, columns) in [("2", "4"), ("3", "3"), ("4", "4"), ("3", "7"), ("7", "2"), ("10", "10")] {
        for other in [("key.hints", "true"), simple] {
            cases.extend(variations(&[shapes, ("rows", rows), ("columns", columns), other]));
        }
    }
    cases.extend(variations(&[shapes, ("print.per-page", "4")]));
    cases.extend(variations_of(&[Job::Booklet, Job::Slides], &[shapes, ("print.unfolded", "true")]));
    for other in [
        &[("picture", "picture"), ("columns", "4"), ("key.hints", "true")][..],
        &[("picture", "picture"), ("columns", "4"), ("print.landscape", "true")],
        &[("roster", "mixed"), ("print.goal", "true"), ("scramble.round", "2")],
        &[("roster", "roster")],
        &[("target", "elephant,giraffe,ant / hippopotamus,cat,cat")],
        &[("print.card", "20mm"), ("print.sets", "3"), shapes],
        &[("print.card", "8cm")],
    ] {
        cases.extend(variations(&[&[simple], other].concat()));
    }
    sweep("shapes and simple pages", &cases);
}

/// Between them, these have every kind of page.
fn every_kind_of_page(language: &str) -> Vec<Case> {
    let mut cases = Vec::new();
    for settings in [
        &[("lesson", "l-cycle"), ("key.hints", "true"), ("roster", "roster")][..],
        &[("columns", "4"), ("lesson", "l-cycle"), ("log.style", "grids")],
        &[("rows", "5"), ("columns", "5"), ("print.card", "6cm")],
        &[("log.style", "grids")],
        &[("log.style", "none")],
        &[("log.style", "moves"), ("print.landscape", "true"), ("key.style", "index")],
        &[("print.per-page", "2")],
        &[("print.per-page", "4")],
        &[("print.per-page", "6")],
        &[("labels", "shapes")],
        &[("print.simple", "true")],
    ] {
        cases.extend(variations(&[&[("language", language)], settings].concat()));
    }
    let ladder =
        [("language", language), ("scramble.ladder", "true"), ("scramble.moves", "1,2,3,4"), ("print.goal", "true")];
    cases.extend(variations_of(&[Job::Worksheets, Job::Slides], &ladder));
    cases.extend(variations_of(&[Job::Booklet], &[("language", language), ("print.unfolded", "true")]));
    cases
}

#[test]
fn every_page_fits_in_each_language_wherever_it_does_in_english() {
    let english = outcomes(&every_kind_of_page("en"));
    let mut faults = Vec::new();
    for cases in TRANSLATIONS.map(every_kind_of_page) {
        for ((case, outcome), english) in cases.iter().zip(outcomes(&cases)).zip(&english) {
            let is_usual_paper = !case.large && PAPERS[..2].contains(&case.paper);
            let is_as_good = match (&outcome, english) {
                (Outcome::Sound(pages, _), Outcome::Sound(in_english, _)) => pages <= in_english || !is_usual_paper,
                (Outcome::Sound(..) | Outcome::Refused, Outcome::Refused) => true,
                _ => false,
            };
            if !is_as_good {
                faults.push(format!(
                    "{} {} {}: {outcome:?}, and in English {english:?}",
                    case.name(),
                    case.paper,
                    case.large
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
