//! The values that a run gives to settings whose default depends on the others, for a form to show.

use itertools::Itertools;

use super::Recipe;
use crate::scramble::Level;
use crate::setting::{Choice, Key};

impl Recipe {
    /// As it would be typed. `None` where the value that was given, or else the declared default, says it all.
    pub fn value_in_effect(&self, key: Key) -> Option<String> {
        let Self { order, print, .. } = self;
        Some(match key {
            Key::Rows => self.boards.size().rows().to_string(),
            Key::Columns => self.boards.size().columns().to_string(),
            Key::Lesson => print.lesson.name().to_owned(),
            Key::Moves => Level::list(&order.levels),
            Key::Count => order.batches.first()?.count.to_string(),
            Key::LogStyle => print.log_style.name().to_owned(),
            Key::PerPage => self.per_page.to_string(),
            Key::Parts => self.kit_parts.iter().map(|part| part.name()).join(", "),
            Key::Method => print.method.to_string(),
            _ => return None,
        })
    }
}
