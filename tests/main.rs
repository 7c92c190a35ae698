//! Acceptance tests: they run the real binary, and read its PDFs back with other people's code.

mod architecture;
mod checking;
mod compat;
mod examples;
mod files;
mod kit;
mod pictures;
mod refusals;
mod support;
mod text;
mod worksheets;
