//! What a template asks for, with no measurements in it.

use std::cell::Cell;
use std::rc::Rc;

use crate::language::LanguageId;
use crate::puzzle::{Arrangement, Card, Move, Size, Trace};
use crate::text::{Span, Weight};

/// A `<document>`, ready to be laid out.
pub struct Manuscript {
    pub title: String,
    pub sections: Vec<Section>,
}

/// A `<page>`: it starts a new page, and flows on to as many as it needs.
pub struct Section {
    pub language: LanguageId,
    pub bookmark: Option<String>,
    pub puzzle: Option<usize>,
    pub leaf: Leaf,
    /// It is set close from the start, however many pages it has.
    pub compact: bool,
    /// It has to fit one page.
    pub whole: bool,
    /// Printed at the top of each page after the first.
    pub header: Blocks,
    /// It is left out if that saves a page.
    pub has_spare_header: bool,
    pub footer: Option<Footer>,
    pub blocks: Blocks,
}

pub struct Footer {
    pub text: Rc<Block>,
    pub numbered: bool,
    /// It says something that the page does not, so a screen reader reads it.
    pub spoken: bool,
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

/// Blocks of one manuscript have the same id exactly if they have the same markup, in the same language.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct BlockId {
    pub language: LanguageId,
    pub number: usize,
}

pub struct Block {
    pub id: BlockId,
    /// Whether its markup stands in more than one place, so that its layout is worth remembering.
    pub is_repeated: Cell<bool>,
    /// It is or holds something that grows into the height that the other blocks leave.
    pub grows: bool,
    pub content: Content,
}

impl Block {
    pub fn new(id: BlockId, content: Content) -> Self {
        let grows = match &content {
            Content::Puzzle(_) | Content::Exercise(_) | Content::Workspace(_) | Content::Cover => true,
            Content::Board(BoardPicture { scale, .. }) | Content::Steps(Steps { scale, .. }) => *scale == Scale::Fill,
            Content::Row(blocks) | Content::Panel(Panel { blocks, .. }) => blocks.iter().any(|block| block.grows),
            _ => false,
        };
        Self { id, is_repeated: Cell::new(false), grows, content }
    }

    /// Whether it is or holds something that lies on the table: the mat, the cards or a board that fills its page.
    pub fn lies_on_table(&self) -> bool {
        match &self.content {
            Content::Mat(_) | Content::StarterMat(_) | Content::Cards(_) => true,
            Content::Board(board) => board.scale == Scale::Page,
            Content::Row(blocks) | Content::Panel(Panel { blocks, .. }) | Content::List(List { items: blocks, .. }) => {
                blocks.iter().any(|block| block.lies_on_table())
            }
            _ => false,
        }
    }
}

pub type Blocks = Vec<Rc<Block>>;

pub enum Content {
    Heading(Heading),
    Paragraph(Paragraph),
    List(List),
    Row(Blocks),
    Panel(Panel),
    Field(Field),
    Table(Table),
    Slips(Slips),
    Board(BoardPicture),
    Puzzle(Puzzle),
    Exercise(Exercise),
    Steps(Steps),
    Cards(Cards),
    /// With the blocks that head the mat, or each sheet of edge labels.
    Mat(Blocks),
    StarterMat(StarterMat),
    Log(Log),
    /// With its caption.
    Ruler(Text),
    /// Room to work: blank boards of this size, or else lines to write on.
    Workspace(Option<Size>),
    /// The picture on the front of a booklet.
    Cover,
}

pub struct Heading {
    pub level: u8,
    /// As large as on a cover.
    pub display: bool,
    pub text: Text,
}

pub struct Paragraph {
    pub small: bool,
    /// No page ends between it and the next block.
    pub keep: bool,
    pub text: Text,
}

pub struct List {
    pub numbered: bool,
    pub items: Blocks,
}

/// A `<box>`.
pub struct Panel {
    pub border: bool,
    /// Left out if that saves a page.
    pub spare: bool,
    pub puzzle: Option<usize>,
    pub blocks: Blocks,
}

