//! One value of a spec with its place, and the lenient ways to read it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::keys::normalise;
use crate::error::{Error, Place, Result, list_of, message, quote};
use crate::puzzle::{Board, Move, Notation, Size, WrittenBoard};
use crate::scramble::Level;
use crate::setting::{Accepts, Choice, Key};
use crate::units::{INCH, Mm};
use crate::{input, limits};

/// How a level such as `last-4` begins, and what may stand before its number.
const LAST: &str = "last";
const DASHES: [char; 5] = ['-', '\u{2010}', '\u{2011}', '–', '—'];

#[derive(Debug, Clone)]
pub struct Entry {
    pub value: Value,
    pub place: Place,
}

/// Numbers and switches are held as text, so that quotes around them make no difference.
#[derive(Debug, Clone)]
pub enum Value {
    Text(String),
    List(Vec<Entry>),
}

/// The entries of a spec, or of one `[[puzzle]]`.
#[derive(Debug, Clone, Default)]
pub struct Entries(pub BTreeMap<Key, Entry>);

/// A value that the user chose, with its place for any error about it.
#[derive(Debug, Clone)]
pub struct Chosen<T> {
    pub value: T,
    pub place: Place,
}

impl Entries {
    pub fn chosen<T>(&self, key: Key, read: impl FnOnce(&Entry) -> Result<T>) -> Result<Option<Chosen<T>>> {
        self.0.get(&key).map(|entry| entry.chosen(read)).transpose()
    }

    pub fn read<T>(&self, key: Key, read: impl FnOnce(&Entry) -> Result<T>) -> Result<Option<T>> {
        Ok(self.chosen(key, read)?.map(|chosen| chosen.value))
    }

    /// The value that was set, or else the declared default.
    pub fn or_default<T>(&self, key: Key, read: impl FnOnce(&Entry) -> Result<T>) -> Result<T> {
        match self.0.get(&key) {
            Some(entry) => Ok(entry.chosen(read)?.value),
            None => read(&Entry::default_of(key)),
        }
    }

    /// A whole number in the declared range, if one was set.
    pub fn number<T: TryFrom<u64>>(&self, key: Key) -> Result<Option<Chosen<T>>> {
        self.chosen(key, |entry| entry.number(key))
    }

    pub fn number_or_default<T: TryFrom<u64>>(&self, key: Key) -> Result<Chosen<T>> {
        self.0.get(&key).unwrap_or(&Entry::default_of(key)).chosen(|entry| entry.number(key))
    }

    pub fn choice<T: Choice>(&self, key: Key) -> Result<T> {
        self.or_default(key, Entry::choice)
    }

    pub fn switch(&self, key: Key) -> Result<bool> {
        self.or_default(key, Entry::switch)
    }
}

impl Entry {
    /// The declared default, as if it had been typed.
    pub fn default_of(key: Key) -> Self {
        Self { value: Value::Text(key.setting().default().unwrap_or_default().to_owned()), place: key.into() }
    }

    /// The same entry, known to belong to the key or table at `path`.
    #[must_use]
    pub fn under(self, path: &'static str) -> Self {
        let value = match self.value {
            Value::List(items) => Value::List(items.into_iter().map(|item| item.under(path)).collect()),
            text @ Value::Text(_) => text,
        };
        Self { value, place: self.place.under(path) }
    }

    /// Otherwise it was set alone, as a flag is.
    pub fn is_from_file(&self) -> bool {
        self.place.source().is_some()
    }

    pub fn chosen<T>(&self, read: impl FnOnce(&Self) -> Result<T>) -> Result<Chosen<T>> {
        Ok(Chosen { value: read(self).map_err(|error| error.at(&self.place))?, place: self.place.clone() })
    }

    pub fn text(&self) -> Result<&str> {
        match &self.value {
            Value::Text(text) => Ok(text.trim()),
            Value::List(_) => Err(Error::new(message!("value-is-list"))),
        }
    }

    pub fn is_blank(&self) -> bool {
        matches!(&self.value, Value::Text(text) if text.trim().is_empty())
    }

    /// The items of a list; any other value is a list of one.
    pub fn items(&self) -> &[Self] {
        match &self.value {
            Value::List(items) => items,
            Value::Text(_) => std::slice::from_ref(self),
        }
    }

    /// A whole number in the range that `key` declares.
    pub fn number<T: TryFrom<u64>>(&self, key: Key) -> Result<T> {
        let Accepts::Number { least, most } = key.setting().accepts() else {
            return Err(Error::bug(format!("{} is not declared as a number", key.path())));
        };
        let text = self.text()?;
        let allowed = whole_number(text).filter(|number| (least..=most).contains(number));
        allowed.and_then(|number| T::try_from(number).ok()).ok_or_else(|| {
            Error::new(match key {
                Key::Seed => message!("value-not-a-seed", typed = quote(text), least, most),
                _ => message!("value-out-of-range", typed = quote(text), least, most),
            })
        })
    }

    pub fn choice<T: Choice>(&self) -> Result<T> {
        Ok(T::ALL[self.one_of(T::NAMES)?])
    }

    /// At least one, in a list or between commas.
    pub fn choices<T: Choice>(&self) -> Result<Vec<T>> {
        self.words()?.iter().map(|word| word.choice().map_err(|error| error.at(&word.place))).collect()
    }

    /// Each word of a text or of a list, with its place. If there is none, that is one empty word.
    fn words(&self) -> Result<Vec<Self>> {
        let entry = |word: &str, place: &Place| Self { value: Value::Text(word.to_owned()), place: place.clone() };
        let mut words = Vec::new();
        for item in self.items() {
            words.extend(split_list(&input::narrowed(item.text()?)).map(|word| entry(word, &item.place)));
        }
        Ok(if words.is_empty() { vec![entry("", &self.place)] } else { words })
    }

