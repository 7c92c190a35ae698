//! A week of a class file: dealing the sheets that it lacks, and printing all of them from their records.

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::new_sheets::{Chooser, Offer, Request, Standing};
use super::{Answer, Plan, Question, Reader, Sheet, dealing, mark, supply};
use crate::class::{Class, ClassFile, Member, PupilNumber, PuzzleRecord, SheetRecord, Text, Week};
use crate::error::{Error, Kind, Notes, Result, all_of, message, quote};
use crate::limits;
use crate::name::NameWords;
use crate::puzzle::Arrangement;
use crate::recipe::{Batch, ClassOrder, Order, SheetStyle};
use crate::scramble::{BoardSet, Dealer, Level, Reuse};
use crate::setting::Key;
use crate::solve::Solution;
use crate::spec::Boards;

/// No pupil has had more boards than this, so with that many to spare there is one for everybody.
const SPARE_OFFERS: usize = limits::ROUNDS * limits::SHEET_PUZZLES;
/// Odd, and about 2⁶⁴ over the golden ratio.
const SEED_STEP: u64 = 0x9E37_79B9_7F4A_7C15;

/// Each deal has a stream of its own, so that it need not pass over all the earlier ones. The first has the plain seed.
pub fn seed(seed: u64, class: &Class) -> u64 {
    seed.wrapping_add(SEED_STEP.wrapping_mul(class.puzzles().count() as u64))
}

/// Adds the week's sheets to `plan`, which has the host's own puzzles so far. Returns the file with all of them in it.
pub fn add(
    plan: &mut Plan,
    order: &Order,
    class: &ClassOrder,
    dealer: &mut Dealer,
    boards: &Boards,
    notes: &mut Notes,
) -> Result<ClassFile> {
    let mut file = class.file.clone();
    let mut records: Vec<SheetRecord> = class.sheets().cloned().collect();
    if records.is_empty() {
        let own = plan.sheets.iter().zip(&plan.answers).filter(|(sheet, _)| sheet.number > 0);
        records.extend(own.map(|(sheet, answers)| record(sheet.number, None, &sheet.puzzles, answers)));
    }
    let waiting: Vec<&Member> = class.waiting.iter().filter_map(|&number| class.file.class.member(number)).collect();
    let batches = &order.batches[order.batches.len() - waiting.len()..];
    for (member, dealt) in waiting.iter().zip(deal(order, class, &waiting, batches, dealer, boards, notes)?) {
        let last = records.last().and_then(|last| Some((last.number, last.puzzles.last()?.number))).unwrap_or_default();
        let (questions, answers) = plan.checked(boards, last.1 + 1, dealt)?;
        records.push(record(last.0 + 1, Some(member), &questions, &answers));
    }
    let week = file.class.week_mut(class.week);
    (week.seed, week.sheets) = (week.seed.or(plan.seed), records);

    for record in file.class.week(class.week).iter().flat_map(|week| &week.sheets) {
        if let Some(member) = record.pupil.and_then(|number| file.class.member(number)) {
            add_recorded(plan, &file, class.week, record, member, boards)?;
        }
    }
    Ok(file)
}

/// The numbers of the sheets whose pupils are away.
pub fn away(week: &Week) -> impl Iterator<Item = usize> {
    let is_away = |record: &&SheetRecord| record.pupil.is_some_and(|pupil| week.away.contains(&pupil));
    week.sheets.iter().filter(is_away).map(|record| record.number)
}

fn record(number: usize, member: Option<&Member>, questions: &[Question], answers: &[Answer]) -> SheetRecord {
    let puzzle = |(question, answer): (&Question, &Answer)| PuzzleRecord {
        number: question.number,
        mark: question.mark.clone(),
        level: answer.level.map(Text),
        starter: Text(question.starter.clone()),
        solution: Text(answer.solution.moves().to_vec()),
        shortest: answer.solution.is_shortest(),
        solved: None,
        moves: None,
    };
    let (pupil, group) = (member.map(|member| member.number), member.and_then(|member| member.group.clone()));
    SheetRecord { number, pupil, group, puzzles: questions.iter().zip(answers).map(puzzle).collect() }
}

