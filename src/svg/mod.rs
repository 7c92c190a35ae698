//! One page as an SVG that needs nothing else: glyphs are outlines, and the picture is inside it.
//! One unit is a millimetre.

mod crop;
mod picture;
mod text;

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};
use std::sync::Arc;

use itertools::Itertools;
use quick_xml::escape::escape;

use crate::error::Result;
use crate::frame::{Book, Frame, Ink, Item, Outline, PageFrame, PathPoint, Point, Shape};
use crate::picture::{Cut, Tile};
use crate::units::Mm;
pub use crop::export as export_crop;
use text::Text;

/// A PDF's own limit, at which a sharp corner is cut off.
const MITER_LIMIT: u8 = 10;

pub fn export(book: &Book, page: &PageFrame) -> Result<String> {
    let mut painter = Painter { book, body: String::new(), text: Text::new(&book.fonts), tiles: BTreeMap::new() };
    painter.frame(&page.frame, Point::default())?;
    painter.text.flush(&mut painter.body);
    let definitions: String = painter.tiles.iter().map(|(id, tile)| picture::definition(id, tile)).try_collect()?;
    let (width, height) = (Length(page.frame.width), Length(page.frame.height));
    if page.is_upside_down {
        painter.body = format!("<g transform=\"matrix(-1 0 0 -1 {width} {height})\">\n{}</g>\n", painter.body);
    }
    let (language, title) = (escape(&book.language), escape(page.bookmark.as_ref().unwrap_or(&book.title)));
    Ok(format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}" role="img" xml:lang="{language}" fill="#000" stroke-miterlimit="{MITER_LIMIT}">
<title>{title}</title>
<defs>
{definitions}</defs>
<rect width="{width}" height="{height}" fill="#fff"/>
{}</svg>
"##,
        painter.body
    ))
}

struct Painter<'b> {
    book: &'b Book,
    body: String,
    text: Text<'b>,
    /// Those in use, by id. Each is stored once.
    tiles: BTreeMap<String, Arc<Tile>>,
}

/// Displays to a thousandth of a millimetre.
struct Length(Mm);

impl Painter<'_> {
    fn frame(&mut self, frame: &Frame, origin: Point) -> Result<()> {
        for (offset, item) in &frame.items {
            let point = origin + *offset;
            match item {
                Item::Text(word, size) => {
                    self.text.add(&mut self.body, &self.book.words[word.index()], *size, point)?
                }
                Item::Shape(shape) => self.shape(shape, point),
                Item::Tile(cut) => self.tile(*cut, point)?,
                Item::Frame(frame) => self.frame(frame, point)?,
            }
        }
        Ok(())
    }

    fn shape(&mut self, shape: &Shape, origin: Point) {
        self.text.flush(&mut self.body);
        match &shape.outline {
            Outline::Rectangle { width, height } => {
                let [x, y, width, height] = [origin.x, origin.y, *width, *height].map(Length);
                _ = write!(self.body, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}""#);
            }
            Outline::Path { points, closed } => _ = write!(self.body, r#"<path d="{}""#, path(points, *closed, origin)),
        }
        _ = write!(self.body, r#" fill="{}""#, shape.fill.map_or_else(|| "none".to_owned(), colour));
        if let Some(stroke) = shape.stroke {
            _ = write!(self.body, r##" stroke="#000" stroke-width="{}""##, Length(stroke.width));
            if let Some((dash, gap)) = stroke.dash {
                _ = write!(self.body, r#" stroke-dasharray="{} {}""#, Length(dash), Length(gap));
            }
        }
        self.body += "/>\n";
    }

    fn tile(&mut self, cut: Cut, corner: Point) -> Result<()> {
        let Some(picture) = &self.book.picture else { return Ok(()) };
        self.text.flush(&mut self.body);
        let tile = picture.tile(cut)?;
        let id = picture::id(&tile);
        let [left, top, side] = [corner.x, corner.y, cut.side].map(Length);
        self.body += &format!("<use href=\"#{id}\" transform=\"matrix({side} 0 0 {side} {left} {top})\"/>\n");
        self.tiles.insert(id, tile);
        Ok(())
    }
}

fn path(points: &[PathPoint], closed: bool, origin: Point) -> String {
    let (mut data, mut is_in_curve) = (String::new(), false);
    for (index, &point) in points.iter().enumerate() {
        let (command, offset) = match point {
            PathPoint::On(offset) if index == 0 => ('M', offset),
            PathPoint::On(offset) | PathPoint::Control(offset) if is_in_curve => (' ', offset),
            PathPoint::On(offset) => ('L', offset),
            PathPoint::Control(offset) => ('C', offset),
        };
        is_in_curve = matches!(point, PathPoint::Control(_));
        let place = origin + offset;
        data += &format!("{command}{} {}", Length(place.x), Length(place.y));
    }
    if closed { data + "Z" } else { data }
}

fn colour(ink: Ink) -> String {
    let level = (ink.lightness() * f32::from(u8::MAX)).round() as u8;
    format!("#{level:02x}{level:02x}{level:02x}")
}

impl Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ((self.0.0 * 1000.0).round() / 1000.0).fmt(f)
    }
}
