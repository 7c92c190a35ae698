//! What a class file holds, field for field. An unknown field is refused, as writing the file again would lose it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::error::{Message, Place, message, quote};
use crate::puzzle::{Arrangement, Move};
use crate::scramble::Level;
use crate::spec::{Chosen, Pupil, read_level};
use crate::template::{read_board, read_moves, write_board, write_moves};
use crate::{input, limits};

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub format: usize,
    /// What the teacher calls the class.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The command whose pages a front end showed last.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub document: Option<String>,
    /// That command's seed and the lines of its spec, where they are not those of a week.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub document_seed: Option<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub document_settings: Vec<String>,
    /// The text of templates and catalogues, by file name, for settings that name no folder of them.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub templates: BTreeMap<String, String>,
    /// In the order of the latest roster, and then those who have left.
    pub pupils: Vec<Member>,
    /// In order. Copies of a class share each week until they change it.
    pub weeks: Vec<Arc<Week>>,
    /// Sheets that were dealt afresh, each lot with the settings that it had.
    pub replaced: Vec<Arc<Week>>,
    /// The boards whose solutions a booklet or slides have shown.
    pub shown: Vec<Text<Arrangement>>,
}

/// What a pupil is known by within the file. It never changes, and is never given to another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PupilNumber(pub u32);

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    pub number: PupilNumber,
    pub name: String,
    /// If a roster has shown it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub surname: Option<String>,
    /// The school's own.
    pub id: Option<String>,
    pub group: Option<String>,
    /// Their own, which wins over their group's.
    pub level: Option<Text<Vec<Level>>>,
    pub large_print: bool,
    pub language: Option<String>,
    pub left: bool,
    /// What the roster had, if the teacher has changed any of it since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub listed: Option<Details>,
}

/// What both a roster and the teacher can say of a pupil. One who is on no roster has `left`.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Details {
    pub name: String,
    pub group: Option<String>,
    pub level: Option<Text<Vec<Level>>>,
    pub large_print: bool,
    pub language: Option<String>,
    pub left: bool,
}

/// It is `Eq` so that `Arc` finds a shared week equal to itself without reading it.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Week {
    pub week: usize,
    pub seed: Option<u64>,
    /// The lines of a spec.
    pub settings: Vec<String>,
    /// In order. A week with none is only planned.
    pub sheets: Vec<SheetRecord>,
    /// The pupils whose sheets are printed only if they are named.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub away: Vec<PupilNumber>,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SheetRecord {
    pub number: usize,
    /// `None` for a puzzle of the host's own.
    pub pupil: Option<PupilNumber>,
    pub group: Option<String>,
    pub puzzles: Vec<PuzzleRecord>,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleRecord {
    pub number: usize,
    pub mark: String,
    pub level: Option<Text<Level>>,
    pub starter: Text<Arrangement>,
    pub solution: Text<Vec<Move>>,
    pub shortest: bool,
    /// `None` until it is marked.
    pub solved: Option<bool>,
    /// The pupil's, if they were typed.
    pub moves: Option<Text<Vec<Move>>>,
}

/// A value that the file has as text.
#[derive(Clone, PartialEq, Eq)]
pub struct Text<T>(pub T);

macro_rules! as_text {
    ($($value:ty: $write:expr, $read:expr;)*) => {$(
        impl Serialize for Text<$value> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&$write(&self.0))
            }
        }

        impl<'d> Deserialize<'d> for Text<$value> {
            fn deserialize<D: Deserializer<'d>>(deserializer: D) -> Result<Self, D::Error> {
                let (text, read): (Cow<str>, fn(&str) -> Option<$value>) = (Cow::deserialize(deserializer)?, $read);
                read(&text).map(Self).ok_or_else(|| de::Error::custom(message!("class-value", text = quote(&text))))
            }
        }
    )*};
}

as_text! {
    Arrangement: write_board, read_board;
    Vec<Move>: write_moves, |text| read_moves(text).ok();
    Level: Level::to_string, |text| read_level(text).ok();
    Vec<Level>: Level::list, |text| text.split(',').map(|level| read_level(level.trim()).ok()).sorted().collect();
}

impl Default for Class {
    fn default() -> Self {
        let (format, templates) = (limits::CLASS_FORMAT, BTreeMap::new());
        Self {
            format,
            name: None,
            document: None,
            document_seed: None,
            document_settings: Vec::new(),
            templates,
            pupils: Vec::new(),
            weeks: Vec::new(),
            replaced: Vec::new(),
            shown: Vec::new(),
        }
    }
}

impl Class {
    pub fn week(&self, number: usize) -> Option<&Week> {
        self.weeks.iter().find(|week| week.week == number).map(Arc::as_ref)
    }

    /// The numbers of the weeks that have sheets, in order.
    pub fn dealt_weeks(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.weeks.iter().filter(|week| !week.sheets.is_empty()).map(|week| week.week)
    }

    pub fn is_dealt(&self, week: usize) -> bool {
        self.dealt_weeks().contains(&week)
    }

    /// It is added, with no settings and no sheets, if it is not there.
    pub fn week_mut(&mut self, number: usize) -> &mut Week {
        let index = self.weeks.binary_search_by_key(&number, |week| week.week).unwrap_or_else(|index| {
            self.weeks.insert(index, Week { week: number, ..Week::default() }.into());
            index
        });
        Arc::make_mut(&mut self.weeks[index])
    }

    /// The weeks, and then the sheets that were replaced.
    pub fn all_weeks(&self) -> impl Iterator<Item = &Week> {
        self.weeks.iter().chain(&self.replaced).map(Arc::as_ref)
    }

