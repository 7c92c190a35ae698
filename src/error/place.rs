//! Where a value came from.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use super::quoting::printable;
use crate::setting::Key;

/// A named text that an error can quote.
#[derive(Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
}

/// A spot in the input and the setting that it belongs to, either of which may be unknown.
#[derive(Debug, Clone, Default)]
pub struct Place {
    pub(super) spot: Option<Spot>,
    pub(super) key: Option<&'static str>,
}

#[derive(Debug, Clone)]
pub(super) enum Spot {
    /// What a front end calls the source of a value that is in no file.
    Origin(String),
    File(String),
    /// Counted from 1.
    Row(String, usize),
    Span(Arc<Source>, Range<usize>),
}

/// A place in a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Position<'d> {
    file: &'d str,
    line: Option<usize>,
    column: Option<usize>,
}

impl<'d> Position<'d> {
    /// The file's path, as it was given.
    pub fn file(&self) -> &'d str {
        self.file
    }

    /// The line, or a roster's row, counted from 1. `None` for the file as a whole.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The character on that line, counted from 1. `None` for the line as a whole.
    pub fn column(&self) -> Option<usize> {
        self.column
    }
}

impl Place {
    fn new(spot: Spot) -> Self {
        Self { spot: Some(spot), key: None }
    }

    pub fn origin(name: &str) -> Self {
        Self::new(Spot::Origin(name.to_owned()))
    }

    pub fn file(path: impl AsRef<Path>) -> Self {
        Self::new(Spot::File(path.as_ref().display().to_string()))
    }

    pub fn row(path: &Path, row: usize) -> Self {
        Self::new(Spot::Row(path.display().to_string(), row))
    }

    /// The same spot, as part of the key or table at `path`.
    #[must_use]
    pub fn under(self, path: &'static str) -> Self {
        Self { key: Some(path), ..self }
    }

    /// The text that it lies in, if there is one.
    pub fn source(&self) -> Option<&Source> {
        if let Some(Spot::Span(source, _)) = &self.spot { Some(source) } else { None }
    }

    pub(super) fn complete_from(&mut self, other: &Self) {
        if self.spot.is_none() {
            self.spot = other.spot.clone();
        }
        self.key = self.key.or(other.key);
    }

    pub(super) fn position(&self) -> Option<Position<'_>> {
        match self.spot.as_ref()? {
            Spot::Origin(_) => None,
            Spot::File(file) => Some(Position { file, line: None, column: None }),
            Spot::Row(file, row) => Some(Position { file, line: Some(*row), column: None }),
            Spot::Span(source, span) => {
                let before = &source.text[..source.text.floor_char_boundary(span.start)];
                let line = before.matches('\n').count() + 1;
                let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
                Some(Position { file: &source.name, line: Some(line), column: Some(column) })
            }
        }
    }
}

impl From<Key> for Place {
    fn from(key: Key) -> Self {
        Self::default().under(key.path())
    }
}

impl From<&Place> for Place {
    fn from(place: &Place) -> Self {
        place.clone()
    }
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self { name: name.into(), text: text.into() })
    }

    pub fn place(self: &Arc<Self>, span: Range<usize>) -> Place {
        Place::new(Spot::Span(self.clone(), span))
    }

    /// The byte range of the line that holds `offset`, without its line ending.
    pub fn line_at(&self, offset: usize) -> Range<usize> {
        let offset = self.text.floor_char_boundary(offset);
        let start = self.text[..offset].rfind('\n').map_or(0, |at| at + 1);
        let line = self.text[start..].lines().next().unwrap_or("");
        start..start + line.len()
    }

    /// The number and printable text of the line on which `span` starts, and the span within it.
    pub(super) fn line_around(&self, span: &Range<usize>) -> (usize, String, Range<usize>) {
        let line = self.line_at(span.start);
        let inside = |offset: usize| self.text.floor_char_boundary(offset.clamp(line.start, line.end));
        let (start, end) = (inside(span.start), inside(span.end.max(span.start)));
        let [before, spanned, after] =
            [line.start..start, start..end, end..line.end].map(|part| printable(&self.text[part].replace('\t', " ")));
        let number = self.text[..line.start].matches('\n').count() + 1;
        (number, format!("{before}{spanned}{after}"), before.len()..before.len() + spanned.len())
    }
}

/// The offset at which a `line` of `text` starts. Lines count from 1.
pub fn line_start(text: &str, line: usize) -> usize {
    text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum()
}
