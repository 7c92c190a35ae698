//! From TOML text to entries, with the usual reasons why a file is not TOML.

use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Spec;
use super::entry::{Entries, Entry, Value, backslash_in_path};
use super::keys::{self, TABLES, normalise};
use super::settings::check_format;
use crate::error::{Error, Result, Source, quote};
use crate::setting::{GROUPS, Key, PUZZLE};

pub fn read(source: &Arc<Source>, spec: &mut Spec) -> Result<()> {
    let root = DeTable::parse(&source.text).map_err(|error| explain(source, &error))?;
    // The format comes first, since a newer one explains any unknown key.
    if let Some((_, format)) = root.get_ref().iter().find(|(name, _)| normalise(name.get_ref()) == Key::Format.path()) {
        entry(source, format)?.under(Key::Format.path()).chosen(check_format)?;
    }
    for (name, value) in root.get_ref() {
        let table = normalise(name.get_ref());
        if !TABLES.contains(&&*table) {
            insert(source, &mut spec.entries, "", name, value)?;
            continue;
        }
        let tables = match value.get_ref() {
            DeValue::Array(tables) if table == PUZZLE => &tables[..],
            _ => std::slice::from_ref(value),
        };
        for contents in tables {
            let place = source.place(contents.span());
            let Some(contents) = contents.get_ref().as_table() else {
                let heading = if table == PUZZLE { format!("[[{table}]]") } else { format!("[{table}]") };
                let hint = format!("write `{heading}` on a line of its own, with its keys on the lines below");
                return Err(Error::old(format!("`{table}` is a table of keys, not a value"), hint).at(&place));
            };
            if table == PUZZLE {
                spec.puzzles.push((place.under(PUZZLE), Entries::default()));
            }
            for (name, value) in contents {
                match (&*table, spec.puzzles.last_mut()) {
                    (GROUPS, _) => spec.groups.push((name.get_ref().to_string(), entry(source, value)?.under(GROUPS))),
                    (PUZZLE, Some((_, entries))) => insert(source, entries, &table, name, value)?,
                    _ => insert(source, &mut spec.entries, &table, name, value)?,
                }
            }
        }
    }
    Ok(())
}

fn insert(
    source: &Arc<Source>,
    entries: &mut Entries,
    table: &str,
    name: &Spanned<impl AsRef<str>>,
    value: &Spanned<DeValue>,
) -> Result<()> {
    let (place, name) = (source.place(name.span()), name.get_ref().as_ref());
    let key = keys::find(table, name).map_err(|error| error.at(&place))?;
    let entry = entry(source, value).map_err(|error| error.about(key))?;
    match entries.0.insert(key, entry.under(key.path())) {
        None => Ok(()),
        Some(_) => {
            Err(Error::old(format!("{} is set twice", quote(name)), "remove one; letter case makes no difference")
                .at(&place.under(key.path())))
        }
    }
}

fn entry(source: &Arc<Source>, value: &Spanned<DeValue>) -> Result<Entry> {
    let place = source.place(value.span());
    let as_typed = || source.text.get(value.span()).unwrap_or_default().to_owned();
    let value = match value.get_ref() {
        DeValue::String(text) => Value::Text(text.to_string()),
        DeValue::Integer(number) => Value::Text(
            i128::from_str_radix(number.as_str(), number.radix())
                .map_or_else(|_| as_typed(), |number| number.to_string()),
        ),
        DeValue::Float(_) | DeValue::Boolean(_) | DeValue::Datetime(_) => Value::Text(as_typed()),
        DeValue::Array(items) => Value::List(items.iter().map(|item| entry(source, item)).collect::<Result<_>>()?),
        DeValue::Table(_) => {
            return Err(
                Error::old("a value is needed here, and this is a table", "write `key = value` on one line").at(&place)
            );
        }
    };
    Ok(Entry { value, place })
}

/// Names the cause of a syntax error in the terms of someone who has never heard of TOML.
fn explain(source: &Arc<Source>, error: &toml::de::Error) -> Error {
    let span = error.span().unwrap_or(0..0);
    let line = source.text[source.line_at(span.start)].trim();
    let (name, value) = line.split_once('=').map_or((line, ""), |(name, value)| (name.trim(), value.trim()));
    let (curly, quoted) = (['“', '”', '„', '‘', '’', '«', '»'], value.starts_with(['"', '\'', '[', '{']));
    let explained = if source.text.starts_with("{\\rtf") {
        Error::old(
            "this is a word processor's file (RTF), not plain text",
            "save it as plain text; in TextEdit, choose Format, Make Plain Text",
        )
    } else if error.message().contains("duplicate") {
        Error::old(
            format!("{} is set twice", quote(name)),
            "remove one, or join the two; each `[[puzzle]]` needs double brackets",
        )
    } else if value.starts_with(['"', '[']) && value.contains('\\') {
        backslash_in_path()
    } else if line.contains(curly) {
        Error::old(
            "curly quotes from a word processor do not count as quotes",
            "retype them as straight quotes (\") in a plain text editor",
        )
    } else if line.contains(['\u{a0}', '\u{202f}', '\u{200b}']) {
        Error::old("this line has a no-break space, as pasted from a web page or word processor", "retype its spaces")
    } else if !value.is_empty() && !quoted {
        let bare = value.split(" #").next().unwrap_or(value).trim();
        let (kind, fixed) = match &*normalise(name) {
            "starter" | "target" => ("a board", format!("{name} = \"{bare}\"")),
            _ if bare.contains('\\') => ("a path", format!("{name} = '{bare}'")),
            _ => ("this value", format!("{name} = \"{bare}\"")),
        };
        Error::old(format!("{kind} needs quotes around it"), format!("write {}", quote(&fixed)))
    } else {
        Error::old(
            format!("this is not valid TOML: {}", error.message()),
            "each line is `key = \"value\"`, a `[table]` or a `# comment`",
        )
    };
    explained.at(&source.place(span))
}
