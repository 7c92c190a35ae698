//! What a frame is to someone who hears the page read aloud.

use std::sync::Arc;

#[derive(Debug, Clone, PartialEq)]
pub enum Tag {
    Element(Role),
    /// More of the last element with this role, from which a page break or a column has parted it.
    Continuation(Role),
    /// Not read, whatever the tags within it.
    Artifact(Artifact),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Role {
    Section,
    /// A section that is not in its file's language, with its own tag.
    Translation(Arc<str>),
    /// With its level in the markup, from 1.
    Heading(u8),
    Paragraph,
    /// A footer that is read.
    Footer,
    List {
        numbered: bool,
    },
    ListItem,
    ListLabel,
    ListBody,
    Table,
    TableRow,
    HeaderCell {
        column: usize,
    },
    Cell {
        column: usize,
    },
    /// With what is said in its place.
    Figure(Arc<str>),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Artifact {
    /// Lines and tints, and a header that is printed again.
    Decoration,
    Footer,
}

impl Role {
    /// Whether ink directly within it is read. In any other element, ink is decoration.
    pub fn holds_content(&self) -> bool {
        match self {
            Self::Section | Self::Translation(_) => false,
            Self::List { .. } | Self::ListItem | Self::ListBody | Self::Table | Self::TableRow => false,
            Self::Heading(_) | Self::Paragraph | Self::Footer | Self::ListLabel | Self::Figure(_) => true,
            Self::HeaderCell { .. } | Self::Cell { .. } => true,
        }
    }
}

impl Tag {
    /// The tag for what follows of the same element.
    #[must_use]
    pub fn continued(&self) -> Self {
        match self {
            Self::Element(role) | Self::Continuation(role) => Self::Continuation(role.clone()),
            Self::Artifact(_) => self.clone(),
        }
    }
}

impl From<Role> for Tag {
    fn from(role: Role) -> Self {
        Self::Element(role)
    }
}

impl From<Artifact> for Tag {
    fn from(artifact: Artifact) -> Self {
        Self::Artifact(artifact)
    }
}
