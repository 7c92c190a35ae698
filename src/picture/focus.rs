//! The point of a picture that its crop keeps.

use crate::error::{Error, Result, message, quote};
use crate::input;

/// As shares of the picture's width and height, from its top left corner.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Focus {
    pub across: f64,
    pub down: f64,
}

impl Focus {
    pub const CENTRE: Self = Self { across: 0.5, down: 0.5 };

    /// A word such as `top`, or two percentages such as `40%,20%`.
    pub fn parse(text: &str) -> Result<Self> {
        Ok(match input::narrowed(text).to_lowercase().as_str() {
            "centre" | "center" => Self::CENTRE,
            "top" => Self { down: 0.0, ..Self::CENTRE },
            "bottom" => Self { down: 1.0, ..Self::CENTRE },
            "left" => Self { across: 0.0, ..Self::CENTRE },
            "right" => Self { across: 1.0, ..Self::CENTRE },
            other => Self::from_percentages(other)
                .ok_or_else(|| Error::new(message!("focus-unknown", text = quote(text))))?,
        })
    }

    fn from_percentages(text: &str) -> Option<Self> {
        let (across, down) = text.strip_suffix('%')?.split_once('%')?;
        let down = down.trim_start().strip_prefix([',', ';']).unwrap_or(down);
        Some(Self { across: share(across)?, down: share(down)? })
    }
}

fn share(percentage: &str) -> Option<f64> {
    let percentage: f64 = percentage.trim().replace(',', ".").parse().ok()?;
    (0.0..=100.0).contains(&percentage).then_some(percentage / 100.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_focus_is_a_word_or_two_percentages() {
        assert_eq!(Focus::parse("Top").unwrap(), Focus { across: 0.5, down: 0.0 });
        assert_eq!(Focus::parse("center").unwrap(), Focus::CENTRE);
        for text in ["25%,12.5%", "25 %, 12,5 %", "25% 12.5%", "25%;12.5%", "２５％，１２．５％"] {
            assert_eq!(Focus::parse(text).unwrap(), Focus { across: 0.25, down: 0.125 }, "{text}");
        }
        for text in ["", "middle", "40,20", "0.4,0.2", "40%", "40%,120%", "-1%,0%", "nan%,0%", "1%,2%,3%"] {
            assert!(Focus::parse(text).is_err(), "{text}");
        }
    }
}
