//! The keys that a spec may have. `docs/spec.md` documents each, and a test compares the two.

use crate::error::{Error, nearest, quote};

macro_rules! keys {
    ($($key:ident = $path:literal,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Key { $($key,)* }

        pub const KEYS: &[(Key, &str)] = &[$((Key::$key, $path),)*];
    };
}

keys! {
    Format = "format",
    Title = "title",
    Rows = "rows",
    Columns = "columns",
    Labels = "labels",
    Target = "target",
    Starter = "starter",
    Example = "example",
    Picture = "picture",
    Lesson = "lesson",
    Roster = "roster",
    Moves = "scramble.moves",
    Count = "scramble.count",
    Seed = "scramble.seed",
    Repeats = "scramble.repeats",
    PuzzleShifts = "puzzle.shifts",
    PuzzleStarter = "puzzle.starter",
    PuzzleSolution = "puzzle.solution",
    LogStyle = "log.style",
    LogRows = "log.rows",
    Paper = "print.paper",
    Large = "print.large",
    Duplex = "print.duplex",
    Card = "print.card",
    PerPage = "print.per-page",
    Fonts = "print.fonts",
    Templates = "print.templates",
    Place = "key.place",
    Hints = "key.hints",
}

pub const GROUPS: &str = "groups";
pub const PUZZLE: &str = "puzzle";
pub const TABLES: [&str; 6] = ["scramble", GROUPS, PUZZLE, "log", "print", "key"];

/// Keys and choices may be in any letter case, with `_` or a space for `-`.
pub fn normalise(word: &str) -> String {
    word.trim().to_lowercase().replace(['_', ' '], "-")
}

/// A key's table ("" for the top of the file) and its name there.
pub fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('.').unwrap_or(("", path))
}

impl Key {
    pub fn path(self) -> &'static str {
        KEYS[self as usize].1
    }

    pub fn find(table: &str, typed: &str) -> Result<Self, Error> {
        let name = normalise(typed);
        let found = KEYS.iter().find(|(_, path)| split(path) == (table, &name));
        found.map(|&(key, _)| key).ok_or_else(|| unknown(table, typed))
    }
}

fn unknown(table: &str, typed: &str) -> Error {
    // A table's own keys come last, as the last of equally near words wins.
    let mut known: Vec<(&str, &str)> =
        KEYS.iter().map(|(_, path)| split(path)).chain(TABLES.map(|name| ("", name))).collect();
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
    Error::new(format!("unknown key {}{within}", quote(typed)), hint)
}
