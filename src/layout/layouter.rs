//! The state that widgets share, and the dispatch from a block to its widget.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::frame::Frame;
use super::grid::GridKey;
use super::piece::Piece;
use super::room::{Extent, Room, RoomKey};
use super::style::Style;
use crate::error::{Error, Result};
use crate::puzzle::{Move, Size};
use crate::spec::{LogStyle, Paper, Settings};
use crate::template::{Block, Words};
use crate::text::{Fonts, Line, Typesetter, Weight};
use crate::units::Mm;

pub struct Layouter<'a> {
    pub(super) settings: &'a Settings,
    pub(super) words: &'a Words,
    pub(super) log_rows: usize,
    pub(super) style: Style,
    pub(super) typesetter: Typesetter<'a>,
    pub(super) largest_tile: Mm,
    /// The widest caption of a move, by grid and by the digits in its number.
    pub(super) caption_widths: FxHashMap<(Size, u32), Mm>,
    labels: FxHashMap<(Size, Weight), Arc<[Line]>>,
    /// By the address of a block that stands in several places.
    pieces: FxHashMap<(usize, RoomKey), Piece>,
    extents: FxHashMap<(usize, RoomKey), Extent>,
    drawings: FxHashMap<Drawing, Arc<Frame>>,
}

/// Names a drawing that many blocks have in common.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum Drawing {
    Rules(GridKey),
    /// The shaded line, arrow and track of a move.
    Move(GridKey, Move),
    /// A pictured move without its labels: the move, its number, and the width of the picture.
    Step(GridKey, Move, Option<usize>, u32),
    /// The first picture of a sequence without its labels: its caption and width.
    Still(GridKey, String, u32),
    LogEntry(RoomKey),
    /// Of a box, by its width and height.
    Border(u32, u32),
}

impl<'a> Layouter<'a> {
    pub fn new(settings: &'a Settings, words: &'a Words, log_rows: usize, typesetter: Typesetter<'a>) -> Self {
        Self {
            settings,
            words,
            log_rows,
            style: Style { paper: settings.print.paper, large: settings.print.large },
            typesetter,
            largest_tile: Mm::ZERO,
            caption_widths: FxHashMap::default(),
            labels: FxHashMap::default(),
            pieces: FxHashMap::default(),
            extents: FxHashMap::default(),
            drawings: FxHashMap::default(),
        }
    }

    /// The largest side at which a tile of the picture was drawn.
    pub fn largest_tile(&self) -> Mm {
        self.largest_tile
    }

    /// The faces that the pages refer to.
    pub fn into_fonts(self) -> Fonts {
        self.typesetter.into_fonts()
    }

    pub(super) fn size(&self) -> Size {
        self.settings.boards.size()
    }

    /// Addresses are only good while their document lives.
    pub(super) fn forget_blocks(&mut self) {
        self.pieces.clear();
        self.extents.clear();
    }

    /// What a block's layout can be remembered by, if it will be asked for again.
    fn identity(&self, block: &Arc<Block>) -> Option<usize> {
        match **block {
            // A table log does not show its starter, so all of them are alike.
            Block::Log { .. } if self.settings.log_style != LogStyle::Grids => Some(0),
            _ => (Arc::strong_count(block) > 1).then(|| Arc::as_ptr(block).addr()),
        }
    }

    pub(super) fn block(&mut self, block: &Arc<Block>, room: Room) -> Result<Piece> {
        let key = self.identity(block).map(|identity| (identity, room.key()));
        if let Some(piece) = key.and_then(|key| self.pieces.get(&key)) {
            return Ok(piece.clone());
        }
        let piece = match &**block {
            Block::Heading { level, text } => self.heading(*level, text, room),
            Block::Paragraph { small, text } => self.paragraph(*small, text, room),
            Block::List { numbered, items } => self.list(*numbered, items, room),
            Block::Field { label, text, .. } => self.field(label, text, room),
            Block::Row(blocks) => self.row(blocks, room),
            Block::Box(content) => self.boxed(content, room),
            Block::Table(rows) => self.table(rows, room),
            Block::Slips { per_page: Some(per_page), slips } => self.slips_per_page(*per_page, slips, room),
            Block::Slips { per_page: None, slips } => self.small_slips(slips, room),
            Block::Board(board) => self.board(board, room),
            Block::Steps(steps) => self.steps(steps, room),
            Block::Cards(header) => self.cards(header, room),
            Block::Mat(header) => self.mat(header, room),
            Block::Ruler(text) => self.ruler(text, room),
            Block::Log { starter } => match self.settings.log_style {
                LogStyle::Table => self.log(room),
                LogStyle::Grids => self.log_grids(starter, room),
                LogStyle::None => Ok(Piece::new(Frame::default())),
            },
        }?;
        self.pieces.extend(key.map(|key| (key, piece.clone())));
        Ok(piece)
    }

