//! Catching misspelt variables, which tera takes as false in `{% if %}` without a word.

use std::sync::Arc;

use crate::error::{Error, Result, Source, quote};

/// Refuses the first of the `unknown` variables of the template `name` that its `sources` neither
/// bind nor test for with `is defined`.
pub fn check<'v>(name: &str, unknown: impl Iterator<Item = &'v str>, sources: &[Arc<Source>]) -> Result<()> {
    let all_tags = || sources.iter().flat_map(|source| tags(&source.text).map(move |(at, tag)| (source, at, tag)));
    let binds = |tag: &str, variable: &str| match &words(tag).collect::<Vec<_>>()[..] {
        ["for", rest @ ..] => rest.iter().take_while(|&&word| word != "in").any(|&word| word == variable),
        ["set" | "set_global", bound, ..] => *bound == variable,
        words => words.contains(&variable) && words.iter().any(|word| word.ends_with("defined") || *word == "default"),
    };
    let unbound = unknown.filter(|&variable| variable != "loop" && !all_tags().any(|(_, _, tag)| binds(tag, variable)));
    let Some(variable) = unbound.min() else { return Ok(()) };
    let place = all_tags().find(|(_, _, tag)| words(tag).any(|word| word == variable));
    let hint = "check its spelling against the manual's page on templates; a player's page has no solutions";
    Err(Error::new(format!("{name} has no variable {}", quote(variable)), hint)
        .at(place.map(|(source, at, tag)| source.place(at..at + tag.len())).as_ref()))
}

/// The offset and text of each `{{ }}` and `{% %}`, up to its first closing brace.
fn tags(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let starts = text.match_indices("{{").chain(text.match_indices("{%"));
    starts.map(|(at, _)| (at, text[at..].split('}').next().unwrap_or_default()))
}

/// The names and keywords in a tag.
fn words(tag: &str) -> impl Iterator<Item = &str> {
    tag.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}
