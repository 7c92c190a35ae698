//! Things that the host should be told about a run that went ahead.

use super::diagnostic::{Diagnostic, Kind};
use super::message::Message;
use super::place::Place;
use super::quoting::printable;

#[derive(Debug, Clone, Default)]
pub struct Notes {
    diagnostics: Vec<Diagnostic>,
    /// The message of each, safe to print on a terminal.
    texts: Vec<String>,
}

impl Notes {
    pub fn add(&mut self, kind: Kind, place: impl Into<Place>, message: Message) {
        let mut note = Diagnostic::new(kind, message, false);
        note.place = place.into();
        self.texts.push(printable(note.message()));
        self.diagnostics.push(note);
    }

    pub fn extend(&mut self, other: &Self) {
        self.diagnostics.extend_from_slice(&other.diagnostics);
        self.texts.extend_from_slice(&other.texts);
    }

    /// Runs `work`, and gives `place` to those of its notes and its error that have no more exact one.
    pub fn within<T>(&mut self, place: &Place, work: impl FnOnce(&mut Self) -> super::Result<T>) -> super::Result<T> {
        let earlier = self.diagnostics.len();
        let result = work(self);
        for note in &mut self.diagnostics[earlier..] {
            note.place.complete_from(place);
        }
        result.map_err(|error| error.at(place))
    }

    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    pub fn texts(&self) -> &[String] {
        &self.texts
    }
}
