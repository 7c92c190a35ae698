//! Every word in five languages, and a teacher's own wording.

use std::collections::BTreeSet;

use crate::support::{Element, Sandbox};

/// Every word that a language prints, shows as a bookmark, or has a screen reader say.
fn words(language: &str) -> BTreeSet<String> {
    let spec = "lesson = 'l-cycle'\nkey.hints = true\nscramble.count = 7\n[[puzzle]]\nshifts = 'R1 left, R1 left'";
    let sandbox = Sandbox::with_spec(spec);
    sandbox.write("class.csv", "name,group\n1-1,2-2");
    let mut words = BTreeSet::new();
    for run in [
        "kit spec.toml --columns 4 --log-style grids --count 1",
        "kit spec.toml --card 9cm --log-style none --per-page 4 --moves 3",
        "kit --rows 5 --columns 5 --moves 16 --count 1",
        "worksheets spec.toml --roster class.csv",
        "worksheets --log-style grids --count 1",
        "worksheets --per-page 2 --count 1",
        "worksheets --per-page 6 --count 1",
        "worksheets --ladder --count 2 --goal --round 2 --key-style index",
        "kit --sets 2 --count 0 --goal --lesson l-cycle",
        "kit --labels shapes --rows 10 --count 0",
        "worksheets --simple --count 1",
        "booklet --unfolded",
        "slides --count 1",
    ] {
        sandbox.succeed(&format!("{run} --seed 1 -o out.pdf --language {language}"));
        for name in ["out.pdf", "out-key.pdf"] {
            let pdf = lopdf::Document::load_mem(&sandbox.read(name)).unwrap();
            assert_eq!(lopdf::decode_text_string(pdf.catalog().unwrap().get(b"Lang").unwrap()).unwrap(), language);
            let mut texts = vec![sandbox.pdf(name).text(), Element::read(&sandbox.read(name)).spoken().join(" ")];
            texts.extend(pdf.get_toc().unwrap().toc.into_iter().map(|bookmark| bookmark.title));
            let all = texts.iter().flat_map(|text| text.split(|c: char| !c.is_alphanumeric()));
            let is_word =
                |word: &&str| *word == "R1" || (word.chars().count() > 1 && word.chars().all(char::is_alphabetic));
            words.extend(all.filter(is_word).map(str::to_lowercase));
        }
    }
    words
}

#[test]
fn no_english_remains_in_another_language() {
    let english = words("en");
    assert!(english.len() > 200 && english.contains("r1"));
    // These are words of both languages.
    let shared = [
        ("es", "has idea kit mm no plan"),
        (
            "fr",
            "as but change cycle cycles date direction imagine impossible kit long minutes mm notes on page pages pair \
             part place plus question questions simple solution solutions suppose test triangle",
        ),
        ("de", "also an arm hand in mm name plus so stand start team test was"),
        ("pt", "as do for imagine kit mm no"),
    ];
    let common = |language| english.intersection(&words(language)).cloned().collect::<Vec<_>>().join(" ");
    assert_eq!(
        shared.map(|(language, _)| (language, common(language))),
        shared.map(|(language, words)| (language, words.to_owned()))
    );
}

#[test]
fn the_language_changes_the_words_and_neither_the_boards_nor_the_record() {
    let sandbox = Sandbox::new();
    let english = sandbox.record("kit --seed 2026").0;
    assert_eq!(sandbox.record("kit --seed 2026 --language DE").0, english);
    let (kit, key) = (sandbox.pdf("kit.pdf").text(), sandbox.pdf("kit-key.pdf").text());
    assert!(kit.contains("Z1 ist ganz oben. S heißt Spalte, und S1 ist ganz links"), "{kit}");
    assert!(key.contains("Kürzeste Lösung, 2 Züge: S1 hoch, Z1 links"), "{key}");
    sandbox.succeed("key --starter 312/456/789 --language fr");
    assert!(sandbox.pdf("key.pdf").text().contains("1 coup : L1 gauche"));
    sandbox.refuse("kit --language klingon", &["--> --language", "`en`, `es`, `fr`, `de`, `pt`", "init --templates"]);
}

#[test]
fn moves_are_marked_and_specified_in_the_language() {
    let sandbox = Sandbox::with_spec("language = 'pt'\nexample = 'L2 direita'\n[[puzzle]]\nshifts = 'C3 baixo'");
    assert_eq!(sandbox.record("kit spec.toml").texts("solution"), ["R2 right", "C3 up"]);
    sandbox.write("log.txt", "Ana e Rui\n1. C1 para cima 312/456/789\n2. linha 1 esquerda");
    let ran = sandbox.run("check spec.toml --starter 712/356/489 --log log.txt");
    assert!(ran.status == Some(0) && ran.out.contains("2. L1 esquerda"), "{}{}", ran.out, ran.err);
    let ran = sandbox.run("check --language de --starter 712/356/489 'S1 hoch'");
    assert!(ran.status == Some(1) && ran.out.ends_with("from there: Z1 links\n"), "{}{}", ran.out, ran.err);
}

#[test]
fn a_teacher_rewords_a_language_by_editing_one_file() {
    let sandbox = Sandbox::new();
    sandbox.succeed("init --templates mine");
    let catalogue = String::from_utf8(sandbox.read("mine/es.ftl")).unwrap();
    sandbox.write(
        "mine/es.ftl",
        catalogue.replace("target = Meta", "target = <b>Fin</b> & <i>\"más\"").replace('\n', "\r\n"),
    );
    assert_eq!(sandbox.succeed("worksheets --count 1 --language es --templates mine").lines().count(), 1);
    assert!(sandbox.pdf("worksheets.pdf").text().contains("Fin & <i>\"más\" C1 C2 C3 F1 F2 F3 1 2 3"));
}

#[test]
fn a_teacher_adds_a_language_with_one_file() {
    let sandbox = Sandbox::new();
    sandbox.write("mine/nl.ftl", "column = K\nup = omhoog\ntyped-column = kolom\nrules = Spelregels");
    assert!(sandbox.succeed("kit --templates mine").contains("nl.ftl is not used, as `--language` is en"));
    assert!(sandbox.succeed("kit --templates mine --language nl").contains("English is used for those"));
    let kit = sandbox.pdf("kit.pdf").text();
    assert!(["Spelregels", "K1 is the column", "K1 omhoog"].iter().all(|words| kit.contains(words)), "{kit}");
    sandbox.succeed("check --templates mine --language nl --starter 712/356/489 'kolom 1 omhoog, R1 left'");
    sandbox.write("mine/nl.ftl", "name = Naam\nrules = { $regels }");
    sandbox.refuse("kit --templates mine --language nl", &["nl.ftl:2:1", "no variable `$regels`"]);
}

#[test]
fn a_stored_words_file_wins_over_the_catalogue_and_says_so() {
    let sandbox = Sandbox::new();
    sandbox.write("mine/words.xml", r#"<words><word name="language">en</word><word name="row">{"Q"}</word></words>"#);
    assert!(sandbox.succeed("kit --templates mine --language fr").contains("words.xml is for the language `en`"));
    assert!(sandbox.pdf("kit.pdf").text().contains(r#"{"Q"}1 est celle du haut"#));
}

#[test]
fn a_words_file_that_is_nested_too_deep_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("mine/words.xml", format!("<words>{}", "<word>".repeat(5000)));
    sandbox.refuse("kit --templates mine", &["words.xml:1", "nested more than 16 deep"]);
}
