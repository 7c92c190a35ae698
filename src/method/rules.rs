//! The rules that bring one card home. Which applies depends only on where the card is, and where its home is.

use super::{Aim, moves_of};
use crate::puzzle::Direction::{Down, Left, Right, Up};
use crate::puzzle::{Arrangement, Axis, Cell, Matching, Move, Size, undo};
use crate::solve::{Solver, cancel};

/// Up to so many cells, a shortest route is found at once.
const SMALL_GRID: usize = 9;

/// Some moves of a step that have one reason. It has at least one.
#[derive(Debug, Clone)]
pub struct Leg {
    pub reason: Reason,
    pub moves: Vec<Move>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// The first card of a row is in that row, which slides along.
    Along,

    /// Another card of the top row is in that row, and leaves it.
    Drop,
    /// A card of the top row slides to its home column, and then up or down it.
    Across,
    Lift,

    /// A card of a middle row is in that row, and leaves it.
    OutDown,
    OutAside,
    OutUp,
    /// It is under its home, and leaves that column.
    Aside,
    /// Its home comes down to it, it slides in, and they go back up together.
    Open,
    Enter,
    Close,

    /// In the bottom row, an L-cycle puts the card after those that are done, and a second one mends the rows above.
    Place,
    Mend,
    /// The last two cards change places.
    Swap,
}

impl Reason {
    /// What catalogues call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Along => "along",
            Self::Drop => "drop",
            Self::Across => "across",
            Self::Lift => "lift",
            Self::OutDown => "out-down",
            Self::OutAside => "out-aside",
            Self::OutUp => "out-up",
            Self::Aside => "aside",
            Self::Open => "open",
            Self::Enter => "enter",
            Self::Close => "close",
            Self::Place => "place",
            Self::Mend => "mend",
            Self::Swap => "swap",
        }
    }
}

impl Leg {
    fn new(reason: Reason, moves: impl IntoIterator<Item = Move>) -> Self {
        Self { reason, moves: moves.into_iter().collect() }
    }

    fn one(reason: Reason, shift: Move) -> Self {
        Self::new(reason, [shift])
    }
}

pub fn length(legs: &[Leg]) -> usize {
    legs.iter().map(|leg| leg.moves.len()).sum()
}

/// How the card in `cell` gets to `home`, when every cell before `home` is done.
pub fn legs(aim: &Aim, cell: Cell, home: Cell) -> Vec<Leg> {
    let size = aim.matching.size();
    let swap = || vec![aim.last_two.get_or_init(|| swap_last_two(&aim.matching)).clone()];
    let ((row, column), (home_row, home_column)) = (size.position(cell), size.position(home));
    let mut legs = match home_row {
        _ if cell == home => Vec::new(),
        _ if row == home_row && home_column == 0 => {
            vec![Leg::new(Reason::Along, Axis::Row.carry(size, row, column, 0))]
        }
        0 => to_top_row(size, (row, column), home_column),
        _ if home_row + 1 < size.rows() => to_middle_row(size, (row, column), (home_row, home_column)),
        _ => along_bottom_row(size, column, home_column).unwrap_or_else(swap),
    };
    legs.retain(|leg| !leg.moves.is_empty());
    legs
}

fn to_top_row(size: Size, (row, column): (usize, usize), home: usize) -> Vec<Leg> {
    let below = row.max(1);
    vec![
        Leg::new(Reason::Drop, (row == 0).then_some(Move::new(column, Down))),
        Leg::new(Reason::Across, Axis::Row.carry(size, below, column, home)),
        Leg::new(Reason::Lift, Axis::Column.carry(size, home, below, 0)),
    ]
}

fn to_middle_row(size: Size, (mut row, mut column): (usize, usize), home: (usize, usize)) -> Vec<Leg> {
    let mut legs = Vec::new();
    if row == home.0 {
        row += 1;
        legs.push(Leg::one(Reason::OutDown, Move::new(column, Down)));
        legs.push(Leg::one(Reason::OutAside, Move::new(row, Right)));
        legs.push(Leg::one(Reason::OutUp, Move::new(column, Up)));
    } else if column == home.1 {
        legs.push(Leg::one(Reason::Aside, Move::new(row, Right)));
    }
    if !legs.is_empty() {
        column = (column + 1) % size.columns();
    }
    legs.push(Leg::new(Reason::Open, vec![Move::new(home.1, Down); row - home.0]));
    legs.push(Leg::new(Reason::Enter, Axis::Row.carry(size, row, column, home.1)));
    legs.push(Leg::new(Reason::Close, vec![Move::new(home.1, Up); row - home.0]));
    legs
}

/// Two L-cycles on the card's own column, which turn three cards of the row: the card, the one in its home, and a
/// helper that is not done. `None` if no helper is left.
fn along_bottom_row(size: Size, column: usize, home: usize) -> Option<Vec<Leg>> {
    let (down, up) = (Move::new(column, Down), Move::new(column, Up));
    // Brings the card that began at `next` to the column, in place of the one that began at `present`.
    let slide = |present: usize, next: usize| Axis::Row.carry(size, size.rows() - 1, next, present);
    let with_helper = |helper: usize| {
        vec![
            Leg::new(Reason::Place, [down].into_iter().chain(slide(column, home)).chain([up])),
            Leg::new(Reason::Mend, slide(home, helper).chain([down]).chain(slide(helper, column)).chain([up])),
        ]
    };
    (home + 1..size.columns()).filter(|&helper| helper != column).map(with_helper).min_by_key(|legs| length(legs))
}

/// The same moves whenever this is all that is left. A swap takes an even line, or two cards that match.
fn swap_last_two(matching: &Matching) -> Leg {
    let size = matching.size();
    let (row, column) = (size.rows() - 1, size.columns() - 1);
    let [left, right, up, down] =
        [(row, Left), (row, Right), (column, Up), (column, Down)].map(|(index, direction)| Move::new(index, direction));
    // Sliding an even line once more than all the way round, while two crossing cards take turns to be on it, swaps them.
    let swap_across = |even: Move, there: Move| {
        let length = even.axis().length(size);
        length
            .is_multiple_of(2)
            .then(|| [&[even, there, even, there.inverse()].repeat(length / 2)[..], &[even]].concat())
    };
    let one_above_the_other = [up, right];
    let on_even_row = swap_across(left, down)
        .map(|swap| cancel(size, [&one_above_the_other[..], &swap, &undo(&one_above_the_other)].concat()));
    let ways = [swap_across(down, right), on_even_row, swap_with_a_matching_pair(matching)];
    Leg::new(Reason::Swap, ways.into_iter().flatten().min_by_key(Vec::len).unwrap_or_default())
}

/// Two swaps can be made on any grid, and one of them does not show.
fn swap_with_a_matching_pair(matching: &Matching) -> Option<Vec<Move>> {
    let (size, kinds) = (matching.size(), matching.target());
    let twin = |one: Cell| (one + 1..kinds.len()).find(|&other| kinds[other] == kinds[one]).map(|other| (one, other));
    let (one, other) = (0..kinds.len()).rev().find_map(twin)?;
    let mut board = Arrangement::solved(size);
    board.swap(one, other);
    board.swap(kinds.len() - 2, kinds.len() - 1);
    // The page pictures these moves, so a player can copy them however they were found.
    if size.cells() <= SMALL_GRID {
        return Some(Solver::silent(matching.clone()).solve(&matching.settled(board)).moves().to_vec());
    }
    Some(cancel(size, moves_of(&Aim::whole(Matching::none(size)).steps(&board).collect::<Vec<_>>())))
}
