//! Text that is no name, and names that are not in Unicode.

use encoding_rs::{Encoding, WINDOWS_1252};

use super::*;

#[test]
fn text_that_is_no_name_is_refused_with_its_row() {
    for (cause, texts) in [
        (
            "error or a missing value",
            &["#N/A", "#REF!", "#¿NOMBRE?", "#NV", "#DIV/0!", "Err:502", "#####", "NULL", "nan"][..],
        ),
        (
            "letters were lost",
            &["?ukasz", "Nguy?n Th?", "??", "___", "Micha_", "Nguy_n", "_ukasz", "NGUY_N", "W_S Jan"],
        ),
        ("may have been `Zoë`", &["ZoÃ«"]),
        (
            "not split apart",
            &["Bo Li;7A", "Bo Li\t7A", "Bo|Li", "Bo Li,7", "Bo Li,owls", "Bo Li, Red foxes", "Bo,b@c.org"],
        ),
        ("a date", &["Bo Li 01/02/2013", "2013-02-01"]),
        ("an email address", &["bo@example.org"]),
        ("a number", &["0"]),
    ] {
        for text in texts {
            let error = refusal(format!("Name\nAl Roe\n{text}\nCy Wu"), GROUPS);
            assert!(error.message().contains(cause) && error.position().unwrap().line() == Some(3), "{error}");
        }
    }
    assert!(refusal("Name,Group\nAl,#N/A", "").message().contains("group is `#N/A`"));
}

#[test]
fn unusual_names_are_still_names() {
    let names = "ann_lee|Ann_Lee|Pupil_7|Nan|Null|Roe,Al|Roe, Al, Jr.|Berg, van den|A &amp; B|Åsa|Ângela|=1+1|Bo (4B)";
    assert_eq!(names_with(format!("Name\n{}", names.replace('|', "\n")), ""), names);
}

#[test]
fn markup_is_refused_whatever_the_file_is_called() {
    for (text, format) in [
        ("{\\rtf1\\ansi Al Roe}", "RTF"),
        ("\n<!DOCTYPE html>\n<p>Al", "HTML"),
        ("Class 4B\n<tr><td>Al</td></tr>", "HTML"),
        ("<?xml version=\"1.0\"?>\n<Workbook/>", "XML"),
        ("[{\"name\": \"Al\"}]", "JSON"),
    ] {
        assert!(refusal(text, "").message().contains(format), "{text}");
    }
}

#[test]
fn an_encoding_is_guessed_with_a_note_or_else_chosen() {
    for (label, names, is_guessed) in [
        ("windows-1251", "Зорина Вера|Лаптев Глеб", true),
        ("windows-1253", "Ζωή Λάμπρου|Νίκος Δούκας", true),
        ("windows-1256", "ليلى حسن|عمر خالد|فاطمة علي", true),
        ("Shift_JIS", "山田 さくら|佐藤 太郎", true),
        ("windows-1250", "Jiří Dvořák|Anna Černá", false),
    ] {
        let bytes = Encoding::for_label(label.as_bytes()).unwrap().encode(&names.replace('|', "\r\n")).0.into_owned();
        let guessed = parsed(&bytes, "").unwrap();
        let note = guessed.notes.texts().last().unwrap();
        assert!(guessed.pupils.iter().all(|pupil| note.contains(pupil.name())) && note.contains("`encoding`"));
        assert_eq!(
            (names_with(&bytes, "") == names, note.contains(&format!("read as {label}"))),
            (is_guessed, is_guessed)
        );
        assert_eq!(names_with(&bytes, &format!("encoding = '{label}'")), names);
    }
    assert!(refusal("Al", "encoding = 'czech'").hint().contains("windows-1250"));
    assert!(parsed("\u{feff}Zoë", "encoding = 'latin1'").unwrap().notes.texts()[1].contains("is not used"));
}

#[test]
fn each_western_name_is_read_even_alone() {
    let names = "João Simões|Cauã Magalhães|Inês|Hélène|Geneviève|Anaïs|Benoît Lebœuf|François|Jörg Weiß|Peña Ordóñez|Mª José|\
                 Niccolò|Antònia|Gal·la|Zoë Brontë|Søren Bøe|Kjær|Åsa|Väinö|Seán O’Neill|Ó hÉalaí|Floc’h|Miloš|Tõnu|Siân|\
                 Þóra|Guðrún|Sigurður|Veselý Novák|Selçuk Gökçe|Smith–Jones|JOSÉ MUÑOZ|élise roy|Renë";
    for name in names.split('|') {
        assert_eq!(names_with(WINDOWS_1252.encode(&format!("Name\r\n{name}")).0, ""), name);
    }
}
