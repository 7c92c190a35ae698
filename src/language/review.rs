//! Reading a catalogue, and finding its faults before any page needs the message.

use std::sync::Arc;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::catalogue::encode_bold;
use crate::error::{Error, Kind, Notes, Place, Result, Source, list_of, message, nearest, quote};
use crate::limits;

/// A message, or a term: a message of the user's own, whose name starts with `-`.
struct Definition<'r> {
    id: String,
    pattern: Option<&'r Pattern<&'r str>>,
}

/// What a message refers to.
#[derive(Default)]
pub(super) struct References<'r> {
    pub variables: Vec<&'r str>,
    /// Messages and terms.
    pub definitions: Vec<String>,
    functions: Vec<&'r str>,
}

pub(super) fn parse(source: &Arc<Source>) -> Result<FluentResource> {
    check_depth(source)?;
    FluentResource::try_new(encode_bold(&source.text)).map_err(|(_, faults)| {
        let (cause, span) = faults.first().map(|fault| (fault.to_string(), fault.pos.clone())).unwrap_or_default();
        Error::new(message!("catalogue-syntax", cause)).at(&source.place(span))
    })
}

/// Fluent's parser recurses, so depth has to be judged before it runs.
fn check_depth(source: &Arc<Source>) -> Result<()> {
    let (mut depth, mut starts_line) = (0_usize, true);
    for (at, c) in source.text.char_indices() {
        match c {
            '{' | '(' => depth += 1,
            '}' | ')' => depth = depth.saturating_sub(1),
            _ if starts_line && c.is_ascii_alphabetic() => depth = 0,
            _ => {}
        }
        starts_line = c == '\n';
        if depth > limits::MARKUP_DEPTH {
            let message = message!("catalogue-too-deep", most = limits::MARKUP_DEPTH);
            return Err(Error::new(message).at(&source.place(at..at + 1)));
        }
    }
    Ok(())
}

/// Checks a user's `resource` against those that it lies over, of which the first is English.
pub(super) fn check(
    source: &Arc<Source>,
    resource: &FluentResource,
    below: &[Arc<FluentResource>],
    is_wanted: &dyn Fn(&str) -> bool,
    notes: &mut Notes,
) -> Result<()> {
    let own = definitions(resource);
    let english = definitions(&below[0]);
    let inherited: Vec<Definition> = below.iter().flat_map(|resource| definitions(resource)).collect();
    let referred_to: Vec<String> = own.iter().flat_map(|own| references(own.pattern).definitions).collect();
    for (index, definition) in own.iter().enumerate() {
        let Definition { id, pattern } = definition;
        let refuse = |error: Error| Err(error.at(&place_of(source, id)));
        if own[..index].iter().any(|earlier| earlier.id == *id) {
            return refuse(Error::new(message!("catalogue-message-twice", id = quote(id))));
        }
        if pattern.is_none() {
            return refuse(Error::new(message!("catalogue-message-empty", id = quote(id))));
        }
        let used = references(*pattern);
        if let Some(function) = used.functions.first() {
            return refuse(Error::new(message!("catalogue-unknown-function", name = quote(function))));
        }
        let known = || own.iter().chain(&inherited).map(|known| &*known.id);
        if let Some(unknown) = used.definitions.iter().find(|wanted| known().all(|known| known != *wanted)) {
            let near = nearest(unknown, known()).unwrap_or_default();
            return refuse(Error::new(message!("catalogue-unknown-message", id = quote(unknown), near)));
        }
        if refers_to_itself(id, own.iter().chain(inherited.iter().rev())) {
            return refuse(Error::new(message!("catalogue-message-circular", id = quote(id))));
        }
        if english.iter().any(|model| model.id == *id) {
            let given = variables(id, &english);
            if let Some(unknown) = used.variables.iter().find(|variable| !given.contains(variable)) {
                let (name, count) = (quote(&format!("${unknown}")), given.len());
                let variables = list_of(given.iter().map(|variable| format!("`${variable}`")));
                return refuse(Error::new(message!("catalogue-unknown-variable", id, name, count, variables)));
            }
        } else if !referred_to.contains(id) && !is_wanted(id) {
            let near = nearest(id, english.iter().map(|model| &*model.id)).unwrap_or_default();
            let note = message!("catalogue-message-unused", id = quote(id), path = &source.name, near);
            notes.add(Kind::Unused, place_of(source, id), note);
        }
    }
    Ok(())
}

