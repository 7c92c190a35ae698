//! A course: each `[[week]]` entry holds the settings of one round.

use super::{Spec, group_key};

impl Spec {
    pub(crate) fn week_count(&self) -> usize {
        self.weeks.len()
    }

    /// The settings of `round`: its entry over the rest of the spec, and those that were set alone over both.
    pub(crate) fn in_week(&self, round: usize) -> Self {
        let mut course = self.settled_for(round);
        let mut weeks = std::mem::take(&mut course.weeks);
        if round > weeks.len() {
            return course;
        }
        weeks.swap_remove(round - 1).over_all_of(course)
    }

    /// The same course, with whatever was set alone taken out of the entry for `round`. That round then has the same
    /// settings once the spec is written out, and no longer shows where each came from.
    pub(crate) fn settled_for(&self, round: usize) -> Self {
        let mut course = self.clone();
        if let Some(week) = course.weeks.get_mut(round - 1) {
            week.entries.0.retain(|key, _| self.entries.0.get(key).is_none_or(|own| own.is_from_file()));
            let is_set_alone = |name: &str| {
                self.groups.iter().any(|(own, level)| group_key(own) == group_key(name) && !level.is_from_file())
            };
            week.groups.retain(|(name, _)| !is_set_alone(name));
        }
        course
    }

    /// These settings over those of `base`, and these puzzles, if there are any, in place of its own.
    pub(super) fn over_all_of(&self, mut base: Self) -> Self {
        if !self.puzzles.is_empty() {
            base.puzzles = self.puzzles.clone();
        }
        self.add_to(base)
    }

    /// These settings and groups over those of `base`.
    pub(super) fn add_to(&self, mut base: Self) -> Self {
        base.entries.0.extend(self.entries.0.clone());
        let is_given = |name: &str| self.groups.iter().any(|(own, _)| group_key(own) == group_key(name));
        base.groups.retain(|(name, _)| !is_given(name));
        base.groups.extend(self.groups.clone());
        base.notes.extend(&self.notes);
        base
    }
}
