//! Slides for the host.

use shiftgrid::Job;

use crate::support::{Disk, Sandbox, spec};

#[test]
fn the_rule_and_the_example_lead_to_each_puzzle_and_its_moves_one_a_slide() {
    let sandbox = Sandbox::new();
    let record = sandbox.record("slides --moves 1,3 --count 1 --seed 1");
    let slides = sandbox.pdf("slides.pdf").pages;
    let mut expected: Vec<String> = vec!["Cyclic".into(), "How to move".into()];
    for (heading, solution) in ["An example", "Puzzle 1", "Puzzle 2"].into_iter().zip(record.texts("solution")) {
        expected.push(heading.into());
        expected.extend(solution.split(',').zip(1..).map(|(shift, number)| format!("Move {number}: {shift}")));
    }
    assert_eq!((slides.len(), record.first_pages()), (expected.len(), vec![2, 5, 7]));
    for (slide, heading) in slides.iter().zip(expected) {
        assert!(slide.starts_with(&heading), "{slide} should start with {heading}");
    }
    assert!(slides[10].contains("That is the target!") && !slides[9].contains("That is"));
    assert_eq!(sandbox.file_names(), ["slides.pdf"]);

    sandbox.succeed("slides --starter 231/456/789 --count 0");
    assert!(sandbox.pdf("slides.pdf").pages[5].starts_with("First puzzle"));
    sandbox.refuse("slides --count 2000", &["5,000 slides", "to 1000 or less"]);
}

#[test]
fn they_are_sixteen_by_nine_and_a_board_takes_over_two_fifths_of_their_height() {
    let output = shiftgrid::lay_out(Job::Slides, &spec("scramble.count = 1"), &Disk).unwrap();
    let document = output.player().unwrap();
    assert!(document.pages().all(|page| (page.width_mm() / page.height_mm() - 16.0 / 9.0).abs() < 0.001));
    let pdf = crate::support::Pdf::new(document.to_pdf().unwrap().bytes().to_vec());
    for slide in 2..pdf.pages.len() {
        let image = pdf.render(slide, 3.0);
        assert!(image.lines(true, image.height * 2 / 5).len() >= 8, "slide {slide}");
    }
}

#[test]
fn slides_for_a_class_have_its_levels_and_solve_nobodys_sheet() {
    let sandbox = Sandbox::new();
    let slides = sandbox.record("slides @tests/compat/lesson.toml");
    assert_eq!(slides.lengths(), [2, 1, 2, 3, 4, 5, 6]);
    let sheets = sandbox.record("worksheets @tests/compat/lesson.toml").texts("starter");
    assert!(slides.texts("starter").iter().all(|board| !sheets.contains(board)));
    assert!(!sandbox.pdf("slides.pdf").text().contains("Amara"));
}

#[test]
fn the_lesson_asks_each_question_and_then_shows_its_answer() {
    let sandbox = Sandbox::new();
    sandbox.succeed("slides --count 0 --lesson l-cycle");
    let pdf = sandbox.pdf("slides.pdf");
    let questions =
        ["1. Swap two", "2. Opposite edges", "3. Three cards", "4. The opposite", "5. Some", "6. Swap", "7. Count"];
    assert!(questions.map(|heading| pdf.page_headed(heading)).is_sorted());
    let cycle = pdf.page_headed("3. Three cards");
    for (slide, shift) in pdf.pages[cycle + 1..].iter().zip(["1: C1 down", "2: R3 left", "3: C1 up", "4: R3 right"]) {
        assert!(slide.starts_with(&format!("Move {shift}")) && !slide.contains("That is the target"), "{slide}");
    }
    assert_eq!(pdf.text().matches("is impossible").count(), 1);
}

#[test]
fn their_key_can_be_made_and_their_puzzles_checked() {
    let sandbox = Sandbox::new();
    for flags in ["--seed 3 --moves 2,3 --count 2", "@examples/lesson.toml --round 2"] {
        let slides = sandbox.record(&format!("slides {flags}"));
        assert_eq!(sandbox.record(&format!("key --for slides {flags}")).sheets(), slides.sheets());
        assert!(sandbox.pdf("key.pdf").text().contains(&slides.texts("mark")[3]));
        sandbox.succeed(&format!("check {flags} --for slides --puzzle 3 '{}'", slides.texts("solution")[3]));
    }
    sandbox.refuse("key --for slides", &["without a seed"]);
}