pub(super) fn message_ids(resource: &FluentResource) -> impl Iterator<Item = &str> {
    resource
        .entries()
        .filter_map(|entry| if let Entry::Message(message) = entry { Some(message.id.name) } else { None })
}

fn definitions(resource: &FluentResource) -> Vec<Definition<'_>> {
    let mut found = Vec::new();
    for entry in resource.entries() {
        match entry {
            Entry::Message(message) => {
                found.push(Definition { id: message.id.name.to_owned(), pattern: message.value.as_ref() });
            }
            Entry::Term(term) => {
                found.push(Definition { id: format!("-{}", term.id.name), pattern: Some(&term.value) })
            }
            _ => {}
        }
    }
    found
}

/// What `id` refers to, directly or not. The first of `definitions` with a name is the one that counts.
fn all_references<'r>(id: &str, definitions: impl Iterator<Item = &'r Definition<'r>> + Clone) -> References<'r> {
    let direct =
        |id: &str| references(definitions.clone().find(|known| known.id == id).and_then(|known| known.pattern));
    let mut all = direct(id);
    let mut next = 0;
    while let Some(id) = all.definitions.get(next) {
        let more = direct(id);
        all.variables.extend(more.variables);
        for id in more.definitions {
            if !all.definitions.contains(&id) {
                all.definitions.push(id);
            }
        }
        next += 1;
    }
    all
}

fn refers_to_itself<'r>(id: &str, definitions: impl Iterator<Item = &'r Definition<'r>> + Clone) -> bool {
    all_references(id, definitions).definitions.iter().any(|other| other == id)
}

/// The variables that the message `id` needs, in alphabetical order.
fn variables<'r>(id: &str, definitions: &'r [Definition<'r>]) -> Vec<&'r str> {
    let mut variables = all_references(id, definitions.iter()).variables;
    variables.sort_unstable();
    variables.dedup();
    variables
}

fn references<'r>(pattern: Option<&Pattern<&'r str>>) -> References<'r> {
    let mut found = References::default();
    if let Some(pattern) = pattern {
        found.add_pattern(pattern);
    }
    found
}

impl<'r> References<'r> {
    fn add_pattern(&mut self, pattern: &Pattern<&'r str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'r str>) {
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                for variant in variants {
                    self.add_pattern(&variant.value);
                }
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => self.variables.push(id.name),
            InlineExpression::MessageReference { id, .. } => self.definitions.push(id.name.to_owned()),
            InlineExpression::TermReference { id, .. } => self.definitions.push(format!("-{}", id.name)),
            InlineExpression::FunctionReference { id, .. } => self.functions.push(id.name),
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}

/// The last line that defines `id`.
fn place_of(source: &Arc<Source>, id: &str) -> Place {
    let (mut start, mut found) = (0, 0);
    for line in source.text.split_inclusive('\n') {
        if line.strip_prefix(id).is_some_and(|rest| rest.trim_start().starts_with('=')) {
            found = start;
        }
        start += line.len();
    }
    source.place(found..found + id.len())
}

#[cfg(test)]
pub(super) fn variables_of(resource: &FluentResource) -> Vec<(String, Vec<String>)> {
    let all = definitions(resource);
    let owned = |id: &str| variables(id, &all).into_iter().map(String::from).collect();
    all.iter().map(|definition| (definition.id.clone(), owned(&definition.id))).collect()
}
