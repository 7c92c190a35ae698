//! A spec as the form holds it. It reaches the library as TOML, so a saved spec gives what the page showed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use shiftgrid::Spec;
use toml::de::{DeTable, DeValue};
use toml_writer::{ToTomlKey, ToTomlValue, TomlKeyBuilder, TomlStringBuilder};

use crate::problem::{GROUPS, PUZZLE, Problem, SPEC_NAME, WEEK};

#[derive(Default, Serialize, Deserialize)]
pub struct SpecData {
    /// By key, such as `print.paper`.
    values: BTreeMap<String, Value>,
    groups: Vec<(String, Value)>,
    puzzles: Vec<BTreeMap<String, Value>>,
    #[serde(default)]
    weeks: Vec<SpecData>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    Text(String),
    List(Vec<Value>),
}

/// A spec as TOML, with one value to a line.
#[derive(Default)]
pub struct Written {
    pub text: String,
    /// The form's field for each line, such as `title`, `groups.owls` or `puzzle.0.shifts`.
    pub fields: Vec<String>,
}

impl SpecData {
    pub fn from_json(json: &str) -> Result<Self, Problem> {
        serde_json::from_str(json).map_err(Problem::bug)
    }

    pub fn to_json(&self) -> Result<String, Problem> {
        serde_json::to_string(self).map_err(Problem::bug)
    }

    pub fn from_spec(spec: &Spec) -> Result<Self, Problem> {
        Ok(Self::read(DeTable::parse(&spec.to_toml()).map_err(Problem::bug)?.get_ref()))
    }

    /// `root` is a whole spec, or one of its weeks.
    fn read(root: &DeTable) -> Self {
        let mut data = Self::default();
        for (name, value) in root {
            match (&**name.get_ref(), value.get_ref()) {
                (GROUPS, groups) => data.groups = entries(groups).collect(),
                (PUZZLE, DeValue::Array(puzzles)) => {
                    data.puzzles = puzzles.iter().map(|puzzle| entries(puzzle.get_ref()).collect()).collect();
                }
                (WEEK, DeValue::Array(weeks)) => {
                    data.weeks = weeks.iter().filter_map(|week| week.get_ref().as_table()).map(Self::read).collect();
                }
                (table, keys @ DeValue::Table(_)) => {
                    data.values.extend(entries(keys).map(|(key, value)| (format!("{table}.{key}"), value)));
                }
                (key, value) => data.values.extend([(key.to_owned(), Value::read(value))]),
            }
        }
        data
    }

    pub fn write(&self) -> Written {
        let mut written = self.write_tables("");
        for week in &self.weeks {
            let own = week.write_tables(&format!("{WEEK}."));
            written.add(format!("[[{WEEK}]]"), WEEK.to_owned());
            own.text.lines().for_each(|line| written.add(line.to_owned(), WEEK.to_owned()));
        }
        written
    }

    /// All but the weeks, with `prefix` before the name of each table.
    fn write_tables(&self, prefix: &str) -> Written {
        let mut written = Written::default();
        for (key, value) in &self.values {
            let dotted: Vec<String> = key.split('.').map(one_line_key).collect();
            written.add(format!("{} = {}", dotted.join("."), value.to_toml()), key.clone());
        }
        for (name, level) in &self.groups {
            written.add(format!("{GROUPS}.{} = {}", one_line_key(name), level.to_toml()), format!("{GROUPS}.{name}"));
        }
        for (index, puzzle) in self.puzzles.iter().enumerate() {
            written.add(format!("[[{prefix}{PUZZLE}]]"), format!("{PUZZLE}.{index}"));
            for (key, value) in puzzle {
                written.add(format!("{} = {}", one_line_key(key), value.to_toml()), format!("{PUZZLE}.{index}.{key}"));
            }
        }
        written
    }
}

impl Written {
    fn add(&mut self, line: String, field: String) {
        self.text += &line;
        self.text.push('\n');
        self.fields.push(field);
    }

    pub fn spec(&self) -> Result<Spec, Problem> {
        Spec::parse(SPEC_NAME, &self.text).map_err(|error| Problem::new(&error, &self.fields))
    }
}

impl Value {
    /// `value` comes from `Spec::to_toml`, which writes only these kinds.
    fn read(value: &DeValue) -> Self {
        match value {
            DeValue::Array(items) => Self::List(items.iter().map(|item| Self::read(item.get_ref())).collect()),
            DeValue::Integer(number) => Self::Text(number.as_str().to_owned()),
            DeValue::Boolean(is_on) => Self::Text(is_on.to_string()),
            other => Self::Text(other.as_str().unwrap_or_default().to_owned()),
        }
    }

    fn to_toml(&self) -> String {
        match self {
            Self::Text(text) => TomlStringBuilder::new(text).as_basic().to_toml_value(),
            Self::List(items) => format!("[{}]", items.iter().map(Self::to_toml).collect::<Vec<_>>().join(", ")),
        }
    }
}

fn entries<'t>(table: &'t DeValue) -> impl Iterator<Item = (String, Value)> + 't {
    let entries = table.as_table().into_iter().flatten();
    entries.map(|(name, value)| (name.get_ref().to_string(), Value::read(value.get_ref())))
}

fn one_line_key(key: &str) -> String {
    TomlKeyBuilder::new(key).as_basic().to_toml_key()
}
