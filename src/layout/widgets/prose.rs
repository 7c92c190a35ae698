//! Headings and paragraphs.

use super::lettering::Lettering;
use super::prelude::*;
use crate::template::blocks::{Heading, Paragraph};

/// A title of more lines than this reads better a size down.
const MOST_TITLE_LINES: f32 = 1.8;

impl Widget for Heading {
    fn measure(&self, context: &mut Context, _: Constraints) -> Fitted<Extent> {
        Ok(Lettering::bold(context.style.heading(self.level)).measure(context, &self.text)?)
    }

    fn lay_out(&self, context: &mut Context, room: Constraints) -> Fitted<Piece> {
        let mut lettering = Lettering::bold(context.style.heading(self.level));
        if self.level == 1 && !lettering.width(context, &self.text)?.fits(room.width * MOST_TITLE_LINES) {
            lettering.size = context.style.heading(2);
        }
        let text = Piece { keep_with_next: true, ..lettering.piece(context, &self.text, room.width)? };
        Ok(context.leaf(Role::Heading(self.level), text))
    }
}

impl Widget for Paragraph {
    fn measure(&self, context: &mut Context, _: Constraints) -> Fitted<Extent> {
        Ok(lettering(self, context.style).measure(context, &self.text)?)
    }

    fn lay_out(&self, context: &mut Context, room: Constraints) -> Fitted<Piece> {
        let text = lettering(self, context.style).piece(context, &self.text, room.width)?;
        Ok(context.leaf(Role::Paragraph, text))
    }
}

fn lettering(paragraph: &Paragraph, style: Style) -> Lettering {
    Lettering::regular(if paragraph.small { style.small() } else { style.body() })
}
