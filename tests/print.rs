//! The choices of print: large print for single pupils, landscape, and the styles of log and key.

use shiftgrid::Job;

use crate::support::{Disk, Sandbox, project, spec};

const CLASS: &str = "Name;Large Print\nAl Roe;\nBo Lee;Yes\nCy Fox;no\nDi Ash;x";

#[test]
fn a_pupil_with_large_print_gets_the_very_pages_that_the_flag_gives() {
    let sandbox = Sandbox::new();
    sandbox.write("class.csv", CLASS);
    let line = "worksheets --roster class.csv --seed 1";
    assert!(sandbox.succeed(&format!("{line} -o mixed.pdf")).contains("gives large print to `Bo Lee` and `Di Ash`"));
    assert_eq!(sandbox.record(line).texts("pages"), ["1", "2,3", "4", "5,6"]);
    sandbox.succeed(&format!("{line} --large-print -o large.pdf"));
    sandbox.write("class.csv", CLASS.replace("Yes", "").replace(";x", ";"));
    sandbox.succeed(&format!("{line} -o ordinary.pdf"));

    let [mixed, large, ordinary] = ["mixed.pdf", "large.pdf", "ordinary.pdf"].map(|name| sandbox.pdf(name));
    for (page, model, models_page) in [(0, &ordinary, 0), (1, &large, 2), (2, &large, 3), (3, &ordinary, 2)] {
        // A frame that is drawn as a shared form in one file rounds a few pixels differently.
        let difference = mixed.render(page, 1.0).ink().abs_diff(model.render(models_page, 1.0).ink());
        assert!(difference <= 5, "page {page} differs by {difference}");
    }
    assert!(sandbox.read("mixed-key.pdf") == sandbox.read("ordinary-key.pdf"));
}

#[test]
fn among_slips_such_a_pupil_gets_whole_pages_or_a_note() {
    let sandbox = Sandbox::new();
    sandbox.write("class.csv", CLASS);
    let line = "worksheets --roster class.csv --per-page 4";
    assert_eq!(sandbox.record(line).texts("pages"), ["1", "2,3", "1", "4,5"]);
    sandbox.write("mine/slips.xml", std::fs::read(project("tests/compat/format-1/english/slips.xml")).unwrap());
    assert!(sandbox.succeed(&format!("{line} --templates mine")).contains("`Bo Lee` does not get the large print"));
}

#[test]
fn a_cell_for_large_print_is_read_in_any_usual_form() {
    let roster = |text: &str| shiftgrid::Roster::parse("class.csv", text, &spec("")).unwrap();
    for heading in ["large_print", "Letra grande", "Gros caractères", "Großdruck", "Letra ampliada"] {
        assert!(roster(&format!("name,{heading}\nAl Roe,yes")).pupils()[0].has_large_print(), "{heading}");
    }
    let yes = ["Y", "TRUE", "1", "✓", "Sí", "oui", "Ja"].map(|cell| (cell, true, false));
    let no = ["", "N", "FALSE", "0", "-", "n/a", "Não", "nein"].map(|cell| (cell, false, false));
    for (cell, is_large, is_queried) in [&yes[..], &no, &[("24 pt", true, true), ("?", true, true)]].concat() {
        let roster = roster(&format!("name,large print\nAl Roe,{cell}"));
        let has_query = roster.diagnostics().iter().any(|note| note.message().contains("neither yes nor no"));
        assert_eq!((roster.pupils()[0].has_large_print(), has_query), (is_large, is_queried), "{cell}");
    }
}

#[test]
fn landscape_turns_the_mat_the_target_and_the_cards_with_their_backs() {
    let settings = "rows = 2\ncolumns = 6\nscramble.count = 0\nprint = { landscape = true, duplex = true }";
    let mut with_stored_templates = spec(settings);
    let folder = project("tests/compat/format-1/english");
    with_stored_templates.set("print.templates", &folder.to_string_lossy(), "test").unwrap();
    for spec in [spec(settings), with_stored_templates] {
        let output = shiftgrid::lay_out(Job::Kit, &spec, &Disk).unwrap();
        let is_turned = output.player().unwrap().pages().map(|page| page.width_mm() > page.height_mm());
        assert_eq!(is_turned.take(9).collect::<Vec<_>>(), [false, false, true, true, true, true, true, true, false]);
    }
}

#[test]
fn landscape_is_mentioned_where_it_matters() {
    let sandbox = Sandbox::new();
    for (flags, note) in [
        ("--rows 2 --columns 6", Some("the cards are 26 mm wide; with `--landscape` they would be 37 mm")),
        ("--rows 2 --columns 6 --card 35mm", Some("no mat fits these cards, but with `--landscape` one would")),
        ("--rows 6 --columns 2 --landscape", Some("without `--landscape` they would be")),
        ("--rows 2 --columns 6 --landscape", None),
        ("--rows 3 --columns 4", None),
        ("", None),
    ] {
        let said = sandbox.succeed(&format!("kit --count 0 {flags}"));
        assert!(note.map_or(!said.contains("landscape"), |note| said.contains(note)), "{flags}: {said}");
    }
}

#[test]
fn the_rules_show_one_entry_of_the_log_that_the_kit_has() {
    let sandbox = Sandbox::new();
    for (flags, entry) in [
        ("", "R1 R2 R3 1. C1 up 3 1 2 4 5 6 7 8 9"),
        ("--log-style grids", "C1 C2 C3 1. 3 1 2 4 5 6 7 8 9"),
        ("--log-style moves", "Your moves 1. C1 up 3. Take turns"),
        ("--rows 5 --columns 5", "Move 1 C1 up 5 1 2 3 4 6 7"),
    ] {
        sandbox.succeed(&format!("kit --count 0 {flags}"));
        let text = sandbox.pdf("kit.pdf").text();
        assert!(text.contains(entry), "{flags}: {text}");
    }
}

#[test]
fn an_index_lists_every_solution_and_pictures_none() {
    let sandbox = Sandbox::new();
    let record = sandbox.record("worksheets --key-style index");
    let key = sandbox.pdf("worksheets-key.pdf").text();
    for (mark, solution) in record.texts("mark").iter().zip(record.texts("solution")) {
        assert!(key.contains(&format!("{mark} 4 {}", solution.replace(',', ", "))), "{key}");
    }
    assert!(!key.contains("Starter") && !key.contains("Made from"));
    // The rules leave these to the key.
    sandbox.succeed("kit --key-style index");
    assert!(sandbox.pdf("kit-key.pdf").text().contains("Speed is not scored"));
}