fn add_recorded(
    plan: &mut Plan,
    file: &ClassFile,
    week: usize,
    record: &SheetRecord,
    member: &Member,
    boards: &Boards,
) -> Result<()> {
    let (mut puzzles, mut answers) = (Vec::new(), Vec::new());
    for puzzle in &record.puzzles {
        puzzles.push(Question::recorded(file, week, puzzle, boards)?);
        let solution = Solution::new(puzzle.solution.0.clone(), puzzle.shortest);
        let (group, level) = (record.group.clone(), puzzle.level.as_ref().map(|level| level.0));
        let answer = Answer { group, level, ..Answer::new(solution, None) };
        plan.longest = plan.longest.max(answer.log_length(&puzzle.starter.0, boards));
        answers.push(answer);
    }
    let reader = Reader::new(&member.as_pupil(None, file.place()));
    plan.sheets.push(Sheet { number: record.number, reader: Some(reader), style: SheetStyle::default(), puzzles });
    plan.answers.push(answers);
    Ok(())
}

impl Question {
    /// Refuses a record that does not agree with itself on these `boards`.
    pub fn recorded(file: &ClassFile, week: usize, puzzle: &PuzzleRecord, boards: &Boards) -> Result<Self> {
        let (number, starter, moves) = (puzzle.number, puzzle.starter.0.clone(), &puzzle.solution.0);
        let is_sound = starter.size() == boards.size()
            && mark::mark(&boards.target, &starter) == puzzle.mark
            && super::solves(&starter, moves, boards)
            && !moves.is_empty();
        match is_sound {
            true => Ok(Self::new(number, starter, boards)),
            false => Err(file.damaged(message!("class-puzzle-damaged", week, number))),
        }
    }
}

/// The puzzles of each of the `waiting` pupils, who have the levels of `batches`.
fn deal(
    order: &Order,
    class: &ClassOrder,
    waiting: &[&Member],
    batches: &[Batch],
    dealer: &mut Dealer,
    boards: &Boards,
    notes: &mut Notes,
) -> Result<Vec<Vec<(Arrangement, Answer)>>> {
    if waiting.is_empty() {
        return Ok(Vec::new());
    }
    let (offers, pasts) = (offers(&class.file.class, batches, dealer, boards)?, pasts(&class.file.class, waiting));
    let requests: Vec<Request> =
        batches.iter().zip(&pasts).map(|(batch, had)| Request { levels: &batch.levels, had }).collect();
    let recorded = || class.sheets().map(|sheet| sheet.puzzles.iter().map(|puzzle| &puzzle.starter.0).collect_vec());
    let chosen = Chooser::choose(&offers, &requests, recorded(), order.reuse == Reuse::Freely);

    let names = |test: &dyn Fn(usize) -> bool| {
        (0..waiting.len()).filter(|&at| test(at)).map(|at| quote(&waiting[at].name)).collect_vec()
    };
    if let Some(first) = chosen.iter().position(Option::is_none) {
        let (names, levels) = (all_of(names(&|at| chosen[at].is_none())), Level::list(&batches[first].levels));
        let message = message!("class-run-out", week = class.week, grid = supply::grid(boards), levels, names);
        return Err(Error::of_kind(Kind::TooFewPuzzles, message).about(Key::Moves));
    }
    let chosen: Vec<Vec<&Offer>> = chosen.into_iter().flatten().collect();
    let repeating = names(&|at| chosen[at].iter().any(|offer| pasts[at].contains(&offer.dealt.board)));
    if !repeating.is_empty() {
        notes.add(Kind::Quality, Key::Repeats, message!("boards-repeated", names = all_of(repeating)));
    }
    let all = || batches.iter().zip(&chosen).flat_map(|(batch, sheet)| batch.levels.iter().zip(sheet));
    let uses = all().map(|(_, offer)| &offer.dealt.board).chain(recorded().flatten()).counts();
    for &level in offers.keys() {
        let any = |test: &dyn Fn(&Offer) -> bool| all().any(|(&own, offer)| own == level && test(offer));
        if any(&|offer| offer.standing == Standing::Shown) {
            notes.add(
                Kind::Quality,
                Key::Moves,
                message!("boards-shown-before", grid = supply::grid(boards), level = level.of_puzzles()),
            );
        }
        if any(&|offer| uses[&offer.dealt.board] > 1) {
            notes.add(Kind::Quality, Key::Moves, supply::sharing(order, boards, level));
        }
    }
    let solved = |(batch, sheet): (&Batch, &Vec<&Offer>)| {
        dealing::solved(sheet.iter().map(|offer| offer.dealt.clone()).collect(), &batch.levels, dealer)
    };
    Ok(batches.iter().zip(&chosen).map(solved).collect())
}

