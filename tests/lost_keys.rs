//! A key, or a file that the user never named, outlives the run that replaces it.

use std::fs;

use shiftgrid::Stamp;

use crate::support::{Desk, project};

fn seed_of(desk: &Desk, name: &str) -> Option<u64> {
    Stamp::read(&desk.read(name)).unwrap().seed()
}

#[test]
fn each_earlier_class_keeps_its_key_and_a_rerun_leaves_no_copy() {
    let desk = Desk::new();
    desk.succeed("worksheets --count 2 --seed 1");
    for rerun in ["worksheets --title Again", "key -o worksheets-key.pdf", "key --for worksheets -o worksheets-key.pdf"]
    {
        desk.succeed(&format!("{rerun} --count 2 --seed 1"));
    }
    assert_eq!(desk.file_names(), ["worksheets-key.pdf", "worksheets.pdf"]);

    let first_key = desk.read("worksheets-key.pdf");
    let said = desk.succeed("worksheets --count 2 --seed 2");
    assert!(said.contains("with the seed 1; it is kept as worksheets-key-previous.pdf"), "{said}");
    assert!(desk.read("worksheets-key-previous.pdf") == first_key);
    assert!(desk.succeed("worksheets --count 2 --seed 3").contains("before it as worksheets-key-previous-2.pdf"));
    let seeds = ["", "-previous", "-previous-2"].map(|ending| seed_of(&desk, &format!("worksheets-key{ending}.pdf")));
    assert_eq!((seeds, desk.file_names().len()), ([3, 2, 1].map(Some), 4));
    assert_eq!(seed_of(&desk, "worksheets.pdf"), None);
}

#[test]
fn whatever_command_replaces_a_key_keeps_it() {
    for (first, second, name) in [
        ("key", "key --starter 231/746/589", "key"),
        ("kit -o a.pdf", "kit --seed 2 -o a-key.pdf", "a-key"),
        ("kit -o a.pdf", "kit --seed 1 -o a-key.pdf --count 1", "a-key"),
        ("kit --place last-page", "kit --seed 2", "kit"),
        ("kit -o a-key.pdf", "kit --seed 1 -o a.pdf", "a-key"),
    ] {
        let desk = Desk::new();
        desk.succeed(&format!("{first} --seed 1"));
        let old = desk.read(&format!("{name}.pdf"));
        assert!(desk.succeed(second).contains(&format!("kept as {name}-previous.pdf")), "{second}");
        assert!(desk.read(&format!("{name}-previous.pdf")) == old, "{second}");
    }
}

#[test]
fn a_strangers_file_is_kept_unless_the_user_named_it() {
    let desk = Desk::new();
    ["maths.pdf", "maths-key.pdf", "key.pdf"].iter().for_each(|name| desk.write(name, format!("%PDF {name}")));
    desk.succeed("kit -o maths.pdf");
    desk.succeed("key --seed 1");
    assert_eq!(
        desk.file_names(),
        ["key-previous.pdf", "key.pdf", "maths-key-previous.pdf", "maths-key.pdf", "maths.pdf"]
    );
    assert_eq!(desk.read("maths-key-previous.pdf"), b"%PDF maths-key.pdf");
}

#[test]
fn sheets_are_known_by_what_they_are() {
    let desk = Desk::new();
    desk.succeed("worksheets --count 1 --title '/Shiftgrid(key 0 7)'");
    fs::rename(desk.path("worksheets-key.pdf"), desk.path("a.pdf")).unwrap();
    desk.refuse("key --seed 1 -o worksheets.pdf", &["players' sheets", "worksheets-key.pdf"]);
    desk.write("a-key.pdf", "a neighbour");
    desk.succeed("key --seed 1 -o a.pdf");
}

#[test]
fn the_files_of_format_1_are_known_too() {
    let desk = Desk::new();
    for name in ["kit.pdf", "kit-key.pdf"] {
        desk.write(name, fs::read(project(&format!("tests/compat/format-1/printed/{name}"))).unwrap());
    }
    desk.refuse("key --seed 1 -o kit.pdf", &["players' sheets"]);
    assert!(desk.succeed("kit").contains("with the seed 5; it is kept as kit-key-previous.pdf"));
    assert_eq!(desk.file_names(), ["kit-key-previous.pdf", "kit-key.pdf", "kit.pdf"]);
}

#[cfg(unix)]
#[test]
fn outputs_that_are_each_other_or_an_input_are_refused() {
    let desk = Desk::with_spec("roster = 'class.csv'");
    desk.write("class.csv", "Al");
    desk.write("a.pdf", "old");
    std::os::unix::fs::symlink("a.pdf", desk.path("a-key.pdf")).unwrap();
    std::os::unix::fs::symlink("class.csv", desk.path("b-key.pdf")).unwrap();
    fs::hard_link(desk.path("spec.toml"), desk.path("c.pdf")).unwrap();
    for (name, other) in [("a", "a.pdf"), ("b", "class.csv"), ("c", "spec.toml")] {
        desk.refuse(&format!("kit spec.toml -o {name}.pdf"), &[&format!("is the same file as {other}")]);
    }
    assert_eq!([desk.read("class.csv"), desk.read("a.pdf")], [&b"Al"[..], b"old"]);
}

#[cfg(unix)]
#[test]
fn a_run_waits_for_another_that_is_replacing_files() {
    let desk = Desk::new();
    let folder = fs::File::open(desk.path(".")).unwrap();
    folder.lock().unwrap();
    let mut run = desk.command("worksheets --count 1 --quiet").spawn().unwrap();
    // Its files are ready under their temporary names, and go no further.
    while desk.file_names().len() < 2 {
        assert!(run.try_wait().unwrap().is_none());
    }
    std::thread::sleep(std::time::Duration::from_millis(200));
    assert!(desk.file_names().iter().all(|name| name.ends_with(".new")));
    folder.unlock().unwrap();
    assert!(run.wait().unwrap().success());
    assert_eq!(desk.file_names(), ["worksheets-key.pdf", "worksheets.pdf"]);
}

#[test]
fn key_for_a_command_is_the_key_that_it_wrote() {
    let desk = Desk::new();
    for command in ["kit", "worksheets"] {
        let flags = "--moves 2,5 --seed 7 --starter 231/746/589 --hints";
        desk.succeed(&format!("{command} {flags}"));
        assert!(!desk.succeed(&format!("key --for {command} {flags} -o {command}-again.pdf")).contains("--for"));
        assert!(desk.read(&format!("{command}-again.pdf")) == desk.read(&format!("{command}-key.pdf")), "{command}");
    }
    assert!(desk.succeed("key --moves 2,5 --seed 7").contains("add `--for kit`"));
    assert!(!desk.succeed("key --moves 2,5 --count 3 --seed 7").contains("--for"));
    desk.refuse("key --for kit", &["without a seed"]);
}
