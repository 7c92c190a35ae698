//! What one heading says that its column holds.

use unicode_normalization::UnicodeNormalization;

use super::words::{list, plain_words};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Content {
    /// A whole name; or beside one part of a name, the other part.
    Whole,
    /// A whole name, whatever stands beside it.
    Full,
    /// "Student" or "Pupil": a name, unless another column is.
    Person,
    First,
    Prefix,
    Last,
    SecondLast,
    Group,
    Moves,
    LargePrint,
    /// Perhaps a level, but on the school's own scale.
    Band,
    /// "Student", "Teacher" and the like.
    Role,
    /// A running number.
    Counter,
    /// Known to be none of those.
    Other,
}

/// Where a pupil has several names, the earlier of these wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Preferred,
    Plain,
    Legal,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Heading {
    pub content: Content,
    pub rank: Rank,
    /// The word could as well be a pupil's name.
    pub is_wary: bool,
    /// It says that the name is the pupil's.
    pub has_owner: bool,
}

const LISTS: [(&str, Content); 13] = [
    ("full", Content::Full),
    ("role", Content::Role),
    ("whole", Content::Whole),
    ("person", Content::Person),
    ("first", Content::First),
    ("prefix", Content::Prefix),
    ("last", Content::Last),
    ("second-last", Content::SecondLast),
    ("group", Content::Group),
    ("moves", Content::Moves),
    ("large-print", Content::LargePrint),
    ("band", Content::Band),
    ("counter", Content::Counter),
];
const PREFERRED_LISTS: [(&str, Content); 2] =
    [("preferred-first", Content::First), ("preferred-whole", Content::Whole)];
const WARY_LISTS: [(&str, Content); 3] =
    [("wary-whole", Content::Whole), ("wary-first", Content::First), ("wary-last", Content::Last)];

/// The lists whose words make up a longer heading of names.
const NAME_LISTS: [&str; 5] = ["whole", "full", "person", "first", "last"];

impl Content {
    pub fn is_name(self) -> bool {
        matches!(self, Self::Whole | Self::Full | Self::Person | Self::First | Self::Last)
    }
}

impl Heading {
    /// `None` for a heading that is not known.
    pub fn read(text: &str) -> Option<Self> {
        let plain = |content| Self { content, rank: Rank::Plain, is_wary: false, has_owner: false };
        if text == "#" {
            return Some(plain(Content::Counter));
        }
        // `#NAME?` is a formula's error, and `/Students` is a folder.
        if (text.starts_with('#') && text.ends_with('?')) || text.starts_with('/') {
            return None;
        }
        let words = plain_words(text);
        // "Nombre(s)", "First name (required)"
        let before_bracket = || Self::qualified(&plain_words(text.split_once(['(', '['])?.0).concat());
        let is_other = || words.iter().chain([&words.concat()]).any(|word| list("other").contains(word.as_str()));
        // "Фамилия, имя, отчество ученика"
        let names = |word: &String| NAME_LISTS.iter().any(|name| list(name).contains(word.as_str()));
        let fits = |word: &String| {
            names(word) || ["owner", "beside-name"].iter().any(|name| list(name).contains(word.as_str()))
        };
        let is_phrase = words.iter().any(names) && words.iter().all(fits);
        let known = Self::qualified(&words.concat()).or(is_phrase.then(|| plain(Content::Person)));
        known.or_else(|| is_other().then(|| plain(Content::Other))).or_else(before_bracket)
    }

    /// "Child" and "Kind" are surnames too.
    pub fn is_sure_of_names(&self) -> bool {
        self.content.is_name() && self.content != Content::Person && !self.is_wary
    }

    /// A known word, perhaps with an owner and a rank: "Student's preferred first name".
    fn qualified(word: &str) -> Option<Self> {
        let with_owner = |word: &str, inner: fn(&str) -> Option<Self>| {
            // "Student number" is no running number.
            let found = without_one_of(word, "owner").filter_map(inner).min_by_key(|found| found.is_wary);
            found.filter(|found| found.content != Content::Counter).map(|found| Self { has_owner: true, ..found })
        };
        let ranked_owned = || {
            Self::with_rank(word, |rest| {
                without_one_of(rest, "owner").find_map(Self::bare).filter(|found| found.content.is_name())
            })
        };
        let ranked = |word: &str| Self::bare(word).or_else(|| Self::with_rank(word, Self::bare));
        ranked(word).or_else(|| with_owner(word, ranked)).or_else(ranked_owned)
    }

    fn with_rank(word: &str, inner: impl Fn(&str) -> Option<Self>) -> Option<Self> {
        for (name, rank) in [("preferred", Rank::Preferred), ("legal", Rank::Legal)] {
            if let Some(found) = without_one_of(word, name).find_map(&inner) {
                // In French, "nom d'usage" is a surname.
                let content = match found.content {
                    _ if word.starts_with("nomdusage") => Content::Last,
                    Content::Full if rank == Rank::Preferred => Content::Whole,
                    content => content,
                };
                return Some(Self { content, rank, is_wary: false, ..found });
            }
        }
        None
    }

    fn bare(word: &str) -> Option<Self> {
        let find = |lists: &[(&str, Content)], rank, is_wary| {
            let &(_, content) = lists.iter().find(|(name, _)| list(name).contains(word))?;
            Some(Self { content, rank, is_wary, has_owner: content == Content::Person })
        };
        find(&LISTS, Rank::Plain, false)
            .or_else(|| find(&PREFERRED_LISTS, Rank::Preferred, false))
            .or_else(|| find(&[("legal-first", Content::First)], Rank::Legal, false))
            .or_else(|| find(&WARY_LISTS, Rank::Plain, true))
    }
}

/// What is left of `word` without a start or an end that is in the list, shortest cut first.
fn without_one_of<'w>(word: &'w str, name: &str) -> impl Iterator<Item = &'w str> {
    let words = list(name);
    word.char_indices().skip(1).flat_map(move |(at, _)| {
        let (start, end) = word.split_at(at);
        [words.contains(start).then_some(end), words.contains(end).then_some(start)].into_iter().flatten()
    })
}

/// Whether a heading is in the list, perhaps with an owner: "Student ID".
pub fn is_in(text: &str, name: &str) -> bool {
    let word = plain_words(text).concat();
    without_one_of(&word, "owner").chain([&*word]).any(|word| list(name).contains(word))
}

/// Whether an unknown heading sounds like that of a name.
pub fn sounds_like_a_name(text: &str) -> bool {
    plain_words(text).iter().any(|word| list("name-stem").iter().any(|stem| word.contains(stem)))
}

/// Whether an unknown heading may be short for that of a preferred name: "Pref", "Pref. Nme".
pub fn sounds_preferred(text: &str) -> bool {
    let word = plain_words(text).concat();
    without_one_of(&word, "preferred").any(|rest| rest.len() <= 3) || list("preferred").contains(word.as_str())
}

/// Whether two headings are the same but for how they were typed.
pub fn is_same(one: &str, other: &str) -> bool {
    let tidy =
        |text: &str| text.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect::<String>();
    tidy(one) == tidy(other)
}
