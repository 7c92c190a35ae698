//! What the library offers a front end that shows its work before it prints.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, io};

use shiftgrid::{Board, Cache, Environment, Job, Move, Roster, Spec};

use crate::support::{Disk, Sandbox, project, spec};

#[test]
fn a_spec_is_written_in_its_usual_spelling_and_makes_the_same_files() {
    let typed = "Title = \"a \\\"b\\\" 'c'\"\nTarget = [['a,b', '2'], ['3', '4']]\npicture = 'tests\\data\\waves.png'\n\
                 [PRINT]\nLarge = 'No'\nPer_Page = '2'\npaper = 'Letter'\n[groups]\n'Red.foxes' = '2'\n\
                 [[puzzle]]\nShifts = 'R1 left'\n[scramble]\nseed = '07'\nmoves = [1, 2]\ncount = 1";
    let spec = Spec::parse("spec", typed).unwrap();
    let written = spec.to_toml();
    for line in ["large = false\n", "per-page = 2\n", "paper = \"letter\"\n", "\"Red.foxes\" = 2\n", "moves = [1, 2]\n"]
    {
        assert!(written.contains(line), "{line}{written}");
    }
    let again = Spec::parse("spec", &written).unwrap();
    assert_eq!(again.to_toml(), written);
    let [one, other] = [spec, again].map(|spec| shiftgrid::generate(Job::Worksheets, &spec, &Disk).unwrap());
    assert!(one.player().unwrap().bytes() == other.player().unwrap().bytes());
    assert!(one.key().unwrap().bytes() == other.key().unwrap().bytes());
}

#[test]
fn a_bad_value_is_written_as_it_stands() {
    let spec = Spec::parse("spec", "print.large = 'Maybe'\nprint.paper = 'B5'\n[[puzzle]]").unwrap();
    assert_eq!(spec.to_toml(), "[[puzzle]]\n\n[print]\npaper = \"B5\"\nlarge = \"Maybe\"\n");
}

#[test]
fn pages_say_which_of_them_are_the_key() {
    let output =
        shiftgrid::lay_out(Job::Worksheets, &spec("scramble.count = 2\nkey.place = 'last-page'"), &()).unwrap();
    let pages: Vec<bool> = output.player().unwrap().pages().map(|page| page.is_key()).collect();
    assert_eq!(pages[..3], [false, false, true]);
    assert!(pages[2..].iter().all(|&is_key| is_key));
    assert_eq!(output.player().unwrap().page(2).unwrap().bookmark(), Some("Host key"));
}

#[test]
fn pages_say_which_of_them_show_the_picture() {
    let output = shiftgrid::lay_out(Job::Kit, &spec("picture = 'tests/data/waves.png'"), &Disk).unwrap();
    let pages: Vec<bool> = output.player().unwrap().pages().map(|page| page.shows_picture()).collect();
    assert_eq!(pages[..4], [false, false, true, true]);
}

#[test]
fn the_crop_is_drawn_where_the_tiles_are_cut() {
    let (width, height) = image::image_dimensions(project("examples/harbour.png")).unwrap();
    assert_eq!(width * 3, height * 4);
    let crop = |settings: &str| {
        shiftgrid::lay_out(Job::Kit, &spec(settings), &Disk).unwrap().player().unwrap().crop_to_svg().unwrap()
    };
    // A square grid leaves an eighth of the width on each side.
    let svg = crop("picture = 'examples/harbour.png'").unwrap();
    assert!(svg.contains("viewBox=\"0 0 480 360\"") && svg.contains("M60.00 0.00h360.00v360.00"), "{svg}");
    assert_eq!(crop(""), None);
    let sandbox = Sandbox::new();
    for (width, height, view) in [(1, 1, "0 0 480 480"), (1, 2000, "0 0 1 480"), (2000, 1, "0 0 480 1")] {
        let path = sandbox.path("thin.png");
        image::GrayImage::new(width, height).save(&path).unwrap();
        let svg = crop(&format!("picture = '{}'", path.display())).unwrap();
        assert!(svg.contains(&format!("viewBox=\"{view}\"")), "{svg}");
    }
}

