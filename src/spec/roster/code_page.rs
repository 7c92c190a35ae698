//! Names from a file in another code page, which was read as Windows-1252.
//!
//! Any bytes are valid in Windows-1252, so a Turkish `ş` silently becomes `þ`, and a Czech `ř`
//! becomes `ø`. What gives them away is a letter in a place where no Western language puts it.
//! A detector for running text will not do: chardetng takes "João" and "Hélène" for other code pages.

use super::Pupil;
use crate::error::{Error, Result, message, quote};

const VOWELS: &str = "aeiouyáéíóúýàèìòùâêîôûäëïöüãõåæøœ";
/// Icelandic, Czech and Hungarian have these. Turkish, Croatian, Romanian and Estonian have none.
const ACUTES: [char; 4] = ['á', 'í', 'ó', 'ú'];
/// No Western word has one of these beside a grave accent, a diaeresis or `ø`.
const CZECH: [char; 5] = ['á', 'í', 'ý', 'š', 'ž'];

/// What the list as a whole shows.
struct Evidence {
    has_acutes: bool,
    is_icelandic: bool,
    /// It has something that a Mac's code page writes with other bytes.
    is_not_mac: bool,
}

/// A character within a word.
struct Spot<'w> {
    before: &'w str,
    character: char,
    after: &'w str,
}

pub fn check(pupils: &[Pupil]) -> Result<()> {
    let evidence = Evidence::gather(pupils);
    let is_garbled = |pupil: &&Pupil| {
        let has_capitals = pupil.name.contains(char::is_uppercase);
        let mut spots = pupil.name.split([' ', '-', ',', '.']).flat_map(spots);
        spots.any(|spot| spot.has_wrong_case(has_capitals) || spot.is_misplaced(&evidence))
    };
    let Some(pupil) = pupils.iter().find(is_garbled) else { return Ok(()) };
    Err(Error::new(message!("roster-code-page", name = quote(&pupil.name))).at(&pupil.place))
}

impl Evidence {
    fn gather(pupils: &[Pupil]) -> Self {
        let is_icelandic = |name: &str| {
            let ends_so = ["son", "sen", "ður"].iter().any(|ending| name.ends_with(ending));
            name.contains("dóttir") || (name.contains(['ð', 'þ']) && (name.contains(['á', 'ó', 'ú']) || ends_so))
        };
        let is_not_mac = |spot: Spot| {
            let is_apostrophe = spot.character == '’' && spot.after.starts_with(char::is_uppercase);
            is_apostrophe || ('à'..='ÿ').contains(&spot.character)
        };
        let names = || pupils.iter().map(|pupil| pupil.name.to_lowercase());
        Self {
            has_acutes: names().any(|name| name.contains(ACUTES)),
            is_icelandic: names().any(|name| is_icelandic(&name)),
            is_not_mac: pupils.iter().flat_map(|pupil| spots(&pupil.name)).any(is_not_mac),
        }
    }
}

/// The characters of `word` that are not ASCII.
fn spots(word: &str) -> impl Iterator<Item = Spot<'_>> {
    let spot = |(at, c): (usize, char)| Spot { before: &word[..at], character: c, after: &word[at + c.len_utf8()..] };
    word.char_indices().filter(|(_, c)| !c.is_ascii()).map(spot)
}

impl Spot<'_> {
    /// "OÕNeill", "çlvaro". Irish does have "hÉalaí".
    fn has_wrong_case(&self, name_has_capitals: bool) -> bool {
        let has_small_letters = self.before.contains(char::is_lowercase) || self.after.contains(char::is_lowercase);
        let is_inside = self.before.ends_with(char::is_alphabetic) && !matches!(self.before, "h" | "n" | "t");
        let starts_word = self.before.is_empty() && self.after.starts_with(char::is_lowercase);
        (self.character.is_uppercase() && is_inside && has_small_letters)
            || (self.character.is_lowercase() && starts_word && name_has_capitals)
    }

    /// Each comment gives what the byte stands for in other code pages.
    fn is_misplaced(&self, evidence: &Evidence) -> bool {
        let (before, after) = (self.before.to_lowercase(), self.after.to_lowercase());
        let follows = |set: &str| before.ends_with(|c| set.contains(c));
        let precedes = |set: &str| after.starts_with(|c| set.contains(c));
        let follows_consonant = !before.is_empty() && !follows(VOWELS);
        let (is_last, precedes_small) = (after.is_empty(), self.after.starts_with(char::is_lowercase));
        let is_czech = before.contains(CZECH) || after.contains(CZECH);
        match self.character.to_lowercase().next().unwrap_or(self.character) {
            // ğ ş đ ţ š ž
            'ð' | 'þ' => !evidence.is_icelandic,
            // ı İ
            'ý' => !evidence.has_acutes,
            // ć ę
            'æ' => is_last || follows(VOWELS) || precedes("aeo"),
            // č
            'è' => is_czech || follows("aeo") || precedes(VOWELS) || (is_last && follows("i")),
            // ř ų
            'ø' => {
                is_czech
                    || follows("aeo")
                    || ["ej", "em", "eti", "ic", "ina"].iter().any(|rest| after.starts_with(rest))
            }
            // ň ņ
            'ò' => is_czech || precedes("aeou") || follows("ae"),
            // ů ď ļ
            'ù' => is_czech,
            'ï' => is_czech || before.is_empty(),
            // ě
            'ì' => !is_last,
            // ń
            'ñ' => !precedes(VOWELS) && !after.starts_with("ch"),
            // ő
            'õ' => !precedes("e") && (is_last || evidence.has_acutes),
            // ű ū
            'û' => !(follows("o") || (follows("r") && precedes("l"))),
            // ę
            'ê' => follows("ij") && !precedes("nstu"),
            // ē
            'ç' => follows_consonant && !is_last && !precedes(VOWELS),
            // ī
            'î' => follows_consonant,
            // ė
            'ë' => is_last && (follows("dlnr") || ["it", "yt", "ut"].iter().any(|ending| before.ends_with(ending))),
            // ă
            'ã' => !is_last && !precedes("oeis"),
            // ś, and a Mac's ú
            'œ' => !precedes("ui"),
            // A Mac's ö.
            'š' => follows_consonant && !precedes(VOWELS) && !is_last,
            // ş
            'º' | 'ª' => !is_last || before.len() > 2,
            // A Mac's í. Breton has "Floc’h".
            '’' => precedes_small && !precedes("h") && !evidence.is_not_mac,
            // A Mac's ñ and ó.
            '–' | '—' => !before.is_empty() && (precedes_small || is_last),
            // A Mac's É, à and Ö, and ż.
            'ƒ' | 'ˆ' | '…' | '¿' => true,
            '´' | '·' | '\u{ad}' => false,
            other => !other.is_alphabetic() && !before.is_empty() && precedes_small,
        }
    }
}
