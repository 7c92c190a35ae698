//! Bounds on what is accepted. `docs/command-line.md` lists them for users.

const MB: u64 = 1_000_000;

/// The newest format of spec that this release reads.
pub const FORMAT: usize = 1;
/// The newest format of class file that this release reads, and the one that it writes.
pub const CLASS_FORMAT: usize = 1;

/// Rows or columns of a grid.
pub const LEAST_SIDE: usize = 2;
pub const MOST_SIDE: usize = 10;

/// A spec, a template, a catalogue or a log.
pub const TEXT_FILE_BYTES: u64 = MB;
pub const ROSTER_BYTES: u64 = 10 * MB;
pub const ROSTER_UNPACKED_BYTES: u64 = 100 * MB;
pub const ROSTER_COLUMNS: usize = 1000;
/// In the rectangle around a sheet's content, for the formats that are read a whole sheet at a time.
pub const ROSTER_CELLS: usize = 3_000_000;
pub const NAME_COLUMNS: usize = 10;
pub const CLASS_BYTES: u64 = 200 * MB;
/// Not counting those who have left.
pub const CLASS_PUPILS: usize = 1000;
pub const PICTURE_BYTES: u64 = 100 * MB;
pub const PICTURE_PIXELS: u64 = 120_000_000;
pub const FONT_BYTES: u64 = 100 * MB;
pub const FONTS: usize = 20;
/// What one template may expand to.
pub const MARKUP_BYTES: usize = 200 * MB as usize;
pub const MARKUP_DEPTH: usize = 16;

pub const PUZZLES: usize = 50_000;
/// In `scramble.moves` or a group.
pub const SCRAMBLE_MOVES: usize = 200;
/// The N of a level `last-N`. Two cards alone cannot be mixed on every grid.
pub const LAST_CARDS: std::ops::RangeInclusive<usize> = 3..=MOST_SIDE * MOST_SIDE;
/// Puzzles on one sheet.
pub const SHEET_PUZZLES: usize = 20;
pub const ROUNDS: usize = 100;
/// In all the rounds up to the one that is printed, as each is dealt.
pub const DEALT: usize = 500_000;
pub const SETS: usize = 99;
pub const SLIDES: usize = 5000;
/// In a list that someone wrote: `shifts`, `solution`, a player's log.
pub const LISTED_MOVES: usize = 2000;
pub const EXAMPLE_MOVES: usize = 15;
/// Cards drawn in a key's pictured solutions, which is what its memory follows.
pub const KEY_CARDS: u64 = 40_000_000;
pub const LOG_ROWS: usize = 2010;
/// A log whose length is not set has this many, or a multiple.
pub const USUAL_LOG_ROWS: usize = 15;
/// For the players.
pub const PAGES: usize = 100_000;
/// Only a template can reach this, as a key is bounded by its cards.
pub const KEY_PAGES: usize = 1_000_000;

pub const TITLE_CHARS: usize = 300;
pub const NAME_CHARS: usize = 120;
pub const LABEL_CHARS: usize = 24;
/// JSON readers hold whole numbers exactly up to here.
pub const SEED: u64 = (1 << 53) - 1;
