//! Which of the settings that were given do not act, and why.

use super::documents::{Format, Lack, Part, Product};
use super::order::Order;
use crate::error::{Argument, Kind, Message, Notes, message};
use crate::setting::{Choice, Feature, Key, LessonChoice, LogStyle, SheetOrder};
use crate::spec::{Settings, Spec};
use crate::template::Templates;

pub struct Review<'r> {
    pub product: Product,
    pub given: &'r Settings,
    pub order: &'r Order,
    pub templates: &'r Templates,
}

impl Review<'_> {
    /// Returns the keys of `spec` that do not act. Each gets a note if it was `typed` for this run, and not stored.
    pub fn note_settings(&self, spec: &Spec, typed: &Spec, notes: &mut Notes) -> Vec<Key> {
        let mut unused = Vec::new();
        for (key, place) in spec.given() {
            if let Some(reason) = self.lack(self.needs(key), key.into()).or_else(|| self.conflict(key)) {
                if typed.has(key) {
                    notes.add(Kind::Unused, place, reason);
                }
                unused.push(key);
            } else if key != Key::Ladder {
                self.note_if_not_followed(key, notes);
            }
        }
        // A roster can give ladders with no setting.
        if self.order.has_ladders() && !self.given.print.simple && self.product.format() == Format::Sheet {
            self.note_if_not_followed(Key::Ladder, notes);
        }
        if let Some(group) = self.given.roster.groups.all.first().filter(|_| typed.has_groups()) {
            let setting = || Argument::from(message!("groups-table"));
            let reason = self.lack(Feature::Class, setting()).or_else(|| self.no_roster(setting()));
            reason.into_iter().for_each(|reason| notes.add(Kind::Unused, &group.levels.place, reason));
        }
        if let Some(puzzle) = self.given.boards.puzzles.first()
            && let Some(reason) = self.lack(Feature::Deal, message!("puzzle-table").into())
        {
            notes.add(Kind::Unused, &puzzle.place, reason);
        }
        unused
    }

    fn needs(&self, key: Key) -> Feature {
        // Whether or not this run prints the log, the method's levels are dealt to fit it, and a key says what does not.
        let is_in_key = self.product.is_key_alone && self.given.print.method;
        if key == Key::LogRows && (self.order.follows_method() || is_in_key) { Feature::Any } else { key.needs() }
    }

    /// The user's own templates may use a feature that the built-in ones do not.
    pub fn uses(&self, feature: Feature) -> bool {
        self.product.has(feature, &self.given.print) || self.own_templates_use(feature) == Some(true)
    }

    fn lack(&self, feature: Feature, setting: Argument) -> Option<Message> {
        let lack = self.product.lack(feature, &self.given.print).filter(|_| !self.uses(feature))?;
        Some(match lack {
            Lack::InTheseParts => message!("unused-in-these-parts", setting),
            _ if self.product.kind.is_report() => message!("unused-in-a-report", setting),
            Lack::InAKey => message!("unused-in-a-key", setting),
            Lack::OfItsKind if self.product.kind.parts.is_empty() && !self.order.has_deal => {
                message!("unused-for-one-board", setting)
            }
            Lack::OfItsKind => message!("unused-feature", setting, feature = feature.name()),
        })
    }

    /// Whether some value of `key` could act, given the other settings.
    pub fn may_act(&self, key: Key) -> bool {
        self.lack(self.needs(key), key.into()).or_else(|| self.ruled_out(key)).is_none()
    }

    /// Why `setting` gives way to the others, if it does.
    fn conflict(&self, setting: Key) -> Option<Message> {
        self.ruled_out(setting).or_else(|| self.idle_value(setting))
    }

    /// Why the other settings leave no use for `setting`, whatever its value.
    fn ruled_out(&self, setting: Key) -> Option<Message> {
        let Self { given: Settings { boards, print, picture, .. }, order, .. } = self;
        let is_simple = print.simple && self.product.has(Feature::Simple, print);
        let pupils = || order.pupils().count();
        let has_only_exercises = boards.task.is_exercise() && (!order.has_starter || boards.starter.is_some());
        Some(match setting {
            Key::Focus if picture.is_none() => message!("unused-focus"),
            Key::LogRows if order.follows_method() => return None,
            Key::Goal | Key::Hints | Key::Method | Key::LogStyle | Key::LogRows if has_only_exercises => {
                message!("unused-in-an-exercise", setting, task = boards.task.name())
            }
            _ if (setting == Key::Roster || setting.reads_roster())
                && order.class.as_ref().is_some_and(|it| !it.is_recorded) =>
            {
                message!("unused-with-class", setting)
            }
            _ if setting.reads_roster() && self.given.roster.path.is_none() => {
                message!("unused-without-roster", setting)
            }
            Key::Stack if print.per_page.unwrap_or(1) == 1 || self.conflict(Key::PerPage).is_some() => {
                message!("unused-stack")
            }
            Key::Flip if print.unfolded => message!("unused-flip"),
            Key::Only | Key::Order => return self.no_roster(setting.into()),
            Key::Count if pupils() > 0 => message!("unused-count", pupils = pupils()),
            Key::PerPage | Key::LogStyle | Key::LogRows if is_simple => message!("unused-on-simple-pages", setting),
            Key::PerPage if order.has_ladders() => message!("unused-per-page"),
            Key::PerPage if order.has_deal && order.batches.is_empty() && boards.puzzles.is_empty() => {
                message!("unused-without-scrambles", setting)
            }
            Key::LogRows if print.log_style == LogStyle::None => message!("unused-log-rows"),
            _ => return None,
        })
    }

    /// Why the value that `setting` has changes nothing, although another might.
    fn idle_value(&self, setting: Key) -> Option<Message> {
        let Self { given: Settings { boards, print, .. }, order, .. } = self;
        let pupils = || order.pupils().count();
        let is_reprint = !order.avoids_class && order.class.as_ref().is_some_and(|class| class.waiting.is_empty());
        let (is_l_cycle, format) = (print.lesson == LessonChoice::LCycle, self.product.kind.format);
        Some(match setting {
            Key::Labels if boards.target_place.is_some() && boards.shapes.is_none() => message!("unused-labels"),
            Key::Lesson if is_l_cycle && format == Format::Slide && boards.matching.has_repeats() => {
                message!("unused-lesson")
            }
            Key::Lesson if is_l_cycle && format == Format::HalfSheet => message!("unused-lesson-in-a-booklet"),
            Key::Order if print.order == SheetOrder::Group && pupils() > 0 && !order.has_groups() => {
                message!("unused-order")
            }
            // Another note says that a recorded week stays as it is.
            Key::Moves | Key::Ladder if is_reprint => return None,
            Key::Moves | Key::Ladder if order.batches.is_empty() => message!("unused-without-scrambles", setting),
            Key::Moves if pupils() > 0 && order.pupils().all(|pupil| pupil.levels.is_some()) => {
                message!("unused-moves")
            }
            Key::Ladder if !order.has_ladders() && order.instead.is_none() => message!("unused-ladder"),
            Key::LogStyle if boards.shapes.is_some() && print.log_style != LogStyle::Moves => {
                message!("unused-log-style")
            }
            Key::LogStyle if print.log_style != LogStyle::Grids && self.has_only_short_logs() => {
                message!("unused-in-short-logs")
            }
            _ => return None,
        })
    }

    /// The built-in templates give one to each puzzle of a booklet or a ladder.
    fn has_only_short_logs(&self) -> bool {
        let Self { order, given, .. } = self;
        let has_only_ladders = order.batches.iter().all(|batch| batch.levels.len() > 1)
            && !order.has_starter
            && order.has_deal
            && given.boards.puzzles.is_empty();
        (has_only_ladders || self.product.format() == Format::HalfSheet)
            && self.own_templates_use(Feature::Log).is_none()
    }

    fn no_roster(&self, setting: Argument) -> Option<Message> {
        (self.given.roster.path.is_none() && self.order.class.is_none())
            .then(|| message!("unused-without-roster", setting))
    }

    fn note_if_not_followed(&self, setting: Key, notes: &mut Notes) {
        let feature = self.needs(setting);
        if self.own_templates_use(feature) == Some(false) {
            let (template, word) = (self.parts_with(feature)[0].template(), words(feature)[0]);
            notes.add(Kind::Unused, Key::Templates, message!("not-followed", setting, template, word));
        }
    }

    /// `None` where the built-in templates decide, or where no template has a say.
    fn own_templates_use(&self, feature: Feature) -> Option<bool> {
        let names: Vec<&str> = self.parts_with(feature).iter().map(|part| part.template()).collect();
        self.templates.own_ones_use(&names, words(feature)).filter(|_| !words(feature).is_empty())
    }

    /// The parts that would show `feature`.
    fn parts_with(&self, feature: Feature) -> &'static [Part] {
        let is_in_key = matches!(feature, Feature::Key | Feature::Hints | Feature::Method);
        let has_key = self.product.has(Feature::KeyFile, &self.given.print);
        if self.product.is_key_alone || (is_in_key && has_key) { &[Part::Key] } else { self.product.kind.parts }
    }
}

/// The variables and the markup through which a template uses `feature`.
fn words(feature: Feature) -> &'static [&'static str] {
    match feature {
        Feature::Ladder => &["ladder", "rungs", "in sheet.puzzles"],
        Feature::Lesson => &["lesson", "answers", "how_to"],
        Feature::Log => &["<log", "log_style", "log_rows"],
        Feature::Cards => &["<cards", "<mat"],
        Feature::Landscape => &["<cards", "<mat", "size=\"page\""],
        Feature::PerPage => &["per_page"],
        Feature::Parts => &["parts"],
        Feature::Sets => &["sets"],
        Feature::Goal => &["goal"],
        Feature::Simple => &["simple"],
        Feature::Key => &["key_style"],
        Feature::Hints => &["hints", "hint"],
        Feature::Task => &["task", "exercise"],
        Feature::Method => &["method"],
        Feature::Slips => &["<slips"],
        Feature::Subtitle => &["subtitle"],
        _ => &[],
    }
}
