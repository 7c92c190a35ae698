//! Shapes in place of labels.

use serde_json::json;

use crate::support::{Element, Sandbox};

#[test]
fn each_row_has_a_shape_that_is_drawn_and_not_written() {
    let sandbox = Sandbox::new();
    let record = sandbox.record("worksheets --labels shapes --count 30");
    assert_eq!(
        record.0["target"],
        json!([["circle", "circle", "circle"], ["star", "star", "star"], ["triangle", "triangle", "triangle"]])
    );
    assert_eq!(record.lengths(), [2; 30]);
    let text = sandbox.pdf("worksheets.pdf").text();
    assert!(!text.contains("circle") && text.contains("Write down each move") && !text.contains("Board after"));

    let said = sandbox.succeed("worksheets --labels shapes --count 1 --log-style grids");
    assert!(said.contains("a log for shapes asks for moves"), "{said}");
}

#[test]
fn shapes_are_spoken_and_typed_in_the_language_of_the_pages() {
    let sandbox = Sandbox::new();
    for (language, top_row, starter) in [
        ("en", "circle, circle, circle", "tcc/css/stt"),
        ("es", "círculo, círculo, círculo", "'Triangulo,circulo,c / c,e,estrella / e,t,t'"),
        ("fr", "rond, rond, rond", "trr/ree/ett"),
        ("de", "Kreis, Kreis, Kreis", "'triangle,circle,K / K,S,S / S,D,D'"),
        ("pt", "círculo, círculo, círculo", "tcc/cee/ett"),
    ] {
        let flags = format!("--labels shapes --language {language}");
        sandbox.succeed(&format!("worksheets {flags} --count 1"));
        assert!(Element::read(&sandbox.read("worksheets.pdf")).spoken().concat().contains(top_row), "{language}");
        sandbox.succeed(&format!("check {flags} --starter {starter} c1u"));
    }
    sandbox.write("log.txt", "C1 up  c,c,c / star,star,star / t,t,t");
    assert!(!sandbox.run("check --labels shapes --starter tcc/css/stt --log log.txt").out.contains("disagrees"));
}

#[test]
fn an_initial_that_two_shapes_share_is_not_guessed() {
    let sandbox = Sandbox::new();
    let line = "check --labels shapes --language es c1u --starter";
    sandbox.refuse(&format!("{line} cc/ce/et/tc"), &["`c` fits círculo and corazón"]);
    sandbox.succeed(&format!("{line} co,ci/ci,e/e,t/t,co"));
}

#[test]
fn a_target_can_place_the_shapes_and_words_stay_words() {
    let sandbox = Sandbox::new();
    let target = "--target moon,star,moon/star,moon,star --count 1";
    sandbox.succeed(&format!("worksheets {target} --labels shapes"));
    assert!(!sandbox.pdf("worksheets.pdf").text().contains("moon"));
    assert!(sandbox.succeed(&format!("worksheets {target}")).contains("print as words"));
    assert!(sandbox.pdf("worksheets.pdf").text().contains("moon"));
    sandbox.refuse(
        "kit --labels shapes --target moon,square/moon,star",
        &["`square` is not one of the shapes", "umbrella", "do not set `--labels` to shapes"],
    );

    sandbox.succeed("board tcc/css/stt --labels shapes");
    assert!(String::from_utf8(sandbox.read("board.svg")).unwrap().contains("triangle, circle, circle"));
}
