//! The boards of a spec: target, worked example, starter and the host's own puzzles.

use super::Spec;
use super::entry::{Chosen, Entries, Entry};
use crate::error::{Error, Kind, Place, Result, counted, quote};
use crate::limits;
use crate::puzzle::{Arrangement, Board, Move, Notation, Size, Trace, WrittenBoard, undo};
use crate::setting::{Key, Labelling};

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
    pub fn read(spec: &Spec, notation: &Notation) -> Result<Self> {
        let entries = &spec.entries;
        let (rows, columns) = (entries.number::<usize>(Key::Rows)?, entries.number::<usize>(Key::Columns)?);
        let side = |key| entries.or_default(key, |entry| entry.number(key));
        let stated = Size::new(side(Key::Rows)?, side(Key::Columns)?)?;
        let hint = (rows.is_some() || columns.is_some()).then_some(stated);

        let target = entries.chosen(Key::Target, |entry| entry.board(hint)?.board.distinct())?;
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
                let cause = format!("{key} is {}, but the board that is given has {size}", stated.value);
                return Err(
                    Error::new(cause, format!("leave {key} out, as it is read from the board")).at(&stated.place)
                );
            }
        }
        let labelled = entries.read(Key::Labels, Entry::choice)?.map(|labelling| match labelling {
            Labelling::Numbers => Board::numbered(size),
            Labelling::Letters => Board::lettered(size),
        });
        let target_place = target.as_ref().map(|target| target.place.clone());
        let target =
            target.map(|target| target.value).or(labelled).unwrap_or_else(|| usual_target(size, model.as_ref()));

        let example = entries.or_default(Key::Example, |entry| read_example(entry.moves(size, notation)?, size))?;
        let starter = entries.chosen(Key::Starter, |entry| read_starter(entry, &target))?;
        let puzzles = spec
            .puzzles
            .iter()
            .map(|(place, entries)| read_puzzle(entries, &target, notation, place).map_err(|error| error.at(place)));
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

/// The usual target that has most of the starter's labels. Numbers win a tie.
pub fn usual_target(size: Size, starter: Option<&Board>) -> Board {
    let labels = starter.map_or(&[][..], Board::labels);
    let strangers = |target: &Board| labels.iter().filter(|label| target.card(label).is_none()).count();
    let others = [Some(Board::lettered(size)), Board::digits_then_letters(size)].into_iter().flatten();
    others.fold(Board::numbered(size), |best, other| if strangers(&other) < strangers(&best) { other } else { best })
}

fn read_example(moves: Vec<Move>, size: Size) -> Result<Vec<Move>> {
    if moves.len() > limits::EXAMPLE_MOVES {
        let hint = format!("use {} or fewer", limits::EXAMPLE_MOVES);
        let cause = format!("the worked example has {}", counted(moves.len(), "move"));
        return Err(Error::of_kind(Kind::TooLarge, cause, hint));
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
            "move some cards, or leave the starter out",
        ));
    }
    Ok(starter)
}

fn read_puzzle(entries: &Entries, target: &Board, notation: &Notation, place: &Place) -> Result<HostPuzzle> {
    let size = target.size();
    let shifts = entries.read(Key::PuzzleShifts, |entry| {
        let shifts = entry.moves(size, notation)?;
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
        let moves = entry.moves(size, notation)?;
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
