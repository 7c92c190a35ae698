//! A key, or a file that the user never named, outlives the run that replaces it.

use std::fs;

use shiftgrid::Stamp;

use crate::support::{Sandbox, project};

fn seed_of(sandbox: &Sandbox, name: &str) -> Option<u64> {
    Stamp::read(&sandbox.read(name)).unwrap().seed()
}

#[test]
fn each_earlier_class_keeps_its_key_and_a_rerun_leaves_no_copy() {
    let sandbox = Sandbox::new();
    sandbox.succeed("worksheets --count 2 --seed 1");
    for rerun in ["worksheets --title Again", "key -o worksheets-key.pdf", "key --for worksheets -o worksheets-key.pdf"]
    {
        sandbox.succeed(&format!("{rerun} --count 2 --seed 1"));
    }
    assert_eq!(sandbox.file_names(), ["worksheets-key.pdf", "worksheets.pdf"]);

    let first_key = sandbox.read("worksheets-key.pdf");
    let said = sandbox.succeed("worksheets --count 2 --seed 2");
    assert!(said.contains("with the seed 1; it is kept as worksheets-key-previous.pdf"), "{said}");
    assert!(sandbox.read("worksheets-key-previous.pdf") == first_key);
    assert!(sandbox.succeed("worksheets --count 2 --seed 3").contains("before it as worksheets-key-previous-2.pdf"));
    let seeds =
        ["", "-previous", "-previous-2"].map(|ending| seed_of(&sandbox, &format!("worksheets-key{ending}.pdf")));
    assert_eq!((seeds, sandbox.file_names().len()), ([3, 2, 1].map(Some), 4));
    assert_eq!(seed_of(&sandbox, "worksheets.pdf"), None);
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
        let sandbox = Sandbox::new();
        sandbox.succeed(&format!("{first} --seed 1"));
        let old = sandbox.read(&format!("{name}.pdf"));
        assert!(sandbox.succeed(second).contains(&format!("kept as {name}-previous.pdf")), "{second}");
        assert!(sandbox.read(&format!("{name}-previous.pdf")) == old, "{second}");
    }
}

#[test]
fn a_strangers_file_is_kept_unless_the_user_named_it() {
    let sandbox = Sandbox::new();
    ["maths.pdf", "maths-key.pdf", "key.pdf"].iter().for_each(|name| sandbox.write(name, format!("%PDF {name}")));
    sandbox.succeed("kit -o maths.pdf");
    sandbox.succeed("key --seed 1");
    assert_eq!(
        sandbox.file_names(),
        ["key-previous.pdf", "key.pdf", "maths-key-previous.pdf", "maths-key.pdf", "maths.pdf"]
    );
    assert_eq!(sandbox.read("maths-key-previous.pdf"), b"%PDF maths-key.pdf");
}

#[test]
fn sheets_are_known_by_what_they_are() {
    let sandbox = Sandbox::new();
    sandbox.succeed("worksheets --count 1 --title '/Shiftgrid(key 0 7)'");
    fs::rename(sandbox.path("worksheets-key.pdf"), sandbox.path("a.pdf")).unwrap();
    sandbox.refuse("key --seed 1 -o worksheets.pdf", &["players' sheets", "worksheets-key.pdf"]);
    sandbox.write("a-key.pdf", "a neighbour");
    sandbox.succeed("key --seed 1 -o a.pdf");
}

#[test]
fn the_files_of_format_1_are_known_too() {
    let sandbox = Sandbox::new();
    for name in ["kit.pdf", "kit-key.pdf"] {
        sandbox.write(name, fs::read(project(&format!("tests/compat/format-1/printed/{name}"))).unwrap());
    }
    sandbox.refuse("key --seed 1 -o kit.pdf", &["players' sheets"]);
    assert!(sandbox.succeed("kit").contains("with the seed 5; it is kept as kit-key-previous.pdf"));
    assert_eq!(sandbox.file_names(), ["kit-key-previous.pdf", "kit-key.pdf", "kit.pdf"]);
}

#[cfg(unix)]
#[test]
fn outputs_that_are_each_other_or_an_input_are_refused() {
    let sandbox = Sandbox::with_spec("roster = 'class.csv'");
    sandbox.write("class.csv", "Al");
    sandbox.write("a.pdf", "old");
    std::os::unix::fs::symlink("a.pdf", sandbox.path("a-key.pdf")).unwrap();
    std::os::unix::fs::symlink("class.csv", sandbox.path("b-key.pdf")).unwrap();
    fs::hard_link(sandbox.path("spec.toml"), sandbox.path("c.pdf")).unwrap();
    for (name, other) in [("a", "a.pdf"), ("b", "class.csv"), ("c", "spec.toml")] {
        sandbox.refuse(&format!("kit spec.toml -o {name}.pdf"), &[&format!("is the same file as {other}")]);
    }
    assert_eq!([sandbox.read("class.csv"), sandbox.read("a.pdf")], [&b"Al"[..], b"old"]);
}

#[cfg(unix)]
#[test]
fn a_run_waits_for_another_that_is_replacing_files() {
    let sandbox = Sandbox::new();
    let folder = fs::File::open(sandbox.path(".")).unwrap();
    folder.lock().unwrap();
    let mut run = sandbox.command("worksheets --count 1 --quiet").spawn().unwrap();
    // Its files are ready under their temporary names, and go no further.
    while sandbox.file_names().len() < 2 {
        assert!(run.try_wait().unwrap().is_none());
    }
    std::thread::sleep(std::time::Duration::from_millis(200));
    assert!(sandbox.file_names().iter().all(|name| name.ends_with(".new")));
    folder.unlock().unwrap();
    assert!(run.wait().unwrap().success());
    assert_eq!(sandbox.file_names(), ["worksheets-key.pdf", "worksheets.pdf"]);
}

#[test]
fn key_for_a_command_is_the_key_that_it_wrote() {
    let sandbox = Sandbox::new();
    for command in ["kit", "worksheets"] {
        let flags = "--moves 2,5 --seed 7 --starter 231/746/589 --hints";
        sandbox.succeed(&format!("{command} {flags}"));
        assert!(!sandbox.succeed(&format!("key --for {command} {flags} -o {command}-again.pdf")).contains("--for"));
        assert!(
            sandbox.read(&format!("{command}-again.pdf")) == sandbox.read(&format!("{command}-key.pdf")),
            "{command}"
        );
    }
    assert!(sandbox.succeed("key --moves 2,5 --seed 7").contains("add `--for kit`"));
    assert!(!sandbox.succeed("key --moves 2,5 --count 3 --seed 7").contains("--for"));
    sandbox.refuse("key --for kit", &["without a seed"]);
}
