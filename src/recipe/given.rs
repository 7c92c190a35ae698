//! All the settings of a run: those that it was given, over those that a class file has for its week.

use std::path::Path;
use std::sync::Arc;

use super::documents::Product;
use crate::class::{ClassFile, KeptTemplates, Week};
use crate::environment::Environment;
use crate::error::{Argument, Error, Kind, Notes, Result, all_of, message, quote};
use crate::setting::{Feature, Key};
use crate::spec::{ClassChoice, Groups, Settings, Spec, WeekChoice, WordingChoice};
use crate::template::Templates;

pub struct Given {
    /// Those of the run's own week.
    pub spec: Spec,
    /// The same with its `[[week]]` entries, as a class file keeps it for a new week.
    pub course: Spec,
    pub templates: Arc<Templates>,
    pub kept_templates: KeptTemplates,
    pub settings: Settings,
    pub class: Option<ClassWeek>,
}

/// A class file, and the week of it that a run is for.
pub struct ClassWeek {
    pub file: ClassFile,
    pub week: usize,
    /// The levels of the groups before this run. `None` in a course.
    pub earlier_groups: Option<Groups>,
}

impl Given {
    pub fn read(product: Product, spec: &Spec, environment: &dyn Environment, notes: &mut Notes) -> Result<Self> {
        let Some(choice) = ClassChoice::read(spec)? else {
            if product.deals_again || product.kind.is_report() {
                let message = message!("class-needed", is_report = product.kind.is_report());
                return Err(Error::of_kind(Kind::MissingSetting, message).about(Key::Class));
            }
            return Self::new(spec, spec.round()?, KeptTemplates::default(), environment, notes);
        };
        let file = ClassFile::open(&choice.path, environment)?;
        if file.is_new() && (product.is_key_alone || !product.kind.has(Feature::Class) || !spec.has(Key::Roster)) {
            let message = message!("class-missing", path = &file.path);
            return Err(Error::of_kind(Kind::MissingFile, message).at(&choice.path.place));
        }
        let week = week_number(product, &file, choice.week, spec, notes)?;
        let weeks = &file.class.weeks;
        let nearest = weeks.iter().rfind(|recorded| recorded.week <= week).or(weeks.first());
        let stored = nearest.map(|nearest| file.settings_of(nearest)).transpose()?.unwrap_or_default();
        let (own, recorded) = (spec.in_week(week), stored.in_week(nearest.map_or(week, |nearest| nearest.week)));
        // A course changes the levels by design.
        let earlier_groups =
            if spec.week_count() + stored.week_count() > 0 { None } else { Some(Groups::read(&recorded)?) };

        let is_recorded = product.kind.has(Feature::Sheets) && file.class.is_dealt(week);
        let (mut overruled, has_other_puzzles) = (None, own.has_other_puzzles_than(&recorded));
        let mut layered = match is_recorded {
            false if file.class.week(week).is_some_and(|planned| planned.sheets.is_empty()) => spec.over(stored),
            false => spec.over(stored.without_puzzles()),
            true if product.deals_again && !spec.has(Key::Only) => spec.over(stored),
            true => {
                overruled = Some(own.overruled_by(&recorded, &|path: &Path| file.name_for(path, environment))?);
                own.within(recorded)
            }
        };
        layered.set_number(Key::Round, week as u64);
        let given = Self::new(&layered, week, KeptTemplates::of(&file), environment, notes)?;
        let given = Self { class: Some(ClassWeek { file, week, earlier_groups }), ..given };
        if let Some(overruled) = overruled {
            note_reprint(product, &given, &own, week, overruled, has_other_puzzles, notes);
        }
        Ok(given)
    }

    /// The settings that the sheets of `week` had, with whichever of `spec`'s may change.
    pub fn of_week(file: &ClassFile, week: &Week, spec: &Spec, environment: &dyn Environment) -> Result<Self> {
        let layered = spec.within(file.settings_of(week)?.in_week(week.week)).without(&[Key::Round]);
        Self::new(&layered, week.week, KeptTemplates::of(file), environment, &mut Notes::default())
    }

    /// The settings that the same course has in an earlier `round`.
    pub fn of_round(&self, round: usize, environment: &dyn Environment) -> Result<Self> {
        let mut spec = self.course.in_week(round);
        spec.set_number(Key::Round, round as u64);
        Self::new(&spec, round, self.kept_templates.clone(), environment, &mut Notes::default())
    }

    fn new(
        course: &Spec,
        round: usize,
        kept_templates: KeptTemplates,
        environment: &dyn Environment,
        notes: &mut Notes,
    ) -> Result<Self> {
        let (spec, weeks) = (course.in_week(round), course.week_count());
        if (1..round).contains(&weeks) {
            notes.add(Kind::Assumed, course.place_of(Key::Round), message!("course-is-over", weeks, round));
        }
        let templates = kept_templates.load(WordingChoice::read(&spec)?, environment, notes)?;
        let settings = Settings::read(&spec, &templates.words().notation, notes)?;
        Ok(Self { spec, course: course.clone(), templates, kept_templates, settings, class: None })
    }
}

fn week_number(
    product: Product,
    file: &ClassFile,
    choice: WeekChoice,
    spec: &Spec,
    notes: &mut Notes,
) -> Result<usize> {
    let weeks = || file.class.dealt_weeks();
    let (latest, has_sheets) = (weeks().next_back(), product.kind.has(Feature::Sheets));
    let week = match choice {
        WeekChoice::Number(week) => week,
        WeekChoice::Next if has_sheets && !product.is_key_alone && !product.deals_again => latest.unwrap_or(0) + 1,
        // The last week may be only planned.
        WeekChoice::Latest if !product.is_key_alone && !product.deals_again => {
            file.class.weeks.last().map_or(1, |last| last.week)
        }
        WeekChoice::Next | WeekChoice::Latest => latest.unwrap_or(1),
    };
    if choice == WeekChoice::Next && Some(week) == latest && product.kind.has(Feature::Deal) {
        notes.add(Kind::Assumed, spec.place_of(Key::Round), message!("next-is-latest", week));
    }
    if has_sheets && product.is_key_alone && !file.class.is_dealt(week) {
        let message =
            message!("no-such-week", path = &file.path, week, count = weeks().count(), weeks = all_of(weeks()));
        return Err(Error::new(message).at(&spec.place_of(Key::Round)));
    }
    Ok(week)
}

fn note_reprint(
    product: Product,
    given: &Given,
    typed: &Spec,
    week: usize,
    mut overruled: Vec<Key>,
    has_other_puzzles: bool,
    notes: &mut Notes,
) {
    if product.deals_again {
        overruled.retain(|key| !matches!(key.needs(), Feature::Deal | Feature::Ladder));
    }
    let puzzles = has_other_puzzles.then(|| message!("puzzle-table").into());
    // A front end would call a setting by its flag, and the same value as a flag may not be overruled.
    let named = |key: Key| if typed.place_of(key).source().is_some() { quote(key.path()).into() } else { key.into() };
    let settings: Vec<Argument> = overruled.into_iter().map(named).chain(puzzles).collect();
    if !settings.is_empty() {
        notes.add(Kind::Adjusted, Key::Round, message!("week-overrules", week, settings = all_of(settings)));
    } else if !product.is_key_alone && !product.deals_again && product.has(Feature::Sheets, &given.settings.print) {
        notes.add(Kind::Adjusted, Key::Round, message!("week-reprinted", week));
    }
}
