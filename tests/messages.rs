//! The catalogues in `messages/` against the `message!` calls in the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::support::{files_below, project};

const CALL: &str = "message!(";
const ERROR_CONSTRUCTORS: [&str; 3] = ["Error::new(", "Error::of_kind(", "Failure::new("];

/// A message's id, and perhaps one of its attributes.
type MessageKey<'c> = (&'c str, Option<&'c str>);

/// What a message, or one of its attributes, refers to.
#[derive(Default)]
struct Definition<'c> {
    variables: BTreeSet<&'c str>,
    messages: BTreeSet<MessageKey<'c>>,
    /// The settings and tables that it names.
    mentions: BTreeSet<&'c str>,
    faults: Vec<String>,
}

impl<'c> Definition<'c> {
    fn add_pattern(&mut self, pattern: &Pattern<&'c str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'c str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&'c str>) {
        use InlineExpression as Inline;
        match inline {
            Inline::VariableReference { id } => _ = self.variables.insert(id.name),
            Inline::MessageReference { id, attribute } => {
                self.messages.insert((id.name, attribute.as_ref().map(|attribute| attribute.name)));
            }
            Inline::TermReference { id, .. } => self.faults.push(format!("uses the term {}", id.name)),
            Inline::Placeable { expression } => self.add_expression(expression),
            Inline::FunctionReference { id, arguments } => {
                let is_known = match (id.name, arguments.positional.first()) {
                    ("SETTING", Some(Inline::StringLiteral { value })) => {
                        shiftgrid::settings().any(|setting| setting.key() == *value)
                    }
                    ("TABLE", Some(Inline::StringLiteral { value })) => ["groups", "puzzle", "week"].contains(value),
                    ("SETTING" | "NUMBER", Some(Inline::VariableReference { .. })) => true,
                    _ => false,
                };
                if let Some(Inline::StringLiteral { value }) = arguments.positional.first() {
                    self.mentions.insert(value);
                }
                self.faults.extend((!is_known).then(|| format!("calls {} wrongly", id.name)));
                arguments.positional.iter().for_each(|argument| self.add_inline(argument));
            }
            Inline::StringLiteral { .. } | Inline::NumberLiteral { .. } => {}
        }
    }
}

/// The comma-separated parts of `code`, up to a closing bracket or a semicolon that is not nested.
fn parts(code: &str) -> Vec<&str> {
    let (mut parts, mut start, mut depth, mut in_string, mut skipped) = (Vec::new(), 0, 0, false, 0);
    for (at, c) in code.char_indices() {
        match c {
            _ if skipped > 0 => skipped -= 1,
            '\\' => skipped = 1,
            '"' => in_string = !in_string,
            _ if in_string => {}
            '\'' if code[at..].chars().nth(2) == Some('\'') => skipped = 2,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => depth -= 1,
            ',' | ')' | ';' if depth == 0 => {
                parts.push(code[start..at].trim());
                start = at + 1;
                if c != ',' {
                    break;
                }
            }
            _ => {}
        }
    }
    parts.retain(|part| !part.is_empty());
    parts
}

/// The ids of the calls in `code` that are not an argument of another.
fn outer_ids(mut code: &str) -> Vec<&str> {
    let mut ids = Vec::new();
    while let Some((_, call)) = code.split_once(CALL) {
        let parts = parts(call);
        ids.push(parts[0].trim_matches('"'));
        code = parts.iter().fold(call, |rest, part| rest.split_once(part).unwrap().1);
    }
    ids
}

/// The ids of the messages that become errors, either where they stand or by way of a `let`.
fn error_ids(source: &str) -> Vec<&str> {
    let starts = ERROR_CONSTRUCTORS.iter().flat_map(|name| source.match_indices(name));
    let messages = starts.filter_map(|(at, name)| {
        let message = *parts(&source[at + name.len()..]).last()?;
        let binding = source[..at].rsplit_once("fn ")?.1.rsplit_once(&format!("let {message} ="));
        binding.map_or(Some(message), |(_, value)| parts(value).first().copied())
    });
    messages.flat_map(outer_ids).collect()
}

fn definitions<'c>(catalogue: &'c str, faults: &mut Vec<String>) -> BTreeMap<MessageKey<'c>, Definition<'c>> {
    let resource = fluent_syntax::parser::parse(catalogue).unwrap_or_else(|(_, faults)| {
        panic!("{:?} at {:?}", faults[0].kind, faults[0].slice.clone().map(|slice| &catalogue[slice]))
    });
    let mut definitions = BTreeMap::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let patterns = message.attributes.iter().map(|attribute| (Some(attribute.id.name), &attribute.value));
        for (attribute, pattern) in message.value.iter().map(|value| (None, value)).chain(patterns) {
            let mut definition = Definition::default();
            definition.add_pattern(pattern);
            faults.extend(definition.faults.iter().map(|fault| format!("{} {fault}", message.id.name)));
            if definitions.insert((message.id.name, attribute), definition).is_some() {
                faults.push(format!("{} is defined twice", message.id.name));
            }
        }
    }
    definitions
}

