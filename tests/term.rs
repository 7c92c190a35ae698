//! Classes go through a term of joins, leaves, new exports and changes of level, with the library alone.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use shiftgrid::{Environment, Job, Spec};

use crate::support::{all_differ, pupil_name};

/// The scarcest levels, so that boards have to go round.
const LEVELS: [&str; 5] = ["1", "2", "2", "3", "1 2"];
const WEEKS: usize = 7;

#[derive(Default)]
struct Folder {
    roster: String,
    class: Option<Vec<u8>>,
}

impl Environment for Folder {
    fn read(&self, path: &Path, _: u64) -> io::Result<Vec<u8>> {
        let file = if path == "class.csv" { Some(self.roster.clone().into_bytes()) } else { self.class.clone() };
        file.ok_or(io::ErrorKind::NotFound.into())
    }
}

/// The boards of each pupil, by their place among all the names.
type Sheets = BTreeMap<usize, Vec<String>>;

impl Folder {
    fn run(&mut self, job: Job, settings: &[(&str, &str)]) -> Sheets {
        let mut spec = Spec::default();
        for (key, value) in [("class", "4b.json"), ("key.style", "index")].iter().chain(settings) {
            spec.set(key, value, "the test").unwrap();
        }
        let output = shiftgrid::lay_out(job, &spec, self).unwrap_or_else(|error| panic!("{error}\n{}", self.roster));
        if let Some(update) = output.class_update() {
            assert_eq!(update.before(), self.class.as_deref());
            self.class = Some(update.after().to_vec());
        }
        let mut sheets = Sheets::new();
        for puzzle in output.puzzles() {
            let name = puzzle.name().unwrap().to_lowercase();
            let pupil =
                (0..80).find(|&index| pupil_name(index).split(' ').all(|word| name.contains(&word.to_lowercase())));
            sheets.entry(pupil.unwrap()).or_default().push(puzzle.starter().to_string());
        }
        sheets
    }
}

fn export(levels: &BTreeMap<usize, &str>, has_ids: bool, random: &mut ChaCha8Rng) -> String {
    let mut rows = Vec::new();
    for (&pupil, level) in levels {
        let (name, id) = (pupil_name(pupil), if has_ids { (7000 + pupil).to_string() } else { String::new() });
        let (first, last) = name.split_once(' ').unwrap();
        let spellings =
            [name.clone(), name.to_uppercase(), format!("\"{last}, {first}\""), format!(" {first}  {last} ")];
        rows.push(format!("{},{level},{id}", spellings.choose(random).unwrap()));
    }
    rows.shuffle(random);
    format!("name,moves,id\n{}", rows.join("\n"))
}

#[test]
fn nobody_gets_a_board_twice_and_every_week_is_printed_again_exactly() {
    for seed in 0..6_u64 {
        let (mut random, mut folder) = (ChaCha8Rng::seed_from_u64(seed), Folder::default());
        let mut levels: BTreeMap<usize, &str> = (0..14).map(|pupil| (pupil, LEVELS[pupil % LEVELS.len()])).collect();
        let (mut weeks, mut had) = (Vec::new(), BTreeSet::new());
        let mut count_as_had = |sheets: &Sheets| {
            for (&pupil, boards) in sheets {
                assert!(boards.iter().all(|board| had.insert((pupil, board.clone()))), "seed {seed}, pupil {pupil}");
            }
        };
        for _ in 0..WEEKS {
            for _ in 0..4 {
                let pupil = random.random_range(0..20);
                match random.random_bool(0.3) {
                    true => levels.remove(&pupil),
                    false => levels.insert(pupil, LEVELS.choose(&mut random).unwrap()),
                };
            }
            folder.roster = export(&levels, seed % 2 == 0, &mut random);
            let settings = [("roster", "class.csv"), ("scramble.round", "next"), ("scramble.seed", &*seed.to_string())];
            let mut sheets = folder.run(Job::Worksheets, &settings);
            assert!(sheets.keys().eq(levels.keys()), "seed {seed}");
            count_as_had(&sheets);

            let name = pupil_name(*levels.keys().nth(random.random_range(0..levels.len())).unwrap());
            let afresh = folder.run(Job::WorksheetsAgain, &[("print.only", &name)]);
            assert_eq!(afresh.len(), 1);
            count_as_had(&afresh);
            sheets.extend(afresh);
            assert!(all_differ(sheets.values().map(|boards| boards.iter().collect::<BTreeSet<_>>())), "seed {seed}");
            weeks.push(sheets);
        }
        let recorded = folder.class.clone();
        for (sheets, week) in weeks.iter().zip(1_usize..) {
            let job = if week % 2 == 0 { Job::Worksheets } else { Job::WorksheetsKey };
            assert_eq!(&folder.run(job, &[("scramble.round", &week.to_string())]), sheets, "seed {seed}, week {week}");
        }
        assert_eq!(folder.class, recorded);
    }
}

/// 3 by 3 has twelve boards of one move. To give each pupil all of them, each week must go round the earlier ones.
#[test]
fn twelve_pupils_get_all_twelve_boards_before_the_level_runs_out() {
    let mut folder = Folder { roster: crate::support::roster_of(12), class: None };
    let settings =
        [("roster", "class.csv"), ("scramble.round", "next"), ("scramble.seed", "1"), ("scramble.moves", "1")];
    let weeks: Vec<Sheets> = (0..12).map(|_| folder.run(Job::Worksheets, &settings)).collect();
    assert!(weeks.iter().all(|sheets| sheets.len() == 12 && all_differ(sheets.values())));
    assert!(all_differ(weeks.iter().flatten()));
}
