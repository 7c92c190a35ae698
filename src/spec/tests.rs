//! Specs as people save them, and what they are told about bad ones.

use proptest::prelude::*;

use super::*;
use crate::puzzle::Notation;
use crate::puzzle::tests::{jumble, seeded};
use crate::scramble::Level;
use crate::setting::{KeyPlace, Paper};

fn settings(content: impl AsRef<[u8]>) -> Result<Settings> {
    Settings::read(&Spec::parse("lessons/spec.toml", content)?, &Notation::ENGLISH, &mut Notes::default())
}

fn starter(settings: &Settings) -> String {
    settings.boards.target.arranged(&settings.boards.starter.as_ref().unwrap().value).to_string()
}

#[test]
fn an_empty_spec_is_the_classic_activity() {
    let boards = settings("").unwrap().boards;
    assert_eq!(boards.target.to_string(), "1,2,3 / 4,5,6 / 7,8,9");
    assert_eq!(boards.target.arranged(&boards.example_board()).to_string(), "7,1,2 / 3,5,6 / 4,8,9");
}

#[test]
fn keys_choices_and_numbers_are_read_leniently() {
    let text = "Starter = ['2 3 1', '7 4 6', '5 8 9']\r\n[SCRAMBLE]\r\nMoves = '6, 2'\r\nseed = \"7\"\r\n\
                [Print]\r\nPer_Page = '4'\r\nPAPER = 'Letter'\r\nlarge = 'Yes'\r\n[key]\r\nplace = 'Last_Page'";
    let utf16: Vec<u8> = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    for settings in [settings(text).unwrap(), settings(utf16).unwrap()] {
        assert_eq!(starter(&settings), "2,3,1 / 7,4,6 / 5,8,9");
        assert_eq!(settings.scramble.levels.unwrap().value, [Level::Moves(2), Level::Moves(6)]);
        assert_eq!((settings.scramble.seed, settings.print.per_page), (Some(7), Some(4)));
        assert_eq!(
            (settings.print.paper, settings.print.large, settings.print.key_place),
            (Paper::Letter, true, KeyPlace::LastPage)
        );
    }
}

#[test]
fn lengths_take_the_usual_units() {
    for (typed, millimetres) in [("50mm", 50.0), ("5 cm", 50.0), ("4,5cm", 45.0), ("2in", 50.8), ("1.5 Inches", 38.1)] {
        let card = settings(format!("print.card = '{typed}'")).unwrap().print.card.unwrap();
        assert!((card.0 - millimetres).abs() < 0.001, "{typed}");
    }
}

#[test]
fn size_and_labels_are_read_from_the_starter() {
    for (typed, target) in [
        ("B,A,C / D,E,F", "A,B,C / D,E,F"),
        ("1,a,3,4 / 5,2,7,8 / 6,b,c,9", "1,2,3,4 / 5,6,7,8 / 9,A,B,C"),
        ("3x2:2,1,3,4,5,6", "1,2,3 / 4,5,6"),
    ] {
        assert_eq!(settings(format!("starter = '{typed}'")).unwrap().boards.target.to_string(), target);
    }
    assert_eq!(starter(&settings("target = 'ox,ant / elk,yak'\nstarter = '2x2:2,1,3,4'").unwrap()), "ant,ox / elk,yak");
}

#[test]
fn paths_count_from_the_spec_and_flags_from_the_working_folder() {
    let mut spec = Spec::parse("lessons/spec.toml", "picture = 'art\\cat.png'\nprint.fonts = 'a.ttf'").unwrap();
    spec.set("print.fonts", "b.ttf", "--font").unwrap();
    let settings = Settings::read(&spec, &Notation::ENGLISH, &mut Notes::default()).unwrap();
    assert_eq!(settings.picture.unwrap().value, Path::new("lessons/art/cat.png"));
    let fonts: Vec<_> = settings.print.fonts.into_iter().map(|font| font.value).collect();
    assert_eq!(fonts, [Path::new("b.ttf"), Path::new("lessons/a.ttf")]);
}

