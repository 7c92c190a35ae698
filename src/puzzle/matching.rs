//! Cards with the same label, which are interchangeable.

use super::{Arrangement, Board, Card, Cell, Move, Size, cyclic_distance};

/// A board as it looks: each cell has the first card of the target with that cell's label.
pub type Look = Box<[Card]>;

/// Which cards of a target match. Where none do, a board's look is the board itself.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Matching {
    size: Size,
    target: Look,
    has_repeats: bool,
}

impl Matching {
    pub fn none(size: Size) -> Self {
        Self { size, target: Arrangement::solved(size).cards().into(), has_repeats: false }
    }

    pub fn of(target: &Board) -> Self {
        let labels = target.labels();
        let first_like = |home: Cell| labels[..home].iter().position(|label| *label == labels[home]).unwrap_or(home);
        Self {
            size: target.size(),
            target: (0..labels.len()).map(first_like).map(Card::with_home).collect(),
            has_repeats: target.first_repeat().is_some(),
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn has_repeats(&self) -> bool {
        self.has_repeats
    }

    /// The look of the target.
    pub fn target(&self) -> &[Card] {
        &self.target
    }

    /// The first of the cards that match `card`.
    pub fn kind(&self, card: Card) -> Card {
        self.target[card.home()]
    }

    pub fn look(&self, board: &Arrangement) -> Look {
        board.cards().iter().map(|&card| self.kind(card)).collect()
    }

    /// In how many ways the cards can look, or the largest number if that is more.
    pub fn look_count(&self) -> u64 {
        let mut count: u128 = 1;
        for (cell, kind) in self.target.iter().enumerate() {
            let alike = self.target[..=cell].iter().filter(|&other| other == kind).count();
            count = (count * (cell as u128 + 1) / alike as u128).min(u64::MAX.into());
        }
        count as u64
    }

    /// The cells that do not look as they do in the target.
    pub fn displaced(&self, board: &Arrangement) -> impl Iterator<Item = Cell> {
        (0..self.target.len()).filter(move |&cell| self.kind(board.cards()[cell]) != self.target[cell])
    }

    pub fn is_solved(&self, board: &Arrangement) -> bool {
        self.displaced(board).next().is_none()
    }

    /// Whether `shift` changes nothing, as all the cards of its line match.
    pub fn is_idle(&self, board: &Arrangement, shift: Move) -> bool {
        let kind_in = |cell: Cell| self.kind(board.cards()[cell]);
        shift.cells(self.size).all(|cell| kind_in(cell) == kind_in(shift.entry(self.size)))
    }

    /// Those of `moves` that change something, when they are made from `board`.
    pub fn without_idle(&self, board: &Arrangement, mut moves: Vec<Move>) -> Vec<Move> {
        let mut board = board.clone();
        moves.retain(|&shift| {
            board.shift(shift);
            !self.is_idle(&board, shift)
        });
        moves
    }

    /// The one arrangement that stands for all that look like `board`, so that equal looks are equal boards.
    pub fn settled(&self, board: Arrangement) -> Arrangement {
        if self.has_repeats { self.arrangement(&self.look(&board)) } else { board }
    }

    /// The settled arrangement with a look. Cards that look right are at home, and each other goes to the nearest
    /// home that is free, which keeps a built solution short. An odd board is made even by swapping two that match.
    pub fn arrangement(&self, look: &[Card]) -> Arrangement {
        if !self.has_repeats {
            return Arrangement::of_cards(self.size, look.into());
        }
        let misplaced: Vec<Cell> = (0..look.len()).filter(|&cell| look[cell] != self.target[cell]).collect();
        let (mut homes, mut free): (Vec<Cell>, _) = ((0..look.len()).collect(), misplaced.clone());
        for cell in misplaced {
            let fitting = free.iter().copied().filter(|&home| self.target[home] == look[cell]);
            homes[cell] = fitting.min_by_key(|&home| self.steps_between(cell, home)).unwrap_or(cell);
            free.retain(|&home| home != homes[cell]);
        }
        let mut board = Arrangement::from_homes(self.size, homes).expect("a look has the cards of its target");
        if !board.is_solvable() {
            let pairs = (0..look.len()).flat_map(|cell| (0..cell).map(move |earlier| (earlier, cell)));
            let alike = pairs.filter(|&(one, other)| look[one] == look[other]);
            if let Some((one, other)) = alike.min_by_key(|&(one, other)| self.steps_between(one, other)) {
                board.swap(one, other);
            }
        }
        board
    }

    fn steps_between(&self, one: Cell, other: Cell) -> usize {
        let (one, other) = (self.size.position(one), self.size.position(other));
        cyclic_distance(one.0, other.0, self.size.rows()) + cyclic_distance(one.1, other.1, self.size.columns())
    }
}
