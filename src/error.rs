//! The one error type: a cause, a remedy and the place that they apply to.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Why a request was refused, and what to do about it.
///
/// Its `Display` form quotes the place in the input, and is safe to print on a terminal.
#[derive(Debug, Clone)]
pub struct Error(Box<Details>);

#[derive(Debug, Clone)]
struct Details {
    message: String,
    hint: String,
    place: Option<Place>,
}

/// A named text that an error can quote.
#[derive(Debug)]
pub(crate) struct Source {
    pub name: String,
    pub text: String,
}

/// Where a value came from.
#[derive(Debug, Clone)]
pub(crate) enum Place {
    /// Somewhere with no text to quote: a flag, a picture, a roster's row.
    Named(String),
    Span(Arc<Source>, Range<usize>),
}

impl Error {
    pub(crate) fn new(message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self(Box::new(Details { message: message.into(), hint: hint.into(), place: None }))
    }

    /// A failure that no input should be able to cause.
    pub(crate) fn bug(message: impl Into<String>) -> Self {
        Self::new(message, "this is a fault in shiftgrid; please report it with the spec and the command")
    }

    /// Sets the place, unless a more exact one is already known.
    pub(crate) fn at<'p>(mut self, place: impl Into<Option<&'p Place>>) -> Self {
        if self.0.place.is_none() {
            self.0.place = place.into().cloned();
        }
        self
    }

    /// What is wrong. It may quote the input as it was given.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What to do about it.
    pub fn hint(&self) -> &str {
        &self.0.hint
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (message, hint) = (printable(self.message()), printable(self.hint()));
        match &self.0.place {
            None => write!(f, "error: {message}\n  = help: {hint}"),
            Some(Place::Named(name)) => write!(f, "error: {message}\n --> {}\n  = help: {hint}", printable(name)),
            Some(Place::Span(source, span)) => {
                let (line, text, span) = source.line_around(span);
                let name = printable(&source.name);
                let snippet =
                    Snippet::source(&text).line_start(line).path(&name).annotation(AnnotationKind::Primary.span(span));
                let report = Level::ERROR.primary_title(&message).element(snippet).element(Level::HELP.message(&hint));
                f.write_str(&Renderer::plain().render(&[report]))
            }
        }
    }
}

impl std::error::Error for Error {}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self { name: name.into(), text: text.into() })
    }

    pub fn place(self: &Arc<Self>, span: Range<usize>) -> Place {
        Place::Span(self.clone(), span)
    }

    /// The byte range of the line that holds `offset`, without its line ending.
    pub fn line_at(&self, offset: usize) -> Range<usize> {
        let offset = self.text.floor_char_boundary(offset);
        let start = self.text[..offset].rfind('\n').map_or(0, |at| at + 1);
        let line = self.text[start..].lines().next().unwrap_or("");
        start..start + line.len()
    }

    /// The number and printable text of the line on which `span` starts, and the span within it.
    fn line_around(&self, span: &Range<usize>) -> (usize, String, Range<usize>) {
        let line = self.line_at(span.start);
        let inside = |offset: usize| self.text.floor_char_boundary(offset.clamp(line.start, line.end));
        let (start, end) = (inside(span.start), inside(span.end.max(span.start)));
        let [before, marked, after] =
            [line.start..start, start..end, end..line.end].map(|part| printable(&self.text[part].replace('\t', " ")));
        let number = self.text[..line.start].matches('\n').count() + 1;
        (number, format!("{before}{marked}{after}"), before.len()..before.len() + marked.len())
    }
}

/// Spells out the characters that could steer a terminal.
pub(crate) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}') {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// Input as a message quotes it: in backticks, and cut short if it is long.
pub(crate) fn quote(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((cut, _)) => format!("`{}…`", &text[..cut]),
        None => format!("`{text}`"),
    }
}

/// The known word that `typed` most likely stands for.
pub(crate) fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.chars().take(40).collect();
    known
        .into_iter()
        .map(|word| (strsim::jaro_winkler(&typed, word), word))
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|best| best.1)
}

/// "1 move", "4 moves".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", thousands(count), if count == 1 { "" } else { "s" })
}

/// "2,475".
pub(crate) fn thousands(count: usize) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", thousands(count / 1000), count % 1000) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_quotes_its_line_without_raw_control_characters() {
        let source = Source::new("spec.toml", "a = 1\r\nb = \"\u{1b}[2Jé\"\r\n");
        let shown = Error::new("bad \u{9b}value", "retype it").at(&source.place(11..19)).to_string();
        assert!(
            shown.contains("spec.toml:2:5") && shown.contains(r"\u{1b}[2Jé") && shown.contains("help: retype it"),
            "{shown}"
        );
        assert!(!shown.contains(|c: char| c.is_control() && c != '\n'));
    }

    #[test]
    fn any_span_can_be_shown() {
        let source = Source::new("x", "é\n\n字\r\n");
        for (start, end) in (0..12).flat_map(|start| (0..12).map(move |end| (start, end))) {
            assert!(Error::new("cause", "remedy").at(&source.place(start..end)).to_string().contains("cause"));
        }
    }
}
