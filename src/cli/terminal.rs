//! Standard output, standard error, and how a command ends.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use shiftgrid::{Diagnostic, Kind};

use crate::flags::flag;
use crate::message::{Message, message};

/// A finished error message.
#[derive(Debug)]
pub struct Failure(pub String);

impl Failure {
    pub fn new(Message { text, hint }: Message) -> Self {
        Self(format!("error: {text}\n  = help: {hint}"))
    }
}

impl From<shiftgrid::Error> for Failure {
    fn from(error: shiftgrid::Error) -> Self {
        let mut shown = with_flags(&error).to_string();
        if matches!(error.key(), Some("print.templates" | "language")) && error.kind() != Kind::TooLarge {
            shown += &format!("\n  = note: {}", message!("see-init-templates").text);
        }
        Self(shown)
    }
}

/// Calls each setting by its flag, unless the message is about that setting's line in a file.
fn with_flags(diagnostic: &Diagnostic) -> Diagnostic {
    diagnostic.naming_settings(|mention| {
        let setting = mention.setting();
        let is_in_a_file =
            diagnostic.key() == Some(setting.key()) && diagnostic.position().is_some_and(|at| at.column().is_some());
        match mention.value() {
            _ if is_in_a_file => mention.to_string(),
            Some(value) => {
                let (flag, value) = (flag(setting), as_argument(value));
                message!("flag-with-value", flag, value, mention = mention.to_string()).text
            }
            None => format!("`{}`", flag(setting)),
        }
    })
}

/// A spec's value as it is typed after a flag: `["a b", 2]` becomes `"a b,2"`.
fn as_argument(value: &str) -> String {
    let bare = value.trim_matches(['[', ']']).replace(", ", ",").replace('"', "");
    if bare.chars().all(|c| c.is_alphanumeric() || c == ',') { bare } else { format!("\"{bare}\"") }
}

/// A path for a message.
pub fn shown(path: &Path) -> String {
    path.display().to_string().replace(char::is_control, "?")
}

/// Writes a message to standard error. A failure is ignored, as it could not be reported.
pub fn say(message: impl Display) {
    _ = writeln!(io::stderr(), "{message}");
}

pub fn say_notes(notes: &[Diagnostic]) {
    for note in notes {
        say(with_flags(note));
        let help = match (note.kind(), note.key()) {
            (Kind::Assumed, Some("scramble.count")) => message!("add-for"),
            (Kind::Adjusted, Some("scramble.round")) => message!("again-or-next"),
            _ => continue,
        };
        say(format_args!("  = help: {}", help.text));
    }
}

/// Writes to standard output. A reader that has stopped listening, as `head` does, is no failure.
pub fn output(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::new(message!("cannot-write-output", cause = cause.to_string())))
        }
        _ => Ok(()),
    }
}
