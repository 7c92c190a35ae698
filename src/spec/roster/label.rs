//! Rows whose words show that they are no pupil: totals, titles and test accounts.

use super::PassReason;
use super::row::mostly;
use super::words::{list, plain_words};

/// Why each of `names` is no pupil. Such rows must be few: "Table 1" to "Table 6" alone are real names.
pub fn of_each(names: &[&str]) -> Vec<Option<PassReason>> {
    let are_whole = mostly(names, |name| name.contains(' '));
    let mut labels: Vec<Option<PassReason>> = names.iter().map(|name| of(name, are_whole)).collect();
    if labels.iter().all(Option::is_some) {
        return vec![None; names.len()];
    }
    if labels.iter().filter(|&&label| label == Some(PassReason::Title)).count() * 2 >= labels.len() {
        labels.iter_mut().for_each(|label| *label = label.filter(|&reason| reason != PassReason::Title));
    }
    // Among whole names, "Max" beside "Average" is a summary. Among first names it may be a pupil.
    let is_wary = |index: &usize| list("wary-summary").contains(plain_words(names[*index]).join(" ").as_str());
    let (wary, others): (Vec<usize>, Vec<usize>) =
        (0..names.len()).filter(|&index| labels[index].is_none()).partition(is_wary);
    if mostly(&others, |&index| names[index].contains(' ')) {
        for &index in wary.iter().chain(wary.iter().rev()) {
            let is_summary = |near: usize| labels.get(near) == Some(&Some(PassReason::Summary));
            if is_summary(index.wrapping_sub(1)) || is_summary(index + 1) {
                labels[index] = Some(PassReason::Summary);
            }
        }
    }
    labels
}

/// Why `text` is no pupil's name, if its words say so.
pub fn of(text: &str, is_among_whole_names: bool) -> Option<PassReason> {
    let label = Label::new(text);
    if label.is_summary(is_among_whole_names) {
        Some(PassReason::Summary)
    } else if list("test-account").contains(label.words.concat().as_str())
        || label.words.iter().any(|word| word == "previewuser")
    {
        Some(PassReason::TestAccount)
    } else {
        label.is_title().then_some(PassReason::Title)
    }
}

/// Whether any word of `text` is in the list.
pub fn has_one_of(text: &str, name: &str) -> bool {
    Label::new(text).has(name)
}

/// Whether every word of `text` is in the list.
pub fn is_all_of(text: &str, name: &str) -> bool {
    let label = Label::new(text);
    label.has(name) && label.has_only(&[name])
}

struct Label<'t> {
    text: &'t str,
    /// Without those that have a digit.
    words: Vec<String>,
    is_numbered: bool,
}

impl<'t> Label<'t> {
    fn new(text: &'t str) -> Self {
        let (numbers, words): (Vec<_>, _) =
            plain_words(text).into_iter().partition(|word| word.contains(char::is_numeric));
        Self { text, words, is_numbered: !numbers.is_empty() }
    }

    fn has(&self, name: &str) -> bool {
        self.words.iter().any(|word| list(name).contains(word.as_str()))
    }

    fn has_only(&self, names: &[&str]) -> bool {
        self.words.iter().all(|word| names.iter().any(|name| list(name).contains(word.as_str())))
    }

    fn starts_with(&self, name: &str) -> bool {
        self.text.starts_with(char::is_alphabetic)
            && self.words.first().is_some_and(|word| list(name).contains(word.as_str()))
    }

    fn is_summary(&self, is_among_whole_names: bool) -> bool {
        let is_all_known = self.has_only(&["summary", "beside-summary", "summary-or-name", "wary-summary"]);
        let ends_so = |word: &String| list("summary-ending").iter().any(|ending| word.ends_with(ending));
        // "Media de la clase", but not "Soma De" or "dev patel".
        let has_one_capital =
            self.text.chars().filter(|c| c.is_uppercase()).count() == 1 && self.text.starts_with(char::is_uppercase);
        let is_no_name = has_one_capital || self.words.len() == 1;
        let has_company = is_among_whole_names || self.is_numbered || self.words.len() > 1;
        // "Out of"
        let is_phrase = has_one_capital && self.words.len() > 1 && self.has_only(&["beside-summary"]);
        // "25 students"
        let is_tally =
            self.text.starts_with(char::is_numeric) && matches!(&self.words[..], [only] if only.ends_with('s'));

        ((self.has("summary") || self.words.iter().any(ends_so)) && (is_all_known || is_no_name))
            || (is_all_known && self.has("summary-or-name") && is_no_name && has_company)
            || (is_all_known && (is_tally || is_phrase))
            || (self.starts_with("footer") && self.is_numbered)
    }

    fn is_title(&self) -> bool {
        let has_letter = self.words.iter().any(|word| word.len() == 1);
        let names_a_class = self.starts_with("title") && (self.is_numbered || has_letter);
        let names_a_list = self.has("list")
            && (self.is_numbered || (self.starts_with("list") || self.starts_with("title")) && self.words.len() > 1);
        // "Teacher: Mrs Hill", "PP = Pupil Premium"
        let is_a_caption = self.text.ends_with(':') || self.text.contains(": ") || self.text.contains(" = ");
        names_a_class || names_a_list || is_a_caption
    }
}
