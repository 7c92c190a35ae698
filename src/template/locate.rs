//! Tracing a place in rendered markup back to a line of a template.
//!
//! Loops and includes move lines about. So after a fault, the templates are rendered again with a
//! marker on every line, and the marker nearest before the fault tells where it came from.

use std::fmt::Write;
use std::sync::Arc;

use crate::error::{Place, Source};

/// Neither can come from a user's text or be valid in XML.
const OPEN: char = '\u{1}';
const CLOSE: char = '\u{2}';

/// The template's text with a marker at the start of each line and after each tera tag.
pub fn with_markers(file: usize, text: &str) -> String {
    let mut marked = String::new();
    let mut at = 0;
    while at < text.len() {
        let rest = &text[at..];
        let tag_end = [("{{", "}}"), ("{%", "%}"), ("{#", "#}")].into_iter().find(|(open, _)| rest.starts_with(open));
        let length = match tag_end {
            Some((_, close)) => rest.find(close).map_or(rest.len(), |end| end + close.len()),
            None => {
                // Nothing may stand before `{% extends %}`, and trimming must still reach a tag.
                let blank = rest.len() - rest.trim_start().len();
                if blank > 0 {
                    blank
                } else {
                    _ = write!(marked, "{OPEN}{file} {at}{CLOSE}");
                    rest.char_indices().skip(1).find(|&(_, c)| c == '\n' || c == '{').map_or(rest.len(), |(end, _)| end)
                }
            }
        };
        marked.push_str(&rest[..length]);
        at += length;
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

    pub fn place(&self, offset: usize, sources: &[Arc<Source>]) -> Option<Place> {
        let &(start, file, at) = self.origins.iter().rfind(|origin| origin.0 <= offset)?;
        let source = sources.get(file)?;
        let at = (at + offset - start).min(source.line_at(at).end);
        Some(source.place(at..at + 1))
    }
}
