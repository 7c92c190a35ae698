//! Choosing the boards of a class's new sheets: none that its pupil has had, and no two sheets alike.
//!
//! A sheet of one puzzle needs a board to itself, so those are matched to boards by augmenting paths: if there is any way
//! to serve them all, it is found. Ladders come next, and share a board where they must.

use std::collections::{BTreeMap, BTreeSet};

use itertools::{Itertools, iproduct};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::puzzle::Arrangement;
use crate::scramble::{BoardSet, Dealt, Level};

/// How good a board is for any new sheet, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    New,
    /// Another pupil had it.
    Used,
    /// Another board of the class has its mark, so the mark would not tell them apart.
    SameMark,
    /// A booklet or slides have shown its solution.
    Shown,
}

pub struct Offer {
    pub dealt: Dealt,
    pub standing: Standing,
}

/// A sheet that is wanted.
pub struct Request<'r> {
    pub levels: &'r [Level],
    pub had: &'r BoardSet,
}

/// What a sheet may give up, if the host allows repeats.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Leeway {
    None,
    LikeAnother,
    HadBefore,
}

pub struct Chooser<'c> {
    /// The boards of each level, best first.
    offers: &'c BTreeMap<Level, Vec<Offer>>,
    requests: &'c [Request<'c>],
    /// How many of the week's sheets have each board.
    uses: FxHashMap<&'c Arrangement, usize>,
    /// The boards of each of those sheets, sorted.
    sheets: FxHashSet<Vec<&'c Arrangement>>,
    /// While sheets of one puzzle are matched: the request that holds each board.
    holders: FxHashMap<&'c Arrangement, usize>,
    chosen: Vec<Option<Vec<&'c Offer>>>,
}

impl<'c> Chooser<'c> {
    /// The boards for each of the `requests`, or `None` where there are none. The week has the `recorded` sheets already.
    pub fn choose(
        offers: &'c BTreeMap<Level, Vec<Offer>>,
        requests: &'c [Request<'c>],
        recorded: impl Iterator<Item = Vec<&'c Arrangement>>,
        allows_repeats: bool,
    ) -> Vec<Option<Vec<&'c Offer>>> {
        let (uses, sheets, holders) = Default::default();
        let mut chooser = Self { offers, requests, uses, sheets, holders, chosen: vec![None; requests.len()] };
        recorded.for_each(|boards| chooser.count(boards));
        for worst in [Standing::SameMark, Standing::Shown] {
            // Boards that led nowhere are not tried again until something has changed.
            let mut tried = FxHashSet::default();
            for index in (0..requests.len()).filter(|&index| requests[index].levels.len() == 1) {
                if chooser.chosen[index].is_none() && chooser.augment(index, worst, &mut tried) {
                    tried.clear();
                }
            }
        }
        chooser.chosen.clone().iter().flatten().for_each(|sheet| chooser.count(boards_of(sheet)));

        let leeways = [Leeway::None, Leeway::LikeAnother, Leeway::HadBefore];
        let leeways = &leeways[..if allows_repeats { leeways.len() } else { 1 }];
        for (index, request) in requests.iter().enumerate() {
            if chooser.chosen[index].is_none()
                && let Some(sheet) = leeways.iter().find_map(|&leeway| chooser.least_shared(request, leeway))
            {
                chooser.count(boards_of(&sheet));
                chooser.chosen[index] = Some(sheet);
            }
        }
        chooser.chosen
    }

    fn count(&mut self, boards: Vec<&'c Arrangement>) {
        boards.iter().for_each(|board| *self.uses.entry(board).or_default() += 1);
        self.sheets.insert(boards.into_iter().sorted().collect());
    }

    /// Gives a request a board that is free, or else one whose holder can be given another.
    fn augment(&mut self, index: usize, worst: Standing, tried: &mut FxHashSet<&'c Arrangement>) -> bool {
        let (request, offers) = (&self.requests[index], self.offers);
        let is_open = |offer: &&Offer| {
            offer.standing <= worst
                && !request.had.contains(&offer.dealt.board)
                && !self.uses.contains_key(&offer.dealt.board)
        };
        let open = offers[&request.levels[0]].iter().filter(is_open);
        let mut found = open.clone().find(|offer| !self.holders.contains_key(&offer.dealt.board));
        if found.is_none() {
            let held: Vec<&Offer> = open.filter(|offer| tried.insert(&offer.dealt.board)).collect();
            found = held.into_iter().find(|offer| self.augment(self.holders[&offer.dealt.board], worst, tried));
        }
        if let Some(offer) = found {
            self.holders.insert(&offer.dealt.board, index);
            self.chosen[index] = Some(vec![offer]);
        }
        found.is_some()
    }

    fn least_shared(&self, request: &Request, leeway: Leeway) -> Option<Vec<&'c Offer>> {
        let rank = |offer: &Offer| {
            let board = &offer.dealt.board;
            (
                request.had.contains(board),
                offer.standing == Standing::Shown,
                self.uses.get(board).map_or(0, |&uses| uses),
            )
        };
        let use_counts: BTreeSet<usize> = self.uses.values().copied().chain([0]).collect();
        let ranks = iproduct!([false, true], [false, true], use_counts.iter().copied());
        let ranks = ranks.filter(|&(is_had, ..)| leeway == Leeway::HadBefore || !is_had);
        // One of the first few boards nearly always serves, so they are looked for rank by rank and not sorted.
        let choices = request.levels.chunk_by(Level::eq).map(|same| {
            let offers = &self.offers[&same[0]];
            let with_rank = move |wanted| offers.iter().filter(move |offer| rank(offer) == wanted);
            ranks.clone().flat_map(with_rank).combinations(same.len())
        });
        choices.multi_cartesian_product().map(|parts| parts.concat()).find(|sheet| {
            let boards = boards_of(sheet);
            boards.iter().all_unique() && (leeway > Leeway::None || !self.sheets.contains(&boards))
        })
    }
}

/// Sorted.
fn boards_of<'o>(sheet: &[&'o Offer]) -> Vec<&'o Arrangement> {
    sheet.iter().map(|offer| &offer.dealt.board).sorted().collect()
}
