//! From rendered page markup to blocks.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::blocks::{Align, Block, BoardBlock, BoxBlock, Document, Leaf, Scale, Section, StepsBlock, Text};
use super::values;
use super::xml::{Element, Parsed, with_root};
use crate::error::nearest;
use crate::puzzle::{Arrangement, Notation, Size, Trace};
use crate::text::{Span, Weight, is_direction_mark};

/// The elements that make blocks, with their attributes.
pub const BLOCKS: [(&str, &[&str]); 14] = [
    ("heading", &["level", "align"]),
    ("p", &["small", "align"]),
    ("list", &["numbered"]),
    ("row", &[]),
    ("box", &["border", "spare", "puzzle"]),
    ("field", &["label", "short"]),
    ("table", &[]),
    ("slips", &["per-page"]),
    ("board", &["cards", "after", "size", "align", "caption", "mark", "repeat"]),
    ("steps", &["from", "moves", "size", "align", "caption"]),
    ("cards", &[]),
    ("mat", &[]),
    ("log", &["from"]),
    ("ruler", &[]),
];

/// `size` is the grid in use.
pub fn document(markup: &str, size: Size) -> Parsed<Document> {
    with_root(markup, |root| {
        let root = root.expect("document", &["title"])?;
        let mut parser = Parser { markup, size, known: FxHashMap::default() };
        let sections: Vec<Section> = root.children().map(|page| parser.section(page?)).collect::<Parsed<_>>()?;
        if sections.iter().all(|section| section.blocks.is_empty()) {
            return Err(root.fault("the document has nothing to print".into(), "add a `<page>` with something on it"));
        }
        Ok(Document { title: plain(root.text_of("title")).unwrap_or_default(), sections })
    })
}

/// For a PDF viewer's own display, which does its own ordering.
fn plain(text: Option<String>) -> Option<String> {
    text.map(|text| text.replace(is_direction_mark, ""))
}

struct Parser<'m> {
    markup: &'m str,
    size: Size,
    known: FxHashMap<&'m str, Arc<Block>>,
}

impl Parser<'_> {
    fn section(&mut self, page: Element) -> Parsed<Section> {
        let page = page.expect("page", &["bookmark", "puzzle", "leaf"])?;
        let leaf = page.choice("leaf", &[("any", Leaf::Any), ("new", Leaf::New), ("single", Leaf::Single)])?;
        let (bookmark, puzzle) = (plain(page.text_of("bookmark")), page.number("puzzle")?);
        let mut section = Section { bookmark, puzzle, leaf, footer: None, numbered: false, blocks: Vec::new() };
        for child in page.children() {
            let child = child?;
            if child.name() == "footer" {
                section.numbered = child.allowing(&["numbered"])?.switch("numbered")?;
                section.footer = Some(self.once(child, |_| Ok(Block::Paragraph { small: true, text: text(child)? }))?);
            } else {
                section.blocks.push(self.block(child)?);
            }
        }
        Ok(section)
    }

    fn once(&mut self, element: Element, read: impl FnOnce(&mut Self) -> Parsed<Block>) -> Parsed<Arc<Block>> {
        let source = &self.markup[element.0.range()];
        if let Some(block) = self.known.get(source) {
            return Ok(block.clone());
        }
        let block = Arc::new(read(self)?);
        self.known.insert(source, block.clone());
        Ok(block)
    }

    fn block(&mut self, element: Element) -> Parsed<Arc<Block>> {
        self.once(element, |parser| parser.read_block(element))
    }

    fn blocks(&mut self, parent: Element) -> Parsed<Vec<Arc<Block>>> {
        parent.children().map(|child| self.block(child?)).collect()
    }

    fn read_block(&mut self, element: Element) -> Parsed<Block> {
        let name = element.name();
        if let Some((_, attributes)) = BLOCKS.iter().find(|block| block.0 == name) {
            element.allowing(attributes)?;
        }
        let scales =
            [("medium", Scale::Medium), ("small", Scale::Small), ("large", Scale::Large), ("page", Scale::Page)];
        Ok(match name {
            "heading" => Block::Heading {
                level: element.choice("level", &[("1", 1), ("2", 2), ("3", 3)])?,
                text: text(element)?,
            },
            "p" => Block::Paragraph { small: element.switch("small")?, text: text(element)? },
            "list" => Block::List { numbered: element.switch("numbered")?, items: self.blocks(element)? },
            "row" => Block::Row(self.blocks(element)?),
            "box" => Block::Box(BoxBlock {
                border: element.switch("border")?,
                spare: element.switch("spare")?,
                puzzle: element.number("puzzle")?,
                blocks: self.blocks(element)?,
            }),
            "field" => Block::Field {
                label: element.text_of("label").unwrap_or_default(),
                short: element.switch("short")?,
                text: text(element)?,
            },
            "table" => Block::Table(table(element)?),
            "slips" => Block::Slips {
                per_page: element.choice("per-page", &[("", None), ("2", Some(2)), ("4", Some(4)), ("6", Some(6))])?,
                slips: self.blocks(element)?,
            },
            "board" => Block::Board(BoardBlock {
                cards: trace(element.empty()?, "cards", element.0.attribute("after").unwrap_or_default())?
                    .end()
                    .clone(),
                scale: element.choice("size", &scales)?,
                align: align(element)?,
                caption: element.text_of("caption"),
                marked: element.switch("mark")?,
                repeated: element.switch("repeat")?,
            }),
            "steps" => Block::Steps(StepsBlock {
                trace: trace(element.empty()?, "from", element.required("moves")?)?,
                scale: element.choice("size", &scales[..2])?,
                align: align(element)?,
                caption: element.text_of("caption"),
            }),
            "cards" => Block::Cards(self.blocks(element)?),
            "mat" => Block::Mat(self.blocks(element)?),
            "log" => match cards(element.empty()?, "from")? {
                starter if starter.size() == self.size => Block::Log { starter },
                _ => {
                    return Err(
                        element.fault("this log starts from a board of another grid".into(), "use `puzzle.starter`")
                    );
                }
            },
            "ruler" => Block::Ruler(text(element)?),
            _ => {
                let near = nearest(name, BLOCKS.map(|block| block.0)).unwrap_or_default();
                return Err(element.fault(
                    format!("`<{name}>` is not an element that can stand here"),
                    format!("did you mean `<{near}>`?"),
                ));
            }
        })
    }
}

