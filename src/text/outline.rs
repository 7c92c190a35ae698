//! A glyph's outline as SVG path data, in thousandths of the font size.

use harfrust::font::glyph::outline::PathSink;

/// Its steps are relative, so the same data draws the glyph wherever it starts.
#[derive(Default)]
pub struct GlyphPath {
    /// `None` for a glyph with no ink.
    pub start: Option<(i32, i32)>,
    pub steps: String,
    pen: (i32, i32),
}

impl GlyphPath {
    fn step<const N: usize>(&mut self, command: char, points: [(f32, f32); N]) {
        let points = points.map(|(x, y)| (x.round() as i32, y.round() as i32));
        let pen = std::mem::replace(&mut self.pen, points[N - 1]);
        if self.start.is_none() {
            self.start = Some(self.pen);
            return;
        }
        self.steps.push(command);
        let numbers = points.iter().flat_map(|(x, y)| [x.saturating_sub(pen.0), y.saturating_sub(pen.1)]);
        for (index, number) in numbers.enumerate() {
            if index > 0 && number >= 0 {
                self.steps.push(' ');
            }
            self.steps.push_str(itoa::Buffer::new().format(number));
        }
    }
}

impl PathSink for GlyphPath {
    fn move_to(&mut self, x: f32, y: f32) {
        self.step('m', [(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.step('l', [(x, y)]);
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        self.step('q', [(control_x, control_y), (x, y)]);
    }

    fn curve_to(&mut self, first_x: f32, first_y: f32, second_x: f32, second_y: f32, x: f32, y: f32) {
        self.step('c', [(first_x, first_y), (second_x, second_y), (x, y)]);
    }

    /// Contours are filled, so none needs closing.
    fn close(&mut self) {}
}
