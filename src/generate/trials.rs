//! Laying a run out again with something changed, to learn what it is short of room for.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};

use super::{Run, file};
use crate::environment::{Cache, Environment};
use crate::error::Notes;
use crate::layout::Fitted;
use crate::plan::{Plan, Reader, Sheet};
use crate::recipe::Recipe;
use crate::setting::Key;

/// A trial has this many sheets: those that need the most room.
const SAMPLE_SHEETS: usize = 24;

/// A setting with a new value, or else left out.
pub type Change = (Key, Option<String>);

/// It is also the environment of its trials: the run's own, with no progress shown and the picture decoded once.
pub struct Trials<'t> {
    run: &'t Run<'t>,
    sample: Plan,
    cache: Cache,
}

impl<'t> Trials<'t> {
    pub fn new(run: &'t Run, plan: &Plan) -> Self {
        Self { run, sample: sample(plan), cache: Cache::default() }
    }

    /// Every file of `recipe`.
    pub fn lay_out(&self, recipe: &Recipe, plan: &Plan) -> Fitted<()> {
        let mut files = recipe.files.iter().filter(|parts| !parts.is_empty());
        files.try_for_each(|parts| file::lay_out(recipe, plan, parts, self).map(drop))
    }

    pub fn with(&self, changes: &[Change]) -> Fitted<()> {
        let (mut spec, notes) = (self.run.spec.clone(), &mut Notes::default());
        for (key, value) in changes {
            match value {
                Some(value) => spec.set(key.path(), value, "a trial")?,
                None => spec = spec.without(&[*key]),
            }
        }
        let recipe = Recipe::resolve(self.run.product, &spec, self, notes)?;
        let has_same_boards = recipe.boards.target == self.run.recipe.boards.target;
        let plan = match has_same_boards && recipe.order.has_ladders() == self.run.recipe.order.has_ladders() {
            true => self.sample.clone(),
            false => sample(&Plan::deal(&recipe.order, &recipe.boards, self, notes)?),
        };
        recipe.review_log(plan.longest, notes)?;
        self.lay_out(&recipe, &plan.for_print(&recipe))
    }

    /// If the sheets only `fit` once each has had some `relief`, the first reader whose sheet does not fit without it.
    pub fn reader_at_fault(&self, fit: &dyn Fn(&Plan) -> bool, relief: impl Fn(&mut Sheet)) -> Option<&Reader> {
        let mut named = self.sample.sheets.iter().filter(|sheet| sheet.reader.is_some()).peekable();
        named.peek()?;
        let mut relieved = self.sample.clone();
        relieved.sheets.iter_mut().for_each(relief);
        let fails = |sheet: &&Sheet| !fit(&self.sample.only(|other| other.number == sheet.number));
        fit(&relieved).then(|| named.find(fails))??.reader.as_ref()
    }
}

/// Half of it has large print, where there are enough such sheets.
fn sample(plan: &Plan) -> Plan {
    let mut sheets: Vec<&Sheet> = plan.sheets.iter().collect();
    sheets.sort_by_key(|sheet| Reverse(sheet.name().map(str::len)));
    let large = sheets.iter().filter(|sheet| sheet.style.large).take(SAMPLE_SHEETS / 2);
    let numbers: Vec<usize> = large.chain(&sheets).take(SAMPLE_SHEETS).map(|sheet| sheet.number).collect();
    plan.only(|sheet| numbers.contains(&sheet.number))
}

impl Environment for Trials<'_> {
    fn read(&self, path: &Path, at_most: u64) -> io::Result<Vec<u8>> {
        self.run.environment.read(path, at_most)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.run.environment.list(folder)
    }

    fn full_path(&self, path: &Path) -> PathBuf {
        self.run.environment.full_path(path)
    }

    fn fonts_with(&self, character: char) -> Box<dyn Iterator<Item = (Vec<u8>, u32)> + '_> {
        self.run.environment.fonts_with(character)
    }

    fn entropy(&self) -> Option<u64> {
        self.sample.seed
    }

    fn cache(&self) -> Option<&Cache> {
        self.run.environment.cache().or(Some(&self.cache))
    }
}
