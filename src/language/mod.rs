//! Every printed word: one Fluent catalogue a language, which a user's file may reword or stand in for.
//! `docs/languages.md` documents the files. The names of messages and of their variables are permanent.

mod catalogue;
mod layers;
mod names;
mod review;
mod spoken;
mod words;

pub use catalogue::{Argument, BOLD_END, BOLD_START, Catalogue, without_bold};
pub use layers::{BUILT_IN, EXTENSION, Layers};
pub use words::{LanguageId, Words, built_in_notations};

#[cfg(test)]
mod tests;
