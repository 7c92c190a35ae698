//! From rendered page markup to blocks.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::attributes;
use super::blocks::{
    Align, Block, BlockId, Blocks, BoardPicture, Cards, Content, Exercise, Field, Footer, Heading, Leaf, List, Log,
    Manuscript, Named, Panel, Paragraph, Puzzle, Scale, Section, Shown, Slips, StarterMat, Steps, Table, TableCell,
    TableRow, Text,
};
use crate::error::{message, nearest};
use crate::input::is_direction_mark;
use crate::language::{BOLD_END, BOLD_START, LanguageId};
use crate::limits;
use crate::puzzle::{Arrangement, Card, Size, Trace};
use crate::text::{Span, Weight};
use crate::xml::{Element, Parsed, with_root};

/// The elements that make blocks, with their attributes.
pub const BLOCKS: [(&str, &[&str]); 18] = [
    ("heading", &["level", "display", "align"]),
    ("p", &["small", "keep", "align"]),
    ("list", &["numbered"]),
    ("row", &[]),
    ("box", &["border", "spare", "puzzle"]),
    ("field", &["label", "short"]),
    ("table", &["whole-words"]),
    ("slips", &["per-page"]),
    ("board", &["cards", "after", "size", "align", "caption", "mark", "repeat", "named", "top"]),
    ("puzzle", &["from", "top"]),
    ("exercise", &["from", "moves", "boards"]),
    ("steps", &["from", "moves", "size", "align", "caption", "end-caption", "named", "wordless", "bring"]),
    ("cards", &["underlined", "sets", "extra", "one-page"]),
    ("mat", &["from", "top"]),
    ("log", &["from", "moves", "short"]),
    ("ruler", &[]),
    ("workspace", &["like"]),
    ("cover", &[]),
];

/// `size` is the grid in use.
pub fn manuscript(markup: &str, size: Size, language: LanguageId) -> Parsed<Manuscript> {
    with_root(markup, |root| {
        let root = root.expect("document", &["title"])?;
        let mut parser = Parser { markup, size, language, known: FxHashMap::default() };
        let sections: Vec<Section> = root.children().map(|page| parser.section(page?)).collect::<Parsed<_>>()?;
        if sections.iter().all(|section| section.blocks.is_empty()) {
            return Err(root.fault(message!("document-empty")));
        }
        Ok(Manuscript { title: plain(root.text_of("title")).unwrap_or_default(), sections })
    })
}

/// For a PDF viewer's own display, which does its own ordering.
fn plain(text: Option<String>) -> Option<String> {
    text.map(|text| text.replace(is_direction_mark, ""))
}

struct Parser<'m> {
    markup: &'m str,
    size: Size,
    language: LanguageId,
    /// Every block so far, by its markup.
    known: FxHashMap<&'m str, Rc<Block>>,
}

