//! The lists of words in `headings.txt` and `non-pupils.txt`.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// No heading or label is longer, and a cell may be very long.
const MOST_CHARS: usize = 80;

pub type Words = FxHashSet<&'static str>;

static LISTS: LazyLock<FxHashMap<&str, Words>> = LazyLock::new(|| {
    let lines = [include_str!("headings.txt"), include_str!("non-pupils.txt")].into_iter().flat_map(str::lines);
    let (mut lists, mut name): (FxHashMap<&str, Words>, _) = (FxHashMap::default(), "");
    for word in lines.filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace) {
        match word.strip_suffix(':') {
            Some(next) => name = next,
            None => _ = lists.entry(name).or_default().insert(word),
        }
    }
    lists
});

pub fn list(name: &str) -> &'static Words {
    &LISTS[name]
}

/// Whether the list has `text`, as one word.
pub fn is_in(text: &str, name: &str) -> bool {
    list(name).contains(plain_words(text).concat().as_str())
}

/// Whether the list has any word of `text`.
pub fn has_one_of(text: &str, name: &str) -> bool {
    plain_words(text).iter().any(|word| list(name).contains(word.as_str()))
}

/// Whether the list has every word of `text`, and there is one.
pub fn is_all_of(text: &str, name: &str) -> bool {
    has_one_of(text, name) && plain_words(text).iter().all(|word| list(name).contains(word.as_str()))
}

/// The words of `text` as the lists have them.
pub fn plain_words(text: &str) -> Vec<String> {
    let lower: String = text.chars().take(MOST_CHARS).flat_map(char::to_lowercase).collect();
    // Composing again keeps Korean syllables whole.
    let bare: String = lower.nfd().filter(|&c| !is_combining_mark(c) && !"ºª".contains(c)).nfc().collect();
    let bare = bare.replace('ø', "o").replace('ı', "i").replace('ł', "l").replace('ς', "σ");
    bare.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(String::from).collect()
}
