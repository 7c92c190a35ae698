//! One picture of a board.

use crate::support::Sandbox;

/// What the picture says of itself, and its width over its height as another program reads them.
fn read(sandbox: &Sandbox, name: &str) -> (String, f32) {
    let svg = String::from_utf8(sandbox.read(name)).unwrap();
    let size = resvg::usvg::Tree::from_str(&svg, &Default::default(), &Default::default()).unwrap().size();
    (svg.split(['<', '>']).skip_while(|part| *part != "title").nth(1).unwrap().to_owned(), size.width() / size.height())
}

#[test]
fn any_board_is_drawn_bare_or_with_its_moves() {
    let sandbox = Sandbox::new();
    sandbox.succeed("board 213/456/789");
    let (bare, shape) = read(&sandbox, "board.svg");
    assert!(bare.starts_with("Board. Row 1: 2, 1, 3.") && (shape - 1.0).abs() < 0.01, "{bare} {shape}");

    sandbox.succeed("board 'cat,<b>/&,dog' C1 arriba, F2 derecha --language es -o moves.svg");
    let (moves, shape) = read(&sandbox, "moves.svg");
    assert!(moves.ends_with("Tras F2 derecha. Fila 1: &amp;, &lt;b&gt;. Fila 2: dog, cat.") && shape > 2.0, "{moves}");

    sandbox.succeed("board 4123/5678/9ABC --picture @examples/harbour.png -o tiles.svg");
    assert_eq!(String::from_utf8(sandbox.read("tiles.svg")).unwrap().matches("<image").count(), 12);
}

#[test]
fn a_slip_is_refused_and_no_picture_is_lost() {
    let sandbox = Sandbox::new();
    sandbox.refuse("board 123/45", &["--> the board", "row 2"]);
    sandbox.refuse("board 12/34 'R3 left'", &["--> the moves", "R3"]);
    sandbox.refuse("board 12/34 --target AB/CD", &["--> the board"]);
    sandbox.refuse("board 12/34 -o board.png", &["does not end in .svg"]);
    sandbox.succeed("board 12/34");
    assert!(sandbox.succeed("board 21/34").contains("board-previous.svg"));
    assert!(read(&sandbox, "board-previous.svg").0.contains("1, 2"));
}
