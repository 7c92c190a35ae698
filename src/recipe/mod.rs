//! What a run is: its job, its spec and its files, resolved once into a value that never changes.
//!
//! Only this module knows the jobs. A setting that does not act is noted here, and is not in the [`Recipe`].

mod class_order;
mod default_levels;
mod documents;
mod given;
mod in_effect;
mod log;
mod only;
mod order;
mod order_review;
mod unused;
mod wording;

use std::sync::Arc;

use itertools::Itertools;

pub use class_order::ClassOrder;
pub use documents::{Format, Job, Part, Product};
pub use given::{ClassWeek, Given};
pub use log::LogLength;
pub use order::{Batch, Order};
pub use wording::{Languages, Wording};

use crate::class::Progress;
use crate::environment::Environment;
use crate::error::{Error, Kind, Notes, Place, Result, message};
use crate::language::LanguageId;
use crate::lesson::{self, Lesson, LessonAnswers};
use crate::method;
use crate::picture::{Focus, Picture};
use crate::setting::{Choice, Feature, Flip, Key, KeyPlace, KitPart, LessonChoice, LogStyle, SheetOrder, Task};
use crate::spec::{Boards, Chosen, Print, Pupil, Settings, Spec};
use crate::template::Templates;
use crate::text::Fonts;
use crate::{input, limits};

pub struct Recipe {
    /// What templates call the document.
    pub name: &'static str,
    pub format: Format,
    /// The parts of the players' file and of the key's. A file with none is not made.
    pub files: [Vec<Part>; 2],
    pub boards: Boards,
    pub order: Order,
    /// The week that the pages name. Without a class file, the first is the plain deal and has none.
    pub week: Option<usize>,
    /// A seed is left off where it would not deal the same again, and where it would give a class's sheets away.
    pub prints_seed: bool,
    /// For a report.
    pub progress: Option<Progress>,
    /// The settings of the pages as they act.
    pub print: Print,
    /// The most puzzles on a page.
    pub per_page: usize,
    /// The sheets have a log, whether or not this run prints them.
    pub has_log: bool,
    /// The parts that a kit has.
    pub kit_parts: Vec<KitPart>,
    /// It has a mat or cards to cut out.
    pub equips_a_table: bool,
    /// The L-cycle lesson.
    pub lesson: Option<(Lesson, LessonAnswers)>,
    /// What "How to solve it" pictures. Empty if there is no such page.
    pub method_examples: Vec<method::Example>,
    pub languages: Languages,
    pub fonts: Fonts,
    /// The cards show a picture. It is read only if these pages may show it too.
    pub is_pictured: bool,
    pub picture: Option<Arc<Picture>>,
    /// The user has said what its crop is to keep.
    pub has_focus: bool,
    /// The settings that could act on these pages, whether or not they were given.
    pub usable: Vec<Key>,
}

/// How one sheet is printed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SheetStyle {
    pub large: bool,
    pub language: LanguageId,
}

impl Recipe {
    pub fn resolve(product: Product, spec: &Spec, environment: &dyn Environment, notes: &mut Notes) -> Result<Self> {
        let all = Given::read(product, spec, environment, notes)?;
        let Given { templates, settings: given, .. } = &all;
        let (kind, has) = (product.kind, |feature| product.has(feature, &given.print));
        let fonts = read_fonts(&given.print, environment)?;
        let picture = if has(Feature::Picture) { read_picture(given, environment, notes)? } else { None };
        let mut order_notes = Notes::default();
        let mut order = Order::resolve(product, &all, environment, &mut order_notes)?;

        let review = unused::Review { product, given, order: &order, templates };
        let mut print = Print::read(&all.spec.without(&review.note_settings(
            &all.spec,
            &spec.in_week(given.scramble.round.value),
            notes,
        )))?;
        let usable = Key::ALL.iter().copied().filter(|&key| review.may_act(key)).collect();
        notes.extend(&order_notes);
        print.simple &= has(Feature::Simple);
        print.landscape &= product.format() == Format::Sheet;
        print.goal |= kind.always_has_goals;
        print.method |= order.follows_method() || given.print.lesson == LessonChoice::Method;
        // To name the lesson among a kit's parts is to ask for one.
        if print.lesson == LessonChoice::None && has(Feature::Lesson) && has(Feature::Parts) && print.parts.is_some() {
            print.lesson = LessonChoice::LCycle;
        }
        let has_l_cycle = print.lesson == LessonChoice::LCycle;
        print.log_style = match print.log_style {
            _ if print.simple || product.format() == Format::Slide || !review.uses(Feature::Log) => LogStyle::None,
            LogStyle::Table | LogStyle::Grids if given.boards.shapes.is_some() => LogStyle::Moves,
            style => style,
        };
        if has_l_cycle {
            review_lesson(given, &print, templates, notes)?;
        }
        if print.simple && given.boards.task.is_exercise() && has(Feature::Task) {
            return Err(Error::new(message!("exercise-on-simple-pages")).at(&all.spec.place_of(Key::Task)));
        }
        if print.simple && !product.is_key_alone && !has(Feature::Parts) {
            notes.add(Kind::Assumed, Key::Simple, message!("simple-needs-cards"));
        }

        let has_answers = has_l_cycle || has(Feature::Starter) || has(Feature::Deal);
        let key = if has_answers && (product.is_key_alone || has(Feature::KeyFile)) { &[Part::Key][..] } else { &[] };
        let files = match (product.is_key_alone, print.key_place) {
            (true, _) if !has_answers => {
                return Err(Error::new(message!("kit-has-no-key")).at(&spec.place_of(Key::Parts)));
            }
            (true, _) => [Vec::new(), key.to_vec()],
            (false, KeyPlace::File) => [kind.parts.to_vec(), key.to_vec()],
            (false, KeyPlace::LastPage) => [[kind.parts, key].concat(), Vec::new()],
        };
        order.lists_routes = !key.is_empty() && given.boards.task == Task::Solve;
        if print.order == SheetOrder::Surname {
            order_review::check_surnames(&order)?;
        }
        let readers = order.readers().filter(|_| has(Feature::Sheets) && !product.is_key_alone).collect_vec();
        let title = if print.simple { "simple-title" } else { kind.title };
        let languages = Languages::read(&all, &readers, title, environment, notes)?;
        let kit_parts = kit_parts(&print);
        let has_table = [KitPart::Mat, KitPart::Cards].iter().any(|part| kit_parts.contains(part));
        Ok(Self {
            name: kind.name,
            format: product.format(),
            files,
            week: Some(order.round.value).filter(|&round| order.has_deal && (round > 1 || all.class.is_some())),
            prints_seed: order.class.is_none() && (product.is_key_alone || !order.avoids_class),
            progress: all.class.as_ref().filter(|_| kind.is_report()).map(|class| Progress::of(&class.file.class)),
            order,
            per_page: print.per_page.unwrap_or(kind.per_page),
            has_log: !print.simple && kind.format != Format::Slide && given.print.log_style != LogStyle::None,
            equips_a_table: has_table && has(Feature::Sets),
            kit_parts,
            lesson: has_l_cycle.then(|| lesson::prepare(given.boards.size())),
            method_examples: match print.lesson {
                LessonChoice::Method => method::examples(&given.boards.matching),
                LessonChoice::None | LessonChoice::LCycle => Vec::new(),
            },
            print,
            languages,
            fonts,
            is_pictured: given.picture.is_some(),
            picture,
            has_focus: given.focus.is_some(),
            usable,
            boards: all.settings.boards,
        })
    }

