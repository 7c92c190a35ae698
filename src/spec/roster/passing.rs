//! Telling the rows that are no pupil from those that are.

use super::columns::Columns;
use super::heading::{Content, Heading};
use super::name::{self, NameColumns};
use super::no_name::{is_data, is_date};
use super::row::{Row, mostly};
use super::{PassReason, label};

/// A shorter number is a score, and no ID.
const LEAST_ID_DIGITS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Pupil,
    InDoubt,
    /// A numbered row that nobody filled in.
    Blank,
    Passed(PassReason),
}

struct Judge<'r> {
    header: Option<&'r Row>,
    /// The rows above the header, which a report prints again on each page.
    titles: &'r [&'r Row],
    columns: &'r Columns,
    name_positions: Vec<usize>,
}

/// One verdict for each row of `body`, whose names are `names`.
pub fn judge(
    titles: &[&Row],
    header: Option<&Row>,
    body: &[&Row],
    names: &[String],
    columns: &Columns,
) -> Vec<Verdict> {
    let judge = Judge { header, titles, columns, name_positions: columns.names.positions() };
    let mut verdicts: Vec<Verdict> = body.iter().zip(names).map(|(row, name)| judge.by_shape(row, name)).collect();
    judge.find_sections(body, &mut verdicts);
    find_labels(names, &mut verdicts);
    judge.find_nameless(body, names, &mut verdicts);
    judge.find_staff(body, &mut verdicts);
    judge.find_misfits(body, names, &mut verdicts);
    verdicts
}

