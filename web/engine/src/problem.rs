//! An error or a note, with the form's field for it, and with the settings that it mentions left for the form to name.

use std::cell::RefCell;
use std::fmt::Display;

use serde::Serialize;
use shiftgrid::{Diagnostic, Kind};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

/// What the library is told that the form's spec is called. No file that the page is given can have this name.
pub const SPEC_NAME: &str = "\u{fdd0}";
pub const GROUPS: &str = "groups";
pub const PUZZLE: &str = "puzzle";
pub const WEEK: &str = "week";
/// Stands on both sides of a mention's number.
const DELIMITER: char = '\u{fdd1}';

thread_local! {
    static LANGUAGE: RefCell<String> = const { RefCell::new(String::new()) };
}

/// The language of every message from now on.
#[wasm_bindgen(js_name = setLanguage)]
pub fn set_language(tag: String) {
    LANGUAGE.set(tag);
}

pub fn language() -> String {
    LANGUAGE.with_borrow(String::clone)
}

#[derive(Serialize)]
pub struct Problem {
    kind: &'static str,
    field: Option<String>,
    file: Option<Box<Spot>>,
    message: Vec<Part>,
    hint: Vec<Part>,
}

#[derive(Serialize)]
struct Spot {
    name: String,
    line: Option<usize>,
}

#[derive(Clone, Serialize)]
#[serde(untagged)]
enum Part {
    Text(String),
    Mention { key: &'static str, value: Option<String> },
}

impl Problem {
    /// `fields` has the form's field for each line of that spec.
    pub fn new(diagnostic: &Diagnostic, fields: &[String]) -> Self {
        let mentions = RefCell::new(Vec::new());
        let number = |key, value| {
            mentions.borrow_mut().push(Part::Mention { key, value });
            format!("{DELIMITER}{}{DELIMITER}", mentions.borrow().len() - 1)
        };
        let numbered = diagnostic.in_language(&language()).naming_settings_and_tables(
            |mention| number(mention.setting().key(), mention.value().map(String::from)),
            |table| number(table, None),
        );
        let mentions = mentions.into_inner();

        let in_spec = diagnostic.position().filter(|position| position.file() == SPEC_NAME);
        let on_line = in_spec.and_then(|position| fields.get(position.line()?.checked_sub(1)?));
        let in_file = diagnostic.position().filter(|_| in_spec.is_none());
        Self {
            kind: kind(diagnostic.kind()),
            field: on_line.cloned().or(diagnostic.key().map(String::from)),
            file: in_file.map(|position| Box::new(Spot { name: position.file().to_owned(), line: position.line() })),
            message: parts(numbered.message(), &mentions),
            hint: numbered.hint().map(|hint| parts(hint, &mentions)).unwrap_or_default(),
        }
    }

    pub fn all(diagnostics: &[Diagnostic], fields: &[String]) -> Vec<Self> {
        diagnostics.iter().map(|diagnostic| Self::new(diagnostic, fields)).collect()
    }

    /// The page and this crate disagree, which no input should be able to cause.
    pub fn bug(cause: impl Display) -> Self {
        Self { kind: "bug", field: None, file: None, message: vec![Part::Text(cause.to_string())], hint: Vec::new() }
    }
}

fn kind(kind: Kind) -> &'static str {
    match kind {
        Kind::MissingFile => "missing-file",
        Kind::MissingGlyph => "missing-glyph",
        Kind::TooLarge => "too-large",
        Kind::Adjusted => "adjusted",
        Kind::Assumed => "assumed",
        Kind::Unused => "unused",
        _ => "other",
    }
}

fn parts(numbered: &str, mentions: &[Part]) -> Vec<Part> {
    let part = |(index, piece): (usize, &str)| {
        let mention = piece.parse().ok().filter(|_| index % 2 == 1).and_then(|number: usize| mentions.get(number));
        mention.cloned().unwrap_or_else(|| Part::Text(piece.to_owned()))
    };
    numbered.split(DELIMITER).enumerate().map(part).collect()
}

impl From<shiftgrid::Error> for Problem {
    fn from(error: shiftgrid::Error) -> Self {
        Self::new(&error, &[])
    }
}

impl From<Problem> for JsValue {
    fn from(problem: Problem) -> Self {
        serde_json::json!(problem).to_string().into()
    }
}
