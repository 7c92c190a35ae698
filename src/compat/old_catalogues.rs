//! Catalogues that were written before some of today's messages, whose pages must not turn partly English.

use crate::error::Result;
use crate::language::Layers;

/// A newer message, and the one that was printed in its place. It is given the same variables.
const REPLACED: [(&str, &str); 18] = [
    ("simple-title", "title"),
    ("booklet-title", "title"),
    ("booklet-tagline", "slides-aim"),
    ("booklet-owner", "name"),
    ("booklet-cut-cards", "booklet-cards"),
    ("booklet-goals-no-log", "booklet-goals"),
    ("kit-warm-up", "kit-starter"),
    ("hint-warm-up", "hint-heading"),
    ("rules-turns-no-log", "rules-turns"),
    ("rules-check-no-log", "rules-check"),
    ("rules-stop-no-log", "rules-stop"),
    ("slips-help-no-log", "slips-help"),
    ("slips-stack", "slips-cut"),
    ("notes-players-no-log", "notes-players"),
    ("notes-easier-no-log", "notes-easier"),
    ("notes-look-for-no-log", "notes-look-for"),
    ("answers-cards", "answers-scraps"),
    ("spoken-cover", "spoken-board"),
];
/// A newer message that its page can do without, and one that stands beside it.
const ADDED: [(&str, &str); 2] = [("kit-warm-up-help", "kit-starter"), ("cards-lesson", "cards-help")];

/// Where the user words the older message and not the newer, the page keeps the user's words.
pub fn keep_wording(layers: &mut Layers) -> Result<()> {
    let is_outdated = |(new, old): &&(&str, &str)| layers.is_reworded(old) && !layers.is_reworded(new);
    let replaced = REPLACED.iter().filter(is_outdated).map(|(new, old)| format!("{new} = {{ {old} }}\n"));
    let added = ADDED.iter().filter(is_outdated).map(|(new, _)| format!("{new} = {{ \"\" }}\n"));
    layers.add_messages(replaced.chain(added).collect())
}
