//! A flag for each of the library's settings. Values stay text, so that a flag is read exactly as its key is.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, ValueHint};
use shiftgrid::{Accepts, Job, Setting, Spec};

/// The keys whose flag is not their own last word.
const RENAMED: [(&str, &str); 5] = [
    ("log.style", "log-style"),
    ("key.style", "key-style"),
    ("log.rows", "log-rows"),
    ("print.large", "large-print"),
    ("print.fonts", "font"),
];

/// The commands that do one job. Their help has only the settings that it usually uses, but they take them all.
const JOBS: [(&str, Job); 5] = [
    ("kit", Job::Kit),
    ("worksheets", Job::Worksheets),
    ("booklet", Job::Booklet),
    ("slides", Job::Slides),
    ("report", Job::Report),
];

/// The settings that were given as flags: all of them, or only those that a picture of one board uses.
pub struct SettingFlags<const ALL: bool>(Vec<(&'static Setting, String)>);

fn long_name(setting: &Setting) -> &'static str {
    let key = setting.key();
    match RENAMED.iter().find(|(renamed, _)| *renamed == key) {
        Some((_, name)) => name,
        None => key.rsplit('.').next().unwrap_or(key),
    }
}

/// Such as `--paper`.
pub fn flag(setting: &Setting) -> String {
    format!("--{}", long_name(setting))
}

impl<const ALL: bool> SettingFlags<ALL> {
    fn settings() -> impl Iterator<Item = &'static Setting> {
        shiftgrid::settings().filter(|setting| ALL || shiftgrid::board_settings().any(|own| own.key() == setting.key()))
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.iter().any(|(setting, _)| setting.key() == key)
    }

    pub fn apply(&self, spec: &mut Spec) -> Result<(), shiftgrid::Error> {
        // Each font goes ahead of those already set.
        self.0.iter().rev().try_for_each(|(setting, value)| spec.set(setting.key(), value, &flag(setting)))
    }
}

impl<const ALL: bool> Args for SettingFlags<ALL> {
    fn augment_args(command: Command) -> Command {
        let job = JOBS.iter().find(|(name, _)| *name == command.get_name()).map(|&(_, job)| job);
        let is_unused = |setting: &Setting| job.is_some_and(|job| !setting.is_used_by(job));
        command.args(Self::settings().map(|setting| argument(setting).hide(is_unused(setting))))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const ALL: bool> FromArgMatches for SettingFlags<ALL> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut given = Vec::new();
        for setting in Self::settings() {
            if setting.accepts() != Accepts::Switch {
                let values = matches.get_many::<String>(setting.key()).into_iter().flatten();
                given.extend(values.map(|value| (setting, value.clone())));
            } else if matches.get_flag(setting.key()) {
                given.push((setting, "true".to_owned()));
            }
        }
        Ok(Self(given))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

fn argument(setting: &Setting) -> Arg {
    let argument = Arg::new(setting.key()).long(long_name(setting)).help(help(setting)).help_heading(heading(setting));
    match setting.accepts() {
        Accepts::Switch => argument.action(ArgAction::SetTrue),
        Accepts::Choice(_) => argument.value_name("CHOICE"),
        Accepts::Choices(_) => argument.value_name("CHOICE,CHOICE"),
        Accepts::Number { .. } | Accepts::Levels => argument.value_name("N"),
        Accepts::Language { .. } => argument.value_name("TAG"),
        Accepts::Board => argument.value_name("BOARD").allow_hyphen_values(true),
        Accepts::Moves => argument.value_name("MOVES"),
        Accepts::Length => argument.value_name("LENGTH"),
        Accepts::Position => argument.value_name("PLACE"),
        Accepts::Column => argument.value_name("COLUMN"),
        Accepts::Columns => argument.value_name("COLUMN,COLUMN"),
        Accepts::File => argument.value_name("FILE").value_hint(ValueHint::FilePath),
        Accepts::Files => argument.value_name("FILE").value_hint(ValueHint::FilePath).action(ArgAction::Append),
        Accepts::Names => argument.value_name("NAME").action(ArgAction::Append),
        Accepts::Folder => argument.value_name("DIR").value_hint(ValueHint::DirPath),
        _ => argument.value_name("TEXT").allow_hyphen_values(true),
    }
}

fn help(setting: &Setting) -> String {
    let values = match setting.accepts() {
        Accepts::Switch => return setting.help().to_owned(),
        Accepts::Choice(words) | Accepts::Choices(words) | Accepts::Language { built_in: words, .. } => {
            format!(" [{}]", words.join(", "))
        }
        Accepts::Number { least, most, .. } if setting.default().is_some() && least < most => {
            format!(" [{least} to {most}]")
        }
        Accepts::Files | Accepts::Names => "; may be given more than once".to_owned(),
        _ => String::new(),
    };
    let default = setting.default().map(|default| format!(" [default: {default}]")).unwrap_or_default();
    format!("{}{values}{default}", setting.help())
}

fn heading(setting: &Setting) -> &'static str {
    match setting.key().split_once('.') {
        None => "Activity",
        Some(("scramble", _)) => "Scrambles",
        Some(("key", _)) => "Key",
        Some(_) => "Pages",
    }
}
