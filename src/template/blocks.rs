//! What a template asks for, with no measurements in it.

use std::sync::Arc;

use crate::puzzle::{Arrangement, Trace};
use crate::text::Span;

pub struct Document {
    pub title: String,
    pub sections: Vec<Section>,
}

/// A `<page>`: it starts a new page, and flows on to as many as it needs.
pub struct Section {
    pub bookmark: Option<String>,
    pub puzzle: Option<usize>,
    pub leaf: Leaf,
    pub footer: Option<Arc<Block>>,
    pub numbered: bool,
    pub blocks: Vec<Arc<Block>>,
}

/// How a section uses the two sides of the paper in duplex printing.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Leaf {
    Any,
    /// It starts on a front.
    New,
    /// Each of its pages has a blank back.
    Single,
}

/// Blocks with the same markup are one allocation, so layout and export can do them once.
pub enum Block {
    Heading {
        level: usize,
        text: Text,
    },
    Paragraph {
        small: bool,
        text: Text,
    },
    List {
        numbered: bool,
        items: Vec<Arc<Block>>,
    },
    Row(Vec<Arc<Block>>),
    Box(BoxBlock),
    /// A label and a line to write on, perhaps with something printed on it already.
    Field {
        label: String,
        short: bool,
        text: Text,
    },
    /// The first row is the heading.
    Table(Vec<Vec<Text>>),
    Slips {
        per_page: Option<usize>,
        slips: Vec<Arc<Block>>,
    },
    Board(BoardBlock),
    Steps(StepsBlock),
    /// The blocks head each sheet of cards.
    Cards(Vec<Arc<Block>>),
    /// The blocks head the mat, or each sheet of edge labels.
    Mat(Vec<Arc<Block>>),
    Log {
        starter: Arrangement,
    },
    Ruler(Text),
}

pub struct Text {
    pub spans: Vec<Span>,
    pub align: Align,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Align {
    /// The side on which the text's script starts.
    Start,
    Centre,
    End,
}

pub struct BoxBlock {
    pub border: bool,
    /// Left out if that saves a page.
    pub spare: bool,
    pub puzzle: Option<usize>,
    pub blocks: Vec<Arc<Block>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Scale {
    Small,
    Medium,
    Large,
    Page,
}

pub struct BoardBlock {
    pub cards: Arrangement,
    pub scale: Scale,
    pub align: Align,
    pub caption: Option<String>,
    /// Marks the cards that are not at home.
    pub marked: bool,
    /// Repeats the board around itself.
    pub repeated: bool,
}

pub struct StepsBlock {
    pub trace: Trace,
    pub scale: Scale,
    pub align: Align,
    /// Under the first board.
    pub caption: Option<String>,
}
