//! The command line's own sentences, from `messages/en/cli.ftl`.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
    bundle.set_use_isolating(false);
    bundle.set_transform(Some(|text| text.replace('\n', " ").into()));
    let text = include_str!("../../messages/en/cli.ftl").to_owned();
    bundle.add_resource_overriding(FluentResource::try_new(text).unwrap_or_else(|(rest, _)| rest));
    bundle
});

/// A [`Message`], from an id and named arguments that are text or numbers. A bare name is short for `name = name`.
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::message::Message::new($id, vec![$((stringify!($name), message!(@argument $($value,)? $name))),*])
    };
    (@argument $value:expr $(, $name:ident)?) => {
        $value.into()
    };
}
pub(crate) use message;

pub struct Message {
    pub text: String,
    /// Empty unless it is an error.
    pub hint: String,
}

impl Message {
    pub fn new(id: &str, arguments: Vec<(&str, fluent_bundle::FluentValue)>) -> Self {
        let (message, arguments) = (ENGLISH.get_message(id), FluentArgs::from_iter(arguments));
        let format = |pattern| ENGLISH.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned();
        let hint = message.as_ref().and_then(|message| message.get_attribute("hint"));
        Self {
            text: message.and_then(|message| message.value()).map_or_else(|| id.to_owned(), format),
            hint: hint.map(|hint| format(hint.value())).unwrap_or_default(),
        }
    }
}
