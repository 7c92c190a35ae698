//! Looking up a message and filling it in.

use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use crate::error::{Error, Result, message, quote};
use crate::setting::Key;

/// Stand for a catalogue's `<b>` and `</b>`. No title, name or label can hold them, so a message
/// stays plain text that is escaped like any other value. Each has as many bytes as its tag.
pub const BOLD_START: char = '\u{fdd0}';
pub const BOLD_END: char = '\u{1fffe}';

pub struct Catalogue(FluentBundle<Arc<FluentResource>>);

/// The value of a message's variable.
pub enum Argument<'a> {
    /// Chooses the plural.
    Number(f64),
    Text(&'a str),
}

impl From<usize> for Argument<'_> {
    fn from(number: usize) -> Self {
        Self::Number(number as f64)
    }
}

impl<'a> From<&'a str> for Argument<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text)
    }
}

impl Catalogue {
    /// A message of a later resource wins over one of an earlier.
    pub(super) fn new(language: LanguageIdentifier, resources: impl IntoIterator<Item = Arc<FluentResource>>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        // The views add bidirectional isolation to the few texts that need it.
        bundle.set_use_isolating(false);
        for resource in resources {
            bundle.add_resource_overriding(resource);
        }
        Self(bundle)
    }

    /// The message with its bold parts between [`BOLD_START`] and [`BOLD_END`].
    pub fn format<'a>(&self, id: &str, arguments: impl IntoIterator<Item = (&'a str, Argument<'a>)>) -> Result<String> {
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else {
            return Err(Error::new(message!("catalogue-lacks-message", id = quote(id))).about(Key::Templates));
        };
        let mut values = FluentArgs::new();
        for (name, argument) in arguments {
            match argument {
                Argument::Number(number) => values.set(name, FluentValue::from(number)),
                Argument::Text(text) => values.set(name, FluentValue::from(text)),
            }
        }
        let mut faults = Vec::new();
        let text = self.0.format_pattern(pattern, Some(&values), &mut faults).into_owned();
        match faults.first() {
            None => Ok(text),
            Some(fault) => {
                let message = message!("catalogue-cannot-fill", id = quote(id), cause = fault.to_string());
                Err(Error::new(message).about(Key::Templates))
            }
        }
    }

    /// The message on one line and in one weight, for what Rust places itself.
    pub fn plain(&self, id: &str, arguments: Vec<(&str, Argument)>) -> Result<String> {
        let text = self.format(id, arguments)?;
        if !text.contains(['\n', BOLD_START, BOLD_END]) {
            return Ok(text);
        }
        Ok(without_bold(&text).replace('\n', " "))
    }
}

pub fn without_bold(text: &str) -> String {
    text.replace([BOLD_START, BOLD_END], "")
}

/// A catalogue's text with its tags replaced, and everything else at the same offset.
pub(super) fn encode_bold(text: &str) -> String {
    text.replace("<b>", &BOLD_START.to_string()).replace("</b>", &BOLD_END.to_string())
}
