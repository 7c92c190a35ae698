//! Marking all of a page's ink, as content of an element or as an artifact.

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
pub struct Marks<'b> {
    pub events: Vec<Event>,
    /// The roles of the open elements, outermost first.
    roles: Vec<&'b Role>,
    /// The artifact that is being drawn, and how many tags deep within it the painter is.
    artifact: Option<(Artifact, usize)>,
    /// The marked content that has been begun and not ended.
    begun: Option<Mark>,
    content_count: i32,
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Content(&'static str),
    Artifact(Artifact),
}

impl Marks<'_> {
    pub fn new() -> Self {
        Self { events: Vec::with_capacity(USUAL_EVENTS), ..Self::default() }
    }
}

impl<'b> Painter<'b> {
    pub(super) fn enter(&mut self, tag: &'b Tag, frame: &Frame, origin: Point) {
        match (&mut self.marks.artifact, tag) {
            (Some((_, depth)), _) => *depth += 1,
            (None, Tag::Artifact(artifact)) => self.marks.artifact = Some((*artifact, 0)),
            (None, Tag::Element(role) | Tag::Continuation(role)) => {
                self.end_content();
                self.marks.roles.push(role);
                self.marks.events.push(if matches!(tag, Tag::Element(_)) {
                    Event::Open { role: role.clone(), bounds: self.bounds(frame, origin) }
                } else {
                    Event::Reopen(role.clone())
                });
            }
        }
    }

    pub(super) fn leave(&mut self) {
        if let Some((artifact, depth)) = self.marks.artifact {
            self.marks.artifact = depth.checked_sub(1).map(|depth| (artifact, depth));
            return;
        }
        self.end_content();
        // An empty element is only noise, unless it holds a place in a table.
        let is_cell = matches!(self.marks.roles.pop(), Some(Role::Cell { .. } | Role::HeaderCell { .. }));
        if !is_cell && matches!(self.marks.events.last(), Some(Event::Open { .. } | Event::Reopen(_))) {
            self.marks.events.pop();
        } else {
            self.marks.events.push(Event::Close);
        }
    }

    /// Comes before all ink. A form's ink is marked on the page, where the form is used.
    pub(super) fn mark_ink(&mut self) {
        let mark = match (self.marks.artifact, self.marks.roles.last()) {
            _ if self.is_form => return,
            (Some((artifact, _)), _) => Mark::Artifact(artifact),
            (None, Some(role)) if role.holds_content() => Mark::Content(type_name(role)),
            (None, _) => Mark::Artifact(Artifact::Decoration),
        };
        if self.marks.begun == Some(mark) {
            return;
        }
        self.end_mark();
        self.marks.begun = Some(mark);
        match mark {
            Mark::Artifact(Artifact::Decoration) => self.operators.write("/Artifact BMC\n"),
            Mark::Artifact(Artifact::Footer) => {
                self.operators.write("/Artifact<</Type/Pagination/Subtype/Footer>>BDC\n")
            }
            Mark::Content(name) => {
                for part in ["/", name, "<</MCID "] {
                    self.operators.write(part);
                }
                self.operators.integer(self.marks.content_count);
                self.operators.write(">>BDC\n");
                self.marks.content_count += 1;
                self.marks.events.push(Event::Content);
            }
        }
    }

    pub(super) fn end_mark(&mut self) {
        if self.marks.begun.take().is_some() {
            self.end_text();
            self.operators.write("EMC\n");
        }
    }

    /// An artifact may run on from one element into the next, but content may not.
    fn end_content(&mut self) {
        if matches!(self.marks.begun, Some(Mark::Content(_))) {
            self.end_mark();
        }
    }

    fn bounds(&self, frame: &Frame, origin: Point) -> Option<Bounds> {
        let ((left, top), (right, bottom)) = (self.point(origin), self.point(origin + at(frame.width, frame.height)));
        let whole = |length: Hundredths| length.points().0.round() as i16;
        (left != right).then(|| [left, bottom, right, top].map(whole))
    }
}
