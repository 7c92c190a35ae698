//! A message is an id with named arguments. Its sentences are in `messages/`.

use std::path::{Path, PathBuf};

use crate::setting::Key;
use crate::units::Mm;

/// A [`Message`], as in `message!("log-too-short", rows = rows.value, longest)`. A bare name is short for `name = name`.
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::error::Message {
            id: $id,
            arguments: vec![$((stringify!($name), $crate::error::message!(@argument $($value,)? $name))),*],
        }
    };
    (@argument $value:expr $(, $name:ident)?) => {
        $crate::error::Argument::from($value)
    };
}
pub(crate) use message;

/// Made by [`message!`], so that a test can find each id and its arguments in the source.
#[derive(Debug, Clone)]
pub struct Message {
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Debug, Clone)]
pub enum Argument {
    /// Chooses the plural.
    Count(u64),
    Decimal(f32),
    /// Printed as it is, or matched by a selector.
    Text(String),
    Setting(Key),
    /// A noun phrase, or a remedy that stands on its own.
    Message(Message),
    /// The id of the message that joins the items, and the items.
    List(&'static str, Vec<Self>),
}

/// "a, b and c".
pub fn all_of(items: impl IntoIterator<Item = impl Into<Argument>>) -> Argument {
    Argument::List("all-of", items.into_iter().map(Into::into).collect())
}

/// "a, or b, or c".
pub fn any_of(items: impl IntoIterator<Item = impl Into<Argument>>) -> Argument {
    Argument::List("any-of", items.into_iter().map(Into::into).collect())
}

/// "a, b, c".
pub fn list_of(items: impl IntoIterator<Item = impl Into<Argument>>) -> Argument {
    Argument::List("list-of", items.into_iter().map(Into::into).collect())
}

macro_rules! arguments {
    ($($value:ident: $from:ty => $argument:expr;)*) => {$(
        impl From<$from> for Argument {
            fn from($value: $from) -> Self {
                $argument
            }
        }
    )*};
}

arguments! {
    count: u64 => Self::Count(count);
    count: u32 => Self::Count(count.into());
    count: usize => Self::Count(count as u64);
    number: f32 => Self::Decimal(number);
    length: Mm => Self::Decimal(length.0);
    text: String => Self::Text(text);
    text: &String => Self::Text(text.clone());
    text: &str => Self::Text(text.to_owned());
    path: &Path => Self::Text(path.display().to_string());
    path: &PathBuf => path.as_path().into();
    is_so: bool => if is_so { "yes" } else { "no" }.into();
    key: Key => Self::Setting(key);
    message: Message => Self::Message(message);
}
