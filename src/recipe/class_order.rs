//! What a run asks of a class file: the roster to merge, the sheets to print again, and who still needs one.

use std::path::Path;

use rustc_hash::FxHashMap;

use super::documents::Product;
use super::given::{ClassWeek, Given};
use super::only;
use crate::class::{self, Class, ClassFile, Member, PupilNumber, SheetRecord};
use crate::environment::Environment;
use crate::error::{Kind, Notes, Result, all_of, message, quote};
use crate::scramble::Level;
use crate::setting::{Feature, Key};
use crate::spec::{Chosen, Groups, Pupil};

#[derive(Clone)]
pub struct ClassOrder {
    /// With the roster merged, and with the week's settings if it is new.
    pub file: ClassFile,
    pub week: usize,
    /// The pupils who are to be dealt a sheet. Theirs are the order's last batches.
    pub waiting: Vec<PupilNumber>,
    /// False for a key alone, which changes nothing.
    pub is_recorded: bool,
}

impl ClassOrder {
    /// With it come the pupils of the week, and the names of those to print unless that is all.
    pub fn resolve(
        product: Product,
        given: &Given,
        class: &ClassWeek,
        environment: &dyn Environment,
        notes: &mut Notes,
    ) -> Result<(Self, Vec<Pupil>, Option<Vec<String>>)> {
        let (file, week, is_recorded) = (class.file.clone(), class.week, !product.is_key_alone);
        let mut order = Self { file, week, waiting: Vec::new(), is_recorded };
        let groups = given.settings.roster.groups.clone();
        let roster = if is_recorded { given.settings.roster.open(environment, notes)? } else { None };
        if let Some(roster) = &roster {
            class::merge(&mut order.file, roster, notes)?;
        }
        if is_recorded {
            order.note_levels(class, &groups, notes);
        }
        if !product.kind.has(Feature::Sheets) {
            let pupils = order.file.class.present().map(|member| order.pupil(member, &groups));
            return Ok((order.clone(), pupils.collect::<Result<_>>()?, None));
        }

        let may_be_named = |member: &&Member| order.has_sheet(member) || (is_recorded && !member.left);
        let names = order.file.class.pupils.iter().filter(may_be_named).map(|member| member.name.as_str());
        let only = only::find(&given.settings.only, names)?;
        let is_named = |member: &Member| only.as_ref().is_some_and(|names| names.contains(&member.name));
        let is_new = !order.file.class.is_dealt(week) || (product.deals_again && only.is_none());
        if product.deals_again {
            order.set_aside(|member| only.is_none() || member.is_some_and(is_named));
        }
        if is_new {
            let settings =
                given.course.settled_for(week).to_lines(&|path: &Path| order.file.name_for(path, environment))?;
            let new = order.file.class.week_mut(week);
            (new.seed, new.settings, new.sheets) = (None, settings, Vec::new());
        }
        // Those who joined since an old week do not change it, unless the host lists or names them.
        let is_open = is_new || roster.is_some() || order.file.class.dealt_weeks().last() == Some(week);
        let is_waiting = |member: &&Member| {
            is_recorded && !order.has_sheet(member) && (is_named(member) || (is_open && !member.left))
        };
        let waiting: Vec<&Member> = order.file.class.pupils.iter().filter(is_waiting).collect();
        if !is_new && !waiting.is_empty() {
            let names = all_of(waiting.iter().map(|member| quote(&member.name)));
            notes.add(Kind::Assumed, Key::Class, message!("sheets-added", week, names));
        }
        let mut pupils: Vec<Pupil> = order.sheets().filter_map(|sheet| order.reader_of(sheet)).collect();
        for member in &waiting {
            pupils.push(order.pupil(member, &groups)?);
        }
        order.waiting = waiting.iter().map(|member| member.number).collect();
        Ok((order, pupils, only))
    }

    /// Those that the week has so far.
    pub fn sheets(&self) -> impl Iterator<Item = &SheetRecord> {
        self.file.class.week(self.week).into_iter().flat_map(|week| &week.sheets)
    }

    fn has_sheet(&self, member: &Member) -> bool {
        self.sheets().any(|sheet| sheet.pupil == Some(member.number))
    }

    /// Takes the sheets of some pupils out of the week, and keeps them to be marked.
    fn set_aside(&mut self, is_replaced: impl Fn(Option<&Member>) -> bool) {
        let Some(mut old) = self.file.class.week(self.week).cloned() else { return };
        let class = &mut self.file.class;
        let kept;
        (old.sheets, kept) =
            old.sheets.into_iter().partition(|sheet| is_replaced(sheet.pupil.and_then(|number| class.member(number))));
        class.week_mut(self.week).sheets = kept;
        class.replaced.extend((!old.sheets.is_empty()).then(|| old.into()));
    }

    fn reader_of(&self, sheet: &SheetRecord) -> Option<Pupil> {
        let (member, place) = (self.file.class.member(sheet.pupil?)?, self.file.place());
        let levels = Chosen { value: sheet.levels(), place: place.clone() };
        Some(member.as_pupil(Some(levels), place))
    }

    fn pupil(&self, member: &Member, groups: &Groups) -> Result<Pupil> {
        Ok(member.as_pupil(self.levels_of(member, groups)?, self.file.place()))
    }

    /// `None` leaves the level to `scramble.moves`.
    fn levels_of(&self, member: &Member, groups: &Groups) -> Result<Option<Chosen<Vec<Level>>>> {
        match &member.level {
            Some(own) => Ok(Some(Chosen { value: own.0.clone(), place: self.file.place() })),
            None => groups.levels_of(member.group.as_deref()),
        }
    }

    fn note_levels(&self, earlier: &ClassWeek, groups: &Groups, notes: &mut Notes) {
        let levels = |class: &Class, groups: &Groups| -> FxHashMap<PupilNumber, String> {
            let text =
                |member| Some(self.levels_of(member, groups).ok()?.map_or("none".into(), |it| Level::list(&it.value)));
            class.pupils.iter().filter_map(|member| Some((member.number, text(member)?))).collect()
        };
        let (before, after) = (
            levels(&earlier.file.class, earlier.earlier_groups.as_ref().unwrap_or(groups)),
            levels(&self.file.class, groups),
        );
        let changes: Vec<_> = (self.file.class.present())
            .filter_map(|member| Some((member, before.get(&member.number)?, after.get(&member.number)?)))
            .filter(|(_, from, to)| from != to && earlier.file.class.dealt_weeks().next().is_some())
            .map(|(member, from, to)| message!("level-change", name = quote(&member.name), from, to))
            .collect();
        if !changes.is_empty() {
            notes.add(Kind::Assumed, Key::Class, message!("levels-changed", changes = all_of(changes)));
        }
    }
}
