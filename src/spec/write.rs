//! From entries back to TOML, with each key and choice in its declared spelling.

use toml_writer::{ToTomlKey, ToTomlValue};

use super::Spec;
use super::entry::{Entries, Entry, Value};
use super::keys::TABLES;
use crate::limits;
use crate::setting::{Accepts, GROUPS, PUZZLE, WEEK, split};

pub fn toml(spec: &Spec) -> String {
    let mut parts = tables(spec, "");
    for week in &spec.weeks {
        let mut own = tables(week, &format!("{WEEK}."));
        own[0].insert_str(0, &format!("[[{WEEK}]]\n"));
        parts.extend(own);
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

/// The keys that have no table, and then each table, with `prefix` before its name.
fn tables(spec: &Spec, prefix: &str) -> Vec<String> {
    let mut parts = vec![lines(&spec.entries, "")];
    for table in TABLES {
        let bodies = match table {
            GROUPS => vec![spec.groups.iter().map(|(name, level)| line(name, level, Accepts::Levels)).collect()],
            PUZZLE => spec.puzzles.iter().map(|(_, entries)| lines(entries, PUZZLE)).collect(),
            _ => vec![lines(&spec.entries, table)],
        };
        for body in bodies {
            if table == PUZZLE {
                parts.push(format!("[[{prefix}{table}]]\n{body}"));
            } else if !body.is_empty() {
                parts.push(format!("[{prefix}{table}]\n{body}"));
            }
        }
    }
    parts
}

fn lines(entries: &Entries, table: &str) -> String {
    let in_table = entries.0.iter().filter(|(key, _)| key.table() == table);
    in_table.map(|(key, entry)| line(split(key.path()).1, entry, key.setting().accepts())).collect()
}

fn line(name: &str, entry: &Entry, accepts: Accepts) -> String {
    format!("{} = {}\n", name.to_toml_key(), value(entry, accepts))
}

/// An invalid value is written unchanged, so that reading it back gives the same error.
pub fn value(entry: &Entry, accepts: Accepts) -> String {
    let text = match &entry.value {
        Value::Text(text) => text.as_str(),
        Value::List(items) => {
            let items: Vec<String> = items.iter().map(|item| value(item, accepts)).collect();
            return format!("[{}]", items.join(", "));
        }
    };
    match accepts {
        Accepts::Switch => entry.switch().map_or_else(|_| text.to_toml_value(), |is_on| is_on.to_string()),
        Accepts::Choice(words) => number_or_text(entry.one_of(words).map_or(text, |position| words[position])),
        Accepts::Number { .. } | Accepts::Levels | Accepts::Column | Accepts::Columns => number_or_text(text),
        Accepts::File | Accepts::Files | Accepts::Folder => text.trim().replace('\\', "/").to_toml_value(),
        Accepts::Text
        | Accepts::Choices(_)
        | Accepts::Language { .. }
        | Accepts::Board
        | Accepts::Moves
        | Accepts::Names
        | Accepts::Length
        | Accepts::Position => text.to_toml_value(),
    }
}

fn number_or_text(text: &str) -> String {
    let is_plain_number = text.parse::<u64>().is_ok_and(|number| number <= limits::SEED && number.to_string() == text);
    if is_plain_number { text.to_owned() } else { text.to_toml_value() }
}
