//! The templates that release cd85dcd shipped, as users copied them: whole, or the one file that they changed.

use std::fs;

use crate::support::{Sandbox, files_below, project};

const LADDERS: &str = "worksheets --roster class.csv --moves 1,2 --goal --key-style index";
const TABLES: &str = "kit --roster class.csv --sets 2 --parts rules,puzzles --moves 2,3 --hints";
const SLIPS: &str = "kit --roster class.csv --sets 2 --parts puzzles --per-page 4";
const SHEETS: &str = "worksheets --roster class.csv --goal";
const SIMPLE: &str = "kit --simple --count 1 --parts rules,puzzles";
const LESSON: &str = "kit --parts lesson";
const BOOKLET: &str = "booklet --count 1 --moves 2 --unfolded";
const SLIDES: &str = "slides --count 1 --moves 1";

/// A run, the files that it is tried with, and how often some phrases stand in its PDFs.
type Case = (&'static str, &'static [&'static str], &'static [(&'static str, usize)]);

const CASES: [Case; 8] = [
    (LADDERS, &["worksheets.xml", "ladder.xml", "key.xml", "key-index.xml"], &[("Name Bo Lee", 1), ("Can you", 6)]),
    (
        TABLES,
        &["kit.xml", "ladder.xml", "rules.xml", "key-notes.xml", "hints.xml"],
        &[("Name Al Roe", 1), ("Hint 4", 7)],
    ),
    (SLIPS, &["kit.xml", "slips.xml", "worksheet-page.xml"], &[("Name Al Roe", 1), ("Name Bo Lee", 1)]),
    (SHEETS, &["worksheets.xml", "worksheet-page.xml", "puzzle.xml", "goal.xml"], &[("Can you do it in 4", 3)]),
    (SIMPLE, &["simple-rules.xml", "simple-puzzle.xml"], &[("Puzzle 1", 2)]),
    (LESSON, &["lesson.xml", "lesson-summary.xml", "key-lesson.xml"], &[("Moving just a few cards", 1)]),
    (BOOKLET, &["booklet.xml", "booklet-spare.xml", "booklet-answers.xml"], &[("Any other way to the target", 1)]),
    (SLIDES, &["slides.xml", "slide-steps.xml"], &[("That is the target!", 2)]),
];

fn check(run: &str, names: &[&str], phrases: &[(&str, usize)]) {
    let sandbox = Sandbox::new();
    sandbox.write("class.csv", "name,large print\nAl Roe,\nBo Lee,yes\nCy Fox,");
    for name in names {
        sandbox.write(&format!("mine/{name}"), fs::read(project(&format!("tests/compat/cd85dcd/{name}"))).unwrap());
    }
    let record = sandbox.record(&format!("{run} --templates mine -o out.pdf"));
    let pages = sandbox.pdf("out.pdf").pages;
    for (mark, page) in record.texts("mark").iter().zip(record.first_pages()) {
        assert!(pages[page].contains(mark), "{run} with {names:?}: page {page} lacks {mark}");
    }
    let pdfs = sandbox.file_names().into_iter().filter(|name| name.ends_with(".pdf"));
    let text: String = pdfs.map(|name| sandbox.pdf(&name).text()).collect();
    for &(phrase, count) in phrases {
        assert_eq!(text.matches(phrase).count(), count, "{run} with {names:?}: `{phrase}` in\n{text}");
    }
}

#[test]
fn the_templates_print_whole_and_one_file_at_a_time() {
    let stored = files_below(&project("tests/compat/cd85dcd"));
    let all: Vec<&str> = stored.iter().map(|path| path.file_name().unwrap().to_str().unwrap()).collect();
    assert!(all.iter().all(|name| CASES.iter().any(|(_, names, _)| names.contains(name))));
    for (run, names, phrases) in CASES {
        check(run, &all, phrases);
        names.iter().for_each(|name| check(run, &[name], phrases));
    }
}

#[test]
fn a_setting_reaches_a_template_that_uses_it_in_another_document() {
    let sandbox = Sandbox::new();
    let page = "<page><p>{{ sets }} sets, {{ log_style }}</p></page><page><cards/></page>";
    sandbox.write("mine/worksheets.xml", format!("<document>{page}</document>"));
    sandbox.succeed("worksheets --templates mine --count 1 --card 12cm --sets 3 --log-style moves");
    let pages = sandbox.pdf("worksheets.pdf").pages;
    assert_eq!((pages[0].as_str(), pages.len()), ("3 sets, moves", 6));
}
