//! Puts all of a page's ink in marked content, which belongs to a structure element or is an artifact.

use super::{Hundredths, Painter};
use crate::frame::{Artifact, Frame, Point, Role, Tag, at};
use crate::pdf::structure::type_name;

/// Enough for a worksheet, so that most lists never grow.
const USUAL_EVENTS: usize = 40;

/// Left, bottom, right and top, in whole points.
pub type Bounds = [i16; 4];

/// What a page adds to the structure, in reading order.
pub enum Event {
    Open {
        role: Role,
        bounds: Option<Bounds>,
    },
    /// More of an element that was opened before.
    Reopen(Role),
    Close,
    /// The page's next marked content, which belongs to the innermost open element.
    Content,
}

#[derive(Default)]
pub struct Tagging<'b> {
    pub events: Vec<Event>,
    /// The roles of the open elements, outermost first.
    roles: Vec<&'b Role>,
    /// The artifact that is being drawn, and how many tags deep within it the painter is.
    artifact: Option<(Artifact, usize)>,
    /// The marked content that has been begun and not ended.
    begun: Option<MarkedContent>,
    content_count: i32,
}

#[derive(Clone, Copy, PartialEq)]
enum MarkedContent {
    Element(&'static str),
    Artifact(Artifact),
}

impl Tagging<'_> {
    pub fn new() -> Self {
        Self { events: Vec::with_capacity(USUAL_EVENTS), ..Self::default() }
    }
}

impl<'b> Painter<'b> {
    pub(super) fn enter(&mut self, tag: &'b Tag, frame: &Frame, origin: Point) {
        match (&mut self.tagging.artifact, tag) {
            (Some((_, depth)), _) => *depth += 1,
            (None, Tag::Artifact(artifact)) => self.tagging.artifact = Some((*artifact, 0)),
            (None, Tag::Element(role) | Tag::Continuation(role)) => {
                self.end_element_content();
                self.tagging.roles.push(role);
                self.tagging.events.push(if matches!(tag, Tag::Element(_)) {
                    Event::Open { role: role.clone(), bounds: self.bounds(frame, origin) }
                } else {
                    Event::Reopen(role.clone())
                });
            }
        }
    }

    pub(super) fn leave(&mut self) {
        if let Some((artifact, depth)) = self.tagging.artifact {
            self.tagging.artifact = depth.checked_sub(1).map(|depth| (artifact, depth));
            return;
        }
        self.end_element_content();
        // Empty elements are dropped, except for cells, which keep a table's columns in line.
        let is_cell = matches!(self.tagging.roles.pop(), Some(Role::Cell { .. } | Role::HeaderCell { .. }));
        if !is_cell && matches!(self.tagging.events.last(), Some(Event::Open { .. } | Event::Reopen(_))) {
            self.tagging.events.pop();
        } else {
            self.tagging.events.push(Event::Close);
        }
    }

    /// Call before drawing anything. A form is tagged on the page that uses it.
    pub(super) fn tag_ink(&mut self) {
        let wanted = match (self.tagging.artifact, self.tagging.roles.last()) {
            _ if self.is_form => return,
            (Some((artifact, _)), _) => MarkedContent::Artifact(artifact),
            (None, Some(role)) if role.holds_content() => MarkedContent::Element(type_name(role)),
            (None, _) => MarkedContent::Artifact(Artifact::Decoration),
        };
        if self.tagging.begun == Some(wanted) {
            return;
        }
        self.end_marked_content();
        self.tagging.begun = Some(wanted);
        match wanted {
            MarkedContent::Artifact(Artifact::Decoration) => self.operators.write("/Artifact BMC\n"),
            MarkedContent::Artifact(Artifact::Footer) => {
                self.operators.write("/Artifact<</Type/Pagination/Subtype/Footer>>BDC\n")
            }
            MarkedContent::Element(name) => {
                for part in ["/", name, "<</MCID "] {
                    self.operators.write(part);
                }
                self.operators.integer(self.tagging.content_count);
                self.operators.write(">>BDC\n");
                self.tagging.content_count += 1;
                self.tagging.events.push(Event::Content);
            }
        }
    }

    pub(super) fn end_marked_content(&mut self) {
        if self.tagging.begun.take().is_some() {
            self.end_text();
            self.operators.write("EMC\n");
        }
    }

    /// An element's marked content ends where another element starts or ends. An artifact's may go on.
    fn end_element_content(&mut self) {
        if matches!(self.tagging.begun, Some(MarkedContent::Element(_))) {
            self.end_marked_content();
        }
    }

    fn bounds(&self, frame: &Frame, origin: Point) -> Option<Bounds> {
        let ((left, top), (right, bottom)) = (self.point(origin), self.point(origin + at(frame.width, frame.height)));
        let whole = |length: Hundredths| length.points().0.round() as i16;
        (left != right).then(|| [left, bottom, right, top].map(whole))
    }
}
