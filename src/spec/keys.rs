//! Finding the setting that a typed key stands for.

use crate::error::{Error, message, nearest, quote, table_heading};
use crate::setting::{GROUPS, Key, PUZZLE, split};

pub const TABLES: [&str; 6] = ["scramble", GROUPS, PUZZLE, "log", "print", "key"];

/// Keys and choices may be in any letter case, with `_` or a space for `-`.
pub fn normalise(word: &str) -> String {
    word.trim().to_lowercase().replace(['_', ' '], "-")
}

pub fn find(table: &str, typed: &str) -> Result<Key, Error> {
    let name = normalise(typed);
    let found = Key::ALL.iter().find(|key| split(key.path()) == (table, &name));
    found.copied().ok_or_else(|| unknown(table, typed))
}

fn unknown(table: &str, typed: &str) -> Error {
    // A table's own keys come last, as the last of equally near words wins.
    let mut known: Vec<(&str, &str)> =
        Key::ALL.iter().map(|key| split(key.path())).chain(TABLES.map(|name| ("", name))).collect();
    known.sort_by_key(|&(home, _)| home == table);
    let name = nearest(&normalise(typed), known.iter().map(|&(_, name)| name)).unwrap_or_default();
    let home = known.iter().rfind(|known| known.1 == name).map_or("", |known| known.0);
    let is_exact = name == normalise(typed);
    let advice = match home {
        _ if TABLES.contains(&name) => message!("key-near-table", table = table_heading(name)),
        _ if home == table => message!("key-near", name),
        "" => message!("key-goes-at-top", name, is_exact),
        _ => message!("key-goes-under", name, is_exact, table = table_heading(home)),
    };
    let (is_at_top, table) = (table.is_empty(), table_heading(table));
    Error::new(message!("key-unknown", typed = quote(typed), is_at_top, table, advice))
}
