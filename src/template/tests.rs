//! Template errors point at the user's own line, and the markup is read strictly.

use std::io;
use std::path::{Path, PathBuf};

use proptest::prelude::*;

use super::blocks::{Content, Paragraph};
use super::*;
use crate::environment::Environment;
use crate::error::{Notes, Place, Result};
use crate::puzzle::tests::{jumble, seeded};
use crate::puzzle::{Move, Size};
use crate::spec::Chosen;
use crate::text::Weight;

/// A folder in which `kit.xml` includes `rules.xml` after a loop has moved its lines about.
struct Folder<'f>(&'f str);

impl Environment for Folder<'_> {
    fn read(&self, path: &Path, _: u64) -> io::Result<Vec<u8>> {
        let kit = "<document>\n<page>\n{% for n in [1, 2, 3] %}\n<p>{{ n }}</p>\n{% endfor -%}\n{% include \"rules.xml\" %}\n</page>\n</document>";
        Ok(if path.ends_with("kit.xml") { kit } else { self.0 }.into())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(vec![folder.join("kit.xml"), folder.join("rules.xml")])
    }
}

fn with_rules(rules: &str) -> Result<Manuscript> {
    let folder = Chosen { value: "mine".into(), place: Place::default() };
    let view = std::collections::BTreeMap::from([("title", "<b>{{ 7*7 }} &amp; \"co\"")]);
    let choice = WordingChoice { language: None, templates: Some(folder) };
    Templates::load(&choice, &Folder(rules), &mut Notes::default())?.manuscript(
        "kit.xml",
        &view,
        Size::CLASSIC,
        Default::default(),
    )
}

#[test]
fn a_value_is_text_and_never_markup() {
    let document = with_rules("<p>  A\n <b>{{ title }}</b> b </p>").unwrap();
    let Content::Paragraph(Paragraph { text, .. }) = &document.sections[0].blocks[3].content else {
        panic!("not a paragraph")
    };
    assert_eq!(
        text.spans.iter().map(|span| &*span.text).collect::<Vec<_>>(),
        ["A ", "<b>{{ 7*7 }} &amp; \"co\"", " b"]
    );
}

#[test]
fn a_message_may_have_bold_parts_and_its_values_may_not() {
    let document = with_rules("<p>{{ \"hint-move\" | t(move=title) }}</p>").unwrap();
    let Content::Paragraph(Paragraph { text, .. }) = &document.sections[0].blocks[3].content else {
        panic!("not a paragraph")
    };
    assert_eq!(
        text.spans.iter().map(|span| (&*span.text, span.weight)).collect::<Vec<_>>(),
        [("The first move is ", Weight::Regular), ("<b>{{ 7*7 }} &amp; \"co\"", Weight::Bold), (".", Weight::Regular)]
    );
}

#[test]
fn moves_in_an_attribute_are_read_as_they_are_written() {
    let moves: Vec<Move> = Move::all(Size::new(10, 10).unwrap()).collect();
    assert_eq!(attributes::read_moves(&attributes::write_moves(&moves)).unwrap(), moves);
    assert_eq!(attributes::read_moves("").unwrap(), []);
    for refused in ["R1", "R1 up", "R0 left", "R+1 left", "F1 izquierda", "R1 left 2", "C1 up 2, R1 left", "R300 left"]
    {
        assert!(attributes::read_moves(refused).is_err(), "{refused}");
    }
}

#[test]
fn an_error_gives_the_file_line_and_cause() {
    let deep = "<box>".repeat(5000);
    for (line, cause) in [
        ("<p>{{ titel }}</p>", "titel"),
        ("{% if titel %}<p>x</p>{% endif %}", "no variable `titel`"),
        ("<p>{{ title | shout_loudly }}</p>", "shout_loudly"),
        ("<p>{{ title </p>", "expected }}"),
        ("{% include \"missing.xml\" %}", "missing.xml"),
        ("<p>{{ title }} & more</p>", "not well formed"),
        ("<p>open</b>", "not well formed"),
        ("<headin>x</headin>", "`<headin>` is not an element"),
        ("<p smal=\"yes\">x</p>", "no attribute `smal`"),
        ("<p align=\"middle\">x</p>", "cannot be `middle`"),
        ("loose words", "stands loose"),
        ("<board cards=\"1,2/3,3\"/>", "not a board"),
        ("<steps from=\"1,2/3,4\" moves=\"R3 left\"/>", "no row 3"),
        ("<steps from=\"1,2/3,4\" moves=\"R1 left twice\"/>", "not a list of moves"),
        ("<p>{{ \"titel\" | t }}</p>", "no message `titel`"),
        ("<p>{{ \"puzzle-number\" | t }}</p>", "$number"),
        ("<p>{{ \"}}\" }}{{ \"name\" | t }}</b>", "not well formed"),
        (&deep, "nested"),
    ] {
        let error = with_rules(&format!("{{# two\nlines #}}\n<p>fine</p>\n{line}\n<p>fine</p>"))
            .err()
            .unwrap_or_else(|| panic!("accepted: {line}"));
        assert!(error.message().contains(cause) && error.to_string().contains("rules.xml:4:"), "{error}");
    }
}

#[test]
fn the_manual_documents_every_element_and_attribute() {
    let manual = include_str!("../../docs/templates.md");
    for (element, attributes) in markup::BLOCKS {
        let row = manual
            .lines()
            .find(|line| line.starts_with(&format!("| `<{element}>`")))
            .unwrap_or_else(|| panic!("{element}"));
        assert!(attributes.iter().all(|attribute| row.contains(&format!("`{attribute}`"))), "{row}");
    }
}

const PIECES: &[&str] = &[
    "<p>",
    "</p>",
    "<b>",
    "</b>",
    "<row>",
    "</row>",
    "<box>",
    "</box>",
    "<table>",
    "</table>",
    "<p/>",
    "<board cards=\"2,1/3,4\"/>",
    "<log from=\"",
    "1,2/3,4",
    "\"/>",
    "text",
    "&amp;",
    "&",
    "<!--",
    "-->",
    "<![CDATA[",
    "]]>",
    "\n",
    "é",
];

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_markup_is_read_or_has_its_fault_placed(content in jumble(PIECES)) {
        let markup = format!("<document><page><p>x</p>{content}</page></document>");
        match markup::manuscript(&markup, Size::CLASSIC, Default::default()) {
            Ok(document) => prop_assert_eq!(document.sections.len(), 1),
            Err(fault) => prop_assert!(markup.is_char_boundary(fault.offset)),
        }
    }
}
