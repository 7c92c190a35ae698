//! A lower bound on the moves that a packed board needs: the fifteen puzzle's walking distance, on a torus.
//!
//! A row move changes no card's row. So the fewest column moves that bring every card to its home row,
//! with row moves free, bound the column moves of any solution; likewise the other way round; and the two add.
//! Matching cards all count as belonging to the line of the first of them.

use std::collections::VecDeque;

use super::packed::{Word, lowest_bit};
use crate::puzzle::{Axis, Cell, Matching, cyclic_distance};

/// With more lines than this, the ways to distribute the cards are too many for a table.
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

/// A board of which only the lines of the cards are known.
#[derive(Clone, Copy, Default)]
struct State {
    /// By line and home line: how many cards.
    counts: [[u8; MOST_TABLED_LINES]; MOST_TABLED_LINES],
    /// Its place in a table of moves: the sum of the weights of its cards.
    index: usize,
}

impl Bound {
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
    /// A breadth-first search over the counts of cards.
    fn exact(lines: usize, homes: &[Home]) -> Self {
        // The counts are the digits of the index. Those of the last line and the last home follow from the rest.
        let (free, base) = (lines - 1, homes.len() / lines + 1);
        let weight = |line: usize, home: usize| {
            if line < free && home < free { base.pow((line * free + home) as u32) } else { 0 }
        };
        let by_home: Vec<Vec<usize>> =
            (0..lines).map(|line| (0..lines).map(|home| weight(line, home)).collect()).collect();
        let mut solved = State::default();
        for home in homes {
            solved.counts[home.line][homes[home.kind].line] += 1;
            solved.index += by_home[home.line][homes[home.kind].line];
        }

        let mut moves = vec![UNREACHED; base.pow((free * free) as u32)];
        moves[solved.index] = 0;
        let mut queue = VecDeque::from([solved]);
        while let Some(state) = queue.pop_front() {
            for step in [1, lines - 1] {
                for next in state.after_move(&by_home, step) {
                    if moves[next.index] == UNREACHED {
                        moves[next.index] = moves[state.index] + 1;
                        queue.push_back(next);
                    }
                }
            }
        }
        let by_kind = |line: usize| homes.iter().map(|first| by_home[line][first.line]).collect();
        Self { weights: (0..lines).map(by_kind).collect(), moves }
    }

    /// A move brings one card of each line at most one line nearer to a home.
    fn by_distance(lines: usize, homes: &[Home]) -> Self {
        let apart = |line: usize, kind: Cell| {
            let of_kind = homes.iter().filter(|home| home.kind == kind);
            of_kind.map(|home| cyclic_distance(line, home.line, lines)).min().unwrap_or(0)
        };
        Self {
            weights: (0..lines).map(|line| (0..homes.len()).map(|kind| apart(line, kind)).collect()).collect(),
            moves: (0..=homes.len() * (lines / 2)).map(|total| total.div_ceil(lines) as u8).collect(),
        }
    }
}

impl State {
    /// Every result of a move that takes any one card from each line `step` lines on. `weights` are laid out as `counts`.
    fn after_move(self, weights: &[Vec<usize>], step: usize) -> Vec<Self> {
        let (lines, mut results) = (weights.len(), vec![self]);
        for line in 0..lines {
            let (to, mut extended) = ((line + step) % lines, Vec::with_capacity(results.len() * lines));
            for home in (0..lines).filter(|&home| self.counts[line][home] > 0) {
                for mut state in results.iter().copied() {
                    state.counts[line][home] -= 1;
                    state.counts[to][home] += 1;
                    state.index = state.index + weights[to][home] - weights[line][home];
                    extended.push(state);
                }
            }
            results = extended;
        }
        results
    }
}
