//! Moves that someone typed into a template of format 1, such as `1. c1 UP; row 1 ←`. Frozen.

use crate::puzzle::{Axis, Direction, Move};

/// What may stand before, between and within moves.
const PUNCTUATION: &str = ",;.:()\"*•-–_=|#\u{fe0f}";
const FILLERS: [&str; 4] = ["and", "then", "move", "step"];

#[derive(Clone, Copy)]
enum Token<'t> {
    Word(&'t str),
    /// With whether it is written as numbering could be, and not as a count of the move before.
    Number(&'t str, bool),
}

/// `None` unless all of `text` is moves and what may stand between them.
pub fn read(text: &str) -> Option<Vec<Move>> {
    let text = text.to_lowercase().replace("<-", "←").replace("->", "→");
    let mut tokens = tokens(text.trim_start()).into_iter();
    let mut moves = Vec::new();
    while let Some(mut token) = tokens.next() {
        if let Token::Number(_, true) = token {
            token = tokens.next()?;
        }
        let (Token::Word(line), Token::Number(digits, _), Token::Word(way)) = (token, tokens.next()?, tokens.next()?)
        else {
            return None;
        };
        let direction = direction(way).filter(|direction| Some(direction.axis()) == axis(line))?;
        let number: u8 = digits.parse().ok()?;
        moves.push(Move::new(usize::from(number.checked_sub(1)?), direction));
    }
    Some(moves)
}

fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let (mut rest, mut follows_word) = (text, false);
    while let Some(first) = rest.chars().next() {
        let run = |goes_on: fn(char) -> bool| rest.find(|c| !goes_on(c)).unwrap_or(rest.len());
        let length = match first {
            '0'..='9' => run(|c| c.is_ascii_digit()),
            'a'..='z' => run(|c| c.is_ascii_lowercase()),
            _ => first.len_utf8(),
        };
        let (part, after) = rest.split_at(length);
        if first.is_ascii_digit() {
            tokens.push(Token::Number(part, !follows_word || after.starts_with(['.', ')', ':'])));
        } else if PUNCTUATION.contains(first) || FILLERS.contains(&part) {
            follows_word = false;
        } else if !first.is_whitespace() {
            tokens.push(Token::Word(part));
            follows_word = true;
        }
        rest = after;
    }
    tokens
}

fn axis(word: &str) -> Option<Axis> {
    match word {
        "r" | "row" => Some(Axis::Row),
        "c" | "col" | "column" => Some(Axis::Column),
        _ => None,
    }
}

fn direction(word: &str) -> Option<Direction> {
    match word {
        "left" | "l" | "←" | "⬅" | "⇐" | "<" => Some(Direction::Left),
        "right" | "r" | "→" | "➡" | "⇒" | ">" => Some(Direction::Right),
        "up" | "u" | "↑" | "⬆" | "⇑" | "^" => Some(Direction::Up),
        "down" | "d" | "↓" | "⬇" | "⇓" | "v" => Some(Direction::Down),
        _ => None,
    }
}