impl Judge<'_> {
    fn by_shape(&self, row: &Row, name: &str) -> Verdict {
        let is_counter =
            |(at, cell): (usize, &str)| Some(at) == self.columns.counter && !cell.contains(char::is_alphabetic);
        let mut name_cells = self.name_positions.iter().filter(|&&at| !row.cell(at).is_empty());
        if row.filled().all(is_counter) {
            Verdict::Blank
        } else if !name.is_empty() && name_cells.all(|at| row.merged.contains(at)) {
            Verdict::Passed(PassReason::Continuation)
        } else if self.titles.iter().any(|title| title.filled().eq(row.filled())) || self.is_banner(row) {
            Verdict::Passed(PassReason::Title)
        } else if self.is_header(row) {
            Verdict::Passed(PassReason::Header)
        } else {
            Verdict::Pupil
        }
    }

    /// One cell, merged across more than the name.
    fn is_banner(&self, row: &Row) -> bool {
        let Some((header, (first, last))) = self.header.zip(row.spanned) else { return false };
        let mut covered = header.filled().filter(|(at, _)| (first..=last).contains(at));
        row.filled().count() == 1 && covered.any(|(at, _)| !self.name_positions.contains(&at))
    }

    fn is_header(&self, row: &Row) -> bool {
        if self.header.is_none() || self.repeats_header(row) {
            return self.header.is_some();
        }
        let own = self.name_positions.iter().map(|&at| row.cell(at)).filter(|cell| !cell.is_empty());
        // Nearly every row ends here, at the cost of one look-up.
        let Some(own) = own.map(Heading::read).collect::<Option<Vec<Heading>>>() else { return false };
        let cells: Vec<Option<Heading>> = row.filled().map(|(_, cell)| Heading::read(cell)).collect();
        // "Child" and "Kind" are surnames too.
        let is_sure =
            |heading: &Heading| heading.content.is_name() && heading.content != Content::Person && !heading.is_wary;
        let is_all_known =
            cells.len() > 1 && mostly(&cells, Option::is_some) && !row.filled().any(|(_, cell)| is_data(cell));
        let may_be_a_name = own.iter().any(|heading| heading.is_wary);
        own.iter().any(is_sure)
            || (is_all_known && !may_be_a_name && cells.iter().flatten().any(|heading| heading.content.is_name()))
    }

    fn repeats_header(&self, row: &Row) -> bool {
        self.header.is_some_and(|header| header.filled().eq(row.filled()))
    }

    /// After some pupils, another header ends the list. The same header goes on with it, unless its
    /// title says that the class has ended.
    fn find_sections(&self, body: &[&Row], verdicts: &mut [Verdict]) {
        let Some(first_pupil) = verdicts.iter().position(|&verdict| verdict == Verdict::Pupil) else { return };
        for at in first_pupil + 1..body.len() {
            if body[at].filled().count() == 1 && label::is_all_of(body[at].first_filled(), "not-the-class") {
                verdicts[at..].fill(Verdict::Passed(PassReason::LaterSection));
                return;
            }
            if verdicts[at] != Verdict::Passed(PassReason::Header) {
                continue;
            }
            let title =
                Some(at - 1).filter(|&above| above > first_pupil && self.is_title(body[above - 1], body[above]));
            let is_not_the_class =
                title.is_some_and(|title| label::has_one_of(body[title].first_filled(), "not-the-class"));
            let is_another_table = !self.repeats_header(body[at]) && body[at].filled().count() > 1;
            if is_not_the_class || is_another_table {
                verdicts[title.unwrap_or(at)..].fill(Verdict::Passed(PassReason::LaterSection));
                return;
            }
            if let Some(title) = title {
                verdicts[title] = Verdict::Passed(PassReason::Title);
            }
        }
    }

    /// Whether `row`, which stands just above a header, is its title and not the last pupil before it.
    fn is_title(&self, above: &Row, row: &Row) -> bool {
        let stands_apart = row.number > above.number + 1 && above.filled().count() > 1;
        row.filled().count() == 1 && (stands_apart || row.first_filled().contains(char::is_numeric))
    }

    /// Staff are passed over, unless the list has nobody else.
    fn find_staff(&self, body: &[&Row], verdicts: &mut [Verdict]) {
        let open = (0..body.len()).filter(|&at| verdicts[at] == Verdict::Pupil && self.columns.role.is_some());
        let (staff, others): (Vec<usize>, Vec<usize>) =
            open.partition(|&at| label::has_one_of(body[at].cell(self.columns.role), "staff"));
        for at in staff.into_iter().filter(|_| !others.is_empty()) {
            verdicts[at] = Verdict::Passed(PassReason::Staff);
        }
    }

    /// Where most rows have a whole name and a class, an ID or the like, a row with neither may be
    /// a total that the word lists lack. It counts as a pupil if the user chose the columns.
    fn find_misfits(&self, body: &[&Row], names: &[String], verdicts: &mut [Verdict]) {
        let open: Vec<usize> =
            (0..body.len()).filter(|&at| verdicts[at] == Verdict::Pupil && !names[at].is_empty()).collect();
        let is_personal = |(at, cell): (usize, &str)| {
            let is_id = cell.len() >= LEAST_ID_DIGITS && cell.bytes().all(|byte| byte.is_ascii_digit());
            let is_text = cell.contains(char::is_alphabetic) || is_date(cell);
            !self.name_positions.contains(&at) && (is_id || is_text || Some(at) == self.columns.counter)
        };
        // A teacher may leave the level or the print out for one pupil.
        let is_not_a_choice = |&(at, _): &(usize, &str)| {
            ![self.columns.group, self.columns.moves].contains(&Some(at)) && !self.columns.large_print.contains(&at)
        };
        let is_typical =
            |&at: &usize| name::looks_whole(&names[at]) && body[at].filled().filter(is_not_a_choice).any(is_personal);
        if matches!(self.columns.names, NameColumns::Chosen(_)) || !mostly(&open, is_typical) {
            return;
        }
        let is_in_parts = |&at: &usize| self.columns.names.sources(body[at]).len() > 1;
        let names_have_parts = mostly(&open, is_in_parts);
        for at in open {
            let is_whole = name::looks_whole(&names[at]) && (is_in_parts(&at) || !names_have_parts);
            if !is_whole && !body[at].filled().any(is_personal) && !label::has_one_of(&names[at], "spare") {
                verdicts[at] = Verdict::InDoubt;
            }
        }
    }

    /// A row with no name may hold points, dates or totals. If it has a group, a level or an address,
    /// a pupil's name is missing.
    fn find_nameless(&self, body: &[&Row], names: &[String], verdicts: &mut [Verdict]) {
        let is_pupil = |at: usize| verdicts[at] == Verdict::Pupil && !names[at].is_empty();
        let (first, last) = ((0..body.len()).find(|&at| is_pupil(at)), (0..body.len()).rfind(|&at| is_pupil(at)));
        for (at, row) in body.iter().enumerate().filter(|&(at, _)| names[at].is_empty()) {
            if verdicts[at] != Verdict::Pupil {
                continue;
            }
            let has_level = [self.columns.group, self.columns.moves].iter().any(|&column| !row.cell(column).is_empty());
            let may_be_pupil = has_level || !row.cell(0).is_empty() || row.filled().any(|(_, cell)| cell.contains('@'));
            let is_figures = row.filled().all(|(_, cell)| !cell.contains(char::is_alphabetic));
            let is_outside =
                first.is_some_and(|first| at < first) || (last.is_some_and(|last| at > last) && is_figures);
            verdicts[at] = match label::of(row.first_filled(), true) {
                Some(reason) => Verdict::Passed(reason),
                None if is_outside && !may_be_pupil => Verdict::Passed(PassReason::Summary),
                None => Verdict::Pupil,
            };
        }
    }
}

fn find_labels(names: &[String], verdicts: &mut [Verdict]) {
    let open: Vec<usize> = (0..names.len()).filter(|&at| verdicts[at] == Verdict::Pupil).collect();
    let labels = label::of_each(&open.iter().map(|&at| names[at].as_str()).collect::<Vec<_>>());
    for (at, label) in open.into_iter().zip(labels) {
        verdicts[at] = label.map_or(Verdict::Pupil, Verdict::Passed);
    }
}
