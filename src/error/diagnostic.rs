//! What errors and notes have in common.

use std::fmt;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::phrases::printable;
use super::place::{Place, Position, Spot};
use crate::setting::{Mention, with_names};

/// An [`Error`](crate::Error), or a note about a run that went ahead.
///
/// Its `Display` form is safe to print on a terminal.
#[derive(Debug, Clone)]
pub struct Diagnostic {
    kind: Kind,
    message: Wording,
    /// An error has one, and a note has none.
    hint: Option<Wording>,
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

/// Text that may mention settings.
#[derive(Debug, Clone)]
struct Wording {
    /// With the mentions still marked.
    draft: String,
    shown: String,
}

impl Wording {
    fn new(draft: String, name: &dyn Fn(Mention) -> String) -> Self {
        Self { shown: with_names(&draft, name), draft }
    }
}

impl Diagnostic {
    pub(super) fn new(kind: Kind, message: String, hint: Option<String>) -> Self {
        let wording = |draft| Wording::new(draft, &|mention| mention.to_string());
        Self { kind, message: wording(message), hint: hint.map(wording), place: Place::default() }
    }

    /// What it is about.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// What happened. It may quote the input as it was given.
    pub fn message(&self) -> &str {
        &self.message.shown
    }

    /// What to do about it. Every error has one.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_ref().map(|hint| &*hint.shown)
    }

    /// The key of the [`Setting`](crate::Setting) that it belongs with, or the table `groups` or `puzzle`.
    pub fn key(&self) -> Option<&str> {
        self.place.key
    }

    /// Where it is, if it is in a file.
    pub fn position(&self) -> Option<Position<'_>> {
        self.place.position()
    }

    /// The same, with each setting that it mentions called what `name` says, in place of its key.
    #[must_use]
    pub fn naming_settings(&self, name: impl Fn(Mention) -> String) -> Self {
        let renamed = |wording: &Wording| Wording::new(wording.draft.clone(), &name);
        Self { message: renamed(&self.message), hint: self.hint.as_ref().map(renamed), ..self.clone() }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = printable(self.message());
        let Some(hint) = self.hint().map(printable) else { return write!(f, "note: {message}") };
        let place = match &self.place.spot {
            None => return write!(f, "error: {message}\n  = help: {hint}"),
            Some(Spot::Origin(name) | Spot::File(name)) => printable(name),
            Some(Spot::Row(name, row)) => format!("{}, row {row}", printable(name)),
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
