//! Pages for those who cannot read.

use crate::support::{Element, Sandbox};

const PIXELS_PER_MM: f32 = 8.0;

/// The distance between the first two long upright lines of a page, in millimetres.
fn pitch(lines: &[(f32, usize, usize)]) -> f32 {
    ((lines[1].0 - lines[0].0) / PIXELS_PER_MM).round()
}

#[test]
fn a_starter_has_the_size_of_the_cards_on_either_paper() {
    for (flags, side) in
        [("", 50.0), ("--paper letter --large-print", 50.0), ("--columns 4", 39.0), ("--card 4cm", 40.0)]
    {
        let sandbox = Sandbox::new();
        sandbox.succeed(&format!("kit --simple --count 0 {flags}"));
        let (kit, length) = (sandbox.pdf("kit.pdf"), (side * 2.9 * PIXELS_PER_MM) as usize);
        let [cards, puzzle] = ["Cards", "Warm-up"].map(|heading| kit.render(kit.page_headed(heading), PIXELS_PER_MM));
        assert_eq!(
            [pitch(&cards.dashed_lines(true, length, 20)), pitch(&puzzle.lines(true, length))],
            [side; 2],
            "{flags}"
        );
    }
    Sandbox::new().refuse("kit --simple --card 8cm", &["cards of 80 mm", "from 12 mm to 53 mm"]);
}

#[test]
fn the_players_get_a_line_of_words_and_the_key_has_the_rest() {
    let sandbox = Sandbox::new();
    let record = sandbox.record("kit @examples/early-years.toml");
    let pages = sandbox.pdf("kit.pdf").pages;
    assert_eq!(record.first_pages(), [3, 4, 5, 6, 7]);
    assert!(pages.iter().all(|page| page.split_whitespace().count() <= 15), "{pages:?}");
    let [kit, key] = ["kit.pdf", "kit-key.pdf"].map(|name| Element::read(&sandbox.read(name)));
    assert!(!kit.spoken().concat().contains("log") && kit.children[0].of_kind("Figure").len() == 2);
    assert!(key.of_kind("LI").len() > 4 && sandbox.pdf("kit-key.pdf").text().contains("carry the card that falls off"));
}

#[test]
fn every_puzzle_has_a_page_and_what_gives_way_is_noted() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.record("worksheets --simple --ladder --moves 1,2 --count 2").first_pages(), [0, 1, 2, 3]);
    let said = sandbox.succeed("worksheets --simple --count 2 --per-page 4 --log-style grids");
    assert!(
        said.contains("takes a whole page") && said.contains("`--log-style` is not used") && said.contains("(2 pages)"),
        "{said}"
    );
    assert!(said.contains("these pages need cards"), "{said}");
    assert!(sandbox.succeed("booklet --simple").contains("it is for kits and worksheets"));
    sandbox.refuse("kit --simple --lesson l-cycle", &["has to be read"]);
    let [plain, simple] = ["", "--simple"].map(|flag| sandbox.record(&format!("kit --seed 5 {flag}")).each("starter"));
    assert_eq!(plain, simple);
}

#[test]
fn tiles_are_bare_and_the_key_shows_the_picture() {
    let sandbox = Sandbox::new();
    let flags = "--picture @examples/harbour.png --columns 4 --count 1 --seed 1";
    let has_picture = |name: &str| sandbox.read(name).windows(6).any(|bytes| bytes == b"/Image");
    sandbox.succeed(&format!("kit {flags}"));
    assert!(sandbox.pdf("kit.pdf").text().contains("11") && !has_picture("kit-key.pdf"));

    sandbox.succeed(&format!("kit {flags} --simple"));
    sandbox.succeed(&format!("key --for kit {flags} --simple"));
    assert!(["kit.pdf", "kit-key.pdf"].iter().all(|name| !sandbox.pdf(name).text().contains("11")));
    assert!(has_picture("kit-key.pdf") && has_picture("key.pdf"));
}
