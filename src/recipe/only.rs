//! The pupils whom `print.only` names.

use itertools::Itertools;

use crate::error::{Error, Result, all_of, message, quote};
use crate::input;
use crate::name::{self, NameWords};
use crate::spec::Chosen;

/// The whole names, among `names`, that were `typed`. `None` if none was.
pub fn find<'n>(typed: &[Chosen<String>], names: impl Iterator<Item = &'n str>) -> Result<Option<Vec<String>>> {
    if typed.is_empty() {
        return Ok(None);
    }
    let known: Vec<(&str, NameWords)> = names.unique().map(|name| (name, NameWords::of(name))).collect();
    let known: Vec<_> = known.iter().collect();
    let fitting = |text: &str| name::fitting(&known, text.trim(), |(name, words)| (name, words));
    let mut found = Vec::new();
    for Chosen { value, place } in typed {
        // "Okafor, Amara" is one pupil, and "Amara, Ben" is two.
        let listed = input::narrowed(value);
        let parts = listed.split([',', ';']).filter(|part| !part.trim().is_empty()).collect_vec();
        for part in if parts.len() > 1 && fitting(value).is_empty() { parts } else { vec![value.as_str()] } {
            let (fits, typed) = (fitting(part), quote(part.trim()));
            let refusal = match fits[..] {
                [(name, _)] => {
                    found.push((*name).to_owned());
                    continue;
                }
                [] => match name::misspelt(part, known.iter().map(|(name, _)| *name)) {
                    Some(near) => message!("only-misspelt", typed, near = quote(near)),
                    None => message!("only-unknown", typed),
                },
                _ => message!("only-several", typed, names = all_of(fits.iter().map(|(name, _)| quote(name)))),
            };
            return Err(Error::new(refusal).at(place));
        }
    }
    Ok(Some(found))
}
