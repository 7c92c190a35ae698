//! Class lists as people paste them: whatever the list's shape, separator, letter case or line ending.

use shiftgrid::{PassReason, Pupil, Roster};

use crate::support::spec;

const CLASS: &str = "Al Roe|Bo Li|Cy Wu";

fn read(text: &str) -> Roster {
    Roster::parse("class", text, &spec("")).unwrap_or_else(|error| panic!("{text}\n{error}"))
}

fn names(text: &str) -> String {
    names_with(text, "")
}

/// The names with bars between them, or else the first fault.
fn names_with(text: &str, settings: &str) -> String {
    let roster = Roster::parse("class", text, &spec(settings)).unwrap_or_else(|error| panic!("{text}\n{error}"));
    let fault = roster.faults().first().map(|fault| fault.message().to_owned());
    fault.unwrap_or_else(|| roster.pupils().iter().map(Pupil::name).collect::<Vec<_>>().join("|"))
}

/// A `¦` stands for each separator in turn.
fn assert_reads(text: &str, expected: &str) {
    for (separator, ending) in [(",", "\n"), (";", "\r\n"), ("\t", "\r")] {
        let text = text.replace('¦', separator).replace('\n', ending);
        for recase in [str::to_owned, str::to_lowercase, str::to_uppercase] {
            assert_eq!(names(&recase(&text)), recase(expected), "{:?}", recase(&text));
        }
    }
}

#[test]
fn a_number_a_bullet_or_an_address_never_prints() {
    let markers = "#. ,#) ,(#) ,#.,# ,#\t,#.\t,# - ,#: ,#.- ,#º ,[#] ,## ,#、,#¦,•\t,o\t,\u{f0b7}\t,• ,-,* ,- [ ] ,- [x] ,b) ,iv. ";
    for marker in markers.split(',') {
        let marked = |number: usize| marker.replacen('#', "%", 1).replace("%#", "#%").replace('%', &number.to_string());
        let [one, two, three] = [1, 2, 3].map(marked);
        assert_reads(&format!("{one}Al Roe\n{two}Bo Li\n{three}Cy Wu"), CLASS);
        assert_reads(&format!("Maple Class\n{one}Al Roe\n{two}Bo Li\n{three}Cy Wu\n"), CLASS);
        assert_reads(&format!("Al Roe\n{two}Bo Li\n{three}Cy Wu"), CLASS);
        assert_reads(&format!("{one}Al Roe\nBo Li\n{three}Cy Wu"), CLASS);
    }
    for text in [
        "Oak School\nChess\n1. Al Roe\n2. Bo Li\n3. Cy Wu\n4.\n5. ______\n6",
        "Owls\n1. Al Roe\n2. Bo Li\n\nFoxes\n1. Cy Wu\n2.",
        "Year 4, Mrs Day\nAl Roe\nBo Li\nCy Wu",
        "[12/09/2025, 08:14] Jo Day: Class list\n1. Al Roe\n2. Bo Li\n3. Cy Wu",
        "Hello, parents\n1. Al Roe\n2. Bo Li\n3. Cy Wu",
        "- **Al Roe**\n- *Bo Li*\n- Cy Wu",
        "No. 1 Al Roe\nNo. 2 Bo Li\nNo. 3 Cy Wu",
        "1.\nAl Roe\n2.\nBo Li\n3.\nCy Wu",
        "Name¦Age\n1. Al Roe¦7\n2. Bo Li¦8\nCy Wu¦7",
        "Rank¦Name¦Score\n1¦Al Roe¦3\n2¦Bo Li¦4\n3¦Cy Wu¦5\n4¦¦\n5¦¦0",
        "Al Roe <al@example.org>\n'Bo Li' <bo@example.org>\nCy Wu (cy@example.org)",
    ] {
        assert_reads(text, CLASS);
    }
    assert_reads("Name\n\"Al &amp;\",\n\"Bo\" Li", "Al &amp;|\"Bo\" Li");
    assert_reads("A. Roe\n't Hart\n4B Owls\n(Bo) Li", "A. Roe|'t Hart|4B Owls|(Bo) Li");
}

