//! The variables of the report.

use serde::Serialize;

use super::player::SharedView;
use crate::class::{NextStep, Progress, PupilProgress, Tally};
use crate::recipe::Wording;
use crate::scramble::Level;

/// The columns for weeks and levels that fit beside the names.
const COLUMNS: usize = 12;
/// However many levels there are. A new class has this many to tick by hand.
const LEAST_WEEKS: usize = 6;

#[derive(Serialize)]
pub struct ReportView<'v> {
    #[serde(flatten)]
    shared: &'v SharedView,
    weeks: Vec<usize>,
    has_earlier_weeks: bool,
    levels: Vec<String>,
    has_results: bool,
    pupils: Vec<PupilView>,
}

#[derive(Serialize)]
struct PupilView {
    name: String,
    group: Option<String>,
    weeks: Vec<WeekView>,
    levels: Vec<TallyView>,
    next_step: Option<&'static str>,
}

#[derive(Serialize)]
struct WeekView {
    /// Of each puzzle on their sheet.
    levels: Vec<String>,
    /// The week is recorded, and they have no sheet in it.
    is_absent: bool,
    #[serde(flatten)]
    tally: TallyView,
}

#[derive(Serialize)]
struct TallyView {
    solved: usize,
    marked: usize,
}

impl<'v> ReportView<'v> {
    pub fn new(shared: &'v SharedView, progress: &Progress, wording: &Wording) -> Self {
        let present = || progress.pupils.iter().filter(|pupil| !pupil.member.left);
        let is_marked =
            |level: &&Level| present().any(|pupil| pupil.levels.get(level).is_some_and(|tally| tally.marked > 0));
        let levels: Vec<&Level> = progress.levels.iter().filter(is_marked).collect();
        let earlier = progress.weeks.len().saturating_sub(COLUMNS.saturating_sub(levels.len()).max(LEAST_WEEKS));
        let mut weeks = progress.weeks[earlier..].to_vec();
        let to_come = weeks.last().map_or(1, |last| last + 1)..;
        weeks.extend(to_come.take(LEAST_WEEKS.saturating_sub(weeks.len())));

        let pupil = |pupil: &PupilProgress| {
            let week = |number: &usize| {
                let (levels, tally) = pupil.weeks.get(number).cloned().unwrap_or_default();
                let is_absent = levels.is_empty() && progress.weeks.contains(number);
                WeekView { levels: levels.iter().map(Level::to_string).collect(), is_absent, tally: tally.into() }
            };
            PupilView {
                name: wording.isolate(&pupil.member.name),
                group: pupil.member.group.as_deref().map(|text| wording.isolate(text)),
                weeks: weeks.iter().map(week).collect(),
                levels: levels
                    .iter()
                    .map(|level| pupil.levels.get(level).copied().unwrap_or_default().into())
                    .collect(),
                next_step: pupil.next_step().map(|step| if step == NextStep::Help { "help" } else { "ready" }),
            }
        };
        Self {
            shared,
            pupils: present().map(pupil).collect(),
            weeks,
            has_earlier_weeks: earlier > 0,
            has_results: !levels.is_empty(),
            levels: levels.iter().map(ToString::to_string).collect(),
        }
    }
}

impl From<Tally> for TallyView {
    fn from(Tally { solved, marked }: Tally) -> Self {
        Self { solved, marked }
    }
}
