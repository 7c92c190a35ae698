//! Class lists as school systems export them and as people paste them, through the command line.

use std::fs;

use crate::support::{Record, Sandbox, files_below, project};

/// No detector tells these from Windows-1252.
const ENCODINGS: [(&str, &str); 3] = [
    ("excel-czech-1250.csv", "windows-1250"),
    ("excel-turkish-1254.csv", "windows-1254"),
    ("excel-mac-roman.csv", "macintosh"),
];

#[test]
fn every_file_gives_its_names_or_where_that_is_allowed_a_refusal() {
    let sandbox = Sandbox::new();
    for folder in ["tests/data/exports", "tests/data/lists"] {
        let expected = fs::read_to_string(project(&format!("{folder}/expected.tsv"))).unwrap();
        assert_eq!(expected.lines().count(), files_below(&project(folder)).len());
        for line in expected.lines().skip(1) {
            let [file, names, may_be_refused] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
            let mut command = format!("worksheets --roster @{folder}/{file} --seed 1 --json");
            if let Some((_, encoding)) = ENCODINGS.iter().find(|(name, _)| *name == file) {
                let said = sandbox.run(&command).err;
                assert!(said.contains("`--encoding`") && said.contains(encoding), "{said}");
                command += &format!(" --encoding {encoding}");
            }
            let ran = sandbox.run(&command);
            if ran.status == Some(2) {
                assert!(may_be_refused == "yes" && ran.err.contains(file) && ran.err.contains("help:"), "{}", ran.err);
                assert!(!command.contains("--encoding"));
                continue;
            }
            let read = Record(serde_json::from_str(&ran.out).unwrap()).texts("name");
            assert_eq!(read.join("|"), names, "{file}");
            let range = format!("from `{}` to `{}`", read[0], read[read.len() - 1]);
            let count = format!("read {} pupils from ", read.len());
            assert!(ran.err.contains(&count) && ran.err.contains(&range), "{}", ran.err);
        }
    }
}

#[test]
fn doubt_is_settled_by_the_flag_or_the_line_that_the_error_gives() {
    let sandbox = Sandbox::with_spec("name-columns = [\"First name\", \"Ukoo\"]\ngroup-column = 3\ngroups.7A = 2");
    sandbox.write("class.csv", "First name,Ukoo,Reg\nAl,Roe,7A\nBo,Li,7A");
    let advice = r#"`--name-columns "First name,Ukoo"` (in a spec, `name-columns = ["First name", "Ukoo"]`)"#;
    sandbox.refuse("worksheets --roster class.csv", &["class.csv, row 1", advice, "3 `Reg`"]);
    assert_eq!(
        sandbox.record("worksheets --roster class.csv --name-columns 'First name,Ukoo'").texts("name"),
        ["Al Roe", "Bo Li"]
    );
    assert_eq!(sandbox.record("worksheets spec.toml --roster class.csv").lengths(), [2, 2]);
    assert!(sandbox.succeed("kit --name-columns 1").contains("`--name-columns` is not used, as there is no roster"));
}
