//! The rules of `docs/architecture.md` that a search of the source can enforce.

use std::fs;

use crate::support::{files_below, project};

/// Each library module in the order of `lib.rs`, with its source less tests and comments.
fn modules() -> Vec<(String, String)> {
    let root = fs::read_to_string(project("src/lib.rs")).unwrap();
    let files = files_below(&project("src"));
    let source = |name: &str| {
        let own = files
            .iter()
            .filter(|path| path.starts_with(project("src").join(name)) || **path == project(&format!("src/{name}.rs")));
        let texts = own
            .filter(|path| !path.ends_with("tests.rs") && !path.starts_with(project("src/generate/sweep")))
            .map(|path| fs::read_to_string(path).unwrap());
        let code = |text: String| {
            text.lines()
                .take_while(|line| *line != "#[cfg(test)]")
                .filter(|line| !line.trim().starts_with("//"))
                .collect::<String>()
        };
        texts.map(code).collect()
    };
    let modules: Vec<(String, String)> = root
        .lines()
        .filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'))
        .map(|name| (name.into(), source(name)))
        .collect();
    assert!(modules.len() > 10 && modules.iter().all(|module| !module.1.is_empty()));
    modules
}

#[test]
fn a_module_imports_only_from_those_above_it() {
    let modules = modules();
    for (position, (name, source)) in modules.iter().enumerate() {
        let paths = source.split("crate::").skip(1).map(|rest| match rest.strip_prefix('{') {
            Some(list) => list.split('}').next().unwrap(),
            None => rest.split([':', ';']).next().unwrap(),
        });
        for import in paths.flat_map(|list| list.split(',')).map(str::trim) {
            assert!(modules[..=position].iter().any(|above| above.0 == import), "{name} imports {import}");
        }
    }
}

#[test]
fn the_library_uses_no_file_clock_entropy_or_flag_and_one_module_knows_pdf() {
    for (name, source) in modules() {
        let outside = [
            "std::fs",
            "std::time",
            "std::env",
            "std::process",
            "std::net",
            "SysRng",
            "println!",
            ".exists()",
            ".is_file()",
            ".is_dir()",
            "`--",
            "`shiftgrid ",
        ];
        let pdf: &[&str] = match &*name {
            "pdf" => &[],
            // It reads the PDFs of an old release.
            "compat" => &["printpdf"],
            _ => &["printpdf", "lopdf"],
        };
        let threads: &[&str] = if name == "parallel" { &[] } else { &["rayon", "std::thread"] };
        assert_eq!(outside.iter().chain(pdf).chain(threads).find(|word| source.contains(*word)), None, "in {name}");
    }
}

#[test]
fn only_the_recipe_asks_which_job_it_is() {
    for (name, source) in modules().into_iter().filter(|(name, _)| name != "recipe") {
        // To name the one job that a helper runs is not to ask.
        assert!(!source.replace("Product::of(Job::", "").contains("Job::"), "{name}");
    }
}
