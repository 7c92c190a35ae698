//! The note by which a file says what it holds, so that a later run does not destroy it by mistake.

use std::fmt;

use lopdf::Document;

use crate::frame::Stamp;

/// Its key in the document's information dictionary.
const NAME: &str = "/Shiftgrid";
/// The most that stands between that key and the end of its value.
const MOST_BYTES: usize = 100;

const SHEETS: &str = "sheets";
const KEY: &str = "key";
const BOTH: &str = "sheets+key";

/// Files of format 1 have no stamp. Their keys were headed so, in the two sets of templates that it had.
const FORMAT_1_PRODUCER: &[u8] = b"/Producer(shiftgrid)";
const FORMAT_1_KEYS: [(&str, &str); 2] = [("Host key", "Seed"), ("Soluciones", "Semilla")];

impl Stamp {
    /// Reads the content of a file. `None` if shiftgrid did not make it.
    pub fn read(pdf: &[u8]) -> Option<Self> {
        if !pdf.starts_with(b"%PDF") {
            return None;
        }
        match find(pdf, NAME.as_bytes()) {
            Some(at) => Self::parse(&String::from_utf8_lossy(&pdf[at..pdf.len().min(at + MOST_BYTES)])),
            None => find(pdf, FORMAT_1_PRODUCER).and_then(|_| Self::of_format_1(pdf)),
        }
    }

    fn parse(text: &str) -> Option<Self> {
        let (value, _) = text.strip_prefix(NAME)?.trim_start().strip_prefix('(')?.split_once(')')?;
        let mut words = value.split(' ');
        let content = words.next().filter(|word| [SHEETS, KEY, BOTH].contains(word))?;
        Some(Self {
            has_sheets: content != KEY,
            has_key: content != SHEETS,
            puzzles: words.next().and_then(|word| u64::from_str_radix(word, 16).ok()),
            seed: words.next().and_then(|word| word.parse().ok()),
        })
    }

    fn of_format_1(pdf: &[u8]) -> Option<Self> {
        let document = Document::load_mem(pdf).ok()?;
        let bookmarks = document.get_toc().map(|contents| contents.toc).unwrap_or_default();
        let key = FORMAT_1_KEYS.iter().find_map(|&(heading, seed)| {
            Some((bookmarks.iter().find(|bookmark| bookmark.title == heading)?.page, seed))
        });
        let seed = key.and_then(|(page, label)| {
            let text: String = document.extract_text(&[page as u32]).ok()?.split_whitespace().collect();
            let digits = text.split(label).skip(1).map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next());
            digits.flatten().find_map(|digits| digits.parse().ok())
        });
        Some(Self { has_sheets: key.is_none_or(|(page, _)| page > 1), has_key: key.is_some(), puzzles: None, seed })
    }

    /// As an entry of a dictionary.
    pub(crate) fn entry(&self) -> impl fmt::Display {
        let content = match (self.has_sheets, self.has_key) {
            (true, true) => BOTH,
            (false, true) => KEY,
            (_, false) => SHEETS,
        };
        let seed = self.seed.filter(|_| self.has_key).map(|seed| format!(" {seed}")).unwrap_or_default();
        format!("{NAME}({content} {:016x}{seed})", self.puzzles.unwrap_or_default())
    }
}

fn find(bytes: &[u8], wanted: &[u8]) -> Option<usize> {
    bytes.windows(wanted.len()).position(|window| window == wanted)
}
