//! Running the binary in a folder of its own.

mod pdf;
mod structure;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

pub use pdf::{Image, Pdf};
use serde_json::Value;
use shiftgrid::{Environment, Spec};
pub use structure::Element;

/// A path in the checkout.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Every file below `folder`, in order.
pub fn files_below(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<PathBuf> =
        entries.flat_map(|path| if path.is_dir() { files_below(&path) } else { vec![path] }).collect();
    files.sort();
    files
}

/// A spec at the top of the checkout, with seed 1.
pub fn spec(settings: &str) -> Spec {
    let mut spec = Spec::parse(project("spec.toml"), settings).unwrap();
    spec.set("scramble.seed", "1", "the test").unwrap();
    spec
}

/// Gives the library files, and no system fonts.
pub struct Disk;

impl Environment for Disk {
    fn read(&self, path: &Path, _: u64) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(files_below(folder))
    }
}

/// A roster of so many pupils, whose names differ.
pub fn roster_of(pupils: usize) -> String {
    (0..pupils).fold("name".to_owned(), |roster, index| format!("{roster}\n{}", pupil_name(index)))
}

pub fn pupil_name(index: usize) -> String {
    let first = ["Amara", "Ben", "Chloe", "Dev", "Elif", "Finn", "Gwen", "Hugo", "Ines", "Jonas"][index % 10];
    format!("{first} {}", ["Okafor", "Whitlock", "Marsh", "Patel", "Yilmaz", "Byrne", "Rees", "Lindqvist"][index / 10])
}

pub fn all_differ<T: Ord>(items: impl IntoIterator<Item = T>) -> bool {
    let mut seen = std::collections::BTreeSet::new();
    items.into_iter().all(|item| seen.insert(item))
}

pub struct Sandbox(tempfile::TempDir);

pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ran {
    fn new(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code(), out, err }
    }
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With `spec.toml` on it.
    pub fn with_spec(spec: &str) -> Self {
        let sandbox = Self::new();
        sandbox.write("spec.toml", spec);
        sandbox
    }

    /// With the first week of `4b.json` made from `roster`, with any more `flags`.
    pub fn with_class(roster: &str, flags: &str) -> (Self, Record) {
        let sandbox = Self::new();
        sandbox.write("class.csv", roster);
        let record = sandbox.record(&format!("worksheets --class 4b.json --roster class.csv {flags}"));
        (sandbox, record)
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&self.read(name)).unwrap()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn pdf(&self, name: &str) -> Pdf {
        Pdf::new(self.read(name))
    }

    pub fn file_names(&self) -> Vec<String> {
        files_below(self.0.path()).iter().map(|path| path.file_name().unwrap().to_string_lossy().into()).collect()
    }

    /// `line` is split at spaces outside single quotes. A word that starts with `@` is a path in the checkout.
    pub fn command(&self, line: &str) -> Command {
        let words = line
            .split('\'')
            .enumerate()
            .flat_map(|(index, part)| if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() });
        let mut command = Command::new(env!("CARGO_BIN_EXE_shiftgrid"));
        command.current_dir(self.0.path()).args(words.map(|word| word.strip_prefix('@').map_or(word.into(), project)));
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        Ran::new(&mut self.command(line))
    }

    /// Runs after a shell command that sets a limit.
    #[cfg(unix)]
    pub fn run_under(&self, limit: &str, line: &str) -> Ran {
        let script = format!("{limit}; exec \"$0\" {line}");
        Ran::new(Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_shiftgrid")]).current_dir(self.0.path()))
    }

    /// Whether `line` deals boards with no seed in its flags or its spec.
    fn draws_a_seed(&self, line: &str) -> bool {
        let command = self.command(line);
        let words: Vec<&str> = command.get_args().filter_map(|word| word.to_str()).collect();
        let spec_has_seed = |name: &str| Spec::parse(name, self.read(name)).unwrap().to_toml().contains("seed = ");
        // A class file that exists has a seed.
        let has_class = words.windows(2).any(|pair| pair[0] == "--class" && self.path(pair[1]).exists());
        let names_a_seed =
            |word: &&str| has_class || word.starts_with("--seed") || (word.ends_with(".toml") && spec_has_seed(word));
        matches!(words[..], ["kit" | "worksheets" | "booklet" | "slides", ..]) && !words.iter().any(names_a_seed)
    }

    /// A run that must succeed. It gets seed 1 if it has none, so that no test passes or fails by chance.
    fn run_seeded(&self, line: &str) -> Ran {
        let seed = if self.draws_a_seed(line) { " --seed 1" } else { "" };
        let ran = self.run(&format!("{line}{seed}"));
        assert_eq!(ran.status, Some(0), "{line}{seed}\n{}", ran.err);
        ran
    }

    /// The messages of a run that must succeed.
    pub fn succeed(&self, line: &str) -> String {
        self.run_seeded(line).err
    }

    /// The record of a run that must succeed.
    pub fn record(&self, line: &str) -> Record {
        Record(serde_json::from_str(&self.run_seeded(&format!("{line} --json")).out).unwrap())
    }

    /// Checks that a run is refused with each of `words`, and leaves no file.
    pub fn refuse(&self, line: &str, words: &[&str]) {
        let before = self.file_names();
        let ran = self.run(line);
        assert_eq!((ran.status, &*ran.out, self.file_names()), (Some(2), "", before), "{line}\n{}", ran.err);
        assert!(words.iter().all(|word| ran.err.contains(word)), "{line}\nshould say {words:?}:\n{}", ran.err);
    }
}

/// What `--json` printed.
pub struct Record(pub Value);

impl Record {
    /// One field of each puzzle.
    pub fn each(&self, field: &str) -> Vec<Value> {
        self.0["puzzles"].as_array().unwrap().iter().map(|puzzle| puzzle[field].clone()).collect()
    }

    /// A field as text: a board as `1,2 / 3,4`, and moves as `R1 left,C1 up`.
    pub fn texts(&self, field: &str) -> Vec<String> {
        self.each(field).iter().map(text).collect()
    }

    /// The starters on each sheet.
    pub fn sheets(&self) -> Vec<Vec<String>> {
        let puzzles: Vec<(Value, String)> = self.each("sheet").into_iter().zip(self.texts("starter")).collect();
        puzzles.chunk_by(|a, b| a.0 == b.0).map(|sheet| sheet.iter().map(|puzzle| puzzle.1.clone()).collect()).collect()
    }

    /// Each name, with the starters on its sheet, in printing order.
    pub fn by_name(&self) -> Vec<(String, Vec<String>)> {
        let (sheets, names) = (self.each("sheet"), self.texts("name"));
        let firsts = (0..sheets.len()).filter(|&at| at == 0 || sheets[at] != sheets[at - 1]);
        firsts.map(|at| names[at].clone()).zip(self.sheets()).collect()
    }

    /// The first page of each puzzle, counted from 0.
    pub fn first_pages(&self) -> Vec<usize> {
        self.each("pages").iter().map(|pages| pages[0].as_u64().unwrap() as usize - 1).collect()
    }

    pub fn lengths(&self) -> Vec<usize> {
        self.each("solution").iter().map(|moves| moves.as_array().unwrap().len()).collect()
    }
}

fn text(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            items.iter().map(text).collect::<Vec<_>>().join(if items.iter().any(Value::is_array) { " / " } else { "," })
        }
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}
