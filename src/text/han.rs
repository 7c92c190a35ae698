//! Chinese, Japanese and Korean share characters, and each draws them in its own way.

use encoding_rs::{BIG5, GBK, SHIFT_JIS};
use unicode_script::{Script, UnicodeScript};

/// The first code point of those scripts, apart from the Hangul Jamo block.
const FIRST: char = '\u{2e80}';

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum HanStyle {
    Japanese,
    Korean,
    Simplified,
    Traditional,
}

/// For each style: the endings of a family name that show it, and the starts of font names that do.
const NAMES: [(HanStyle, &[&str], &[&str]); 4] = [
    (HanStyle::Japanese, &["jp", "JP"], &["HiraKaku", "HiraginoSans-", "YuGothic", "Meiryo", "MS-Gothic", "IPA"]),
    (HanStyle::Korean, &["kr", "KR"], &["Malgun", "AppleSDGothicNeo", "Nanum"]),
    (HanStyle::Simplified, &["CJKsc", "SC", "CN", "GB"], &["MicrosoftYaHei", "SimSun", "SimHei", "WenQuanYi"]),
    (HanStyle::Traditional, &["CJKtc", "CJKhk", "TC", "TW", "HK"], &["MicrosoftJhengHei", "MingLiU", "PMingLiU"]),
];

impl HanStyle {
    /// The language that `text` is in, where its script or one of its characters shows it.
    pub fn of_text(text: &str) -> Option<Self> {
        if text.is_ascii() {
            return None;
        }
        let candidates = || text.chars().filter(|&c| c >= FIRST);
        let by_script = candidates().find_map(|c| match c.script() {
            Script::Hiragana | Script::Katakana => Some(Self::Japanese),
            Script::Hangul => Some(Self::Korean),
            Script::Bopomofo => Some(Self::Traditional),
            _ => None,
        });
        by_script.or_else(|| candidates().filter(|c| c.script() == Script::Han).find_map(Self::of_ideograph))
    }

    /// Some ideographs are in everyday use in one country only, as its own character set shows.
    fn of_ideograph(c: char) -> Option<Self> {
        let text = c.to_string();
        let is_japanese = !SHIFT_JIS.encode(&text).2;
        let is_simplified = matches!(GBK.encode(&text).0[..], [0xB0..=0xF7, 0xA1..=0xFE]);
        let is_traditional = matches!(BIG5.encode(&text).0[..], [0xA4..=0xF9, _]);
        match (is_japanese, is_simplified, is_traditional) {
            (true, false, false) => Some(Self::Japanese),
            (false, true, false) => Some(Self::Simplified),
            (false, false, true) => Some(Self::Traditional),
            _ => matches!(c, '\u{fa0e}'..='\u{fa6d}').then_some(Self::Japanese),
        }
    }

    /// The language that a font is drawn for, by its PostScript name.
    pub fn of_font(name: &str) -> Option<Self> {
        let family = name.split('-').next().unwrap_or(name).trim_end_matches("VF");
        let is_named = |endings: &[&str], families: &[&str]| {
            endings.iter().any(|ending| family.ends_with(ending))
                || families.iter().any(|start| name.starts_with(start))
        };
        NAMES.iter().find(|(_, endings, families)| is_named(endings, families)).map(|&(style, ..)| style)
    }

    /// A font that has the forms of several languages chooses by this.
    pub fn language_tag(self) -> &'static str {
        match self {
            Self::Japanese => "ja",
            Self::Korean => "ko",
            Self::Simplified => "zh-Hans",
            Self::Traditional => "zh-Hant",
        }
    }
}
