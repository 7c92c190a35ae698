//! Boards with their labels, and how one relates to a target.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::{Arrangement, Card, Matching, Move, Notation, Size, WrittenBoard};
use crate::error::{Error, Kind, Message, Result, message, quote};
use crate::{input, limits};

/// A grid full of labelled cards, written `7,1,2 / 3,5,6 / 4,8,9`. Cards with the same label are interchangeable.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    labels: Vec<String>,
}

impl Board {
    /// The board that counts from 1 in reading order.
    pub fn numbered(size: Size) -> Self {
        Self::labelled(size, |cell| (cell + 1).to_string())
    }

    /// A to Z, then AA, AB and on, as a spreadsheet names its columns.
    pub(crate) fn lettered(size: Size) -> Self {
        let letter = |index: usize| char::from(b'A' + index as u8);
        Self::labelled(size, |cell| {
            (cell / 26).checked_sub(1).map(letter).into_iter().chain([letter(cell % 26)]).collect()
        })
    }

    /// 1 to 9 and then letters, as in Bishop's Square, if that gives enough labels.
    pub(crate) fn digits_then_letters(size: Size) -> Option<Self> {
        let label = |cell: usize| Some(char::from_digit(cell as u32 + 1, 36)?.to_ascii_uppercase().to_string());
        Some(Self { size, labels: (0..size.cells()).map(label).collect::<Option<_>>()? })
    }

    pub(crate) fn labelled(size: Size, label: impl Fn(usize) -> String) -> Self {
        Self { size, labels: (0..size.cells()).map(label).collect() }
    }

    /// Checks that the rows make a rectangle of printable labels.
    pub(crate) fn from_rows(rows: &[Vec<String>]) -> Result<Self> {
        let columns = rows.first().map_or(0, Vec::len);
        if let Some((row, number)) = rows.iter().zip(1_usize..).find(|(row, _)| row.len() != columns) {
            return Err(Error::new(message!("board-uneven", row = number, cards = row.len(), columns)));
        }
        let size = Size::new(rows.len(), columns)?;
        // Fully composed, as marks are made from the labels.
        let tidy = |label: &String| Ok(input::tidy(label, "label", limits::LABEL_CHARS)?.nfc().collect());
        let labels = rows.iter().flatten().map(tidy);
        let board = Self { size, labels: labels.collect::<Result<_>>()? };
        match board.labels.iter().position(String::is_empty) {
            Some(cell) => Err(Error::new(message!("board-gap", cell = board.place_of(cell)))),
            None => Ok(board),
        }
    }

    /// The first cell whose label an earlier one has.
    pub(crate) fn first_repeat(&self) -> Option<usize> {
        (0..self.labels.len()).find(|&cell| self.labels[..cell].contains(&self.labels[cell]))
    }

    /// How many cards have `label`.
    pub(crate) fn count(&self, label: &str) -> usize {
        self.labels.iter().filter(|&other| other == label).count()
    }

    fn place_of(&self, cell: usize) -> Message {
        let (row, column) = self.size.position(cell);
        message!("board-cell", row = row + 1, column = column + 1)
    }

