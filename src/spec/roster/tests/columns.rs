//! Which columns make a name.

use super::*;

#[test]
fn the_usual_headings_of_each_language_give_the_whole_name() {
    for header in [
        "Student First Name,Student Last Name",
        "FirstName,LastName",
        "First Name [Required],Last Name [Required]",
        "Other names,Surname",
        "First name (required),Family name*",
        "Nombre(s),Apellido(s)",
        "Nombre del alumno,Primer apellido",
        "Prénom de l'élève,Nom de l'élève",
        "Prénom,NOM",
        "Vorname,Familienname",
        "Rufname,Name",
        "Primeiro nome,Último nome",
        "Nome,Apelido",
        "Voornaam leerling,Achternaam leerling",
        "Nome,Cognome",
        "Förnamn,Efternamn",
        "Fornavn,Etternavn",
        "Elevens fornavn,Efternavn",
        "Etunimi,Sukunimi",
        "Ad,Soyad",
        "Imię,Nazwisko",
        "名,姓",
    ] {
        let (first, last) = header.split_once(',').unwrap();
        assert_eq!(names_with(format!("{header}\nAl,Roe\nBo,Li"), ""), "Al Roe|Bo Li", "{header}");
        assert_eq!(names_with(format!("{last};{first}\nRoe;Al\nLi;Bo"), ""), "Al Roe|Bo Li", "{header}");
    }
}

#[test]
fn prefixes_second_surnames_and_preferred_names_take_their_places() {
    for (roster, expected) in [
        (
            "Achternaam;Tussenvoegsel;Voornamen;Roepnaam\nBerg;van den;Johannes Maria;Jan\nSmit;;Eva;",
            "Jan van den Berg|Eva Smit",
        ),
        ("1er apellido,2º apellido,Nombre\nRuiz,Gil,Ana\nSanz,-,Eva", "Ana Ruiz Gil|Eva Sanz"),
        (
            "First name,Preferred name,Last name\nRobert,Bob,Roe\nMary,Mary Jo,Li\nAl,,Wu\nEd,Ted,Ng",
            "Bob Roe|Mary Jo Li|Al Wu|Ted Ng",
        ),
        ("Legal name,Preferred name\nRobert Roe,Bob Roe\nAl Wu,", "Bob Roe|Al Wu"),
        ("Forename,Surname,Known as\nZenobia,Roe,Zoë Bell\nAl,Wu,Al Wu", "Zoë Bell|Al Wu"),
        ("Nom,Nom d'usage,Prénom\nRoux,,Léa\nPetit,Blanc,Tom", "Léa Roux|Tom Blanc"),
        ("Nome completo,Apelido\nAna Reis,Aninha", "Ana Reis"),
        ("First name,Preferred name,Last name\nAl,N/A,Roe\nBo,same,Li\nNari,Na,Kim", "Al Roe|Bo Li|Na Kim"),
        ("Forename,Preferred forename,Surname\nAl,None,Roe", "Al Roe"),
        ("Nome,Nome social\nAna Reis,\nLuís Sá,Lia Sá", "Ana Reis|Lia Sá"),
    ] {
        assert_eq!(names_with(roster, ""), expected);
    }
}

#[test]
fn other_columns_that_hold_names_raise_no_doubt_where_they_cannot_be_half_of_one() {
    for (roster, expected) in [
        ("Name,Parent name,Teacher\nAl,Jo Roe,Ms Day\nBo,Mo Li,Mr Fox", "Al|Bo"),
        ("Name,Zork\nAl Roe,Leeds\nBo Li,York", "Al Roe|Bo Li"),
        ("First name,Middle name,Last name,Pet\nAl,Jo,Roe,Rex\nBo,,Li,Tom", "Al Roe|Bo Li"),
        ("Name,Zork\nAl,Red\nBo,Blue\nCy,Red\nDi,Blue", "Al|Bo|Cy|Di"),
        ("Name,Type\nAl,Student\nBo,Student\nCy,Student", "Al|Bo|Cy"),
    ] {
        assert_eq!(names_with(roster, ""), expected);
    }
}

#[test]
fn columns_are_chosen_by_heading_or_number() {
    let roster = "Report\n\"Last, First\",Xa,Xb,Reg\n\"Roe, Al\",Al,Roe,7A";
    for (setting, expected) in [
        ("'xb, XA'", "Roe Al"),
        ("['Xa', 3]", "Al Roe"),
        ("'[\"Xa\", 3]'", "Al Roe"),
        ("'Last, First'", "Roe, Al"),
        ("2", "Al"),
    ] {
        assert_eq!(names_with(roster, &format!("name-columns = {setting}")), expected);
    }
    assert_eq!(names_with("Roe, Al\nLi, Bo", "name-columns = [2, 1]"), "Al Roe|Bo Li");
    let group = |roster: &str, setting: &str| read_with(roster, setting).unwrap()[0].group.clone();
    assert_eq!(group(roster, "group-column = 'reg'").as_deref(), Some("7A"));
    assert_eq!(group("Al,owls\nBo,bats", "group-column = 2").as_deref(), Some("owls"));
    assert_eq!(group("Name,Group\nAl,owls", "group-column = 'none'"), None);

    for (setting, cause) in
        [("'Xc'", "no column `Xc`"), ("5", "no column `5`"), ("0", "no column `0`"), ("[2, 'Xa']", "repeats")]
    {
        let error = refusal(roster, &format!("name-columns = {setting}"));
        assert!(error.message().contains(cause) && error.hint().contains("2 `Xa`"), "{error}");
        assert_eq!(error.position().unwrap().file(), "spec");
    }
}
