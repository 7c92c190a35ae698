//! Reading XML strictly, with the offset of every fault.

use quick_xml::events::Event;
use roxmltree::Node;

use crate::error::{Error, Message, line_start, message, nearest, quote};
use crate::language::without_bold;
use crate::limits;

/// An error, and the offset in the rendered markup that it is about.
pub struct Fault {
    pub offset: usize,
    pub error: Error,
}

pub type Parsed<T> = Result<T, Fault>;

/// Parses `markup`, which must not be too deep, and hands its root element to `read`.
pub fn with_root<T>(markup: &str, read: impl FnOnce(Element) -> Parsed<T>) -> Parsed<T> {
    let tree = roxmltree::Document::parse(markup).map_err(|cause| {
        let position = cause.pos();
        let line_start = line_start(markup, position.row as usize);
        let in_line: usize = markup[line_start..].chars().take(position.col as usize - 1).map(char::len_utf8).sum();
        let at_end = matches!(cause, roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream);
        let cause = cause.to_string().replace(&format!(" at {position}"), "");
        let offset = if at_end { markup.trim_end().len() } else { line_start + in_line };
        Fault { offset, error: Error::new(message!("markup-malformed", cause)) }
    })?;
    read(Element(tree.root_element()))
}

/// roxmltree recurses, so a reader that does not has to judge the depth first. Other faults are left to roxmltree.
pub fn check_depth(markup: &str) -> Parsed<()> {
    let mut reader = quick_xml::Reader::from_str(markup);
    let mut depth = 0;
    loop {
        let offset = reader.buffer_position() as usize;
        match reader.read_event() {
            Ok(Event::Start(_)) if depth == limits::MARKUP_DEPTH => {
                let error = Error::new(message!("markup-too-deep", most = limits::MARKUP_DEPTH));
                return Err(Fault { offset, error });
            }
            Ok(Event::Start(_)) => depth += 1,
            Ok(Event::End(_)) => depth -= 1,
            Ok(Event::Eof) | Err(_) => return Ok(()),
            Ok(_) => {}
        }
    }
}

#[derive(Clone, Copy)]
pub struct Element<'x>(pub Node<'x, 'x>);

impl<'x> Element<'x> {
    pub fn name(self) -> &'x str {
        self.0.tag_name().name()
    }

    pub fn blame(self, error: Error) -> Fault {
        Fault { offset: self.0.range().start, error }
    }

    pub fn fault(self, message: Message) -> Fault {
        self.blame(Error::new(message))
    }

    /// Refuses any other element, and any attribute that is not `allowed`.
    pub fn expect(self, name: &str, allowed: &[&str]) -> Parsed<Self> {
        if self.name() != name {
            return Err(self.fault(message!("wrong-element", element = self.name(), wanted = name)));
        }
        self.allowing(allowed)
    }

    pub fn allowing(self, allowed: &[&str]) -> Parsed<Self> {
        let Some(unknown) = self.0.attributes().find(|attribute| !allowed.contains(&attribute.name())) else {
            return Ok(self);
        };
        let (element, attribute) = (self.name(), quote(unknown.name()));
        Err(self.fault(match nearest(unknown.name(), allowed.iter().copied()) {
            Some(near) => message!("unknown-attribute", element, attribute, near),
            None => message!("no-attributes", element, attribute),
        }))
    }

    /// On one line and in one weight; `None` if it is absent or empty.
    pub fn text_of(self, attribute: &str) -> Option<String> {
        self.0.attribute(attribute).map(|text| single_spaced(&without_bold(text))).filter(|text| !text.is_empty())
    }

    pub fn required(self, attribute: &str) -> Parsed<&'x str> {
        self.0
            .attribute(attribute)
            .ok_or_else(|| self.fault(message!("missing-attribute", element = self.name(), attribute)))
    }

    /// The first choice is the default.
    pub fn choice<T: Copy>(self, attribute: &str, choices: &[(&str, T)]) -> Parsed<T> {
        let word = self.0.attribute(attribute).unwrap_or(choices[0].0);
        choices.iter().find(|choice| choice.0 == word).map(|choice| choice.1).ok_or_else(|| {
            let words: Vec<String> =
                choices.iter().filter(|choice| !choice.0.is_empty()).map(|choice| quote(choice.0)).collect();
            self.fault(message!("attribute-not-a-choice", attribute, value = quote(word), choices = words.join(", ")))
        })
    }

    pub fn switch(self, attribute: &str) -> Parsed<bool> {
        self.choice(attribute, &[("no", false), ("yes", true)])
    }

    pub fn number(self, attribute: &str) -> Parsed<Option<usize>> {
        let parse = |text: &str| {
            text.parse().map_err(|_| self.fault(message!("attribute-not-a-number", attribute, value = quote(text))))
        };
        self.0.attribute(attribute).map(parse).transpose()
    }

    /// The child elements. Refuses loose text between them, which would otherwise vanish.
    pub fn children(self) -> impl Iterator<Item = Parsed<Self>> {
        self.0.children().filter_map(move |child| {
            if child.is_element() {
                return Some(Ok(Self(child)));
            }
            let loose = child.text().filter(|text| child.is_text() && !text.trim().is_empty())?;
            let error = Error::new(message!("loose-text", text = quote(loose.trim()), element = self.name()));
            Some(Err(Fault { offset: child.range().start + loose.len() - loose.trim_start().len(), error }))
        })
    }

    /// Refuses any content.
    pub fn empty(self) -> Parsed<Self> {
        match self.children().next().transpose()? {
            Some(child) => Err(child.fault(message!("element-not-empty", element = self.name()))),
            None => Ok(self),
        }
    }
}

/// Markup may be laid out freely. A no-break space is kept.
pub fn single_spaced(text: &str) -> String {
    text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}
