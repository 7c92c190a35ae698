//! The little of tera's syntax that has to be known here, as tera does not show its own parse.

use std::ops::Range;

const QUOTES: [char; 3] = ['"', '\'', '`'];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    /// What goes to the output as it stands.
    Text,
    /// `{{ … }}` or `{% … %}`.
    Tag,
    /// `{# … #}`.
    Comment,
}

/// A part of a template, with any delimiters.
#[derive(Debug, Clone, Copy)]
pub struct Stretch<'t> {
    pub kind: Kind,
    pub start: usize,
    pub text: &'t str,
}

/// The whole of `template`, in order. What is never closed runs to the end.
pub fn stretches(template: &str) -> Vec<Stretch<'_>> {
    let mut found: Vec<Stretch> = Vec::new();
    let mut start = 0;
    while start < template.len() {
        let rest = &template[start..];
        let is_raw = found.last().is_some_and(|last| last.is_statement("raw"));
        let (kind, length) = match rest.get(..2) {
            _ if is_raw && raw_length(rest) > 0 => (Kind::Text, raw_length(rest)),
            Some("{{") => (Kind::Tag, tag_length(rest, "}}")),
            Some("{%") => (Kind::Tag, tag_length(rest, "%}")),
            Some("{#") => (Kind::Comment, rest.find("#}").map_or(rest.len(), |end| end + 2)),
            _ => (Kind::Text, text_length(rest)),
        };
        found.push(Stretch { kind, start, text: &rest[..length] });
        start += length;
    }
    found
}

/// Every tag. Those that are commented out count too, as format 1 took a name in one as declared.
pub fn tags(template: &str) -> Vec<Stretch<'_>> {
    let mut found = Vec::new();
    for stretch in stretches(template) {
        match stretch.kind {
            Kind::Text => {}
            Kind::Tag => found.push(stretch),
            Kind::Comment => {
                let inner = stretches(&stretch.text[2..]).into_iter().filter(|inner| inner.kind == Kind::Tag);
                found.extend(inner.map(|inner| Stretch { start: stretch.start + 2 + inner.start, ..inner }));
            }
        }
    }
    found
}

/// Whether a tag of `template` has `name` as a string, as in an include or the look-up of a message.
pub fn names(template: &str, name: &str) -> bool {
    template.contains(name) && strings(template).any(|string| string == name)
}

/// All those in the tags of `template`.
pub fn strings(template: &str) -> impl Iterator<Item = &str> {
    tags(template).into_iter().flat_map(|tag| tag.strings())
}

/// Whether a tag of `template` has the variable `word`. What can be no variable is looked for in all the text.
pub fn uses(template: &str, word: &str) -> bool {
    let is_variable = word.chars().all(|c| c.is_alphanumeric() || c == '_');
    template.contains(word) && (!is_variable || tags(template).iter().any(|tag| tag.words().any(|own| own == word)))
}

impl<'t> Stretch<'t> {
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// The names and keywords in a tag.
    pub fn words(&self) -> impl Iterator<Item = &'t str> + use<'t> {
        self.text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
    }

    fn strings(&self) -> impl Iterator<Item = &'t str> + use<'t> {
        let mut rest = self.text;
        std::iter::from_fn(move || {
            let string = &rest[rest.find(QUOTES)?..];
            let length = string_length(string)?;
            rest = &string[length..];
            Some(&string[1..length - 1])
        })
    }

    fn is_statement(&self, keyword: &str) -> bool {
        self.kind == Kind::Tag && self.text.starts_with("{%") && self.words().eq([keyword])
    }
}

fn text_length(text: &str) -> usize {
    let opens = |&(at, _): &(usize, &str)| text[at + 1..].starts_with(['{', '%', '#']);
    text.match_indices('{').find(opens).map_or(text.len(), |(at, _)| at)
}

/// Up to `{% endraw %}`.
fn raw_length(text: &str) -> usize {
    let ends = |&(at, _): &(usize, &str)| text[at + 2..].trim_start_matches('-').trim_start().starts_with("endraw");
    text.match_indices("{%").find(ends).map_or(text.len(), |(at, _)| at)
}

/// Up to and with the first `close` that is in no string.
fn tag_length(text: &str, close: &str) -> usize {
    let mut at = 2;
    while let Some(c) = text[at..].chars().next() {
        if text[at..].starts_with(close) {
            return at + close.len();
        }
        at += if QUOTES.contains(&c) { string_length(&text[at..]).unwrap_or(1) } else { c.len_utf8() };
    }
    text.len()
}

/// Of the string that `text` starts with, with both quotes. `None` if it is never closed.
fn string_length(text: &str) -> Option<usize> {
    let quote = text.chars().next()?;
    let mut is_escaped = false;
    for (at, c) in text.char_indices().skip(1) {
        if c == quote && !is_escaped {
            return Some(at + 1);
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strings_comments_and_raw_text_hide_delimiters() {
        let parts = [
            (Kind::Text, "é { a } "),
            (Kind::Tag, r#"{{ "}} \" %}" ~ b }}"#),
            (Kind::Comment, "{# {{ c }} #}"),
            (Kind::Tag, "{%- raw %}"),
            (Kind::Text, "{{ d }} {% if"),
            (Kind::Tag, "{% endraw %}"),
            (Kind::Tag, "{% include 'e.xml' %}"),
            (Kind::Tag, "{{ never closed"),
        ];
        let template = parts.map(|part| part.1).concat();
        let found: Vec<_> =
            stretches(&template).iter().map(|stretch| (stretch.kind, &template[stretch.span()])).collect();
        assert_eq!(found, parts);
        assert_eq!(&template[tags(&template)[1].span()], "{{ c }}");
        assert!(names(&template, "e.xml") && !names(&template, "e") && !names("<p>'e.xml'</p>", "e.xml"));
    }
}
