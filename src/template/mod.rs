//! Templates hold all wording and the order of blocks: tera, then page markup, then blocks.
//! `docs/templates.md` documents the markup and the variables, both of which are permanent.

mod blocks;
mod engine;
mod host_view;
mod locate;
mod markup;
mod player_view;
mod values;
mod variables;
mod words;
mod xml;

pub use blocks::{Align, Block, BoardBlock, BoxBlock, Document, Leaf, Scale, Section, StepsBlock, Text};
pub use engine::{Templates, default_templates};
pub use host_view::HostView;
pub use player_view::{PlayerView, SharedView};
pub use words::Words;

#[cfg(test)]
mod tests;
