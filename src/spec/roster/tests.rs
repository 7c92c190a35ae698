//! Rosters as schools export them.

use std::io::{Cursor, Write};

use proptest::prelude::*;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::*;
use crate::puzzle::tests::{jumble, seeded};

fn read_with_groups(bytes: impl AsRef<[u8]>) -> Result<Vec<Pupil>> {
    let group = |name: &str, moves| Group {
        name: name.into(),
        level: Chosen { value: Level::Moves(moves), place: Place::origin("spec") },
    };
    read(bytes.as_ref(), Path::new("class"), &[group("owls", 2), group("red_foxes", 4)], &mut Notes::default())
}

fn names(bytes: impl AsRef<[u8]>) -> Vec<String> {
    read_with_groups(bytes).unwrap().into_iter().map(|pupil| pupil.name).collect()
}

/// A workbook with one sheet, whose `<sheetData>` is `rows`.
fn workbook(rows: &str) -> Vec<u8> {
    const RELATIONSHIPS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="rId1" Type="{RELATIONSHIPS}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in [
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/sheet1.xml")),
        (
            "xl/workbook.xml",
            format!(
                r#"<workbook xmlns:r="{RELATIONSHIPS}"><sheets><sheet name="4B" sheetId="1" r:id="rId1"/></sheets></workbook>"#
            ),
        ),
        ("xl/worksheets/sheet1.xml", format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ] {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn the_usual_layouts_give_the_same_names() {
    for roster in [
        "Zoë Brontë\nAl Roe\n\nAl Roe\n",
        "1. Zoë Brontë\n2. Al Roe\n3. Al Roe",
        "```csv\nname\n----\nZoë Brontë\nAl Roe\nAl Roe\n```",
        "1,Zoë Brontë,,\n2,Al Roe,,\n3,Al Roe,,",
        "Pupils\n\nNAME\nZoë Brontë\n\"Al Roe\"\nAl Roe",
        "Surname;Forename;DOB\nBrontë;Zoë;1.2.17\nRoe;Al;\nRoe;Al;",
        "First name\tLast name\tName\nZoë\tBrontë\tBrontë, Z\nAl\tRoe\t\nAl\tRoe\t",
        "Name,Vorname\nBrontë,Zoë\nRoe,Al\nRoe,Al",
        "Name,Surname\nZoë,Brontë\nAl Roe,Roe\nAl,Roe",
        "sep=|\nId|Pupil's name\n7|Zoë Brontë\n8|Al Roe\nId|Pupil's name\n9|Al Roe",
        "Class 4B; autumn,,\n,,\nNo., Student name ,Notes\n1,Zoe\u{308}  Bronte\u{308},\"two\nlines\"\n2,Al Roe,\n3,Al Roe,\n4,,",
    ] {
        assert_eq!(names(roster), ["Zoë Brontë", "Al Roe", "Al Roe"], "{roster}");
    }
}

#[test]
fn a_comma_in_a_plain_list_stays_in_the_name() {
    assert_eq!(names("Müller, Jörg\nAna & <Bo>\nAl"), ["Müller, Jörg", "Ana & <Bo>", "Al"]);
    assert_eq!(names("Müller, Jörg\nRoe, Al"), ["Müller, Jörg", "Roe, Al"]);
}

#[test]
fn every_part_of_a_name_prints() {
    assert_eq!(names("Apellido 1,Apellido 2,Nombre\nRuiz,Gil,Ana"), ["Ana Ruiz Gil"]);
    assert_eq!(names("First name,Last initial\nAmy,L\nAmy,K"), ["Amy L", "Amy K"]);
}

#[test]
fn a_guess_that_could_be_wrong_is_noted() {
    for (roster, note) in [("Class 4B\n\nAl", "from `Class 4B` to `Al`"), ("name,Level\nAl,2", "`Level` is not used")] {
        let mut notes = Notes::default();
        read(roster.as_bytes(), Path::new("class"), &[], &mut notes).unwrap();
        assert!(notes.texts().concat().contains(note), "{notes:?}");
    }
}

#[test]
fn moves_win_over_the_group() {
    let pupils = read_with_groups("name,Group,Moves\nAl,OWLS,\nBo,Red foxes,\nCy,owls,7.0\nDi,,random\nEd,,").unwrap();
    let levels: Vec<_> = pupils.into_iter().map(|pupil| pupil.level.map(|level| level.value)).collect();
    assert_eq!(
        levels,
        [Some(Level::Moves(2)), Some(Level::Moves(4)), Some(Level::Moves(7)), Some(Level::Random), None]
    );
}

#[test]
fn doubt_is_an_error_that_names_the_row() {
    for (roster, row, cause) in [
        ("Al,owls\nBo,owls", 1, "unclear which column"),
        ("Al, Owls\nBo, Owls", 1, "unclear which column"),
        ("Title\n\nWho;Set\nAl;1", 3, "unclear which column"),
        ("Name,Full name\nAl,Al Roe", 1, "`Name` or `Full name`"),
        ("name,group\n\nAl,owls\nBo,bats", 4, "`bats` is not in"),
        ("name,group\nAl,owls\n,owls", 3, "no name"),
        ("name,group\nMüller, Jörg,owls", 2, "do not line up"),
        ("name,age\n\"Al,7\nBo,8\nCy,9", 2, "a quote opens"),
        ("name,age\n\"Al,7\n\"Bo\",8\n\"Cy,9", 2, "a quote opens"),
        ("group\nowls", 1, "no column of names"),
        ("name,moves\nAl,hard", 2, "`hard` is not a number"),
        ("Al\nB\u{1b}[2Jo", 2, "U+001B"),
    ] {
        let error = read_with_groups(roster).err().unwrap_or_else(|| panic!("accepted: {roster}"));
        assert!(
            error.message().contains(cause) && error.to_string().contains(&format!("class, row {row}\n")),
            "{roster}: {error}"
        );
    }
    assert!(read_with_groups("name\n\n").is_err_and(|error| error.message().contains("no names")));
    assert!(read_with_groups("Al\n".repeat(60_000)).is_err_and(|error| error.message().contains("50,000")));
}

#[test]
fn a_workbook_is_read_cell_by_cell() {
    let text = |cell: &str, text: &str| format!(r#"<c r="{cell}" t="inlineStr"><is><t>{text}</t></is></c>"#);
    let rows = [
        format!(r#"<row r="3">{}{}</row>"#, text("B3", "Name"), text("C3", "Moves")),
        format!(r#"<row r="5">{}<c r="C5"><v>3</v></c></row>"#, text("B5", "Ana &amp; &lt;Bo&gt;")),
        format!(r#"<row r="1048576">{}</row>"#, text("XFD1048576", "stray")),
    ];
    let pupils = read_with_groups(workbook(&rows.concat())).unwrap();
    assert_eq!(
        pupils.iter().map(|pupil| (&*pupil.name, pupil.level.as_ref().unwrap().value)).collect::<Vec<_>>(),
        [("Ana & <Bo>", Level::Moves(3))]
    );
}

#[test]
fn a_workbook_that_unpacks_too_far_or_is_cut_short_is_refused() {
    let bomb = workbook(&" ".repeat(limits::ROSTER_UNPACKED_BYTES as usize));
    assert!(read_with_groups(&bomb).is_err_and(|error| error.message().contains("more than 100 MB")));
    assert!(read_with_groups(&bomb[..200]).is_err_and(|error| error.hint().contains("CSV")));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn quoted_names_come_back_whole(
        expected in prop::collection::vec("[A-ZÉ][a-zé'&<,;|\"]{1,6}( [A-Z][a-z]{1,5})?x", 1..6),
        separator in prop::sample::select(&[",", ";", "\t", "|"][..]),
    ) {
        let rows = expected.iter().map(|name| format!("owls{separator}\"{}\"\r\n", name.replace('"', "\"\"")));
        prop_assert_eq!(names(format!("Group{separator}Name\r\n{}", rows.collect::<String>())), expected);
    }

    #[test]
    fn any_text_gives_printable_names_or_is_refused(text in jumble(&["name", "group", "owls", "Al", "1", ",", ";", "\t", "\"", "\n", "\n", "\r", " ", "sep="])) {
        match read_with_groups(&text) {
            Ok(pupils) => prop_assert!(pupils.iter().all(|pupil| !pupil.name.is_empty() && !pupil.name.contains(char::is_control))),
            Err(error) => prop_assert!(error.to_string().contains("--> class")),
        }
    }
}
