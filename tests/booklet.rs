//! The booklet, unfolded and folded.

use crate::support::{Sandbox, all_differ};

#[test]
fn twenty_graded_puzzles_have_their_goals_and_their_answers_are_at_the_back() {
    let sandbox = Sandbox::new();
    let record = sandbox.record("booklet --unfolded --seed 1");
    assert_eq!(record.lengths(), [2, 3, 4, 5, 6].map(|moves| [moves; 4]).concat());
    assert!(all_differ(record.texts("starter")) && sandbox.file_names() == ["booklet.pdf"]);
    let booklet = sandbox.pdf("booklet.pdf");
    let (pages, answers) = (&booklet.pages, booklet.page_headed("Answers"));
    assert_eq!((pages.len(), answers), (16, 14));
    assert_eq!(booklet.text().matches("goes round to the other end").count(), 1);
    assert!(!booklet.text().to_lowercase().contains("private"));
    for (index, (page, solution)) in record.first_pages().into_iter().zip(record.texts("solution")).enumerate() {
        let (number, mark, moves) = (index + 1, &record.texts("mark")[index], record.lengths()[index]);
        assert!(
            pages[page].contains(&format!("Puzzle {number} · {mark} Can you do it in {moves} moves?")),
            "{}",
            pages[page]
        );
        assert!(pages[page].ends_with(&format!(" {}", page + 1)));
        assert!(pages[answers].contains(&format!("{number}. {}", solution.replace(',', ", "))), "{}", pages[answers]);
    }
    assert_eq!(sandbox.record("key --for booklet --seed 1").sheets(), record.sheets());
}

/// A leaf of paper: which side of a sheet faces us and which half of it, and then the same for its back.
type Leaf = [(usize, Half); 2];

#[derive(Clone, Copy)]
enum Half {
    Left,
    Right,
}

/// Folds a pile that was printed on both sides and flipped on the short edge, and reads it from the cover on.
fn fold(sheets: usize) -> Vec<(usize, Half)> {
    // With its front up, a sheet's right half has the left half of its back behind it.
    let pile = (0..sheets).map(|sheet| (2 * sheet, 2 * sheet + 1));
    let right: Vec<Leaf> = pile.clone().map(|(front, back)| [(front, Half::Right), (back, Half::Left)]).collect();
    let left: Vec<Leaf> = pile.map(|(front, back)| [(front, Half::Left), (back, Half::Right)]).collect();
    // The left halves swing under the right ones, which turns their pile upside down.
    let swung = left.into_iter().rev().map(|[up, down]| [down, up]);
    right.into_iter().chain(swung).flatten().collect()
}

#[test]
fn folded_in_half_the_sheets_read_in_order() {
    let sandbox = Sandbox::new();
    for flags in ["--count 1 --moves 3", "--count 3 --moves 3 --paper letter", "--count 5 --moves 3 --large-print", ""]
    {
        let in_order = sandbox.record(&format!("booklet --seed 1 {flags} --unfolded -o pages.pdf")).first_pages();
        let record = sandbox.record(&format!("booklet --seed 1 {flags}"));
        let (pages, sides) = (sandbox.pdf("pages.pdf"), sandbox.pdf("booklet.pdf"));
        let folded = fold(sides.pages.len() / 2);
        assert_eq!(folded.len(), pages.pages.len(), "{flags}");

        // At this scale, half a sheet is a whole number of pixels wide.
        let scale = if flags.contains("letter") { 300.0 / 139.7 } else { 2.0 };
        for (number, &(side, half)) in folded.iter().enumerate() {
            let (page, side_image) = (pages.render(number, scale), sides.render(side, scale));
            let (text, own_text) = (&sides.pages[side], &pages.pages[number]);
            let (left, has_its_text) = match half {
                Half::Left => (0, text.starts_with(own_text)),
                Half::Right => (side_image.width.div_ceil(2), text.ends_with(own_text)),
            };
            let pixels = (0..page.width - 1).flat_map(|x| (0..page.height - 1).map(move |y| (x, y)));
            let difference: u64 =
                pixels.map(|(x, y)| u64::from(page.shade(x, y).abs_diff(side_image.shade(left + x, y)))).sum();
            assert!(has_its_text && difference <= page.ink() / 20, "{flags}: page {number} differs by {difference}");
        }
        assert_eq!(record.first_pages(), in_order.iter().map(|&page| folded[page].0).collect::<Vec<_>>());
        assert!(String::from_utf8_lossy(&sandbox.read("booklet.pdf")).contains("/DuplexFlipShortEdge"));
    }
}

#[test]
fn a_booklet_suits_its_grid_and_says_what_it_leaves_out() {
    let sandbox = Sandbox::new();
    let small = sandbox.record("booklet --rows 2 --columns 2").lengths();
    assert!(small.is_sorted() && small.first() == Some(&1) && small.last() == Some(&3), "{small:?}");
    assert_eq!(sandbox.record("booklet --moves 5,3").lengths(), [[3; 10], [5; 10]].concat());
    assert!(sandbox.succeed("booklet --only Al").contains("these pages are the same for everyone"));
    assert!(sandbox.succeed("booklet --count 30").contains("hard to fold"));
}

#[test]
fn hints_stand_before_the_answers_and_give_the_first_move_away_by_degrees() {
    let sandbox = Sandbox::new();
    let record = sandbox.record("booklet --unfolded --hints");
    let booklet = sandbox.pdf("booklet.pdf");
    let pages = ["First hints", "Second hints", "Answers"].map(|heading| booklet.page_headed(heading));
    assert_eq!((pages, booklet.pages.len()), ([16, 17, 18], 20));
    for (solution, number) in record.texts("solution").iter().zip(1..) {
        let first = solution.split(',').next().unwrap();
        let line = first.split(' ').next().unwrap();
        assert!(booklet.pages[16].contains(&format!("{number}. Start by moving {line}.")), "{}", booklet.pages[16]);
        assert!(booklet.pages[17].contains(&format!("{number}. The first move is {first}.")), "{}", booklet.pages[17]);
    }
}

#[test]
fn a_booklet_has_a_cover_and_cards_with_nothing_on_their_back() {
    let sandbox = Sandbox::new();
    for flags in ["", "--large-print", "--rows 5 --columns 5 --paper letter"] {
        sandbox.succeed(&format!("booklet --unfolded --count 1 {flags}"));
        let booklet = sandbox.pdf("booklet.pdf");
        let cards = booklet.page_headed("Cards");
        assert!(booklet.pages[0].starts_with("My sliding puzzles") && booklet.pages[0].contains("every card home"));
        assert!(cards.is_multiple_of(2) && booklet.pages[cards + 1].is_empty(), "{flags}");
        assert!(booklet.pages[cards + 2].contains("Puzzle 1"), "{flags}");
    }
    assert!(sandbox.succeed("booklet --count 10").contains("each of the 5 levels, so this booklet has 50 puzzles"));
    assert!(!sandbox.succeed("booklet --count 10 --moves 3").contains("each of the"));
}
