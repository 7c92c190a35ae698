//! Which puzzles a run asks for, sheet by sheet, with every default filled in.

use std::collections::BTreeMap;

use super::class_order::ClassOrder;
use super::documents::{CLASS_SIZE, Dealing, Format, Job, Product};
use super::given::Given;
use super::{default_levels, only, order_review};
use crate::environment::Environment;
use crate::error::{Notes, Place, Result};
use crate::scramble::{Level, Reuse};
use crate::setting::Feature;
use crate::spec::{Boards, Chosen, Pupil};

/// Sheets that are asked for together.
#[derive(Clone)]
pub struct Batch {
    /// One for each puzzle on a sheet, easiest first.
    pub levels: Vec<Level>,
    pub count: usize,
    pub pupil: Option<Pupil>,
    /// Where the levels were set.
    pub place: Option<Place>,
}

#[derive(Clone)]
pub struct Order {
    /// The starter comes first, as puzzle 0.
    pub has_starter: bool,
    /// The host's own puzzles follow, and then the scrambles of `batches`.
    pub has_deal: bool,
    pub batches: Vec<Batch>,
    /// Those of `scramble.moves`, or its default.
    pub levels: Vec<Level>,
    /// Where the number of sheets was set. `None` for a default, which may be lowered.
    pub counted_at: Option<Place>,
    /// The same people meet every sheet, as in a kit.
    pub has_one_reader: bool,
    pub reuse: Reuse,
    /// Slides for a class must not solve anybody's sheet. The batches are dealt and set aside, and
    /// one more puzzle of each of these levels takes their place.
    pub instead: Option<Vec<Level>>,
    /// The pupils are shown the solutions, so these puzzles must not be on the sheets of the roster or the class file.
    pub avoids_class: bool,
    /// The roster's sheets, where they are not this order's own batches and no class file has them.
    pub avoided: Option<Box<Self>>,
    pub class: Option<ClassOrder>,
    /// The names of the pupils whose sheets are printed. `None` for all.
    pub only: Option<Vec<String>>,
    /// The key lists the shortest routes.
    pub lists_routes: bool,
    pub round: Chosen<usize>,
    /// `None` if one is to be drawn, or if none is needed.
    pub seed: Option<u64>,
    /// The rows of the log, if the host set them. The levels that follow the method deal only boards that fit.
    pub log_rows: Option<usize>,
    /// Each earlier round of a course that has no class file. Without any, the earlier rounds were like this one.
    pub earlier: Vec<(Self, Boards)>,
}

