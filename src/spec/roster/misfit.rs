//! Rows that no word gives away, but that are not like the pupils' rows.

use super::no_name::is_date;
use super::passing::{Judge, Verdict};
use super::row::{Row, mostly};
use super::{PassReason, label, marker, name, words};

/// A shorter number is a score, and no ID.
const LEAST_ID_DIGITS: usize = 4;
/// The most that a test can score is usually a multiple of this.
const ROUND_SCORE: f64 = 5.0;

/// The final verdict on each row.
pub fn verdicts(judge: &Judge) -> Vec<Verdict> {
    let (open, body, names) = (judge.open(), judge.body, judge.names);
    let parts = |&at: &usize| judge.columns.names.sources(body[at]).len();
    let are_in_parts = mostly(&open, |at| parts(at) > 1);
    let is_whole = |at: &usize| name::looks_whole(&names[*at]) && (parts(at) > 1 || !are_in_parts);
    let has_details = |&at: &usize| body[at].filled().any(|cell| is_personal(judge, cell));
    // A teacher may leave the level or the print out for one pupil.
    let is_required = |cell: &(usize, &str)| !judge.columns.choices().contains(&cell.0);
    let are_personal = mostly(&open, |&at| body[at].filled().filter(is_required).any(|cell| is_personal(judge, cell)));
    let are_whole = mostly(&open, is_whole);
    let is_unlike_a_name = |&at: &usize| names[at].contains(' ') && !name::looks_whole(&names[at]);
    let are_like_names = open.iter().filter(|at| is_unlike_a_name(at)).count() * 2 < open.len();
    // "Al Roe, Bo Li" may be two pupils, or one with two surnames.
    let is_pair = |&at: &usize| names[at].contains(',') && names[at].split(',').all(|it| name::looks_whole(it.trim()));
    let are_pairs = mostly(&open, is_pair);

    let verdict = |at: usize| {
        if names[at].is_empty() {
            return of_nameless(judge, at, &open);
        }
        let lacks_details = are_personal && !has_details(&at) && !words::has_one_of(&names[at], "spare");
        let lacks_a_name = are_whole && !is_whole(&at);
        let is_one_word = !names[at].contains(' ');
        // Maximum scores stand first or last, and are nobody's: the row has no class or ID.
        let may_be_maxima = [open[0], open[open.len() - 1]].contains(&at) && !has_details(&at);
        let maxima = if may_be_maxima { top_scores(judge, body[at], &open) } else { Vec::new() };
        let are_first = !maxima.is_empty() && open[0] == at;
        let are_round = !maxima.is_empty() && maxima.iter().all(|score| score % ROUND_SCORE == 0.0);

        let is_summary = (lacks_details && lacks_a_name) || (!is_one_word && label::could_be_summary(&names[at]));
        let is_in_doubt = (lacks_details && (lacks_a_name || are_first))
            || (lacks_a_name && (are_round || (are_first && maxima.len() > 1)));
        let is_whole_elsewhere = judge.name_positions.iter().any(|&it| name::looks_whole(body[at].cell(it)));
        let is_half = is_one_word && (are_in_parts || is_whole_elsewhere);
        let is_odd = is_half || (are_like_names && is_unlike_a_name(&at)) || (are_pairs && is_pair(&at));
        match judge.verdicts[at] {
            _ if are_first && is_summary => Verdict::Passed(PassReason::Summary),
            // By choosing the columns, the user says that a row in doubt is a pupil.
            _ if is_in_doubt && judge.columns.names.chosen.is_empty() => Verdict::InDoubt,
            _ if is_in_doubt || is_odd || (are_first && are_round && maxima.len() > 1) => Verdict::Odd,
            earlier => earlier,
        }
    };
    judge.verdicts.iter().enumerate().map(|(at, &first)| if first.is_pupil() { verdict(at) } else { first }).collect()
}

/// Whether a cell has a class, an ID or the like.
fn is_personal(judge: &Judge, (at, cell): (usize, &str)) -> bool {
    let is_id = cell.len() >= LEAST_ID_DIGITS && cell.bytes().all(|byte| byte.is_ascii_digit());
    let is_text = cell.contains(char::is_alphabetic) || is_date(cell);
    let is_known = [judge.columns.counter, judge.columns.id].contains(&Some(at));
    !judge.name_positions.contains(&at) && (is_id || is_text || is_known)
}

/// The row's scores, unless one of the `pupils` has more in any column.
fn top_scores(judge: &Judge, row: &Row, pupils: &[usize]) -> Vec<f64> {
    let score = |cell: &str| cell.trim_end_matches(['%', ' ']).replace(',', ".").parse::<f64>().ok();
    let is_score = |&cell: &(usize, &str)| {
        !is_personal(judge, cell)
            && !judge.name_positions.contains(&cell.0)
            && !judge.columns.choices().contains(&cell.0)
    };
    let scores = row.filled().filter(is_score).filter_map(|(at, cell)| {
        let best = pupils.iter().filter_map(|&pupil| score(judge.body[pupil].cell(at))).fold(0.0, f64::max);
        score(cell).map(|score| (score >= best && score > 0.0 && pupils.len() > 1).then_some(score))
    });
    scores.collect::<Option<_>>().unwrap_or_default()
}

/// A row with no name may hold points, dates or totals. If it has a group, a level or an address,
/// a pupil's name is missing.
fn of_nameless(judge: &Judge, at: usize, pupils: &[usize]) -> Verdict {
    let (row, columns) = (judge.body[at], judge.columns);
    let is_above = pupils.first().is_some_and(|&first| at < first);
    let is_below = pupils.last().is_some_and(|&last| at > last);
    let is_figures = row.filled().all(|(_, cell)| !cell.contains(char::is_alphabetic));
    let is_label = || at == 0 && !row.cell(0).contains(char::is_numeric) && !top_scores(judge, row, pupils).is_empty();
    let is_spare = is_below && marker::is_spare(row.cell(0)) && columns.id != Some(0);
    let may_be_pupil = [columns.group, columns.moves].iter().any(|&column| !row.cell(column).is_empty())
        || !(row.cell(0).is_empty() || is_label() || is_spare)
        || row.cells.iter().any(|cell| cell.contains('@'));
    let is_summary = !may_be_pupil && (is_above || (is_below && is_figures));
    let reason = label::of(row.first_filled(), true).or(is_summary.then_some(PassReason::Summary));
    reason.map_or(Verdict::Pupil, Verdict::Passed)
}
