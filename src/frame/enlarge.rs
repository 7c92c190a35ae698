//! The same pages at another scale.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Frame, Item, Outline, PageFrame, PathPoint, Shape, at};

/// Enlarged graphics by their numbers, so that what was shared stays shared.
type Graphics = FxHashMap<u32, Arc<Frame>>;

/// All the pages of a book must be enlarged together, as they share their graphics.
pub fn enlarge(pages: &mut [PageFrame], factor: f32) {
    let mut graphics = Graphics::default();
    for page in pages {
        enlarge_frame(&mut page.frame, factor, &mut graphics);
    }
}

fn enlarge_frame(frame: &mut Frame, factor: f32, graphics: &mut Graphics) {
    (frame.width, frame.height) = (frame.width * factor, frame.height * factor);
    for (point, item) in &mut frame.items {
        *point = at(point.x * factor, point.y * factor);
        match item {
            Item::Text(_, size) => size.0 *= factor,
            Item::Shape(shape) => enlarge_shape(shape, factor),
            Item::Tile(cut) => cut.side = cut.side * factor,
            Item::Frame(inner) => {
                // One graphic may stand under different tags.
                let number = inner.graphic.filter(|_| inner.tag.is_none()).map(|graphic| graphic.0);
                if let Some(enlarged) = number.and_then(|number| graphics.get(&number)) {
                    *inner = enlarged.clone();
                } else {
                    enlarge_frame(Arc::make_mut(inner), factor, graphics);
                    graphics.extend(number.map(|number| (number, inner.clone())));
                }
            }
        }
    }
}

fn enlarge_shape(shape: &mut Shape, factor: f32) {
    match &mut shape.outline {
        Outline::Rectangle { width, height } => (*width, *height) = (*width * factor, *height * factor),
        Outline::Path { points, .. } => {
            for PathPoint::On(point) | PathPoint::Control(point) in points {
                *point = at(point.x * factor, point.y * factor);
            }
        }
    }
    if let Some(stroke) = &mut shape.stroke {
        stroke.width = stroke.width * factor;
        stroke.dash = stroke.dash.map(|(dash, gap)| (dash * factor, gap * factor));
    }
}
