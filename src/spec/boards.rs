//! The boards of a spec: target, worked example, starter and the host's own puzzles.

use super::entry::{Chosen, Entries, Entry};
use super::{Spec, example};
use crate::error::{Error, Kind, Notes, Place, Result, all_of, message, quote};
use crate::method::Aim;
use crate::puzzle::{Arrangement, Board, Card, Matching, Move, Notation, Shapes, Size, Trace, WrittenBoard, undo};
use crate::setting::{Key, Labelling, Task};

/// Each has been through [`Matching::settled`], so boards that look alike are equal.
#[derive(Clone)]
pub struct Boards {
    pub target: Board,
    pub matching: Matching,
    pub task: Task,
    /// How much of the target the task asks for.
    pub aim: Aim,
    /// If the cards show shapes, whose English names are then the target's labels.
    pub shapes: Option<Shapes>,
    /// Where the target's labels were written, if they were.
    pub target_place: Option<Place>,
    /// The moves of the worked example, which end at the target.
    pub example: Vec<Move>,
    /// `None` if it is left at its default, the worked example's first board.
    pub starter: Option<Chosen<Arrangement>>,
    pub puzzles: Vec<HostPuzzle>,
}

/// A `[[puzzle]]`.
#[derive(Clone)]
pub struct HostPuzzle {
    pub starter: Arrangement,
    /// The host's own way to the target, which has been replayed.
    pub route: Option<Vec<Move>>,
    pub place: Place,
}

impl Boards {
    pub fn read(spec: &Spec, notation: &Notation, notes: &mut Notes) -> Result<Self> {
        let entries = &spec.entries;
        let (rows, columns) = (entries.number::<usize>(Key::Rows)?, entries.number::<usize>(Key::Columns)?);
        let side = |key| entries.or_default(key, |entry| entry.number(key));
        let stated = Size::new(side(Key::Rows)?, side(Key::Columns)?)?;
        let hint = (rows.is_some() || columns.is_some()).then_some(stated);

        let target = entries.chosen(Key::Target, |entry| Ok(entry.board(hint)?.board))?;
        let first_starter = entries
            .0
            .get(&Key::Starter)
            .or_else(|| spec.puzzles.iter().find_map(|(_, puzzle)| puzzle.0.get(&Key::PuzzleStarter)));
        let model = match (&target, first_starter) {
            (Some(target), _) => Some(target.value.clone()),
            (None, Some(starter)) => Some(starter.chosen(|entry| entry.board(hint))?.value.board),
            (None, None) => None,
        };
        let size = model.as_ref().map_or(stated, Board::size);
        for (stated, actual, key) in [(&rows, size.rows(), Key::Rows), (&columns, size.columns(), Key::Columns)] {
            if let Some(stated) = stated.as_ref().filter(|stated| stated.value != actual) {
                return Err(Error::new(message!("side-disagrees", key, stated = stated.value, size)).at(&stated.place));
            }
        }
        let labelling = entries.read(Key::Labels, Entry::choice)?;
        let shapes = match &target {
            _ if labelling != Some(Labelling::Shapes) => None,
            Some(target) => Some(Shapes::named_in(&target.value, notation).map_err(|error| error.at(&target.place))?),
            None => Some(Shapes::by_row(size, notation)),
        };
        let target_place = target.as_ref().map(|target| target.place.clone());
        let target = match (&shapes, target, labelling) {
            (Some(shapes), ..) => shapes.target(),
            (None, Some(target), _) => target.value,
            (None, None, Some(Labelling::Letters)) => Board::lettered(size),
            (None, None, Some(_)) => Board::numbered(size),
            (None, None, None) => usual_target(size, model.as_ref()),
        };
        if let Some(place) = &target_place {
            review_repeats(&target, place, notes)?;
            if shapes.is_none() && Shapes::are_spelt_out(&target, notation) {
                notes.add(Kind::Assumed, place, message!("target-spells-shapes"));
            }
        }

        let matching = Matching::of(&target);
        let example = example::read(entries, &matching, notation)?;
        let task = entries.choice(Key::Task)?;
        let aim = if task == Task::TopRow { Aim::top_row(matching.clone()) } else { Aim::whole(matching.clone()) };
        let mut boards =
            Self { target, matching, task, aim, shapes, target_place, example, starter: None, puzzles: Vec::new() };
        boards.starter = entries.chosen(Key::Starter, |entry| boards.read_starter(entry))?;
        for (place, entries) in &spec.puzzles {
            boards.puzzles.push(boards.read_puzzle(entries, notation, place).map_err(|error| error.at(place))?);
        }
        Ok(boards)
    }

    pub fn size(&self) -> Size {
        self.target.size()
    }

    /// The board from which the worked example starts.
    pub fn example_board(&self) -> Arrangement {
        example::starter(&self.example, &self.matching)
    }

