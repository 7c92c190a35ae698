//! `cargo bench`: whole-process times of the release binary, printed as Markdown tables.
//!
//! `cargo bench -- 'NAME=COMMAND'` times other programs in turn with it. `{pages}` in a command
//! stands for the number of sheets, and the command is split at spaces.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use shiftgrid::{Job, Spec};

const ROUNDS: usize = 21;

fn main() {
    let folder = tempfile::tempdir().expect("a scratch folder");
    std::env::set_current_dir(folder.path()).expect("the scratch folder can be entered");
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let peers: Vec<(&str, &str)> = arguments.iter().filter_map(|argument| argument.split_once('=')).collect();
    against_peers(&peers);
    scaling();
    photo();
    first_page();
    class_file();
    refusals();
    solver();
    classes();
}

fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let program = words.next().expect("a command");
    let mut command = Command::new(if program == "shiftgrid" { env!("CARGO_BIN_EXE_shiftgrid") } else { program });
    command.args(words).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

fn time(line: &str) -> Duration {
    let start = Instant::now();
    assert!(command(line).status().is_ok_and(|status| status.success()), "failed: {line}");
    start.elapsed()
}

/// The median time of each command. They take turns, so that a busy moment is shared.
fn medians(lines: &[String], rounds: usize) -> Vec<f64> {
    let mut times = vec![Vec::new(); lines.len()];
    for _ in 0..rounds {
        lines.iter().zip(&mut times).for_each(|(line, times)| times.push(time(line)));
    }
    times.iter_mut().map(|times| times.select_nth_unstable(rounds / 2).1.as_secs_f64() * 1000.0).collect()
}

/// The peak of resident memory, sampled from Linux's own high-water mark.
fn peak_memory(line: &str) -> String {
    let mut child = command(line).spawn().expect("the command starts");
    let mut peak = None;
    while child.try_wait().is_ok_and(|status| status.is_none()) {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kibibytes =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<u64>().ok());
        peak = kibibytes.max(peak);
        std::thread::sleep(Duration::from_micros(200));
    }
    child.wait().expect("the command has ended");
    peak.map_or("not measured".into(), |kibibytes| format!("{} MB", kibibytes * 1024 / 1_000_000))
}

fn against_peers(peers: &[(&str, &str)]) {
    println!("| Sheets | Program | Time | shiftgrid's share of it |\n|---|---|---|---|");
    for pages in ["30", "1000"] {
        let own = ("shiftgrid", "shiftgrid worksheets --count {pages} --seed 1");
        let programs: Vec<_> = [own].into_iter().chain(peers.iter().copied()).collect();
        let times =
            medians(&programs.iter().map(|program| program.1.replace("{pages}", pages)).collect::<Vec<_>>(), ROUNDS);
        for ((name, _), time) in programs.iter().zip(&times) {
            println!("| {pages} | {name} | {time:.0} ms | {:.2} |", times[0] / time);
        }
    }
    let bytes = Path::new("worksheets.pdf").metadata().expect("the sheets were written").len();
    println!("\nThe player file of 1,000 sheets has {} bytes a sheet.\n", bytes / 1000);
}

fn scaling() {
    let lines = [1000, 10_000].map(|count| format!("shiftgrid worksheets --count {count} --moves 5 --seed 1"));
    let times = medians(&lines, 9);
    println!("| Sheets at five moves | Time | Ratio | Memory |\n|---|---|---|---|");
    for ((count, line), time) in ["1,000", "10,000"].iter().zip(&lines).zip(&times) {
        println!("| {count} | {time:.0} ms | {:.1} | {} |", time / times[0], peak_memory(line));
    }
}

