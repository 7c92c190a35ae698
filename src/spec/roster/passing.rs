//! Telling the rows that are no pupil from those that are.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::columns::Columns;
use super::heading::Heading;
use super::no_name::is_data;
use super::row::{Row, mostly};
use super::table::Table;
use super::words::{self, has_one_of, plain_words};
use super::{PassReason, label, marker, name};

/// A longer run of lines above a numbered list is a title only by its words.
const MOST_TITLE_LINES: usize = 2;
/// A word that may be a name heads no more rows than this, unless it is set off.
const MOST_UNDER_A_NAME: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Pupil,
    /// A pupil, of whom a note asks the user to make sure.
    Odd,
    InDoubt,
    /// A numbered row that nobody filled in.
    Blank,
    Passed(PassReason),
}

impl Verdict {
    pub fn is_pupil(self) -> bool {
        matches!(self, Self::Pupil | Self::Odd)
    }
}

/// The rows below the header, and what is known of each so far.
pub struct Judge<'r> {
    table: &'r Table<'r>,
    pub columns: &'r Columns,
    pub name_positions: Vec<usize>,
    pub body: &'r [&'r Row],
    pub names: &'r [String],
    pub verdicts: Vec<Verdict>,
}

/// Gives a first verdict to each row of the table's body, whose names are `names`.
pub fn judge<'r>(table: &'r Table<'r>, names: &'r [String], columns: &'r Columns) -> Judge<'r> {
    let (body, name_positions) = (table.body, columns.names.positions());
    let mut judge = Judge { table, columns, name_positions, body, names, verdicts: Vec::new() };
    let has_markers = body.iter().any(|row| !marker::of(row).is_empty());
    judge.verdicts = body.iter().zip(names).map(|(row, name)| judge.by_shape(row, name, has_markers)).collect();
    judge.find_sections();
    judge.find_titles();
    let open = judge.open();
    for (&at, label) in open.iter().zip(label::of_each(&open.iter().map(|&at| &*names[at]).collect_vec())) {
        judge.verdicts[at] = label.map_or(judge.verdicts[at], Verdict::Passed);
    }
    judge.find_others();
    judge.find_repeats();
    judge
}

