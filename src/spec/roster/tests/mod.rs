//! Rosters as schools export them.

mod columns;
mod rows;
mod texts;
mod workbooks;

use proptest::prelude::*;

use super::*;
use crate::puzzle::tests::{jumble, seeded};

const GROUPS: &str = "groups = { owls = 2, red_foxes = 4 }";

fn parsed(bytes: impl AsRef<[u8]>, settings: &str) -> Result<Roster> {
    Roster::parse("class", bytes, &Spec::parse("spec", settings).unwrap())
}

/// As a run reads it.
fn read_with(bytes: impl AsRef<[u8]>, settings: &str) -> Result<Vec<Pupil>> {
    let roster = parsed(bytes, settings)?;
    roster.faults.into_iter().next().map_or(Ok(roster.pupils), Err)
}

fn read_with_groups(bytes: impl AsRef<[u8]>) -> Result<Vec<Pupil>> {
    read_with(bytes, GROUPS)
}

/// The names, with bars between them.
fn names_with(bytes: impl AsRef<[u8]>, settings: &str) -> String {
    let pupils = read_with(&bytes, settings);
    let pupils = pupils.unwrap_or_else(|error| panic!("{}\n{error}", String::from_utf8_lossy(bytes.as_ref())));
    pupils.iter().map(Pupil::name).collect::<Vec<_>>().join("|")
}

fn refusal(bytes: impl AsRef<[u8]>, settings: &str) -> Error {
    match read_with(&bytes, settings) {
        Ok(_) => panic!("{} gave {}", String::from_utf8_lossy(bytes.as_ref()), names_with(&bytes, settings)),
        Err(error) => error,
    }
}

fn names(bytes: impl AsRef<[u8]>) -> Vec<String> {
    read_with_groups(bytes).unwrap().into_iter().map(|pupil| pupil.name).collect()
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
fn the_reading_is_told_with_anything_that_could_be_a_slip() {
    for (roster, note) in [
        ("Al\nBo\nCy", "read 3 pupils from column 1: from `Al` to `Cy`"),
        (
            "Group,Surname,Forename\na,Roe,Al",
            "read 1 pupil from `Forename` and `Surname`, with groups from `Group`: `Al Roe`",
        ),
        ("Al Roe\nBo Li\nNew this term", "one pupil's whole name: row 3 (`New this term`)"),
        ("name,Level\nAl,2", "`Level` is not used"),
        ("Al Roe\nBo Li\nAL ROE", "appears twice, and gets a sheet each time: `AL ROE` (rows 1 and 3)"),
        ("Name,Score\nAl,1\nTotal,1\nAverage,1", "totals and the like: row 3 (`Total`) and row 4 (`Average`)"),
    ] {
        let notes = parsed(roster, "").unwrap().notes;
        assert!(notes.texts().concat().contains(note), "{:?}", notes.texts());
    }
}

#[test]
fn a_list_in_doubt_still_gives_its_columns_and_a_faulty_one_its_sound_rows() {
    let roster = parsed("Name,,Zork\nAl,,Roe\nBo,,Li", "").unwrap();
    let columns =
        roster.columns().iter().map(|column| (column.number(), column.heading(), column.examples().join("|")));
    assert!(columns.eq([(1, Some("Name"), "Al|Bo".into()), (3, Some("Zork"), "Roe|Li".into())]));
    assert!(roster.pupils().is_empty() && roster.name_columns().is_empty());
    assert_eq!(roster.faults()[0].key(), Some("name-columns"));

    let roster = parsed("Name,Group\n#N/A,a\nAl,b\n,c", "").unwrap();
    let pupils: Vec<_> = roster.pupils().iter().map(|pupil| (pupil.row(), pupil.name(), pupil.group())).collect();
    assert_eq!((pupils, roster.group_column()), (vec![(3, "Al", Some("b"))], Some(2)));
    assert!(roster.faults().iter().map(|fault| fault.position().unwrap().line()).eq([Some(2), Some(4)]));
}

#[test]
fn moves_win_over_the_group() {
    let pupils = read_with_groups("name,Group,Moves\nAl,OWLS,\nBo,Red foxes,\nCy,owls,7.0\nDi,,random\nEd,,").unwrap();
    let levels: Vec<_> = pupils.into_iter().map(|pupil| pupil.levels.map(|levels| levels.value[0])).collect();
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
        ("name,group\n\nAl,owls\nBo,bats", 4, "`bats` has no level"),
        ("name,group\nAl,owls\n,owls", 3, "no name"),
        ("name,group\nMüller, Jörg,owls", 2, "do not line up"),
        ("name,age\n\"Al,7\nBo,8\nCy,9", 2, "a quote opens"),
        ("name,age\n\"Al,7\n\"Bo\",8\n\"Cy,9", 2, "a quote opens"),
        ("group\nowls", 1, "no column that is known to hold names"),
        ("name\n\"Al\nBo\nCy", 2, "a quote opens"),
        ("name,moves\nAl,hard", 2, "`hard` is not a level"),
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

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn quoted_names_come_back_whole(
        expected in prop::collection::vec("Q[A-ZÉ][a-zé'&<,;|\"]{1,6}( [A-Z][a-z]{1,5})?x", 1..6),
        separator in prop::sample::select(&[",", ";", "\t", "|"][..]),
    ) {
        let rows = expected.iter().map(|name| format!("owls{separator}\"{}\"\r\n", name.replace('"', "\"\"")));
        prop_assert_eq!(names(format!("Group{separator}Name\r\n{}", rows.collect::<String>())), expected);
    }

    #[test]
    fn any_text_gives_printable_names_or_is_refused(
        text in jumble(&["name", "surname", "group", "owls", "Al", "Total", "van", "1", ",", ",", ";", "\t", "\"", "\n", "\n", "\r", " ", "sep="]),
        settings in prop::sample::select(&[GROUPS, "name-columns = [2, 1]", "name-columns = 'Al'\ngroup-column = 2"][..]),
    ) {
        match read_with(&text, settings) {
            Ok(pupils) => prop_assert!(pupils.iter().all(|pupil| !pupil.name.is_empty() && !pupil.name.contains(char::is_control))),
            Err(error) => prop_assert!(error.position().is_some() && error.key().is_some()),
        }
    }
}
