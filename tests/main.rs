//! Acceptance tests: they run the real binary, and read its PDFs back with other people's code.

mod architecture;
mod checking;
mod compat;
mod documents;
mod examples;
mod exports;
mod files;
mod fonts;
mod front_ends;
mod kit;
mod languages;
mod looks;
mod lost_keys;
mod pictures;
mod print;
mod refusals;
mod settings;
mod support;
mod tags;
mod text;
mod worksheets;
