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
    let slides = sandbox.record("slides @examples/lesson.toml");
    assert_eq!(slides.lengths(), [2, 1, 2, 3, 4, 5, 6]);
    let sheets = sandbox.record("worksheets @examples/lesson.toml").texts("starter");
    assert!(slides.texts("starter").iter().all(|board| !sheets.contains(board)));
    assert!(!sandbox.pdf("slides.pdf").text().contains("Amara"));
}
