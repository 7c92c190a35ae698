//! Shapes in place of labels.

use serde_json::json;

use crate::support::{Desk, Element};

#[test]
fn each_row_has_a_shape_that_is_drawn_and_not_written() {
    let desk = Desk::new();
    let record = desk.record("worksheets --labels shapes --count 30");
    assert_eq!(
        record.0["target"],
        json!([["circle", "circle", "circle"], ["star", "star", "star"], ["triangle", "triangle", "triangle"]])
    );
    assert_eq!(record.lengths(), [2; 30]);
    let text = desk.pdf("worksheets.pdf").text();
    assert!(!text.contains("circle") && text.contains("Write down each move") && !text.contains("Board after"));

    let said = desk.succeed("worksheets --labels shapes --count 1 --log-style grids");
    assert!(said.contains("a log for shapes asks for moves"), "{said}");
}

#[test]
fn shapes_are_spoken_and_typed_in_the_language_of_the_pages() {
    let desk = Desk::new();
    for (language, top_row, starter) in [
        ("en", "circle, circle, circle", "tcc/css/stt"),
        ("es", "círculo, círculo, círculo", "'Triangulo,circulo,c / c,e,estrella / e,t,t'"),
        ("fr", "rond, rond, rond", "trr/ree/ett"),
        ("de", "Kreis, Kreis, Kreis", "'triangle,circle,K / K,S,S / S,D,D'"),
        ("pt", "círculo, círculo, círculo", "tcc/cee/ett"),
    ] {
        let flags = format!("--labels shapes --language {language}");
        desk.succeed(&format!("worksheets {flags} --count 1"));
        assert!(Element::read(&desk.read("worksheets.pdf")).spoken().concat().contains(top_row), "{language}");
        desk.succeed(&format!("check {flags} --starter {starter} c1u"));
    }
    desk.write("log.txt", "C1 up  c,c,c / star,star,star / t,t,t");
    assert!(!desk.run("check --labels shapes --starter tcc/css/stt --log log.txt").out.contains("disagrees"));
}

#[test]
fn an_initial_that_two_shapes_share_is_not_guessed() {
    let desk = Desk::new();
    let line = "check --labels shapes --language es c1u --starter";
    desk.refuse(&format!("{line} cc/ce/et/tc"), &["`c` fits círculo and corazón"]);
    desk.succeed(&format!("{line} co,ci/ci,e/e,t/t,co"));
}

#[test]
fn a_target_can_place_the_shapes_and_words_stay_words() {
    let desk = Desk::new();
    let target = "--target moon,star,moon/star,moon,star --count 1";
    desk.succeed(&format!("worksheets {target} --labels shapes"));
    assert!(!desk.pdf("worksheets.pdf").text().contains("moon"));
    assert!(desk.succeed(&format!("worksheets {target}")).contains("print as words"));
    assert!(desk.pdf("worksheets.pdf").text().contains("moon"));
    desk.refuse(
        "kit --labels shapes --target moon,square/moon,star",
        &["`square` is not one of the shapes", "umbrella", "do not set `--labels` to shapes"],
    );

    desk.succeed("board tcc/css/stt --labels shapes");
    assert!(String::from_utf8(desk.read("board.svg")).unwrap().contains("triangle, circle, circle"));
}
