//! Tracing a place in rendered markup back to a line of a template.
//!
//! Loops and includes move lines about. So after a fault, the templates are rendered again with a
//! marker on every line, and the marker nearest before the fault tells where it came from.

use std::fmt::Write;
use std::sync::Arc;

use super::syntax::{self, Kind};
use crate::error::{Place, Source};

/// Neither can come from a user's text or be valid in XML.
const OPEN: char = '\u{1}';
const CLOSE: char = '\u{2}';

/// The template's text with a marker at the start of each line and after each tera tag.
pub fn with_markers(file: usize, text: &str) -> String {
    let mut marked = String::new();
    for stretch in syntax::stretches(text) {
        if stretch.kind != Kind::Text {
            marked.push_str(stretch.text);
            continue;
        }
        let mut start = stretch.start;
        for line in stretch.text.split_inclusive('\n') {
            // Nothing may stand before `{% extends %}`, and trimming must still reach a tag.
            let (blank, rest) = line.split_at(line.len() - line.trim_start().len());
            marked.push_str(blank);
            if !rest.is_empty() {
                _ = write!(marked, "{OPEN}{file} {}{CLOSE}{rest}", start + blank.len());
            }
            start += line.len();
        }
    }
    marked
}

/// Markup rendered from marked templates, with the markers taken out again.
pub struct Traced {
    pub markup: String,
    /// An offset in `markup`, and the file and offset that it came from.
    origins: Vec<(usize, usize, usize)>,
}

impl Traced {
    pub fn new(rendered: &str) -> Self {
        let mut traced = Self { markup: String::new(), origins: Vec::new() };
        for part in rendered.split(OPEN) {
            let (marker, text) = part.split_once(CLOSE).unwrap_or(("", part));
            if let Some((Ok(file), Ok(at))) = marker.split_once(' ').map(|(file, at)| (file.parse(), at.parse())) {
                traced.origins.push((traced.markup.len(), file, at));
            }
            traced.markup.push_str(text);
        }
        traced
    }

    pub fn place(&self, offset: usize, sources: &[&Arc<Source>]) -> Option<Place> {
        let &(start, file, at) = self.origins.iter().rfind(|origin| origin.0 <= offset)?;
        let source = sources.get(file)?;
        let at = (at + offset - start).min(source.line_at(at).end);
        Some(source.place(at..at + 1))
    }
}
