//! Measures that the usual pages must reach, on A4 and on Letter.

use itertools::Itertools;

use super::case::Printed;
use super::english::count_name;
use super::figures::{Figure, figures};
use super::{Case, PAPERS, TRANSLATIONS, owned, reading};
use crate::frame::Book;
use crate::puzzle::Axis;
use crate::recipe::Job;

/// The players' pages and the key, on each paper.
fn books(job: Job, settings: &[(&'static str, &str)]) -> Vec<[Book; 2]> {
    let on = |&paper| {
        let settings = settings.iter().map(|&(key, value)| (key, value.to_owned())).collect();
        let Printed { player, key, .. } = Case { job, settings, paper, large: false }.print().unwrap();
        [player, key.unwrap()]
    };
    PAPERS[..2].iter().map(on).collect()
}

fn languages() -> impl Iterator<Item = &'static str> {
    ["en"].into_iter().chain(TRANSLATIONS)
}

/// On A4, in each language and in both sizes of print. English in ordinary print comes first.
fn in_every_print(job: Job, settings: &[(&'static str, &str)]) -> Vec<(Case, Printed)> {
    let case = |(language, large)| {
        let case = Case { job, settings: owned(&[settings, &[("language", language)]].concat()), paper: "a4", large };
        let printed = case.print().unwrap_or_else(|error| panic!("{case:?}: {error}"));
        (case, printed)
    };
    languages().cartesian_product([false, true]).map(case).collect()
}

fn of_kind(book: &Book, kind: &str) -> Vec<Figure> {
    let found: Vec<Figure> = figures(book).into_iter().filter(|figure| figure.kind == kind).collect();
    assert!(!found.is_empty(), "no figure is `{kind}`");
    found
}

#[test]
fn boards_grow_where_there_is_no_log() {
    for job in [Job::Kit, Job::Worksheets] {
        for ([with_log, _], [without, _]) in books(job, &[]).iter().zip(books(job, &[("log.style", "none")])) {
            let (target, starter) = (&of_kind(&without, "Target")[0], &of_kind(with_log, "Starter")[0]);
            assert!(starter.largest_type >= 30.0 && target.height() > starter.height() * 1.15);
        }
    }
}

#[test]
fn a_log_that_a_page_can_hold_is_not_divided() {
    for settings in [&[("print.large", "true")][..], &[("rows", "5"), ("columns", "5")]] {
        for [sheets, _] in books(Job::Worksheets, settings) {
            let pages: Vec<usize> = of_kind(&sheets, "A blank log").iter().map(|log| log.page).collect();
            assert_eq!(pages, [2, 4], "{settings:?}");
        }
    }
}

#[test]
fn a_log_of_grids_has_square_cells_and_shares_the_puzzles_page() {
    for [sheets, _] in
        languages().flat_map(|language| books(Job::Worksheets, &[("log.style", "grids"), ("language", language)]))
    {
        let log = &of_kind(&sheets, "Blank steps")[0];
        assert_eq!((sheets.pages.len(), log.boxes.len()), (2, 15));
        assert!(log.boxes.iter().all(|[_, _, width, height]| (width - height).abs() < 0.01 && *height >= 27.0));
    }
}

#[test]
fn two_digits_have_8_mm_in_a_log() {
    for [sheets, _] in books(Job::Worksheets, &[("rows", "2"), ("columns", "6")]) {
        let log = &of_kind(&sheets, "A blank log")[0];
        let mut uprights: Vec<f32> = log.paths.iter().map(|(points, _)| points[0].x.0).collect();
        uprights.sort_by(f32::total_cmp);
        uprights.dedup();
        assert_eq!(uprights.len(), 13);
        assert!(uprights.windows(2).all(|pair| pair[1] - pair[0] >= 8.0), "{uprights:?}");
    }
}

#[test]
fn slips_keep_5_mm_from_the_cuts() {
    for per_page in ["2", "4", "6"] {
        for [slips, _] in books(Job::Worksheets, &[("print.per-page", per_page), ("scramble.count", per_page)]) {
            let all = figures(&slips);
            let (cuts, lines): (Vec<_>, Vec<_>) = all.iter().flat_map(|figure| &figure.paths).partition(|path| path.1);
            assert!(!cuts.is_empty() && !lines.is_empty());
            for (cut, _) in cuts {
                for point in lines.iter().flat_map(|(points, _)| points) {
                    let distance = if cut[0].x == cut[1].x { point.x - cut[0].x } else { point.y - cut[0].y };
                    assert!(distance.0.abs() > 4.95, "{per_page} a page: {point:?}");
                }
            }
        }
    }
}

#[test]
fn a_key_is_short_in_every_language() {
    for language in languages() {
        for (count, style, most) in [("30", "full", 6), ("30", "index", 1), ("1", "full", 1)] {
            let settings =
                [("language", language), ("scramble.moves", "4"), ("scramble.count", count), ("key.style", style)];
            for [_, key] in books(Job::Worksheets, &settings) {
                assert!(key.pages.len() <= most, "{settings:?}: {} pages", key.pages.len());
            }
        }
    }
    for [_, key] in books(Job::Worksheets, &[("scramble.count", "1"), ("print.large", "true")]) {
        assert_eq!(key.pages.len(), 1);
    }
}

#[test]
fn cards_and_mat_have_one_size_in_every_language_and_print() {
    let (parts, simple) = (("print.parts", "mat,cards"), ("print.simple", "true"));
    for (rows, columns, side) in
        [("3", "3", 50), ("3", "4", 39), ("4", "4", 39), ("5", "3", 38), ("3", "6", 26), ("8", "8", 19)]
    {
        for (case, printed) in in_every_print(Job::Kit, &[parts, ("rows", rows), ("columns", columns)]) {
            let mat = of_kind(&printed.player, "An empty grid of");
            assert_eq!(
                (card_side(&printed), mat[0].height().round() as usize),
                (side, side * rows.parse::<usize>().unwrap()),
                "{case:?}"
            );
        }
    }
    for (job, setting) in [(Job::Kit, simple), (Job::Booklet, ("print.unfolded", "true"))] {
        assert!(in_every_print(job, &[setting]).iter().map(|(_, printed)| card_side(printed)).all_equal(), "{job:?}");
    }
}

/// In millimetres, between the first two cuts.
fn card_side(printed: &Printed) -> usize {
    let cards = &of_kind(&printed.player, "Cards to cut out")[0];
    let cuts = cards.paths.iter().filter(|(_, is_dashed)| *is_dashed).map(|(points, _)| points[0].x).collect_vec();
    (cuts[1] - cuts[0]).0.round() as usize
}

#[test]
fn the_steps_of_how_to_play_share_a_page() {
    for (case, printed) in in_every_print(Job::Kit, &[("print.parts", "rules")]) {
        assert_eq!(reading::pages_of_steps(&printed.player), 1, "{case:?}");
    }
}

#[test]
fn a_ladder_has_its_example_and_its_rows_stay_together_in_the_index() {
    let settings = [("roster", "class"), ("scramble.moves", "1,2,3,4"), ("key.style", "index")];
    for (case, Printed { player, key, sheets, .. }) in in_every_print(Job::Worksheets, &settings) {
        assert_eq!(of_kind(&player, "Example").len(), sheets.len(), "{case:?}");
        let key = key.unwrap();
        let pages = key.pages.iter().map(|page| reading::rows(&key, page)).collect_vec();
        assert!(pages.len() > 1);
        for sheet in &sheets {
            let name = sheet.name().unwrap().split(' ').next().unwrap();
            let counts = pages.iter().map(|rows| rows.iter().filter(|row| row.contains(name)).count());
            assert_eq!(counts.filter(|&count| count > 0).collect_vec(), [4], "{case:?}: {name}");
        }
    }
}

#[test]
fn a_slide_names_the_lines_of_both_boards_and_its_move_once() {
    for (case, printed) in in_every_print(Job::Slides, &[]).iter().step_by(2) {
        for moved in &of_kind(&printed.player, "Before")[1..] {
            assert_eq!(Axis::BOTH.map(|axis| count_name(&moved.words, axis, 3)), [2, 2], "{case:?}: {:?}", moved.words);
        }
    }
}

#[test]
fn the_log_of_a_two_up_slip_names_its_rows() {
    for (case, printed) in in_every_print(Job::Worksheets, &[("print.per-page", "2")]).iter().step_by(2) {
        let log = &of_kind(&printed.player, "A blank log")[0];
        let names = count_name(&log.words, Axis::Row, 3);
        assert!(printed.per_page == 2 && names == 2, "{case:?}: {:?}", log.words);
    }
}

#[test]
fn a_board_is_the_same_from_left_to_right_in_every_language() {
    let labels = |printed: &Printed| {
        let boards = ["Starter", "Target"].into_iter().flat_map(|kind| of_kind(&printed.player, kind));
        boards.map(|board| board.labels_by_place(9)).collect_vec()
    };
    let all = in_every_print(Job::Worksheets, &[]);
    assert_eq!(labels(&all[0].1).last().unwrap(), "123456789");
    assert!(all.iter().map(|(_, printed)| labels(printed)).all_equal());
}
