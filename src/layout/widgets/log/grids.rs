//! The three-line log: for each move, a blank board, and a line and a direction to circle.

use super::numeral;
use crate::error::Result;
use crate::frame::{Frame, Point, Role, at};
use crate::layout::context::{Context, Drawing};
use crate::layout::piece::Piece;
use crate::layout::room::{Eased, Room};
use crate::layout::stop::{Fitted, no_room};
use crate::layout::widgets::grid::{Grid, widest_label};
use crate::layout::widgets::lettering::Lettering;
use crate::puzzle::{Arrangement, Axis, Size};
use crate::template::blocks::{Align, Text};
use crate::text::Weight;
use crate::units::Mm;

/// Between two steps.
const GUTTER: Mm = Mm(2.6);
/// The height of the line above a step, in font sizes, and how much of that the word for step 0 may take.
const TOP_LINE: f32 = 1.25;
const MOST_START_WORD: f32 = 1.2;
/// From the left of a step to its number, and from the number's width to the word for step 0.
const NUMBER_INSET: Mm = Mm(0.5);
const AFTER_NUMBER: Mm = Mm(2.5);

const LEAST_CELL_WIDTH: Mm = Mm(7.0);
const BESIDE_LABEL: Mm = Mm(1.2);
/// In least rows to write on.
const CELL_HEIGHT: Eased<f32> = Eased { tight: 1.0, roomy: 1.15 };
/// The cells get this share of a step's spare width, until they are this many times as wide as tall.
const SPARE_SHARE: f32 = 0.6;
const WIDEST_CELL: f32 = 1.1;

/// The room to circle a choice: what it has beyond its width, and its least height.
const BESIDE_CHOICE: Mm = Mm(1.9);
const LEAST_CHOICE_HEIGHT: Mm = Mm(6.5);
/// At each side of the choices.
const CHOICES_INSET: Mm = Mm(0.2);
/// Up to this many names stand on one line. More than that are set in shorter lines.
const MOST_NAMES_ON_ONE_LINE: usize = 4;
const NAMES_ON_EACH_OF_SEVERAL: usize = 3;
const ARROW: Mm = Mm(4.0);
/// The arrows stand a little nearer to their own names, by this share of a choice's height.
const ARROW_LIFT_SHARE: f32 = 0.12;

/// The measurements of one step of the log.
#[derive(Clone, Copy)]
struct Step {
    grid: Grid,
    width: Mm,
    height: Mm,
    /// How many steps stand across the page.
    across: usize,
    /// The height of the line above the board, which has the step's number.
    top: Mm,
    /// Where the blank board begins: after the choices, or under them on a narrow page.
    board: Point,
    choices: Choices,
}

/// The names and arrows to circle: the rows', and then the columns'.
#[derive(Clone, Copy)]
struct Choices {
    across: usize,
    /// Of one choice, with room to circle it.
    width: Mm,
    height: Mm,
}

pub fn lay_out(context: &mut Context, starter: &Arrangement, room: Room) -> Fitted<Piece> {
    let (step, words, count) = (Step::new(context, room)?, context.words, context.activity.log_rows);
    let blank = context.drawing(Drawing::LogStep(room.key()), |context| step.blank(context))?;
    let mut rows = Vec::new();
    for first in (0..=count).step_by(step.across) {
        let mut row = Frame::new(room.width, step.height);
        for number in first..(first + step.across).min(count + 1) {
            let corner = at((step.width + GUTTER) * (number - first), Mm::ZERO);
            let numeral = numeral(context, number)?;
            row.write(corner + at(NUMBER_INSET, step.top / 2), &numeral, context.style.body());
            if number == 0 {
                step.draw_start(context, &mut row, numeral.width(context.style.body()), starter, room)?;
            } else {
                row.place(corner, blank.clone());
            }
        }
        rows.push(Piece::new(row).after(room.gap()));
    }
    let mut spoken = String::new();
    words.spoken.add_board(&mut spoken, Some(&words.log_start), starter, context.activity.target);
    words.spoken.add_blank_steps(&mut spoken, count)?;
    Ok(context.leaf(Role::Figure(spoken.into()), Piece::stack(rows, room.width)))
}

