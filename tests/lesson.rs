//! The maths circle.

use crate::support::Sandbox;

#[test]
fn the_lesson_asks_until_its_last_page_tells() {
    let sandbox = Sandbox::new();
    sandbox.succeed("kit @examples/bishops-square.toml --parts lesson");
    let pages = sandbox.pdf("kit.pdf").pages;
    let (summary, questions) = pages.split_last().unwrap();
    assert!(questions[0].contains("Only 1 and 2 have changed places") && questions.len() == 5);
    for finding in [
        "more than 1 row and 2 columns apart",
        "slide one line, slide a line that crosses it, put the first back, and put the second back",
        "1. C2 down 2. R3 left",
        "turned anticlockwise",
        "that arm of the L stretches",
        "Half of all 3 by 3 boards cannot be solved",
        "Every 3 by 4 board can be solved",
    ] {
        assert!(summary.contains(finding) && !questions.concat().contains(finding), "{finding}");
    }
}

#[test]
fn the_key_plans_ninety_minutes_and_breaks_long_answers_into_cycles() {
    for grid in ["--columns 4", "--columns 3"] {
        let sandbox = Sandbox::new();
        sandbox.succeed(&format!("kit --parts lesson {grid}"));
        let (lesson, key) = (sandbox.pdf("kit.pdf").text(), sandbox.pdf("kit-key.pdf").text());
        let timings = key.split("· ").filter_map(|rest| rest.split_once(" minutes")?.0.parse::<usize>().ok());
        assert_eq!((timings.sum::<usize>(), key.matches("Ask:").count()), (90, 7));
        let finish = "(c) to the target. One slide of the even line: R1 left.";
        for answer in
            [finish, "An L-cycle: C3 up, R1 left, C3 down, R1 right.", "(b) is impossible", "wrong order", "Extension"]
        {
            assert!(key.contains(answer) && !lesson.contains(answer), "{answer}");
        }
        let (farthest, scraps) = if grid == "--columns 3" { ("5, 6, 8, 9", 12) } else { ("7, 11", 9) };
        assert!(key.contains(&format!("Furthest from it: {farthest}.")), "{key}");
        assert!(key.contains(&format!("scraps numbered 1 to {scraps}.")), "{key}");
        assert_eq!(lesson.contains("Now use twelve cards"), grid == "--columns 3");
    }
}

#[test]
fn answers_to_another_lesson_are_pointed_out() {
    let sandbox = Sandbox::new();
    sandbox.succeed("init --templates mine");
    assert!(!sandbox.succeed("kit --lesson l-cycle --templates mine").contains("match the lesson"));
    sandbox.write("mine/lesson.xml", "<page><p>Mine</p></page>");
    assert!(sandbox.succeed("kit --lesson l-cycle --templates mine").contains("match the lesson"));
}

#[test]
fn a_kit_has_the_cards_for_the_questions_on_another_grid_and_each_question_page_a_name_line() {
    let sandbox = Sandbox::new();
    for (flags, extra) in [
        ("", Some("10, 11, 12")),
        ("--rows 2 --columns 3", Some("7, 8, 9")),
        ("--labels letters --columns 4", Some("1, 2, 3, 4, 5, 6, 7, 8, 9")),
        ("--columns 4", None),
    ] {
        sandbox.succeed(&format!("kit --parts cards,lesson {flags}"));
        let kit = sandbox.pdf("kit.pdf");
        let (cards, questions) = kit.pages.split_at(kit.page_headed("Moving just"));
        let listed = cards[0].split("for the lesson: ").nth(1).and_then(|rest| rest.split('.').next());
        assert_eq!(listed, extra);
        let document = crate::support::Element::read(&sandbox.read("kit.pdf"));
        let printed = document.spoken().into_iter().filter_map(|text| text.strip_prefix("Cards to cut out: "));
        assert!(printed.collect::<Vec<_>>().join(", ").ends_with(extra.unwrap_or("11, 12")), "{flags}");
        assert!(questions[..questions.len() - 1].iter().all(|page| page.contains("Name")), "{flags}");
    }
}
