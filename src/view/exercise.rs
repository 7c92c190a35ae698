//! The answer to an exercise, as the value of a variable.

use serde::Serialize;

use super::route::{Route, Step};
use crate::exercise::{ExerciseAnswer, Mistake, WrongBoard};
use crate::puzzle::{Arrangement, Board, Move};
use crate::recipe::Recipe;
use crate::template::write_board;
use crate::text::{Writing, kept_in_order};

#[derive(Serialize)]
pub struct ExerciseAnswerView {
    route: Route,
    /// Each move as it should be made. They end with any wrong board, as the log goes on from another board.
    steps: Vec<StepView>,
    /// The board after those steps, to print.
    last_board: String,
    slip: Option<WrongBoardView>,
}

#[derive(Serialize)]
struct StepView {
    #[serde(flatten)]
    step: Step,
    /// The opposite move, where that gives a board which looks the same.
    twin: Option<String>,
}

#[derive(Serialize)]
struct WrongBoardView {
    number: usize,
    kind: &'static str,
    written: String,
    /// The move that the board shows, or the cards that have changed places. Empty for the other kinds.
    shown: String,
    one: String,
    other: String,
}

impl ExerciseAnswerView {
    pub fn new(starter: &Arrangement, answer: &ExerciseAnswer, recipe: &Recipe) -> Self {
        let (wording, matching) = (recipe.wording(), &recipe.boards.matching);
        let target = &wording.target;
        let moves = &answer.moves[..answer.wrong_board.as_ref().map_or(answer.moves.len(), |wrong| wrong.step + 1)];
        let name = |shift: Move| Route::new(&[shift], wording).into_text();
        let mut board = starter.clone();
        let step_view = |(step, &shift): (Step, &Move)| {
            let opposite = board.after(&[shift.inverse()]);
            board.shift(shift);
            let twin = (matching.look(&opposite) == matching.look(&board)).then(|| name(shift.inverse()));
            StepView { step, twin }
        };
        let steps = Step::all(starter, moves, wording).into_iter().zip(moves).map(step_view).collect();
        let wrong_view = |&WrongBoard { step, mistake, ref written }: &WrongBoard| {
            let (shown, [one, other]) = match mistake {
                Mistake::Direction => (name(moves[step].inverse()), Default::default()),
                Mistake::Line(shown) => (name(shown), Default::default()),
                Mistake::Swap(one, other) => {
                    (String::new(), [one, other].map(|cell| wording.isolate(target.label(written.cards()[cell]))))
                }
                Mistake::NoMove | Mistake::TooFar => Default::default(),
            };
            WrongBoardView { number: step + 1, kind: mistake.name(), written: write_board(written), shown, one, other }
        };
        let label = |cell: usize| wording.isolate(target.label(board.cards()[cell]));
        // A board reads from the left in every language.
        let last_board = kept_in_order(&Board::labelled(board.size(), label).to_string(), Writing::LeftToRight);
        Self {
            route: Route::new(&answer.moves, wording),
            steps,
            last_board,
            slip: answer.wrong_board.as_ref().map(wrong_view),
        }
    }
}
