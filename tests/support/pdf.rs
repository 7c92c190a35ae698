//! Reading and rendering a PDF with hayro, which shares no code with the writer.

use hayro::hayro_interpret::font::GlyphRun;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, ImageDrawProps, InterpreterCache, InterpreterSettings,
    SoftMask, interpret_page,
};
use hayro::kurbo::{Affine, BezPath, Point, Rect};
use hayro::{RenderSettings, hayro_interpret, hayro_syntax};
use hayro_cmap::BfString;

const POINTS_PER_MM: f32 = 72.0 / 25.4;

pub struct Pdf {
    document: hayro_syntax::Pdf,
    /// Each page's text in the order in which it is drawn, with single spaces between words.
    pub pages: Vec<String>,
}

/// A page in shades of grey.
pub struct Image {
    pub width: usize,
    pub height: usize,
    shades: Vec<u8>,
}

impl Pdf {
    pub fn new(bytes: Vec<u8>) -> Self {
        let document = hayro_syntax::Pdf::new(bytes).unwrap();
        let pages = {
            let cache = InterpreterCache::new();
            let read = |page| {
                let mut context = Context::new(
                    Affine::IDENTITY,
                    Rect::new(0.0, 0.0, 1e4, 1e4),
                    &cache,
                    document.xref(),
                    InterpreterSettings::default(),
                );
                let mut reader = Reader::default();
                interpret_page(page, &mut context, &mut reader);
                reader.text.split_whitespace().collect::<Vec<_>>().join(" ")
            };
            document.pages().iter().map(read).collect()
        };
        Self { document, pages }
    }

    pub fn text(&self) -> String {
        self.pages.join("\n")
    }

    /// The first page that starts with `heading`, counted from 0.
    pub fn page_headed(&self, heading: &str) -> usize {
        self.pages
            .iter()
            .position(|page| page.starts_with(heading))
            .unwrap_or_else(|| panic!("no page is headed {heading}"))
    }

    pub fn render(&self, page: usize, pixels_per_mm: f32) -> Image {
        let scale = pixels_per_mm / POINTS_PER_MM;
        // Hinting moves strokes on to whole pixels, which no printer does.
        let settings = RenderSettings { hinting: false, ..RenderSettings::default() };
        let pixmaps =
            hayro::render_pdf(&self.document, scale, InterpreterSettings::default(), &settings, Some(page..=page))
                .unwrap();
        let shades = pixmaps[0].data().iter().map(|pixel| pixel.g.saturating_add(255 - pixel.a)).collect();
        Image::new(pixmaps[0].width().into(), shades)
    }
}

impl Image {
    pub fn new(width: usize, shades: Vec<u8>) -> Self {
        Self { width, height: shades.len() / width, shades }
    }

    /// The darkness of all its pixels together.
    pub fn ink(&self) -> u64 {
        self.shades.iter().map(|&shade| u64::from(u8::MAX - shade)).sum()
    }

    pub fn shade(&self, x: usize, y: usize) -> u8 {
        self.shades[y * self.width + x]
    }

    /// Unbroken black lines of at least `length` pixels, as their middle, start and end.
    pub fn lines(&self, upright: bool, length: usize) -> Vec<(f32, usize, usize)> {
        self.dashed_lines(upright, length, 0)
    }

    /// The same, for lines with gaps of up to `gap` pixels.
    pub fn dashed_lines(&self, upright: bool, length: usize, gap: usize) -> Vec<(f32, usize, usize)> {
        let (count, along) = if upright { (self.width, self.height) } else { (self.height, self.width) };
        let mut lines: Vec<(usize, usize, usize, usize)> = Vec::new();
        for line in 0..count {
            let dark: Vec<usize> = (0..along)
                .filter(|&at| if upright { self.shade(line, at) } else { self.shade(at, line) } < 100)
                .collect();
            if let Some(run) =
                dark.chunk_by(|a, b| b - a <= gap + 1).find(|run| run[run.len() - 1] + 1 - run[0] >= length)
            {
                match lines.last_mut() {
                    Some(last) if last.1 + 1 == line => last.1 = line,
                    _ => lines.push((line, line, run[0], run[run.len() - 1] + 1)),
                }
            }
        }
        lines.into_iter().map(|(first, last, start, end)| ((first + last + 1) as f32 / 2.0, start, end)).collect()
    }
}

#[derive(Default)]
struct Reader {
    text: String,
    /// Where the last glyph ended.
    pen: Point,
}

impl<'a> Device<'a> for Reader {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, _: &DrawMode) {
        for glyph in run.glyphs() {
            let (transform, hayro_interpret::font::Glyph::Outline(outline)) =
                (props.transform * glyph.transform(), &**glyph)
            else {
                continue;
            };
            if (transform * Point::ZERO).distance(self.pen) > 2.5 {
                self.text.push(' ');
            }
            self.pen = transform * Point::new(outline.advance_width().unwrap_or(0.0).into(), 0.0);
            match glyph.as_unicode() {
                Some(BfString::Char(c)) => self.text.push(c),
                Some(BfString::String(text)) => self.text.push_str(&text),
                None => {}
            }
        }
    }

    fn draw_path(&mut self, _: &BezPath, _: DrawProps<'a>, _: &DrawMode) {}
    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode) {}
    fn draw_image(&mut self, _: hayro_interpret::Image<'a, '_>, _: ImageDrawProps<'a>) {}
    fn pop_clip(&mut self) {}
    fn pop_transparency_group(&mut self) {}
}
