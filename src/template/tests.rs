//! Template errors point at the user's own line, and the markup is read strictly.

use std::io;
use std::path::{Path, PathBuf};

use proptest::prelude::*;

use super::*;
use crate::environment::Environment;
use crate::error::{Place, Result};
use crate::input::Notes;
use crate::puzzle::Size;
use crate::puzzle::tests::{jumble, seeded};
use crate::spec::Chosen;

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

fn with_rules(rules: &str) -> Result<Document> {
    let folder = Chosen { value: "mine".into(), place: Place::Named("--templates".into()) };
    let view = std::collections::BTreeMap::from([("title", "<b>{{ 7*7 }} &amp; \"co\"")]);
    Templates::load(Some(&folder), &Folder(rules), &mut Notes::default())?.document("kit.xml", &view, Size::CLASSIC)
}

#[test]
fn a_value_is_text_and_never_markup() {
    let document = with_rules("<p>  A\n <b>{{ title }}</b> b </p>").unwrap();
    let Block::Paragraph { text, .. } = &*document.sections[0].blocks[3] else { panic!("not a paragraph") };
    assert_eq!(
        text.spans.iter().map(|span| &*span.text).collect::<Vec<_>>(),
        ["A ", "<b>{{ 7*7 }} &amp; \"co\"", " b"]
    );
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
        match markup::document(&markup, Size::CLASSIC) {
            Ok(document) => prop_assert_eq!(document.sections.len(), 1),
            Err(fault) => prop_assert!(markup.is_char_boundary(fault.offset)),
        }
    }
}
