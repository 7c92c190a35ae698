//! The templates that format 1 shipped, as users copied them: whole, or the one file that they changed.

use std::fs;

use crate::support::{Sandbox, files_below, project};

const SPEC: &str = "lesson = 'l-cycle'\nkey.hints = true\n[scramble]\nseed = 1\ncount = 2";
/// Between them, these use every template.
const RUNS: [&str; 2] = ["kit spec.toml --per-page 4", "worksheets spec.toml --log-style grids --picture photo.jpg"];

/// A file, and a phrase that only it prints: in English, and in Spanish.
const PHRASES: [(&str, [&str; 2]); 11] = [
    ("hints.xml", ["each gives away a little more", "cada una revela un poco más"]),
    ("key-lesson.xml", ["Start with the row instead of the column", "Empieza por la fila en vez de por la columna"]),
    ("key-notes.xml", ["One sitting does not measure ability", "Una sesión no mide la capacidad"]),
    ("key.xml", ["Made from the target by", "Sale de la meta con"]),
    ("kit.xml", ["Make your cards look like this", "Así deben quedar las fichas"]),
    ("lesson.xml", ["Opposite edges touch", "Los bordes opuestos se tocan"]),
    ("puzzle.xml", ["Starter 7 1 2 3 5 6 4 8 9 Target", "Inicio 7 1 2 3 5 6 4 8 9 Meta"]),
    ("rules.xml", ["Speed is not scored", "La rapidez no puntúa"]),
    ("slips.xml", ["Reach the target by sliding whole rows", "Llega a la meta deslizando filas"]),
    ("words.xml", ["Board after the move", "Tablero tras la jugada"]),
    ("worksheets.xml", ["Turn the starter into the target", "Convierte el inicio en la meta"]),
];

/// The starters of both runs, and all the text of their files.
fn printed_with(set: &str, names: &[&str]) -> (Vec<String>, String) {
    let sandbox = Sandbox::with_spec(SPEC);
    sandbox.write("photo.jpg", fs::read(project("tests/data/pictures/grey.jpg")).unwrap());
    for name in names {
        sandbox
            .write(&format!("mine/{name}"), fs::read(project(&format!("tests/compat/format-1/{set}/{name}"))).unwrap());
    }
    let templates = if names.is_empty() { "" } else { "--templates mine" };
    let (mut starters, mut text) = (Vec::new(), String::new());
    for run in RUNS {
        let record = sandbox.record(&format!("{run} {templates} -o out.pdf"));
        starters.extend(record.texts("starter"));
        text += &sandbox.pdf("out.pdf").text();
        text += &sandbox.pdf("out-key.pdf").text();
    }
    (starters, text)
}

fn check_set(set: &str, language: usize) {
    let names = PHRASES.map(|(name, _)| name);
    let stored = files_below(&project(&format!("tests/compat/format-1/{set}")));
    assert!(stored.iter().map(|path| path.file_name().unwrap()).eq(names));

    let (built_in_starters, _) = printed_with(set, &[]);
    let (starters, whole) = printed_with(set, &names);
    assert_eq!(starters, built_in_starters);
    for (name, phrases) in PHRASES {
        let phrase = phrases[language];
        assert!(whole.contains(phrase), "the whole set lacks `{phrase}`");
        let (starters, alone) = printed_with(set, &[name]);
        assert!(alone.contains(phrase), "{name} alone lacks `{phrase}`:\n{alone}");
        assert_eq!(starters, built_in_starters, "{name}");
    }
}

#[test]
fn the_english_templates_print_whole_and_one_file_at_a_time() {
    check_set("english", 0);
}

#[test]
fn the_spanish_templates_print_whole_and_one_file_at_a_time() {
    check_set("spanish", 1);
}

#[test]
fn moves_that_were_typed_into_a_template_mean_what_they_meant() {
    let spellings = [
        "C1 up,R1 left, ",
        " c1 UP; row 1 left",
        "C1↑ R1←",
        "1. C1 up&#10;2. R1 left",
        "(1) column 1 up (2) Row 1, left.",
        "Move 1: col. 1 ^, then r01 &lt;-",
        "C1U R1L",
        "C1-up and R1 - left",
        "C1 ⬆️ | R1=⬅️",
        "1,C1,up,2,R1_left",
        "{{ example.route.text }}",
    ];
    let boards = spellings.map(|moves| format!(r#"<board cards="7,1,2/3,5,6/4,8,9" after="{moves}"/>"#));
    let sandbox = Sandbox::new();
    sandbox.write("mine/key.xml", format!("<document><page>{}</page></document>", boards.concat()));
    sandbox.succeed("key --starter 712/356/489 --templates mine");
    assert_eq!(sandbox.pdf("key.pdf").text().matches("1 2 3 4 5 6 7 8 9").count(), spellings.len());
}

#[test]
fn slips_that_were_full_to_the_edge_still_fit() {
    let titled = |words: usize| format!("--large-print --title '{}'", vec!["Puzzle club"; words].join(" "));
    let fullest = [
        "--per-page 2 --paper letter --rows 4 --columns 4 --log-style grids --log-rows 5",
        "--per-page 6 --paper legal --log-style grids --log-rows 3",
        "--per-page 6 --paper a3 --rows 4 --columns 7 --log-rows 64",
        &format!("--per-page 2 --paper letter --rows 2 --columns 2 {}", titled(25)),
        &format!("--per-page 6 --paper a4 --rows 2 --columns 7 --log-style none {}", titled(11)),
    ];
    for flags in fullest {
        let sandbox = Sandbox::new();
        sandbox.succeed(&format!("worksheets --seed 1 --count 2 --moves 2 {flags}"));
        assert_eq!(sandbox.pdf("worksheets.pdf").pages.len(), 1, "{flags}");
    }
}

#[test]
fn a_class_index_fits_a_narrow_page_in_large_print() {
    let names = ["Ana", "Bea", "Caio", "Dinis", "Eva", "Filipe", "Gil", "Hugo"];
    let sandbox = Sandbox::new();
    sandbox.write("class.csv", "name,group\n".to_owned() + &names.map(|name| format!("{name},Segunda\n")).concat());
    sandbox.succeed("key --seed 1 --roster class.csv --rows 7 --columns 8 --large-print --language pt --paper a5");
    let text = sandbox.pdf("key.pdf").text();
    assert!(names.iter().all(|name| text.contains(name)), "{text}");
}