/// Every way in which `catalogue` and `source` disagree.
fn faults(catalogue: &str, source: &str) -> Vec<String> {
    let mut faults = Vec::new();
    let definitions = definitions(catalogue, &mut faults);
    let mut used = BTreeSet::new();
    for call in source.match_indices(CALL).map(|(at, _)| parts(&source[at + CALL.len()..])) {
        let Some(id) = call[0].strip_prefix('"').and_then(|id| id.strip_suffix('"')) else { continue };
        let given: BTreeSet<&str> = call[1..].iter().map(|part| part.split('=').next().unwrap().trim()).collect();
        let attributes = definitions.keys().filter(|key| key.0 == id && key.1.is_some());
        let mut waiting: Vec<_> = attributes.copied().chain([(id, None)]).collect();
        let mut needed = BTreeSet::new();
        while let Some(key) = waiting.pop() {
            used.insert(key.0);
            match definitions.get(&key) {
                Some(definition) => {
                    needed.extend(&definition.variables);
                    waiting.extend(&definition.messages);
                }
                None => faults.push(format!("{} is in no catalogue", key.0)),
            }
        }
        if given != needed {
            faults.push(format!("{id} is given {given:?} and needs {needed:?}"));
        }
    }
    let lacks_hint = |id: &&str| !definitions.contains_key(&(*id, Some("hint")));
    faults.extend(error_ids(source).into_iter().filter(lacks_hint).map(|id| format!("{id} has no hint")));
    // A list's pattern is not called, but named.
    let is_unused = |id: &&str| !used.contains(id) && !source.contains(&format!("List(\"{id}\""));
    let ids: BTreeSet<&str> = definitions.keys().map(|key| key.0).collect();
    faults.extend(ids.into_iter().filter(is_unused).map(|id| format!("{id} is not used")));
    faults
}

#[test]
fn the_catalogues_have_exactly_the_messages_and_variables_that_the_source_uses() {
    for is_cli in [false, true] {
        let read = |folder: &str| {
            let mut files = files_below(&project(folder));
            files.retain(|path| (path.starts_with(project("src/cli")) || path.ends_with("cli.ftl")) == is_cli);
            files.into_iter().map(|path| (fs::read_to_string(&path).unwrap_or_default(), path))
        };
        let code = |(text, _): (String, _)| {
            let lines = text.lines().take_while(|line| *line != "mod tests {");
            lines.filter(|line| !line.trim().starts_with("//")).map(|line| format!("{line}\n")).collect::<String>()
        };
        let source: String = read("src").filter(|(_, path)| !path.ends_with("tests.rs")).map(code).collect();
        // The page's own tests hold its catalogue to its source.
        let catalogues = read("messages/en").filter(|(_, path)| !path.ends_with("page.ftl"));
        let faults = faults(&catalogues.map(|(text, _)| text + "\n").collect::<String>(), &source);
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }
}

#[test]
fn every_language_has_each_english_message_with_the_same_variables_and_mentions() {
    let names = files_below(&project("messages/en")).into_iter().filter(|path| !path.ends_with("cli.ftl"));
    let names: Vec<_> = names.map(|path| path.file_name().unwrap().to_owned()).collect();
    let read = |tag: &str| -> String {
        names.iter().map(|name| fs::read_to_string(project("messages").join(tag).join(name)).unwrap() + "\0").collect()
    };
    let english = read("en");
    for tag in ["es", "fr", "de", "pt"] {
        for (original, translated) in english.split('\0').zip(read(tag).split('\0')) {
            assert!(original.is_empty() || original != translated, "{tag} has a copy of the English");
            let mut faults = Vec::new();
            let [wanted, found] = [original, translated].map(|text| definitions(text, &mut faults));
            assert_eq!(faults, [""; 0], "{tag}");
            for key in wanted.keys().chain(found.keys()) {
                let [wanted, found] =
                    [&wanted, &found].map(|all| all.get(key).map(|it| (&it.variables, &it.mentions, &it.messages)));
                assert_eq!(wanted, found, "{tag}: {key:?}");
            }
        }
    }
}

#[test]
fn each_kind_of_disagreement_is_found() {
    let catalogue = "a = { $n } { b }\n  .hint = { SETTING(\"rows\", $rows) }\nb = { $m }\n";
    let source = "fn f() { Error::new(message!(\"a\", n = g(',', \")\"), rows, m = message!(\"b\", m))) }";
    assert_eq!(faults(catalogue, source), [""; 0]);
    for (more_catalogue, more_source, fault) in [
        ("", "message!(\"c\")", "c is in no catalogue"),
        ("", "message!(\"b\")", "b is given {} and needs {\"m\"}"),
        ("", "message!(\"b\", m, n)", "b is given {\"m\", \"n\"} and needs {\"m\"}"),
        ("", "Error::of_kind(kind, message!(\"b\", m))", "b has no hint"),
        ("", "let cause = message!(\"b\", m); Error::new(cause)", "b has no hint"),
        ("c = { SETTING(\"rowz\") }", "message!(\"c\")", "c calls SETTING wrongly"),
        ("c = words", "", "c is not used"),
        ("b = { $m }", "", "b is defined twice"),
    ] {
        assert_eq!(faults(&format!("{catalogue}{more_catalogue}"), &format!("{source}{more_source}")), [fault]);
    }
}