#[test]
fn pictured_moves_wrap_at_the_width_and_never_shrink_away() {
    let board: Board = "712/356/489".parse().unwrap();
    let moves: Vec<Move> = ["C1 up", "R1 left", "R2 left"].iter().map(|text| text.parse().unwrap()).collect();
    let size = |width_mm: f32| {
        let document = shiftgrid::lay_out_moves(&spec(""), &board, &moves, width_mm, &()).unwrap();
        assert_eq!(document.to_pdf().unwrap().page_count(), 1);
        document.page(0).map(|page| (page.width_mm(), page.height_mm())).unwrap()
    };
    let (one_line, two_lines) = (size(1000.0), size(80.0));
    assert!(one_line.0 < 250.0 && two_lines.0 <= 80.0 && two_lines.1 > 1.5 * one_line.1, "{one_line:?} {two_lines:?}");
    assert!([0.0, -5.0, f32::NAN].into_iter().all(|width| size(width).0 > 30.0));

    let stranger: Board = "ABC/DEF/GHI".parse().unwrap();
    assert!(shiftgrid::lay_out_moves(&spec(""), &stranger, &moves, 100.0, &()).is_err());
}

#[test]
fn a_reading_has_the_refused_rows_and_each_group_once() {
    let list = "name,group,moves\nAl Roe,red_foxes,\nNguy?n An,Red Foxes,3\nBo Li,owls,\nCy Fox,RED FOXES,random";
    let roster = Roster::parse("class.csv", list, &spec("groups.'Red-foxes' = 2")).unwrap();
    let refused: Vec<_> = roster.refused().iter().map(|row| (row.row(), row.name(), row.moves())).collect();
    assert_eq!(refused, [(3, "Nguy?n An", Some("3")), (4, "Bo Li", None)]);
    assert_eq!(roster.faults().iter().map(|fault| fault.key()).collect::<Vec<_>>(), [Some("roster"), Some("groups")]);
    let groups: Vec<_> = roster.groups().iter().map(|group| (group.name(), group.moves())).collect();
    assert_eq!(groups, [("Red-foxes", Some("2")), ("owls", None)]);
    assert_eq!(roster.pupils()[1].moves(), Some("random"));
}

#[test]
fn every_example_survives_being_written() {
    let examples = fs::read_dir(project("examples")).unwrap().map(|entry| entry.unwrap().path());
    let specs: Vec<_> = examples.filter(|path| path.extension().is_some_and(|end| end == "toml")).collect();
    assert!(specs.len() > 5);
    for path in specs {
        let mut spec = Spec::parse(&path, fs::read(&path).unwrap()).unwrap();
        spec.set("scramble.seed", "1", "test").unwrap();
        let again = Spec::parse(&path, spec.to_toml()).unwrap();
        let [one, other] = [spec, again].map(|spec| shiftgrid::lay_out(Job::Kit, &spec, &Disk).unwrap());
        assert_eq!(one.to_json(None, None), other.to_json(None, None), "{}", path.display());
    }
}

#[test]
fn a_cache_changes_no_result_when_the_picture_or_the_grid_changes() {
    /// Every path gives the one file.
    struct OneFile<'c>(&'static str, Option<&'c Cache>);

    impl Environment for OneFile<'_> {
        fn read(&self, _: &Path, _: u64) -> io::Result<Vec<u8>> {
            fs::read(project(&format!("tests/data/pictures/{}", self.0)))
        }

        fn cache(&self) -> Option<&Cache> {
            self.1
        }
    }

    let cache = Cache::default();
    for (file, settings) in
        [("grey.jpg", ""), ("grey.jpg", "print.large = true"), ("cmyk.jpg", ""), ("cmyk.jpg", "rows = 2")]
    {
        let spec = spec(&format!("picture = 'photo'\nscramble.count = 1\n{settings}"));
        let [cached, fresh] = [Some(&cache), None]
            .map(|cache| shiftgrid::generate(Job::Worksheets, &spec, &OneFile(file, cache)).unwrap());
        assert!(cached.player().unwrap().bytes() == fresh.player().unwrap().bytes(), "{file} {settings}");
    }
}