fn align(element: Element) -> Parsed<Align> {
    element.choice("align", &[("start", Align::Start), ("center", Align::Centre), ("end", Align::End)])
}

fn cards(element: Element, attribute: &str) -> Parsed<Arrangement> {
    values::read_board(element.required(attribute)?).ok_or_else(|| {
        element.fault(
            format!("`{attribute}` is not a board"),
            "use a board variable, or number the target's cards from 1, as in `3,1,2/4,5,6/7,8,9`",
        )
    })
}

fn trace(element: Element, start: &str, moves: &str) -> Parsed<Trace> {
    let start = cards(element, start)?;
    Notation::ENGLISH
        .parse_list(moves, start.size())
        .and_then(|moves| Trace::record(&start, &moves))
        .map_err(|error| element.blame(error))
}

fn table(element: Element) -> Parsed<Vec<Vec<Text>>> {
    let mut rows: Vec<Vec<Text>> = Vec::new();
    for row in element.children() {
        let row = row?.expect("row", &[])?;
        let cells: Vec<Text> =
            row.children().map(|cell| text(cell?.expect("p", &["align"])?)).collect::<Parsed<_>>()?;
        if let Some(first) = rows.first().filter(|first| first.len() != cells.len()) {
            return Err(row.fault(
                format!("this row has {} cells, but the first has {}", cells.len(), first.len()),
                "add `<p/>` for an empty cell",
            ));
        }
        rows.push(cells);
    }
    Ok(rows)
}

/// An element's text with its `<b>` parts, single-spaced and trimmed.
fn text(element: Element) -> Parsed<Text> {
    let mut spans: Vec<Span> = Vec::new();
    let mut after_space = true;
    for node in element.0.descendants().skip(1) {
        if node.is_element() {
            Element(node).expect("b", &[])?;
        }
        let Some(raw) = node.text().filter(|_| node.is_text()) else { continue };
        let mut text = String::with_capacity(raw.len());
        for c in raw.chars() {
            let is_space = c.is_control() || matches!(c, ' ' | '\u{2028}' | '\u{2029}');
            if !(is_space && after_space) {
                text.push(if is_space { ' ' } else { c });
            }
            after_space = is_space;
        }
        let weight = if node.parent() == Some(element.0) { Weight::Regular } else { Weight::Bold };
        spans.extend((!text.is_empty()).then_some(Span { text, weight }));
    }
    if let Some(last) = spans.last_mut().filter(|_| after_space) {
        last.text.pop();
    }
    Ok(Text { spans, align: align(element)? })
}
