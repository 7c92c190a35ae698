//! The two ways in which layout can fail. Only a lack of room is worth another try.

use crate::error::{Error, Message};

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

pub type Fitted<T> = Result<T, LayoutError>;

pub fn no_room(what: Message) -> LayoutError {
    LayoutError::NoRoom(NoRoom::OnPage(what))
}

/// What `attempt` makes of the first of `choices` that it has room for, or else why the last does not fit.
pub fn first_with_room<Choice, T>(
    choices: impl IntoIterator<Item = Choice>,
    mut attempt: impl FnMut(Choice) -> Fitted<T>,
) -> Fitted<T> {
    let mut obstacle = None;
    for choice in choices {
        match attempt(choice) {
            Err(LayoutError::NoRoom(what)) => obstacle = Some(what),
            outcome => return outcome,
        }
    }
    Err(obstacle.map_or_else(|| Error::bug("there was no layout to try").into(), LayoutError::NoRoom))
}

impl From<Error> for LayoutError {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}
