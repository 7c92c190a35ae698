//! All that a widget may know: the recipe, the style, and what was laid out before.

use std::hash::Hash;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::constraints::{Constraints, Extent};
use super::density::Density;
use super::piece::Piece;
use super::style::Style;
use super::widgets::{Grid, Label, LineNames, Pair, Still};
use crate::error::Result;
use crate::frame::{Frame, GraphicId, Point, Role};
use crate::language::{LanguageId, Words};
use crate::puzzle::{Card, Move, Size};
use crate::recipe::{LogLength, Recipe, Wording};
use crate::template::blocks::{BlockId, Shown};
use crate::text::{Typesetter, Weight};
use crate::units::Mm;

/// Shared by all the pages of one file.
pub struct Context<'a> {
    pub(super) style: Style,
    pub(super) recipe: &'a Recipe,
    pub(super) log: LogLength,
    pub(super) words: &'a Words,
    pub(super) typesetter: Typesetter<'a>,
    /// For each language.
    caches: Vec<Caches>,
    graphic_count: u32,
}

/// Work that is asked for many times. Every key says all that its value depends on.
#[derive(Default)]
pub(super) struct Caches {
    pub pieces: FxHashMap<LayoutKey, Piece>,
    pub extents: FxHashMap<LayoutKey, Extent>,
    pub pairs: FxHashMap<LayoutKey, Option<Pair>>,
    /// At 1 pt, the widest name of a row and of a column.
    pub name_widths: FxHashMap<Size, [Mm; 2]>,
    /// The widest caption of a move, by grid and by the digits in its number.
    pub caption_widths: FxHashMap<(Size, u32), Mm>,
    /// What a screen reader calls the board after a move.
    pub spoken_moves: FxHashMap<Move, Rc<str>>,
    /// By whether the print is large.
    drawings: FxHashMap<(Drawing, bool), Arc<Frame>>,
    labels: FxHashMap<(Size, Weight), Rc<[Label]>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Subject {
    Block(BlockId),
    /// A log that does not show its starter, and so is the same on every sheet.
    BlankLog,
    /// The measurements of a puzzle, which do not depend on its starter.
    Puzzle,
    /// The target in a puzzle.
    Target(Shown),
}

/// What is laid out, in what space, and with all the parts of a style that vary within a file, but its language.
pub(super) type LayoutKey = (Subject, Constraints, [bool; 3], Density);

/// Names a drawing that many blocks have in common.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum Drawing {
    Rules(Grid),
    LineNames(Grid, LineNames),
    /// The line, arrow and track of a move, by whether the picture follows one card, and by its margin.
    Move(Grid, Move, bool, Mm),
    /// The first picture of a sequence without its labels, by its caption.
    Start(Still, String),
    /// A later picture without its labels, by its move and the move's number.
    Step(Still, Move, Option<usize>),
    /// By its width and height.
    Border(Point),
    /// By its side.
    TickBox(Mm),
}

impl<'a> Context<'a> {
    pub fn new(recipe: &'a Recipe, style: Style, log: LogLength, typesetter: Typesetter<'a>) -> Self {
        let (words, caches) = (recipe.wording().words(), recipe.languages.ids().map(|_| Caches::default()).collect());
        let mut context = Self { style, recipe, log, words, typesetter, caches, graphic_count: 0 };
        context.set_style(style);
        context
    }

    fn set_style(&mut self, style: Style) {
        self.style = style;
        self.words = self.wording().words();
        self.typesetter.writing = self.words.writing;
    }

