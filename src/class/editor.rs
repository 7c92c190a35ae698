//! Changing a class file between runs, for a front end in which the teacher edits her class.

use std::path::Path;
use std::sync::Arc;

use super::file::ClassFile;
use super::merge::{merge, respell};
use super::records::{Details, Member, PupilNumber, Text, Week};
use crate::error::{Diagnostic, Error, Kind, Notes, Result, message};
use crate::puzzle::Move;
use crate::setting::Key;
use crate::spec::{Roster, Spec, group_key, read_levels};
use crate::{input, limits};

/// A class file that is being changed. Pupils, weeks and puzzles go by their numbers in its JSON.
///
/// A change to a pupil outlasts later rosters, until a roster changes the same thing.
///
/// ```
/// use shiftgrid::{ClassEditor, Roster, Spec};
///
/// let roster = Roster::parse("names.txt", "Al Roe\nBo Li", &Spec::default())?;
/// let mut class = ClassEditor::new("4b.json");
/// class.merge(&roster)?;
/// class.set_pupil(2, "group", "Owls")?;
/// class.set_settings(1, &Spec::parse("week.toml", "groups.owls = 2")?)?;
/// assert!(class.to_json().contains(r#""group": "Owls""#));
/// # Ok::<(), shiftgrid::Error>(())
/// ```
#[derive(Clone)]
pub struct ClassEditor(ClassFile);

impl ClassEditor {
    /// A class with no pupils. `path` is not opened: it names the file in messages.
    pub fn new(path: impl AsRef<Path>) -> Self {
        Self(ClassFile::new(path.as_ref().to_owned()))
    }

    /// Reads the content of a class file.
    pub fn parse(path: impl AsRef<Path>, content: impl AsRef<[u8]>) -> Result<Self> {
        input::check_length(content.as_ref(), path.as_ref(), "class", limits::CLASS_BYTES)?;
        ClassFile::parse(path.as_ref().to_owned(), content.as_ref().to_vec()).map(Self)
    }

    /// The content of the file.
    pub fn to_json(&self) -> String {
        self.0.to_json()
    }

    /// What the teacher calls the class.
    pub fn set_name(&mut self, name: &str) -> Result<()> {
        self.0.class.name = optional(name, "title", limits::TITLE_CHARS)?;
        Ok(())
    }

    /// The command whose pages she had in view, such as `booklet`, and its settings if they are not those of a week.
    /// No run reads either.
    pub fn set_document(&mut self, command: &str, settings: Option<&Spec>) -> Result<()> {
        let (seed, lines) = settings.map(Spec::to_plan).transpose()?.unwrap_or_default();
        (self.0.class.document, self.0.class.document_seed) = (Some(command.to_owned()), seed);
        self.0.class.document_settings = lines;
        Ok(())
    }

