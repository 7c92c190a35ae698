//! From TOML text to entries, with the usual reasons why a file is not TOML.

use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::Spec;
use super::entry::{Entries, Entry, Value};
use super::keys::{self, TABLES, normalise};
use super::settings::check_format;
use crate::error::{Error, Result, Source, message, quote, table_heading};
use crate::setting::{GROUPS, Key, PUZZLE, WEEK};

pub fn read(source: &Arc<Source>, spec: &mut Spec) -> Result<()> {
    let root = DeTable::parse(&source.text).map_err(|error| explain(source, &error))?;
    // The format comes first, since a newer one explains any unknown key.
    if let Some((_, format)) = root.get_ref().iter().find(|(name, _)| normalise(name.get_ref()) == Key::Format.path()) {
        entry(source, format)?.under(Key::Format.path()).chosen(check_format)?;
    }
    read_table(source, root.get_ref(), spec, false)
}

/// `root` is the whole file, or one `[[week]]`.
fn read_table(source: &Arc<Source>, root: &DeTable, spec: &mut Spec, is_week: bool) -> Result<()> {
    let find = if is_week { keys::find_in_week } else { keys::find };
    let insert = |entries: &mut Entries, table: &str, name: &Spanned<DeString>, value: &Spanned<DeValue>| {
        let (place, name) = (source.place(name.span()), &**name.get_ref());
        let key = find(table, name).map_err(|error| error.at(&place))?;
        let entry = entry(source, value).map_err(|error| error.about(key))?;
        match entries.0.insert(key, entry.under(key.path())) {
            None => Ok(()),
            Some(_) => Err(Error::new(message!("key-set-twice", name = quote(name))).at(&place.under(key.path()))),
        }
    };
    for (name, value) in root {
        let table = normalise(name.get_ref());
        if !TABLES.contains(&&*table) {
            insert(&mut spec.entries, "", name, value)?;
            continue;
        }
        let tables = match value.get_ref() {
            DeValue::Array(tables) if table == PUZZLE || table == WEEK => &tables[..],
            _ => std::slice::from_ref(value),
        };
        for contents in tables {
            let place = source.place(contents.span());
            let Some(contents) = contents.get_ref().as_table() else {
                let heading = table_heading(&table);
                return Err(Error::new(message!("toml-value-for-table", table, heading)).at(&place));
            };
            if table == WEEK && is_week {
                return Err(keys::not_of_a_week(WEEK).at(&place));
            }
            if table == WEEK {
                let mut week = Spec::default();
                read_table(source, contents, &mut week, true)?;
                spec.weeks.push(week);
                continue;
            }
            if table == PUZZLE {
                spec.puzzles.push((place.under(PUZZLE), Entries::default()));
            }
            for (name, value) in contents {
                match (&*table, spec.puzzles.last_mut()) {
                    (GROUPS, _) => spec.groups.push((name.get_ref().to_string(), entry(source, value)?.under(GROUPS))),
                    (PUZZLE, Some((_, entries))) => insert(entries, &table, name, value)?,
                    _ => insert(&mut spec.entries, &table, name, value)?,
                }
            }
        }
    }
    Ok(())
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
        DeValue::Table(_) => return Err(Error::new(message!("toml-table-for-value")).at(&place)),
    };
    Ok(Entry { value, place })
}

/// Names the cause of a syntax error in the terms of someone who has never heard of TOML.
fn explain(source: &Arc<Source>, error: &toml::de::Error) -> Error {
    let span = error.span().unwrap_or(0..0);
    let line = source.text[source.line_at(span.start)].trim();
    let (name, value) = line.split_once('=').map_or((line, ""), |(name, value)| (name.trim(), value.trim()));
    let (curly, quoted) = (['“', '”', '„', '‘', '’', '«', '»'], value.starts_with(['"', '\'', '[', '{']));
    let message = if source.text.starts_with("{\\rtf") {
        message!("toml-rtf")
    } else if error.message().contains("duplicate") {
        message!("toml-duplicate", name = quote(name))
    } else if value.starts_with(['"', '[']) && value.contains('\\') {
        message!("toml-backslash")
    } else if line.contains(curly) {
        message!("toml-curly-quotes")
    } else if line.contains(['\u{a0}', '\u{202f}', '\u{200b}']) {
        message!("toml-no-break-space")
    } else if !value.is_empty() && !quoted {
        let bare = value.split(" #").next().unwrap_or(value).trim();
        let (kind, delimiter) = match &*normalise(name) {
            "starter" | "target" => ("board", '"'),
            _ if bare.contains('\\') => ("path", '\''),
            _ => ("other", '"'),
        };
        message!("toml-unquoted", kind, corrected = quote(&format!("{name} = {delimiter}{bare}{delimiter}")))
    } else {
        message!("toml-invalid", cause = error.message())
    };
    Error::new(message).at(&source.place(span))
}
