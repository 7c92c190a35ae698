//! Pupils who have a language of their own, and languages that run from right to left.

use std::fs;

use itertools::Itertools;

use crate::support::{Element, Image, Sandbox, project};

const CLASS: &str = "Name,Language\nAl Roe,\nBo Paz,Spanish\nCy Wu,de\nDi Nur,العربية\nEd Gil,español";

fn with_class() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("class.csv", CLASS);
    sandbox
}

/// The share of an image's ink that lies in its right half, between two heights in pixels.
fn share_on_the_right(image: &Image, rows: std::ops::Range<usize>) -> f32 {
    let ink = (0..image.width).cartesian_product(rows).filter(|&(x, y)| image.shade(x, y) < 128).collect_vec();
    ink.iter().filter(|(x, _)| x * 2 > image.width).count() as f32 / ink.len() as f32
}

#[test]
fn a_pupils_sheet_is_what_a_run_in_that_language_would_give_and_the_key_is_not() {
    let sandbox = with_class();
    sandbox.write("plain.csv", CLASS.lines().map(|line| line.split(',').next().unwrap()).join("\n"));
    for flags in ["", "--moves 1,2 --labels shapes --goal", "--simple"] {
        sandbox.succeed(&format!("worksheets --roster class.csv {flags}"));
        let (mixed, key) = (sandbox.pdf("worksheets.pdf"), sandbox.read("worksheets-key.pdf"));
        for (page, language) in ["en", "es", "de", "ar", "es"].into_iter().enumerate() {
            sandbox.succeed(&format!("worksheets --roster plain.csv {flags} --language {language}"));
            let plain = sandbox.pdf("worksheets.pdf");
            // This reader takes a bracket for what its glyph stands for, which differs from right to left.
            let [own, usual] = [&mixed, &plain].map(|file| file.pages[page].replace(['(', ')'], ""));
            assert_eq!(own, usual, "{flags} {language}");
            let [own, usual] = [&mixed, &plain].map(|file| file.render(page, 1.0).ink());
            assert!(own.abs_diff(usual) < usual / 1000, "{flags} {language}");
            assert_eq!(key == sandbox.read("worksheets-key.pdf"), language == "en");
        }
    }
}

#[test]
fn a_page_or_a_slip_is_tagged_with_its_language_and_is_spoken_in_it() {
    let sandbox = with_class();
    for command in ["worksheets", "worksheets --per-page 4", "kit --parts puzzles --per-page 2"] {
        let said = sandbox.succeed(&format!("{command} --roster class.csv -o out.pdf"));
        assert!(said.contains("2 sheets in Spanish, 1 sheet in German and 1 sheet in Arabic"), "{said}");
        let document = Element::read(&sandbox.read("out.pdf"));
        let own = document.all().into_iter().filter(|element| element.language.is_some()).collect_vec();
        assert_eq!(own.iter().flat_map(|element| &element.language).collect_vec(), ["es", "de", "ar", "es"]);
        assert!(own[0].spoken().iter().any(|text| text.starts_with("Inicio. Fila 1")), "{command}");
    }
}

#[test]
fn a_language_with_no_catalogue_is_noted_and_a_home_language_is_left_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("class.csv", "Name,Language\nAl Roe,Somali\nBo Lee,n/a\nCy Fox,English\nDi Paz,Dutch");
    let said = sandbox.succeed("worksheets --roster class.csv");
    assert!(said.contains("no catalogue for `Somali` and `Dutch`, so 2 pupils, starting with `Al Roe`"), "{said}");

    sandbox.write("mine/nl.ftl", fs::read(project("tests/compat/catalogues/nl.ftl")).unwrap());
    let said = sandbox.succeed("worksheets --roster class.csv --templates mine");
    assert!(said.contains("1 sheet in `nl`") && !said.contains("is not used"), "{said}");

    sandbox.write("class.csv", "Name,Home language\nAl Roe,Spanish");
    sandbox.succeed("worksheets --roster class.csv");
    assert!(sandbox.pdf("worksheets.pdf").text().contains("Starter"));
}

