//! The note by which a file says what it holds, so that a later run does not destroy it by mistake.

use crate::compat::old_stamp;
use crate::frame::Stamp;

/// Its key in the document's information dictionary.
pub const NAME: &str = "Shiftgrid";
/// The most that stands between that key and the end of its value.
const MOST_BYTES: usize = 100;

const SHEETS: &str = "sheets";
const KEY: &str = "key";
const BOTH: &str = "sheets+key";

impl Stamp {
    /// Reads the content of a file. `None` if shiftgrid did not make it.
    pub fn read(pdf: &[u8]) -> Option<Self> {
        if !pdf.starts_with(b"%PDF") {
            return None;
        }
        let key = format!("/{NAME}");
        let Some(at) = pdf.windows(key.len()).position(|window| window == key.as_bytes()) else {
            let old_stamp::Contents { has_sheets, has_key, seed } = old_stamp::read(pdf)?;
            return Some(Self { has_sheets, has_key, seed, puzzles: None });
        };
        Self::parse(&String::from_utf8_lossy(&pdf[at + key.len()..pdf.len().min(at + MOST_BYTES)]))
    }

    fn parse(text: &str) -> Option<Self> {
        let (value, _) = text.trim_start().strip_prefix('(')?.split_once(')')?;
        let mut words = value.split(' ');
        let content = words.next().filter(|word| [SHEETS, KEY, BOTH].contains(word))?;
        Some(Self {
            has_sheets: content != KEY,
            has_key: content != SHEETS,
            puzzles: words.next().and_then(|word| u64::from_str_radix(word, 16).ok()),
            seed: words.next().and_then(|word| word.parse().ok()),
        })
    }

    /// The value that `parse` reads.
    pub(crate) fn text(&self) -> String {
        let content = match (self.has_sheets, self.has_key) {
            (true, true) => BOTH,
            (false, true) => KEY,
            (_, false) => SHEETS,
        };
        let seed = self.seed.filter(|_| self.has_key).map(|seed| format!(" {seed}")).unwrap_or_default();
        format!("{content} {:016x}{seed}", self.puzzles.unwrap_or_default())
    }
}
