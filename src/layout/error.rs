//! The two ways in which layout can fail. Only a lack of room is worth another try.

use crate::error::{Error, Message, Result};

#[derive(Debug)]
pub enum NoRoom {
    /// What does not fit on the page, such as "the mat".
    OnPage(Message),
    /// The cards that the user chose are too small for their labels.
    OnCard,
}

#[derive(Debug)]
pub enum LayoutError {
    NoRoom(NoRoom),
    /// No density would help.
    Failed(Error),
}

pub type Fitted<T> = std::result::Result<T, LayoutError>;

/// The outcome of trying one density.
pub type Trial<T> = std::result::Result<T, NoRoom>;

pub fn no_room(what: Message) -> LayoutError {
    LayoutError::NoRoom(NoRoom::OnPage(what))
}

/// Lets a failure through as an error, so that a search for room cannot swallow it.
pub fn trial<T>(attempt: Fitted<T>) -> Result<Trial<T>> {
    match attempt {
        Ok(done) => Ok(Ok(done)),
        Err(LayoutError::NoRoom(what)) => Ok(Err(what)),
        Err(LayoutError::Failed(error)) => Err(error),
    }
}

/// What `attempt` makes of the first of `choices` that it has room for, or else why the last does not fit.
pub fn first_with_room<Choice, T>(
    choices: impl IntoIterator<Item = Choice>,
    mut attempt: impl FnMut(Choice) -> Fitted<T>,
) -> Fitted<T> {
    let mut obstacle = None;
    for choice in choices {
        match trial(attempt(choice))? {
            Ok(done) => return Ok(done),
            Err(what) => obstacle = Some(what),
        }
    }
    Err(obstacle.map_or_else(|| Error::bug("there was no layout to try").into(), LayoutError::NoRoom))
}

impl From<Error> for LayoutError {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<NoRoom> for LayoutError {
    fn from(what: NoRoom) -> Self {
        Self::NoRoom(what)
    }
}
