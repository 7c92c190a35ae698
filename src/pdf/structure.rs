//! The structure tree: what a screen reader reads, and in what order.

use std::fmt::{self, Write};

use smallvec::SmallVec;

use super::file::{File, Id, Ids, TextString};
use super::operations::{Bounds, Event};
use crate::error::Result;
use crate::frame::Role;

/// The position of the `Document` element, which holds all the others.
const DOCUMENT: u32 = 0;

pub struct Structure {
    elements: Vec<Element>,
    /// For each page: the element that each of its marked contents belongs to.
    owners: Vec<Vec<u32>>,
    /// The markup's levels of the headings that are in force, outermost first.
    heading_levels: Vec<u8>,
}

struct Element {
    /// `None` for the document. A heading has its level in the PDF.
    role: Option<Role>,
    parent: u32,
    /// The page on which it starts.
    page: u32,
    /// Known if it lies on one page.
    bounds: Option<Bounds>,
    kids: SmallVec<[Kid; 1]>,
}

#[derive(Clone, Copy)]
enum Kid {
    Element(u32),
    Content { page: u32, number: u32 },
}

/// The structure type for a role. A heading's level goes after it.
pub fn type_name(role: &Role) -> &'static str {
    match role {
        Role::Section | Role::Translation(_) => "Sect",
        Role::Heading(_) => "H",
        Role::Paragraph | Role::Footer => "P",
        Role::List { .. } => "L",
        Role::ListItem => "LI",
        Role::ListLabel => "Lbl",
        Role::ListBody => "LBody",
        Role::Table => "Table",
        Role::TableRow => "TR",
        Role::HeaderCell { .. } => "TH",
        Role::Cell { .. } => "TD",
        Role::Figure(_) => "Figure",
    }
}

impl Structure {
    pub fn new() -> Self {
        let document = Element { role: None, parent: DOCUMENT, page: 0, bounds: None, kids: SmallVec::new() };
        Self { elements: vec![document], owners: Vec::new(), heading_levels: Vec::new() }
    }

    pub fn add_page(&mut self, events: Vec<Event>) {
        let page = self.owners.len() as u32;
        let (mut owners, mut current) = (Vec::new(), DOCUMENT);
        for event in events {
            match event {
                Event::Open { role, bounds } => current = self.add(current, role, page, bounds),
                Event::Reopen(role) => {
                    current = self.last_kid_with(current, &role).unwrap_or_else(|| self.add(current, role, page, None));
                    self.elements[current as usize].bounds = None;
                }
                Event::Close => current = self.elements[current as usize].parent,
                Event::Content => {
                    self.elements[current as usize].kids.push(Kid::Content { page, number: owners.len() as u32 });
                    owners.push(current);
                }
            }
        }
        self.owners.push(owners);
    }

    fn add(&mut self, parent: u32, role: Role, page: u32, bounds: Option<Bounds>) -> u32 {
        let role = if let Role::Heading(level) = role { Role::Heading(self.heading_depth(level)) } else { role };
        let added = self.elements.len() as u32;
        self.elements.push(Element { role: Some(role), parent, page, bounds, kids: SmallVec::new() });
        self.elements[parent as usize].kids.push(Kid::Element(added));
        added
    }

    /// A template picks a level for its size, but a reader expects the first to be 1 and none to be skipped.
    fn heading_depth(&mut self, level: u8) -> u8 {
        self.heading_levels.retain(|&outer| outer < level);
        self.heading_levels.push(level);
        self.heading_levels.len() as u8
    }

    fn last_kid_with(&self, parent: u32, role: &Role) -> Option<u32> {
        let has_role = |element: &Element| match (&element.role, role) {
            (Some(Role::Heading(_)), Role::Heading(_)) => true,
            (own, _) => own.as_ref() == Some(role),
        };
        self.elements[parent as usize].kids.iter().rev().find_map(|kid| match *kid {
            Kid::Element(kid) if has_role(&self.elements[kid as usize]) => Some(kid),
            Kid::Element(_) | Kid::Content { .. } => None,
        })
    }

    /// Returns the root. Each page's `StructParents` must be its position.
    pub fn write(self, file: &mut File, pages: Ids) -> Result<Id> {
        let (root, parent_tree, elements) = (file.reserve_one(), file.reserve(1), file.reserve(self.elements.len()));
        let (document, next_key) = (elements.get(DOCUMENT as usize), self.owners.len());
        let entries =
            format!("/Type/StructTreeRoot/K {document}/ParentTree {}/ParentTreeNextKey {next_key}", parent_tree.get(0));
        file.add_dictionary(root, entries);
        file.add_packed(elements, |index, out| {
            let element = &self.elements[index];
            let parent = if element.role.is_some() { elements.get(element.parent as usize) } else { root };
            element.write(out, parent, elements, pages)
        })?;
        file.add_packed(parent_tree, |_, out| {
            out.write_str("<</Nums[")?;
            for (page, owners) in self.owners.iter().enumerate() {
                write!(out, "{page}[")?;
                for &owner in owners {
                    write!(out, "{} ", elements.get(owner as usize))?;
                }
                out.write_char(']')?;
            }
            out.write_str("]>>")
        })?;
        Ok(root)
    }
}

impl Element {
    fn write(&self, out: &mut String, parent: Id, elements: Ids, pages: Ids) -> fmt::Result {
        write!(out, "<</S/{}", self.role.as_ref().map_or("Document", type_name))?;
        if let Some(Role::Heading(level)) = self.role {
            write!(out, "{level}")?;
        }
        write!(out, "/P {parent}")?;
        if self.role.as_ref().is_some_and(Role::holds_content) {
            write!(out, "/Pg {}", pages.get(self.page as usize))?;
        }
        out.write_str("/K[")?;
        for &kid in &self.kids {
            match kid {
                Kid::Element(kid) => write!(out, "{} ", elements.get(kid as usize))?,
                Kid::Content { page, number } if page == self.page => write!(out, "{number} ")?,
                Kid::Content { page, number } => {
                    write!(out, "<</Type/MCR/Pg {}/MCID {number}>>", pages.get(page as usize))?
                }
            }
        }
        out.write_char(']')?;
        self.write_attributes(out)?;
        out.write_str(">>")
    }

    fn write_attributes(&self, out: &mut String) -> fmt::Result {
        match &self.role {
            Some(Role::List { numbered: true }) => out.write_str("/A<</O/List/ListNumbering/Decimal>>"),
            Some(Role::List { numbered: false }) => out.write_str("/A<</O/List/ListNumbering/Disc>>"),
            Some(Role::HeaderCell { .. }) => out.write_str("/A<</O/Table/Scope/Column>>"),
            Some(Role::Figure(spoken)) => {
                write!(out, "/Alt{}", TextString(spoken))?;
                self.write_layout(out)
            }
            Some(Role::Translation(language)) => write!(out, "/Lang{}", TextString(language)),
            Some(Role::Table) => self.write_layout(out),
            _ => Ok(()),
        }
    }

    fn write_layout(&self, out: &mut String) -> fmt::Result {
        out.write_str("/A<</O/Layout/Placement/Block")?;
        if let Some([left, bottom, right, top]) = self.bounds {
            write!(out, "/BBox[{left} {bottom} {right} {top}]")?;
        }
        out.write_str(">>")
    }
}
