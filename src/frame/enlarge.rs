//! The same pages at another scale.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Frame, Item, Outline, PageFrame, PathPoint, Point, Shape, Stroke, at};
use crate::picture::Cut;
use crate::units::Pt;

/// All the pages of a book must be enlarged together, as they share their graphics.
pub fn enlarge(pages: &mut [PageFrame], factor: f32) {
    let mut enlarger = Enlarger { factor, graphics: FxHashMap::default() };
    for page in pages {
        page.frame = enlarger.frame(&page.frame);
    }
}

struct Enlarger {
    factor: f32,
    /// By their numbers.
    graphics: FxHashMap<u32, Arc<Frame>>,
}

impl Enlarger {
    fn frame(&mut self, frame: &Frame) -> Frame {
        Frame {
            width: frame.width * self.factor,
            height: frame.height * self.factor,
            items: frame.items.iter().map(|(point, item)| (self.point(*point), self.item(item))).collect(),
            tag: frame.tag.clone(),
            graphic: frame.graphic,
        }
    }

    fn item(&mut self, item: &Item) -> Item {
        match item {
            Item::Text(word, size) => Item::Text(*word, Pt(size.0 * self.factor)),
            Item::Shape(shape) => Item::Shape(Box::new(self.shape(shape))),
            Item::Tile(cut) => Item::Tile(Cut { side: cut.side * self.factor, ..*cut }),
            Item::Frame(frame) => Item::Frame(self.shared(frame)),
        }
    }

    fn shared(&mut self, frame: &Frame) -> Arc<Frame> {
        // One graphic may stand under different tags.
        let Some(graphic) = frame.graphic.filter(|_| frame.tag.is_none()) else { return Arc::new(self.frame(frame)) };
        if let Some(known) = self.graphics.get(&graphic.0) {
            return known.clone();
        }
        let enlarged = Arc::new(self.frame(frame));
        self.graphics.insert(graphic.0, enlarged.clone());
        enlarged
    }

    fn shape(&self, shape: &Shape) -> Shape {
        let factor = self.factor;
        let outline = match &shape.outline {
            Outline::Rectangle { width, height } => {
                Outline::Rectangle { width: *width * factor, height: *height * factor }
            }
            Outline::Path { points, closed } => {
                let enlarged = |point: &PathPoint| match *point {
                    PathPoint::On(point) => PathPoint::On(self.point(point)),
                    PathPoint::Control(point) => PathPoint::Control(self.point(point)),
                };
                Outline::Path { points: points.iter().map(enlarged).collect(), closed: *closed }
            }
        };
        let stroke = shape.stroke.map(|Stroke { width, dash }| Stroke {
            width: width * factor,
            dash: dash.map(|(dash, gap)| (dash * factor, gap * factor)),
        });
        Shape { outline, stroke, fill: shape.fill }
    }

    fn point(&self, point: Point) -> Point {
        at(point.x * self.factor, point.y * self.factor)
    }
}
