//! The library as the browser page calls it. It holds no rule: it turns JSON into calls, and results into JSON.
//!
//! `web/src/engine/protocol.ts` has the same shapes as types. A refusal is thrown as the JSON of a `Problem`.

mod class;
mod declarations;
mod files;
mod jobs;
mod png;
mod problem;
mod reading;
mod runner;
mod spec_data;
mod summary;

use shiftgrid::Spec;
use wasm_bindgen::prelude::wasm_bindgen;

use problem::Problem;
use spec_data::SpecData;

/// Every setting, and what else the form takes from the library.
#[wasm_bindgen]
pub fn declarations() -> String {
    declarations::all().to_string()
}

/// Parses a spec's file into the JSON of a `SpecData`.
#[wasm_bindgen(js_name = openSpec)]
pub fn open_spec(name: &str, content: &[u8]) -> Result<String, Problem> {
    SpecData::from_spec(&Spec::parse(name, content)?)?.to_json()
}

/// The JSON of a `SpecData` as TOML, which the command line takes.
#[wasm_bindgen(js_name = writeSpec)]
pub fn write_spec(json: &str) -> Result<String, Problem> {
    Ok(SpecData::from_json(json)?.write().spec()?.to_toml())
}

/// A built-in template or catalogue.
#[wasm_bindgen]
pub fn template(name: &str) -> Result<String, Problem> {
    let found = shiftgrid::default_templates().find(|(known, _)| *known == name);
    found.map(|(_, text)| text.to_owned()).ok_or_else(|| Problem::bug(format!("there is no template {name}")))
}

/// The printed pages' font, which the form uses too. The linker keeps one copy of it.
#[wasm_bindgen]
pub fn typeface(is_bold: bool) -> Vec<u8> {
    if is_bold {
        include_bytes!("../../../fonts/Andika-Bold.ttf").to_vec()
    } else {
        include_bytes!("../../../fonts/Andika-Regular.ttf").to_vec()
    }
}
