//! Marking a file of answers, and recording the results in the class file.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::recorded::{Recorded, RecordedPuzzle};
use super::which::{self, Found};
use super::{answer_file, log};
use crate::class::{ClassUpdate, Text};
use crate::environment::Environment;
use crate::error::{Diagnostic, Error, Kind, Notes, Place, Result, Source, message, printable, quote};
use crate::language::built_in_notations;
use crate::puzzle::Move;
use crate::recipe::{Given, Job, Product};
use crate::setting::Key;
use crate::spec::Spec;

/// What [`check_answers`] found.
#[derive(Debug, Clone)]
pub struct Results {
    pub(crate) verdicts: Vec<Verdict>,
    faults: Vec<Error>,
    class_update: Option<ClassUpdate>,
    notes: Notes,
}

#[derive(Debug, Clone)]
pub(crate) struct Verdict {
    pub line: usize,
    pub puzzle: Found,
    pub is_solved: bool,
    /// `None` if the line said yes or no.
    moves: Option<Vec<Move>>,
}

/// What one line says of one puzzle: whether it was solved, and by which moves.
type Marked<'r> = (&'r RecordedPuzzle, bool, Option<Vec<Move>>);

/// Marks many answers against the spec's class file.
///
/// `answers` is text or a workbook. A line is a pupil's name or a puzzle's mark, a comma, and then the moves, `yes` or
/// `no`. One that cannot be read is among the [`faults`](Results::faults), and the others still count. `name` is not
/// opened: it names the answers in errors.
pub fn check_answers(
    spec: &Spec,
    name: impl AsRef<Path>,
    answers: impl AsRef<[u8]>,
    environment: &dyn Environment,
) -> Result<Results> {
    let mut notes = Notes::default();
    let Some(class) = Given::read(Product::of(Job::Key), spec, environment, &mut notes)?.class else {
        return Err(Error::of_kind(Kind::MissingSetting, message!("answers-need-class")).about(Key::Class));
    };
    let source = answer_file::read(name.as_ref(), answers.as_ref(), &mut notes)?;
    let marker = Marker { source: &source, recorded: Recorded::new(&class, spec), environment };

    let (mut file, mut verdicts, mut faults) = (class.file.clone(), Vec::new(), Vec::new());
    let mut lines_of = FxHashMap::default();
    for (line, span) in answer_file::lines(&source.text) {
        let place = source.place(span.clone());
        match marker.mark(span.clone(), &mut notes) {
            Ok(marked) => {
                for (puzzle, is_solved, moves) in marked {
                    if let Some(earlier) = lines_of.insert((puzzle.sheet, puzzle.found.number), line) {
                        notes.add(Kind::Assumed, &place, message!("answered-twice", earlier, line));
                    }
                    if let Some(record) = puzzle.record_in(&mut file.class) {
                        (record.solved, record.moves) = (Some(is_solved), moves.clone().map(Text));
                    }
                    verdicts.push(Verdict { line, puzzle: puzzle.found.clone(), is_solved, moves });
                }
            }
            Err(error) if error.key() == Some(Key::Class.path()) => return Err(error),
            Err(_) if verdicts.is_empty() && faults.is_empty() && marker.is_heading(&source.text[span.clone()]) => {
                notes.add(Kind::Unused, place, message!("answers-heading", line, text = quote(&source.text[span])));
            }
            Err(error) => faults.push(error.at(&place)),
        }
    }
    if verdicts.is_empty() && faults.is_empty() {
        return Err(Error::new(message!("no-answers")).at(&Place::file(name)));
    }
    Ok(Results { verdicts, faults, class_update: file.update(), notes })
}

struct Marker<'m> {
    source: &'m Arc<Source>,
    recorded: Recorded<'m>,
    environment: &'m dyn Environment,
}