    /// The shape of the grid.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The labels, a row at a time from the top.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = &str>> {
        self.labels.chunks(self.size.columns()).map(|row| row.iter().map(String::as_str))
    }

    /// The board after a move. Refuses a row or column that the grid does not have.
    pub fn shifted(&self, shift: Move) -> Result<Self> {
        let mut board = self.clone();
        Notation::ENGLISH.on_grid(shift, self.size)?.apply(self.size, &mut board.labels);
        Ok(board)
    }

    pub(crate) fn labels(&self) -> &[String] {
        &self.labels
    }

    /// With this board as the target: the target for a picture of a grid of `size`. Numbers stand
    /// in on any other grid.
    pub(crate) fn for_size(&self, size: Size) -> Cow<'_, Self> {
        if size == self.size { Cow::Borrowed(self) } else { Cow::Owned(Self::numbered(size)) }
    }

    /// With this board as the target: the label on a card.
    pub(crate) fn label(&self, card: Card) -> &str {
        &self.labels[card.home()]
    }

    /// With this board as the target: the first card with a label, in any case or width where that is unambiguous.
    pub(crate) fn card(&self, label: &str) -> Option<Card> {
        let alike = || {
            let plain = |label: &str| input::narrowed(label).to_lowercase();
            let label = plain(label);
            let mut homes = (0..self.labels.len()).filter(|&home| plain(&self.labels[home]) == label);
            homes.next().filter(|&first| homes.all(|other| self.labels[other] == self.labels[first]))
        };
        self.labels.iter().position(|known| known == label).or_else(alike).map(Card::with_home)
    }

    /// With this board as the target: its cards laid out as in `arrangement`.
    pub(crate) fn arranged(&self, arrangement: &Arrangement) -> Self {
        Self::labelled(self.size, |cell| self.label(arrangement.cards()[cell]).to_owned())
    }

    /// Where this board has each card of `target`.
    pub(crate) fn relative_to(&self, target: &Self) -> Result<Arrangement> {
        if self.size != target.size {
            return Err(Error::new(message!("board-other-size", size = self.size, target = target.size)));
        }
        let cards: Vec<Option<Card>> = self.labels.iter().map(|label| target.card(label)).collect();
        let matching = Matching::of(target);
        if matching.has_repeats() {
            return Ok(matching.arrangement(&self.look_of(&cards, target)?));
        }
        Arrangement::from_homes(self.size, cards.iter().flatten().map(|card| card.home())).ok_or_else(|| {
            let missing = (0..cards.len()).map(Card::with_home).find(|&card| !cards.contains(&Some(card)));
            let missing = missing.map_or_else(String::new, |card| quote(target.label(card)));
            let is_repeat = |&cell: &usize| cards[cell].is_some() && cards[..cell].contains(&cards[cell]);
            let repeat = (0..cards.len()).find(is_repeat);
            // A card is missing, so some label is repeated or unknown.
            let label = quote(&self.labels[repeat.or(cards.iter().position(Option::is_none)).unwrap_or(0)]);
            Error::new(match repeat {
                Some(cell) => message!("board-label-repeated", label, cell = self.place_of(cell), missing),
                None => message!("board-label-missing", label, missing),
            })
        })
    }

    /// Refuses `cards`, which are this board's, unless they have each label as often as `target`.
    fn look_of(&self, cards: &[Option<Card>], target: &Self) -> Result<Vec<Card>> {
        if let Some(cell) = cards.iter().position(Option::is_none) {
            let label = quote(&self.labels[cell]);
            return Err(Error::new(message!("board-label-unknown", label, cell = self.place_of(cell))));
        }
        let look: Vec<Card> = cards.iter().flatten().copied().collect();
        for label in &target.labels {
            let (has, needs) = (look.iter().filter(|&&card| target.label(card) == label).count(), target.count(label));
            if has != needs {
                return Err(Error::new(message!("board-label-count", has, label = quote(label), needs)));
            }
        }
        Ok(look)
    }

    /// As [`relative_to`](Self::relative_to), but refuses a board that no moves can solve.
    pub(crate) fn solvable_towards(&self, target: &Self) -> Result<Arrangement> {
        let arrangement = self.relative_to(target)?;
        if arrangement.is_solvable() {
            return Ok(arrangement);
        }
        // Any swap corrects the parity. Neighbours are best, as they are the likeliest mistake, and
        // a board that is one swap from the target needs another pair or it would end up solved.
        let leaves_a_puzzle = |&cell: &usize| {
            let mut corrected = arrangement.clone();
            corrected.swap(cell, cell + 1);
            !corrected.is_solved()
        };
        let cell = (0..self.size.cells() - 1).rfind(leaves_a_puzzle).unwrap_or(0);
        let (one, other) = (quote(&self.labels[cell]), quote(&self.labels[cell + 1]));
        let swaps = arrangement.swaps_home().len();
        Err(Error::of_kind(Kind::Impossible, message!("board-impossible", swaps, size = self.size, one, other)))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().map(|mut row| row.join(",")).join(" / "))
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(WrittenBoard::parse(text, None)?.board)
    }
}
