//! The fonts of a document, and which of them prints a word.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::Path;

use rustc_hash::FxHashSet;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::face::{Face, Unusable, Weight};
use super::han::HanStyle;
use super::invisible::is_invisible;
use crate::environment::Environment;
use crate::error::{Error, Result, message};
use crate::input;

/// Andika is made for beginning readers, and Noto Sans adds Greek. The Arabic is Noto's cut for tight lines, whose
/// letters keep within the height of the others. Each is regular, then bold.
const BUNDLED: [(&str, &[u8]); 6] = [
    ("Andika", include_bytes!("../../fonts/Andika-Regular.ttf")),
    ("Andika-Bold", include_bytes!("../../fonts/Andika-Bold.ttf")),
    ("NotoSans-Regular", include_bytes!("../../fonts/NotoSans-Regular.ttf")),
    ("NotoSans-Bold", include_bytes!("../../fonts/NotoSans-Bold.ttf")),
    ("NotoSansArabicUI-Regular", include_bytes!("../../fonts/NotoSansArabicUI-Regular.ttf")),
    ("NotoSansArabicUI-Bold", include_bytes!("../../fonts/NotoSansArabicUI-Bold.ttf")),
];
const ANDIKA_FACES: usize = 2;
/// They give way to a font that the user names, as readers of Urdu, for one, expect another style.
const ARABIC_FACES: Range<usize> = 4..6;

/// The faces in the order in which they are tried: the bundled ones, the user's, and then the system's.
#[derive(Clone)]
pub struct Fonts {
    faces: Vec<Face>,
    first_from_system: usize,
    /// The searches of the system's fonts that have been made, so that none is repeated.
    asked: FxHashSet<(char, Option<HanStyle>)>,
    /// The compatibility ideographs that no font has, and that print in their usual form.
    pub stand_ins: BTreeSet<char>,
}

/// What chooses the face for a run of text, besides its characters.
#[derive(Clone, Copy)]
pub struct FaceQuery {
    pub script: Script,
    pub weight: Weight,
    pub han_style: Option<HanStyle>,
}

/// A character that no font has.
pub struct Missing(pub char);

impl Fonts {
    pub fn bundled() -> Self {
        let weighted = BUNDLED.into_iter().zip(Weight::BOTH.into_iter().cycle());
        let faces: Vec<Face> =
            weighted.filter_map(|((name, bytes), weight)| Face::bundled(name, bytes, weight)).collect();
        Self { first_from_system: faces.len(), faces, asked: FxHashSet::default(), stand_ins: BTreeSet::new() }
    }

    pub fn add_file(&mut self, bytes: Vec<u8>, path: &Path) -> Result<()> {
        let faces = Face::read(bytes, 0).map_err(|unusable| match unusable {
            Unusable::NoOutlines => Error::new(message!("font-without-outlines", path)),
            Unusable::Restricted => Error::new(message!("font-restricted", path)),
            Unusable::LastResort => Error::new(message!("font-last-resort", path)),
        })?;
        self.faces.extend(faces);
        self.first_from_system = self.faces.len();
        Ok(())
    }

    /// Whether the face with this number comes from a file that the user named.
    pub fn is_users(&self, number: usize) -> bool {
        (BUNDLED.len()..self.first_from_system).contains(&number)
    }

    pub fn face(&self, number: usize) -> &Face {
        &self.faces[number]
    }

