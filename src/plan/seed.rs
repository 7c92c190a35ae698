//! The seed of a run: the host's, or else a new one.

use super::Job;
use crate::environment::Environment;
use crate::error::{Error, Kind, Result};
use crate::setting::Key;
use crate::spec::Settings;

/// The seeds that are drawn for a spec with none. They are short enough to copy by hand.
pub const DRAWN_SEEDS: std::ops::Range<u64> = 100_000..1_000_000;

pub fn seed(job: Job, settings: &Settings, environment: &dyn Environment) -> Result<u64> {
    if let Some(seed) = settings.scramble.seed {
        return Ok(seed);
    }
    let missing = |cause: &str, hint: String| Error::old_of_kind(Kind::MissingSetting, cause, hint).about(Key::Seed);
    if !job.has_players() {
        let (seed, starter) = (Key::Seed, Key::Starter);
        let hint = format!("give the {seed} that the sheets were made with, or one sheet's board as {starter}");
        return Err(missing("without a seed, there is no telling which puzzles the sheets had", hint));
    }
    match environment.entropy() {
        Some(random) => Ok(DRAWN_SEEDS.start + random % (DRAWN_SEEDS.end - DRAWN_SEEDS.start)),
        None => {
            Err(missing("no seed was given, and none could be drawn", format!("set {} to any whole number", Key::Seed)))
        }
    }
}
