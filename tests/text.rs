//! Any name and any title.

use std::collections::BTreeSet;

use shiftgrid::{Job, Kind, Spec};

use crate::support::{Disk, Sandbox, spec};

const FONTS: &str =
    "--font @tests/data/fonts/hebrew.ttf --font @tests/data/fonts/arabic.ttf --font @tests/data/fonts/chinese.otf";

#[test]
fn latin_greek_and_cyrillic_print_composed_or_decomposed() {
    let sandbox = Sandbox::new();
    sandbox.write("class.txt", "Thảo Nguyễn\nTha\u{309}o Nguye\u{302}\u{303}n\nΑθηνά Θεοδώρου\nАндрій Ґудзь");
    sandbox.succeed("worksheets --roster class.txt");
    for (page, name) in
        sandbox.pdf("worksheets.pdf").pages.iter().zip(["Thảo Nguyễn", "Thảo Nguyễn", "Αθηνά Θεοδώρου", "Андрій Ґудзь"])
    {
        assert!(page.contains(name), "{page}");
    }
}

#[test]
fn markup_in_a_title_name_or_label_prints_as_typed() {
    let sandbox = Sandbox::with_spec("target = [['{{ 7*7 }}', '<b>'], ['&amp;', '1/2, \"x\"']]");
    let typed = "{{ 7*7 }} <b>bold</b> &amp; {% if %} \"so\"";
    sandbox.write("class.txt", format!("{typed}\nAl"));
    sandbox.succeed(&format!("worksheets spec.toml --roster class.txt --title '{typed}'"));
    let (sheet, key) = (sandbox.pdf("worksheets.pdf").text(), sandbox.pdf("worksheets-key.pdf").text());
    assert!(sheet.matches(typed).count() == 4 && key.matches(typed).count() == 2, "{sheet}\n{key}");
    assert!(sheet.contains("Target C1 C2 R1 R2 {{ 7*7 }} <b> &amp; 1/2, \"x\""), "{sheet}");
}

#[test]
fn a_long_title_wraps_whole_and_keeps_the_sheet_on_one_page() {
    let title = (1..=30).map(|number| format!("word{number}")).collect::<Vec<_>>().join(" ");
    let sandbox = Sandbox::new();
    sandbox.succeed(&format!("worksheets --count 1 --paper letter --title '{title}'"));
    let sheet = sandbox.pdf("worksheets.pdf");
    assert!(title.len() == 200 && sheet.pages.len() == 1 && sheet.pages[0].starts_with(&title));
}

/// The pages are read from left to right, so right-to-left words come out reversed.
#[test]
fn other_scripts_are_ordered_within_an_english_line() {
    let reversed = |text: &str| text.chars().rev().collect::<String>();
    let sandbox = Sandbox::new();
    sandbox.write("class.txt", "שלום דנה\n李明\nمحمد");
    sandbox.succeed(&format!("worksheets --roster class.txt --title 'Say שלום דנה twice' {FONTS}"));
    let (sheets, key) = (sandbox.pdf("worksheets.pdf"), sandbox.pdf("worksheets-key.pdf"));
    assert!(sheets.pages[0].starts_with(&format!("Say {} twice", reversed("שלום דנה"))), "{}", sheets.pages[0]);
    assert!(sheets.pages[1].contains("Name 李明") && sheets.pages[2].contains(&reversed("محمد")));

    // A name does not pull the words after it into its own direction.
    sandbox.succeed(&format!("key --starter 21/34 --title 'דנה' {FONTS}"));
    assert!(sandbox.pdf("key.pdf").text().contains(&format!("{} · 2 rows by", reversed("דנה"))), "{}", key.pages[0]);
}

#[test]
fn arabic_letters_join() {
    // Joined letters leave no blank column of pixels between them.
    let gaps = |title: &str| {
        let sandbox = Sandbox::new();
        sandbox.succeed(&format!("key --starter 21/34 --title '{title}' {FONTS}"));
        let page = sandbox.pdf("key.pdf").render(0, 10.0);
        let inked: Vec<bool> = (140..270).map(|x| (270..325).any(|y| page.shade(x, y) < 160)).collect();
        inked.windows(2).filter(|pair| pair[0] && !pair[1]).count()
    };
    assert_eq!(gaps("محمحمحمد"), 0);
    assert!(gaps("م\u{200c}ح\u{200c}م\u{200c}ح\u{200c}م\u{200c}ح\u{200c}م\u{200c}د") >= 4);
}

#[test]
fn a_character_that_no_font_has_is_named_with_its_place() {
    let spec = Spec::parse("spec.toml", "rows = 2\ntitle = 'For 李'\nscramble.seed = 1").unwrap();
    let shown = shiftgrid::generate(Job::Kit, &spec, &()).unwrap_err().to_string();
    assert!(["`李` (U+674E)", "spec.toml:2:9", "`print.fonts`"].iter().all(|part| shown.contains(part)), "{shown}");
}

#[test]
fn system_fonts_are_asked_for_only_when_a_glyph_is_missing() {
    #[derive(Default)]
    struct Watched(std::sync::Mutex<BTreeSet<char>>);

    impl shiftgrid::Environment for Watched {
        fn fonts_with(&self, character: char) -> Box<dyn Iterator<Item = (Vec<u8>, u32)> + '_> {
            self.0.lock().unwrap().insert(character);
            Box::new([(b"not a font".to_vec(), 0), (include_bytes!("data/fonts/chinese.otf").to_vec(), 0)].into_iter())
        }
    }

    for (title, asked) in [("Ελληνικά и Łódź", ""), ("For 李明", "李")] {
        let (spec, system) =
            (Spec::parse("spec", format!("title = '{title}'\nscramble.seed = 1")).unwrap(), Watched::default());
        shiftgrid::generate(Job::Kit, &spec, &system).unwrap();
        assert_eq!(system.0.lock().unwrap().iter().collect::<String>(), asked);
    }
}

#[test]
fn a_missing_glyph_is_not_taken_for_a_lack_of_room() {
    // The tightest fit leaves the spare box out, and with it the character.
    let sandbox = Sandbox::new();
    let spare = "<box spare=\"yes\"><p>李</p></box><p>x</p>";
    for blocks in [spare.to_owned(), format!("<slips per-page=\"2\"><box>{spare}</box></slips>")] {
        sandbox.write("mine/kit.xml", format!("<document><page>{blocks}</page></document>"));
        let spec = spec(&format!("print.templates = '{}'", sandbox.path("mine").display()));
        assert_eq!(shiftgrid::generate(Job::Kit, &spec, &Disk).unwrap_err().kind(), Kind::MissingGlyph);
    }
}

#[test]
fn a_players_template_cannot_reach_an_answer() {
    let sandbox = Sandbox::new();
    for secret in ["puzzles[0].solution", "puzzles[0].shifts", "puzzles[0].group", "seed", "answers"] {
        sandbox.write("mine/worksheets.xml", format!("<document><page>\n<p>{{{{ {secret} }}}}</p></page></document>"));
        sandbox.refuse("worksheets --templates mine", &["worksheets.xml:2:"]);
    }
}
