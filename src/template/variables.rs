//! Catching misspelt variables, which tera takes as false in `{% if %}` without a word.

use std::sync::Arc;

use super::syntax::{self, Stretch};
use crate::error::{Error, Result, Source, message, quote};

/// Refuses the first of the `unknown` variables of the template `name` that its `sources` neither
/// bind nor test for with `is defined`.
pub fn check<'v>(name: &str, unknown: impl Iterator<Item = &'v str>, sources: &[&Arc<Source>]) -> Result<()> {
    let mut tags = Vec::new();
    for &source in sources {
        tags.extend(syntax::tags(&source.text).into_iter().map(|tag| (source, tag)));
    }
    let unbound = unknown.filter(|&variable| variable != "loop" && !tags.iter().any(|(_, tag)| binds(tag, variable)));
    let Some(variable) = unbound.min() else { return Ok(()) };
    let first_use = tags.iter().find(|(_, tag)| tag.words().any(|word| word == variable));
    let place = first_use.map(|(source, tag)| source.place(tag.span()));
    Err(Error::new(message!("unknown-variable", template = name, variable = quote(variable))).at(place.as_ref()))
}

fn binds(tag: &Stretch, variable: &str) -> bool {
    let words: Vec<&str> = tag.words().collect();
    match &words[..] {
        ["for", rest @ ..] => rest.iter().take_while(|&&word| word != "in").any(|&word| word == variable),
        ["set" | "set_global", bound, ..] => *bound == variable,
        _ => words.contains(&variable) && words.iter().any(|word| word.ends_with("defined") || *word == "default"),
    }
}
