//! The library's editor of class files.

use std::collections::BTreeMap;

use shiftgrid::Move;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::problem::Problem;
use crate::reading::ClassList;
use crate::spec_data::SpecData;

#[wasm_bindgen]
pub struct ClassEditor(shiftgrid::ClassEditor);

#[wasm_bindgen]
impl ClassEditor {
    /// With no `content`, the class is new.
    #[wasm_bindgen(constructor)]
    pub fn new(path: &str, content: Option<Vec<u8>>) -> Result<Self, Problem> {
        Ok(Self(match content {
            Some(content) => shiftgrid::ClassEditor::parse(path, content)?,
            None => shiftgrid::ClassEditor::new(path),
        }))
    }

    pub fn json(&self) -> String {
        self.0.to_json()
    }

    #[wasm_bindgen(js_name = setName)]
    pub fn set_name(&mut self, name: &str) -> Result<(), Problem> {
        Ok(self.0.set_name(name)?)
    }

    /// `json` is that of a `SpecData`.
    #[wasm_bindgen(js_name = setDocument)]
    pub fn set_document(&mut self, command: &str, json: Option<String>) -> Result<(), Problem> {
        let spec = json.map(|json| SpecData::from_json(&json)?.write().spec()).transpose()?;
        Ok(self.0.set_document(command, spec.as_ref())?)
    }

    /// `json` has each file's bytes, by its name.
    #[wasm_bindgen(js_name = setTemplates)]
    pub fn set_templates(&mut self, json: &str) -> Result<(), Problem> {
        let files: BTreeMap<String, Vec<u8>> = serde_json::from_str(json).map_err(Problem::bug)?;
        Ok(self.0.set_templates(files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice())))?)
    }

    /// Returns the JSON of the notes.
    pub fn merge(&mut self, list: &ClassList) -> Result<String, Problem> {
        serde_json::to_string(&Problem::all(&self.0.merge(list.roster())?, &[])).map_err(Problem::bug)
    }

    #[wasm_bindgen(js_name = addPupil)]
    pub fn add_pupil(&mut self, name: &str) -> Result<u32, Problem> {
        Ok(self.0.add_pupil(name)?)
    }

    #[wasm_bindgen(js_name = setPupil)]
    pub fn set_pupil(&mut self, number: u32, field: &str, value: &str) -> Result<(), Problem> {
        Ok(self.0.set_pupil(number, field, value)?)
    }

    #[wasm_bindgen(js_name = setAway)]
    pub fn set_away(&mut self, week: usize, pupil: u32, is_away: bool) -> Result<(), Problem> {
        Ok(self.0.set_away(week, pupil, is_away)?)
    }

    /// `json` is that of a `SpecData`.
    #[wasm_bindgen(js_name = setSettings)]
    pub fn set_settings(&mut self, week: usize, json: &str) -> Result<(), Problem> {
        let written = SpecData::from_json(json)?.write();
        self.0.set_settings(week, &written.spec()?).map_err(|error| Problem::new(&error, &written.fields))
    }

    /// `moves` are in English.
    #[wasm_bindgen(js_name = setResult)]
    pub fn set_result(
        &mut self,
        lot: usize,
        puzzle: usize,
        solved: Option<bool>,
        moves: Vec<String>,
    ) -> Result<(), Problem> {
        let moves: Vec<Move> = moves.iter().map(|shift| shift.parse()).collect::<Result<_, _>>()?;
        Ok(self.0.set_result(lot, puzzle, solved, &moves)?)
    }
}
