//! A whole run, phase by phase: settings, plan, templates, layout, PDF.

use crate::environment::Environment;
use crate::error::{Place, Result};
use crate::input::{self, Notes};
use crate::layout::{Layouter, Page};
use crate::lesson::{self, Lesson, LessonAnswers};
use crate::limits;
use crate::output::{Output, Pdf, Puzzle};
use crate::pdf::{self, Book};
use crate::picture::Picture;
use crate::plan::{Answer, Job, Plan, Sheet};
use crate::puzzle::Trace;
use crate::spec::{Chosen, KeyPlace, Pupil, Settings, Spec};
use crate::template::{HostView, PlayerView, SharedView, Templates, Words};
use crate::text::{Fonts, Typesetter};
use crate::units::Mm;

/// A picture printed coarser than this looks blurred.
const LEAST_DPI: f32 = 150.0;

/// Makes the PDFs of a job. The same spec, files and seed give the same bytes.
pub fn generate(job: Job, spec: &Spec, environment: &dyn Environment) -> Result<Output> {
    let mut run = Run::prepare(job, spec, environment)?;
    let (player, key) = match (job.has_players(), run.settings.key_place) {
        (false, _) => (None, Some(run.print(&[Part::Key])?)),
        (true, KeyPlace::LastPage) => (Some(run.print(&[Part::Player, Part::Key])?), None),
        (true, KeyPlace::File) => {
            let (player, key) = rayon::join(|| run.print(&[Part::Player]), || run.print(&[Part::Key]));
            (Some(player?), Some(key?))
        }
    };
    if let (Some(picture), Some(player)) = (&run.picture, &player) {
        let dpi = picture.dots_per_inch(run.settings.boards.size(), player.largest_tile);
        if dpi < LEAST_DPI {
            run.notes.add(format!(
                "the picture prints at only {} dpi and may look blurred; {LEAST_DPI} dpi or more is better",
                dpi.floor()
            ));
        }
    }

    let (plan, target) = (run.plan, run.settings.boards.target);
    let puzzle = |(sheet, answer): (Sheet, Answer)| Puzzle {
        starter: target.arranged(&sheet.starter),
        number: sheet.number,
        mark: sheet.mark,
        name: sheet.name,
        pages: Vec::new(),
        solution: answer.solution,
    };
    let mut puzzles: Vec<Puzzle> = plan.sheets.into_iter().zip(plan.answers).map(puzzle).collect();
    for &(number, page) in player.iter().flat_map(|player| &player.puzzle_pages) {
        if let Ok(index) = puzzles.binary_search_by_key(&number, |puzzle| puzzle.number)
            && puzzles[index].pages.last() != Some(&page)
        {
            puzzles[index].pages.push(page);
        }
    }
    let [player, key] = [player, key].map(|printed| printed.map(|printed| printed.pdf));
    Ok(Output { player, key, seed: plan.seed, target, puzzles, notes: run.notes })
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Part {
    Player,
    Key,
}

/// Every input, read and checked, and the plan made from them.
struct Run<'e> {
    job: Job,
    environment: &'e dyn Environment,
    settings: Settings,
    templates: Templates,
    words: Words,
    fonts: Fonts,
    picture: Option<Picture>,
    pupils: Option<Vec<Pupil>>,
    plan: Plan,
    lesson: Option<(Lesson, LessonAnswers)>,
    shared: SharedView,
    notes: Notes,
}

struct LaidOut<'r> {
    book: Book<'r>,
    /// A puzzle's number, and a player's page that it is on.
    puzzle_pages: Vec<(usize, usize)>,
    largest_tile: Mm,
}

struct Printed {
    pdf: Pdf,
    puzzle_pages: Vec<(usize, usize)>,
    largest_tile: Mm,
}

