//! The boards of a spec: target, worked example, starter and the host's own puzzles.

use super::Spec;
use super::entry::{Chosen, Entries, Entry};
use super::keys::Key;
use crate::error::{Error, Place, Result, counted, quote};
use crate::limits;
use crate::puzzle::{Arrangement, Board, Direction, Move, Size, Trace, WrittenBoard, undo};

pub struct Boards {
    pub target: Board,
    /// Where the target's labels were written, if they were.
    pub target_place: Option<Place>,
    /// The moves of the worked example, which end at the target.
    pub example: Vec<Move>,
    /// `None` if it is left at its default, the worked example's first board.
    pub starter: Option<Chosen<Arrangement>>,
    pub puzzles: Vec<HostPuzzle>,
}

/// A `[[puzzle]]`.
pub struct HostPuzzle {
    pub starter: Arrangement,
    /// The host's own way to the target, which has been replayed.
    pub route: Option<Vec<Move>>,
    pub place: Place,
}

impl Boards {
    pub fn read(spec: &Spec) -> Result<Self> {
        let entries = &spec.entries;
        let rows = entries.chosen(Key::Rows, |entry| entry.number(Size::SIDES))?;
        let columns = entries.chosen(Key::Columns, |entry| entry.number(Size::SIDES))?;
        let side = |side: &Option<Chosen<usize>>| side.as_ref().map_or(Size::CLASSIC.rows(), |side| side.value);
        let stated = Size::new(side(&rows), side(&columns))?;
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
        for (stated, actual, name) in [(&rows, size.rows(), "rows"), (&columns, size.columns(), "columns")] {
            if let Some(stated) = stated.as_ref().filter(|stated| stated.value != actual) {
                let cause = format!("`{name}` is {}, but the board that is given has {size}", stated.value);
                return Err(
                    Error::new(cause, format!("leave `{name}` out, as it is read from the board")).at(&stated.place)
                );
            }
        }
        let labelling = [("numbers", Board::numbered as fn(Size) -> Board), ("letters", Board::lettered)];
        let labelled = entries.read(Key::Labels, |entry| entry.choice(&labelling))?.map(|label| label(size));
        let target_place = target.as_ref().map(|target| target.place.clone());
        let target =
            target.map(|target| target.value).or(labelled).unwrap_or_else(|| usual_target(size, model.as_ref()));

        let classic = || vec![Move::new(0, Direction::Up), Move::new(0, Direction::Left)];
        let example = entries.read(Key::Example, |entry| read_example(entry, size))?.unwrap_or_else(classic);
        let starter = entries.chosen(Key::Starter, |entry| read_starter(entry, &target))?;
        let puzzles = spec
            .puzzles
            .iter()
            .map(|(place, entries)| read_puzzle(entries, &target, place).map_err(|error| error.at(place)));
        Ok(Self { puzzles: puzzles.collect::<Result<_>>()?, target, target_place, example, starter })
    }

    pub fn size(&self) -> Size {
        self.target.size()
    }

    /// The board from which the worked example starts.
    pub fn example_board(&self) -> Arrangement {
        Arrangement::solved(self.size()).after(&undo(&self.example))
    }
}

/// Numbers, unless the starter has exactly the labels of another usual target.
fn usual_target(size: Size, starter: Option<&Board>) -> Board {
    let others = [Some(Board::lettered(size)), Board::digits_then_letters(size)];
    let matching =
        others.into_iter().flatten().find(|target| starter.is_some_and(|starter| starter.relative_to(target).is_ok()));
    matching.unwrap_or_else(|| Board::numbered(size))
}

fn read_example(entry: &Entry, size: Size) -> Result<Vec<Move>> {
    let moves = entry.moves(size)?;
    if moves.len() > limits::EXAMPLE_MOVES {
        let hint = format!("use {} or fewer", limits::EXAMPLE_MOVES);
        return Err(Error::new(format!("the worked example has {}", counted(moves.len(), "move")), hint));
    }
    not_cancelling(&moves, size).map(|_| moves)
}

/// The target after `shifts`, unless that is the target again.
fn not_cancelling(shifts: &[Move], size: Size) -> Result<Arrangement> {
    let board = Arrangement::solved(size).after(shifts);
    if board.is_solved() {
        return Err(Error::new(
            "these moves change nothing, so the board is already solved",
            "give moves that do not cancel each other",
        ));
    }
    Ok(board)
}

fn read_starter(entry: &Entry, target: &Board) -> Result<Arrangement> {
    let WrittenBoard { mut board, is_game_id } = entry.board(Some(target.size()))?;
    if is_game_id && board.size() == target.size() && board.relative_to(target).is_err() {
        board = target.arranged(&board.relative_to(&Board::numbered(target.size()))?);
    }
    let starter = board.solvable_towards(target)?;
    if starter.is_solved() {
        return Err(Error::new(
            "this starter is already solved: it is the same as the target",
            "move some cards, or leave `starter` out",
        ));
    }
    Ok(starter)
}

fn read_puzzle(entries: &Entries, target: &Board, place: &Place) -> Result<HostPuzzle> {
    let size = target.size();
    let shifts = entries.read(Key::PuzzleShifts, |entry| {
        let shifts = entry.moves(size)?;
        Ok((not_cancelling(&shifts, size)?, undo(&shifts)))
    })?;
    let (starter, route) = match (entries.read(Key::PuzzleStarter, |entry| read_starter(entry, target))?, shifts) {
        (Some(starter), None) => (starter, None),
        (Some(starter), Some((shifted, _))) if starter != shifted => {
            let cause = format!(
                "the `shifts` give {}, which is not this `starter`",
                quote(&target.arranged(&shifted).to_string())
            );
            return Err(Error::new(cause, "keep one of the two; to give moves that solve the starter, use `solution`"));
        }
        (_, Some((shifted, route))) => (shifted, Some(route)),
        (None, None) => return Err(Error::new("this `[[puzzle]]` has no board", "give it `starter` or `shifts`")),
    };
    let solution = entries.read(Key::PuzzleSolution, |entry| {
        let moves = entry.moves(size)?;
        let trace = Trace::record(&starter, &moves)?;
        if !trace.end().is_solved() {
            let cause =
                format!("this `solution` does not solve the starter: it ends at `{}`", target.arranged(trace.end()));
            return Err(Error::new(cause, "correct it, or leave `solution` out to have one found"));
        }
        Ok(moves)
    })?;
    Ok(HostPuzzle { starter, route: solution.or(route), place: place.clone() })
}