    pub(super) fn extent(&mut self, block: &Arc<Block>, room: Room) -> Result<Extent> {
        let key = self.identity(block).map(|identity| (identity, room.key()));
        if let Some(&extent) = key.and_then(|key| self.extents.get(&key)) {
            return Ok(extent);
        }
        let extent = match &**block {
            Block::Heading { level, text } => self.text_extent(text, Weight::Bold, self.style.heading(*level))?,
            Block::Paragraph { small, text } => self.text_extent(text, Weight::Regular, self.paragraph_size(*small))?,
            Block::List { items, .. } => self.padded_extent(items, self.list_indent(), room)?,
            Block::Field { label, short, text } => self.field_extent(label, *short, text)?,
            // A row can always stack its blocks, so it asks for no more than that takes.
            Block::Row(blocks) => Extent {
                ideal: self.padded_extent(blocks, Mm::ZERO, room.with_fit(room.fit.roomiest()))?.ideal,
                ..self.padded_extent(blocks, Mm::ZERO, room)?
            },
            Block::Box(content) => self.padded_extent(&content.blocks, self.box_padding(content) * 2.0, room)?,
            Block::Board(board) => self.board_extent(board, room)?,
            Block::Steps(steps) => self.steps_extent(steps, room)?,
            Block::Log { .. } if self.settings.log_style == LogStyle::None => Extent::default(),
            Block::Log { .. } if self.settings.log_style == LogStyle::Table => self.log_extent(room)?,
            _ => Extent::fixed(room.width),
        };
        self.extents.extend(key.map(|key| (key, extent)));
        Ok(extent)
    }

    fn padded_extent(&mut self, blocks: &[Arc<Block>], padding: Mm, room: Room) -> Result<Extent> {
        let inner = blocks
            .iter()
            .try_fold(Extent::default(), |sum, block| Ok::<_, Error>(sum.stacked(self.extent(block, room)?)))?;
        Ok(Extent { least: inner.least + padding, ideal: inner.ideal + padding, ..inner })
    }

    /// Blocks one above the other, with the space that belongs between them.
    pub(super) fn column(&mut self, blocks: &[Arc<Block>], room: Room) -> Result<Vec<Piece>> {
        let mut pieces: Vec<Piece> = Vec::with_capacity(blocks.len());
        let mut above: Option<&Block> = None;
        for block in blocks {
            let piece = self.block(block, room)?;
            if piece.height() > Mm::ZERO {
                let gaps = match (above, &**block) {
                    (Some(Block::Heading { .. } | Block::Paragraph { small: true, .. }), Block::Heading { .. }) => 0.3,
                    (_, Block::Heading { .. }) => 1.4,
                    (
                        Some(Block::Heading { .. } | Block::Paragraph { small: true, .. }),
                        Block::Paragraph { small: true, .. },
                    ) => 0.1,
                    (Some(Block::Paragraph { small: true, .. }), _) => 0.2,
                    (Some(Block::Heading { .. }), Block::Paragraph { .. } | Block::List { .. }) => 0.3,
                    (Some(Block::Paragraph { .. }), Block::Paragraph { .. } | Block::List { .. }) => 0.5,
                    _ => 1.0,
                };
                // A short note stays with the picture that it introduces.
                if let (Some(Block::Paragraph { small, .. }), Some(note)) = (above, pieces.last_mut()) {
                    note.keep_with_next = note.parts.is_none() && (*small || matches!(**block, Block::Steps(_)));
                }
                pieces.push(piece.after(room.gap() * gaps));
                above = Some(block);
            }
        }
        Ok(pieces)
    }

    pub(super) fn drawing(
        &mut self,
        name: Drawing,
        draw: impl FnOnce(&mut Self) -> Result<Frame>,
    ) -> Result<Arc<Frame>> {
        if let Some(frame) = self.drawings.get(&name) {
            return Ok(frame.clone());
        }
        let frame = Arc::new(draw(self)?);
        self.drawings.insert(name, frame.clone());
        Ok(frame)
    }

    /// The shaped label of each card on a grid of `size`.
    pub(super) fn labels(&mut self, size: Size, weight: Weight) -> Result<Arc<[Line]>> {
        if let Some(labels) = self.labels.get(&(size, weight)) {
            return Ok(labels.clone());
        }
        let target = self.settings.boards.target.for_size(size);
        let labels: Arc<[Line]> =
            target.labels().iter().map(|label| self.typesetter.line(label, weight)).collect::<Result<_>>()?;
        self.labels.insert((size, weight), labels.clone());
        Ok(labels)
    }

    /// Refuses a layout, naming each setting of this run that makes room scarce.
    pub(super) fn does_not_fit(&self, what: &str) -> Error {
        let (settings, print) = (self.settings, &self.settings.print);
        let longest_label = settings.boards.target.labels().iter().map(|label| label.chars().count()).max();
        let remedies = [
            (print.per_page > 1, "a lower `--per-page`"),
            (print.card.is_some(), "a smaller `card`"),
            (longest_label > Some(3), "shorter labels"),
            (settings.title.as_ref().is_some_and(|title| title.value.len() > 60), "a shorter title"),
            (print.paper != Paper::A3, "larger `--paper`"),
            (print.large, "ordinary print instead of `--large-print`"),
            (print.templates.is_some(), "less in the templates"),
            (true, "a smaller grid"),
        ];
        let remedies: Vec<&str> = remedies.into_iter().filter(|remedy| remedy.0).map(|remedy| remedy.1).collect();
        let needs_whole_page = print.per_page > 1 && settings.log_style == LogStyle::Grids;
        let remedies = if needs_whole_page { vec!["`--per-page 1`", "`--log-style table`"] } else { remedies };
        Error::new(
            format!("{what} does not fit on {:?} paper{}", print.paper, self.style.pick("", " in large print")),
            format!("use {}", remedies.join(", or ")),
        )
    }
}
