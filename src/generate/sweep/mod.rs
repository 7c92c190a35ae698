//! Every combination of settings either lays out soundly or is refused for lack of room.
//!
//! `refused.txt` lists exactly the cases that are refused, so a change cannot pass by refusing more.

mod case;
mod figures;
mod judge;
mod standards;

use crate::parallel;
use crate::plan::Job;
use crate::puzzle::tests::every_size;
use case::{Case, Outcome};
use figures::Sizes;

const PAPERS: [&str; 5] = ["a4", "letter", "a3", "a5", "legal"];
const TRANSLATIONS: [&str; 4] = ["es", "fr", "de", "pt"];
const LOGS: [&str; 4] = ["table", "grids", "moves", "none"];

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
