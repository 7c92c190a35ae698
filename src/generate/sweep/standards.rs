//! Measures that the usual pages must reach, on A4 and on Letter.

use super::figures::{Figure, figures};
use super::{Case, PAPERS};
use crate::frame::Book;
use crate::recipe::Job;

/// The players' pages and the key, on each paper.
fn books(job: Job, settings: &[(&'static str, &str)]) -> Vec<[Book; 2]> {
    let on = |&paper| {
        let settings = settings.iter().map(|&(key, value)| (key, value.to_owned())).collect();
        let (player, _, key) = Case { job, settings, paper, large: false }.books().unwrap();
        [player, key.unwrap()]
    };
    PAPERS[..2].iter().map(on).collect()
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
    for [sheets, _] in books(Job::Worksheets, &[("log.style", "grids")]) {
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
    for language in ["en", "es", "fr", "de", "pt"] {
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
