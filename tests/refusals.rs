//! Bad input gets exit status 2, no file, and a message with place, cause and remedy.

use crate::support::{Sandbox, spec};

#[test]
fn a_message_points_into_the_spec_or_names_the_flag() {
    let sandbox = Sandbox::with_spec("title = 'Fine'\n\n[scramble]\nmoves = 9\n");
    sandbox.refuse("kit spec.toml", &["spec.toml:4:9", "moves = 9", "the hardest need 8", "help:"]);
    sandbox.succeed("kit spec.toml --moves 8 -o flags-win.pdf");
    sandbox.refuse(
        "kit --starter 213/456/789",
        &["--> --starter", "impossible", "even number of swaps", "swap the cards `8` and `9`"],
    );
    sandbox.refuse("kit --rows 3 --columns 4 --moves 13", &["--> --moves", "too rare", "is 12"]);
    sandbox.refuse("kit --paper b5", &["--> --paper", "`letter`"]);
    sandbox.refuse("kit missing.toml", &["missing.toml"]);
    sandbox.refuse("kit --picture missing.jpg", &["--> --picture", "missing.jpg"]);
    sandbox.refuse("kit --font spec.toml", &["--> --font", "not a font"]);
    sandbox.refuse("kit --templates .", &["--> --templates", "no file with the name of a template"]);
    sandbox.refuse("worksheets class.csv", &["`--roster`"]);
    sandbox.refuse("worksheets --count 0", &["no puzzles"]);
}

#[test]
fn settings_that_cannot_be_met_are_refused() {
    for (spec, words) in [
        ("log.rows = 3", ["spec.toml:1:12", "to 4 or more"]),
        ("print.card = '19cm'", ["spec.toml:1:14", "to 183 mm"]),
        ("print.card = '5mm'", ["too small", "from 12 mm"]),
        ("[[puzzle]]\nshifts = 'R1 left'\n[[puzzle]]\nstarter = '231/456/789'", ["spec.toml:3:1", "--repeats"]),
    ] {
        Sandbox::with_spec(spec).refuse("kit spec.toml", &words);
    }
}

#[test]
fn the_limits_hold() {
    let sandbox = Sandbox::new();
    let megabytes = |count: usize| vec![b'\n'; count * 1_000_000 + 1];
    for (name, size, line) in [
        ("big.toml", 1, "kit big.toml"),
        ("big.txt", 1, "check --starter 21/34 --log big.txt"),
        ("big/kit.xml", 1, "kit --templates big"),
        ("big.csv", 10, "worksheets --roster big.csv"),
        ("big.png", 100, "kit --picture big.png"),
    ] {
        sandbox.write(name, megabytes(size));
        sandbox.refuse(line, &[&format!("larger than {size} MB")]);
    }
    sandbox.refuse("worksheets --count 30000 --moves 5,6", &["60,000 puzzles", "50,000", "`--count` to 25000"]);
    sandbox.refuse("worksheets --count 50000 --moves 200 --rows 10 --columns 10", &["too large to print"]);
    sandbox.refuse(&format!("kit --title {}", "x".repeat(301)), &["301 characters", "300 or fewer"]);
    sandbox.write("spec.toml", "log.rows = 2010");
    sandbox.refuse("worksheets spec.toml --count 2000", &["100,000 pages"]);
}

#[test]
fn a_run_is_sized_up_before_anything_is_dealt() {
    struct NoDealing;

    impl shiftgrid::Environment for NoDealing {
        fn progress(&self, stage: &str, _: usize, _: usize) {
            assert_ne!(stage, "making puzzles");
        }
    }

    let levels: Vec<usize> = (181..=200).collect();
    for (settings, advice) in [
        ("log.rows = 2010\nscramble = { count = 50000, moves = 6 }".to_owned(), "to 1388 or less"),
        (
            format!("rows = 10\ncolumns = 10\nlog.style = 'none'\nscramble = {{ count = 490, moves = {levels:?} }}"),
            "to 104 or less",
        ),
        (
            "rows = 10\ncolumns = 10\nlog.style = 'none'\nscramble = { count = 5000, moves = 'random' }".to_owned(),
            "to 798 or less",
        ),
        ("log.rows = 3\nscramble.count = 50000".to_owned(), "to 4 or more"),
        ("print = { simple = true, card = '8cm' }\nscramble = { count = 50000, moves = 6 }".to_owned(), "to 53 mm"),
    ] {
        let error = shiftgrid::lay_out(shiftgrid::Job::Worksheets, &spec(&settings), &NoDealing).unwrap_err();
        assert!(error.hint().contains(advice), "{error}");
    }
}

#[test]
fn control_characters_from_a_file_never_reach_the_terminal() {
    let sandbox = Sandbox::new();
    for (name, content, line) in [
        ("a.toml", "\"\\u001b[2J\" = 1", "kit a.toml"),
        ("b.toml", "title = \"\u{1b}]0;owned\u{7}\"", "kit b.toml"),
        ("c.toml", "picture = '\u{9b}2J.png'", "kit c.toml"),
        ("d.csv", "\u{1b}[31mClass\nname\nAl", "worksheets --roster d.csv"),
        ("e.txt", "R1 left\n\u{1b}[2J", "check --starter 21/34 --log e.txt"),
        ("f/kit.xml", "<document>\u{1b}[2J</document>", "kit --templates f"),
    ] {
        sandbox.write(name, content);
        let ran = sandbox.run(line);
        assert!(
            ran.err.contains("\\u{") && !(ran.out + &ran.err).contains(|c: char| c.is_control() && c != '\n'),
            "{line}: {:?}",
            ran.err
        );
    }
}
