//! What exists only because an earlier release let users store it. The rest of the library calls each part once.
//!
//! `unmarked_utf16.rs` is declared by `input`, which comes before everything that these parts import.

pub mod old_catalogues;
pub mod old_stamp;
pub mod old_templates;
pub mod stored_moves;
pub mod words_file;