impl<'e> Run<'e> {
    fn prepare(job: Job, spec: &Spec, environment: &'e dyn Environment) -> Result<Self> {
        let mut notes = Notes::default();
        let settings = Settings::read(spec, &mut notes)?;
        let templates = Templates::load(settings.print.templates.as_ref(), environment, &mut notes)?;
        let words = templates.words()?;
        let mut fonts = Fonts::bundled();
        for Chosen { value: path, place } in &settings.print.fonts {
            let bytes = input::read(environment, path, "font", limits::FONT_BYTES);
            bytes.and_then(|bytes| fonts.add_file(bytes, path)).map_err(|error| error.at(place))?;
        }
        // A key shows labels alone.
        let picture = settings.picture.as_ref().filter(|_| job.has_players()).map(|Chosen { value: path, place }| {
            Picture::read(
                &input::read(environment, path, "picture", limits::PICTURE_BYTES).map_err(|error| error.at(place))?,
                path,
            )
        });
        let picture = picture.transpose()?;
        let pupils = if job == Job::StarterKey { None } else { settings.pupils(environment, &mut notes)? };

        let plan = Plan::new(job, &settings, pupils.as_deref(), environment, &mut notes)?;
        let boards = &settings.boards;
        let lesson = (settings.lesson && job != Job::StarterKey).then(|| lesson::prepare(boards.size()));
        let example = Trace::record(&boards.example_board(), &boards.example)?;
        let shared =
            SharedView::new(&settings, &words, &example, plan.log_rows, lesson.as_ref().map(|lesson| &lesson.0));
        Ok(Self { job, environment, settings, templates, words, fonts, picture, pupils, plan, lesson, shared, notes })
    }

    fn print(&self, parts: &[Part]) -> Result<Printed> {
        let LaidOut { book, puzzle_pages, largest_tile } = self.lay_out(parts)?;
        let page_count = book.pages.len();
        // The two files are made at once, so only the one that takes longer reports.
        let progress = |done, total| {
            if parts.contains(&Part::Key) {
                self.environment.progress("drawing the key", done, total);
            }
        };
        Ok(Printed { pdf: Pdf { bytes: pdf::export(book, &progress)?, page_count }, puzzle_pages, largest_tile })
    }

    fn lay_out(&self, parts: &[Part]) -> Result<LaidOut<'_>> {
        let (settings, size) = (&self.settings, self.settings.boards.size());
        let origin = |c| self.origin_of(c);
        let typesetter = Typesetter::new(self.fonts.clone(), self.environment, &origin);
        let mut layouter = Layouter::new(settings, &self.words, self.plan.log_rows, typesetter);
        let (mut pages, mut title, mut puzzle_pages) = (Vec::<Page>::new(), None, Vec::new());
        for &part in parts {
            let document = if part == Part::Player {
                let name = if self.job == Job::Kit { "kit.xml" } else { "worksheets.xml" };
                self.templates.document(
                    name,
                    &PlayerView::new(&self.shared, &self.plan.sheets, layouter.mat_fits()?),
                    size,
                )?
            } else {
                let view = HostView::new(
                    &self.shared,
                    self.job,
                    settings,
                    &self.plan,
                    self.lesson.as_ref(),
                    &self.words.notation,
                )?;
                self.templates.document("key.xml", &view, size)?
            };
            let progress = |done| {
                if part == Part::Player {
                    self.environment.progress("laying out pages", done, document.sections.len());
                }
            };
            layouter.document(&document, &mut pages, &progress)?;
            if part == Part::Player {
                puzzle_pages.extend(
                    pages.iter().zip(1..).flat_map(|(page, at)| page.puzzles.iter().map(move |&number| (number, at))),
                );
            }
            title.get_or_insert(document.title);
        }
        let largest_tile = layouter.largest_tile();
        let book = Book {
            title: title.unwrap_or_default(),
            language: &self.words.language,
            paper: settings.print.paper.size(),
            pages,
            fonts: layouter.into_fonts(),
            picture: self.picture.as_ref().map(|picture| (picture, size)),
        };
        Ok(LaidOut { book, puzzle_pages, largest_tile })
    }

    /// The input that brought `c` on to a page.
    fn origin_of(&self, c: char) -> Option<Place> {
        let boards = &self.settings.boards;
        let title = self.settings.title.iter().filter(|title| title.value.contains(c)).map(|title| &title.place);
        let target =
            boards.target_place.iter().filter(|_| boards.target.labels().iter().any(|label| label.contains(c)));
        let pupils = self
            .pupils
            .iter()
            .flatten()
            .filter(|pupil| pupil.group.iter().chain([&pupil.name]).any(|text| text.contains(c)));
        title.chain(target).chain(pupils.map(|pupil| &pupil.place)).next().cloned().or_else(|| self.templates.find(c))
    }
}

#[cfg(test)]
mod sweep;