impl Marker<'_> {
    /// Nothing for a line whose answer is left blank.
    fn mark(&self, span: Range<usize>, notes: &mut Notes) -> Result<Vec<Marked<'_>>> {
        let splits = answer_file::splits(&self.source.text[span.clone()]);
        let mut named = splits.iter().rev().map(|&(who, start)| (who, start, self.recorded.matching(who)));
        let Some((who, start, puzzles)) = named.find(|(.., puzzles)| !puzzles.is_empty()) else {
            let no_comma = || Error::new(message!("answer-without-comma"));
            return Err(splits.first().map_or_else(no_comma, |(who, _)| self.recorded.not_found(who)));
        };
        let span = span.start + start..span.end;
        let answer = &self.source.text[span.clone()];
        if answer_file::is_blank(answer) {
            return Ok(Vec::new());
        }
        if !puzzles.iter().map(|puzzle| puzzle.sheet).all_equal() {
            return Err(which::several(puzzles.iter().map(|puzzle| &puzzle.found), who));
        }
        let given = self.recorded.settings_of(puzzles[0], self.environment)?;
        let (name, count) = (quote(who), puzzles.len());
        if let Some(mut ticks) = answer_file::ticks(answer) {
            if count == 1 {
                ticks.retain(Option::is_some);
            }
            if ticks.len() < count || ticks[count..].iter().any(Option::is_some) {
                return Err(Error::new(message!("answer-count", name, count, given = ticks.iter().flatten().count())));
            }
            return Ok(puzzles
                .into_iter()
                .zip(ticks)
                .filter_map(|(puzzle, tick)| Some((puzzle, tick?, None)))
                .collect());
        }

        let language = puzzles[0].found.language.as_deref();
        let templates = given.templates_for(language, self.environment, &mut Notes::default())?;
        let notation = &templates.words().notation;
        let boards = &given.settings.boards.in_notation(notation);
        let aim = super::aim_of(boards.task, boards)?;
        let entries = answer.contains(char::is_numeric).then(|| log::read(self.source, span, boards, notation, notes));
        let moves: Vec<Move> = entries.transpose()?.iter().flatten().map(|entry| entry.shift).collect();
        if moves.is_empty() {
            return Err(Error::new(message!("answer-unreadable", text = quote(answer.trim()))));
        }
        // On a ladder, right moves show which puzzle they are for.
        match puzzles.iter().find(|puzzle| aim.is_reached(&puzzle.found.starter.after(&moves))) {
            Some(solved) => Ok(vec![(solved, true, Some(moves))]),
            None if count == 1 => Ok(vec![(puzzles[0], false, Some(moves))]),
            None => Err(Error::new(message!("answer-solves-none", name, count))),
        }
    }

    /// Whether a line names nobody, and has nothing that could be an answer.
    fn is_heading(&self, line: &str) -> bool {
        let splits = answer_file::splits(line);
        let has_answer = |&(who, start): &(&str, usize)| {
            let is_ticked = answer_file::ticks(&line[start..]).is_some_and(|ticks| ticks.iter().any(Option::is_some));
            is_ticked || !self.recorded.matching(who).is_empty()
        };
        let has_move = || built_in_notations().iter().any(|(_, notation)| notation.mentions_direction(line));
        let ends_in_tick =
            line.split_whitespace().last().and_then(answer_file::ticks).is_some_and(|ticks| ticks[0].is_some());
        !splits.iter().any(has_answer) && !ends_in_tick && !has_move()
    }
}

impl Results {
    /// A line for each puzzle that was marked, which says whose it is and of which week. Safe to print on a terminal.
    pub fn verdicts(&self) -> Vec<String> {
        let line = |Verdict { puzzle, is_solved, moves, .. }: &Verdict| {
            let (puzzle, moves) = (which::describe([puzzle].into_iter()), moves.as_ref().map_or(0, Vec::len));
            printable(&message!("verdict", puzzle, is_solved = *is_solved, moves).to_string())
        };
        self.verdicts.iter().map(line).collect()
    }

    /// An error for each line that could not be marked.
    pub fn faults(&self) -> &[Error] {
        &self.faults
    }

    /// The class file with the results in it, for the caller to write. `None` if it has them all already.
    pub fn class_update(&self) -> Option<&ClassUpdate> {
        self.class_update.as_ref()
    }

    /// What the user should be told about the inputs.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        self.notes.diagnostics()
    }
}
