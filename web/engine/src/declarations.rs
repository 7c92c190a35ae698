//! The library's settings, for the form to make its controls from.

use serde_json::{Value, json};
use shiftgrid::{Accepts, DRAWN_SEEDS, Setting};

use crate::jobs::JOBS;

pub fn all() -> Value {
    json!({
        "settings": shiftgrid::settings().map(setting).collect::<Vec<_>>(),
        "seeds": { "least": DRAWN_SEEDS.start, "count": DRAWN_SEEDS.end - DRAWN_SEEDS.start },
        "templates": shiftgrid::default_templates().map(|(name, _)| name).collect::<Vec<_>>(),
    })
}

fn setting(setting: &Setting) -> Value {
    json!({
        "key": setting.key(),
        "accepts": accepts(setting.accepts()),
        "usual": setting.default(),
        "section": setting.section(),
        "usedBy": JOBS.iter().filter(|(_, job)| setting.is_used_by(*job)).map(|(name, _)| name).collect::<Vec<_>>(),
    })
}

fn accepts(accepts: Accepts) -> Value {
    match accepts {
        Accepts::Switch => json!({ "kind": "switch" }),
        Accepts::Choice(words) => json!({ "kind": "choice", "words": words }),
        Accepts::Choices(words) => json!({ "kind": "choices", "words": words }),
        Accepts::Language { built_in, .. } => json!({ "kind": "language", "words": built_in }),
        Accepts::Number { least, most, .. } => json!({ "kind": "number", "least": least, "most": most }),
        Accepts::Column => json!({ "kind": "column" }),
        Accepts::Columns => json!({ "kind": "columns" }),
        Accepts::Names => json!({ "kind": "names" }),
        Accepts::File => json!({ "kind": "file" }),
        Accepts::Files => json!({ "kind": "files" }),
        Accepts::Folder => json!({ "kind": "folder" }),
        // Any other value can be typed, as it can be in a flag.
        _ => json!({ "kind": "text" }),
    }
}
