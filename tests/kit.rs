//! The tabletop kit and its key.

use serde_json::json;
use shiftgrid::{Job, Spec};

use crate::support::{Pdf, Sandbox};

/// Ten pixels a millimetre measure to 0.1 mm.
const FINE: f32 = 10.0;
/// In those pixels: a little more than the gap between the dashes of a cut.
const DASH_GAP: usize = 18;

/// The places of the upright and the level lines of a page's grid, in millimetres.
fn grid_lines(pdf: &Pdf, heading: &str, least_mm: f32) -> [Vec<f32>; 2] {
    let image = pdf.render(pdf.page_headed(heading), FINE);
    [true, false].map(|upright| {
        image.dashed_lines(upright, (least_mm * FINE) as usize, DASH_GAP).iter().map(|line| line.0 / FINE).collect()
    })
}

fn assert_spaced(lines: &[f32], cells: usize, side: f32) {
    assert_eq!(lines.len(), cells + 1, "{lines:?}");
    assert!(
        lines.windows(2).all(|pair| (pair[1] - pair[0] - side).abs() <= 0.2),
        "{lines:?} should be {side} mm apart"
    );
}

#[test]
fn the_classic_kit_has_its_pages_record_and_message() {
    let sandbox = Sandbox::new();
    let record = sandbox.record("kit --seed 2026");
    let mark = &record.texts("mark")[0];
    assert_eq!(
        record.0["puzzles"][0],
        json!({"number": 0, "sheet": 0, "mark": mark, "name": null, "pages": [5], "shortest": true, "task": "solve",
               "starter": [["7", "1", "2"], ["3", "5", "6"], ["4", "8", "9"]], "solution": ["C1 up", "R1 left"]})
    );
    assert_eq!(record.0["files"], json!({"player": "kit.pdf", "key": "kit-key.pdf"}));
    assert_eq!(["format", "rows", "columns", "seed"].map(|field| record.0[field].as_u64().unwrap()), [1, 3, 3, 2026]);
    assert_eq!(record.lengths(), [2, 4, 4, 4, 4]);
    assert_eq!(
        sandbox.succeed("kit --seed 2026"),
        "Wrote kit.pdf (9 pages) and kit-key.pdf (2 pages). The seed is 2026.\n"
    );
    assert_eq!(sandbox.succeed("kit --quiet"), "");
    assert!(sandbox.read("kit.pdf").len() + sandbox.read("kit-key.pdf").len() <= 100_000);

    let kit = sandbox.pdf("kit.pdf");
    assert_eq!(
        ["Cyclic", "Play mat", "Target", "Cards", "Warm-up", "Practice puzzle 4"]
            .map(|heading| kit.page_headed(heading)),
        [0, 1, 2, 3, 4, 8]
    );
    for page in &kit.pages[4..] {
        assert!(page.contains("Board after the move R1 R2 R3 1. 2. 3.") && page.contains("14. 15."), "{page}");
    }
    assert!(kit.pages[4].contains("Starter C1 C2 C3 R1 R2 R3 7 1 2 3 5 6 4 8 9") && kit.pages[4].contains(mark));
    assert!(["R1 left", "R3 right", "C1 up", "C3 down"].iter().all(|words| kit.pages[1].contains(words)));
}

#[test]
fn the_rules_and_the_hosts_notes_cover_the_activity() {
    let sandbox = Sandbox::new();
    let record = sandbox.record("kit --seed 987654");
    let (kit, key) = (sandbox.pdf("kit.pdf"), sandbox.pdf("kit-key.pdf").text());
    for point in [
        "team of up to four",
        "just like the starter",
        "where everyone can see it",
        "may not swap two cards",
        "back to front",
        "Only pick up a card",
        "where all the cards are now",
        "next move from there",
        "change jobs",
        "not a race",
        "Lay out the starter again",
        "fifteen moves",
        "7 goes round",
        "3 goes round",
    ] {
        assert!(kit.pages[0].contains(point), "the rules lack `{point}`");
    }
    for point in [
        "One to four players",
        "15 to 25 minutes",
        "with a gap, or with flips",
        "Speed is not scored",
        "large cards",
        "three lines",
        "scribe",
        "scrap paper",
        "Print at 100%",
        "suitable help",
        "Private",
        "Any route that replays",
        "reverse order and direction",
        "legal move",
        "does not measure ability",
        "987654",
    ] {
        assert!(key.contains(point) && !kit.text().contains(point), "`{point}` belongs in the key alone");
    }
    let places = ["Shortest solution, 2 moves: C1 up, R1 left", "Notes for", "Not solutions", "N2FF R1 right, C1 down"];
    assert!(places.map(|words| key.find(words).unwrap()).is_sorted());
    assert!(!(key.clone() + &kit.text()).to_lowercase().contains("puzzle 0"));
    // The three boards of the example, read across.
    assert!(key.contains("7 1 2 3 1 2 1 2 3 3 5 6 4 5 6 4 5 6 4 8 9 7 8 9 7 8 9"));
    assert!(record.texts("mark").iter().all(|mark| key.contains(mark)));
}