#[test]
fn names_that_run_on_are_a_list() {
    for text in [
        "Al Roe¦Bo Li¦Cy Wu",
        "Al Roe¦ Bo Li¦ Cy Wu.",
        "Al Roe¦ Bo Li\nCy Wu",
        "Al Roe, Bo Li and Cy Wu",
        "Al Roe, Bo Li, & Cy Wu",
        "Al Roe، Bo Li، Cy Wu",
        "Class 4B\nAl Roe¦ Bo Li¦ Cy Wu",
        "Name\nAl Roe¦ Bo Li¦ Cy Wu",
        "Teachers: Jo Day, Mo Fox\nAl Roe, Bo Li, Cy Wu",
        "From: Jo Day <j@example.org>\nTo: Al Roe <a@example.org<mailto:a@example.org>>; Bo Li <b@example.org>; Cy Wu\nSubject: Trip\nDate: May",
        "Class 4B: Al Roe¦ Bo Li¦ Cy Wu",
        "1. Al Roe¦ 2. Bo Li¦ 3. Cy Wu",
        "1. Al Roe 2. Bo Li 3) Cy Wu",
        "• Al Roe • Bo Li • Cy Wu",
        "To: Al Roe <a@example.org>¦ \"Bo Li\" <b@example.org>¦\nCy Wu <c@example.org>",
    ] {
        assert_reads(text, CLASS);
    }
    for (text, expected) in [
        ("Al¦ Bo¦ Cy", "Al|Bo|Cy"),
        ("Al¦ Bo¦ Cy\nDi¦ Al", "Al|Bo|Cy|Di|Al"),
        ("Al Roe, Bo Li,\nCy Wu, Di Ng", "Al Roe|Bo Li|Cy Wu|Di Ng"),
        ("Al Roe; Bo Li\nCy Wu; Di Ng", "Al Roe|Bo Li|Cy Wu|Di Ng"),
        ("Red: Al, Bo\nBlue: Cy, Di", "Al|Bo|Cy|Di"),
        ("Roe, Al; Li, Bo; Wu, Cy", "Roe, Al|Li, Bo|Wu, Cy"),
        ("\"Roe, Al\" <a@example.org>, \"Li, Bo\" <b@example.org>", "Roe, Al|Li, Bo"),
        ("Al Roe, Bo Li, José Ortega y Gasset", "Al Roe|Bo Li|José Ortega y Gasset"),
    ] {
        assert_reads(text, expected);
    }
}

#[test]
fn a_surname_and_a_first_name_on_each_line_stay_one_pupil() {
    for expected in [
        "Roe, Al",
        "Roe, Al|Li, Bo|Wu, Cy",
        "Roe, Al, Jr.|Li, Bo|Wu, Cy",
        "García López, María José|Ruiz Gil, Ana Belén",
        "Ruiz Soto, Ana|Vega Paz, José Luis|Mora Gil, Eva|De Leon, Juan, Cruz|Lara Rey, Luz",
        "Ruiz Soto, Ana María|Al Roe|Bo Li|Cy Wu",
        "van der Berg, Anna Maria",
    ] {
        let lines: Vec<&str> = expected.split('|').collect();
        assert_reads(&lines.join("\n"), expected);
        assert_reads(&format!("Name\n1. {}", lines.join("\n2. ")), expected);
        assert_reads(&format!("{} <a@example.org>", lines.join(" <b@example.org>\n")), expected);
    }
    for table in ["Al,Roe,Owls\nBo,Li,Owls\nCy,Wu,Foxes", "Al Roe,Jo Day,Red Kites\nBo Li,Jo Day,Red Kites"] {
        assert!(!read(table).faults().is_empty(), "{table}");
    }
}

#[test]
fn rows_that_are_no_pupil_are_passed_over_for_their_reason() {
    use PassReason::*;
    for (text, reason) in [
        ("Name¦Kind of user\nAl Roe¦Learner\nHal Moss¦CLASS_COACH\nBo Li¦Learner\nCy Wu¦Learner", Staff),
        ("Al Roe\nBo Li\nHal Moss (coach)\nCy Wu", Staff),
        (
            "Name¦Status¦ELL status\nAl Roe¦Active¦Exited\nBo Li¦Transferred in¦\nCy Wu¦¦\nEve Ng¦Withdrawn - moved¦",
            Withdrawn,
        ),
        ("Name¦Active\nAl Roe¦yes\nEve Ng¦no\nBo Li¦\nCy Wu¦yes", Withdrawn),
        ("Name¦Exit date¦Notes\nAl Roe¦¦left-handed\nEve Ng¦3/10/2025¦\nBo Li¦¦\nCy Wu¦¦", Withdrawn),
        ("Al Roe\nEve Ng - left\nBo Li\nCy Wu", Withdrawn),
        ("ID¦Student ID¦Name\n1¦71¦Al Roe\n2¦71¦Al Roe\n3¦72¦Bo Li\n4¦73¦Cy Wu", Repeated),
        ("Al Roe\nBo Li\nCy Wu\nTeacher\nJo Day", LaterSection),
        ("Al Roe\nBo Li\nCy Wu\n\nTeacher\nJo Day\nMo Day\nFlo Day", LaterSection),
        ("Name¦Email¦Quiz\nCeiling¦¦12\nAl Roe¦a@b.org¦12\nBo Li¦b@b.org¦7\nCy Wu¦c@b.org¦9", Summary),
        ("Code¦Name¦Quiz\nCeiling¦¦12\nA1¦Al Roe¦12\nA2¦Bo Li¦7\nA3¦Cy Wu¦9", Summary),
    ] {
        assert_reads(text, CLASS);
        let roster = read(&text.replace('¦', ","));
        assert!(!roster.passed_over().is_empty() && roster.passed_over().iter().all(|row| row.reason() == reason));
    }
    for label in
        ["Max Score", "Out Of", "Pts", "Weight", "Max Marks", "Full Marks", "Points Possible", "Moyenne générale"]
    {
        assert_reads(&format!("Name¦Quiz¦Test\n{label}¦10¦20\nAl Roe¦10¦3\nBo Li¦2¦20\nCy Wu¦¦"), CLASS);
    }
    for heading in
        ["Ονοματεπώνυμο Μαθητή", "Μαθητές", "Ф.И.О. учащегося", "Фамилия Имя Отчество", "اسم الطالب", "الاسم الكامل"]
    {
        assert_reads(&format!("{heading}\nAl Roe\nBo Li\nCy Wu"), CLASS);
    }
}

