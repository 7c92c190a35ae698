//! Refusing a layout, with each setting of the run that makes room scarce.

use crate::error::{Error, Kind};
use crate::layout::NoRoom;
use crate::setting::{Key, LogStyle, Paper};
use crate::spec::Settings;

/// Labels and titles up to these lengths are not worth blaming.
const SHORT_LABEL_CHARS: usize = 3;
const SHORT_TITLE_BYTES: usize = 60;

/// The error belongs to the setting that is likeliest to help.
pub fn explain(NoRoom(what): NoRoom, settings: &Settings, has_own_templates: bool) -> Error {
    let remedies = remedies(settings, has_own_templates);
    let print = if settings.print.large { " in large print" } else { "" };
    let cause = format!("{what} does not fit on {:?} paper{print}", settings.print.paper);
    let choices: Vec<&str> = remedies.iter().map(|(_, remedy)| remedy.as_str()).collect();
    Error::of_kind(Kind::NoRoom, cause, format!("use {}", choices.join(", or "))).about(remedies[0].0)
}

/// Never empty.
fn remedies(settings: &Settings, has_own_templates: bool) -> Vec<(Key, String)> {
    let print = &settings.print;
    if print.per_page > 1 && settings.log_style == LogStyle::Grids {
        return vec![
            (Key::PerPage, format!("a {} of 1", Key::PerPage)),
            (Key::LogStyle, format!("another {}", Key::LogStyle)),
        ];
    }
    let has_long_label = settings.boards.target.labels().iter().any(|label| label.chars().count() > SHORT_LABEL_CHARS);
    let has_long_title = settings.title.as_ref().is_some_and(|title| title.value.len() > SHORT_TITLE_BYTES);
    let all = [
        (print.per_page > 1, Key::PerPage, format!("a lower {}", Key::PerPage)),
        (print.card.is_some(), Key::Card, format!("a smaller {}", Key::Card)),
        (has_long_label, Key::Target, "shorter labels".to_owned()),
        (has_long_title, Key::Title, "a shorter title".to_owned()),
        (print.paper != Paper::A3, Key::Paper, format!("larger {}", Key::Paper)),
        (print.large, Key::Large, format!("ordinary print instead of {}", Key::Large)),
        (has_own_templates, Key::Templates, "less in the templates".to_owned()),
        (true, Key::Rows, "a smaller grid".to_owned()),
    ];
    all.into_iter().filter(|(applies, ..)| *applies).map(|(_, key, remedy)| (key, remedy)).collect()
}
