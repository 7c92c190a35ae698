//! The files that the page has been given, and its progress display, as the library's environment.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use shiftgrid::{Cache, Environment};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "../src/engine/progress")]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(stage: &str, done: usize, total: usize);
}

/// Shared by every run in this worker, so that a photo is decoded once, and a search is made once.
static CACHE: LazyLock<Cache> = LazyLock::new(Cache::default);

/// Each file's content, by its path in the spec.
#[derive(Default)]
pub struct Files(pub BTreeMap<PathBuf, Vec<u8>>);

fn not_given() -> io::Error {
    io::Error::new(io::ErrorKind::NotFound, "it has not been added to the page")
}

impl Environment for Files {
    fn read(&self, path: &Path, at_most: u64) -> io::Result<Vec<u8>> {
        let bytes = self.0.get(path).ok_or_else(not_given)?;
        Ok(bytes[..bytes.len().min(usize::try_from(at_most).unwrap_or(usize::MAX))].to_vec())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let inside: Vec<PathBuf> = self.0.keys().filter(|path| path.parent() == Some(folder)).cloned().collect();
        if inside.is_empty() { Err(not_given()) } else { Ok(inside) }
    }

    fn progress(&self, stage: &str, done: usize, total: usize) {
        report_progress(stage, done, total);
    }

    fn cache(&self) -> Option<&Cache> {
        Some(&CACHE)
    }
}
