//! The two ways in which layout can stop. Only a lack of room is worth another try.

use crate::error::{Error, Result};

/// What does not fit, in words such as "the mat".
#[derive(Debug)]
pub struct NoRoom(pub String);

#[derive(Debug)]
pub enum Stop {
    NoRoom(NoRoom),
    /// No fit would mend this.
    Failed(Error),
}

pub type Fitted<T> = std::result::Result<T, Stop>;

/// The outcome of trying one fit.
pub type Trial<T> = std::result::Result<T, NoRoom>;

pub fn no_room(what: impl Into<String>) -> Stop {
    Stop::NoRoom(NoRoom(what.into()))
}

/// Lets a failure through as an error, so that a search for a fit cannot swallow it.
pub fn trial<T>(attempt: Fitted<T>) -> Result<Trial<T>> {
    match attempt {
        Ok(done) => Ok(Ok(done)),
        Err(Stop::NoRoom(what)) => Ok(Err(what)),
        Err(Stop::Failed(error)) => Err(error),
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<NoRoom> for Stop {
    fn from(what: NoRoom) -> Self {
        Self::NoRoom(what)
    }
}
