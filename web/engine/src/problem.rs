//! An error or a note, with the form's field for it, and with the settings that it mentions left for the form to name.

use std::cell::RefCell;
use std::fmt::Display;

use serde::Serialize;
use shiftgrid::{Diagnostic, Kind};
use wasm_bindgen::JsValue;

/// What the library is told that the form's spec is called. No file that the page is given can have this name.
pub const SPEC_NAME: &str = "\u{fdd0}";
pub const GROUPS: &str = "groups";
pub const PUZZLE: &str = "puzzle";
pub const WEEK: &str = "week";
/// Stands on both sides of a mention's number.
const DELIMITER: char = '\u{fdd1}';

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
        let numbered = diagnostic.naming_settings_and_tables(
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
        Self::plain(None, &cause.to_string(), "this is a fault in shiftgrid; please report it with your settings")
    }

    /// The page cannot write a class file, and must not hand out sheets that the file does not know.
    pub fn class_would_change() -> Self {
        let message = "this would change the class file, and this page can only print a week that it already has";
        Self::plain(Some("class"), message, "make new sheets with the command line, or remove the class file here")
    }

    fn plain(field: Option<&str>, message: &str, hint: &str) -> Self {
        let [message, hint] = [message, hint].map(|text| vec![Part::Text(text.to_owned())]);
        Self { kind: "other", field: field.map(String::from), file: None, message, hint }
    }
}

fn kind(kind: Kind) -> &'static str {
    match kind {
        Kind::MissingFile => "missing-file",
        Kind::MissingGlyph => "missing-glyph",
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