    /// The one at `position` in `all_weeks`.
    pub fn nth_week_mut(&mut self, position: usize) -> Option<&mut Week> {
        self.weeks.iter_mut().chain(&mut self.replaced).nth(position).map(Arc::make_mut)
    }

    /// Every puzzle that was ever dealt, with its week and its sheet.
    pub fn puzzles(&self) -> impl Iterator<Item = (&Week, &SheetRecord, &PuzzleRecord)> {
        self.all_weeks().flat_map(|week| {
            week.sheets.iter().flat_map(move |sheet| sheet.puzzles.iter().map(move |puzzle| (week, sheet, puzzle)))
        })
    }

    pub fn member(&self, number: PupilNumber) -> Option<&Member> {
        self.pupils.iter().find(|member| member.number == number)
    }

    /// Those who are dropped must have had no sheet.
    pub fn set_pupils(&mut self, pupils: Vec<Member>) {
        let is_kept = |number: &PupilNumber| pupils.iter().any(|member| member.number == *number);
        for week in self.weeks.iter_mut().filter(|week| !week.away.iter().all(is_kept)) {
            Arc::make_mut(week).away.retain(is_kept);
        }
        self.pupils = pupils;
    }

    pub fn unused_number(&self) -> PupilNumber {
        PupilNumber(self.pupils.iter().map(|member| member.number.0).max().unwrap_or(0) + 1)
    }

    pub fn present(&self) -> impl Iterator<Item = &Member> {
        self.pupils.iter().filter(|member| !member.left)
    }

    /// The first way in which it contradicts itself, as a file that was edited may.
    pub(super) fn fault(&self) -> Option<Message> {
        let numbers: Vec<PupilNumber> = self.pupils.iter().map(|member| member.number).sorted().collect();
        let is_printable =
            |text: &String| input::tidy(text, "name", limits::NAME_CHARS).is_ok_and(|text| !text.is_empty());
        let is_unusable = |member: &&Member| {
            let uses = numbers.iter().filter(|&&number| number == member.number).count();
            uses > 1 || member.number.0 == u32::MAX || !member.group.iter().chain([&member.name]).all(is_printable)
        };
        if let Some(member) = self.pupils.iter().find(is_unusable) {
            return Some(message!("class-pupil-damaged", number = member.number.0));
        }
        let is_sound = |week: &Week| {
            let is_whole = |sheet: &SheetRecord| {
                let is_known = sheet.pupil.is_none_or(|number| numbers.binary_search(&number).is_ok());
                let has_levels = sheet.puzzles.iter().all(|puzzle| puzzle.level.is_some() == sheet.pupil.is_some());
                is_known && has_levels && !sheet.puzzles.is_empty() && sheet.group.iter().all(is_printable)
            };
            let puzzles = week.sheets.iter().flat_map(|sheet| &sheet.puzzles);
            (1..=limits::ROUNDS).contains(&week.week)
                && week.sheets.iter().all(is_whole)
                && week.sheets.iter().filter_map(|sheet| sheet.pupil).all_unique()
                && counts_up(week.sheets.iter().map(|sheet| sheet.number))
                && counts_up(puzzles.map(|puzzle| puzzle.number))
        };
        let out_of_order =
            self.weeks.iter().tuple_windows().find(|(one, next)| one.week >= next.week).map(|pair| &**pair.1);
        let damaged = out_of_order.or_else(|| self.all_weeks().find(|week| !is_sound(week)))?;
        Some(message!("class-week-damaged", week = damaged.week))
    }
}

/// From 1, with gaps or without, and with room to go on.
fn counts_up(numbers: impl Iterator<Item = usize>) -> bool {
    [0].into_iter().chain(numbers).chain([u32::MAX as usize / 2]).is_sorted_by(|one, next| one < next)
}

impl Member {
    /// One who is on no roster yet.
    pub fn new(number: PupilNumber, name: String) -> Self {
        let (surname, id, group, level, language) = (None, None, None, None, None);
        Self { number, name, surname, id, group, level, large_print: false, language, left: true, listed: None }
    }

    pub fn details(&self) -> Details {
        let Self { name, group, level, large_print, language, left, .. } = self.clone();
        Details { name, group, level, large_print, language, left }
    }

    pub fn as_listed(&self) -> Details {
        self.listed.clone().unwrap_or_else(|| self.details())
    }

    /// `listed` is what the roster has.
    pub fn set_details(&mut self, details: Details, listed: Details) {
        self.listed = (listed != details).then_some(listed);
        self.surname.take_if(|surname| self.name != details.name && !details.name.contains(&**surname));
        Details {
            name: self.name,
            group: self.group,
            level: self.level,
            large_print: self.large_print,
            language: self.language,
            left: self.left,
        } = details;
    }

    /// As a roster would give them, with the class file as their `place`.
    pub fn as_pupil(&self, levels: Option<Chosen<Vec<Level>>>, place: Place) -> Pupil {
        let mut pupil = Pupil::new(&self.name, self.large_print, place);
        (pupil.levels, pupil.language) = (levels, self.language.clone());
        (pupil.surname, pupil.group) = (self.surname.clone(), self.group.clone());
        pupil
    }
}

impl SheetRecord {
    /// Empty for a puzzle of the host's own.
    pub fn levels(&self) -> Vec<Level> {
        self.puzzles.iter().filter_map(|puzzle| Some(puzzle.level.as_ref()?.0)).collect()
    }
}