    /// The task on puzzle `number`. The worked example stays one to solve, as the rules show its moves and boards.
    pub fn task_on(&self, number: usize, starter: &Arrangement) -> Task {
        let is_example = || self.starter.is_none() || (self.task.is_exercise() && *starter == self.example_board());
        if number == 0 && is_example() { Task::Solve } else { self.task }
    }

    /// The same boards, for a reader of another language.
    #[must_use]
    pub fn in_notation(&self, notation: &Notation) -> Self {
        Self { shapes: self.shapes.as_ref().map(|shapes| shapes.in_notation(notation)), ..self.clone() }
    }

    /// The target with the labels that the pages print or speak.
    pub fn named_target(&self) -> Board {
        self.shapes.as_ref().map_or_else(|| self.target.clone(), Shapes::named_target)
    }

    /// The first card with a label as it was typed.
    pub fn card(&self, typed: &str) -> Option<Card> {
        self.target.card(self.shapes.as_ref().map_or(Ok(typed), |shapes| shapes.label_for(typed)).ok()?)
    }

    /// A board as it was typed, with each shape under the label that it has in the target.
    pub fn with_labels(&self, typed: Board) -> Result<Board> {
        let Some(shapes) = &self.shapes else { return Ok(typed) };
        let labels = typed.labels().iter().map(|label| shapes.label_for(label)).collect::<Result<Vec<_>>>()?;
        Ok(Board::labelled(typed.size(), |cell| labels[cell].to_owned()))
    }

    fn read_starter(&self, entry: &Entry) -> Result<Arrangement> {
        let target = &self.target;
        let WrittenBoard { mut board, is_game_id } = entry.board(Some(target.size()))?;
        if is_game_id && board.size() == target.size() && board.relative_to(target).is_err() {
            board = target.arranged(&board.relative_to(&Board::numbered(target.size()))?);
        }
        let starter = self.with_labels(board)?.solvable_towards(target)?;
        if starter.is_solved() {
            return Err(Error::new(message!("starter-solved")));
        }
        self.with_work_left(starter)
    }

    fn with_work_left(&self, starter: Arrangement) -> Result<Arrangement> {
        if self.aim.is_reached(&starter) { Err(Error::new(message!("top-row-made"))) } else { Ok(starter) }
    }

    fn read_puzzle(&self, entries: &Entries, notation: &Notation, place: &Place) -> Result<HostPuzzle> {
        let (target, size) = (&self.target, self.size());
        let shifts = entries.read(Key::PuzzleShifts, |entry| {
            let route = undo(&entry.moves(size, notation)?);
            Ok((self.with_work_left(example::unsolved_starter(&route, &self.matching)?)?, route))
        })?;
        let (starter, route) = match (entries.read(Key::PuzzleStarter, |entry| self.read_starter(entry))?, shifts) {
            (Some(starter), None) => (starter, None),
            (Some(starter), Some((shifted, _))) if starter != shifted => {
                let board = quote(&target.arranged(&shifted).to_string());
                return Err(Error::new(message!("own-puzzle-two-boards", board)));
            }
            (_, Some((shifted, route))) => (shifted, Some(route)),
            (None, None) => return Err(Error::new(message!("own-puzzle-empty"))),
        };
        let solution = entries.read(Key::PuzzleSolution, |entry| {
            let moves = entry.moves(size, notation)?;
            let trace = Trace::record(&starter, &moves)?;
            if !self.matching.is_solved(trace.end()) {
                let board = target.arranged(trace.end()).to_string();
                return Err(Error::new(message!("own-puzzle-unsolved", board)));
            }
            Ok(moves)
        })?;
        Ok(HostPuzzle { starter, route: solution.or(route), place: place.clone() })
    }
}

/// The usual target that has most of the starter's labels. Numbers win a tie.
pub fn usual_target(size: Size, starter: Option<&Board>) -> Board {
    let labels = starter.map_or(&[][..], Board::labels);
    let unknown = |target: &Board| labels.iter().filter(|label| target.card(label).is_none()).count();
    let others = [Some(Board::lettered(size)), Board::digits_then_letters(size)].into_iter().flatten();
    others.fold(Board::numbered(size), |best, other| if unknown(&other) < unknown(&best) { other } else { best })
}

/// A repeat may be a typing mistake, so each is named.
fn review_repeats(target: &Board, place: &Place, notes: &mut Notes) -> Result<()> {
    let labels = target.labels();
    if target.count(&labels[0]) == labels.len() {
        return Err(Error::new(message!("target-all-alike", label = quote(&labels[0]))).at(place));
    }
    let firsts = labels.iter().enumerate().filter(|&(cell, label)| !labels[..cell].contains(label));
    let repeats = firsts.map(|(_, label)| label).filter(|label| target.count(label) > 1);
    let repeats = repeats.map(|label| message!("target-repeat", label = quote(label), cards = target.count(label)));
    if target.first_repeat().is_some() {
        notes.add(Kind::Assumed, place, message!("target-repeats", repeats = all_of(repeats)));
    }
    Ok(())
}
