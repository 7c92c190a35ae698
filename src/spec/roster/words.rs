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

/// The words of `text` as the lists have them.
pub fn plain_words(text: &str) -> Vec<String> {
    let lower: String = text.chars().take(MOST_CHARS).flat_map(char::to_lowercase).collect();
    // Composing again keeps Korean syllables whole.
    let bare: String = lower.nfd().filter(|&c| !is_combining_mark(c) && !"ºª".contains(c)).nfc().collect();
    let bare = bare.replace('ø', "o").replace('ı', "i").replace('ł', "l");
    bare.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(String::from).collect()
}
