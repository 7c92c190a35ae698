//! The examples and the manual stay true.

use std::fs;

use crate::support::{Sandbox, files_below, project};

#[test]
fn every_example_spec_works_as_init_writes_it() {
    let specs =
        files_below(&project("examples")).into_iter().filter(|path| path.extension().is_some_and(|end| end == "toml"));
    let names: Vec<String> = specs.map(|path| path.file_stem().unwrap().to_string_lossy().into()).collect();
    assert!(names.len() >= 6);
    for name in names {
        let sandbox = Sandbox::new();
        sandbox.succeed(&format!("init lessons/mine.toml --example {name}"));
        for job in ["kit", "worksheets", "booklet", "slides", "key"] {
            assert!(!sandbox.record(&format!("{job} lessons/mine.toml --seed 1")).lengths().is_empty(), "{name}");
        }
    }
}

#[test]
fn each_commented_line_of_the_default_spec_is_valid() {
    let commented = fs::read_to_string(project("examples/classic.toml")).unwrap();
    let is_setting = |line: &&str| line.contains(" = ") || line.starts_with("[[");
    let lines = commented.lines().map(|line| line.strip_prefix("# ").filter(is_setting).unwrap_or(line));
    let sandbox = Sandbox::with_spec(&lines.collect::<Vec<_>>().join("\n"));
    sandbox.write("garden.jpg", fs::read(project("tests/data/pictures/grey.jpg")).unwrap());
    sandbox.write("class.csv", "name,group\nAmara,owls");
    sandbox.succeed("init --templates my-templates");
    assert_eq!(sandbox.record("kit spec.toml").lengths(), [2, 2]);
}

#[test]
fn examples_that_share_a_class_list_can_stand_in_one_folder() {
    let sandbox = Sandbox::new();
    sandbox.succeed("init one.toml --example lesson");
    assert!(sandbox.succeed("init two.toml --example six-weeks").starts_with("Wrote two.toml. Next"));
}

#[test]
fn the_ready_made_kits_are_current() {
    for paper in ["a4", "letter"] {
        let (sandbox, line) =
            (Sandbox::new(), format!("kit --seed 2026 --paper {paper} -o examples/classic-{paper}.pdf"));
        fs::create_dir(sandbox.path("examples")).unwrap();
        sandbox.succeed(&line);
        for name in [format!("examples/classic-{paper}.pdf"), format!("examples/classic-{paper}-key.pdf")] {
            // Compared by their pages, as the compressor may choose other bytes on another processor.
            let contents = [fs::read(project(&name)).unwrap(), sandbox.read(&name)].map(|bytes| {
                let mut pdf = lopdf::Document::load_mem(&bytes).unwrap();
                pdf.decompress();
                pdf.objects
                    .into_values()
                    .filter(|object| !matches!(object.type_name(), Ok(b"XRef")))
                    .map(|object| {
                        object
                            .as_stream()
                            .map_or_else(|_| format!("{object:?}").into(), |stream| stream.content.clone())
                    })
                    .collect::<Vec<Vec<u8>>>()
            });
            assert!(contents[0] == contents[1], "{name} is out of date; run: cargo run -- {line}");
        }
    }
}

#[test]
fn five_ways_to_type_a_spec_give_one_kit() {
    let sandbox = Sandbox::new();
    let kit = |spec: &std::path::PathBuf| {
        sandbox.succeed(&format!("kit '{}'", spec.display()));
        [sandbox.read("kit.pdf"), sandbox.read("kit-key.pdf")]
    };
    let kits: Vec<_> = files_below(&project("tests/data/specs")).iter().map(kit).collect();
    assert!(kits.len() == 5 && kits.iter().all(|kit| *kit == kits[0]));
}

#[test]
fn the_manual_lists_every_flag() {
    let sandbox = Sandbox::new();
    let manual =
        ["docs/command-line.md", "docs/spec.md"].map(|page| fs::read_to_string(project(page)).unwrap()).concat();
    let help = ["kit", "board", "check", "init"].map(|command| sandbox.run(&format!("{command} --help")).out).concat();
    let flags: Vec<&str> = help.split_whitespace().filter(|word| word.starts_with("--") && *word != "--help").collect();
    assert!(flags.len() > 25);
    assert_eq!(flags.into_iter().find(|flag| !manual.contains(&format!("`{flag}"))), None);
}

#[test]
fn every_link_in_the_manual_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        let kept =
            heading.trim_start_matches('#').trim().replace(|c: char| !c.is_alphanumeric() && !" -".contains(c), "");
        kept.to_lowercase().replace(' ', "-")
    };
    let pages =
        files_below(&project("docs")).into_iter().filter(|path| path.extension().is_some_and(|end| end == "md"));
    for page in pages.chain([project("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (name, heading) = link.split_once('#').unwrap_or((link, ""));
            let file = if name.is_empty() { page.clone() } else { page.with_file_name(name) };
            let has_heading = |text: String| text.lines().any(|line| line.starts_with('#') && anchor(line) == heading);
            let is_sound =
                if heading.is_empty() { file.exists() } else { fs::read_to_string(file).is_ok_and(has_heading) };
            assert!(is_sound, "{}: {link}", page.display());
        }
    }
}
