//! What a screen reader finds. `.ci/judge` has an outside checker judge the same files.

use crate::support::{Element, Sandbox};

/// The structure of the players' file and of the key.
fn structure(sandbox: &Sandbox, line: &str) -> [Element; 2] {
    sandbox.succeed(&format!("{line} --seed 2026 -o out.pdf"));
    ["out.pdf", "out-key.pdf"].map(|name| Element::read(&sandbox.read(name)))
}

#[test]
fn a_kit_reads_as_headings_paragraphs_lists_and_figures_in_order() {
    let [kit, _] = structure(&Sandbox::new(), "kit --count 0");
    let item = "LI(Lbl LBody(P))";
    let rules = format!("Sect(H1 P H2 P P P H3 P P Figure H2 L({item} LI(Lbl LBody(P Figure)) {item} {item} {item}))");
    let others = "Sect(H1 P Figure Figure) Sect(H1 P Figure) Sect(H1 P Figure P Figure) Sect(H1 P P P P Figure Figure Figure P P)";
    assert_eq!(kit.outline(), format!("Document({rules} {others})"));
}

#[test]
fn a_board_is_a_figure_that_reads_its_rows_in_order() {
    let [sheets, key] = structure(&Sandbox::new(), "worksheets --count 30");
    assert_eq!(
        sheets.children[0].spoken(),
        [
            "Example. Row 1: 7, 1, 2. Row 2: 3, 5, 6. Row 3: 4, 8, 9. After C1 up. Row 1: 3, 1, 2. Row 2: 4, 5, 6. Row 3: 7, 8, 9.",
            "Starter. Row 1: 4, 2, 6. Row 2: 5, 3, 9. Row 3: 1, 8, 7.",
            "Target. Row 1: 1, 2, 3. Row 2: 4, 5, 6. Row 3: 7, 8, 9.",
            "A blank log, numbered up to 15, with room for each move and the board after it",
        ]
    );
    // What the sheets share is stored once, and is still read on each.
    assert!(
        sheets.children.len() == 30
            && sheets.children.iter().all(|sheet| sheet.outline() == sheets.children[0].outline())
    );
    assert!(key.spoken().len() == 30 && key.spoken().iter().all(|route| route.ends_with("Row 3: 7, 8, 9.")));
}

#[test]
fn figures_speak_the_language_and_the_labels_of_the_pages() {
    let expected = "Inicio. Fila 1: é, (a. Fila 2: b\\, c.";
    for language in ["--language es", "--templates @tests/compat/format-1/spanish"] {
        let [kit, _] = structure(
            &Sandbox::new(),
            &format!("kit --count 0 --target '(a,b\\ / é,c' --starter 'é,(a / b\\,c' {language}"),
        );
        assert!(kit.spoken().contains(&expected), "{:?}", kit.spoken());
    }
}

#[test]
fn the_keys_index_is_one_table_with_one_header_however_many_pages_it_takes() {
    let sandbox = Sandbox::new();
    sandbox.write("class.csv", format!("name,group\n{}", "Al,\n".repeat(99) + "Bo,owls"));
    let [_, key] = structure(&sandbox, "worksheets --roster class.csv");
    let [table] = key.children[0].of_kind("Table")[..] else { panic!("not one table") };
    assert_eq!(table.children[0].outline(), "TR(TH TH TH TH TH TH TH)");
    assert!(
        table.children.len() == 101
            && table.children[1..].iter().all(|row| row.outline() == "TR(TD TD TD TD TD TD TD)")
    );
    assert!(table.children[100].children[0].pages.first() > Some(&0));
}

#[test]
fn what_a_page_break_divides_stays_one_element() {
    let sandbox = Sandbox::new();
    let [sheets, _] = structure(&sandbox, "worksheets --count 2 --log-rows 30 --duplex");
    assert_eq!(sheets.children[1].children.last().unwrap().pages, [2, 3].into());

    let [_, key] =
        structure(&sandbox, "worksheets --count 1 --rows 10 --columns 10 --moves random --paper a5 --key-style index");
    let row = &key.of_kind("Table")[0].children[1];
    assert!(row.outline() == "TR(TD TD TD TD TD)" && row.children[4].pages.len() > 1, "{row:?}");

    sandbox.write(
        "mine/kit.xml",
        format!("<document><page><list><p>{}</p><p>b</p></list></page></document>", "word ".repeat(1500)),
    );
    let [kit, _] = structure(&sandbox, "kit --templates mine");
    assert_eq!(kit.outline(), "Document(Sect(L(LI(Lbl LBody(P)) LI(Lbl LBody(P)))))");
    assert!(kit.of_kind("P")[0].pages.len() > 1);
}

#[test]
fn every_kind_of_page_is_marked_throughout_and_skips_no_heading_level() {
    let sandbox = Sandbox::new();
    for line in [
        "kit @examples/bishops-square.toml --hints",
        "kit @examples/large-print.toml --lesson l-cycle --duplex --paper a5",
        "kit --per-page 4 --log-style none",
        "worksheets --per-page 2 --count 3",
        "worksheets --ladder --count 2 --large-print",
        "worksheets --per-page 4 --title 'محمد Thảo' --font @tests/data/fonts/arabic.ttf",
    ] {
        for document in structure(&sandbox, line) {
            let mut last = 0;
            for level in document.all().iter().filter_map(|element| element.kind.strip_prefix('H')) {
                let level: usize = level.parse().unwrap();
                assert!(level <= last + 1, "{line}: H{level} after H{last}");
                last = level;
            }
            assert!(
                last > 0 && document.spoken().iter().all(|spoken| spoken.starts_with(char::is_uppercase)),
                "{line}"
            );
        }
    }
}

#[test]
fn a_file_has_a_title_for_pdf_ua_even_if_its_template_gives_none() {
    let sandbox = Sandbox::new();
    sandbox.write("mine/kit.xml", "<document><page><p>x</p></page></document>");
    sandbox.succeed("kit --templates mine --title 'Q&A <4B>'");
    let bytes = String::from_utf8_lossy(&sandbox.read("kit.pdf")).into_owned();
    assert!(bytes.contains(r#""x-default">Q&amp;A &lt;4B&gt;<"#) && bytes.contains("<pdfuaid:part>1<"));
}
