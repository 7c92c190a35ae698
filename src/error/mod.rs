//! Errors and notes: a kind, a cause, a remedy, and the setting and place that they apply to.

mod catalogue;
mod diagnostic;
mod message;
mod notes;
mod place;
mod quoting;

use std::fmt;
use std::ops::Deref;

pub use catalogue::{MessageLanguage, table_heading};
pub use diagnostic::{Diagnostic, Kind};
pub(crate) use message::message;
pub use message::{Argument, Message, all_of, any_of, list_of};
pub use notes::Notes;
pub use place::{Place, Position, Source, line_start};
pub use quoting::{nearest, printable, quote};

use crate::setting::Key;

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Why a request was refused, and what to do about it. It has every method of a [`Diagnostic`].
///
/// Its `Display` form quotes the place in the input, and is safe to print on a terminal.
#[derive(Debug, Clone)]
pub struct Error(Box<Diagnostic>);

impl Error {
    /// An input that is [`Kind::Invalid`]. The remedy is the message's `.hint`.
    pub(crate) fn new(message: Message) -> Self {
        Self::of_kind(Kind::Invalid, message)
    }

    pub(crate) fn of_kind(kind: Kind, message: Message) -> Self {
        Self(Box::new(Diagnostic::new(kind, message, true)))
    }

    /// A failure that no input should be able to cause. The detail is for a developer.
    pub(crate) fn bug(detail: impl Into<String>) -> Self {
        Self::of_kind(Kind::Internal, message!("internal-fault", detail = detail.into()))
    }

    /// Sets the place and its key, unless more exact ones are already known.
    pub(crate) fn at<'p>(mut self, place: impl Into<Option<&'p Place>>) -> Self {
        if let Some(place) = place.into() {
            self.0.place.complete_from(place);
        }
        self
    }

    /// Sets the key, unless one is already known.
    pub(crate) fn about(self, key: Key) -> Self {
        self.at(&Place::from(key))
    }

    /// What is wrong. It may quote the input as it was given.
    pub fn message(&self) -> &str {
        self.0.message()
    }

    /// What to do about it.
    pub fn hint(&self) -> &str {
        self.0.hint().unwrap_or_default()
    }
}

impl Deref for Error {
    type Target = Diagnostic;

    fn deref(&self) -> &Diagnostic {
        &self.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Error {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_quotes_its_line_without_raw_control_characters() {
        let source = Source::new("spec.toml", "a = 1\r\nb = \"\u{1b}[2Jé\"\r\n");
        let shown = Error::bug("bad \u{9b}value").at(&source.place(11..19)).to_string();
        assert!(
            shown.contains("spec.toml:2:5") && shown.contains(r"\u{1b}[2Jé") && shown.contains("help: this is a fault"),
            "{shown}"
        );
        assert!(!shown.contains(|c: char| c.is_control() && c != '\n'));
    }

    #[test]
    fn any_span_can_be_shown() {
        let source = Source::new("x", "é\n\n字\r\n");
        for (start, end) in (0..12).flat_map(|start| (0..12).map(move |end| (start, end))) {
            let error = Error::bug("cause").at(&source.place(start..end));
            assert!(error.to_string().contains("cause"));
            assert!(error.position().unwrap().line() <= Some(4));
        }
    }

    #[test]
    fn a_front_end_renames_the_settings_that_are_mentioned_and_no_quoted_text() {
        let error = Error::new(message!("side-disagrees", key = Key::Rows, stated = 4_usize, size = quote("rows")));
        assert_eq!(error.hint(), "leave `rows` out, as it is read from the board");
        let renamed = error.naming_settings(|mention| mention.setting().key().to_uppercase());
        assert_eq!(renamed.message(), "ROWS is 4, but the board that is given has `rows`");
        assert_eq!(renamed.hint(), Some("leave ROWS out, as it is read from the board"));
    }

    #[test]
    fn a_front_end_renames_the_tables_that_are_mentioned_and_no_quoted_text() {
        let error = Error::new(message!("group-without-level", name = quote("[groups]"), known = ""));
        assert_eq!(error.message(), "the group `[groups]` has no level in `[groups]`");
        let renamed = error.naming_settings_and_tables(|mention| mention.to_string(), str::to_uppercase);
        assert_eq!(renamed.message(), "the group `[groups]` has no level in GROUPS");
    }

    #[test]
    fn a_diagnostic_in_another_language_has_its_numbers_and_keeps_it_when_renamed() {
        let error = Error::new(message!("too-many-pages", most = 20_000_usize));
        let german = error.in_language("de").naming_settings(|mention| mention.to_string());
        assert!(german.message().contains("20.000 Seiten") && german.hint() != Some(error.hint()), "{german}");
        assert_eq!(error.in_language("ja").message(), "the file would have more than 20,000 pages");
        assert!(message!("cards-too-small", side = 7.5_f32).text_in(MessageLanguage::of("fr")).contains("7,5"));
    }

    #[test]
    fn numbers_and_lists_are_written_as_english_has_them() {
        let letters = ["a", "b", "c"];
        for (argument, written) in [
            (1_234_005_usize.into(), "1,234,005"),
            (u64::MAX.into(), "18446744073709551615"),
            (1200.1_f32.into(), "1200.1"),
            (all_of(letters), "a, b and c"),
            (all_of(["a"]), "a"),
            (any_of(letters), "a, or b, or c"),
            (list_of(letters), "a, b, c"),
            (message!("place-row", file = "a", row = 1200_usize).into(), "a, row 1200"),
            (message!("columns-choose", likely = "[1]").into(), "as with `name-columns = [1]`"),
        ] {
            let argument: Argument = argument;
            let text = message!("internal-fault", detail = argument).to_string();
            assert!(text.ends_with(written), "{text}");
        }
    }
}
