//! A language as people type it: by its tag, or by a name.

use itertools::Itertools;
use unic_langid::LanguageIdentifier;

use crate::name::NameWords;

/// `None` if `typed` is no tag, and names no language or several. "Spanish (Mexico)" names one.
pub fn identify(typed: &str) -> Option<LanguageIdentifier> {
    let words = NameWords::of(typed);
    let entries = include_str!("names.txt").lines().filter(|line| !line.starts_with('#'));
    let is_named = |(_, names): &(&str, &str)| NameWords::of(names).iter().any(|name| words.has(name));
    // Most runs give a tag, and need not read the list.
    let is_short_tag =
        words.iter().next().is_some_and(|word| word.len() == 2) && typed.parse::<LanguageIdentifier>().is_ok();
    let named = entries.filter(|_| !is_short_tag).filter_map(|line| line.split_once(':')).filter(is_named);
    named.at_most_one().ok()?.map_or(typed, |(tag, _)| tag).parse().ok()
}

#[cfg(test)]
mod tests {
    use super::identify;

    #[test]
    fn a_language_is_known_by_its_tag_or_its_name() {
        for (tag, typed) in [
            ("es", &["es", "ES", "Spanish", "español", "Spanisch", "Spanish (Mexico)", "الإسبانية", "spa"][..]),
            ("ar", &["Arabic", "العربية", "árabe"]),
            ("pt", &["Brazilian Portuguese", "Português"]),
            ("pt-BR", &["pt_br"]),
            ("nl", &["Dutch", "Nederlands"]),
        ] {
            for typed in typed {
                assert_eq!(identify(typed).map(|found| found.to_string()).as_deref(), Some(tag), "{typed}");
            }
        }
        assert_eq!(["English/Spanish", "sign language", "?"].map(identify), [None, None, None]);
    }
}
