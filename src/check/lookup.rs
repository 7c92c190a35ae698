//! Finding the puzzle that `check` is asked about, among those that a run deals or a class file has.

use itertools::Itertools;

use super::recorded::Recorded;
use super::which::{self, Found};
use crate::environment::Environment;
use crate::error::{Kind, Notes, Result, message};
use crate::input;
use crate::plan::{Forecast, PageUse, Plan, is_mark};
use crate::recipe::{Given, Job, Order, Product};
use crate::setting::{Feature, Key};
use crate::spec::Spec;

/// The puzzles that fit `which`, which all have one board, and the settings that they were printed with.
pub fn find(
    product: Product,
    spec: &Spec,
    which: &str,
    environment: &dyn Environment,
    notes: &mut Notes,
) -> Result<(Vec<Found>, Given)> {
    let which = input::narrowed(which);
    let (which, given) = (which.trim(), Given::read(product, spec, environment, notes)?);
    let in_another = |product: Product| {
        let given = Given::read(product, spec, environment, &mut Notes::default()).ok()?;
        let all = deal(product, &given, environment, &mut Notes::default()).ok()?;
        let found = which::matching(&all.iter().collect_vec(), which).first().copied()?.clone();
        Some((vec![found], given))
    };
    // The first puzzle needs no seed.
    if product.kind.has(Feature::Starter)
        && let Some(starter) = in_another(Product::of(Job::StarterKey))
    {
        return Ok(starter);
    }

    let (found, missing, own_settings);
    if let Some(class) = given.class.as_ref().filter(|_| product.kind.has(Feature::Sheets)) {
        let recorded = Recorded::new(class, spec);
        let puzzles = recorded.matching(which);
        let weeks = puzzles.iter().unique_by(|puzzle| puzzle.sheet.0);
        let settings: Vec<Given> = weeks.map(|puzzle| recorded.settings_of(puzzle, environment)).try_collect()?;
        // One board may have had another task in another week.
        if !settings.iter().map(|given| given.settings.boards.task).all_equal() {
            return Err(which::several(puzzles.iter().map(|puzzle| &puzzle.found), which));
        }
        own_settings = settings.into_iter().next();
        (found, missing) = (puzzles.iter().map(|puzzle| puzzle.found.clone()).collect_vec(), recorded.not_found(which));
    } else {
        let mut remarks = Notes::default();
        let all = deal(product, &given, environment, &mut remarks)?;
        // Only a number can be taken from the wrong command's sheets.
        if which.parse::<usize>().is_ok() {
            notes.extend(&remarks);
        }
        let all = all.iter().collect_vec();
        (found, missing) =
            (which::matching(&all, which).into_iter().cloned().collect(), which::not_found(&all, which, false));
        own_settings = None;
    }
    if which.parse::<usize>().is_ok() && found.iter().any(|puzzle| puzzle.place.is_some()) {
        notes.add(Kind::Assumed, Key::Ladder, message!("number-on-a-ladder"));
    }
    if found.is_empty() {
        // A command that refuses these settings made no sheet with them.
        let may_have_it = |other: &Product| given.class.is_none() || other.kind.is_public();
        let mut others = Product::keys().filter(may_have_it).filter(|_| product.is_for_any_command() && is_mark(which));
        return others.find_map(in_another).ok_or(missing);
    }
    if !found.iter().map(|puzzle| &puzzle.starter).all_equal() {
        return Err(which::several(found.iter(), which));
    }
    Ok((found, own_settings.unwrap_or(given)))
}

fn deal(product: Product, given: &Given, environment: &dyn Environment, notes: &mut Notes) -> Result<Vec<Found>> {
    let (order, boards) = (Order::resolve(product, given, environment, notes)?, &given.settings.boards);
    Forecast::new(&order, boards).check(PageUse::Slight)?;
    let plan = Plan::deal(&order, boards, environment, notes)?;
    Ok(plan.sheets.iter().flat_map(|sheet| Found::all_on(sheet, order.round.value, order.follows_method())).collect())
}