/// A label and a line to write on, perhaps with something printed on it already.
pub struct Field {
    pub label: Text,
    pub short: bool,
    pub text: Text,
}

pub struct Table {
    /// The first is the heading.
    pub rows: Vec<TableRow>,
    /// It would sooner not fit than break an ordinary word.
    pub whole_words: bool,
}

pub struct TableRow {
    pub cells: Vec<TableCell>,
    /// No page ends between it and the next, if that can be helped.
    pub keep: bool,
}

pub struct TableCell {
    pub text: Text,
    /// It has a box to tick, in place of any text.
    pub is_tick: bool,
}

pub struct Slips {
    /// `None` for small ones, as many as fit.
    pub per_page: Option<usize>,
    pub slips: Blocks,
}

/// A `<board>`.
pub struct BoardPicture {
    pub cards: Arrangement,
    pub scale: Scale,
    pub align: Align,
    pub caption: Option<String>,
    /// Boxes the cards that are not at home.
    pub highlighted: bool,
    /// Repeats the board around itself.
    pub repeated: bool,
    /// Names its rows and columns.
    pub named: bool,
    pub shown: Shown,
}

/// The cells of a board that show their cards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shown {
    All,
    TopRow,
}

impl Shown {
    pub fn of(self, board: &Arrangement) -> &[Card] {
        match self {
            Self::All => board.cards(),
            Self::TopRow => &board.cards()[..board.size().columns()],
        }
    }
}

/// A starter, which is shown with its target.
pub struct Puzzle {
    pub starter: Arrangement,
    pub target: Shown,
}

/// It has moves, or boards, or as many of one as of the other. What it lacks is left blank.
pub struct Exercise {
    pub starter: Arrangement,
    pub moves: Option<Vec<Move>>,
    pub boards: Option<Vec<Arrangement>>,
}

impl Exercise {
    /// In moves.
    pub fn len(&self) -> usize {
        self.moves.as_ref().map(Vec::len).or(self.boards.as_ref().map(Vec::len)).unwrap_or(0)
    }
}

pub struct Steps {
    pub trace: Trace,
    pub scale: Scale,
    pub align: Align,
    /// Under the first board.
    pub caption: Option<String>,
    /// Under the last board, in place of its move.
    pub end_caption: Option<String>,
    pub named: Named,
    /// No move is named.
    pub wordless: bool,
    /// The card that the method is bringing home. It is ringed, and the cards before it are shown as done.
    pub travelling: Option<Card>,
}

/// The boards of a sequence whose rows and columns are named.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Named {
    None,
    First,
    All,
}

pub struct Cards {
    /// Heads each sheet of cards.
    pub header: Blocks,
    /// A line under the label shows which way is up, in place of a triangle.
    pub underlined: bool,
    /// With more than one, each card has the letter of its set.
    pub sets: usize,
    /// The labels of further cards in each set.
    pub extra: Vec<String>,
    /// Unless their size was chosen, they are small enough for one page to hold a set.
    pub one_page: bool,
}

/// A `<mat>` with a starter on it, and the target in view.
pub struct StarterMat {
    pub puzzle: Puzzle,
    /// They stand by the target.
    pub blocks: Blocks,
}

pub enum Log {
    /// A log of grids opens with the starter, if it is given one.
    Blank { starter: Option<Arrangement> },
    /// Blank and brief, for puzzles that share a page.
    Short,
    /// An entry for each of these moves, filled in.
    Filled(Trace),
}

pub struct Text {
    pub spans: Vec<Span>,
    pub align: Align,
}

impl Text {
    pub fn plain(text: &str, align: Align) -> Self {
        Self { spans: vec![Span { text: text.to_owned(), weight: Weight::Regular }], align }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Align {
    /// The side on which the text's script starts.
    Start,
    Centre,
    End,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Scale {
    Small,
    Medium,
    Large,
    /// One size for all such boards of a page, which its density sets.
    Ladder,
    /// As large as a page allows.
    Page,
    /// As large as the height that the other blocks leave.
    Fill,
}