#[test]
fn cards_mat_and_ruler_measure_true_on_both_papers() {
    for (grid, cells, side) in [("", 3, 50.0), ("--rows 4 --columns 4", 4, 39.0), ("--landscape", 3, 40.0)] {
        for paper in ["a4", "letter"] {
            let sandbox = Sandbox::new();
            sandbox.succeed(&format!("kit --paper {paper} {grid}"));
            let kit = sandbox.pdf("kit.pdf");
            for lines in ["Cards", "Play mat"]
                .into_iter()
                .flat_map(|heading| grid_lines(&kit, heading, side * cells as f32 - 5.0))
            {
                assert_spaced(&lines, cells, side);
            }
            let (_, start, end) = kit.render(kit.page_headed("Cards"), FINE).lines(false, 450)[0];
            // Its ink runs on by half the width of a tick at each end.
            assert!(((end - start) as f32 / FINE - 0.3 - 50.0).abs() <= 0.2, "the ruler runs from {start} to {end}");
        }
    }
}

#[test]
fn large_cards_get_edge_labels_and_are_cut_alike_on_every_sheet() {
    let sandbox = Sandbox::with_spec("print.card = '3in'");
    sandbox.succeed("kit spec.toml --rows 2 --columns 6");
    let kit = sandbox.pdf("kit.pdf");
    assert!(kit.pages[kit.page_headed("Edge labels")].contains("C6 down") && !kit.text().contains("Play mat"));
    let first = kit.page_headed("Cards");
    let cuts = |page| [true, false].map(|upright| kit.render(page, FINE).dashed_lines(upright, 1400, DASH_GAP));
    assert!(cuts(first) == cuts(first + 1) && cuts(first)[0].len() == 3);
    assert_spaced(&grid_lines(&kit, "Cards", 140.0)[0], 2, 76.2);

    sandbox.write("spec.toml", "print.card = '18cm'");
    sandbox.succeed("kit spec.toml");
    assert_eq!(sandbox.pdf("kit.pdf").pages.iter().filter(|page| page.starts_with("Cards")).count(), 9);
}

#[test]
fn log_rows_are_tall_enough_to_write_in() {
    for (flags, least) in [("--paper letter", 9.0), ("--large-print", 13.0)] {
        let sandbox = Sandbox::new();
        sandbox.succeed(&format!("worksheets --count 1 {flags}"));
        let sheet = sandbox.pdf("worksheets.pdf");
        let lines = sheet.render(sheet.pages.len() - 1, FINE).lines(false, 1000);
        let rows: Vec<f32> = lines.windows(2).map(|pair| (pair[1].0 - pair[0].0) / FINE).rev().take(8).collect();
        assert!(rows.len() == 8 && rows.iter().all(|&row| row >= least - 0.1), "{rows:?}");
    }
}

#[test]
fn two_solutions_to_one_puzzle_give_the_same_player_file() {
    let long = format!("{}R2 left, R1 left", "C1 up, C1 down, ".repeat(9));
    let files = ["R1 left, R2 left", "R2 left, R1 left", &long].map(|solution| {
        let sandbox = Sandbox::with_spec(&format!("[[puzzle]]\nstarter = '312/645/789'\nsolution = '{solution}'"));
        ["kit", "worksheets"].map(|job| {
            sandbox.succeed(&format!("{job} spec.toml -o out.pdf"));
            (sandbox.read("out.pdf"), sandbox.read("out-key.pdf"))
        })
    });
    for (first, other) in files[1..].iter().flat_map(|other| files[0].iter().zip(other)) {
        assert!(first.0 == other.0 && first.1 != other.1);
    }
}