#[test]
fn pupils_who_only_look_like_such_rows_stay() {
    for (text, expected) in [
        ("Al\nTeacher\nBo\nCy\nDi", "Al|Teacher|Bo|Cy|Di"),
        ("Al\nStaff\nBo\nCy", "Al|Staff|Bo|Cy"),
        ("Al\nBo\nCy\nDi\nLeft\nEd\nFay\nGus", "Al|Bo|Cy|Di|Left|Ed|Fay|Gus"),
        ("Al Roe\nMax Marks\nMax Schuler\nCoach, Tom\nAl Male", "Al Roe|Max Marks|Max Schuler|Coach, Tom|Al Male"),
        ("Al\n\nTeacher\nBo\nCy\nDi", "Al|Teacher|Bo|Cy|Di"),
        ("Name¦Quiz¦Test\nMark Best¦10¦20\nBo Li¦7¦3", "Mark Best|Bo Li"),
        ("Name¦Age\nMax¦10\nBo¦9", "Max|Bo"),
        ("ID¦Name\nN/A¦Al Roe\nN/A¦Al Roe", "Al Roe|Al Roe"),
        ("Name¦Quiz\nMax Roe¦9\nBo Li¦7", "Max Roe|Bo Li"),
        ("ID¦Name\n1¦Al Roe\n2¦Al Roe", "Al Roe|Al Roe"),
        ("ID¦Name\n4B¦Al Roe\n4B¦Al Roe\n4B¦Bo Li", "Al Roe|Al Roe|Bo Li"),
        ("Name¦Status\nAl Roe¦Inactive\nBo Li¦Inactive", "Al Roe|Bo Li"),
        ("Name¦Preferred first name\nRobert Roe¦Bob\nBo Li¦", "Bob|Bo Li"),
        ("First¦Last¦Pref FN\nRobert¦Roe¦Bob\nBo¦Li¦", "Bob Roe|Bo Li"),
    ] {
        assert_reads(text, expected);
    }
    for text in [
        "Al\nTeacher\nBo\nCy\nDi",
        "First,Last\n,Roe\nBo,Li\nCy,Wu",
        "Name,Known as\nAlf Roe,Al\nBo Li,",
        "Name\nAl Roe, Bo Li\nCy Wu, Di Ng",
        "Name,Quiz,Test\nAnswer Key,10,20\nAl Roe,10,3",
    ] {
        let roster = read(text);
        assert!(roster.diagnostics().iter().any(|note| note.message().contains("whole name: row 2")), "{text}");
    }
}

