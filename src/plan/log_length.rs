//! How many moves a log has room for.

use super::Job;
use crate::error::{Error, Kind, Notes, Result, counted};
use crate::setting::{Key, LogStyle};
use crate::spec::Settings;

/// Fewer spaces leave each one long enough for a child to write a move in.
const ON_SLIP: usize = 12;
const ON_FULL_SLIP: usize = 9;
const IN_BOOKLET: usize = 8;

/// The same on every sheet of a run, and grown in steps, so that it gives no level away.
#[derive(Clone, Copy)]
pub struct LogLength {
    pub full: usize,
    /// Where puzzles share a page.
    pub short: usize,
}

impl LogLength {
    pub fn usual(job: Job, settings: &Settings) -> Self {
        let (per_page, is_bulky) =
            (settings.print.per_page, settings.print.large || settings.log_style == LogStyle::Grids);
        let short = match job {
            Job::Booklet => IN_BOOKLET,
            _ if per_page == 6 || (per_page == 4 && is_bulky) => ON_FULL_SLIP,
            _ => ON_SLIP,
        };
        Self { full: settings.usual_log_rows, short }
    }

    pub fn is_shorter_on_slips(self) -> bool {
        self.short < self.full
    }

    /// The length that holds a key of `longest` moves.
    pub fn holding(longest: usize, job: Job, settings: &Settings, notes: &mut Notes) -> Result<Self> {
        let usual = Self::usual(job, settings);
        match &settings.log_rows {
            _ if settings.log_style == LogStyle::None => Ok(usual),
            Some(rows) if rows.value < longest => Err(Error::old(
                format!("the log has {}, but the longest key has {longest} moves", counted(rows.value, "row")),
                format!("set {} to {longest} or more, or leave it out and the log will grow", Key::LogRows),
            )
            .at(&rows.place)),
            Some(rows) => Ok(Self { full: rows.value, short: rows.value }),
            None => {
                let full = longest.max(1).next_multiple_of(usual.full);
                if full > usual.full {
                    let note = format!(
                        "the longest key has {longest} moves, so the log has {full} rows instead of {}",
                        usual.full
                    );
                    notes.add_old(Kind::Adjusted, Key::LogRows, note);
                }
                Ok(Self { full, short: if longest <= usual.short { usual.short } else { full } })
            }
        }
    }
}