    /// In the run's own language.
    pub fn wording(&self) -> &Wording {
        self.languages.get(LanguageId::default())
    }

    /// The tiles of the picture carry no labels.
    pub fn has_bare_tiles(&self) -> bool {
        self.is_pictured && self.print.simple
    }

    pub fn is_projected(&self) -> bool {
        self.format == Format::Slide
    }

    /// Its pages are paired on sheets that fold.
    pub fn is_folded(&self) -> bool {
        self.format == Format::HalfSheet && !self.print.unfolded
    }

    /// The edge on which the paper is turned over, if both its sides are to be printed.
    pub fn two_sides(&self) -> Option<Flip> {
        if self.is_folded() { Some(self.print.flip) } else { self.print.duplex.then_some(Flip::Long) }
    }

    /// The input that brought `c` on to a page.
    pub fn origin_of(&self, c: char) -> Option<Place> {
        if let Some(title) = self.print.title.iter().chain(&self.print.subtitle).find(|title| title.value.contains(c)) {
            return Some(title.place.clone());
        }
        if self.boards.target.labels().iter().any(|label| label.contains(c)) && self.boards.target_place.is_some() {
            return self.boards.target_place.clone();
        }
        let has_it = |pupil: &&Pupil| pupil.group.iter().chain([&pupil.name]).any(|text| text.contains(c));
        let in_templates = || self.languages.ids().find_map(|id| self.languages.get(id).templates.find(c));
        self.order.pupils().find(has_it).map(|pupil| pupil.place.clone()).or_else(in_templates)
    }
}

fn kit_parts(print: &Print) -> Vec<KitPart> {
    let has = |part: &KitPart| match (part, &print.parts) {
        (KitPart::Lesson, _) => print.lesson != LessonChoice::None,
        (_, Some(parts)) => parts.contains(part),
        // Each simple puzzle is a mat of its own.
        (_, None) => !(*part == KitPart::Mat && print.simple),
    };
    KitPart::ALL.iter().copied().filter(has).collect()
}

fn review_lesson(given: &Settings, print: &Print, templates: &Templates, notes: &mut Notes) -> Result<()> {
    let key = if given.print.lesson == LessonChoice::LCycle { Key::Lesson } else { Key::Parts };
    if given.boards.matching.has_repeats() {
        return Err(Error::new(message!("lesson-on-matching-cards")).about(key));
    }
    if print.simple {
        return Err(Error::new(message!("lesson-on-simple-pages")).about(key));
    }
    // The answers follow the built-in lesson's numbering.
    if templates.is_changed("lesson.xml") != templates.is_changed("key-lesson.xml") {
        notes.add(Kind::Quality, Key::Templates, message!("half-a-lesson"));
    }
    Ok(())
}

fn read_fonts(print: &Print, environment: &dyn Environment) -> Result<Fonts> {
    let mut fonts = Fonts::bundled();
    for Chosen { value: path, place } in &print.fonts {
        let bytes = input::read(environment, path, "font", limits::FONT_BYTES);
        bytes.and_then(|bytes| fonts.add_file(bytes, path)).map_err(|error| error.at(place))?;
    }
    Ok(fonts)
}

fn read_picture(given: &Settings, environment: &dyn Environment, notes: &mut Notes) -> Result<Option<Arc<Picture>>> {
    let Some(Chosen { value: path, place }) = &given.picture else { return Ok(None) };
    let focus = given.focus.as_ref().filter(|focus| focus.value != Focus::CENTRE);
    let picture =
        Picture::load(path, given.boards.size(), focus.map_or(Focus::CENTRE, |focus| focus.value), environment);
    let picture = picture.map_err(|error| error.at(place))?;
    if let Some(focus) = focus.filter(|_| !picture.is_off_centre()) {
        notes.add(Kind::Unused, &focus.place, message!("focus-crops-nothing"));
    }
    Ok(Some(picture))
}