#[test]
fn a_bad_spec_is_refused_with_place_cause_and_remedy() {
    let nested = format!("starter = {}", "[".repeat(100_000));
    for (spec, place, cause, remedy) in [
        ("titel = 'x'", "1:1", "unknown key `titel`", "did you mean `title`?"),
        ("seed = 1", "1:1", "unknown key", "goes under `[scramble]`"),
        ("style = 'none'", "1:1", "unknown key", "goes under `[log]`, or `[key]`"),
        ("[print]\ntitle = 'x'", "2:1", "in `[print]`", "top of the file"),
        ("[log]\nrow = 3", "2:1", "`row`", "did you mean `rows`?"),
        ("[scrambles]\nseed = 1", "1:2", "`scrambles`", "the table `[scramble]`"),
        ("title = 'a'\nTitle = 'b'", "2:1", "set twice", "remove one"),
        ("log = 'grids'", "1:7", "table of keys", "`[log]`"),
        ("format = 2\nnew = 1", "1:10", "format 2", "newer"),
        ("title = “Fun”", "1:9", "curly quotes", "straight quotes"),
        ("picture = \"C:\\Users\\me.jpg\"", "1:", "Windows path", "single quotes"),
        ("picture = \"art\\new.jpg\"", "1:11", "Windows path", "single quotes"),
        ("starter = 7,1,2 / 3,5,6 / 4,8,9", "1:", "a board needs quotes", "starter = \"7,1,2 / 3,5,6 / 4,8,9\""),
        (&nested, "1:", "not valid TOML", "key = "),
        ("rows = 11", "1:8", "`11`", "from 2 to 10"),
        ("rows = 4\nstarter = '21/34'", "1:8", "`rows` is 4", "leave `rows` out"),
        ("starter = '1,2,3 / 4,5 / 7,8,9'", "1:11", "row 2 has 2 cards", "same number"),
        ("starter = '1,2,3 / 4,5,5 / 7,8,9'", "1:11", "`5` is repeated in row 2, column 3, and `6` is missing", "once"),
        ("starter = '1,2,3 / 4,5,0 / 7,8,9'", "1:11", "`6` is missing, and `0`", "target's labels"),
        ("starter = '1,2,3 / 4,5,6 / 7,8,9'", "1:11", "already solved", "move some cards"),
        ("starter = '2,1,3 / 4,5,6 / 7,8,9'", "1:11", "impossible", "swap the cards"),
        ("example = 'R4 left'", "1:11", "no row 4", "R1 to R3"),
        ("example = 'R1 left, R1 right'", "1:11", "change nothing", "do not cancel"),
        (
            "[[puzzle]]\nstarter = '312/456/789'\nsolution = 'R1 right'",
            "3:12",
            "does not solve",
            "leave `solution` out",
        ),
        ("[[puzzle]]\nstarter = '312/456/789'\nshifts = 'R2 left'", "1:1", "not this `starter`", "keep one"),
        ("[[puzzle]]", "1:1", "no board", "`starter` or `shifts`"),
        ("[scramble]\nmoves = [2, 0]", "2:13", "`0`", "from 1 to 200"),
        ("[scramble]\ncount = 50001", "2:9", "`50001`", "50,000"),
        ("[scramble]\nseed = 9007199254740992", "2:8", "not a seed", "9007199254740991"),
        ("[print]\ncard = 50", "2:8", "with a unit", "50mm"),
        ("[print]\npaper = 'b5'", "2:9", "`b5`", "`letter`"),
    ] {
        let error = settings(spec).err().unwrap_or_else(|| panic!("accepted: {spec}"));
        let shown = error.to_string();
        assert!(shown.contains(&format!("spec.toml:{place}")) && shown.len() < 1000, "{shown}");
        assert!(error.message().contains(cause) && error.hint().contains(remedy), "{shown}");
    }
}

#[test]
fn the_manual_documents_exactly_the_accepted_keys() {
    let rows =
        include_str!("../../docs/spec.md").lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next());
    let mut documented: Vec<&str> = rows.filter(|key| *key != "groups.NAME").collect();
    let mut accepted: Vec<&str> = Key::ALL.iter().map(|key| key.path()).collect();
    documented.sort_unstable();
    accepted.sort_unstable();
    assert_eq!(documented, accepted);
}

const PIECES: &[&str] = &[
    "\n",
    "\n",
    " = ",
    "\"",
    "'",
    "[",
    "]",
    ",",
    "3",
    "-1",
    "true",
    "title",
    "rows = 2\n",
    "starter = ",
    "target = ",
    "'21/34'",
    "[[puzzle]]\n",
    "shifts = 'R1 left'\n",
    "[scramble]\n",
    "moves = ",
    "[groups]\n",
    "print.card = ",
    "“",
    "\\",
    "{",
    "#",
    "1e99",
    "2026-12-25",
];

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_is_a_sound_spec_or_is_refused_safely(text in jumble(PIECES)) {
        match settings(&text) {
            Ok(settings) => prop_assert!(!settings.boards.example_board().is_solved()),
            Err(error) => prop_assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n')),
        }
    }
}
