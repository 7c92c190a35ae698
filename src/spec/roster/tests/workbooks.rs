//! xlsx, xls and ods.

use crate::error::Kind;
use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use super::*;

macro_rules! stored {
    ($name:literal) => {
        include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/workbooks/", $name))
    };
}

/// One workbook, which LibreOffice saved in the other two formats.
const EVERYTHING: [&[u8]; 3] = [stored!("everything.xlsx"), stored!("everything.xls"), stored!("everything.ods")];

fn archive<const N: usize>(parts: [(&str, String); N]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A workbook with one sheet, whose `<sheetData>` is `rows`.
fn workbook(rows: &str) -> Vec<u8> {
    const RELATIONSHIPS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="rId1" Type="{RELATIONSHIPS}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    archive([
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/sheet1.xml")),
        (
            "xl/workbook.xml",
            format!(
                r#"<workbook xmlns:r="{RELATIONSHIPS}"><sheets><sheet name="4B" sheetId="1" r:id="rId1"/></sheets></workbook>"#
            ),
        ),
        ("xl/worksheets/sheet1.xml", format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ])
}

fn groups(bytes: &[u8]) -> Vec<String> {
    let pupils = read_with(bytes, "").unwrap();
    pupils.iter().map(|pupil| format!("{}: {}", pupil.name, pupil.group().unwrap_or_default())).collect()
}

#[test]
fn hidden_rows_merged_cells_and_dates_are_the_same_in_each_format() {
    for bytes in EVERYTHING {
        assert_eq!(groups(bytes), ["Ann Lee: owls", "Ben Wu: owls", "Cy Roe: 2025-03-05", "Di Poe: 7"]);
        let roster = parsed(bytes, "").unwrap();
        let passed: Vec<_> = roster.passed_over().iter().map(|row| (row.row(), row.text(), row.reason())).collect();
        let expected = [
            (1, "Class 4B", PassReason::Title),
            (4, "Otto Other", PassReason::Hidden),
            (7, "Cy Roe", PassReason::Continuation),
        ];
        assert_eq!(passed, expected);
        assert!(roster.notes.texts()[0].contains("only `4B` was read"));
    }
    assert_eq!(groups(stored!("merged-groups.xlsx")), ["Ann: owls", "Ben: owls", "Cy: otters", "Di: otters"]);
    assert_eq!(groups(stored!("date-group.xlsx")), ["Ann: 2025-03-05", "Ben: 7"]);
    assert_eq!(groups(stored!("libreoffice.ods")), ["Ann: "]);
}

#[test]
fn a_sheet_can_be_chosen_and_hidden_columns_and_empty_formulas_are_known() {
    let classes = stored!("sheet-per-class.xlsx");
    for setting in ["roster-sheet = '4b'", "roster-sheet = 2"] {
        assert_eq!(names_with(classes, setting), "Tom Ashby|Wren Okoro");
    }
    assert!(refusal(classes, "roster-sheet = 3").hint().contains("`4A`, `4B`"));
    for bytes in [&stored!("hidden-columns.xlsx")[..], stored!("hidden-columns.xls"), stored!("hidden-columns.ods")] {
        let notes = parsed(bytes, "").unwrap().notes.texts().concat();
        assert!(notes.contains("hides the columns `Preferred name`, `Last name` and `Group`"), "{notes}");
    }
    let pupils = read_with(stored!("formula-large-print.ods"), "").unwrap();
    assert!(pupils.iter().map(Pupil::has_large_print).eq([true, false, false, false]));
    assert_eq!(names_with(stored!("large-second-sheet.ods"), ""), "Al Roe|Bo Li");
    assert_eq!(refusal(stored!("large-second-sheet.ods"), "roster-sheet = 2").kind(), Kind::TooLarge);
    for (part, kind) in [("word/document.xml", "Word"), ("Index/Document.iwa", "Numbers")] {
        let error = refusal(archive([(part, String::new())]), "");
        assert!(error.message().contains(kind) && error.hint().contains("paste"), "{error}");
    }
}

#[test]
fn a_cell_that_is_merged_across_the_table_is_a_title() {
    let row = |number: usize, texts: &[&str]| {
        let cells: String =
            texts.iter().map(|text| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#)).collect();
        format!(r#"<row r="{number}">{cells}</row>"#)
    };
    let rows = [row(1, &["First", "Last", "Age"]), row(2, &["Owls"]), row(3, &["Al Roe"]), row(4, &["Bo", "Li", "7"])]
        .concat();
    let merges = r#"</sheetData><mergeCells><mergeCell ref="A2:C2"/><mergeCell ref="A3:B3"/></mergeCells><sheetData>"#;
    assert_eq!(names_with(workbook(&(rows + merges)), ""), "Al Roe|Bo Li");
}

#[test]
fn an_ods_that_repeats_a_cell_without_end_is_refused() {
    for (rows, columns, text) in [(1_000_000, 90, "Al".to_owned()), (1000, 1000, "Al".repeat(1000))] {
        let content = format!(
            r#"<table:table table:name="S"><table:table-row table:number-rows-repeated="{rows}">
               <table:table-cell table:number-columns-repeated="{columns}" office:value-type="string"><text:p>{text}</text:p>
               </table:table-cell></table:table-row></table:table>"#
        );
        assert_eq!(refusal(archive([("content.xml", content)]), "").kind(), Kind::TooLarge);
    }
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
        pupils.iter().map(|pupil| (&*pupil.name, pupil.levels.as_ref().unwrap().value[0])).collect::<Vec<_>>(),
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
    #![proptest_config(seeded(300))]

    #[test]
    fn a_damaged_workbook_is_read_or_refused(format in 0..3_usize, damage in prop::collection::vec(any::<(usize, u8)>(), 1..4)) {
        let mut bytes = EVERYTHING[format].to_vec();
        for (at, byte) in damage {
            bytes[at % EVERYTHING[format].len()] = byte;
        }
        match read_with(&bytes, "") {
            Ok(pupils) => prop_assert!(pupils.iter().all(|pupil| !pupil.name.is_empty())),
            Err(error) => prop_assert!(error.position().is_some()),
        }
    }
}
