//! Finding one puzzle of a run by its number, its mark or its pupil's name.

use crate::environment::Environment;
use crate::error::{Error, Message, Notes, Result, all_of, message, nearest, quote};
use crate::input;
use crate::plan::{Forecast, PageUse, Plan, Sheet, is_mark};
use crate::puzzle::Arrangement;
use crate::recipe::{Job, Order, Product};
use crate::setting::Feature;
use crate::spec::Settings;

/// An error names no more puzzles than this.
const MOST_LISTED: usize = 20;

/// A puzzle, with the name of its reader.
#[derive(Debug, Clone)]
pub struct Found {
    pub number: usize,
    pub mark: String,
    pub name: Option<String>,
    pub starter: Arrangement,
}

pub fn find(
    job: Job,
    settings: &Settings,
    which: &str,
    environment: &dyn Environment,
    notes: &mut Notes,
) -> Result<Found> {
    let which = input::narrowed(which);
    let (which, product) = (which.trim(), Product { is_key_alone: true, ..Product::of(job) });
    let look_in = |product: Product, notes: &mut Notes| -> Result<Vec<Found>> {
        let order = Order::resolve(product, settings, environment, notes)?;
        Forecast::new(&order, &settings.boards).check(PageUse::Slight)?;
        Ok(Plan::deal(&order, &settings.boards, environment, notes)?.sheets.iter().flat_map(puzzles).collect())
    };
    let first_in = |product: Product| {
        let all = look_in(product, &mut Notes::default()).ok()?;
        matching(&all, which).first().map(|&found| found.clone())
    };
    // The first puzzle needs no seed.
    if product.kind.has(Feature::Starter)
        && let Some(starter) = first_in(Product::of(Job::StarterKey))
    {
        return Ok(starter);
    }

    let mut remarks = Notes::default();
    let all = look_in(product, &mut remarks)?;
    // Only a number can be taken from the wrong command's sheets.
    if which.parse::<usize>().is_ok() {
        notes.extend(&remarks);
    }
    let found = matching(&all, which);
    match found[..] {
        // A command that refuses these settings made no sheet with them.
        [] if product.is_for_any_command() && is_mark(which) => {
            Product::keys().find_map(first_in).ok_or_else(|| not_found(&all, which))
        }
        [] => Err(not_found(&all, which)),
        [first, ..] if found.iter().all(|other| other.starter == first.starter) => {
            // Several sheets may share the board, and then there is no saying whose it is.
            Ok(Found { name: first.name.clone().filter(|_| found.len() == 1), ..first.clone() })
        }
        _ => {
            let more = (found.len() > MOST_LISTED).then(|| message!("more-puzzles"));
            let puzzles = all_of(found.iter().take(MOST_LISTED).map(|found| describe(found)).chain(more));
            Err(Error::new(message!("several-puzzles", which = quote(which), puzzles)))
        }
    }
}

fn puzzles(sheet: &Sheet) -> impl Iterator<Item = Found> {
    sheet.puzzles.iter().map(|puzzle| Found {
        number: puzzle.number,
        mark: puzzle.mark.clone(),
        name: sheet.name().map(String::from),
        starter: puzzle.starter.clone(),
    })
}

/// Such as "puzzle 7 (W7NG, Amara Okafor)".
pub fn describe(Found { number, mark, name, .. }: &Found) -> Message {
    message!("this-puzzle", number = *number, mark, named = name.is_some(), name = name.as_deref().unwrap_or_default())
}

/// The puzzles that `which` names. The ways to match are tried from the most exact, until one finds any.
fn matching<'q>(all: &'q [Found], which: &str) -> Vec<&'q Found> {
    let words = plain_words(which);
    let name = |puzzle: &Found| puzzle.name.as_deref().map(plain_words).unwrap_or_default();
    let ways: [&dyn Fn(&Found) -> bool; 5] = [
        &|puzzle| which.parse() == Ok(puzzle.number),
        &|puzzle| puzzle.mark.eq_ignore_ascii_case(which),
        &|puzzle| puzzle.name.as_deref() == Some(which),
        &|puzzle| !words.is_empty() && name(puzzle) == words,
        &|puzzle| !words.is_empty() && words.iter().all(|word| name(puzzle).contains(word)),
    ];
    let mut found = ways.iter().map(|fits| all.iter().filter(|puzzle| fits(puzzle)).collect::<Vec<_>>());
    found.find(|found| !found.is_empty()).unwrap_or_default()
}

fn plain_words(name: &str) -> Vec<String> {
    input::folded(name)
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

fn not_found(all: &[Found], typed: &str) -> Error {
    let (which, last) = (quote(typed), all.last().map_or(0, |last| last.number));
    Error::new(match nearest(typed, all.iter().filter_map(|found| found.name.as_deref())) {
        _ if typed.parse::<usize>().is_ok() => message!("no-such-number", which, last),
        Some(name) if !is_mark(typed) => message!("no-such-name", which, name = quote(name)),
        _ => message!("no-such-puzzle", which),
    })
}
