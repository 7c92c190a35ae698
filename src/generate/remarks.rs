//! The notes that only laid-out pages can give.

use super::run::Run;
use crate::error::{Kind, Notes, Result, quote};
use crate::picture::Focus;
use crate::plan::{Job, Plan, Sheet};
use crate::setting::Key;
use crate::units::Mm;

/// A picture printed coarser than this looks blurred.
const LEAST_DPI: f32 = 150.0;
/// Cards that are this many times as large are worth turning the paper for.
const MUCH_LARGER: f32 = 1.2;

pub fn note_a_coarse_picture(run: &Run, largest_tile: Mm, notes: &mut Notes) {
    let Some(picture) = &run.picture else { return };
    let dpi = picture.dots_per_inch(largest_tile).floor();
    if dpi < LEAST_DPI {
        let note =
            format!("the picture prints at only {dpi} dpi and may look blurred; {LEAST_DPI} dpi or more is better");
        notes.add(Kind::Quality, Key::Picture, note);
    }
}

pub fn note_an_idle_focus(run: &Run, notes: &mut Notes) {
    let Some(focus) = run.settings.focus.as_ref().filter(|focus| focus.value != Focus::CENTRE) else { return };
    let reason = match &run.picture {
        None => "there is no picture",
        Some(picture) if !picture.is_off_centre() => "this grid crops nothing from the picture in that direction",
        Some(_) => return,
    };
    notes.add(Kind::Unused, &focus.place, format!("{} changes nothing, as {reason}", Key::Focus));
}

pub fn note_a_stand_in(run: &Run, variant: char, notes: &mut Notes) {
    let note = format!(
        "no font has the form `{variant}` (U+{:04X}), so the usual form of that character is printed; give a font that has it with {}",
        variant as u32,
        Key::Fonts
    );
    let place = run.origin_of(variant).unwrap_or_else(|| Key::Fonts.into());
    notes.add(Kind::Quality, place, note);
}

/// Says so if the paper would do much better the other way round.
pub fn note_a_better_way_round(run: &Run, notes: &mut Notes) -> Result<()> {
    if run.job != Job::Kit {
        return Ok(());
    }
    let is_turned = run.settings.print.landscape;
    let (chosen, other) = (run.table_sizes(is_turned)?, run.table_sizes(!is_turned)?);
    let way = format!("{} {}", if is_turned { "without" } else { "with" }, Key::Landscape);
    if other.mat_fits && (chosen.card * MUCH_LARGER).fits(other.card) {
        let note = format!("the cards are {} mm wide; {way} they would be {} mm", chosen.card.0, other.card.0);
        notes.add(Kind::Quality, Key::Landscape, note);
    } else if other.mat_fits && !chosen.mat_fits && chosen.card.fits(other.card) {
        notes.add(Kind::Quality, Key::Landscape, format!("no mat fits these cards, but {way} one would"));
    }
    Ok(())
}

/// Only a page of one's own can have large print, and the user's templates may give none.
pub fn note_large_print_not_given(run: &Run, plan: &Plan, with_own_page: &[usize], notes: &mut Notes) {
    let lacks_it = |sheet: &&Sheet| sheet.large_print && with_own_page.binary_search(&sheet.number).is_err();
    if let Some(sheet) = plan.sheets.iter().find(lacks_it).filter(|_| !run.settings.print.large) {
        let note = format!(
            "{} does not get the large print that the roster asks for, as the templates give that puzzle no page of its own",
            quote(sheet.name.as_deref().unwrap_or_default())
        );
        notes.add(Kind::Unused, Key::Templates, note);
    }
}