#[test]
fn check_reads_a_pupils_moves_in_her_language() {
    let (sandbox, _) = Sandbox::with_class(CLASS, "--moves 3");
    let solutions = sandbox.record("worksheets --class 4b.json").texts("solution");
    assert!(sandbox.pdf("worksheets.pdf").pages[1].contains("Inicio"));
    let written = |pupil: usize, words: [&str; 10]| {
        let english = ["R", "C", "left", "right", "up", "down", ",", "1", "2", "3"];
        english.iter().zip(words).fold(solutions[pupil].clone(), |text, (english, own)| text.replace(english, own))
    };
    // In German, `u` is down. Arabic is typed with its own digits and comma.
    let german = written(2, ["Z", "S", "l", "r", "o", "u", ",", "1", "2", "3"]);
    let arabic = written(3, ["\u{200f}ص", "ع", "يسار", "يمين", "اعلى", "أسفل", "، ", "١", "٢", "٣"]);
    for (name, moves) in [("Cy", &german), ("Di", &arabic)] {
        sandbox.write("log.txt", moves);
        for source in ["--class 4b.json", "--roster class.csv --moves 3 --seed 1"] {
            let ran = sandbox.run(&format!("check {source} --puzzle {name} --log log.txt"));
            assert!(ran.status == Some(0) && !ran.err.contains("were read as"), "{moves}: {}{}", ran.out, ran.err);
        }
    }
    sandbox.write("answers.txt", format!("Cy Wu, {german}\nDi Nur، {arabic}\nAl Roe، نعم"));
    let ran = sandbox.run("check --class 4b.json --answers answers.txt");
    assert!(
        ran.status == Some(0) && !ran.out.contains("not solved") && !ran.err.contains("were read as"),
        "{}{}",
        ran.out,
        ran.err
    );
}

#[test]
fn a_users_hebrew_catalogue_is_mirrored_as_arabic_is() {
    let sandbox = Sandbox::new();
    sandbox.write("mine/he.ftl", "key = שרה");
    for (flags, is_mirrored) in [
        ("", false),
        ("--language ar", true),
        ("--language he --templates mine --font @tests/data/fonts/hebrew.ttf", true),
    ] {
        sandbox.succeed(&format!("kit --parts target,puzzles --count 0 {flags}"));
        let heading = share_on_the_right(&sandbox.pdf("kit.pdf").render(0, 2.0), 26..44);
        assert_eq!(heading, if is_mirrored { 1.0 } else { 0.0 }, "{flags}");
        assert_eq!(String::from_utf8_lossy(&sandbox.read("kit.pdf")).contains("/Direction/R2L"), is_mirrored);
    }
}

#[test]
fn an_arabic_booklet_is_bound_on_the_right() {
    let sandbox = Sandbox::new();
    for (language, cover_comes_last) in [("en", true), ("ar", false)] {
        let line = format!("booklet --count 1 --moves 3 --language {language}");
        sandbox.succeed(&format!("{line} --unfolded -o pages.pdf"));
        sandbox.succeed(&line);
        let (pages, sides) = (sandbox.pdf("pages.pdf").pages, sandbox.pdf("booklet.pdf").pages);
        assert_eq!(
            (sides[0].ends_with(&pages[0]), sides[0].starts_with(&pages[0])),
            (cover_comes_last, !cover_comes_last)
        );
    }
}

#[test]
fn moves_follow_each_other_leftwards_and_a_board_keeps_its_order() {
    let sandbox = Sandbox::new();
    // These pages' text is read back from left to right.
    sandbox.write("mine/ar.ftl", "row = R\ncolumn = C\nleft = left\nup = up");
    sandbox.succeed("key --starter 712/356/489 --language ar --templates mine --key-style index");
    let key = sandbox.pdf("key.pdf").text();
    assert!(key.find("R1 left").unwrap() < key.find("C1 up").unwrap(), "{key}");

    sandbox.succeed("worksheets --count 1 --task follow --key-style index");
    let english = sandbox.pdf("worksheets-key.pdf").text();
    let board = &english.split("Last board: ").nth(1).unwrap()[.."1,2,3 / 4,5,6 / 7,8,9".len()];
    sandbox.succeed("worksheets --count 1 --task follow --key-style index --language ar");
    assert!(sandbox.pdf("worksheets-key.pdf").text().contains(board), "{board}");
}

#[test]
fn a_catalogue_from_before_a_message_was_added_keeps_its_own_words() {
    let sandbox = Sandbox::new();
    sandbox.write("mine/nl.ftl", "title = Schuiven\nkit-starter = Eerste puzzel\nrules-turns = Om de beurt.");
    sandbox.succeed("kit --language nl --templates mine --log-style none");
    let kit = sandbox.pdf("kit.pdf").text();
    assert!(
        kit.contains("Eerste puzzel") && kit.contains("Om de beurt") && !kit.contains("example from the rules"),
        "{kit}"
    );
    sandbox.succeed("kit --language nl --templates mine --simple");
    assert!(sandbox.pdf("kit.pdf").pages[0].starts_with("Schuiven"));
}
