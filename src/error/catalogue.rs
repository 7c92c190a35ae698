//! Messages into sentences, through Fluent.

use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::message::{Argument, Message};
use crate::setting::{GROUPS, Key, Mention, PUZZLE, WEEK, with_names};

macro_rules! catalogues {
    ($tag:literal) => {
        catalogues!($tag: "check" "class" "common" "files" "input" "language" "layout" "puzzle" "roster" "run" "spec" "templates")
    };
    ($tag:literal: $($area:literal)*) => { &[$(include_str!(concat!("../../messages/", $tag, "/", $area, ".ftl"))),*] };
}

/// Each language's tag and catalogues, and the signs that it puts between thousands and before decimals.
const LANGUAGES: [(&str, &[&str], [&str; 2]); 5] = [
    ("en", catalogues!("en"), [",", "."]),
    ("es", catalogues!("es"), ["\u{a0}", ","]),
    ("fr", catalogues!("fr"), ["\u{a0}", ","]),
    ("de", catalogues!("de"), [".", ","]),
    ("pt", catalogues!("pt"), ["\u{a0}", ","]),
];

/// Stands on both sides of a table's key, until a front end says what to call the table.
const TABLE: char = '\u{fdd4}';
/// Stand for a number's signs, as Fluent does not tell a formatter which language it is for.
const THOUSANDS: &str = "\u{fdd5}";
const DECIMALS: &str = "\u{fdd6}";

/// A language that messages can be in. The default is English.
#[derive(Debug, Clone, Copy, Default)]
pub struct MessageLanguage(usize);

impl MessageLanguage {
    /// English, if there are no catalogues for `tag`.
    pub fn of(tag: &str) -> Self {
        Self(LANGUAGES.iter().position(|language| language.0 == tag).unwrap_or_default())
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; LANGUAGES.len()] = [const { OnceLock::new() }; _];
        BUNDLES[self.0].get_or_init(|| {
            let (tag, catalogues, _) = LANGUAGES[self.0];
            let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
            bundle.set_use_isolating(false);
            bundle.set_transform(Some(|text| text.replace('\n', " ").into()));
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(number) if number.options.use_grouping => Some(grouped(number.value as u64)),
                FluentValue::Number(number) => Some(number.as_string().replace('.', DECIMALS)),
                _ => None,
            }));
            // These fail only if a name is taken, and a test finds any syntax error.
            _ = bundle.add_builtins();
            _ = bundle.add_function("SETTING", |values, _| setting(values).map_or(FluentValue::Error, Into::into));
            _ = bundle.add_function("TABLE", |values, _| match values {
                [FluentValue::String(key)] => format!("{TABLE}{key}{TABLE}").into(),
                _ => FluentValue::Error,
            });
            for &text in catalogues {
                bundle.add_resource_overriding(FluentResource::try_new(text.into()).unwrap_or_else(|(rest, _)| rest));
            }
            bundle
        })
    }

    fn format(self, id: &str, attribute: Option<&str>, arguments: FluentArgs) -> String {
        let (bundle, [thousands, decimals]) = (self.bundle(), LANGUAGES[self.0].2);
        let pattern = bundle.get_message(id).and_then(|message| match attribute {
            Some(name) => message.get_attribute(name).map(|attribute| attribute.value()),
            None => message.value(),
        });
        let mut faults = Vec::new();
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(&arguments), &mut faults));
        debug_assert!(text.is_some() && faults.is_empty(), "message {id}, attribute {attribute:?}: {faults:?}");
        text.map_or_else(|| id.to_owned(), |text| text.replace(THOUSANDS, thousands).replace(DECIMALS, decimals))
    }
}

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

fn grouped(count: u64) -> String {
    if count < 1000 { count.to_string() } else { format!("{}{THOUSANDS}{:03}", grouped(count / 1000), count % 1000) }
}

/// A table as a spec heads it, in backticks.
pub fn table_heading(key: &str) -> String {
    if [PUZZLE, WEEK].contains(&key) { format!("`[[{key}]]`") } else { format!("`[{key}]`") }
}

impl Message {
    /// Its sentence, or that of one of its attributes, with settings and tables called what the functions say.
    pub(super) fn render(
        &self,
        language: MessageLanguage,
        attribute: Option<&str>,
        setting: &dyn Fn(Mention) -> String,
        table: &dyn Fn(&'static str) -> String,
    ) -> String {
        [GROUPS, PUZZLE, WEEK].into_iter().fold(with_names(&self.format(language, attribute), setting), |text, key| {
            let mention = format!("{TABLE}{key}{TABLE}");
            if text.contains(&mention) { text.replace(&mention, &table(key)) } else { text }
        })
    }

    /// With settings and tables as a spec has them.
    pub fn text_in(&self, language: MessageLanguage) -> String {
        self.render(language, None, &|mention| mention.to_string(), &table_heading)
    }

    /// With the mentions not yet named.
    fn format(&self, language: MessageLanguage, attribute: Option<&str>) -> String {
        let arguments = self.arguments.iter().map(|(name, argument)| (*name, argument.value(language)));
        language.format(self.id, attribute, arguments.collect())
    }
}

/// In English.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text_in(MessageLanguage::default()))
    }
}

impl Argument {
    fn value(&self, language: MessageLanguage) -> FluentValue<'_> {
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
            Self::Message(message) => message.format(language, None).into(),
            Self::List(id, items) => {
                let first = items.first().map_or("".into(), |first| first.value(language));
                (1..items.len()).fold(first, |joined, index| {
                    let arguments = FluentArgs::from_iter([("items", joined), ("next", items[index].value(language))]);
                    language.format(id, (index + 1 == items.len()).then_some("last"), arguments).into()
                })
            }
        }
    }
}
