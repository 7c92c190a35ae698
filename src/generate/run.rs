//! Every input of a run, read and checked.

use std::sync::Arc;

use super::audience;
use crate::environment::Environment;
use crate::error::{Notes, Place, Result};
use crate::lesson::{self, Lesson, LessonAnswers};
use crate::picture::{Focus, Picture};
use crate::plan::{Job, Plan};
use crate::puzzle::{Board, Trace};
use crate::spec::{Chosen, Pupil, Settings, Spec, WordingChoice};
use crate::template::Templates;
use crate::text::Fonts;
use crate::{input, limits};

pub struct Run<'e> {
    pub job: Job,
    pub environment: &'e dyn Environment,
    pub settings: Settings,
    pub templates: Templates,
    pub has_own_templates: bool,
    pub fonts: Fonts,
    pub picture: Option<Arc<Picture>>,
    pub pupils: Option<Vec<Pupil>>,
    pub lesson: Option<(Lesson, LessonAnswers)>,
    pub example: Trace,
    /// With its shapes named in the language of the pages.
    pub named_target: Board,
}

impl<'e> Run<'e> {
    pub fn prepare(job: Job, spec: &Spec, environment: &'e dyn Environment, notes: &mut Notes) -> Result<Self> {
        let wording = WordingChoice::read(spec)?;
        let templates = Templates::load(&wording, environment, notes)?;
        let mut settings = Settings::read(spec, &templates.words().notation, notes)?;
        audience::suit(job, &mut settings, notes)?;
        let boards = &settings.boards;
        Ok(Self {
            job,
            environment,
            templates,
            has_own_templates: wording.templates.is_some(),
            fonts: read_fonts(&settings, environment)?,
            // A key shows labels alone, if the tiles have any.
            picture: if job.has_players() || settings.print.simple {
                read_picture(&settings, environment)?
            } else {
                None
            },
            pupils: if job.uses_roster() { settings.roster.pupils(environment, notes)? } else { None },
            lesson: job.has_lesson(&settings).then(|| lesson::prepare(boards.size())),
            example: Trace::record(&boards.example_board(), &boards.example)?,
            named_target: boards.named_target(),
            settings,
        })
    }

    pub fn deal(&self, notes: &mut Notes) -> Result<Plan> {
        Plan::new(self.job, &self.settings, self.pupils.as_deref(), self.environment, notes)
    }

    /// The input that brought `c` on to a page.
    pub fn origin_of(&self, c: char) -> Option<Place> {
        let boards = &self.settings.boards;
        if let Some(title) = self.settings.title.as_ref().filter(|title| title.value.contains(c)) {
            return Some(title.place.clone());
        }
        if boards.target.labels().iter().any(|label| label.contains(c)) && boards.target_place.is_some() {
            return boards.target_place.clone();
        }
        let has_it = |pupil: &&Pupil| pupil.group.iter().chain([&pupil.name]).any(|text| text.contains(c));
        match self.pupils.iter().flatten().find(has_it) {
            Some(pupil) => Some(pupil.place.clone()),
            None => self.templates.find(c),
        }
    }
}

fn read_fonts(settings: &Settings, environment: &dyn Environment) -> Result<Fonts> {
    let mut fonts = Fonts::bundled();
    for Chosen { value: path, place } in &settings.print.fonts {
        let bytes = input::read(environment, path, "font", limits::FONT_BYTES);
        bytes.and_then(|bytes| fonts.add_file(bytes, path)).map_err(|error| error.at(place))?;
    }
    Ok(fonts)
}

pub fn read_picture(settings: &Settings, environment: &dyn Environment) -> Result<Option<Arc<Picture>>> {
    let Some(Chosen { value: path, place }) = &settings.picture else { return Ok(None) };
    let focus = settings.focus.as_ref().map_or(Focus::CENTRE, |focus| focus.value);
    let picture = Picture::load(path, settings.boards.size(), focus, environment).map_err(|error| error.at(place))?;
    Ok(Some(picture))
}
