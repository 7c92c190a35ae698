//! Telling whose name someone has typed, and putting names in order.

use itertools::Itertools;
use strsim::normalized_damerau_levenshtein;

use crate::{input, limits};

/// A name as it is compared: its words, without capitals, accents or punctuation.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct NameWords(Vec<String>);

impl NameWords {
    pub fn of(name: &str) -> Self {
        let folded = input::folded(name);
        Self(folded.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(String::from).collect())
    }

    /// The same for "Amara Okafor" and "Okafor, Amara".
    #[must_use]
    pub fn in_any_order(mut self) -> Self {
        self.0.sort();
        self
    }

    /// The same for "Ann Marie" and "AnnMarie".
    #[must_use]
    pub fn run_together(&self) -> Self {
        Self(vec![self.0.concat()])
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    pub fn has(&self, word: &str) -> bool {
        self.iter().any(|own| own == word)
    }
}

/// How alike a typed word and a word of a name must be, from 0 to 1, for one to be taken as a misspelling of the other.
const LEAST_LIKENESS: f64 = 0.6;

/// The one of `names` that `typed` most likely misspells. `None` unless a word of it is like one that was typed.
pub fn misspelt<'n>(typed: &str, names: impl Iterator<Item = &'n str>) -> Option<&'n str> {
    let typed = NameWords::of(&typed.chars().take(limits::NAME_CHARS).collect::<String>());
    let likeness = |name: &str| -> f64 {
        let words = NameWords::of(name);
        let best = |typed| words.iter().map(|word| normalized_damerau_levenshtein(typed, word)).fold(0.0, f64::max);
        typed.iter().map(best).filter(|&likeness| likeness >= LEAST_LIKENESS).sum()
    };
    let alike = names.map(|name| (likeness(name), name)).filter(|&(likeness, _)| likeness > 0.0);
    alike.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, name)| name)
}

/// Letters that are not a plain one with an accent, and what they are filed under.
const FILED_UNDER: [(char, &str); 9] =
    [('æ', "ae"), ('đ', "d"), ('ð', "d"), ('ı', "i"), ('ł', "l"), ('ø', "o"), ('œ', "oe"), ('ß', "ss"), ('þ', "th")];

/// For alphabetical order, word by word. Capitals, accents and apostrophes do not count, and "Table 2" comes
/// before "Table 10".
pub fn sort_key(text: &str) -> Vec<(usize, String)> {
    let plain = FILED_UNDER.iter().fold(input::folded(text), |text, (letter, filed)| text.replace(*letter, filed));
    let plain = plain.replace(['\'', '’'], "");
    let runs = plain.chars().chunk_by(|c| (c.is_alphanumeric(), c.is_ascii_digit()));
    let runs = runs
        .into_iter()
        .filter(|((is_word, _), _)| *is_word)
        .map(|((_, is_number), run)| (is_number, run.collect::<String>()));
    runs.map(|(is_number, run)| (if is_number { run.trim_start_matches('0').len() } else { usize::MAX }, run)).collect()
}

/// Those of `all` whose name fits `typed` best: to the letter, word for word, in another order, or in part.
pub fn fitting<'a, T>(all: &[&'a T], typed: &str, name: impl Fn(&T) -> (&str, &NameWords)) -> Vec<&'a T> {
    let words = NameWords::of(typed);
    let is_part = |item: &T| !words.0.is_empty() && words.iter().all(|word| name(item).1.has(word));
    let ways: [&dyn Fn(&T) -> bool; 4] = [
        &|item| !typed.is_empty() && name(item).0 == typed,
        &|item| !words.0.is_empty() && *name(item).1 == words,
        &|item| is_part(item) && name(item).1.0.len() == words.0.len(),
        &is_part,
    ];
    let mut found = ways.iter().map(|fits| all.iter().copied().filter(|item| fits(item)).collect::<Vec<_>>());
    found.find(|found| !found.is_empty()).unwrap_or_default()
}
