//! Where pages break. Each test piece is a figure that says its name, on a page 100 mm high.

use super::*;
use crate::frame::{Item, Role};

const WIDTH: Mm = Mm(50.0);
const HEIGHT: Mm = Mm(100.0);

fn block(name: &str, height: u8) -> Piece {
    Piece::new(Frame::new(WIDTH, Mm(height.into())).tagged(Role::Figure(name.into())))
}

fn kept(piece: Piece) -> Piece {
    Piece { keep_with_next: true, ..piece }
}

fn rows(names: &str, height: u8) -> Vec<Piece> {
    names.split(' ').map(|name| block(name, height)).collect()
}

fn together(pieces: Vec<Piece>) -> Piece {
    Parts { pieces, together: true, ..Parts::default() }.joined(WIDTH)
}

/// `a@10` is the figure `a`, 10 mm down; `Table(…)` an element, `+Table(…)` more of it, and `[…]` is not read.
fn describe(frame: &Frame, top: Mm) -> String {
    let inner = frame.items.iter().map(|(point, item)| match item {
        Item::Frame(inner) => describe(inner, top + point.y),
        _ => unreachable!("the test pieces have no ink"),
    });
    let inner = inner.collect::<Vec<_>>().join(" ");
    match &frame.tag {
        None => inner,
        Some(Tag::Element(Role::Figure(name))) => format!("{name}@{}", top.0),
        Some(Tag::Element(role)) => format!("{role:?}({inner})"),
        Some(Tag::Continuation(role)) => format!("+{role:?}({inner})"),
        Some(Tag::Artifact(_)) => format!("[{inner}]"),
    }
}

fn pages(pieces: &[Piece]) -> Vec<String> {
    paginate(pieces, None, HEIGHT).unwrap().iter().map(|body| describe(&body.frame, Mm::ZERO)).collect()
}

#[test]
fn a_page_is_filled_exactly_and_space_is_dropped_at_its_top() {
    let spaced = |name, height| block(name, height).after(Mm(10.0));
    assert_eq!(pages(&[spaced("a", 40), spaced("b", 50), spaced("c", 1)]), ["a@0 b@50", "c@0"]);
}

#[test]
fn nothing_makes_no_page_and_an_empty_piece_takes_no_space() {
    assert!(pages(&[Piece::empty()]).is_empty());
    assert_eq!(pages(&[block("a", 100), Piece::empty().after(Mm(10.0))]), ["a@0"]);
}

#[test]
fn what_is_too_tall_and_cannot_be_divided_has_no_room() {
    assert!(paginate(&[block("a", 10), block("b", 101)], None, HEIGHT).is_err());
}

#[test]
fn a_heading_moves_with_what_follows_unless_no_page_holds_both() {
    assert_eq!(pages(&[block("a", 80), kept(block("h", 10)), block("b", 20)]), ["a@0", "h@0 b@10"]);
    assert_eq!(pages(&[block("a", 80), kept(block("h", 10)), block("b", 95)]), ["a@0 h@80", "b@0"]);
}

#[test]
fn a_short_box_moves_whole_and_a_tall_one_is_divided() {
    assert_eq!(pages(&[block("a", 70), together(rows("b c", 25))]), ["a@0", "b@0 c@25"]);
    assert_eq!(pages(&[block("a", 70), together(rows("b c d", 25))]), ["a@0 b@70", "c@0 d@25"]);
}

#[test]
fn a_table_repeats_its_header_unread_and_stays_one_element() {
    let table = Piece::under_header(block("h", 10), rows("a b c d e f", 20), WIDTH).tagged(Role::Table);
    assert_eq!(pages(&[table]), ["Table(h@0 a@10 b@30 c@50 d@70)", "+Table([h@0] e@10 f@30)"]);
}

#[test]
fn a_table_neither_opens_nor_ends_with_a_stray_row() {
    let table = |names| Piece::under_header(block("h", 10), rows(names, 20), WIDTH).tagged(Role::Table);
    assert_eq!(pages(&[block("x", 60), table("a b c d")]), ["x@0", "Table(h@0 a@10 b@30 c@50 d@70)"]);
    assert_eq!(pages(&[table("a b c d e")]), ["Table(h@0 a@10 b@30 c@50)", "+Table([h@0] d@10 e@30)"]);
}

#[test]
fn nested_elements_go_on_after_a_break() {
    let inner = Piece::stack(rows("b c", 40), WIDTH).tagged(Role::Paragraph);
    let outer = Piece::stack(vec![block("a", 40), inner, block("d", 10)], WIDTH).tagged(Role::Section);
    assert_eq!(pages(&[outer]), ["Section(a@0 Paragraph(b@40))", "+Section(+Paragraph(c@0) d@40)"]);
}

#[test]
fn columns_break_only_below_the_shorter_one() {
    let columns = || {
        let tall = Piece::stack(rows("b c d e", 20), WIDTH).tagged(Role::Paragraph);
        Piece::side_by_side(vec![(Mm::ZERO, block("a", 30)), (WIDTH, tall)], WIDTH * 2, Default::default())
    };
    assert_eq!(pages(&[block("x", 70), columns()]), ["x@0", "a@0 Paragraph(b@0 c@20 d@40 e@60)"]);
    assert_eq!(
        pages(&[block("x", 55), columns()]),
        ["x@0 a@55 Paragraph(b@55 c@75)", "+Paragraph(d@0) +Paragraph(e@20)"]
    );
}

#[test]
fn a_puzzle_is_noted_on_every_page_that_it_is_on_and_no_other() {
    let puzzle = |number, piece| Piece { puzzles: vec![number], ..piece };
    let long = puzzle(1, Piece::stack(rows("a b", 60), WIDTH));
    let several = Piece::stack(vec![puzzle(2, block("c", 30)), puzzle(3, block("d", 30))], WIDTH);
    let noted: Vec<_> =
        paginate(&[long, several], None, HEIGHT).unwrap().into_iter().map(|body| body.puzzles).collect();
    assert_eq!(noted, [vec![1], vec![1, 2], vec![3]]);
}
