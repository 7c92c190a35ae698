//! The short code that ties a sheet to its key.

use sha2::{Digest, Sha256};

use crate::puzzle::{Arrangement, Board};

/// No vowels and a digit in second place, so no words; no R or C, so no moves; and none of the
/// characters that a copier confuses.
const LETTERS: &[u8] = b"DFGHJKLMNPQTVWXY";
const DIGITS: &[u8] = b"23456789";
const ALPHABETS: [&[u8]; 4] = [LETTERS, DIGITS, LETTERS, LETTERS];

/// A hash of the two boards on a sheet, so it gives away nothing that the sheet does not.
pub fn mark(target: &Board, starter: &Arrangement) -> String {
    let mut hash = Sha256::new_with_prefix([target.size().columns() as u8]);
    let labels =
        target.labels().iter().map(String::as_str).chain(starter.cards().iter().map(|&card| target.label(card)));
    for label in labels {
        hash.update(label);
        hash.update([0]);
    }
    ALPHABETS
        .iter()
        .zip(hash.finalize())
        .map(|(alphabet, byte)| char::from(alphabet[usize::from(byte) % alphabet.len()]))
        .collect()
}

/// Whether `text` could be a mark, in either letter case.
pub fn is_mark(text: &str) -> bool {
    let fits = |(alphabet, byte): (&&[u8], u8)| alphabet.contains(&byte.to_ascii_uppercase());
    text.len() == ALPHABETS.len() && ALPHABETS.iter().zip(text.bytes()).all(fits)
}

/// A hash of a whole run, and long enough that no two runs share it.
pub fn fingerprint<'s>(target: &Board, starters: impl Iterator<Item = &'s Arrangement>) -> u64 {
    let mut hash = Sha256::new_with_prefix(target.to_string());
    for starter in starters {
        hash.update(starter.cards().iter().map(|card| card.home() as u8).collect::<Vec<u8>>());
    }
    hash.finalize().first_chunk().copied().map_or(0, u64::from_be_bytes)
}
