//! Nothing is lost: output paths, failed writes, `init` and closed pipes.

use std::fs;

use crate::support::Sandbox;

/// A sandbox that holds an earlier run's sheets and key.
fn with_old_files() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("kit.pdf", "old sheets");
    sandbox.write("kit-key.pdf", "old key");
    sandbox
}

fn assert_untouched(sandbox: &Sandbox) {
    assert_eq!(sandbox.file_names(), ["kit-key.pdf", "kit.pdf"]);
    assert_eq!([sandbox.read("kit.pdf"), sandbox.read("kit-key.pdf")], [&b"old sheets"[..], b"old key"]);
}

#[test]
fn the_output_must_be_a_pdf_in_a_folder_that_exists() {
    let sandbox = Sandbox::with_spec("");
    sandbox.refuse("kit -o spec.toml", &["does not end in .pdf"]);
    sandbox.refuse("kit -o nowhere/kit.pdf", &["no folder nowhere"]);
    sandbox.succeed("kit -o Class.4B.PDF");
    assert_eq!(sandbox.file_names(), ["Class.4B-key.pdf", "Class.4B.PDF", "spec.toml"]);
}

#[test]
fn a_key_that_cannot_be_replaced_keeps_the_old_sheets_too() {
    let sandbox = with_old_files();
    let writable = fs::metadata(sandbox.path("kit-key.pdf")).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(sandbox.path("kit-key.pdf"), read_only).unwrap();
    sandbox.refuse("kit", &["kit-key.pdf", "no file was changed"]);
    assert_untouched(&sandbox);
    fs::set_permissions(sandbox.path("kit-key.pdf"), writable).unwrap();
    sandbox.succeed("kit");
    assert!(sandbox.read("kit-key.pdf").starts_with(b"%PDF"));
}

#[cfg(unix)]
#[test]
fn a_write_that_runs_out_of_room_leaves_the_old_files() {
    let sandbox = with_old_files();
    let ran = sandbox.run_under("ulimit -f 8", "kit");
    assert!(ran.status == Some(2) && ran.err.contains("free some space"), "{}", ran.err);
    assert_untouched(&sandbox);
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_leaves_the_old_files() {
    use std::io::Write;
    let sandbox = with_old_files();
    // It cannot finish while its spec is still arriving, and a full pipe shows that it has started.
    let mut child = sandbox.command("kit -").stdin(std::process::Stdio::piped()).spawn().unwrap();
    let mut spec = child.stdin.take().unwrap();
    spec.write_all(&[b'\n'; 500_000]).unwrap();
    assert!(std::process::Command::new("sh").args(["-c", &format!("kill {}", child.id())]).status().unwrap().success());
    assert!(!child.wait().unwrap().success());
    assert_untouched(&sandbox);
}

#[test]
fn a_closed_pipe_ends_the_tool_quietly() {
    let sandbox = Sandbox::new();
    for line in ["kit --json --quiet", "check --starter 21/34 'R1 left'", "completions bash", "man"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = sandbox.command(line).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{line}: {output:?}");
    }
}

#[test]
fn init_overwrites_nothing_without_force() {
    let sandbox = Sandbox::new();
    sandbox.write("class.csv", "mine");
    sandbox.write("words/key.xml", "mine");
    sandbox.write("shiftgrid.toml", "mine");
    sandbox.refuse("init --example class", &["class.csv exists already", "another folder"]);
    assert!(["init --example class", "init class.csv"].iter().all(|line| !sandbox.run(line).err.contains("--force")));
    sandbox.refuse("init --templates words", &["key.xml exists already", "--force"]);
    sandbox.succeed("init --example class --templates words --force");
    assert!(sandbox.read("class.csv").starts_with(b"first name") && sandbox.read("words/key.xml") != b"mine");
    assert_eq!(sandbox.read("class-previous.csv"), b"mine");
    assert_eq!(sandbox.record("worksheets shiftgrid.toml --templates words").lengths().len(), 30);
}

#[test]
fn help_manual_and_completions_know_the_flags() {
    let sandbox = Sandbox::new();
    for line in ["--help", "worksheets --help", "man"] {
        assert!(sandbox.run(line).out.replace("\\-", "-").contains("shiftgrid worksheets --count 10"), "{line}");
    }
    let lists = |flag| ["kit", "slides", "report"].map(|job| sandbox.run(&format!("{job} --help")).out.contains(flag));
    assert_eq!([lists("--paper <"), lists("--rows <")], [[true, false, true], [true, true, false]]);
    for line in ["man", "completions bash", "completions zsh", "completions fish", "completions powershell"] {
        assert!(sandbox.run(line).out.replace("\\-", "-").contains("large-print"), "{line}");
    }
}
