//! What errors and notes have in common.

use std::fmt;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::catalogue::{MessageLanguage, table_heading};
use super::message::{Message, message};
use super::place::{Place, Position, Spot};
use super::quoting::printable;
use crate::setting::Mention;

/// An [`Error`](crate::Error), or a note about a run that went ahead.
///
/// Its `Display` form is safe to print on a terminal.
#[derive(Debug, Clone)]
pub struct Diagnostic {
    kind: Kind,
    message: Message,
    language: MessageLanguage,
    text: String,
    /// An error has one, and a note has none.
    hint: Option<String>,
    pub(super) place: Place,
}

/// What a [`Diagnostic`] is about, for a program that treats some of them differently.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// An error: a value or a file's content is not understood, or not allowed.
    Invalid,
    /// An error: a setting is needed that was not given.
    MissingSetting,
    /// An error: the [`Environment`](crate::Environment) could not supply a file or folder.
    MissingFile,
    /// An error: no font has a character.
    MissingGlyph,
    /// An error: no moves lead from a board to its target.
    Impossible,
    /// An error: the grid does not have the puzzles that were asked for.
    TooFewPuzzles,
    /// An error: something does not fit on the paper.
    NoRoom,
    /// An error: an input or the run is beyond a limit.
    TooLarge,
    /// An error that is a fault in shiftgrid.
    Internal,
    /// A note: a default was changed to suit the run.
    Adjusted,
    /// A note: a setting, or part of an input, had no effect.
    Unused,
    /// A note: an input left something open, and this is how it was read.
    Assumed,
    /// A note: the pages are right, but could be better.
    Quality,
}

impl Diagnostic {
    pub(super) fn new(kind: Kind, message: Message, is_error: bool) -> Self {
        let language = MessageLanguage::default();
        let render = |attribute| message.render(language, attribute, &|mention| mention.to_string(), &table_heading);
        let (text, hint) = (render(None), is_error.then(|| render(Some("hint"))));
        Self { kind, message, language, text, hint, place: Place::default() }
    }

    /// What it is about.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// What happened. It may quote the input as it was given.
    pub fn message(&self) -> &str {
        &self.text
    }

    /// What to do about it. Every error has one.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }

    /// The key of the [`Setting`](crate::Setting) that it belongs with, or the table `groups` or `puzzle`.
    pub fn key(&self) -> Option<&str> {
        self.place.key
    }

    /// Where it is, if it is in a file.
    pub fn position(&self) -> Option<Position<'_>> {
        self.place.position()
    }

    /// The same in the language with this `tag`: `es`, `fr`, `de` or `pt`. Any other gives English. Settings are
    /// called by their keys again, so name them afterwards.
    #[must_use]
    pub fn in_language(&self, tag: &str) -> Self {
        Self { language: MessageLanguage::of(tag), ..self.clone() }.naming_settings(|mention| mention.to_string())
    }

    /// The same, with each setting that it mentions called what `name` says, in place of its key.
    #[must_use]
    pub fn naming_settings(&self, name: impl Fn(Mention) -> String) -> Self {
        self.naming_settings_and_tables(name, table_heading)
    }

    /// As [`naming_settings`](Self::naming_settings), and with each mention of the table `groups` or `puzzle` called
    /// what `table` says for that key.
    #[must_use]
    pub fn naming_settings_and_tables(
        &self,
        setting: impl Fn(Mention) -> String,
        table: impl Fn(&'static str) -> String,
    ) -> Self {
        let render = |attribute| self.message.render(self.language, attribute, &setting, &table);
        Self { text: render(None), hint: self.hint.as_ref().map(|_| render(Some("hint"))), ..self.clone() }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = printable(self.message());
        let Some(hint) = self.hint().map(printable) else { return write!(f, "note: {message}") };
        let place = match &self.place.spot {
            None => return write!(f, "error: {message}\n  = help: {hint}"),
            Some(Spot::Origin(name) | Spot::File(name)) => printable(name),
            Some(Spot::Row(name, row)) => message!("place-row", file = printable(name), row = *row).to_string(),
            Some(Spot::Span(source, span)) => {
                let (line, text, span) = source.line_around(span);
                let name = printable(&source.name);
                let snippet =
                    Snippet::source(&text).line_start(line).path(&name).annotation(AnnotationKind::Primary.span(span));
                let report = Level::ERROR.primary_title(&message).element(snippet).element(Level::HELP.message(&hint));
                return f.write_str(&Renderer::plain().render(&[report]));
            }
        };
        write!(f, "error: {message}\n --> {place}\n  = help: {hint}")
    }
}