impl Parser<'_> {
    fn section(&mut self, page: Element) -> Parsed<Section> {
        let page = page.expect("page", &["bookmark", "puzzle", "leaf", "compact", "whole"])?;
        let leaf = page.choice("leaf", &[("any", Leaf::Any), ("new", Leaf::New), ("single", Leaf::Single)])?;
        let (bookmark, puzzle) = (plain(page.text_of("bookmark")), page.number("puzzle")?);
        let (compact, whole) = (page.switch("compact")?, page.switch("whole")?);
        let mut section = Section {
            language: self.language,
            bookmark,
            puzzle,
            leaf,
            compact,
            whole,
            header: Vec::new(),
            has_spare_header: false,
            footer: None,
            blocks: Vec::new(),
        };
        for child in page.children() {
            let child = child?;
            match child.name() {
                "header" => {
                    section.has_spare_header = child.allowing(&["spare"])?.switch("spare")?;
                    section.header = self.blocks(child)?;
                }
                "footer" => section.footer = Some(self.footer(child)?),
                _ => section.blocks.push(self.block(child)?),
            }
        }
        Ok(section)
    }

    fn footer(&mut self, element: Element) -> Parsed<Footer> {
        element.allowing(&["numbered", "spoken"])?;
        Ok(Footer {
            numbered: element.switch("numbered")?,
            spoken: element.switch("spoken")?,
            text: self.once(element, |_| {
                Ok(Content::Paragraph(Paragraph { small: true, keep: false, text: text(element)? }))
            })?,
        })
    }

    /// The block for `element`, which `read` makes only if no earlier element has the same markup.
    fn once(&mut self, element: Element, read: impl FnOnce(&mut Self) -> Parsed<Content>) -> Parsed<Rc<Block>> {
        let source = &self.markup[element.0.range()];
        if let Some(block) = self.known.get(source) {
            block.is_repeated.set(true);
            return Ok(block.clone());
        }
        let content = read(self)?;
        let block = Rc::new(Block::new(BlockId { language: self.language, number: self.known.len() }, content));
        self.known.insert(source, block.clone());
        Ok(block)
    }

    fn block(&mut self, element: Element) -> Parsed<Rc<Block>> {
        self.once(element, |parser| parser.content(element))
    }

    fn blocks(&mut self, parent: Element) -> Parsed<Blocks> {
        parent.children().map(|child| self.block(child?)).collect()
    }

    fn content(&mut self, element: Element) -> Parsed<Content> {
        let name = element.name();
        if let Some((_, attributes)) = BLOCKS.iter().find(|block| block.0 == name) {
            element.allowing(attributes)?;
        }
        let scales = [
            ("medium", Scale::Medium),
            ("small", Scale::Small),
            ("fill", Scale::Fill),
            ("large", Scale::Large),
            ("page", Scale::Page),
            ("ladder", Scale::Ladder),
        ];
        Ok(match name {
            "heading" => Content::Heading(Heading {
                level: element.choice("level", &[("1", 1), ("2", 2), ("3", 3)])?,
                display: element.switch("display")?,
                text: text(element)?,
            }),
            "p" => Content::Paragraph(Paragraph {
                small: element.switch("small")?,
                keep: element.switch("keep")?,
                text: text(element)?,
            }),
            "list" => Content::List(List { numbered: element.switch("numbered")?, items: self.blocks(element)? }),
            "row" => Content::Row(self.blocks(element)?),
            "box" => Content::Panel(Panel {
                border: element.switch("border")?,
                spare: element.switch("spare")?,
                puzzle: element.number("puzzle")?,
                blocks: self.blocks(element)?,
            }),
            "field" => Content::Field(Field {
                label: Text::plain(&element.text_of("label").unwrap_or_default(), Align::Start),
                short: element.switch("short")?,
                text: text(element)?,
            }),
            "table" => Content::Table(table(element)?),
            "slips" => Content::Slips(Slips {
                per_page: element.choice("per-page", &[("", None), ("2", Some(2)), ("4", Some(4)), ("6", Some(6))])?,
                slips: self.blocks(element)?,
            }),
            "board" => Content::Board(BoardPicture {
                cards: match element.empty()?.0.attribute("after") {
                    Some(moves) => trace(element, "cards", moves)?.end().clone(),
                    None => cards(element, "cards")?,
                },
                scale: element.choice("size", &scales)?,
                align: align(element)?,
                caption: element.text_of("caption"),
                highlighted: element.switch("mark")?,
                repeated: element.switch("repeat")?,
                named: element.switch("named")?,
                shown: shown(element)?,
            }),
            "puzzle" => Content::Puzzle(self.puzzle(element.empty()?)?),
            "exercise" => Content::Exercise(self.exercise(element.empty()?)?),
            "steps" => Content::Steps(Steps {
                trace: trace(element.empty()?, "from", element.required("moves")?)?,
                scale: element.choice("size", &scales[..4])?,
                align: align(element)?,
                caption: element.text_of("caption"),
                end_caption: element.text_of("end-caption"),
                named: match element.0.attribute("named") {
                    Some("all") => Named::All,
                    _ if element.switch("named")? => Named::First,
                    _ => Named::None,
                },
                wordless: element.switch("wordless")?,
                travelling: travelling(element)?,
            }),
            "cards" => Content::Cards(Cards {
                header: self.blocks(element)?,
                underlined: element.switch("underlined")?,
                sets: sets(element)?,
                extra: element.text_of("extra").iter().flat_map(|labels| labels.split(',')).map(String::from).collect(),
                one_page: element.switch("one-page")?,
            }),
            "mat" if element.0.has_attribute("from") => {
                Content::StarterMat(StarterMat { puzzle: self.puzzle(element)?, blocks: self.blocks(element)? })
            }
            "mat" => Content::Mat(self.blocks(element)?),
            "log" => Content::Log(self.log(element)?),
            "ruler" => Content::Ruler(text(element)?),
            "cover" => element.empty().map(|_| Content::Cover)?,
            "workspace" => {
                let like = element.empty()?.0.has_attribute("like").then(|| cards(element, "like")).transpose()?;
                Content::Workspace(like.map(|board| board.size()))
            }
            _ => {
                let near = nearest(name, BLOCKS.map(|block| block.0)).unwrap_or_default();
                return Err(element.fault(message!("unknown-element", element = name, near)));
            }
        })
    }

    fn log(&self, element: Element) -> Parsed<Log> {
        if let Some(moves) = element.empty()?.0.attribute("moves") {
            self.starter(element)?;
            return Ok(Log::Filled(trace(element, "from", moves)?));
        }
        if element.switch("short")? {
            return Ok(Log::Short);
        }
        Ok(Log::Blank { starter: element.0.has_attribute("from").then(|| self.starter(element)).transpose()? })
    }

    fn puzzle(&self, element: Element) -> Parsed<Puzzle> {
        Ok(Puzzle { starter: self.starter(element)?, target: shown(element)? })
    }

    fn exercise(&self, element: Element) -> Parsed<Exercise> {
        let given = |attribute| element.0.attribute(attribute).filter(|value| !value.is_empty());
        let trace = given("moves").map(|moves| trace(element, "from", moves)).transpose()?;
        let moves: Option<Vec<_>> = trace.map(|trace| trace.steps().iter().map(|step| step.shift).collect());
        let on_grid =
            |text| attributes::read_boards(text).filter(|all| all.iter().all(|board| board.size() == self.size));
        let not_boards = || element.fault(message!("attribute-not-a-board", attribute = "boards"));
        let boards = given("boards").map(|text| on_grid(text).ok_or_else(not_boards)).transpose()?;
        match (&moves, &boards) {
            (Some(moves), Some(boards)) if moves.len() != boards.len() => {
                Err(element.fault(message!("uneven-exercise")))
            }
            _ => Ok(Exercise { starter: self.starter(element)?, moves, boards }),
        }
    }

    fn starter(&self, element: Element) -> Parsed<Arrangement> {
        let starter = cards(element, "from")?;
        if starter.size() != self.size {
            return Err(element.fault(message!("starter-of-another-grid", element = element.name())));
        }
        Ok(starter)
    }
}

