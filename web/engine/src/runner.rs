//! One spec with its files, and the pages that were laid out from it.

use serde_json::json;
use shiftgrid::{Document, Environment, Error, Job, Move, Output, Spec};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::files::Files;
use crate::jobs;
use crate::problem::{Problem, language};
use crate::spec_data::SpecData;
use crate::summary::Summary;

#[wasm_bindgen]
pub struct Runner {
    spec: Spec,
    /// The form's field for each line of the spec.
    fields: Vec<String>,
    files: Files,
    output: Option<Output<Document>>,
}

#[wasm_bindgen]
impl Runner {
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str) -> Result<Self, Problem> {
        let written = SpecData::from_json(json)?.write();
        Ok(Self { spec: written.spec()?, fields: written.fields, files: Files::default(), output: None })
    }

    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&mut self, path: &str, content: Vec<u8>) {
        self.files.0.insert(path.into(), content);
    }

    /// Deals and lays out, and keeps the pages for the calls below.
    pub fn make(&mut self, job: &str) -> Result<String, Problem> {
        let output =
            shiftgrid::lay_out(jobs::named(job)?, &self.spec, &self.files).map_err(|error| self.problem(&error))?;
        serde_json::to_string(&Summary::new(self.output.insert(output), &self.fields)).map_err(Problem::bug)
    }

    #[wasm_bindgen(js_name = reportCsv)]
    pub fn report_csv(&self) -> Result<Option<String>, Problem> {
        Ok(shiftgrid::report_csv(&self.spec, &self.files).map_err(|error| self.problem(&error))?.player().cloned())
    }

    pub fn page(&self, file: &str, index: usize) -> Result<String, Problem> {
        page_of(self.document(file)?, index)
    }

    pub fn pdf(&self, file: &str) -> Result<Vec<u8>, Problem> {
        let progress = |done, total| self.files.progress("drawing pages", done, total);
        Ok(self.document(file)?.to_pdf_with_progress(progress)?.bytes().to_vec())
    }

    pub fn crop(&self) -> Result<Option<String>, Problem> {
        Ok(self.document("player")?.crop_to_svg()?)
    }

    /// `player` and `key` are the names under which the page offers the files.
    pub fn record(&self, player: Option<String>, key: Option<String>) -> Result<String, Problem> {
        Ok(self.output()?.to_json(player.as_deref(), key.as_deref()))
    }

    /// Replays the moves in `log`, and pictures them in lines of `width_mm`. They are for the puzzle of the class file
    /// that `which` names, or else for the spec's starter.
    pub fn check(&self, which: Option<String>, name: &str, log: &[u8], width_mm: f32) -> Result<String, Problem> {
        let report = match which {
            Some(which) => shiftgrid::check_puzzle(Job::Worksheets, &self.spec, &which, name, log, &self.files),
            None => shiftgrid::check(&self.spec, name, log, &self.files),
        };
        let report = report.map_err(|error| self.problem(&error))?.in_language(&language());
        let moves: Vec<Move> = report.steps().map(|(shift, _)| shift).collect();
        let pictures = shiftgrid::lay_out_moves(&self.spec, &report.starter(), &moves, width_mm, &self.files)
            .map_err(|error| self.problem(&error))?;
        let steps: Vec<String> =
            report.steps().map(|(shift, board)| format!("{}: {board}", report.move_name(shift))).collect();
        let names = |axis: char, lines: usize, directions: [&str; 2]| -> Result<Vec<String>, Error> {
            let moves = (1..=lines).flat_map(|line| directions.map(|direction| format!("{axis}{line} {direction}")));
            moves.map(|shift| Ok(report.move_name(shift.parse()?))).collect()
        };
        let size = report.starter().size();
        let result = json!({
            "moves": moves.iter().map(Move::to_string).collect::<Vec<_>>(),
            "rowMoves": names('R', size.rows(), ["left", "right"])?,
            "columnMoves": names('C', size.columns(), ["up", "down"])?,
            "isSolved": report.is_solved(),
            "verdict": report.verdict(),
            "hint": report.hint(),
            "starter": report.starter().to_string(),
            "steps": steps,
            "picture": page_of(&pictures, 0)?,
            "notes": Problem::all(report.diagnostics(), &self.fields),
        });
        Ok(result.to_string())
    }

    /// One board, or pictured moves from it.
    pub fn board(&self, board: &str, moves: &str) -> Result<String, Problem> {
        let picture =
            shiftgrid::lay_out_board(&self.spec, board, moves, &self.files).map_err(|error| self.problem(&error))?;
        let page = picture.page(0).ok_or_else(|| Problem::bug("the picture has no page"))?;
        let (width, height) = (page.width_mm(), page.height_mm());
        Ok(json!({ "svg": page.to_svg()?, "description": picture.title(), "widthMm": width, "heightMm": height })
            .to_string())
    }
}

impl Runner {
    fn problem(&self, error: &Error) -> Problem {
        Problem::new(error, &self.fields)
    }

    fn output(&self) -> Result<&Output<Document>, Problem> {
        self.output.as_ref().ok_or_else(|| Problem::bug("nothing has been laid out"))
    }

    fn document(&self, file: &str) -> Result<&Document, Problem> {
        let document = if file == "key" { self.output()?.key() } else { self.output()?.player() };
        document.ok_or_else(|| Problem::bug(format!("this run has no {file} file")))
    }
}

fn page_of(document: &Document, index: usize) -> Result<String, Problem> {
    Ok(document.page(index).ok_or_else(|| Problem::bug(format!("there is no page {index}")))?.to_svg()?)
}