#[test]
fn a_cache_spares_a_second_search_and_changes_no_deal() {
    #[derive(Default)]
    struct Watcher(Option<Cache>, AtomicBool);

    impl Environment for Watcher {
        fn progress(&self, stage: &str, _: usize, _: usize) {
            self.1.fetch_or(stage == "searching", Ordering::Relaxed);
        }

        fn cache(&self) -> Option<&Cache> {
            self.0.as_ref()
        }
    }

    let cached = Watcher(Some(Cache::default()), AtomicBool::default());
    let run = |settings: &str, watcher: &Watcher| {
        let output = shiftgrid::lay_out(Job::Worksheets, &spec(&format!("scramble.count = 3\n{settings}")), watcher);
        (output.unwrap().to_json(None, None), watcher.1.swap(false, Ordering::Relaxed))
    };
    let hard = "columns = 4\nscramble.moves = [12, 'random']\nscramble.seed = 1";
    let (first, has_searched) = run(hard, &cached);
    assert!(has_searched);
    assert_eq!(run(&format!("title = 'Friday'\n{hard}"), &cached), (first, false));
    for settings in [
        "columns = 4\nscramble.moves = [4, 9, 11]\nscramble.seed = 2",
        "rows = 4\nscramble.moves = [4, 9, 11]\nscramble.seed = 2",
        "target = 'AABB/CDEF/GHIJ'\nscramble.moves = [4, 9]\nscramble.seed = 2",
    ] {
        assert_eq!(run(settings, &cached).0, run(settings, &Watcher::default()).0, "{settings}");
    }
}

#[test]
fn a_run_says_which_settings_could_act_and_what_they_came_to() {
    let usable = |job, settings: &str, key: &str| {
        let output = shiftgrid::lay_out(job, &spec(&format!("scramble.seed = 1\n{settings}")), &()).unwrap();
        let found = output.usable_settings().find(|(setting, _)| setting.key() == key);
        found.map(|(_, value)| value.unwrap_or("as given").to_owned())
    };
    for (job, settings, key, expected) in [
        (Job::Kit, "", "print.parts", Some("rules, mat, target, cards, puzzles")),
        (Job::Kit, "print.simple = true", "print.parts", Some("rules, target, cards, puzzles")),
        (Job::Kit, "print.simple = true", "log.style", None),
        (Job::Kit, "", "print.stack", None),
        (Job::Kit, "print.per-page = 4", "print.stack", Some("as given")),
        (Job::Kit, "labels = 'shapes'", "log.style", Some("moves")),
        (Job::Kit, "lesson = 'method'", "key.method", Some("true")),
        (Job::Booklet, "", "print.per-page", Some("2")),
        (Job::Booklet, "", "scramble.moves", Some("2, 3, 4, 5, 6")),
        (Job::Slides, "", "print.flip", None),
    ] {
        assert_eq!(usable(job, settings, key).as_deref(), expected, "{job:?} {settings} {key}");
    }
}

#[test]
fn a_verdict_can_be_had_in_another_language() {
    let report = shiftgrid::check(&spec("starter = '712/356/489'"), "log", "C1 up 123/456/789", &()).unwrap();
    let (english, german) = (report.verdict(), report.in_language("de").verdict());
    assert!(english[0].contains("miscopied"), "{english:?}");
    assert!(english.iter().zip(&german).all(|(one, other)| one != other) && !german.concat().contains("miscopied"));
}
