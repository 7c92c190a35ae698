//! Class lists as school systems export them, through the command line.

use std::fs;

use crate::support::{Record, Sandbox, files_below, project};

#[test]
fn every_export_gives_its_names_or_where_that_is_allowed_a_refusal() {
    let sandbox = Sandbox::new();
    let expected = fs::read_to_string(project("tests/data/exports/expected.tsv")).unwrap();
    assert_eq!(expected.lines().count(), files_below(&project("tests/data/exports")).len());
    for line in expected.lines().skip(1) {
        let [file, names, may_be_refused] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let ran = sandbox.run(&format!("worksheets --roster @tests/data/exports/{file} --seed 1 --json"));
        if ran.status == Some(2) {
            assert!(may_be_refused == "yes" && ran.err.contains(file) && ran.err.contains("help:"), "{}", ran.err);
            continue;
        }
        let read = Record(serde_json::from_str(&ran.out).unwrap()).texts("name");
        assert_eq!(read.join("|"), names, "{file}");
        let range = format!("from `{}` to `{}`", read[0], read[read.len() - 1]);
        assert!(
            ran.err.contains(&format!("read {} pupils from `", read.len())) && ran.err.contains(&range),
            "{}",
            ran.err
        );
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
