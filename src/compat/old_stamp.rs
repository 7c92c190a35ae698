//! The PDFs of format 1 have no stamp, so what they hold is read from their bookmarks and text.

use lopdf::Document;

const PRODUCER: &[u8] = b"/Producer(shiftgrid)";
/// The key's heading and the seed's label, in each of the two sets of templates that format 1 had.
const KEYS: [(&str, &str); 2] = [("Host key", "Seed"), ("Soluciones", "Semilla")];

pub struct Contents {
    pub has_sheets: bool,
    pub has_key: bool,
    pub seed: Option<u64>,
}

/// `None` if shiftgrid did not make the file.
pub fn read(pdf: &[u8]) -> Option<Contents> {
    pdf.windows(PRODUCER.len()).find(|&window| window == PRODUCER)?;
    let document = Document::load_mem(pdf).ok()?;
    let bookmarks = document.get_toc().map(|contents| contents.toc).unwrap_or_default();
    let key = KEYS
        .iter()
        .find_map(|&(heading, seed)| Some((bookmarks.iter().find(|bookmark| bookmark.title == heading)?.page, seed)));
    let seed = key.and_then(|(page, label)| {
        let text: String = document.extract_text(&[page as u32]).ok()?.split_whitespace().collect();
        let digits = text.split(label).skip(1).map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next());
        digits.flatten().find_map(|digits| digits.parse().ok())
    });
    Some(Contents { has_sheets: key.is_none_or(|(page, _)| page > 1), has_key: key.is_some(), seed })
}