    /// Keeps these templates and catalogues, each a file's name and content, in place of any earlier ones.
    pub fn set_templates<'f>(&mut self, files: impl IntoIterator<Item = (&'f str, &'f [u8])>) -> Result<()> {
        let text = |(name, bytes): (&str, &[u8])| {
            input::check_length(bytes, name.as_ref(), "template", limits::TEXT_FILE_BYTES)?;
            Ok((name.to_owned(), input::decode(bytes, name.as_ref(), &mut Notes::default())?))
        };
        let texts = files.into_iter().map(text).collect::<Result<_>>();
        self.0.class.templates = texts.map_err(|error| error.about(Key::Templates))?;
        Ok(())
    }

    /// Merges the roster's [`pupils`](Roster::pupils) as a run would, and returns the notes on who joined and left.
    ///
    /// As the list may be typed, a name that differs by a letter or two from one that has gone is taken for its correction.
    pub fn merge(&mut self, roster: &Roster) -> Result<Vec<Diagnostic>> {
        let (mut file, mut notes) = (self.0.clone(), Notes::default());
        respell(&mut file.class, roster, &mut notes)?;
        merge(&mut file, roster, &mut notes)?;
        self.0 = file;
        Ok(notes.diagnostics().to_vec())
    }

    /// Adds a pupil who is on no roster, or brings back one of that name who has left. Returns their number.
    pub fn add_pupil(&mut self, name: &str) -> Result<u32> {
        let (name, class) = (pupil_name(name)?, &mut self.0.class);
        let (pupils, most) = (class.present().count() + 1, limits::CLASS_PUPILS);
        if pupils > most {
            return Err(Error::of_kind(Kind::TooLarge, message!("class-too-large", pupils, most)));
        }
        let returning = class.pupils.iter().find(|member| member.left && member.name == name);
        let number = returning.map_or(class.unused_number(), |member| member.number);
        if returning.is_none() {
            class.pupils.push(Member::new(number, name));
        }
        self.set_pupil(number.0, "left", "false")?;
        Ok(number.0)
    }

    /// Sets a pupil's `name`, `group`, `level`, `language`, `large_print` or `left` to `value`, as it would be typed.
    /// The last two take `true` or `false`, and the three before them may be empty.
    pub fn set_pupil(&mut self, number: u32, field: &str, value: &str) -> Result<()> {
        let index = self.position_of(number)?;
        let pupils = &mut self.0.class.pupils;
        let switch = || value.parse().map_err(|_| Error::bug(format!("{field} cannot be {value}")));
        let mut details: Details = pupils[index].details();
        match field {
            "name" => details.name = pupil_name(value)?,
            "group" => {
                // A group has one spelling.
                let mut known = pupils.iter().filter(|other| other.number.0 != number).flat_map(|other| &other.group);
                let known = known.find(|known| group_key(known) == group_key(value));
                details.group = optional(known.map_or(value, String::as_str), "group", limits::NAME_CHARS)?;
            }
            "level" => details.level = (!value.trim().is_empty()).then(|| read_levels(value).map(Text)).transpose()?,
            "language" => details.language = optional(value, "language", limits::NAME_CHARS)?,
            "large_print" => details.large_print = switch()?,
            "left" => details.left = switch()?,
            _ => return Err(Error::bug(format!("a pupil has no field {field}"))),
        }
        let listed = pupils[index].as_listed();
        pupils[index].set_details(details, listed);
        Ok(())
    }

    /// A pupil who is away in a week is dealt a sheet. The key has it, but it is printed only if `print.only` names them.
    pub fn set_away(&mut self, week: usize, pupil: u32, is_away: bool) -> Result<()> {
        self.position_of(pupil)?;
        let away = &mut self.0.class.week_mut(checked_week(week)?).away;
        away.retain(|number| number.0 != pupil);
        away.extend(is_away.then_some(PupilNumber(pupil)));
        Ok(())
    }

    /// Gives `week` these settings, and plans it if it is new. Its paths must count from the class file's folder.
    ///
    /// Sheets that the week has are set aside among the `replaced` if they do not fit the settings, so that the next
    /// run deals it afresh. They return if it gets settings that they fit before then.
    pub fn set_settings(&mut self, week: usize, spec: &Spec) -> Result<()> {
        let ((seed, settings), file) = (spec.to_plan()?, &mut self.0);
        let mut changed = file.class.week_mut(checked_week(week)?).clone();
        let groups: Vec<_> =
            file.class.present().filter(|member| member.level.is_none()).map(|it| it.group.as_deref()).collect();
        let fits = |dealt: &Week| Ok(spec.in_week(week).deals_like(&file.settings_of(dealt)?.in_week(week), &groups));
        let last_replaced = file.class.replaced.iter().rposition(|replaced| replaced.week == week);
        match last_replaced {
            _ if !changed.sheets.is_empty() && !fits(&changed)? => {
                file.class.replaced.push(Week { away: Vec::new(), ..changed.clone() }.into());
                changed.sheets.clear();
            }
            Some(last) if changed.sheets.is_empty() && fits(&file.class.replaced[last])? => {
                changed.sheets = Arc::unwrap_or_clone(file.class.replaced.remove(last)).sheets;
            }
            _ => {}
        }
        *file.class.week_mut(week) = Week { seed, settings, ..changed };
        Ok(())
    }

    /// Records whether a puzzle was solved, or with `None` that it is not marked, and the pupil's moves if there are any.
    ///
    /// `lot` counts from 0 through the file's `weeks`, and then on through its `replaced`.
    pub fn set_result(&mut self, lot: usize, puzzle: usize, solved: Option<bool>, moves: &[Move]) -> Result<()> {
        let sheets = self.0.class.nth_week_mut(lot).into_iter().flat_map(|week| &mut week.sheets);
        let record = sheets.flat_map(|sheet| &mut sheet.puzzles).find(|record| record.number == puzzle);
        let record = record.ok_or_else(|| Error::bug(format!("lot {lot} has no puzzle {puzzle}")))?;
        (record.solved, record.moves) = (solved, (!moves.is_empty()).then(|| Text(moves.to_vec())));
        Ok(())
    }

    fn position_of(&self, pupil: u32) -> Result<usize> {
        let position = self.0.class.pupils.iter().position(|member| member.number.0 == pupil);
        position.ok_or_else(|| Error::bug(format!("there is no pupil {pupil}")))
    }
}

fn optional(text: &str, kind: &str, most_chars: usize) -> Result<Option<String>> {
    Ok(Some(input::tidy(text, kind, most_chars)?).filter(|text| !text.is_empty()))
}

fn pupil_name(text: &str) -> Result<String> {
    optional(text, "name", limits::NAME_CHARS)?.ok_or_else(|| Error::new(message!("name-missing")))
}

fn checked_week(week: usize) -> Result<usize> {
    let refusal = || message!("value-out-of-range", typed = week, least = 1_usize, most = limits::ROUNDS);
    (1..=limits::ROUNDS).contains(&week).then_some(week).ok_or_else(|| Error::new(refusal()).about(Key::Round))
}
