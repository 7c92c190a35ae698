//! The notes that only laid-out pages can give.

use super::draft::Draft;
use super::run::Run;
use crate::error::{Kind, Notes, Result, quote};
use crate::layout::{self, Format};
use crate::picture::Focus;
use crate::plan::{Job, LogLength, Plan, Question};
use crate::setting::{Key, KitPart};
use crate::units::Mm;

/// A picture printed coarser than this looks blurred.
const LEAST_DPI: f32 = 150.0;
/// Cards that are this many times as large are worth turning the paper for.
const MUCH_LARGER: f32 = 1.2;
/// More sheets than this do not fold flat or take an ordinary staple.
const MOST_FOLDED_SHEETS: usize = 15;

pub fn note_a_coarse_picture(run: &Run, largest_tile: Mm, notes: &mut Notes) {
    let Some(picture) = &run.picture else { return };
    let dpi = picture.dots_per_inch(largest_tile).floor();
    if dpi < LEAST_DPI {
        let note =
            format!("the picture prints at only {dpi} dpi and may look blurred; {LEAST_DPI} dpi or more is better");
        notes.add_old(Kind::Quality, Key::Picture, note);
    }
}

pub fn note_a_thick_booklet(run: &Run, sides: usize, notes: &mut Notes) {
    let sheets = sides / 2;
    if run.job == Job::Booklet && !run.settings.print.unfolded && sheets > MOST_FOLDED_SHEETS {
        let note =
            format!("a booklet of {sheets} sheets is hard to fold and staple; a lower {} makes it thinner", Key::Count);
        notes.add_old(Kind::Quality, Key::Count, note);
    }
}

pub fn note_an_idle_focus(run: &Run, notes: &mut Notes) {
    let Some(focus) = run.settings.focus.as_ref().filter(|focus| focus.value != Focus::CENTRE) else { return };
    let reason = match &run.picture {
        None => "there is no picture",
        Some(picture) if !picture.is_off_centre() => "this grid crops nothing from the picture in that direction",
        Some(_) => return,
    };
    notes.add_old(Kind::Unused, &focus.place, format!("{} changes nothing, as {reason}", Key::Focus));
}

pub fn note_a_stand_in(run: &Run, variant: char, notes: &mut Notes) {
    let note = format!(
        "no font has the form `{variant}` (U+{:04X}), so the usual form of that character is printed; give a font that has it with {}",
        variant as u32,
        Key::Fonts
    );
    let place = run.origin_of(variant).unwrap_or_else(|| Key::Fonts.into());
    notes.add_old(Kind::Quality, place, note);
}

/// Says so if the paper would do much better the other way round.
pub fn note_a_better_way_round(run: &Run, notes: &mut Notes) -> Result<()> {
    if run.job != Job::Kit || ![KitPart::Mat, KitPart::Cards].into_iter().any(|part| run.settings.print.has(part)) {
        return Ok(());
    }
    let is_turned = run.settings.print.landscape;
    let origin = |c| run.origin_of(c);
    let context = &mut Draft::new(run, Format::Sheet, LogLength::usual(run.job, &run.settings), &origin).context;
    let (chosen, other) = (layout::table_sizes(context, is_turned)?, layout::table_sizes(context, !is_turned)?);
    let way = format!("{} {}", if is_turned { "without" } else { "with" }, Key::Landscape);
    if other.mat_fits && (chosen.card * MUCH_LARGER).fits(other.card) {
        let note = format!("the cards are {} mm wide; {way} they would be {} mm", chosen.card.0, other.card.0);
        notes.add_old(Kind::Quality, Key::Landscape, note);
    } else if other.mat_fits && !chosen.mat_fits && chosen.card.fits(other.card) {
        notes.add_old(Kind::Quality, Key::Landscape, format!("no mat fits these cards, but {way} one would"));
    }
    Ok(())
}

/// Only a page of one's own can have large print, and the user's templates may give none.
pub fn note_large_print_not_given(run: &Run, plan: &Plan, with_own_page: &[usize], notes: &mut Notes) {
    let lacks_it = |question: &&Question| {
        question.large_print && question.rung == 1 && with_own_page.binary_search(&question.number).is_err()
    };
    if let Some(question) = plan.questions.iter().find(lacks_it).filter(|_| !run.settings.print.large) {
        let note = format!(
            "{} does not get the large print that the roster asks for, as the templates give that puzzle no page of its own",
            quote(question.name.as_deref().unwrap_or_default())
        );
        notes.add_old(Kind::Unused, Key::Templates, note);
    }
}
