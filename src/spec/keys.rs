//! Finding the setting that a typed key stands for.

use itertools::Itertools;

use crate::error::{Error, any_of, message, nearest, quote, table_heading};
use crate::setting::{GROUPS, Key, PUZZLE, WEEK, split};

pub const TABLES: [&str; 7] = ["scramble", GROUPS, PUZZLE, "log", "print", "key", WEEK];

/// Keys and choices may be in any letter case, with `_` or a space for `-`.
pub fn normalise(word: &str) -> String {
    word.trim().to_lowercase().replace(['_', ' '], "-")
}

pub fn find(table: &str, typed: &str) -> Result<Key, Error> {
    let name = normalise(typed);
    let found = Key::ALL.iter().find(|key| split(key.path()) == (table, &name));
    found.copied().ok_or_else(|| unknown(table, typed))
}

/// As [`find`], within a `[[week]]`. There a key needs no table if it is the only one of its name.
pub fn find_in_week(table: &str, typed: &str) -> Result<Key, Error> {
    let name = normalise(typed);
    let namesakes =
        Key::ALL.iter().filter(|key| table.is_empty() && key.table() != PUZZLE && split(key.path()).1 == name);
    match find(table, typed).or_else(|error| namesakes.copied().exactly_one().map_err(|_| error))? {
        Key::Format | Key::Class | Key::Round => Err(not_of_a_week(typed)),
        key => Ok(key),
    }
}

pub fn not_of_a_week(typed: &str) -> Error {
    Error::new(message!("key-not-of-a-week", name = quote(typed)))
}

fn unknown(table: &str, typed: &str) -> Error {
    // A table's own keys come last, as the last of equally near words wins.
    let mut known: Vec<(&str, &str)> =
        Key::ALL.iter().map(|key| split(key.path())).chain(TABLES.map(|name| ("", name))).collect();
    known.sort_by_key(|&(home, _)| home == table);
    let name = nearest(&normalise(typed), known.iter().map(|&(_, name)| name)).unwrap_or_default();
    let homes: Vec<&str> = known.iter().filter(|known| known.1 == name).map(|known| known.0).collect();
    let is_exact = name == normalise(typed);
    let advice = match homes[..] {
        _ if TABLES.contains(&name) => message!("key-near-table", table = table_heading(name)),
        _ if homes.contains(&table) => message!("key-near", name),
        [""] => message!("key-goes-at-top", name, is_exact),
        _ => {
            let tables = homes.iter().filter(|home| !home.is_empty()).map(|home| table_heading(home));
            message!("key-goes-under", name, is_exact, table = any_of(tables))
        }
    };
    let (is_at_top, table) = (table.is_empty(), table_heading(table));
    Error::new(message!("key-unknown", typed = quote(typed), is_at_top, table, advice))
}
