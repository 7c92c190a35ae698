//! How many moves a log has room for.

use super::Recipe;
use crate::error::{Error, Kind, Notes, Result, message};
use crate::setting::{Key, LogStyle};

/// The most entries on a slip, and on one that is short of room. Few spaces leave each long enough to write a move in.
const ON_SLIP: usize = 12;
const ON_FULL_SLIP: usize = 9;

/// The same on every sheet of a run, and grown in steps, so that it gives no level away.
#[derive(Clone, Copy)]
pub struct LogLength {
    pub full: usize,
    pub on_slip: usize,
    /// The host set it, so it was not shortened for a slip.
    pub is_chosen: bool,
}

impl Recipe {
    /// The length that holds a key of `longest` moves, with `per_page` puzzles to a page.
    pub fn log_length(&self, longest: usize, per_page: usize) -> LogLength {
        let (print, rows) = (&self.print, self.print.log_rows.value);
        if !print.log_grows {
            return LogLength { full: rows, on_slip: rows, is_chosen: true };
        }
        let is_full = per_page == 6 || (per_page == 4 && (print.large || print.log_style == LogStyle::Grids));
        let short = if is_full { ON_FULL_SLIP } else { ON_SLIP };
        let full = self.room_in_log(longest).filter(|_| print.log_style != LogStyle::None).unwrap_or(rows);
        // The method needs a whole log.
        LogLength { full, on_slip: if longest <= short && !print.method { short } else { full }, is_chosen: false }
    }

    /// The moves that the sheets' log holds, if they have one.
    pub fn room_in_log(&self, longest: usize) -> Option<usize> {
        let rows = self.print.log_rows.value;
        self.has_log.then_some(if self.print.log_grows { longest.max(1).next_multiple_of(rows) } else { rows })
    }

    /// Refuses a length that was set too short for a key of `longest` moves, and notes one that has grown.
    pub fn review_log(&self, longest: usize, notes: &mut Notes) -> Result<()> {
        let rows = &self.print.log_rows;
        if self.print.log_style == LogStyle::None || self.boards.task.is_exercise() || longest <= rows.value {
            return Ok(());
        }
        if !self.print.log_grows {
            return Err(Error::new(message!("log-too-short", rows = rows.value, longest)).at(&rows.place));
        }
        let grown = self.log_length(longest, 1).full;
        notes.add(Kind::Adjusted, Key::LogRows, message!("log-grown", longest, grown, usual = rows.value));
        Ok(())
    }
}
