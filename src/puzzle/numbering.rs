//! Telling the number of a move in a list from a count of how often it is made.
//!
//! In `(1) C1 up (2) R1 left` the 2 is numbering. In `C1 up (2), R1 left` and `2*R1 left` it is a
//! count, and to ignore it would fail a right answer.

/// What has been seen of a list so far.
#[derive(Default)]
pub struct Numbering {
    moves: usize,
    last: Option<Number>,
    is_mid_line: bool,
}

#[derive(Clone, Copy)]
pub struct Number {
    value: usize,
    /// What stands right after it.
    suffix: Option<char>,
}

impl Numbering {
    pub fn start_line(&mut self) {
        self.is_mid_line = false;
    }

    /// Any number that `rest` starts with, and the text after it. `None` if it may be a count.
    ///
    /// `rest` is the end of `text`, which follows the move before. `is_announced` says that a word
    /// such as "Move" stands between them.
    pub fn take_number<'t>(&self, text: &str, rest: &'t str, is_announced: bool) -> Option<(Option<Number>, &'t str)> {
        let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        if after.len() == rest.len() {
            return Some((None, rest));
        }
        let number = Number { value: rest[..rest.len() - after.len()].parse().ok()?, suffix: after.chars().next() };
        let before = &text[..text.len() - rest.len()];
        let starts_line = !self.is_mid_line || before.contains('\n');
        let is_punctuated = number.suffix.is_some_and(|suffix| ".):".contains(suffix));
        let is_in_a_column = number.suffix.is_some_and(|suffix| ",;|\t\"".contains(suffix));
        let is_next = number.value == self.moves + 1;
        let goes_on = self
            .last
            .is_some_and(|last| last.value.checked_add(1) == Some(number.value) && last.suffix == number.suffix);

        let is_multiplier = after.trim_start().starts_with('*') && !after.starts_with("**");
        let is_numbering = goes_on
            || (starts_line && (is_punctuated || is_in_a_column || is_next))
            || (before.contains([',', ';']) && is_punctuated && is_next)
            || (is_announced && (is_punctuated || is_next));
        (is_numbering && !is_multiplier).then(|| (Some(number), skip_separators(after)))
    }

    /// Returns how many moves the list now has.
    pub fn count_move(&mut self, number: Option<Number>) -> usize {
        (self.last, self.is_mid_line) = (number, true);
        self.moves += 1;
        self.moves
    }
}

pub fn skip_separators(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || ",;.:()\"*•-–|#".contains(c))
}
