//! Letting templates that were copied from an earlier release include today's, and be included by them.
//!
//! They know no `sheets`. They go through `puzzles`, each of which says where it stands on its sheet, and their
//! `ladder.xml` prints one puzzle. Those of format 1 may set `starter_in_log`.

use tera::{Context, Value};

/// Stands in a wrapper for the template that it wraps.
const WRAPPED: &str = "@";

/// The text to put under the template's `name`, which includes the template itself as `inner_name`.
/// `own` is the user's text for it, if there is one. `None` if it needs no wrapper.
pub fn wrapper(name: &str, inner_name: &str, own: Option<&str>) -> Option<String> {
    let text = match (name, own) {
        ("ladder.xml", Some(own)) if !own.contains("sheet.puzzles") => {
            "{% if sheet?.puzzles is defined %}{% for puzzle in sheet.puzzles %}@{% endfor %}{% else %}@{% endif %}"
        }
        ("ladder.xml", _) => {
            "{% if sheet?.puzzles is defined %}@{% elif puzzle.rung == 1 %}{% set sheet = puzzle.whole_sheet %}@{% endif %}"
        }
        ("puzzle.xml", None) => r#"{% if starter_in_log %}<log from="{{ puzzle.starter }}"/>{% else %}@{% endif %}"#,
        ("slips.xml", None) => "{% set starter_in_log = false %}@",
        _ => return None,
    };
    Some(text.replace(WRAPPED, &format!("{{% include \"{inner_name}\" %}}")))
}

/// Adds the old variables to `context`, and to each puzzle of its `sheets`.
pub fn add_variables(context: &mut Context) {
    let is_set = |value: Option<&Value>| value.is_some_and(Value::is_truthy);
    let is_all_large = is_set(context.get("large_print"));
    let extended = |sheet: &Value| {
        let puzzles = sheet.get_from_path("puzzles").and_then(Value::as_array).unwrap_or_default();
        let is_large = is_set(sheet.get_from_path("style.large")) && !is_all_large;
        let old = |(puzzle, rung): (&Value, usize)| {
            let place = [("rung", rung.into()), ("rungs", puzzles.len().into()), ("whole_sheet", sheet.clone())];
            with_fields(puzzle, place.into_iter().chain([("own_large_print", is_large.into())]))
        };
        with_fields(sheet, [("puzzles", puzzles.iter().zip(1..).map(old).collect::<Vec<_>>().into())])
    };
    let sheets: Vec<Value> =
        context.get("sheets").and_then(Value::as_array).unwrap_or_default().iter().map(extended).collect();
    context.insert_value("sheets", sheets.into());
    context.insert_value("starter_in_log", false.into());
}

fn with_fields(map: &Value, fields: impl IntoIterator<Item = (&'static str, Value)>) -> Value {
    let mut map = map.as_map().cloned().unwrap_or_default();
    map.extend(fields.into_iter().map(|(name, value)| (name.into(), value)));
    map.into()
}
