//! A board without its labels, which is all that the mathematics needs.

use super::{Cell, Move, Size};

/// A card, named by the cell that it has in the target.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    pub fn with_home(home: Cell) -> Self {
        Self(home as u8)
    }

    pub fn home(self) -> Cell {
        self.0.into()
    }
}

/// Which card lies in each cell. In the target, every card is at home.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Arrangement {
    size: Size,
    cards: Box<[Card]>,
}

impl Arrangement {
    pub fn solved(size: Size) -> Self {
        Self { size, cards: (0..size.cells()).map(Card::with_home).collect() }
    }

    /// `None` unless `homes` holds each cell of the grid exactly once.
    pub fn from_homes(size: Size, homes: impl IntoIterator<Item = Cell>) -> Option<Self> {
        let (mut cards, mut seen) = (Vec::with_capacity(size.cells()), 0_u128);
        for home in homes {
            if home >= size.cells() || seen & 1 << home != 0 {
                return None;
            }
            seen |= 1 << home;
            cards.push(Card::with_home(home));
        }
        (cards.len() == size.cells()).then(|| Self { size, cards: cards.into() })
    }

    /// `cards` must hold each card of the grid exactly once.
    pub(super) fn of_cards(size: Size, cards: Box<[Card]>) -> Self {
        Self { size, cards }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The cells whose cards are not at home.
    pub fn displaced(&self) -> impl Iterator<Item = Cell> {
        (0..self.cards.len()).filter(|&cell| self.cards[cell].home() != cell)
    }

    pub fn is_solved(&self) -> bool {
        self.displaced().next().is_none()
    }

    pub fn shift(&mut self, shift: Move) {
        shift.apply(self.size, &mut self.cards);
    }

    #[must_use]
    pub fn after(&self, moves: &[Move]) -> Self {
        let mut board = self.clone();
        moves.iter().for_each(|&shift| board.shift(shift));
        board
    }

    /// Exchanges two cards, which no single move does.
    pub fn swap(&mut self, a: Cell, b: Cell) {
        self.cards.swap(a, b);
    }

    /// The fewest exchanges of two cards that turn this into the target.
    pub fn swaps_home(&self) -> Vec<(Card, Card)> {
        let mut cards = self.cards.clone();
        let mut swaps = Vec::new();
        for cell in 0..cards.len() {
            while cards[cell].home() != cell {
                let home = cards[cell].home();
                swaps.push((cards[cell], cards[home]));
                cards.swap(cell, home);
            }
        }
        swaps
    }

    pub fn is_odd(&self) -> bool {
        self.swaps_home().len() % 2 == 1
    }

    pub fn is_solvable(&self) -> bool {
        self.size.has_even_side() || !self.is_odd()
    }

    /// The same puzzle on a grid of `size` whose cells are renamed by the bijection `rename`.
    #[must_use]
    pub fn renamed(&self, size: Size, rename: impl Fn(Cell) -> Cell) -> Self {
        let mut cards = self.cards.clone();
        for (cell, card) in self.cards.iter().enumerate() {
            cards[rename(cell)] = Card::with_home(rename(card.home()));
        }
        Self { size, cards }
    }

    /// The same puzzle mirrored in its diagonal.
    #[must_use]
    pub fn transposed(&self) -> Self {
        self.renamed(self.size.transposed(), |cell| {
            let (row, column) = self.size.position(cell);
            self.size.transposed().cell(column, row)
        })
    }
}
