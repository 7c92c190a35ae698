//! Messages into English, through Fluent.

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::message::{Argument, Message};
use crate::setting::{GROUPS, Key, Mention, PUZZLE, WEEK, with_names};

const CATALOGUES: &[&str] = &[
    include_str!("../../messages/en/check.ftl"),
    include_str!("../../messages/en/class.ftl"),
    include_str!("../../messages/en/common.ftl"),
    include_str!("../../messages/en/files.ftl"),
    include_str!("../../messages/en/input.ftl"),
    include_str!("../../messages/en/language.ftl"),
    include_str!("../../messages/en/layout.ftl"),
    include_str!("../../messages/en/puzzle.ftl"),
    include_str!("../../messages/en/roster.ftl"),
    include_str!("../../messages/en/run.ftl"),
    include_str!("../../messages/en/spec.ftl"),
    include_str!("../../messages/en/templates.ftl"),
];

/// Stands on both sides of a table's key, until a front end says what to call the table.
const TABLE: char = '\u{fdd4}';

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
    bundle.set_use_isolating(false);
    bundle.set_transform(Some(|text| text.replace('\n', " ").into()));
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) if number.options.use_grouping => Some(grouped(number.value as u64)),
        _ => None,
    }));
    // These fail only if a name is taken, and a test finds any syntax error.
    _ = bundle.add_builtins();
    _ = bundle.add_function("SETTING", |values, _| setting(values).map_or(FluentValue::Error, FluentValue::from));
    _ = bundle.add_function("TABLE", |values, _| match values {
        [FluentValue::String(key)] => format!("{TABLE}{key}{TABLE}").into(),
        _ => FluentValue::Error,
    });
    for &text in CATALOGUES {
        bundle.add_resource_overriding(FluentResource::try_new(text.to_owned()).unwrap_or_else(|(rest, _)| rest));
    }
    bundle
});

/// Mentions a setting, given by its key or as an argument, with the value that is advised if there is one.
fn setting(values: &[FluentValue]) -> Option<String> {
    let FluentValue::String(name) = values.first()? else { return None };
    let key = Key::ALL.iter().find(|key| key.path() == name || key.to_string() == *name)?;
    Some(match values.get(1) {
        Some(FluentValue::String(value)) => key.set_to(value),
        Some(FluentValue::Number(value)) => key.set_to(&value.as_string()),
        _ => key.to_string(),
    })
}

/// "2,475".
fn grouped(count: u64) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", grouped(count / 1000), count % 1000) }
}

/// A table as a spec heads it, in backticks.
pub fn table_heading(key: &str) -> String {
    if [PUZZLE, WEEK].contains(&key) { format!("`[[{key}]]`") } else { format!("`[{key}]`") }
}

impl Message {
    /// Its sentence, or that of one of its attributes, with settings and tables called what the functions say.
    pub(super) fn render(
        &self,
        attribute: Option<&str>,
        setting: &dyn Fn(Mention) -> String,
        table: &dyn Fn(&'static str) -> String,
    ) -> String {
        [GROUPS, PUZZLE, WEEK].into_iter().fold(with_names(&self.format(attribute), setting), |text, key| {
            let mention = format!("{TABLE}{key}{TABLE}");
            if text.contains(&mention) { text.replace(&mention, &table(key)) } else { text }
        })
    }

    /// The same, with the mentions not yet named.
    fn format(&self, attribute: Option<&str>) -> String {
        format(self.id, attribute, self.arguments.iter().map(|(name, argument)| (*name, argument.value())).collect())
    }
}

/// In English, with settings and tables as a spec has them.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(None, &|mention| mention.to_string(), &table_heading))
    }
}

fn format(id: &str, attribute: Option<&str>, arguments: FluentArgs) -> String {
    let pattern = ENGLISH.get_message(id).and_then(|message| match attribute {
        Some(name) => message.get_attribute(name).map(|attribute| attribute.value()),
        None => message.value(),
    });
    let mut faults = Vec::new();
    let text = pattern.map(|pattern| ENGLISH.format_pattern(pattern, Some(&arguments), &mut faults).into_owned());
    debug_assert!(text.is_some() && faults.is_empty(), "message {id}, attribute {attribute:?}: {faults:?}");
    text.unwrap_or_else(|| id.to_owned())
}

impl Argument {
    fn value(&self) -> FluentValue<'_> {
        match self {
            // Fluent's numbers are floats, which would round a larger count.
            Self::Count(count) if *count > 1 << f64::MANTISSA_DIGITS => count.to_string().into(),
            Self::Count(count) => count.into(),
            Self::Decimal(number) => {
                // By way of its digits, as widening would turn 0.1 into 0.10000000149.
                let value = number.to_string().parse().unwrap_or_default();
                FluentNumber::new(value, FluentNumberOptions { use_grouping: false, ..Default::default() }).into()
            }
            Self::Text(text) => text.as_str().into(),
            Self::Setting(key) => key.to_string().into(),
            Self::Message(message) => message.format(None).into(),
            Self::List(id, items) => {
                let first = items.first().map_or("".into(), Self::value);
                (1..items.len()).fold(first, |joined, index| {
                    let arguments = FluentArgs::from_iter([("items", joined), ("next", items[index].value())]);
                    format(id, (index + 1 == items.len()).then_some("last"), arguments).into()
                })
            }
        }
    }
}