    pub fn switch(&self) -> Result<bool> {
        Ok(self.one_of(&["true", "false", "yes", "no", "on", "off"])? % 2 == 0)
    }

    /// The position of this value among `words`.
    pub fn one_of(&self, words: &[&str]) -> Result<usize> {
        let text = self.text()?;
        words.iter().position(|word| *word == normalise(text)).ok_or_else(|| {
            let choices = list_of(words.iter().map(|word| quote(word)));
            Error::new(message!("value-not-a-choice", typed = quote(text), choices))
        })
    }

    pub fn length(&self) -> Result<Mm> {
        let text = self.text()?.to_lowercase();
        let (number, unit) = text.split_at(text.find(|c: char| c.is_alphabetic() || c == '"').unwrap_or(text.len()));
        let unit = match unit {
            "mm" => Some(Mm(1.0)),
            "cm" => Some(Mm(10.0)),
            "in" | "inch" | "inches" | "\"" => Some(INCH),
            _ => None,
        };
        let number = number.trim().replace(',', ".").parse::<f32>().ok().filter(|number| (0.01..1e6).contains(number));
        let (unit, number) =
            unit.zip(number).ok_or_else(|| Error::new(message!("value-not-a-length", typed = quote(&text))))?;
        Ok(unit * number)
    }

    /// A path in a file counts from that file's folder.
    pub fn path(&self) -> Result<PathBuf> {
        let (Value::Text(text), Some(source)) = (&self.value, self.place.source()) else {
            return Ok(self.text()?.into());
        };
        if text.contains(char::is_control) {
            return Err(Error::new(message!("toml-backslash")));
        }
        // A spec saved on Windows should open anywhere, and Windows reads `/` too.
        let portable = text.trim().replace('\\', "/");
        Ok(std::path::Path::new(&source.name).with_file_name(portable))
    }

    /// One level, or several in a list or between commas; easiest first.
    pub fn levels(&self) -> Result<Vec<Level>> {
        // A spreadsheet's 4 may be `4,0`, which is no list.
        if let Ok(only) = self.text().and_then(level) {
            return Ok(vec![only]);
        }
        let (mut words, mut levels) = (self.words()?.into_iter(), Vec::new());
        while let Some(word) = words.next() {
            let mut text = word.text()?.to_owned();
            // `last 4` is one level.
            if normalise(&text).trim_end_matches(DASHES) == LAST
                && let Some(count) = words.next()
            {
                text = format!("{text} {}", count.text()?);
            }
            levels.push(level(&text).map_err(|error| error.at(&word.place))?);
        }
        levels.sort_unstable();
        Ok(levels)
    }

    /// In English, or else in the `notation` of the pages.
    pub fn moves(&self, size: Size, notation: &Notation) -> Result<Vec<Move>> {
        let text = self.items().iter().map(Self::text).collect::<Result<Vec<_>>>()?.join("\n");
        notation.parse_list_or_english(&text, size)
    }

    /// Text, a list of rows of text, or a list of lists of labels. Its labels may repeat.
    pub fn board(&self, size: Option<Size>) -> Result<WrittenBoard> {
        if self.items().iter().all(|item| matches!(item.value, Value::Text(_))) {
            let lines = self.items().iter().map(Self::text).collect::<Result<Vec<_>>>()?;
            let as_rows = WrittenBoard::parse(&lines.join("\n"), size);
            // Failing that, the list may hold all the labels in reading order.
            let as_labels = || WrittenBoard::parse(&lines.join(","), size).ok();
            return match as_rows {
                Ok(board) if board.is_distinct() => Ok(board),
                Ok(board) => Ok(as_labels().filter(WrittenBoard::is_distinct).unwrap_or(board)),
                Err(error) => as_labels().ok_or(error),
            };
        }
        let labels = |row: &Self| row.items().iter().map(|label| label.text().map(String::from)).collect();
        let rows = self.items().iter().map(labels).collect::<Result<Vec<_>>>()?;
        Ok(WrittenBoard { board: Board::from_rows(&rows)?, is_game_id: false })
    }
}

fn split_list(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ' ', '\u{a0}', ';', '[', ']']).filter(|word| !word.is_empty())
}

/// Spreadsheets write 4 as `4.0` or `4,0`.
pub fn whole_number(text: &str) -> Option<u64> {
    let text = input::narrowed(text);
    match text.split_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole.parse().ok(),
        _ => text.parse().ok(),
    }
}

pub fn level(text: &str) -> Result<Level> {
    let (word, number) = (normalise(&input::narrowed(text)), |text| usize::try_from(whole_number(text)?).ok());
    let last = word.strip_prefix(LAST).and_then(|count| number(count.trim_start_matches(DASHES)));
    match (number(text), last) {
        (Some(moves @ 1..=limits::SCRAMBLE_MOVES), _) => Ok(Level::Moves(moves)),
        (_, Some(count)) if limits::LAST_CARDS.contains(&count) => Ok(Level::Last(count)),
        _ if word == "random" => Ok(Level::Random),
        _ => Err(Error::new(message!("value-not-a-level", typed = quote(text), most = limits::SCRAMBLE_MOVES))),
    }
}

/// One level or several, as they would be typed.
pub fn read_levels(text: &str) -> Result<Vec<Level>> {
    Entry { value: Value::Text(text.to_owned()), place: Place::default() }.levels()
}