    /// In the language of the style.
    pub(super) fn wording(&self) -> &'a Wording {
        self.recipe.languages.get(self.style.language)
    }

    /// The left edge of something of this `width` that stands `start` from where reading begins, within `whole`.
    /// Containers place their parts by this. Boards do not, so that "left" stays true.
    pub(super) fn left_edge(&self, start: Mm, width: Mm, whole: Mm) -> Mm {
        self.words.writing.left_edge(start, width, whole)
    }

    /// The role of a section in the language of the style.
    pub(super) fn section(&self) -> Role {
        match self.style.language == LanguageId::default() {
            true => Role::Section,
            false => Role::Translation(self.words.language.as_str().into()),
        }
    }

    pub fn into_typesetter(self) -> Typesetter<'a> {
        self.typesetter
    }

    /// The grid in use.
    pub(super) fn size(&self) -> Size {
        self.recipe.boards.size()
    }

    /// Forgets what is cached by a block's id, as each manuscript numbers its blocks afresh.
    pub(super) fn begin_manuscript(&mut self) {
        for caches in &mut self.caches {
            caches.pieces.clear();
            caches.extents.clear();
        }
    }

    /// Does some `work` in another style.
    pub(super) fn in_style<T>(&mut self, style: Style, work: impl FnOnce(&mut Self) -> T) -> T {
        let usual = self.style;
        self.set_style(style);
        let done = work(self);
        self.set_style(usual);
        done
    }

    pub(super) fn at_density<T>(&mut self, density: Density, work: impl FnOnce(&mut Self) -> T) -> T {
        self.in_style(Style { density, ..self.style }, work)
    }

    pub(super) fn key(&self, subject: Subject, room: Constraints) -> LayoutKey {
        let Style { large, turned, on_slip, density, .. } = self.style;
        (subject, room, [large, turned, on_slip], density)
    }

    /// The value that `cache` has for `key`, which `make` supplies the first time.
    pub(super) fn cached<Key: Eq + Hash, Value: Clone, Failure>(
        &mut self,
        cache: fn(&mut Caches) -> &mut FxHashMap<Key, Value>,
        key: Key,
        make: impl FnOnce(&mut Self) -> std::result::Result<Value, Failure>,
    ) -> std::result::Result<Value, Failure> {
        if let Some(value) = cache(&mut self.caches[self.style.language.0]).get(&key) {
            return Ok(value.clone());
        }
        let value = make(self)?;
        cache(&mut self.caches[self.style.language.0]).insert(key, value.clone());
        Ok(value)
    }

    /// The graphic with this `name`, which `draw` supplies the first time.
    pub(super) fn drawing(
        &mut self,
        name: Drawing,
        draw: impl FnOnce(&mut Self) -> Result<Frame>,
    ) -> Result<Arc<Frame>> {
        let make = |context: &mut Self| draw(context).map(|frame| context.graphic(frame));
        self.cached(|caches| &mut caches.drawings, (name, self.style.large), make)
    }

    /// A frame, with no tags within it, that a file may store once however often it is placed.
    pub(super) fn graphic(&mut self, frame: Frame) -> Arc<Frame> {
        Arc::new(Frame { graphic: Some(self.new_graphic_id()), ..frame })
    }

    /// A piece, with no tags within it, that is read as one element and may be stored once.
    pub(super) fn leaf(&mut self, role: Role, mut piece: Piece) -> Piece {
        Arc::make_mut(&mut piece.frame).graphic = Some(self.new_graphic_id());
        piece.tagged(role)
    }

    fn new_graphic_id(&mut self) -> GraphicId {
        self.graphic_count += 1;
        GraphicId(self.graphic_count - 1)
    }

    /// The label of each card on a grid of `size`.
    pub(super) fn labels(&mut self, size: Size, weight: Weight) -> Result<Rc<[Label]>> {
        let make = |context: &mut Self| {
            let (recipe, wording, is_in_use) = (context.recipe, context.wording(), size == context.size());
            let label = |(home, text): (usize, &String)| match &recipe.boards.shapes {
                Some(shapes) if is_in_use => Ok(Label::Shape(shapes.on(Card::with_home(home)))),
                _ if is_in_use && recipe.has_bare_tiles() => Ok(Label::None),
                _ => context.typesetter.line(&wording.isolate(text), weight).map(Label::Text),
            };
            wording.target.for_size(size).labels().iter().enumerate().map(label).collect()
        };
        self.cached(|caches| &mut caches.labels, (size, weight), make)
    }
}
