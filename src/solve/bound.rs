//! A lower bound on the moves that a packed board needs: the fifteen puzzle's walking distance, on a torus.
//!
//! A row move changes no card's row. So the fewest column moves that bring every card to its home row,
//! with row moves free, bound the column moves of any solution; likewise the other way round; and the two add.

use super::packed::{Word, lowest_bit};
use crate::puzzle::{Axis, Cell, Size};

/// With more lines than this, the ways to share out the cards are too many for a table.
const MOST_TABLED_LINES: usize = 4;
const UNREACHED: u8 = u8::MAX;

pub struct Bound {
    /// By a byte's place in a word and its value: what its two cards add to each half's index, 32 bits a half.
    weights: Box<[[u64; 256]; 8]>,
    halves: [Vec<u8>; 2],
}

/// The moves across one kind of line that bring every card to its home line.
struct Half {
    /// By a card's line and its home line: what it adds to the board's index in `moves`.
    weights: Vec<Vec<usize>>,
    moves: Vec<u8>,
}

/// By line and home line: how many cards.
type Shares = [[u8; MOST_TABLED_LINES]; MOST_TABLED_LINES];

impl Bound {
    /// Always 0, for searches that are too short to repay the tables.
    pub fn none() -> Self {
        Self { weights: Box::new([[0; 256]; 8]), halves: [vec![0], vec![0]] }
    }

    pub fn new(size: Size) -> Self {
        let [rows, columns] = Axis::BOTH.map(|axis| match (axis.lines(size), axis.length(size)) {
            (lines @ ..=MOST_TABLED_LINES, length) => Half::exact(lines, length),
            (lines, length) => Half::by_distance(lines, length),
        });
        let weight = |cell: Cell, home: Cell| {
            let ((row, column), (home_row, home_column)) = (size.position(cell), size.position(home));
            (rows.weights[row][home_row] as u64) << 32 | columns.weights[column][home_column] as u64
        };
        let mut weights = Box::new([[0; 256]; 8]);
        for cell in 0..size.cells() {
            let bit = lowest_bit(size, cell) as usize;
            for (byte, sum) in weights[bit / 8].iter_mut().enumerate() {
                let home = byte >> (bit % 8) & 0xF;
                *sum += if home < size.cells() { weight(cell, home) } else { 0 };
            }
        }
        Self { weights, halves: [rows.moves, columns.moves] }
    }

    pub fn at_least(&self, word: Word) -> usize {
        let both: u64 =
            word.to_le_bytes().iter().zip(&*self.weights).map(|(&byte, weights)| weights[usize::from(byte)]).sum();
        usize::from(self.halves[0][(both >> 32) as usize] + self.halves[1][both as u32 as usize])
    }
}

impl Half {
    /// By breadth-first search over the shares. A move takes any one card from each line to the next.
    fn exact(lines: usize, length: usize) -> Self {
        // The shares are the digits of the index. Those of the last line and the last home follow from the rest.
        let (free, base) = (lines - 1, length + 1);
        let weight = |line: usize, home: usize| {
            if line < free && home < free { base.pow((line * free + home) as u32) } else { 0 }
        };
        let weights: Vec<Vec<usize>> =
            (0..lines).map(|line| (0..lines).map(|home| weight(line, home)).collect()).collect();
        let mut half = Self { weights, moves: vec![UNREACHED; base.pow((free * free) as u32)] };

        let solved: Shares =
            std::array::from_fn(|line| std::array::from_fn(|home| if line == home { length as u8 } else { 0 }));
        let start = (0..lines).map(|line| half.weights[line][line] * length).sum();
        half.moves[start] = 0;
        let (mut queue, mut next) = (vec![(solved, start)], 0);
        while let Some(&(shares, index)) = queue.get(next) {
            next += 1;
            for step in [1, lines - 1] {
                let slide = Slide { from: &shares, step, moves: half.moves[index] + 1 };
                half.take_cards(&slide, 0, (shares, index), &mut queue);
            }
        }
        half
    }

    /// Tries each kind of card that `line` and the lines after it can pass on, and queues what is new.
    fn take_cards(
        &mut self,
        slide: &Slide,
        line: usize,
        (shares, index): (Shares, usize),
        queue: &mut Vec<(Shares, usize)>,
    ) {
        let lines = self.weights.len();
        if line == lines {
            if self.moves[index] == UNREACHED {
                self.moves[index] = slide.moves;
                queue.push((shares, index));
            }
            return;
        }
        let to = (line + slide.step) % lines;
        for home in (0..lines).filter(|&home| slide.from[line][home] > 0) {
            let mut after = shares;
            after[line][home] -= 1;
            after[to][home] += 1;
            self.take_cards(slide, line + 1, (after, index + self.weights[to][home] - self.weights[line][home]), queue);
        }
    }

    /// A move brings one card of each line at most one line nearer home.
    fn by_distance(lines: usize, length: usize) -> Self {
        let apart = |line: usize, home: usize| line.abs_diff(home).min(lines - line.abs_diff(home));
        Self {
            weights: (0..lines).map(|line| (0..lines).map(|home| apart(line, home)).collect()).collect(),
            moves: (0..=lines * length * (lines / 2)).map(|total| total.div_ceil(lines) as u8).collect(),
        }
    }
}

/// A move that is being tried on some shares.
struct Slide<'s> {
    from: &'s Shares,
    /// How many lines further on each card goes.
    step: usize,
    /// From the target to what it gives.
    moves: u8,
}