    /// The parts of a word, each with its face. All its letters get one face if any has them all,
    /// as letters join only within a face. A digit or a symbol may come from another.
    pub fn runs<'t>(
        &mut self,
        word: &'t str,
        query: FaceQuery,
        system: &dyn Environment,
    ) -> std::result::Result<Vec<(usize, &'t str)>, Missing> {
        let first_choice = query.weight as usize;
        if query.script == Script::Latin && visible(word).all(|c| self.prints(first_choice, c)) {
            return Ok(vec![(first_choice, word)]);
        }
        let letters: Vec<char> = visible(word).filter(|c| c.script() != Script::Common).collect();
        let main = self.find(&letters, query, system);
        let mut runs: Vec<(usize, Range<usize>)> = Vec::new();
        for (start, grapheme) in word.grapheme_indices(true) {
            let chars: Vec<char> = visible(grapheme).collect();
            let face = match main.filter(|&main| chars.iter().all(|&c| self.prints(main, c))) {
                Some(main) => main,
                None => self.face_for_grapheme(&chars, query, system)?,
            };
            match runs.last_mut() {
                Some((last, run)) if *last == face => run.end = start + grapheme.len(),
                _ => runs.push((face, start..start + grapheme.len())),
            }
        }
        Ok(runs.into_iter().map(|(face, run)| (face, &word[run])).collect())
    }

    fn face_for_grapheme(
        &mut self,
        chars: &[char],
        query: FaceQuery,
        system: &dyn Environment,
    ) -> std::result::Result<usize, Missing> {
        if let Some(face) = self.find(chars, query, system) {
            return Ok(face);
        }
        // The shaper takes the usual form of an ideograph whose variant the font lacks.
        let usual: Vec<char> = chars.iter().map(|&c| input::usual_form(c)).collect();
        if let Some(face) = (usual != chars).then(|| self.find(&usual, query, system)).flatten() {
            self.stand_ins.extend(chars.iter().filter(|&&c| input::usual_form(c) != c));
            return Ok(face);
        }
        let unknown = chars.iter().find(|&&c| self.find(&[c], query, system).is_none());
        Err(Missing(unknown.or(chars.last()).copied().unwrap_or_default()))
    }

    /// The best face that prints all of `chars`. The system's fonts are searched only if no loaded
    /// face does, or if the best is a system font that is drawn for another language.
    fn find(&mut self, chars: &[char], query: FaceQuery, system: &dyn Environment) -> Option<usize> {
        let found = self.covering(chars, query);
        let suits = |face: &Face| query.han_style.is_none() || face.han_style == query.han_style;
        if found.is_some_and(|number| number < self.first_from_system || suits(&self.faces[number])) {
            return found;
        }
        // The rarest character narrows the search most.
        let holders = |&c: &char| (0..self.faces.len()).filter(|&number| self.prints(number, c)).count();
        let rarest = chars.iter().copied().min_by_key(holders)?;
        if !self.asked.insert((rarest, query.han_style)) {
            return found;
        }
        let usable = system.fonts_with(rarest).filter_map(|(bytes, index)| Face::read(bytes, index).ok());
        let mut best = None;
        for faces in usable.filter(|faces| chars.iter().all(|&c| faces[0].prints(c))) {
            if suits(&faces[0]) {
                best = Some(faces);
                break;
            }
            best = best.or(found.is_none().then_some(faces));
        }
        self.faces.extend(best.into_iter().flatten());
        self.covering(chars, query)
    }

    fn covering(&self, chars: &[char], query: FaceQuery) -> Option<usize> {
        // Andika has a few Greek letters, for phonetics; a word should not mix them with Noto's.
        let first = if query.script == Script::Greek { ANDIKA_FACES } else { 0 };
        let covers = |&number: &usize| {
            let has_weight = self.faces[number].weight.is_none_or(|weight| weight == query.weight);
            has_weight && chars.iter().all(|&c| self.prints(number, c))
        };
        let is_foreign = |number: usize| query.han_style.is_some() && self.faces[number].han_style != query.han_style;
        (first..self.faces.len()).filter(covers).min_by_key(|&number| {
            (number >= self.first_from_system, ARABIC_FACES.contains(&number), is_foreign(number))
        })
    }

    fn prints(&self, number: usize, c: char) -> bool {
        let face = &self.faces[number];
        if number < BUNDLED.len() { face.glyph(c).is_some() } else { face.prints(c) }
    }
}

fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| !is_invisible(c))
}
