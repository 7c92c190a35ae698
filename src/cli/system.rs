//! This computer, as the library's environment.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use fontdb::{Database, FaceInfo, Style, Weight};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rand::TryRng;
use rand::rngs::SysRng;
use read_fonts::{FontRef, TableProvider};
use shiftgrid::{Environment, Spec};

use crate::message::message;
use crate::terminal::{Failure, shown};

/// More than the library accepts of a spec, a log or answers, so that it can refuse a longer one.
const TEXT_READ_BYTES: u64 = 11_000_000;
/// A run that is over sooner shows no progress bar.
const PROGRESS_DELAY: Duration = Duration::from_millis(250);
/// Plain faces with wide coverage on Linux, Windows and macOS, best first.
const PREFERRED_FAMILIES: [&str; 7] =
    ["Noto Sans", "Segoe UI", "Arial", "Microsoft YaHei", "PingFang", "Hiragino Sans", "DejaVu Sans"];

pub struct System {
    quiet: bool,
    started: Instant,
    bar: OnceLock<ProgressBar>,
    fonts: OnceLock<Database>,
    inputs: Mutex<Vec<PathBuf>>,
}

impl System {
    pub fn new(quiet: bool) -> Self {
        Self { quiet, started: Instant::now(), bar: OnceLock::new(), fonts: OnceLock::new(), inputs: Mutex::default() }
    }

    /// The files that the library has read.
    pub fn into_inputs(self) -> Vec<PathBuf> {
        self.inputs.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn read_at_most(source: impl Read, at_most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(at_most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads a spec, a log or answers; `-` is standard input.
pub fn read_text(path: &Path, kind: &str) -> Result<Vec<u8>, Failure> {
    let bytes = match path == Path::new("-") {
        true => read_at_most(io::stdin(), TEXT_READ_BYTES),
        false => File::open(path).and_then(|file| read_at_most(file, TEXT_READ_BYTES)),
    };
    bytes.map_err(|cause| Failure::new(message!("cannot-read", kind, path = shown(path), cause = cause.to_string())))
}

pub fn read_spec(path: Option<&Path>) -> Result<Spec, Failure> {
    let Some(path) = path else { return Ok(Spec::default()) };
    let flag = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("csv" | "tsv" | "xlsx" | "xls" | "ods") => "--roster",
        Some("jpg" | "jpeg" | "png" | "webp") => "--picture",
        Some("json") => "--class",
        Some("pdf") => "--output",
        _ => return Ok(Spec::parse(path, read_text(path, "spec")?)?),
    };
    Err(Failure::new(message!("not-a-spec", path = shown(path), flag)))
}

impl Environment for System {
    fn read(&self, path: &Path, at_most: u64) -> io::Result<Vec<u8>> {
        self.inputs.lock().unwrap_or_else(PoisonError::into_inner).push(path.to_owned());
        read_at_most(File::open(path)?, at_most)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
    }

    fn full_path(&self, path: &Path) -> PathBuf {
        fs::canonicalize(Path::new(".").join(path))
            .or_else(|_| std::path::absolute(path))
            .unwrap_or_else(|_| path.into())
    }

    fn fonts_with(&self, character: char) -> Box<dyn Iterator<Item = (Vec<u8>, u32)> + '_> {
        let fonts = self.fonts.get_or_init(|| {
            let mut fonts = Database::new();
            fonts.load_system_fonts();
            fonts
        });
        let mut faces: Vec<&FaceInfo> = fonts.faces().collect();
        faces.sort_by_key(|&face| {
            let family = face.families.first().map_or("", |family| &family.0);
            let rank = PREFERRED_FAMILIES.iter().position(|preferred| family.starts_with(preferred));
            let plainness = (face.style != Style::Normal, face.weight.0.abs_diff(Weight::NORMAL.0));
            (plainness, rank.unwrap_or(usize::MAX), face.monospaced, family.len(), &face.post_script_name)
        });
        Box::new(faces.into_iter().filter_map(move |face| {
            fonts.with_face_data(face.id, |bytes, index| {
                FontRef::from_index(bytes, index).ok()?.cmap().ok()?.map_codepoint(character)?;
                Some((bytes.to_vec(), index))
            })?
        }))
    }

    fn entropy(&self) -> Option<u64> {
        SysRng.try_next_u64().ok()
    }

    /// indicatif draws nothing unless standard error is a terminal.
    fn progress(&self, stage: &str, done: usize, total: usize) {
        if self.quiet || self.started.elapsed() < PROGRESS_DELAY {
            return;
        }
        let bar = self.bar.get_or_init(|| {
            let style = ProgressStyle::with_template("{msg:17} {wide_bar} {pos}/{len}")
                .unwrap_or_else(|_| ProgressStyle::default_bar());
            ProgressBar::new(total as u64).with_style(style).with_finish(ProgressFinish::AndClear)
        });
        if bar.message() != stage {
            bar.set_message(stage.to_owned());
        }
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    }
}