impl Step {
    fn new(context: &mut Context, room: Room) -> Fitted<Self> {
        let (size, style) = (context.size(), context.style);
        let least_cell = style.scaled(LEAST_CELL_WIDTH).max(widest_label(context, size, style.body())? + BESIDE_LABEL);
        let least_board = least_cell * size.columns();
        let (least_choice, choices_beside) = (least_choice(context)?, names_across(size));
        let least_width = least_board + least_choice * choices_beside + CHOICES_INSET * 2;
        let has_choices_beside = least_width.count_in(room.width, GUTTER) > 0;
        let across = least_width.count_in(room.width, GUTTER).max(1);
        let width = (room.width + GUTTER) / across - GUTTER;
        if !least_board.fits(width) {
            return Err(no_room(format!("a log for a grid of {size}")));
        }

        let cell_height = style.log_row() * CELL_HEIGHT.at(room.fit);
        let spare = width - if has_choices_beside { least_width } else { least_board };
        let widest_cell = least_cell.max(cell_height * WIDEST_CELL);
        let cell_width = (least_cell + spare * SPARE_SHARE / size.columns()).min(widest_cell);
        let grid = Grid { size, cell_width, cell_height, font: style.body(), pictured: false };

        let (top, least_height) = (style.body().mm() * TOP_LINE, style.scaled(LEAST_CHOICE_HEIGHT));
        let (choices, board);
        if has_choices_beside {
            let (left, lines) = (width - grid.width(), Choices::lines(size, choices_beside));
            choices = Choices::new(choices_beside, left, (grid.height() / lines).max(least_height));
            board = at(left, top);
        } else {
            choices = Choices::new(least_choice.count_in(width, Mm::ZERO).max(2), width, least_height);
            board = at(Mm::ZERO, top + choices.total_height(size));
        }
        let height = (board.y + grid.height()).max(top + choices.total_height(size));
        Ok(Self { grid, width, height, across, top, board, choices })
    }

    /// Step 0, at the left of `row`, after a number that is `number_width` wide.
    fn draw_start(
        self,
        context: &mut Context,
        row: &mut Frame,
        number_width: Mm,
        starter: &Arrangement,
        room: Room,
    ) -> Fitted<()> {
        let (left, word) = (number_width + AFTER_NUMBER, Text::plain(&context.words.log_start, Align::Start));
        let word = Lettering::bold(context.style.body()).frame(context, &word, room.with_width(self.width - left))?;
        if !word.height.fits(self.top * MOST_START_WORD) {
            return Err(no_room("the word for step 0 of the log"));
        }
        row.place(at(left, (self.top - word.height) / 2), word);
        let board = at(Mm::ZERO, self.top);
        self.grid.faces(context, row, board, starter)?;
        row.place(board, self.grid.rules(context)?);
        Ok(())
    }

    fn blank(self, context: &mut Context) -> Result<Frame> {
        let (style, choices) = (context.style, self.choices);
        let mut frame = Frame::new(self.width, self.height);
        frame.place(self.board, self.grid.rules(context)?);
        // The box shows which board the choices belong to.
        frame.rectangle(at(Mm::ZERO, self.top), self.width, self.height - self.top, Some(style.thin()), None);
        let centre = |column: usize, line: usize| {
            at(CHOICES_INSET + choices.width.middle_of(column), self.top + choices.height.middle_of(line))
        };
        let mut line = 0;
        for axis in Axis::BOTH {
            let count = axis.lines(self.grid.size);
            for index in 0..count {
                let name = context.typesetter.line(&context.words.notation.line(axis, index), Weight::Regular)?;
                frame.write_centred(centre(index % choices.across, line + index / choices.across), &name, style.body());
            }
            line += count.div_ceil(choices.across);
            // The two arrows are centred under the names.
            let shift = at(choices.width * (count.min(choices.across) - 2) / 2, -choices.height * ARROW_LIFT_SHARE);
            for (column, direction) in axis.directions().into_iter().enumerate() {
                frame.direction_arrow(centre(column, line) + shift, style.scaled(ARROW), direction, style.thin());
            }
            line += 1;
        }
        Ok(frame)
    }
}

impl Choices {
    fn new(across: usize, total_width: Mm, height: Mm) -> Self {
        Self { across, width: (total_width - CHOICES_INSET * 2) / across, height }
    }

    /// Each axis has its names, and a line of arrows.
    fn lines(size: Size, across: usize) -> usize {
        Axis::BOTH.into_iter().map(|axis| axis.lines(size).div_ceil(across) + 1).sum()
    }

    fn total_height(self, size: Size) -> Mm {
        self.height * Self::lines(size, self.across)
    }
}

/// The width of the widest name of a line, with room to circle it.
fn least_choice(context: &mut Context) -> Result<Mm> {
    let mut widest = Mm::ZERO;
    for axis in Axis::BOTH {
        let last = context.words.notation.line(axis, axis.lines(context.size()) - 1);
        widest = widest.max(context.typesetter.line(&last, Weight::Regular)?.width(context.style.body()));
    }
    Ok(widest + context.style.scaled(BESIDE_CHOICE))
}

/// How many names stand on a line beside the board, so that the lines come out even.
fn names_across(size: Size) -> usize {
    let most = size.rows().max(size.columns());
    let lines = if most <= MOST_NAMES_ON_ONE_LINE { 1 } else { most.div_ceil(NAMES_ON_EACH_OF_SEVERAL) };
    most.div_ceil(lines)
}
