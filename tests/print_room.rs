//! The order of the sheets, stacked slips, two-sided printing and the subtitle.

use itertools::Itertools;

use crate::support::Sandbox;

const CLASS: &str = "Surname,First name,Group\nZane,Émile,Table 10\nŁata,zoe,\nOkafor,Al,Table 2\nO'Brien,Di,Table 10";

fn has(sandbox: &Sandbox, file: &str, text: &str) -> bool {
    String::from_utf8_lossy(&sandbox.read(file)).contains(text)
}

#[test]
fn an_order_sorts_sheets_and_key_and_changes_nobodys_boards() {
    for source in ["--roster class.csv", "--class 4b.json"] {
        let (sandbox, _) = Sandbox::with_class(CLASS, "--moves 2,3");
        let line = format!("worksheets {source} --moves 2,3 --key-style index");
        let listed = sandbox.record(&line).by_name();
        for (order, places) in [("name", [2, 3, 0, 1]), ("surname", [1, 3, 2, 0]), ("group", [2, 0, 3, 1])] {
            let record = sandbox.record(&format!("{line} --order {order}"));
            assert_eq!(record.by_name(), places.map(|at| listed[at].clone()), "{order}");
            let (sheets, key) = (sandbox.pdf("worksheets.pdf"), sandbox.pdf("worksheets-key.pdf").text());
            assert!(places.iter().zip(&sheets.pages).all(|(&at, page)| page.contains(&listed[at].0)), "{order}");
            assert!(record.texts("mark").iter().map(|mark| key.find(mark).unwrap()).is_sorted(), "{order}");
            assert_eq!(record.first_pages(), [0, 0, 1, 1, 2, 2, 3, 3]);
        }
        // The puzzles are the same, so no key was set aside as another run's.
        assert_eq!(sandbox.file_names().iter().filter(|name| name.contains("key")).count(), 1);
    }
}

#[test]
fn a_surname_is_never_guessed() {
    let sandbox = Sandbox::new();
    let line = "worksheets --roster class.csv --order surname";
    for (roster, first) in [
        ("name\n\"Roe, Al\"\nSukarno\n\"de Luca, Bo\"", "de Luca, Bo"),
        ("Vorname,Name\nAl,Zeller\nZoe,Abel", "Zoe Abel"),
        ("Full name,Surname\nAl Roe,Roe\nLi Wei,Li", "Li Wei"),
    ] {
        sandbox.write("class.csv", roster);
        assert_eq!(sandbox.record(line).texts("name")[0], first);
    }
    for (roster, name) in
        [("Al Roe\nLi Wei", "Al Roe"), ("Al\nBo", "Al"), ("name\n\"Roe, Al\"\n\"Bo Lee, Jr.\"", "Bo Lee")]
    {
        sandbox.write("class.csv", roster);
        sandbox.refuse(line, &[name, "`Surname, First name`", "class.csv"]);
    }
}

#[test]
fn stacked_slips_are_in_order_once_the_piles_lie_on_one_another() {
    let sandbox = Sandbox::new();
    for (count, per_page) in [(10_usize, 4), (9, 4), (7, 2), (30, 6), (3, 6)] {
        let marks = sandbox.record(&format!("worksheets --count {count} --per-page {per_page} --stack")).texts("mark");
        let pages = sandbox.pdf("worksheets.pdf").pages;
        let on_page = |page: &String| {
            marks.iter().filter(|mark| page.contains(*mark)).sorted_by_key(|mark| page.find(*mark)).collect_vec()
        };
        let slips = pages.iter().map(on_page).collect_vec();
        let piles = (0..per_page).flat_map(|place| slips.iter().filter_map(move |page| page.get(place).copied()));
        assert_eq!((piles.collect_vec(), pages.len()), (marks.iter().collect(), count.div_ceil(per_page)));
    }
    assert!(sandbox.succeed("worksheets --count 2 --stack").contains("there are no slips"));
}

#[test]
fn a_booklet_for_the_long_edge_has_its_backs_upside_down() {
    let sandbox = Sandbox::new();
    sandbox.succeed("booklet --count 1 --moves 3 -o short.pdf");
    sandbox.succeed("booklet --count 1 --moves 3 --flip long -o long.pdf");
    assert!(has(&sandbox, "long.pdf", "/DuplexFlipLongEdge") && !has(&sandbox, "long.pdf", "ShortEdge"));
    let [short, long] = ["short.pdf", "long.pdf"].map(|name| sandbox.pdf(name));
    for side in 0..short.pages.len() {
        let (usual, flipped) = (short.render(side, 2.0), long.render(side, 2.0));
        let (width, height) = (usual.width - 1, usual.height - 1);
        // Where the ink lies on the whole, which a pixel's rounding does not disturb.
        let centre = |image: &crate::support::Image| {
            let ink = || (0..width).cartesian_product(0..height).filter(|&(x, y)| image.shade(x, y) < 200);
            (ink().map(|at| at.0).sum::<usize>() / ink().count(), ink().map(|at| at.1).sum::<usize>() / ink().count())
        };
        let ((x, y), found) = (centre(&usual), centre(&flipped));
        let expected = if side % 2 == 1 { (width - x, height - y) } else { (x, y) };
        assert!(found.0.abs_diff(expected.0) < 6 && found.1.abs_diff(expected.1) < 6, "{side}: {found:?} {expected:?}");
    }
    assert!(sandbox.succeed("booklet --flip long --unfolded").contains("not paired"));
}

#[test]
fn only_a_two_sided_file_asks_the_viewer_for_two_sides() {
    let sandbox = Sandbox::new();
    for (flags, expected) in [("", false), ("--duplex", true)] {
        sandbox.succeed(&format!("worksheets --count 1 {flags}"));
        let asks = ["worksheets.pdf", "worksheets-key.pdf"].map(|file| has(&sandbox, file, "/DuplexFlipLongEdge"));
        assert_eq!(asks, [expected; 2]);
    }
}

#[test]
fn a_subtitle_is_on_every_kind_of_sheet_as_it_was_typed() {
    let sandbox = Sandbox::new();
    for command in [
        "kit --count 0",
        "kit --parts puzzles --simple",
        "kit --parts lesson",
        "kit --parts lesson --lesson method",
        "worksheets --count 1",
        "worksheets --count 1 --ladder",
        "worksheets --count 2 --per-page 2",
        "worksheets --count 6 --per-page 6",
        "booklet --unfolded",
        "slides",
        "key --seed 1",
    ] {
        sandbox.succeed(&format!("{command} --subtitle '4B <b> & {{{{ co }}}}' -o out.pdf"));
        assert!(sandbox.pdf("out.pdf").pages[0].contains("4B <b> & {{ co }}"), "{command}");
        sandbox.file_names().iter().for_each(|name| std::fs::remove_file(sandbox.path(name)).unwrap());
    }
}
