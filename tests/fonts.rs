//! Which font prints a name.

use std::fs;

use shiftgrid::{Environment, Job, Kind, Output};

use crate::support::{Pdf, Sandbox, project, spec};

fn font(name: &str) -> Vec<u8> {
    fs::read(project("tests/data/fonts").join(name)).unwrap()
}

/// A computer with these fonts, best first.
struct Installed(Vec<Vec<u8>>);

impl Environment for Installed {
    fn fonts_with(&self, _: char) -> Box<dyn Iterator<Item = (Vec<u8>, u32)> + '_> {
        Box::new(self.0.iter().map(|bytes| (bytes.clone(), 0)))
    }
}

fn titled(title: &str, fonts: Vec<Vec<u8>>) -> Result<Output, shiftgrid::Error> {
    shiftgrid::generate(Job::StarterKey, &spec(&format!("title = '{title}'")), &Installed(fonts))
}

/// The names of a file's fonts, besides the bundled ones.
fn other_fonts(pdf: &[u8]) -> Vec<String> {
    let pdf = lopdf::Document::load_mem(pdf).unwrap();
    let names = pdf.objects.values().filter_map(|object| object.as_dict().ok()?.get(b"BaseFont").ok()?.as_name().ok());
    let mut names: Vec<String> =
        names.map(|name| String::from_utf8_lossy(name).rsplit('+').next().unwrap().into()).collect();
    names.retain(|name| !name.starts_with("Andika"));
    names.sort();
    names.dedup();
    names
}

/// The same fonts give the same choice whether they are installed or named.
fn chosen_for(title: &str, fonts: [&str; 2]) -> Vec<String> {
    let installed = other_fonts(titled(title, fonts.map(font).into()).unwrap().key().unwrap().bytes());
    let sandbox = Sandbox::new();
    let flags = fonts.map(|name| format!("--font @tests/data/fonts/{name}")).join(" ");
    sandbox.succeed(&format!("key --starter 21/34 --title '{title}' {flags}"));
    assert_eq!(other_fonts(&sandbox.read("key.pdf")), installed);
    installed
}

#[test]
fn a_word_gets_the_first_named_face_that_has_all_its_letters_and_else_the_bundled_one() {
    let sandbox = Sandbox::new();
    let flags = "--font @tests/data/fonts/arabic.ttf --font @tests/data/fonts/persian.ttf";
    for (title, named) in [("محمد", "NotoSansArabic-Regular"), ("لیپ, 7", "NotoNaskhArabic-Regular")] {
        sandbox.succeed(&format!("key --starter 21/34 --title '{title}' {flags}"));
        assert_eq!(other_fonts(&sandbox.read("key.pdf")), [named]);
        let with_installed = titled(title, vec![font("persian.ttf")]).unwrap();
        assert_eq!(other_fonts(with_installed.key().unwrap().bytes()), ["NotoSansArabicUI-Bold"]);
    }
}

#[test]
fn a_name_gets_a_face_of_its_own_language_where_its_script_shows_it() {
    let fonts = ["chinese.otf", "japanese.otf"];
    assert_eq!(chosen_for("李明", fonts), ["NotoSansCJKsc-Regular"]);
    assert_eq!(chosen_for("李明さ", fonts), ["NotoSansCJKjp-Regular"]);
}

#[test]
fn a_compatibility_ideograph_is_kept_or_else_its_loss_is_noted() {
    let sandbox = Sandbox::new();
    sandbox.write("class.txt", "\u{fa19}田");
    assert_eq!(
        sandbox.record("worksheets --roster class.txt --font @tests/data/fonts/japanese.otf").texts("name"),
        ["\u{fa19}田"]
    );
    assert!(sandbox.pdf("worksheets.pdf").text().contains("\u{fa19}田"));

    let notes = |title| titled(title, vec![font("japanese.otf")]).unwrap().notes().join("\n");
    assert!(!notes("\u{fa19}").contains("usual form"));
    assert!(notes("\u{fa10}").contains("(U+FA10), so the usual form"));
}

#[test]
fn a_variable_font_prints_at_the_weight_in_use() {
    // Its one letter is a bar, as many thousandths of the type size wide as its weight.
    for name in ["variable.ttf", "variable-cff2.otf"] {
        let sandbox = Sandbox::new();
        let [regular, bold] = ["丨", "<b>丨</b>"].map(|text| {
            sandbox.write("mine/key.xml", format!("<document><page><p>{text}</p></page></document>"));
            sandbox.succeed(&format!(
                "key --starter 21/34 --large-print --templates mine --font @tests/data/fonts/{name}"
            ));
            let ink = Pdf::new(sandbox.read("key.pdf")).render(0, 4.0).ink() as f32 / 255.0 / 16.0;
            let type_size = 18.0 * 25.4 / 72.0;
            (ink / (0.7 * type_size * type_size) * 10.0).round() * 100.0
        });
        assert_eq!((regular, bold), (400.0, 700.0), "{name}");
    }
}

#[test]
fn a_last_resort_font_is_passed_over() {
    let output = titled("李明", vec![font("last-resort.ttf"), font("chinese.otf")]).unwrap();
    assert_eq!(other_fonts(output.key().unwrap().bytes()), ["NotoSansCJKsc-Regular"]);
    assert_eq!(titled("李", vec![font("last-resort.ttf")]).unwrap_err().kind(), Kind::MissingGlyph);
    Sandbox::new().refuse("kit --font @tests/data/fonts/last-resort.ttf", &["--> --font", "boxes for letters"]);
}

#[test]
fn a_font_that_forbids_embedding_is_not_embedded() {
    for (rights, is_allowed) in [(0x0002_u16, false), (0x0100, false), (0x0200, false), (0x0004, true), (0x000A, true)]
    {
        let mut bytes = font("chinese.otf");
        let entry = bytes.windows(4).position(|tag| tag == b"OS/2").unwrap();
        let table = u32::from_be_bytes(bytes[entry + 8..entry + 12].try_into().unwrap()) as usize;
        bytes[table + 8..table + 10].copy_from_slice(&rights.to_be_bytes());
        if !is_allowed {
            let sandbox = Sandbox::new();
            sandbox.write("font.otf", &bytes);
            sandbox.refuse("kit --font font.otf", &["font.otf has a licence that forbids"]);
        }
        assert_eq!(titled("李", vec![bytes]).is_ok(), is_allowed, "{rights:#x}");
    }
}
