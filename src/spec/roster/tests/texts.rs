//! Text that is no name, and names in the wrong code page.

use encoding_rs::{MACINTOSH, WINDOWS_1250, WINDOWS_1252, WINDOWS_1254, WINDOWS_1257};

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
        ("an email address", &["Bo Li <bo@example.org>"]),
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
    let names =
        "ann_lee|Ann_Lee|Pupil_7|Nan|Null|#1 Fan|Roe,Al|Roe, Al, Jr.|Berg, van den|A &amp; B|Åsa|Ângela|=1+1|Bo (4B)";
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
fn each_name_in_another_code_page_is_refused_even_alone() {
    for (encoding, names) in [
        (WINDOWS_1254, "Ayşe|Yılmaz|Doğan|İpek|Şule|Aslı"),
        (
            WINDOWS_1250,
            "Jiří|Ondřej|Kateřina|Černá|Němec|Vaňková|Růžička|Gergő|Szűcs|Petrović|Kovač|Đuro|Kamiński|Wiśniewski|Mădălina|Jędrzej|Ďurica|Ionuţ",
        ),
        (WINDOWS_1257, "Giedrė|Rūta|Šarūnas|Kalniņš|Rudīte|Grēta|Žilvinas"),
        (MACINTOSH, "Jörg|Émile|María|Díaz|Raúl|Ramón|Muñoz|O’Neill|Álvaro|Öberg|Jäger|José|Zoë"),
    ] {
        for name in names.split('|') {
            let error = refusal(encoding.encode(&format!("Name\r\n{name} Roe")).0, "");
            assert!(error.hint().contains("CSV UTF-8"), "{error}");
        }
    }
}

#[test]
fn each_western_name_is_read_even_alone() {
    let names = "João Simões|Cauã Magalhães|Inês|Hélène|Geneviève|Anaïs|Benoît Lebœuf|François|Jörg Weiß|Peña Ordóñez|Mª José|\
                 Niccolò|Antònia|Gal·la|Zoë Brontë|Søren Bøe|Kjær|Åsa|Väinö|Seán O’Neill|Ó hÉalaí|Floc’h|Miloš|Tõnu|Siân|\
                 Þóra|Guðrún|Sigurður|Veselý Novák|Selçuk Gökçe|Smith–Jones|JOSÉ MUÑOZ|élise roy";
    for name in names.split('|') {
        assert_eq!(names_with(WINDOWS_1252.encode(&format!("Name\r\n{name}")).0, ""), name);
    }
}
