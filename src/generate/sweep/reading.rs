//! What is wrong with what the pages say, and with who gets which leaf.

use itertools::Itertools;

use super::english::text_of;
use crate::frame::{Book, Frame, Item, PageFrame, Role, Tag};
use crate::plan::Sheet;
use crate::text::em_length;

/// In each language, how the words for a log and for writing begin.
const WRITING: [(&str, &[&str]); 6] = [
    ("en", &["log", "writ", "wrote"]),
    ("es", &["registro", "anot", "escrib"]),
    ("fr", &["relevé", "écri"]),
    ("de", &["zugliste", "schreib"]),
    ("pt", &["registro", "anot", "escrev"]),
    ("ar", &["سجل", "وسجل", "اكتب", "يكتب"]),
];

fn frames(frame: &Frame) -> Vec<&Frame> {
    let inner =
        frame.items.iter().flat_map(|(_, item)| if let Item::Frame(inner) = item { frames(inner) } else { Vec::new() });
    [frame].into_iter().chain(inner).collect()
}

pub fn words(book: &Book, frame: &Frame) -> Vec<String> {
    let text = |(_, item): &(_, Item)| {
        if let Item::Text(id, _) = item { Some(text_of(&book.words[id.index()])) } else { None }
    };
    frames(frame).into_iter().flat_map(|frame| &frame.items).filter_map(text).collect()
}

/// A word that was broken is set a letter at a time. Returns its first three.
pub fn broken_word(book: &Book, page: &PageFrame) -> Option<String> {
    let letter = |(point, item): &(crate::frame::Point, Item)| {
        let Item::Text(id, size) = item else { return None };
        let (word, text) = (&book.words[id.index()], text_of(&book.words[id.index()]));
        let is_letter = text.chars().exactly_one().is_ok_and(char::is_alphabetic);
        is_letter.then(|| (point.x, point.x + em_length(word.advance(), *size), text))
    };
    frames(&page.frame).into_iter().find_map(|frame| {
        frame.items.iter().map(letter).tuple_windows().find_map(|(one, two, three)| {
            let (one, two, three) = (one?, two?, three?);
            (one.1 == two.0 && two.1 == three.0).then(|| one.2 + &two.2 + &three.2)
        })
    })
}

pub fn word_about_writing(book: &Book, page: &PageFrame) -> Option<String> {
    let (_, stems) = WRITING.iter().find(|(language, _)| *language == book.language).unwrap();
    words(book, &page.frame).into_iter().find(|word| stems.iter().any(|stem| word.to_lowercase().starts_with(stem)))
}

/// A puzzle of `sheets` that is on the page without its reader's name, or without its mark.
pub fn nameless_puzzle(book: &Book, page: &PageFrame, sheets: &[Sheet]) -> Option<usize> {
    let (text, sheets) = (words(book, &page.frame).concat(), Sheet::by_puzzle(sheets));
    page.puzzles.iter().copied().find(|number| {
        let sheet = sheets[number];
        let has_name = sheet.name().is_none_or(|name| text.contains(name.split(' ').next().unwrap()));
        !has_name || sheet.puzzles.iter().any(|puzzle| puzzle.number == *number && !text.contains(&puzzle.mark))
    })
}

/// The front of a leaf that two pupils, or two tables, would have to share.
pub fn shared_leaf(book: &Book, sheets: &[Sheet]) -> Option<usize> {
    let sheets = Sheet::by_puzzle(sheets);
    let is_shared = |leaf: &[PageFrame]| {
        let (Some(front), Some(back)) = (leaf[0].puzzles.last(), leaf.get(1).and_then(|back| back.puzzles.first()))
        else {
            return false;
        };
        // The next table starts again from the first puzzle.
        back < front || sheets[front].name() != sheets[back].name()
    };
    book.pages.chunks(2).position(is_shared).map(|leaf| leaf * 2 + 1)
}

/// The pages that have a part of the first numbered list.
pub fn pages_of_steps(book: &Book) -> usize {
    let list = Role::List { numbered: true };
    let has = |page: &PageFrame, tag: &Tag| frames(&page.frame).iter().any(|frame| frame.tag.as_ref() == Some(tag));
    let mut pages = book.pages.iter().skip_while(|page| !has(page, &Tag::Element(list.clone())));
    pages.next().map_or(0, |_| 1 + pages.take_while(|page| has(page, &Tag::Continuation(list.clone()))).count())
}

/// The words of each row of each table.
pub fn rows(book: &Book, page: &PageFrame) -> Vec<String> {
    let rows = frames(&page.frame).into_iter().filter(|frame| frame.tag == Some(Role::TableRow.into()));
    rows.map(|row| words(book, row).concat()).collect()
}
