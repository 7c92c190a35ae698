//! Rows whose words show that they are no pupil: totals, titles and test accounts.

use super::PassReason;
use super::row::mostly;
use super::words::{self, list, plain_words};

/// The lists of words that a summary is made of.
const SUMMARY_LISTS: [&str; 5] = ["summary", "summary-noun", "summary-or-name", "wary-summary", "beside-summary"];

/// Why each of `names` is no pupil. Such rows must be few: "Table 1" to "Table 6" alone are real names.
pub fn of_each(names: &[&str]) -> Vec<Option<PassReason>> {
    let are_whole = mostly(names, |name| name.contains(' '));
    let mut labels: Vec<Option<PassReason>> = names.iter().map(|name| of(name, are_whole)).collect();
    if labels.iter().all(Option::is_some) {
        return vec![None; names.len()];
    }
    let is_title = |&at: &usize| labels[at] == Some(PassReason::Title) && !names[at].contains(':');
    let titles: Vec<usize> = (0..names.len()).filter(is_title).collect();
    titles.iter().filter(|_| titles.len() * 2 >= names.len()).for_each(|&at| labels[at] = None);
    // Among whole names, "Max" beside "Average" is a summary. Among first names it may be a pupil.
    let (wary, others): (Vec<usize>, Vec<usize>) =
        (0..names.len()).filter(|&at| labels[at].is_none()).partition(|&at| words::is_in(names[at], "wary-summary"));
    if mostly(&others, |&at| names[at].contains(' ')) {
        for &at in wary.iter().chain(wary.iter().rev()) {
            if [at.wrapping_sub(1), at + 1].iter().any(|&near| labels.get(near) == Some(&Some(PassReason::Summary))) {
                labels[at] = Some(PassReason::Summary);
            }
        }
    }
    labels
}

/// Why `text` is no pupil's name, if its words say so.
pub fn of(text: &str, is_among_whole_names: bool) -> Option<PassReason> {
    let (numbers, words): (Vec<_>, Vec<_>) =
        plain_words(text).into_iter().partition(|word| word.contains(char::is_numeric));
    let has = |name| words.iter().any(|word| list(name).contains(word.as_str()));
    let starts_with = |name| words.first().is_some_and(|word| list(name).contains(word.as_str()));
    let (is_numbered, is_phrase, is_all_known) = (!numbers.is_empty(), words.len() > 1, could_be_summary(text));

    // "Media de la clase", but not "Soma De" or "dev patel".
    let capitals = text.chars().filter(|c| c.is_uppercase()).count();
    let is_no_name = !is_phrase || (capitals == 1 && text.starts_with(char::is_uppercase));
    let is_in_one_case = (capitals == 0 || !text.contains(char::is_lowercase)) && !text.contains(',');
    let ends_so = words.iter().any(|word| list("summary-ending").iter().any(|ending| word.ends_with(ending)));
    let is_summary = ((has("summary") || ends_so) && (is_all_known || is_no_name))
        || (starts_with("summary") && is_in_one_case)
        || (is_all_known && has("summary-noun") && (is_phrase || is_among_whole_names))
        || (is_all_known && has("summary-or-name") && is_no_name && (is_among_whole_names || is_numbered || is_phrase))
        || (starts_with("footer") && is_numbered);

    let names_a_class = starts_with("title") && (is_numbered || words.iter().any(|word| word.chars().count() == 1));
    let names_a_list = has("list") && (is_numbered || (is_phrase && (starts_with("list") || starts_with("title"))));
    // "Teacher: Mrs Hill", "PP = Pupil Premium"
    let is_caption = text.ends_with(':') || text.contains(": ") || text.contains(" = ");
    let is_account = list("test-account").contains(words.concat().as_str()) || has("test-word");
    let reasons = [
        (is_summary && !names_a_class, PassReason::Summary),
        (is_account, PassReason::TestAccount),
        (names_a_class || names_a_list || is_caption, PassReason::Title),
    ];
    reasons.into_iter().find_map(|(is_so, reason)| is_so.then_some(reason))
}

/// Whether a summary may have every word of `text`, though a name may have them too: "Max Marks".
pub fn could_be_summary(text: &str) -> bool {
    let is_known = |word: &String| SUMMARY_LISTS.iter().any(|name| list(name).contains(word.as_str()));
    plain_words(text).iter().all(|word| word.contains(char::is_numeric) || is_known(word))
}