/// For each level, as many new boards as `batches` need. If it has too few, all the others that may be of use.
fn offers(
    class: &Class,
    batches: &[Batch],
    dealer: &mut Dealer,
    boards: &Boards,
) -> Result<BTreeMap<Level, Vec<Offer>>> {
    let mut needs: BTreeMap<Level, usize> = BTreeMap::new();
    for batch in batches {
        for &level in &batch.levels {
            dealer.open(level).map_err(|error| error.at(batch.place.as_ref()))?;
            *needs.entry(level).or_default() += 1;
        }
    }
    let used: BoardSet = class.puzzles().map(|(.., puzzle)| puzzle.starter.0.clone()).collect();
    let shown: BoardSet = class.shown.iter().map(|board| board.0.clone()).collect();
    let mut marks: FxHashMap<String, Arrangement> =
        class.puzzles().map(|(.., puzzle)| (puzzle.mark.clone(), puzzle.starter.0.clone())).collect();
    let mut standing =
        |board: &Arrangement| match marks.entry(mark::mark(&boards.target, board)).or_insert(board.clone()) {
            _ if shown.contains(board) => Standing::Shown,
            owner if owner != board => Standing::SameMark,
            _ if used.contains(board) => Standing::Used,
            _ => Standing::New,
        };
    let mut all = BTreeMap::new();
    for (level, needed) in needs {
        if !matches!(level, Level::Moves(_)) {
            // Its boards are those of the other levels too, which must not keep them from it.
            dealer.next_round();
        }
        let (mut offers, mut new) = (Vec::new(), 0);
        while new < needed
            && offers.len() < needed + SPARE_OFFERS
            && let Some(dealt) = dealer.next_board(level)
        {
            let standing = standing(&dealt.board);
            new += usize::from(standing == Standing::New);
            offers.push(Offer { dealt, standing });
        }
        offers.sort_by_key(|offer| offer.standing);
        all.insert(level, offers);
    }
    Ok(all)
}

/// The boards that each of `pupils` has had. Namesakes may have been taken for each other, so they share a past.
fn pasts(class: &Class, pupils: &[&Member]) -> Vec<BoardSet> {
    let boards =
        class.puzzles().filter_map(|(_, sheet, puzzle)| Some((sheet.pupil?, &puzzle.starter.0))).into_group_map();
    let name = |member: &Member| NameWords::of(&member.name).in_any_order();
    let namesakes = class.pupils.iter().into_group_map_by(|member| name(member));
    let past = |pupil: &&Member| {
        let may_be_same = |other: &&&Member| other.number == pupil.number || other.id.is_none() || pupil.id.is_none();
        let numbers: Vec<PupilNumber> =
            namesakes[&name(pupil)].iter().filter(may_be_same).map(|other| other.number).collect();
        numbers.iter().filter_map(|number| boards.get(number)).flatten().map(|&board| board.clone()).collect()
    };
    pupils.iter().map(past).collect()
}