/// A made-up photo of 12 megapixels, with detail at three scales.
fn photo() {
    let noise = |x: u32, y: u32, salt: u32| {
        let hash = (x.wrapping_mul(0x9E37_79B9) ^ y.wrapping_mul(0x85EB_CA6B) ^ salt).wrapping_mul(0xC2B2_AE35);
        (hash ^ hash >> 15).wrapping_mul(0x27D4_EB2F) >> 24
    };
    let sample = |x, y, colour| {
        [(400, 2), (12, 8), (3, 12)].map(|(side, share)| noise(x / side, y / side, colour) / share).iter().sum::<u32>()
            as u8
    };
    let photo = image::RgbImage::from_fn(4000, 3000, |x, y| [0, 1, 2].map(|colour| sample(x, y, colour)).into());
    let encoder = jpeg_encoder::Encoder::new_file("photo.jpg", 90).expect("a file can be written");
    encoder.encode(&photo, 4000, 3000, jpeg_encoder::ColorType::Rgb).expect("a JPEG");
    let megabytes = Path::new("photo.jpg").metadata().expect("the photo was written").len() as f64 / 1e6;
    let line = "shiftgrid kit --picture photo.jpg --seed 1";
    let (time, memory) = (medians(&[line.into()], 9)[0], peak_memory(line));
    println!("\nA kit from a 12-megapixel JPEG of {megabytes:.1} MB takes {time:.0} ms and {memory}.");
}

/// 300 pupils who have had 40 weeks. Each run starts from the same file.
fn class_file() {
    let name = |pupil: usize| {
        (0..3).map(|place| char::from(b'a' + (pupil / 7_usize.pow(place) % 7) as u8)).collect::<String>()
    };
    let names: Vec<String> = (0..300).map(|pupil| format!("Zoë M{}", name(pupil))).collect();
    let write = |path: &str, text: String| std::fs::write(path, text).expect("a file can be written");
    println!("\n| Run, with 300 pupils after 40 weeks | One puzzle each | A ladder of four |\n|---|---|---|");
    let runs = [
        "worksheets --roster class.csv --round next",
        "worksheets --round 20",
        "check --answers answers.csv",
        "booklet",
        "report",
    ];
    let times = ["4", "3,4,5,6"].map(|moves| {
        write("class.csv", format!("name\n{}", names.join("\n")));
        let ticks = ",yes".repeat(moves.split(',').count());
        write("answers.csv", names.iter().map(|name| format!("{name}{ticks}\n")).collect());
        _ = std::fs::remove_file("4b.json");
        (0..40).for_each(|_| _ = time(&format!("shiftgrid {} --class 4b.json --moves {moves} --seed 1", runs[0])));
        let class = std::fs::read_to_string("4b.json").expect("the class file was written");
        runs.map(|run| {
            let mut times = [(); 9].map(|()| {
                write("4b.json", class.clone());
                time(&format!("shiftgrid {run} --class 4b.json"))
            });
            times.select_nth_unstable(4).1.as_millis()
        })
    });
    for ((run, single), ladder) in runs.iter().zip(times[0]).zip(times[1]) {
        println!("| `{run}` | {single} ms | {ladder} ms |");
    }
}

/// Runs that are too large must be refused at once.
fn refusals() {
    let levels: Vec<String> = (181..=200).map(|moves: usize| moves.to_string()).collect();
    println!("\n| Refused run | Time | Memory |\n|---|---|---|");
    for (name, flags) in [
        ("50,000 sheets with a log of 2,010 rows", "--count 50000 --moves 6 --log-rows 2010".to_owned()),
        ("20 levels of 490 on 10 by 10", format!("--rows 10 --columns 10 --count 490 --moves {}", levels.join(","))),
    ] {
        let line = format!("shiftgrid worksheets {flags}");
        let time = median_ms(|| assert!(command(&line).status().is_ok_and(|status| status.code() == Some(2))));
        println!("| {name} | {time:.0} ms | {} |", peak_memory(&line));
    }
}

/// Within this process, as a preview would draw it.
fn first_page() {
    println!("\n| Sheets | Laying out | Then page 1 as SVG | Then all as PDF |\n|---|---|---|---|");
    for count in [30, 1000] {
        let spec = Spec::parse("bench.toml", format!("scramble.count = {count}\nscramble.seed = 1")).expect("a spec");
        let lay_out = || shiftgrid::lay_out(Job::Worksheets, &spec, &()).expect("worksheets");
        let output = lay_out();
        let sheets = output.player().expect("sheets");
        let laying_out = median_ms(lay_out);
        let svg = median_ms(|| sheets.page(0).expect("a page").to_svg().expect("an SVG"));
        let pdf = median_ms(|| sheets.to_pdf().expect("a PDF"));
        println!("| {count} | {laying_out:.0} ms | {svg:.1} ms | {pdf:.0} ms |");
    }
}

