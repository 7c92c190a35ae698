//! The built-in catalogues agree with each other, and a user's is checked as it is read.

use std::io;
use std::path::{Path, PathBuf};

use super::*;
use crate::environment::Environment;
use crate::error::{Notes, Place, Result, Source};
use crate::puzzle::{Notation, Size};
use crate::setting::{Accepts, Key};
use crate::spec::Chosen;

struct OneFile<'f>(&'f str);

impl Environment for OneFile<'_> {
    fn read(&self, _: &Path, _: u64) -> io::Result<Vec<u8>> {
        Ok(self.0.into())
    }
}

/// `file` is the name and content of a catalogue in the user's folder.
fn load(language: &str, file: Option<(&str, &str)>, notes: &mut Notes) -> Result<Layers> {
    let chosen = Chosen { value: language.to_owned(), place: Place::default() };
    let files: Vec<PathBuf> = file.iter().map(|(name, _)| name.into()).collect();
    Layers::load(Some(&chosen), &files, &|id| id == "wanted", &OneFile(file.unwrap_or_default().1), notes)
}

fn words(language: &str) -> Words {
    let catalogue = load(language, None, &mut Notes::default()).unwrap().catalogue();
    Words::new(language.into(), catalogue.clone(), catalogue).unwrap()
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let variables = |(name, text)| review::variables_of(&review::parse(&Source::new(name, text)).unwrap());
    let english = variables(BUILT_IN[0]);
    assert!(english.len() > 100);
    for file in &BUILT_IN[1..] {
        assert_eq!(variables(*file), english, "{}", file.0);
        assert!(file.1.lines().next().unwrap().contains("model-translated"), "{}", file.0);
    }
    let Accepts::Language { built_in } = Key::Language.setting().accepts() else { panic!("not a language") };
    assert_eq!(BUILT_IN.map(|(name, _)| name.trim_end_matches(EXTENSION)), built_in);
}

#[test]
fn a_copy_of_a_built_in_catalogue_passes_as_a_users_own() {
    for (name, text) in BUILT_IN {
        let mut notes = Notes::default();
        load("xx", Some(("xx.ftl", text)), &mut notes).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(notes.texts(), [""; 0], "{name}");
    }
}

#[test]
fn plurals_follow_the_language() {
    let solved = |language: &str, file, count: usize| {
        let catalogue = load(language, file, &mut Notes::default()).unwrap().catalogue();
        catalogue.plain("key-solved", vec![("count", count.into()), ("moves", "…".into())]).unwrap()
    };
    assert_eq!([1, 2].map(|count| solved("de", None, count)), ["Gelöst in 1 Zug: …", "Gelöst in 2 Zügen: …"]);
    let polish = "key-solved = { $count } { $count ->\n [one] ruch\n [few] ruchy\n *[many] ruchów\n }";
    let counts = [1, 3, 5, 22].map(|count| solved("pl", Some(("pl.ftl", polish)), count));
    assert_eq!(counts, ["1 ruch", "3 ruchy", "5 ruchów", "22 ruchy"]);
}

#[test]
fn a_regional_file_builds_on_its_language_and_a_new_language_on_english() {
    let mut notes = Notes::default();
    let layers = load("pt_pt", Some(("pt-PT.ftl", "log-moves = As tuas jogadas")), &mut notes).unwrap();
    let word = |layers: &Layers, id| layers.catalogue().plain(id, Vec::new()).unwrap();
    assert_eq!(
        [layers.language(), word(&layers, "log-moves"), word(&layers, "left")],
        ["pt-PT", "As tuas jogadas", "esquerda"]
    );
    assert!(notes.texts().is_empty());

    let layers = load("nl", Some(("nl.ftl", "row = R\nleft = links")), &mut notes).unwrap();
    assert_eq!([word(&layers, "left"), word(&layers, "right")], ["links", "right"]);
    assert!(notes.texts()[0].contains("starting with `column`; English is used"), "{notes:?}");
}

#[test]
fn a_fault_in_a_catalogue_is_named_with_its_line() {
    let deep = format!("name = {}", "{".repeat(100_000));
    for (line, cause, remedy) in [
        ("name Naam", "cannot be read", "name = text"),
        ("name = { $who", "cannot be read", "close every"),
        ("name =", "cannot be read", "name = text"),
        ("date = again", "written twice", "remove one"),
        ("puzzle-number = Puzzel { $nummer }", "no variable `$nummer`", "it has `$number`"),
        ("puzzle-number = Puzzel { number }", "no message `number`", "starts with `$`"),
        ("name = { UPPER(\"x\") }", "no function `UPPER`", "variable alone"),
        ("starter = { log-start }", "refers to itself", "write the words"),
        (&deep, "nested", "closed"),
    ] {
        let file = format!("# comment\ndate = Datum\n{line}");
        let error =
            load("en", Some(("en.ftl", &file)), &mut Notes::default()).err().unwrap_or_else(|| panic!("{line}"));
        assert!(error.message().contains(cause) && error.hint().contains(remedy), "{error}");
        assert_eq!((error.position().unwrap().line(), error.key()), (Some(3), Some("print.templates")), "{error}");
    }
}

#[test]
fn a_message_that_nothing_uses_is_noted() {
    let mut notes = Notes::default();
    load("en", Some(("en.ftl", "-brand = x\nname = { -brand }\nwanted = y\ntitel = z")), &mut notes).unwrap();
    assert_eq!(notes.texts(), ["the message `titel` in en.ftl is not used; should it be `title`?"]);
}

#[test]
fn moves_are_read_in_each_language_and_in_english_too() {
    for (language, typed) in [
        ("es", &["C1 arriba, F1 izquierda", "columna 1 hacia arriba y fila 1 a la izquierda", "c1↑ luego f1 izq."][..]),
        ("fr", &["C1 haut, L1 gauche", "colonne 1 vers le haut puis ligne 1 à gauche", "C1H L1G"]),
        ("de", &["S1 hoch, Z1 links", "Zug 1: Spalte 1 nach oben, dann Zeile 1 nach links", "S1 o; Z1 l"]),
        ("pt", &["C1 cima, L1 esquerda", "coluna 1 para cima e linha 1 para a esquerda", "C1 c, L1 e"]),
    ] {
        let notation = words(language).notation;
        for typed in typed.iter().chain(&["C1 up, R1 left", "c1u r1l"]) {
            let moves = notation.parse_list(typed, Size::CLASSIC).unwrap_or_else(|error| panic!("{error}"));
            assert_eq!(Notation::ENGLISH.list(&moves), "C1 up, R1 left", "{language}: {typed}");
        }
    }
}

#[test]
fn an_initial_is_read_by_its_line_and_the_language_that_names_it() {
    for (language, typed, meant) in [
        ("de", "S1 u, C1 u, S2 r, Z2 r", "C1 down, C1 up, C2 down, R2 right"),
        ("fr", "L1 d, C1 d", "R1 right, C1 down"),
    ] {
        assert_eq!(Notation::ENGLISH.list(&words(language).notation.parse_list(typed, Size::CLASSIC).unwrap()), meant);
    }
    assert_eq!(
        words("es").notation.parse_list("F4 derecha", Size::CLASSIC).unwrap_err().hint(),
        "the rows are F1 to F3"
    );
}