#[test]
fn the_same_seed_gives_the_same_bytes_in_one_process_and_on_any_number_of_threads() {
    let spec = "[scramble]\nseed = 5\ncount = 70";
    let files = || {
        let output = shiftgrid::generate(Job::Worksheets, &Spec::parse("spec", spec).unwrap(), &()).unwrap();
        [output.player(), output.key()].map(|pdf| pdf.unwrap().bytes().to_vec())
    };
    let (expected, sandbox) = (files(), Sandbox::with_spec(spec));
    assert!(files() == expected);
    for threads in ["1", "2", "7"] {
        assert!(
            sandbox.command("worksheets spec.toml -q").env("RAYON_NUM_THREADS", threads).status().unwrap().success()
        );
        assert!([sandbox.read("worksheets.pdf"), sandbox.read("worksheets-key.pdf")] == expected, "{threads} threads");
    }
}

#[test]
fn the_file_has_title_language_bookmarks_subset_fonts_and_no_scaling() {
    let sandbox = Sandbox::new();
    sandbox.succeed("kit --title 'Zoë (4B)'");
    let pdf = lopdf::Document::load_mem(&sandbox.read("kit.pdf")).unwrap();
    let text =
        |dictionary: &lopdf::Dictionary, key: &[u8]| lopdf::decode_text_string(dictionary.get(key).unwrap()).unwrap();
    let (catalog, info) = (pdf.catalog().unwrap(), pdf.trailer.get_deref(b"Info", &pdf).unwrap().as_dict().unwrap());
    assert_eq!([text(info, b"Title"), text(catalog, b"Lang")], ["Zoë (4B)", "en"]);
    assert!(!info.has(b"GTS_PDFXVersion"));
    let preferences = catalog.get(b"ViewerPreferences").unwrap().as_dict().unwrap();
    assert_eq!(preferences.get(b"PrintScaling").unwrap().as_name().unwrap(), b"None");
    let bookmarks: Vec<_> =
        pdf.get_toc().unwrap().toc.into_iter().map(|entry| (entry.title, entry.page)).take(3).collect();
    assert_eq!(bookmarks, [("Rules".into(), 1), ("Play mat".into(), 2), ("Target".into(), 3)]);
    let fonts = pdf.get_page_fonts(pdf.get_pages()[&1]).unwrap();
    assert!(
        fonts.len() == 2 && fonts.values().all(|font| font.get(b"BaseFont").unwrap().as_name().unwrap()[6] == b'+')
    );
}

#[test]
fn duplex_keeps_the_backs_of_mat_target_and_cards_blank() {
    let sandbox = Sandbox::with_spec("key.place = 'last-page'");
    let record = sandbox.record("kit spec.toml --duplex");
    let kit = sandbox.pdf("kit.pdf");
    for page in ["Play mat", "Target", "Cards"].map(|heading| kit.page_headed(heading)) {
        assert!(page % 2 == 0 && kit.pages[page + 1].is_empty());
    }
    assert_eq!(
        (kit.page_headed("Host key"), record.texts("pages")),
        (14, ["9", "10", "11", "12", "13"].map(String::from).into())
    );
    assert!(record.0["files"]["key"].is_null() && sandbox.file_names() == ["kit.pdf", "spec.toml"]);
}

#[test]
fn a_long_key_grows_the_log_and_the_rules_and_is_not_called_shortest() {
    let sandbox = Sandbox::new();
    let line = "kit --rows 5 --columns 5 --moves 20 --count 1 --seed 1";
    assert!(sandbox.succeed(line).contains("the log has 30 rows"));
    assert_eq!(sandbox.record(line).texts("shortest"), ["true", "false"]);
    let (kit, key) = (sandbox.pdf("kit.pdf").text(), sandbox.pdf("kit-key.pdf").text());
    assert!(kit.contains("after 30 moves") && kit.contains("Move 29 Move 30"));
    assert!(key.contains("Solved in 20 moves") && key.matches("Shortest").count() == 1);
}