fn align(element: Element) -> Parsed<Align> {
    element.choice("align", &[("start", Align::Start), ("center", Align::Centre), ("end", Align::End)])
}

fn shown(element: Element) -> Parsed<Shown> {
    Ok(if element.switch("top")? { Shown::TopRow } else { Shown::All })
}

fn travelling(element: Element) -> Parsed<Option<Card>> {
    let Some(number) = element.number("bring")? else { return Ok(None) };
    let most = cards(element, "from")?.size().cells();
    match (1..=most).contains(&number) {
        true => Ok(Some(Card::with_home(number - 1))),
        false => Err(element.fault(message!("bring-out-of-range", most))),
    }
}

fn sets(element: Element) -> Parsed<usize> {
    match element.number("sets")? {
        None => Ok(1),
        Some(sets @ 1..=limits::SETS) => Ok(sets),
        Some(_) => Err(element.fault(message!("sets-out-of-range", most = limits::SETS))),
    }
}

fn cards(element: Element, attribute: &str) -> Parsed<Arrangement> {
    attributes::read_board(element.required(attribute)?)
        .ok_or_else(|| element.fault(message!("attribute-not-a-board", attribute)))
}

fn trace(element: Element, start: &str, moves: &str) -> Parsed<Trace> {
    let start = cards(element, start)?;
    attributes::read_moves(moves).and_then(|moves| Trace::record(&start, &moves)).map_err(|error| element.blame(error))
}

fn table(element: Element) -> Parsed<Table> {
    let mut rows: Vec<TableRow> = Vec::new();
    let cell = |cell: Element| {
        let is_tick = cell.name() == "tick";
        let cell = if is_tick { cell.empty()?.allowing(&["align"])? } else { cell.expect("p", &["align"])? };
        Ok(TableCell { text: text(cell)?, is_tick })
    };
    for row in element.children() {
        let row = row?.expect("row", &["keep"])?;
        let cells: Vec<TableCell> = row.children().map(|child| cell(child?)).collect::<Parsed<_>>()?;
        if let Some(first) = rows.first().map(|first| &first.cells).filter(|first| first.len() != cells.len()) {
            return Err(row.fault(message!("uneven-table", cells = cells.len(), first = first.len())));
        }
        rows.push(TableRow { cells, keep: row.switch("keep")? });
    }
    Ok(Table { rows, whole_words: element.switch("whole-words")? })
}

/// An element's text with its bold parts, single-spaced and trimmed.
fn text(element: Element) -> Parsed<Text> {
    let mut spans: Vec<Span> = Vec::new();
    let (mut after_space, mut is_bold_in_message) = (true, false);
    for node in element.0.descendants().skip(1) {
        if node.is_element() {
            Element(node).expect("b", &[])?;
        }
        let Some(raw) = node.text().filter(|_| node.is_text()) else { continue };
        let is_bold_in_markup = node.parent() != Some(element.0);
        for part in raw.split_inclusive([BOLD_START, BOLD_END]) {
            let text = spaced(part.trim_end_matches([BOLD_START, BOLD_END]), &mut after_space);
            if !text.is_empty() {
                let weight = if is_bold_in_markup || is_bold_in_message { Weight::Bold } else { Weight::Regular };
                spans.push(Span { text, weight });
            }
            if part.ends_with([BOLD_START, BOLD_END]) {
                is_bold_in_message = part.ends_with(BOLD_START);
            }
        }
    }
    if let Some(last) = spans.last_mut().filter(|_| after_space) {
        last.text.pop();
    }
    Ok(Text { spans, align: align(element)? })
}

/// `raw` with one space for each run of blanks, and none if it comes `after_space`.
fn spaced(raw: &str, after_space: &mut bool) -> String {
    let mut text = String::with_capacity(raw.len());
    for c in raw.chars() {
        let is_space = c.is_control() || matches!(c, ' ' | '\u{2028}' | '\u{2029}');
        if !(is_space && *after_space) {
            text.push(if is_space { ' ' } else { c });
        }
        *after_space = is_space;
    }
    text
}
