//! A lower bound on the moves that a packed board needs: the fifteen puzzle's walking distance, on a torus.
//!
//! A row move changes no card's row. So the fewest column moves that bring every card to its home row,
//! with row moves free, bound the column moves of any solution; likewise the other way round; and the two add.
//! Matching cards all count as belonging to the line of the first of them.

use super::packed::{Word, lowest_bit};
use crate::puzzle::{Axis, Cell, Matching};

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
    /// By a card's line and its kind's first cell: what it adds to the board's index in `moves`.
    weights: Vec<Vec<usize>>,
    moves: Vec<u8>,
}

/// A cell of the target: its line, and the first cell with a card like its own.
struct Home {
    line: usize,
    kind: Cell,
}

/// By line and home line: how many cards.
type Shares = [[u8; MOST_TABLED_LINES]; MOST_TABLED_LINES];

impl Bound {
    /// Always 0, for searches that are too short to repay the tables.
    pub fn none() -> Self {
        Self { weights: Box::new([[0; 256]; 8]), halves: [vec![0], vec![0]] }
    }

    pub fn new(matching: &Matching) -> Self {
        let size = matching.size();
        let [rows, columns] = Axis::BOTH.map(|axis| {
            let line_of = |cell: Cell| if axis == Axis::Row { size.position(cell).0 } else { size.position(cell).1 };
            let cells = matching.target().iter().enumerate();
            let homes: Vec<Home> = cells.map(|(cell, kind)| Home { line: line_of(cell), kind: kind.home() }).collect();
            match axis.lines(size) {
                lines @ ..=MOST_TABLED_LINES => Half::exact(lines, &homes),
                lines => Half::by_distance(lines, &homes),
            }
        });
        let weight = |cell: Cell, kind: Cell| {
            let (row, column) = size.position(cell);
            (rows.weights[row][kind] as u64) << 32 | columns.weights[column][kind] as u64
        };
        let mut weights = Box::new([[0; 256]; 8]);
        for cell in 0..size.cells() {
            let bit = lowest_bit(size, cell) as usize;
            for (byte, sum) in weights[bit / 8].iter_mut().enumerate() {
                let kind = byte >> (bit % 8) & 0xF;
                *sum += if kind < size.cells() { weight(cell, kind) } else { 0 };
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
    fn exact(lines: usize, homes: &[Home]) -> Self {
        let mut walk = Walk::new(lines, homes.len() / lines);
        let mut solved = Shares::default();
        homes.iter().for_each(|home| solved[home.line][homes[home.kind].line] += 1);
        walk.explore(solved);
        let weights = (0..lines).map(|line| homes.iter().map(|first| walk.weights[line][first.line]).collect());
        Self { weights: weights.collect(), moves: walk.moves }
    }

    /// A move brings one card of each line at most one line nearer to a home.
    fn by_distance(lines: usize, homes: &[Home]) -> Self {
        let apart = |line: usize, kind: Cell| {
            let gaps = homes.iter().filter(|home| home.kind == kind).map(|home| line.abs_diff(home.line));
            gaps.map(|gap| gap.min(lines - gap)).min().unwrap_or(0)
        };
        Self {
            weights: (0..lines).map(|line| (0..homes.len()).map(|kind| apart(line, kind)).collect()).collect(),
            moves: (0..=homes.len() * (lines / 2)).map(|total| total.div_ceil(lines) as u8).collect(),
        }
    }
}

/// A breadth-first search over the shares. A move takes any one card from each line to the next.
struct Walk {
    /// By line and home line: what a card adds to the index in `moves`.
    weights: Vec<Vec<usize>>,
    moves: Vec<u8>,
    queue: Vec<(Shares, usize)>,
}

/// A move that is being tried on some shares.
struct Slide {
    from: Shares,
    /// How many lines further on each card goes.
    step: usize,
    /// From the target to what it gives.
    moves: u8,
}

impl Walk {
    fn new(lines: usize, length: usize) -> Self {
        // The shares are the digits of the index. Those of the last line and the last home follow from the rest.
        let (free, base) = (lines - 1, length + 1);
        let weight = |line: usize, home: usize| {
            if line < free && home < free { base.pow((line * free + home) as u32) } else { 0 }
        };
        Self {
            weights: (0..lines).map(|line| (0..lines).map(|home| weight(line, home)).collect()).collect(),
            moves: vec![UNREACHED; base.pow((free * free) as u32)],
            queue: Vec::new(),
        }
    }

    fn explore(&mut self, solved: Shares) {
        let weighted = self.weights.iter().zip(solved).flat_map(|(weights, shares)| weights.iter().zip(shares));
        let start = weighted.map(|(weight, share)| weight * usize::from(share)).sum();
        self.moves[start] = 0;
        self.queue.push((solved, start));
        let mut next = 0;
        while let Some(&(from, index)) = self.queue.get(next) {
            next += 1;
            for step in [1, self.weights.len() - 1] {
                self.take_cards(&Slide { from, step, moves: self.moves[index] + 1 }, 0, from, index);
            }
        }
    }

    /// Tries each kind of card that `line` and the lines after it can pass on, and queues what is new.
    fn take_cards(&mut self, slide: &Slide, line: usize, shares: Shares, index: usize) {
        let lines = self.weights.len();
        if line == lines {
            if self.moves[index] == UNREACHED {
                self.moves[index] = slide.moves;
                self.queue.push((shares, index));
            }
            return;
        }
        let to = (line + slide.step) % lines;
        for home in (0..lines).filter(|&home| slide.from[line][home] > 0) {
            let mut after = shares;
            after[line][home] -= 1;
            after[to][home] += 1;
            self.take_cards(slide, line + 1, after, index + self.weights[to][home] - self.weights[line][home]);
        }
    }
}
