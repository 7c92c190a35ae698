//! Finding the setting that a typed key stands for.

use crate::error::{Error, nearest, quote};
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
    let heading = |table: &str| if table == PUZZLE { format!("`[[{table}]]`") } else { format!("`[{table}]`") };
    let guess = if name == normalise(typed) { format!("`{name}`") } else { format!("did you mean `{name}`? It") };
    let hint = match home {
        _ if TABLES.contains(&name) => format!("did you mean the table {}?", heading(name)),
        _ if home == table => format!("did you mean `{name}`?"),
        "" => format!("{guess} goes at the top of the file, above every `[table]`"),
        _ => format!("{guess} goes under {}", heading(home)),
    };
    let within = if table.is_empty() { String::new() } else { format!(" in {}", heading(table)) };
    Error::old(format!("unknown key {}{within}", quote(typed)), hint)
}
