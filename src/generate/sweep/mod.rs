//! Settings in combination either lay out soundly or are refused for lack of room.
//!
//! `short-of-room.txt` lists exactly the cases that are refused or get fewer puzzles a page, so a change cannot pass by
//! giving up sooner.

mod case;
mod english;
mod figures;
mod judge;
mod pairwise;
mod reading;
mod standards;

use std::collections::BTreeMap;

use crate::parallel;
use crate::puzzle::tests::every_size;
use crate::recipe::Job;
use case::{Case, Outcome};
use figures::Sizes;

const PAPERS: [&str; 5] = ["a4", "letter", "a3", "a5", "legal"];
const TRANSLATIONS: [&str; 5] = ["es", "fr", "de", "pt", "ar"];
const LOGS: [&str; 4] = ["table", "grids", "moves", "none"];
const LOOSE: [Job; 2] = [Job::Kit, Job::Worksheets];
const WORDS: &str = "elephant,giraffe,ant / hippopotamus,cat,dog / eel,fox,gnu";

type Settings = Vec<(&'static str, String)>;

fn owned(settings: &[(&'static str, &str)]) -> Settings {
    settings.iter().map(|&(key, value)| (key, value.to_owned())).collect()
}

fn outcomes(cases: &[Case]) -> Vec<Outcome> {
    parallel::map_with(cases.iter().collect(), || (), |(), case| case.outcome())
}

/// Checks that no case has a fault, and that those which are short of room are the ones under `[heading]` in the list.
fn sweep(heading: &str, cases: &[Case]) {
    let (mut faults, mut short) = (Vec::new(), BTreeMap::<String, String>::new());
    let mut in_ordinary_print = Sizes::default();
    for (case, outcome) in cases.iter().zip(outcomes(cases)) {
        // A case in large print follows the same case in ordinary print.
        let before = std::mem::take(&mut in_ordinary_print);
        let paper = format!(" {}{}", case.paper, if case.large { "+" } else { "" });
        match outcome {
            Outcome::Sound { per_page, sizes, .. } => {
                if case.asks_for_more_than(per_page) {
                    *short.entry(case.name()).or_default() += &format!("{paper}({per_page})");
                }
                match case.large {
                    true => faults
                        .extend(sizes.smaller_than(&before).map(|fault| format!("{}{paper}: {fault}", case.name()))),
                    false => in_ordinary_print = sizes,
                }
            }
            Outcome::Faulty(fault) => faults.push(format!("{}{paper}: {fault}", case.name())),
            Outcome::Refused => *short.entry(case.name()).or_default() += &paper,
        }
    }
    assert!(faults.is_empty(), "{} of {} cases:\n{}", faults.len(), cases.len(), faults.join("\n"));
    let short: Vec<String> = short.iter().map(|(name, papers)| format!("{name}:{papers}")).collect();
    let from_heading = include_str!("short-of-room.txt").lines().skip_while(|line| *line != format!("[{heading}]"));
    let listed: Vec<&str> = from_heading.skip(1).take_while(|line| !line.is_empty()).collect();
    assert!(
        short == listed || pairwise::is_off(),
        "the list has changed, and is now:\n[{heading}]\n{}\n",
        short.join("\n")
    );
}

/// Each of `rows` meets each of `extras`, `jobs` and the papers, and so do those each other. All are in both sizes of print.
fn mix(rows: &[Settings], extras: &[Settings], jobs: &[Job]) -> Vec<Case> {
    // A slide is the same on any paper.
    let papers = if jobs == [Job::Slides] { 1 } else { PAPERS.len() };
    let cases = |[row, extra, job, paper]: [usize; 4]| {
        let settings = [&rows[row][..], &extras[extra]].concat();
        [false, true].map(|large| Case { job: jobs[job], settings: settings.clone(), paper: PAPERS[paper], large })
    };
    pairwise::combinations([rows.len(), extras.len(), jobs.len(), papers]).into_iter().flat_map(cases).collect()
}

fn variations(jobs: &[Job], common: &[(&'static str, &str)], rows: &[&[(&'static str, &str)]]) -> Vec<Case> {
    mix(&rows.iter().map(|row| owned(row)).collect::<Vec<_>>(), &[owned(common)], jobs)
}

fn grid(rows: &'static str, columns: &'static str) -> [(&'static str, &'static str); 2] {
    [("rows", rows), ("columns", columns)]
}

#[test]
fn grids_papers_print_logs_and_puzzles_a_page_combine() {
    let grids = [("2", "2"), ("3", "3"), ("3", "4"), ("4", "4"), ("2", "7"), ("7", "2"), ("5", "5"), ("10", "10")];
    let on_page = |log| ["1", "2", "4", "6"].map(|per_page| owned(&[("log.style", log), ("print.per-page", per_page)]));
    let logs: Vec<Settings> = LOGS.into_iter().flat_map(on_page).collect();
    sweep("grids", &mix(&grids.map(|(rows, columns)| owned(&grid(rows, columns))), &logs, &LOOSE));
}

#[test]
fn every_grid_has_a_kit_with_a_lesson_and_hints() {
    let mut cases = Vec::new();
    for (size, &paper) in every_size().zip(PAPERS[..2].iter().cycle()) {
        let (rows, columns) = (size.rows().to_string(), size.columns().to_string());
        let settings = owned(&[("rows", &rows), ("columns", &columns), ("lesson", "l-cycle"), ("key.hints", "true")]);
        cases.push(Case { job: Job::Kit, settings, paper, large: false });
    }
    sweep("lessons", &cases);
}

#[test]
fn long_text_wraps() {
    let labels = ("target", "elephant,giraffe,ant / hippopotamus,cat,dog / {{ 7*7 }},<b>,&amp");
    let (words, letters) = ("A very long title ".repeat(11), "W".repeat(200));
    let rows: [&[_]; _] = [
        &[("title", &*words), ("roster", "roster"), ("key.hints", "true")],
        &[("title", &letters), ("roster", "roster"), ("key.hints", "true")],
        &[("title", &words), ("print.per-page", "4")],
        &[("title", &letters), ("print.per-page", "4")],
        &[("roster", "roster"), ("print.per-page", "2")],
        &[labels, ("log.style", "table")],
        &[labels, ("log.style", "grids")],
        &[labels, ("lesson", "l-cycle")],
        &[labels, ("picture", "picture")],
    ];
    sweep("long text", &variations(&LOOSE, &[], &rows));
}

#[test]
fn pictures_long_logs_and_any_card_size_fit() {
    let rows: [&[_]; _] = [
        &[("picture", "picture"), ("columns", "4"), ("lesson", "l-cycle")],
        &[("picture", "picture"), ("columns", "4"), ("print.per-page", "4")],
        &[("rows", "5"), ("columns", "5"), ("scramble.moves", "100")],
    ];
    let cards = [12, 20, 35, 50, 51, 90, 120, 183, 270].map(|side| vec![("print.card", format!("{side}mm"))]);
    sweep("pictures and cards", &[variations(&LOOSE, &[], &rows), mix(&cards, &[Vec::new()], &[Job::Kit])].concat());
}

#[test]
fn the_table_lies_on_its_side_and_single_pupils_have_large_print() {
    let grids: [&[_]; _] = [&grid("2", "6"), &grid("3", "3"), &grid("3", "10"), &grid("7", "2")];
    let mixed = [("roster", "mixed"), ("key.style", "index")];
    let cases = [
        variations(&[Job::Kit], &[("print.landscape", "true")], &grids),
        variations(&LOOSE, &mixed, &[&[("print.per-page", "1")], &[("print.per-page", "4")]]),
        variations(&LOOSE, &[("roster", "languages")], &[&[("print.per-page", "2")], &[("scramble.moves", "1,2")]]),
    ];
    sweep("landscape and mixed print", &cases.concat());
}

#[test]
fn ladders_booklets_slides_and_sets_fit() {
    let title = "A very long title ".repeat(11);
    let rows: [&[_]; _] = [
        &grid("2", "2"),
        &[("log.style", "table")],
        &[("log.style", "grids")],
        &[("log.style", "none")],
        &[("columns", "4"), ("picture", "picture")],
        &grid("4", "4"),
        &grid("2", "7"),
        &grid("7", "2"),
        &grid("10", "10"),
        &[("target", WORDS)],
        &[("title", &title), ("roster", "roster")],
    ];
    let (levels, goal, sets) = (("scramble.moves", "1,2,3"), ("print.goal", "true"), ("print.sets", "28"));
    let cards: [&[_]; _] = [
        &[("print.card", "21mm"), sets],
        &[("print.card", "3cm"), ("picture", "picture"), sets],
        &[("rows", "10"), ("columns", "10"), sets],
        &[("print.card", "3cm"), ("print.sets", "14")],
    ];
    let slips = ["1", "2", "4", "6"].map(|per_page| owned(&[("print.per-page", per_page)]));
    // On the largest grids, the type of the lesson's slides is smaller than large print.
    let mut lesson_slides = variations(&[Job::Slides], &[("lesson", "l-cycle")], &rows);
    lesson_slides.retain(|case| !case.large);
    let cases = [
        variations(&[Job::Worksheets], &[("scramble.ladder", "true"), levels, goal], &rows),
        variations(&[Job::Booklet], &[levels, ("key.hints", "true"), ("print.unfolded", "true")], &rows),
        variations(&[Job::Slides], &[levels, goal], &rows),
        lesson_slides,
        variations(&[Job::Kit], &[("print.parts", "cards,puzzles")], &cards),
        mix(&slips, &[owned(&[goal, ("scramble.round", "2")])], &LOOSE),
    ];
    sweep("a whole lesson", &cases.concat());
}

#[test]
fn shapes_and_simple_pages_fit() {
    let (shapes, simple) = (("labels", "shapes"), ("print.simple", "true"));
    let grids = [("2", "4"), ("3", "3"), ("4", "4"), ("3", "7"), ("7", "2"), ("10", "10")];
    let grids = grids.map(|(rows, columns)| owned(&grid(rows, columns)));
    let simple_rows: [&[_]; _] = [
        &[("picture", "picture"), ("columns", "4"), ("key.hints", "true")],
        &[("picture", "picture"), ("columns", "4"), ("print.landscape", "true")],
        &[("roster", "mixed"), ("print.goal", "true"), ("scramble.round", "2")],
        &[("roster", "roster")],
        &[("target", "elephant,giraffe,ant / hippopotamus,cat,cat")],
        &[("print.card", "20mm"), ("print.sets", "3"), shapes],
        &[("print.card", "8cm")],
    ];
    let cases = [
        mix(&grids, &[owned(&[shapes, ("key.hints", "true")]), owned(&[shapes, simple])], &LOOSE),
        variations(&LOOSE, &[shapes], &[&[("print.per-page", "4")]]),
        variations(&[Job::Booklet], &[shapes], &[&[("print.unfolded", "true")]]),
        variations(&[Job::Slides], &[shapes], &[&[]]),
        variations(&LOOSE, &[simple], &simple_rows),
    ];
    sweep("shapes and simple pages", &cases.concat());
}

#[test]
fn the_method_and_each_task_fit_every_document() {
    let tasks = ["follow", "name", "slip", "top-row"].map(|task| owned(&[("task", task)]));
    let method = [("lesson", "method"), ("key.hints", "true"), ("scramble.moves", "last-6"), ("print.goal", "true")];
    let index = [("key.method", "true"), ("key.style", "index"), ("roster", "roster")];
    let rows = [&tasks[..], &[owned(&method), owned(&index)]].concat();
    let boards: [&[_]; _] = [
        &[],
        &grid("2", "5"),
        &grid("4", "4"),
        &grid("7", "2"),
        &[("labels", "shapes")],
        &[("columns", "4"), ("picture", "picture")],
        &[("target", WORDS)],
    ];
    let sheets: [&[_]; _] = [&[("print.per-page", "4")], &[("scramble.ladder", "true"), ("scramble.moves", "1,2,3")]];
    // On the larger grids, the type of these slides is smaller than large print.
    let mut slides = mix(&rows, &boards.map(owned), &[Job::Slides]);
    slides.retain(|case| !case.large);
    let cases = [
        mix(&rows, &boards.map(owned), &LOOSE),
        mix(&rows, &sheets.map(owned), &LOOSE),
        mix(&rows, &[owned(&[("print.unfolded", "true")])], &[Job::Booklet]),
        slides,
        variations(&[Job::Worksheets], &method, &[&grid("10", "10"), &grid("9", "10")]),
    ];
    sweep("the method and tasks", &cases.concat());
}

/// Between them, these have every kind of page in each translation.
fn every_kind_of_page() -> Vec<Case> {
    let (lesson, hints) = (("lesson", "l-cycle"), ("key.hints", "true"));
    let ladder = [("scramble.ladder", "true"), ("scramble.moves", "1,2,3,4"), ("print.goal", "true")];
    let loose = [
        &[lesson, hints, ("roster", "roster")][..],
        &[("columns", "4"), lesson, ("log.style", "grids")],
        &[("rows", "5"), ("columns", "5"), ("print.card", "6cm")],
        &[("log.style", "grids")],
        &[("log.style", "none")],
        &[("log.style", "moves"), ("print.landscape", "true"), ("key.style", "index")],
        &[("print.per-page", "2")],
        &[("print.per-page", "4")],
        &[("print.per-page", "6")],
        &[("labels", "shapes")],
        &[("print.simple", "true")],
        &ladder,
        &[("lesson", "method"), hints, ("scramble.moves", "last-6")],
        &[("task", "follow")],
        &[("task", "slip"), ladder[0], ("scramble.moves", "2,3,3")],
        &[("task", "name"), ("print.per-page", "2")],
        &[("task", "top-row")],
        &[("log.style", "none"), ("print.per-page", "2"), ("key.method", "true")],
        &[("print.sets", "3"), ("print.duplex", "true"), ("subtitle", "Northfield Primary School, class 4B")],
        &[
            ("roster", "mixed"),
            ("print.sets", "2"),
            ("print.duplex", "true"),
            ("key.style", "index"),
            ("key.method", "true"),
        ],
        &[("roster", "languages"), ("print.per-page", "4"), ("print.stack", "true")],
        &[("roster", "mixed"), ("picture", "picture"), ("scramble.moves", "1,2,3"), ("key.style", "index")],
    ];
    let languages = TRANSLATIONS.map(|language| owned(&[("language", language)]));
    let cases = [
        mix(&loose.map(owned), &languages, &LOOSE),
        mix(&[owned(&[&ladder[..], &[lesson]].concat())], &languages, &[Job::Slides]),
        mix(&[owned(&[("lesson", "method"), ("columns", "4")])], &languages, &[Job::Slides]),
        mix(
            &[hints, ("log.style", "none")].map(|setting| owned(&[setting, ("print.unfolded", "true")])),
            &languages,
            &[Job::Booklet],
        ),
    ];
    cases.concat()
}

#[test]
fn every_page_fits_in_each_language_wherever_it_does_in_english() {
    let cases = every_kind_of_page();
    let mut faults = Vec::new();
    let mut in_english = cases.clone();
    in_english.iter_mut().for_each(|case| case.settings.retain(|setting| setting.0 != "language"));
    for ((case, outcome), english) in cases.iter().zip(outcomes(&cases)).zip(outcomes(&in_english)) {
        let has_large_print = case.large || case.settings.contains(&("roster", "mixed".into()));
        let is_usual_paper = !has_large_print && PAPERS[..2].contains(&case.paper);
        let is_as_good = match (&outcome, &english) {
            (Outcome::Sound { pages, per_page, .. }, Outcome::Sound { pages: most, per_page: least, .. }) => {
                per_page >= least && (pages <= most || !is_usual_paper)
            }
            (Outcome::Sound { .. } | Outcome::Refused, Outcome::Refused) => true,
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
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