impl Order {
    pub fn resolve(product: Product, all: &Given, environment: &dyn Environment, notes: &mut Notes) -> Result<Self> {
        let given = &all.settings;
        let (scramble, has) = (&given.scramble, |feature| product.has(feature, &given.print));
        let (class, mut pupils, mut only) = match all.class.as_ref() {
            _ if !has(Feature::Class) => (None, None, None),
            Some(class) => {
                let (class, pupils, only) = ClassOrder::resolve(product, all, class, environment, notes)?;
                (Some(class), Some(pupils), only)
            }
            None => (None, given.roster.open(environment, notes)?.map(|roster| roster.pupils), None),
        };
        if let Some(pupils) = pupils.as_ref().filter(|_| class.is_none() && has(Feature::Sheets)) {
            only = only::find(&given.only, pupils.iter().map(Pupil::name))?;
        }
        let avoids_class = product.kind.is_public() && pupils.is_some();
        // A booklet is the same for every pupil.
        let avoided = match pupils.take_if(|_| matches!(product.kind.dealing, Dealing::Graded(_))) {
            Some(_) if class.is_none() => Some(Box::new(Self::of_worksheets(all, environment)?)),
            _ => None,
        };
        let is_ladder = scramble.ladder && has(Feature::Ladder);
        let is_for_class = product.kind.format == Format::Slide && (pupils.is_some() || is_ladder);
        let dealing = if is_for_class { Dealing::ForEachPupil(CLASS_SIZE) } else { product.kind.dealing };

        let (mut levels, place) = match &scramble.levels {
            Some(chosen) => (chosen.value.clone(), Some(chosen.place.clone())),
            None => (default_levels::of(dealing, given), None),
        };
        if matches!(dealing, Dealing::Graded(_)) {
            levels.dedup();
        }
        let count = match (&scramble.count, dealing) {
            _ if !has(Feature::Deal) => 0,
            (Some(count), _) => count.value,
            _ if !given.boards.puzzles.is_empty() => 0,
            (None, Dealing::ForOneGroup(each) | Dealing::ForEachPupil(each)) => each,
            (None, Dealing::Graded(in_all)) => in_all.div_ceil(levels.len()),
        };
        let listed_at =
            class.as_ref().map(|class| class.file.place()).or(given.roster.path.clone().map(|path| path.place));
        let roster = listed_at.as_ref().filter(|_| pupils.is_some());
        // The key to a class's week has no use for the worked example.
        let is_key_to_a_week = product.is_for_any_command() && class.is_some() && given.boards.starter.is_none();
        let unnamed = |levels| Batch { levels, count, pupil: None, place: place.clone() };
        let named = |pupil: Pupil| match pupil.levels.clone() {
            Some(own) => Batch { levels: own.value, count: 1, pupil: Some(pupil), place: Some(own.place) },
            None => Batch { count: 1, pupil: Some(pupil), ..unnamed(levels.clone()) },
        };
        let mut order = Self {
            has_starter: has(Feature::Starter) && !is_key_to_a_week,
            has_deal: has(Feature::Deal),
            batches: match pupils {
                Some(pupils) => pupils.into_iter().map(named).collect(),
                None if count == 0 => Vec::new(),
                None if is_ladder => vec![unnamed(levels.clone())],
                None => levels.iter().map(|&level| unnamed(vec![level])).collect(),
            },
            levels,
            counted_at: roster.or(scramble.count.as_ref().map(|count| &count.place)).cloned(),
            has_one_reader: roster.is_none() && !matches!(dealing, Dealing::ForEachPupil(_)),
            reuse: Reuse::Never,
            instead: None,
            avoids_class,
            avoided,
            class,
            only,
            lists_routes: false,
            round: scramble.round.clone(),
            seed: None,
            log_rows: (!given.print.log_grows).then_some(given.print.log_rows.value),
            earlier: Vec::new(),
        };
        if scramble.repeats {
            order.reuse = Reuse::Freely;
        } else if order.has_ladders() && !order.has_one_reader {
            order.reuse = Reuse::ByOthers;
        }
        order.instead = is_for_class.then(|| order.counts().into_keys().collect());
        if order.has_deal {
            order.seed = scramble.seed;
            order_review::review(&order, product, dealing, given, notes)?;
            for round in (1..order.round.value).filter(|_| all.class.is_none() && all.course.week_count() > 0) {
                let given = all.of_round(round, environment)?;
                let earlier = Self::resolve(product, &given, environment, &mut Notes::default())?;
                order.earlier.push((earlier, given.settings.boards));
            }
        } else {
            order.round.value = 1;
        }
        Ok(order)
    }

    /// To deal and set aside. It does not matter here if they would be refused for too few boards.
    fn of_worksheets(given: &Given, environment: &dyn Environment) -> Result<Self> {
        let order = Self::resolve(Product::of(Job::Worksheets), given, environment, &mut Notes::default())?;
        let reuse = if order.reuse == Reuse::Never { Reuse::Freely } else { order.reuse };
        Ok(Self { reuse, instead: Some(Vec::new()), ..order })
    }

    pub fn pupils(&self) -> impl Iterator<Item = &Pupil> {
        self.batches.iter().filter_map(|batch| batch.pupil.as_ref())
    }

    /// The pupils whose sheets are printed.
    pub fn readers(&self) -> impl Iterator<Item = &Pupil> {
        self.pupils().filter(|pupil| self.only.as_ref().is_none_or(|names| names.contains(&pupil.name)))
    }

    /// The level that takes over when `level` runs out on `batch`. Only one that nobody chose gives way, and only in a
    /// series for one reader.
    pub fn successor(&self, batch: &Batch, level: Level) -> Option<Level> {
        let gives_way = self.has_one_reader && batch.place.is_none();
        self.counts().into_keys().find(|&harder| gives_way && harder > level)
    }

    pub fn has_groups(&self) -> bool {
        self.pupils().any(|pupil| pupil.group.is_some())
    }

    pub fn has_ladders(&self) -> bool {
        self.batches.iter().any(|batch| batch.levels.len() > 1)
    }

    pub fn follows_method(&self) -> bool {
        self.batches.iter().flat_map(|batch| &batch.levels).any(|level| level.follows_method())
    }

    pub fn sheets(&self) -> usize {
        self.batches.iter().map(|batch| batch.count).sum()
    }

    pub fn scrambles(&self) -> usize {
        self.batches.iter().map(|batch| batch.count * batch.levels.len()).sum()
    }

    /// How many scrambles each level is asked for.
    pub fn counts(&self) -> BTreeMap<Level, usize> {
        let mut counts = BTreeMap::new();
        for batch in &self.batches {
            for &level in &batch.levels {
                *counts.entry(level).or_insert(0) += batch.count;
            }
        }
        counts
    }
}
