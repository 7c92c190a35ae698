//! A class list as it was read.

use serde_json::{Value, json};
use shiftgrid::{Column, PassReason, PassedRow, Pupil, Roster};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::problem::Problem;
use crate::spec_data::SpecData;

#[wasm_bindgen]
pub struct ClassList {
    roster: Roster,
    /// The form's field for each line of the spec that it was read with.
    fields: Vec<String>,
}

#[wasm_bindgen]
impl ClassList {
    /// `json` is that of a `SpecData`, which says how to read it.
    #[wasm_bindgen(constructor)]
    pub fn new(path: &str, content: &[u8], json: &str) -> Result<Self, Problem> {
        let written = SpecData::from_json(json)?.write();
        let roster = Roster::parse(path, content, &written.spec()?);
        Ok(Self { roster: roster.map_err(|error| Problem::new(&error, &written.fields))?, fields: written.fields })
    }

    pub fn reading(&self) -> String {
        let Self { roster, fields } = self;
        let reading = json!({
            "columns": roster.columns().iter().map(column).collect::<Vec<_>>(),
            "nameColumns": roster.name_columns(),
            "groupColumn": roster.group_column(),
            "pupilCount": roster.pupils().len(),
            "refused": roster.refused().iter().map(pupil).collect::<Vec<_>>(),
            "groups": roster.groups().iter().map(|group| group.name()).collect::<Vec<_>>(),
            "passedOver": roster.passed_over().iter().map(passed).collect::<Vec<_>>(),
            "faults": roster.faults().iter().map(|fault| Problem::new(fault, fields)).collect::<Vec<_>>(),
            "notes": Problem::all(roster.diagnostics(), fields),
        });
        reading.to_string()
    }
}

impl ClassList {
    pub fn roster(&self) -> &Roster {
        &self.roster
    }
}

fn column(column: &Column) -> Value {
    json!({ "number": column.number(), "heading": column.heading(), "examples": column.examples() })
}

fn pupil(pupil: &Pupil) -> Value {
    json!({
        "row": pupil.row(),
        "name": pupil.name(),
        "group": pupil.group(),
        "level": pupil.moves(),
        "language": pupil.language(),
        "hasLargePrint": pupil.has_large_print(),
    })
}

fn passed(row: &PassedRow) -> Value {
    let reason = match row.reason() {
        PassReason::Title => "title",
        PassReason::Header => "header",
        PassReason::Summary => "summary",
        PassReason::TestAccount => "test-account",
        PassReason::Staff => "staff",
        PassReason::Hidden => "hidden",
        PassReason::Continuation => "continuation",
        PassReason::LaterSection => "later-section",
        PassReason::Withdrawn => "withdrawn",
        PassReason::Repeated => "repeated",
        _ => "other",
    };
    json!({ "row": row.row(), "text": row.text(), "reason": reason })
}
