//! The notes that only laid-out pages can give.

use std::collections::BTreeSet;

use super::Run;
use super::builder::FileBuilder;
use super::file::{self, LaidOut};
use super::trials::Trials;
use crate::error::{Kind, Notes, Result, all_of, message, quote};
use crate::language::LanguageId;
use crate::layout;
use crate::plan::{Plan, Sheet};
use crate::setting::Key;
use crate::units::{Mm, largest};

/// A picture printed coarser than this looks blurred.
const LEAST_DPI: f32 = 150.0;
/// A centred crop that takes this share off a portrait may take the top of its head.
const MUCH_CROPPED: f64 = 0.2;
/// Cards that are this many times as large are worth turning the paper for.
const MUCH_LARGER: f32 = 1.2;
/// More sheets than this do not fold flat or take an ordinary staple.
const MOST_FOLDED_SHEETS: usize = 15;

/// What is kept of a file's pages once they have been drawn.
pub struct Facts {
    page_count: usize,
    per_page: usize,
    with_own_page: BTreeSet<usize>,
    translated: BTreeSet<usize>,
    has_users_font: bool,
    largest_tile: Mm,
    /// The variants of ideographs that no font has.
    stand_ins: BTreeSet<char>,
}

impl Facts {
    pub fn of(LaidOut { book, per_page, with_own_page, translated }: &LaidOut) -> Self {
        Self {
            page_count: book.pages.len(),
            per_page: *per_page,
            with_own_page: with_own_page.iter().copied().collect(),
            translated: translated.iter().copied().collect(),
            has_users_font: book.words.iter().any(|word| book.fonts.is_users(word.face)),
            largest_tile: if book.picture.is_some() { book.largest_tile() } else { Mm::ZERO },
            stand_ins: book.fonts.stand_ins.clone(),
        }
    }
}

impl Run<'_> {
    pub fn note_pages(
        &self,
        plan: &Plan,
        player: Option<&Facts>,
        key: Option<&Facts>,
        notes: &mut Notes,
    ) -> Result<()> {
        let files = || player.into_iter().chain(key);
        self.note_picture(largest(files().map(|file| file.largest_tile)), notes);
        if !self.recipe.print.fonts.is_empty() && !files().any(|file| file.has_users_font) {
            notes.add(Kind::Unused, self.spec.place_of(Key::Fonts), message!("fonts-not-needed"));
        }
        if let Some(&variant) = files().find_map(|file| file.stand_ins.first()) {
            let note = message!("stand-in", variant = variant.to_string(), code = format!("{:04X}", variant as u32));
            notes.add(Kind::Quality, self.recipe.origin_of(variant).unwrap_or_else(|| Key::Fonts.into()), note);
        }
        let Some(player) = player else { return Ok(()) };
        self.note_fewer_per_page(plan, player.per_page, notes);
        let sheets = player.page_count / 2;
        if self.recipe.is_folded() && sheets > MOST_FOLDED_SHEETS {
            notes.add(Kind::Quality, Key::Count, message!("thick-booklet", sheets));
        }
        // Only a page of one's own can have large print, and the user's templates may give none.
        let lacks_its_style = |sheet: &&Sheet| {
            sheet.style.large != self.recipe.print.large && !player.with_own_page.contains(&sheet.puzzles[0].number)
        };
        if let Some(name) = plan.sheets.iter().find(lacks_its_style).and_then(Sheet::name) {
            notes.add(Kind::Unused, Key::Templates, message!("large-print-not-given", name = quote(name)));
        }
        let lacks_its_language = |sheet: &&Sheet| {
            sheet.style.language != LanguageId::default() && !player.translated.contains(&sheet.puzzles[0].number)
        };
        if let Some(name) = plan.sheets.iter().find(lacks_its_language).and_then(Sheet::name) {
            notes.add(Kind::Unused, Key::Templates, message!("language-not-given", name = quote(name)));
        }
        self.note_cards(notes)
    }

    fn note_picture(&self, largest_tile: Mm, notes: &mut Notes) {
        let Some(picture) = &self.recipe.picture else { return };
        let dpi = picture.dots_per_inch(largest_tile).floor();
        if largest_tile <= Mm::ZERO {
            for (setting, place) in self.spec.given().filter(|(key, _)| key.needs() == Key::Picture.needs()) {
                notes.add(Kind::Unused, place, message!("picture-not-shown", setting));
            }
            return;
        }
        if dpi < LEAST_DPI {
            notes.add(Kind::Quality, Key::Picture, message!("coarse-picture", dpi, least = LEAST_DPI));
        }
        let alike = picture.alike_tiles();
        if !alike.is_empty() {
            let tiles = all_of(alike.into_iter().map(|card| quote(self.recipe.boards.target.label(card))));
            notes.add(Kind::Quality, Key::Picture, message!("tiles-alike", tiles));
        }
        if let Some(loss) = picture.loss_as_portrait().filter(|&loss| loss >= MUCH_CROPPED && !self.recipe.has_focus) {
            notes.add(
                Kind::Quality,
                Key::Focus,
                message!("portrait-cropped", percent = (loss * 100.0).round() as usize),
            );
        }
    }

    fn note_fewer_per_page(&self, plan: &Plan, printed: usize, notes: &mut Notes) {
        let recipe = &self.recipe;
        let Some(wanted) = recipe.print.per_page.filter(|&wanted| wanted > printed) else { return };
        let trials = Trials::new(self, plan);
        let fits = |plan: &Plan| file::lay_out_at(wanted, recipe, plan, &recipe.files[0], &trials).is_ok();
        let note = match trials.reader_at_fault(&fits, |sheet| sheet.reader = None) {
            Some(reader) => message!("per-page-lowered-for-name", wanted, printed, name = quote(&reader.name)),
            None => message!("per-page-lowered", wanted, printed),
        };
        notes.add(Kind::Adjusted, self.spec.place_of(Key::PerPage), note);
    }

    /// Says so if large print cannot keep their size, or if the paper would do much better the other way round.
    fn note_cards(&self, notes: &mut Notes) -> Result<()> {
        if !self.recipe.equips_a_table {
            return Ok(());
        }
        let (turned, origin) = (self.recipe.print.landscape, |c| self.recipe.origin_of(c));
        let context = &mut FileBuilder::plain(&self.recipe, self.environment, &origin).context;
        let (chosen, other) = (layout::table_sizes(context, turned)?, layout::table_sizes(context, !turned)?);
        if chosen.card != chosen.usual_card {
            notes.add(
                Kind::Quality,
                Key::Card,
                message!("cards-resized", side = chosen.card, usual = chosen.usual_card),
            );
        }
        if other.mat_fits && (chosen.card * MUCH_LARGER).fits(other.card) {
            notes.add(
                Kind::Quality,
                Key::Landscape,
                message!("larger-cards", turned, side = chosen.card, other = other.card),
            );
        } else if other.mat_fits && !chosen.mat_fits && chosen.card.fits(other.card) {
            notes.add(Kind::Quality, Key::Landscape, message!("mat-would-fit", turned));
        }
        Ok(())
    }
}
