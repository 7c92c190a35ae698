//! The words that name a move on the mat and on its edge labels, and how wide they are.

use super::prelude::*;
use crate::puzzle::Notation;

/// The distance between the lines of a move's words, in font sizes.
const WORD_LEADING: f32 = 1.1;
/// A column's move is on one line if it has this much to spare.
const BESIDE_COLUMN_MOVE: Mm = Mm(3.0);

/// The words that name a move.
pub struct MoveWords {
    pub line: Line,
    pub direction: Line,
    pub both: Line,
}

/// The widths of those words in body type.
#[derive(Default)]
pub struct WordWidths {
    /// The widest line name or direction, of the rows and of the columns.
    pub row_word: Mm,
    pub column_word: Mm,
    /// The widest column move on one line.
    pub column_move: Mm,
    /// The widest line name alone.
    pub row_name: Mm,
    pub column_name: Mm,
}

/// The distance between the lines of a move's words.
pub fn word_leading(style: Style) -> Mm {
    style.body().mm() * WORD_LEADING
}

impl MoveWords {
    pub fn new(context: &mut Context, shift: Move) -> Result<Self> {
        Self::in_notation(context, shift, &context.words.notation)
    }

    fn in_notation(context: &mut Context, shift: Move, notation: &Notation) -> Result<Self> {
        let typesetter = &mut context.typesetter;
        Ok(Self {
            line: typesetter.line(&notation.line(shift.axis(), shift.index()), Weight::Bold)?,
            direction: typesetter.line(notation.direction(shift.direction()), Weight::Bold)?,
            both: typesetter.line(&notation.name(shift), Weight::Bold)?,
        })
    }
}

impl WordWidths {
    pub fn new(context: &mut Context) -> Result<Self> {
        Self::in_notation(context, &context.words.notation)
    }

    pub fn in_notation(context: &mut Context, notation: &Notation) -> Result<Self> {
        let (mut widths, size) = (Self::default(), context.style.body());
        for shift in Move::all(context.size()) {
            let words = MoveWords::in_notation(context, shift, notation)?;
            let (name, direction) = (words.line.width(size), words.direction.width(size));
            match shift.axis() {
                Axis::Row => {
                    widths.row_name = widths.row_name.max(name);
                    widths.row_word = largest([widths.row_word, name, direction]);
                }
                Axis::Column => {
                    widths.column_name = widths.column_name.max(name);
                    widths.column_word = largest([widths.column_word, name, direction]);
                    widths.column_move = widths.column_move.max(words.both.width(size));
                }
            }
        }
        Ok(widths)
    }

    pub fn is_column_move_on_one_line(&self, card: Mm) -> bool {
        (self.column_move + BESIDE_COLUMN_MOVE).fits(card)
    }

    pub fn widest_word(&self) -> Mm {
        self.row_word.max(self.column_word)
    }
}