fn median_ms<T>(work: impl Fn() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        std::hint::black_box(work());
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..ROUNDS).map(time).collect();
    times.sort();
    times[ROUNDS / 2].as_secs_f64() * 1000.0
}

/// The puzzles in the record of a command.
fn puzzles(line: &str) -> Vec<Value> {
    let output = command(&format!("{line} --json")).stdout(Stdio::piped()).output().expect("the command runs");
    let record: Value = serde_json::from_slice(&output.stdout).expect("a record");
    record["puzzles"].as_array().expect("puzzles").clone()
}

fn worksheets(rows: usize, columns: usize, moves: &str, count: usize) -> String {
    format!("shiftgrid worksheets --rows {rows} --columns {columns} --moves {moves} --count {count} --seed 1")
}

/// Two cells of a table: the mean length of the keys, and how many are proved shortest.
fn lengths(puzzles: &[Value]) -> String {
    let total: usize = puzzles.iter().map(|puzzle| puzzle["solution"].as_array().map_or(0, Vec::len)).sum();
    let proved = puzzles.iter().filter(|puzzle| puzzle["shortest"] == true).count();
    format!("{:.1} | {proved}", total as f64 / puzzles.len() as f64)
}

fn classes() {
    println!("\n| A class of 30 | Time | Memory | Mean moves | Proved shortest |\n|---|---|---|---|---|");
    for (rows, columns, moves) in [(4, 4, "random"), (4, 4, "50"), (3, 4, "12"), (2, 5, "13")] {
        let line = worksheets(rows, columns, moves, 30);
        let (time, memory) = (medians(std::slice::from_ref(&line), 5)[0], peak_memory(&line));
        println!("| {rows} by {columns}, {moves} | {time:.0} ms | {memory} | {} |", lengths(&puzzles(&line)));
    }
}

fn solver() {
    println!("\n| Boards | Number | Median | Slowest | Memory of the slowest | Mean moves | Proved shortest |");
    println!("|---|---|---|---|---|---|---|");
    let hardest = include_str!("../data/distances.tsv").lines().filter_map(|line| line.strip_prefix("3\t4\t14\t"));
    solve_each("3 by 4, 14 moves", hardest.map(String::from).collect());
    let mirrored = include_str!("../data/distances-4x4.tsv").lines().filter_map(|line| line.strip_prefix("4\t4\t18\t"));
    solve_each("4 by 4, mirrored", mirrored.map(String::from).collect());
    let cases = [
        (3, 4, "random", 50),
        (2, 6, "15", 10),
        (10, 10, "8", 10),
        (4, 4, "random", 200),
        (3, 5, "random", 50),
        (2, 7, "random", 20),
        (2, 8, "random", 10),
        (5, 5, "random", 50),
        (10, 10, "random", 10),
    ];
    for (rows, columns, moves, count) in cases {
        let board = |puzzle: &Value| puzzle["starter"].to_string().replace("],[", "/").replace(['[', ']', '"'], "");
        let unit = if moves == "random" { "" } else { " moves" };
        solve_each(
            &format!("{rows} by {columns}, {moves}{unit}"),
            puzzles(&worksheets(rows, columns, moves, count)).iter().map(board).collect(),
        );
    }
}

/// Each board gets a process of its own, so none profits from another's tables.
fn solve_each(name: &str, boards: Vec<String>) {
    let (mut times, mut keys) = (Vec::new(), Vec::new());
    for board in &boards {
        let (line, start) = (format!("shiftgrid key --starter {board}"), Instant::now());
        keys.extend(puzzles(&line));
        times.push((start.elapsed().as_millis(), line));
    }
    times.sort();
    let (median, (slowest, line)) = (times[times.len() / 2].0, &times[times.len() - 1]);
    let (count, memory) = (boards.len(), peak_memory(line));
    println!("| {name} | {count} | {median} ms | {slowest} ms | {memory} | {} |", lengths(&keys));
}
