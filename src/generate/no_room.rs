//! Refusing a layout: what makes room scarce, and the changes that were tried and work.

use super::Run;
use super::trials::{Change, Trials};
use crate::error::{Error, Kind, Message, all_of, any_of, message, quote};
use crate::layout::{LayoutError, NoRoom, SMALLEST_CARD};
use crate::plan::Plan;
use crate::recipe::Format;
use crate::setting::{Choice, Feature, Key, Paper};

impl Run<'_> {
    /// Why `plan` was not laid out.
    pub fn explain(&self, error: LayoutError, plan: &Plan) -> Error {
        let obstacle = match error {
            LayoutError::NoRoom(obstacle) => obstacle,
            LayoutError::Failed(error) => return error,
        };
        let (trials, print) = (Trials::new(self, plan), &self.recipe.print);
        let fits = |plan: &Plan| trials.lay_out(&self.recipe, plan).is_ok();
        let with_large_print = trials.reader_at_fault(&fits, |sheet| sheet.style.large = print.large);
        let with_long_name = trials.reader_at_fault(&fits, |sheet| sheet.reader = None);

        let (large, half) = (print.large || with_large_print.is_some(), self.recipe.format == Format::HalfSheet);
        let lack = match obstacle {
            NoRoom::OnCard => message!("cards-too-small", side = print.card.unwrap_or_default()),
            NoRoom::OnPage(what) if self.recipe.format == Format::Slide => message!("no-room-on-slide", what),
            NoRoom::OnPage(what) => message!("no-room-on-paper", what, half, paper = print.paper.title(), large),
        };
        let (keys, remedies): (Vec<Key>, Vec<Message>) = self.remedies(&trials).into_iter().unzip();
        let (cause, place) = match (with_large_print.or(with_long_name), keys.first()) {
            (Some(reader), _) => {
                let (name, for_print) = (quote(&reader.name), with_large_print.is_some());
                let remedies = any_of([message!("remedy-pupil", for_print)].into_iter().chain(remedies));
                (message!("no-room-for-pupil", name, for_print, lack, remedies), reader.place.clone())
            }
            (None, Some(&key)) => (message!("no-room", lack, remedies = any_of(remedies)), self.spec.place_of(key)),
            (None, None) => (message!("no-room-at-all", lack), Key::Paper.into()),
        };
        Error::of_kind(Kind::NoRoom, cause).at(&place)
    }

    /// Each change that is enough alone, or else a few that are enough together.
    fn remedies(&self, trials: &Trials) -> Vec<(Key, Message)> {
        let works = |changes: &[Change]| trials.with(changes).is_ok();
        let set = |key, value: &str| (key, Some(value.to_owned()));
        let area = |paper: Paper| paper.size().0 * paper.size().1.0;
        let larger = [Paper::A4, Paper::A3].into_iter().filter(|&paper| area(paper) > area(self.recipe.print.paper));
        let papers: Vec<Change> = larger.map(|paper| set(Key::Paper, paper.name())).collect();
        let paper = papers.iter().find(|&paper| works(std::slice::from_ref(paper))).or(papers.last());

        // Nobody would give up their class or their language to save room.
        let is_dispensable = |key: &Key| {
            !matches!(key.needs(), Feature::Deal | Feature::Class | Feature::Parts)
                && ![Key::Language, Key::Paper].contains(key)
        };
        let left_out = self.spec.given().map(|(key, _)| key).filter(is_dispensable).map(|key| (key, None));
        let mut needed: Vec<Change> = paper.cloned().into_iter().chain(left_out).collect();
        let others = [set(Key::Landscape, "true"), set(Key::LogStyle, "moves")];
        let mut changes: Vec<Change> = [&needed[..], &others].concat();

        let cards = self.card_sizes(trials).map(|sizes| (Key::Card, sizes));
        changes.retain(|change| (change.0 != Key::Card || cards.is_none()) && works(std::slice::from_ref(change)));
        if cards.is_some() || !changes.is_empty() {
            return cards.into_iter().chain(changes.iter().map(|change| (change.0, describe(change)))).collect();
        }
        if !works(&needed) {
            return Vec::new();
        }
        for index in (0..needed.len()).rev() {
            if works(&[&needed[..index], &needed[index + 1..]].concat()) {
                needed.remove(index);
            }
        }
        let all = message!("remedy-all", changes = all_of(needed.iter().map(describe)));
        needed.first().map(|first| (first.0, all)).into_iter().collect()
    }

    /// The sides that work, if the user chose one.
    fn card_sizes(&self, trials: &Trials) -> Option<Message> {
        self.recipe.print.card?;
        let sides: Vec<usize> = (SMALLEST_CARD.0 as usize..self.recipe.print.paper.size().1.0 as usize).collect();
        let with_side = |side: &usize| trials.with(&[(Key::Card, Some(format!("{side}mm")))]);
        let large_enough =
            &sides[sides.partition_point(|side| matches!(with_side(side), Err(LayoutError::NoRoom(NoRoom::OnCard))))..];
        let least = *large_enough.first().filter(|side| with_side(side).is_ok())?;
        let most = large_enough[large_enough.partition_point(|side| with_side(side).is_ok()).saturating_sub(1)];
        Some(message!("remedy-card", least, most))
    }
}

fn describe((setting, value): &Change) -> Message {
    match value {
        None => message!("remedy-leave-out", setting = *setting),
        Some(value) if *setting == Key::Paper => message!("remedy-paper", value = format!("\"{value}\"")),
        Some(_) if *setting == Key::Landscape => message!("remedy-landscape"),
        Some(_) => message!("remedy-moves-log"),
    }
}