/// The advice is followed to the letter.
#[test]
fn each_doubt_comes_with_settings_that_settle_it() {
    for (roster, outcomes) in [
        ("Name,Zork\nAl,Roe\nBo,Li", &["Al Roe|Bo Li", "Al|Bo"][..]),
        ("Surname,Zork\nRoe,Al\nLi,Bo", &["Al Roe|Bo Li", "Roe|Li"]),
        ("Name,\nAl,Roe\nBo,Li", &["Al Roe|Bo Li", "Al|Bo"]),
        ("Voornaam,Xx,Achternaam\nAl,van,Roe\nBo,,Li", &["Al van Roe|Bo Li", "Al Roe|Bo Li"]),
        ("Nombre,Apellido,Otro apel.\nAl,Roe,Gil\nBo,Li,Paz", &["Al Roe Gil|Bo Li Paz", "Al Roe|Bo Li"]),
        ("Student,Zork\n901,Al Roe\n902,Bo Li", &["Al Roe|Bo Li", "901|902"]),
        ("Name,Full name\nAl,Al Roe", &["Al Roe"]),
        ("Student name,First name,Last name\nAl Roe,Jo,Roe", &["Al Roe"]),
        ("First,Last,Sex\nAl,Roe,M\nBo,Li,F\n,Head Teacher,", &["Al Roe|Bo Li|Head Teacher"]),
        ("Name,,\nAl,Roe,Gil\nBo,Li,Paz", &["Al Roe Gil|Bo Li Paz", "Al|Bo"]),
        ("Name,Class\nAl Roe,7A\nBo Li,7A\nWastani,", &["Al Roe|Bo Li|Wastani"]),
        ("Al Roe,absent\nBo Li,7\nCy Wu,8", &["Al Roe|Bo Li|Cy Wu", "Bo Li|Cy Wu"]),
        ("Nombre,Apellido,Apellido\nAl,Roe,Gil", &["Al Roe Gil"]),
        ("Name,Name\nAl,Roe", &["Al Roe"]),
        ("name,fname\nAl Roe,Jo Roe", &["Al Roe"]),
        ("Name,,Age\nAl Jo,Roe,7", &["Al Jo Roe", "Al Jo"]),
        ("Name,Quiz,Test\nKey,12,20\nAl Roe,12,3\nBo Li,1,20", &["Key|Al Roe|Bo Li"]),
        (",Name\nAl,Roe\nBo,Li", &["Al Roe|Bo Li", "Roe|Li"]),
        ("Jina;Tarehe\nAl Roe;01/02/2013\nBo Li;03/04/2013", &["Al Roe|Bo Li"]),
        ("Jina,Ukoo\nAl,Roe\nBo,Li", &["Jina Ukoo|Al Roe|Bo Li", "Al Roe|Bo Li"]),
        ("Jina\nAl Roe\nBo Li\nCy Wu\nDi Ng", &["Jina|Al Roe|Bo Li|Cy Wu|Di Ng", "Al Roe|Bo Li|Cy Wu|Di Ng"]),
        ("Al Roe,01/02/2013\nBo Li,03/04/2013", &["Al Roe|Bo Li"]),
        ("Name,Group,Groups\nAl,a,b", &["Al"]),
    ] {
        let error = read(roster).faults()[0].clone();
        let advised = error.hint().split('`').filter(|part| part.contains(" = "));
        assert_eq!(advised.map(|setting| names_with(roster, setting)).collect::<Vec<_>>(), outcomes, "{error}");
    }
    assert!(
        read("Name,Zork,Age\nAl,Roe,7").faults()[0].hint().ends_with("the columns are 1 `Name`, 2 `Zork`, 3 `Age`")
    );
}

#[test]
fn a_list_that_is_changed_as_a_refusal_advises_has_every_pupil() {
    for (text, advice, changed, expected) in [
        ("No,Name,No,Name\n1,Al,3,Cy\n2,Bo,,", "below the other", "No,Name\n1,Al\n2,Bo\n3,Cy", "Al|Bo|Cy"),
        ("Name,Name\nAl Roe,Cy Wu\nBo Li,", "below the other", "Name\nAl Roe\nBo Li\nCy Wu", CLASS),
        ("Al Roe\tCy Wu\nBo Li\tDi Ng", "below the other", "Al Roe\nBo Li\nCy Wu\nDi Ng", "Al Roe|Bo Li|Cy Wu|Di Ng"),
        ("First,Last,Pref\nAlf,Roe,Al", "\"Preferred name\"", "First,Last,Preferred name\nAlf,Roe,Al", "Al Roe"),
        ("Name,Large print\nAl,#N/A", "yes or no", "Name,Large print\nAl,no", "Al"),
        ("Name,Age\nRoe, Al,7", "double quotes", "Name,Age\n\"Roe, Al\",7", "Roe, Al"),
        ("\"Al\nBo\nCy", "remove it", "Al\nBo\nCy", "Al|Bo|Cy"),
        ("Name\nAl;7\nBo;8", "same separators", "Name;\nAl;7\nBo;8", "Al|Bo"),
        ("Name,Age\nAl,7\n,8\nCy,7", "fill in", "Name,Age\nAl,7\nBo,8\nCy,7", "Al|Bo|Cy"),
        ("Name,Moves,Moves\nAl,2,3", "another heading", "Name,Moves,Old\nAl,2,3", "Al"),
    ] {
        let error = Roster::parse("class", text, &spec("")).map_or_else(|error| error, |it| it.faults()[0].clone());
        assert!(error.hint().contains(advice), "{text}: {error}");
        assert!(!advice.contains("below") || !error.hint().contains(" = "), "{error}");
        assert_eq!(names(changed), expected);
    }
}
