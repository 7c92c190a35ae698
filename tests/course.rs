//! A course: `[[week]]` entries, with a class file and without one.

use shiftgrid::Spec;

use crate::support::{Sandbox, all_differ};

const COURSE: &str = "roster = 'class.csv'
groups = { owls = 2, foxes = 2 }
scramble.seed = 1

[[week]]
task = 'name'

[[week]]
title = 'Second'
[week.groups]
Foxes = 'last-5'

[[week]]
rows = 2
goal = true
";

fn sandbox(spec: &str) -> Sandbox {
    let sandbox = Sandbox::with_spec(spec);
    sandbox.write("class.csv", "name,group\nAl Roe,owls\nBo Lee,foxes");
    sandbox
}

#[test]
fn each_round_has_its_own_entry_over_the_spec_and_flags_over_both() {
    let sandbox = sandbox(COURSE);
    let week = |flags: &str| sandbox.record(&format!("worksheets spec.toml {flags}"));
    assert_eq!(week("").texts("task"), ["name", "name"]);
    assert_eq!(week("--task slip").texts("task"), ["slip", "slip"]);

    let second = week("--round 2");
    assert!(second.texts("task") == ["solve", "solve"] && second.lengths()[0] == 2);
    assert!(
        second.texts("starter")[1].starts_with("1,2,3 / 4,") && sandbox.pdf("worksheets.pdf").text().contains("Second")
    );
    assert_eq!(sandbox.record("key spec.toml --round 2 --for worksheets").sheets(), second.sheets());
    sandbox.succeed(&format!("check spec.toml --round 2 --puzzle Bo '{}'", second.texts("solution")[1]));

    assert_eq!(week("--round 3").0["rows"], 2);
    assert!(sandbox.pdf("worksheets.pdf").text().contains("Can you do it in 2 moves?"));
    assert!(
        sandbox.succeed("worksheets spec.toml --round 4").contains("the course ends with week 3, so week 4 has only")
    );
}

#[test]
fn with_no_class_file_earlier_weeks_count_at_their_own_levels() {
    let weeks =
        ["1", "'last-3'", "1", "2", "1", "1", "1", "1", "1", "1"].map(|level| format!("[[week]]\nmoves = {level}\n"));
    let sandbox = Sandbox::with_spec(&format!("roster = 'class.csv'\nscramble.seed = 3\n{}", weeks.concat()));
    sandbox.write("class.csv", "Al Roe");
    let week = |round: usize| sandbox.record(&format!("worksheets spec.toml --round {round}")).texts("starter");
    assert!(all_differ((1..=weeks.len()).flat_map(week)));
}

#[test]
fn a_class_file_keeps_the_course_and_what_each_week_was_given() {
    let sandbox = sandbox(COURSE);
    let first = sandbox.record("worksheets spec.toml --class 4b.json --task follow");
    let second = sandbox.record("worksheets --class 4b.json --round next --task solve");
    assert!(second.texts("starter")[1].starts_with("1,2,3 / 4,"));
    assert_eq!(sandbox.record("worksheets --class 4b.json --round next").0["rows"], 2);

    for spec in ["", "spec.toml"] {
        let again = sandbox.record(&format!("worksheets {spec} --class 4b.json --round 1"));
        assert_eq!((again.sheets(), again.texts("task")), (first.sheets(), vec!["follow".to_owned(); 2]));
    }
    let said = sandbox.succeed("worksheets spec.toml --class 4b.json --round 2");
    assert!(!said.contains("`title`") && sandbox.pdf("worksheets.pdf").text().contains("Second"), "{said}");
}

#[test]
fn a_mark_that_had_two_tasks_needs_its_week() {
    let sandbox = sandbox(
        "roster = 'class.csv'\nclass = '4b.json'\n[scramble]\nmoves = 'last-3'\nrepeats = true\n[[week]]\ntask = 'name'\n[[week]]\n[[week]]\nmoves = 3",
    );
    for _ in 1..=3 {
        sandbox.succeed("worksheets spec.toml --round next");
    }
    sandbox.refuse("check spec.toml --puzzle T6HQ R3 right", &["of week 1", "of week 2", "--round"]);
    sandbox.succeed("check spec.toml --round 2 --puzzle T6HQ R3 right");
}

#[test]
fn a_course_is_written_out_whole_and_a_fault_in_it_has_its_place() {
    let text = format!("{COURSE}[[week.puzzle]]\nshifts = 'R1 left'\n[[week]]\n");
    let written = Spec::parse("spec.toml", &text).unwrap().to_toml();
    assert_eq!(written.matches("[[week]]").count(), 4);
    for round in 1..=3 {
        let line = format!("worksheets spec.toml --round {round}");
        assert_eq!(sandbox(&written).record(&line).0, sandbox(&text).record(&line).0);
    }
    for (entry, words) in [
        ("round = 2", &["spec.toml:2", "same for every week"][..]),
        ("tusk = 'name'", &["spec.toml:2", "did you mean `task`"]),
        ("task = 'sing'", &["spec.toml:2", "not one of the choices"]),
        ("[[week.week]]", &["same for every week"]),
    ] {
        sandbox(&format!("[[week]]\n{entry}")).refuse("worksheets spec.toml", words);
    }
}

#[test]
fn the_example_course_takes_a_class_through_six_weeks() {
    let sandbox = Sandbox::new();
    sandbox.succeed("init course.toml --example course");
    for task in ["name", "follow", "top-row", "solve", "slip", "solve"] {
        let record = sandbox.record("worksheets course.toml --round next");
        assert!(record.texts("task").iter().all(|own| own == task) && all_differ(record.sheets()));
        assert_eq!(record.first_pages().last(), Some(&29), "{task}");
        assert!(sandbox.pdf("worksheets-key.pdf").text().contains("For the teacher"));
    }
    assert_eq!(sandbox.json("course.json")["weeks"].as_array().unwrap().len(), 6);
}