impl Judge<'_> {
    /// The rows that have a name, and may still be pupils.
    pub fn open(&self) -> Vec<usize> {
        (0..self.body.len()).filter(|&at| !self.names[at].is_empty() && self.verdicts[at].is_pupil()).collect()
    }

    fn by_shape(&self, row: &Row, name: &str, is_list_marked: bool) -> Verdict {
        let first = row.first_filled();
        // A bare number is a spare one only in a numbered list.
        let is_count = is_list_marked || self.columns.counter.is_some() || first.parse::<u32>().is_err();
        let is_spare = row.width() == self.columns.counter.unwrap_or(0) + 1
            && row.filled().count() == 1
            && marker::is_spare(first)
            && is_count;
        let mut name_cells = self.name_positions.iter().filter(|&&at| !row.cell(at).is_empty());
        if is_spare {
            Verdict::Blank
        } else if !name.is_empty() && name_cells.all(|at| row.merged.contains(at)) {
            Verdict::Passed(PassReason::Continuation)
        } else if self.table.titles.iter().any(|title| title.filled().eq(row.filled())) || self.is_banner(row) {
            Verdict::Passed(PassReason::Title)
        } else if self.is_header(row) {
            Verdict::Passed(PassReason::Header)
        } else {
            Verdict::Pupil
        }
    }

    /// One cell, merged across more than the name.
    fn is_banner(&self, row: &Row) -> bool {
        let Some((header, (first, last))) = self.table.header.zip(row.spanned) else { return false };
        let mut covered = header.filled().filter(|(at, _)| (first..=last).contains(at));
        row.filled().count() == 1 && covered.any(|(at, _)| !self.name_positions.contains(&at))
    }

    fn is_header(&self, row: &Row) -> bool {
        if self.table.header.is_none() || self.repeats_header(row) {
            return self.table.header.is_some();
        }
        let own = self.name_positions.iter().map(|&at| row.cell(at)).filter(|cell| !cell.is_empty());
        // Nearly every row ends here, at the cost of one look-up.
        let Some(own) = own.map(Heading::read).collect::<Option<Vec<Heading>>>() else { return false };
        let cells: Vec<Option<Heading>> = row.filled().map(|(_, cell)| Heading::read(cell)).collect();
        let is_all_known =
            cells.len() > 1 && mostly(&cells, Option::is_some) && !row.filled().any(|(_, cell)| is_data(cell));
        let may_be_a_name = own.iter().any(|heading| heading.is_wary);
        own.iter().any(Heading::is_sure_of_names)
            || (is_all_known && !may_be_a_name && cells.iter().flatten().any(|heading| heading.content.is_name()))
    }

    fn repeats_header(&self, row: &Row) -> bool {
        self.table.header.is_some_and(|header| header.filled().eq(row.filled()))
    }

    /// After some pupils, another header ends the list, and so does a title such as "Staff". The same header goes on.
    fn find_sections(&mut self) {
        let body = self.body;
        let Some(first_pupil) = self.verdicts.iter().position(|&verdict| verdict == Verdict::Pupil) else { return };
        for at in first_pupil + 1..body.len() {
            let (text, is_alone) = (body[at].first_filled(), body[at].filled().count() == 1);
            let is_header = self.verdicts[at] == Verdict::Passed(PassReason::Header);
            let title = Some(at - 1).filter(|&above| is_header && above > first_pupil && self.is_title(above));
            let ends = if is_header {
                title.is_some_and(|title| has_one_of(body[title].first_filled(), "not-the-class"))
                    || (!self.repeats_header(body[at]) && !is_alone)
            } else if is_alone && words::is_all_of(text, "not-the-class") && marker::of(body[at]).is_empty() {
                let (above, below) = (at - first_pupil, body.len() - at - 1);
                let is_set_off = text.ends_with(':') || self.is_set_off(at);
                self.verdicts[at] = Verdict::Odd;
                if words::is_in(text, "wary-section") {
                    below <= MOST_UNDER_A_NAME || (is_set_off && below <= above)
                } else {
                    is_set_off || below <= above
                }
            } else {
                false
            };
            if ends {
                return self.verdicts[title.unwrap_or(at)..].fill(Verdict::Passed(PassReason::LaterSection));
            }
            self.verdicts[title.unwrap_or(at)..at].fill(Verdict::Passed(PassReason::Title));
        }
    }

    /// Whether a row just above a header is its title, and not the last pupil before it.
    fn is_title(&self, at: usize) -> bool {
        let (above, row) = (self.body[at - 1], self.body[at]);
        let stands_apart = row.number > above.number + 1 && above.filled().count() > 1;
        row.filled().count() == 1 && (stands_apart || row.first_filled().contains(char::is_numeric))
    }

    /// Whether a row has more space above it than the rows before, or a new count below it.
    fn is_set_off(&self, at: usize) -> bool {
        let gap = |at: usize| self.body[at].number - self.body[at.saturating_sub(1)].number;
        gap(at) > gap(at - 1).max(1) || self.starts_a_count(at + 1)
    }

    fn starts_a_count(&self, at: usize) -> bool {
        let is_one = |row: &&Row| plain_words(marker::of(row)) == ["1"];
        self.body.get(at).is_some_and(is_one) && self.body.get(at + 1).is_none_or(is_marked)
    }

    /// Where most rows have a number or a bullet, the lines around them with none may be a title or a greeting.
    fn find_titles(&mut self) {
        if !mostly(self.body, is_marked) {
            return;
        }
        let bare = (0..self.body.len()).filter(|&at| self.body[at].width() == 1 && !is_marked(&self.body[at]));
        for run in bare.collect_vec().chunk_by(|one, next| one + 1 == *next) {
            let heads_a_count = self.starts_a_count(run[0] + run.len());
            for &at in run.iter().filter(|&&at| self.verdicts[at] == Verdict::Pupil).collect_vec() {
                let text = self.body[at].first_filled();
                let says_so = has_one_of(text, "title") || has_one_of(text, "list") || !name::looks_like_one(text);
                if (heads_a_count && run.len() <= MOST_TITLE_LINES) || (says_so && (heads_a_count || run[0] == 0)) {
                    self.verdicts[at] = Verdict::Passed(PassReason::Title);
                } else if run[0] == 0 || run[0] + run.len() == self.body.len() {
                    self.verdicts[at] = Verdict::Odd;
                }
            }
        }
    }

    /// Staff and pupils who have left are passed over, unless the list has nobody else.
    fn find_others(&mut self) {
        let open = self.open();
        // A column of roles says "Student" for most, whatever its heading.
        let has_roles =
            |at: &usize| !self.name_positions.contains(at) && self.table.holds(*at, |it| words::is_in(it, "person"));
        let role = self.columns.role.or_else(|| (0..self.table.width).find(has_roles));
        let [status, present, gone] = ["status", "present", "gone"].map(|list| self.table.listed(list));
        // A date of leaving that most pupils have is the end of the year.
        let is_rare = |at: &usize| !mostly(self.body, |row| !row.cell(*at).is_empty());
        let left_on = self.table.listed("gone-on").into_iter().filter(is_rare).collect_vec();
        // "Withdrawn - moved away" and "Withdrawal-20", but not "Left-handed".
        let says = |text: &str, list| {
            text.split(" - ")
                .flat_map(|it| it.split(|c: char| !c.is_alphabetic() && !" -_".contains(c)))
                .any(|part| words::is_in(part, list))
        };
        let reason = |&at: &usize| {
            // "Hal Moss (coach)", "Gus Lorne - left"
            let (row, name) = (self.body[at], &self.names[at]);
            let remark = name.find('(').or(name.find(" - ")).or(name.find(" – ")).map_or("", |at| &name[at..]);
            let has_left = status.iter().map(|&at| row.cell(at)).chain([remark]).any(|text| says(text, "gone"))
                || present.iter().any(|&at| words::is_in(row.cell(at), "no"))
                || left_on.iter().any(|&at| is_data(row.cell(at)))
                || gone.iter().any(|&at| words::is_in(row.cell(at), "yes"));
            let is_staff = has_one_of(row.cell(role), "staff") || says(remark, "staff");
            is_staff.then_some(PassReason::Staff).or(has_left.then_some(PassReason::Withdrawn)).map(|it| (at, it))
        };
        let others = open.iter().filter_map(reason).collect_vec();
        for &(at, reason) in others.iter().filter(|_| others.len() < open.len()) {
            self.verdicts[at] = Verdict::Passed(reason);
        }
    }

    /// An export may have a row for each of a pupil's contacts or courses. An ID that two names share is none.
    fn find_repeats(&mut self) {
        for column in self.table.listed("id") {
            let (body, names) = (self.body, self.names);
            let is_id = |cell: &str| cell.contains(char::is_alphanumeric) && !words::is_in(cell, "no");
            let open = self.open().into_iter().filter(|&at| is_id(body[at].cell(column)));
            let ids = open.map(|at| (at, body[at].cell(column), names[at].to_lowercase())).collect_vec();
            let are_ids = ids.iter().map(|(_, id, name)| (id, name)).unique().map(|(id, _)| id).all_unique();
            let mut seen = FxHashSet::default();
            for &(at, ..) in ids.iter().filter(|(_, id, _)| are_ids && !seen.insert(*id)) {
                self.verdicts[at] = Verdict::Passed(PassReason::Repeated);
            }
        }
    }
}

fn is_marked(row: &&Row) -> bool {
    !marker::of(row).is_empty() || marker::is_one(row.first_filled())
}
