//! Rows that are no pupil, and pupils who only look like them.

use super::*;

#[test]
fn each_kind_of_row_is_passed_over_for_its_reason() {
    use PassReason::*;
    for (roster, expected) in [
        (
            "Last,First,Mail,Quiz\n,,Date,3 May\n,,Points,20\nRoe,Al,a@b.org,3\nLi,Bo,b@b.org,4\n,,,3.5",
            &[(2, Summary), (3, Summary), (6, Summary)][..],
        ),
        (
            "Name,Score\nMax points,9\nAl Roe,1\nBo Li,2\nClass average,1.5\nMin,1\nMax,2",
            &[(2, Summary), (5, Summary), (6, Summary), (7, Summary)],
        ),
        ("Nom;Note\nAl Roe;1\nBo Li;2\nMoyenne de la classe;1,5\nPage 1 sur 1", &[(4, Summary), (5, Summary)]),
        ("Al Roe\nBo Li\nTotal: 2 students", &[(3, Summary)]),
        ("Name\nAl Roe\nBo Li\n2 pupils\nPrinted on 12/09/2025", &[(4, Summary), (5, Summary)]),
        ("First,Last\nAl,Roe\nTest,Student\nBo,Li", &[(3, TestAccount)]),
        ("Name,Role\nJo Day,Organizer\nAl Roe,Attendee\nBo Li,Student", &[(2, Staff)]),
        (
            "Al Roe\nBo Li\nMoyenne globale\nKlassenschnitt\nGirls: 1\nHombres 1",
            &[(3, Summary), (4, Summary), (5, Summary), (6, Summary)],
        ),
        ("Al Roe\nBo Li\nTeacher: Jo Day", &[(3, Title)]),
        ("Al Roe\nBo Li\nWithdrawn\nCy Wu", &[(3, LaterSection), (4, LaterSection)]),
        (
            "Topic,Duration,Participants\nMaths,40,2\n\nName,Email\nAl Roe,a@b.org\nBo Li,b@b.org",
            &[(1, Title), (2, Title)],
        ),
        ("Name,Quiz\nOut of,9\nAl Roe,1\nBo Li,2\nNote la plus haute,2", &[(2, Summary), (5, Summary)]),
        ("• Al Roe\n• Bo Li", &[]),
        ("Class 4B\nAl Roe\nBo Li", &[(1, Title)]),
        ("Oak School,\nName,Age\nAl Roe,7\nOak School,\nName,Age\nBo Li,8", &[(1, Title), (4, Title), (5, Header)]),
        ("Name,Age\nAl Roe,7\n\nOak\nName,Age\nBo Li,8", &[(4, Title), (5, Header)]),
        (
            "Name,Age\nAl Roe,7\nBo Li,8\n\nStaff\nName,Age\nJo Day,40",
            &[(5, LaterSection), (6, LaterSection), (7, LaterSection)],
        ),
        (
            "Name,Age\nAl Roe,7\nBo Li,8\n\nDate,First name,Surname,Notes\n3 May,Al,Roe,late",
            &[(5, LaterSection), (6, LaterSection)],
        ),
        ("first name,last name\nFamiliya,Ism\nRoe,Al\nLi,Bo", &[(1, Title)]),
    ] {
        assert_eq!(names_with(roster, ""), "Al Roe|Bo Li", "{roster}");
        let passed = parsed(roster, "").unwrap().passed_over;
        assert_eq!(passed.iter().map(|row| (row.row, row.reason)).collect::<Vec<_>>(), expected, "{roster}");
    }
}

#[test]
fn a_name_that_is_also_a_word_stays_a_pupil() {
    for (roster, expected) in [
        ("Name,Score\nAl,1\nMin,3\nMax,2\nTotal,6", "Al|Min|Max"),
        (
            "Al Roe\nMax\nBo Page\nPage Li\nMax Mean-Smith\nEva List\nTess Student",
            "Al Roe|Max|Bo Page|Page Li|Max Mean-Smith|Eva List|Tess Student",
        ),
        (
            "First,Last,Role\nAl,Roe,Student\nBo,Child,Student\nIme,Kind,Student\nCy,House,Student",
            "Al Roe|Bo Child|Ime Kind|Cy House",
        ),
        ("Al\nAdi\nNimi\nIme\nGiven\nSoma\nAntal", "Al|Adi|Nimi|Ime|Given|Soma|Antal"),
        ("Al Roe\nSoma De\nBo Li\nMedia", "Al Roe|Soma De|Bo Li"),
        ("Max Mean\nSum Min\nAl Male\ndev patel", "Max Mean|Sum Min|Al Male|dev patel"),
        ("Name,Class\nAl Roe,7A\nBo Li,7A\nCy Wu,7A\nSukarno,7A\nSpare,", "Al Roe|Bo Li|Cy Wu|Sukarno|Spare"),
        ("Table 1\nTable 2\nSpare", "Table 1|Table 2|Spare"),
        ("Name\nTest Student", "Test Student"),
        ("Name\n101\n102", "101|102"),
    ] {
        assert_eq!(names_with(roster, ""), expected);
    }
}

#[test]
fn a_pupil_whose_name_is_missing_is_not_passed_over() {
    for roster in ["Name,Mail\n,a@b.org\nBo,b@b.org", "Id,Name,Age\n7,,9\n8,Bo,9", "Name,Age\nAl,7\n,8\nBo,9"] {
        assert!(refusal(roster, "").message().contains("no name"), "{roster}");
    }
}
