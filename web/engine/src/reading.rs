//! A class list as it was read.

use serde_json::{Value, json};
use shiftgrid::{Column, PassReason, PassedRow, Pupil, Roster, RosterGroup};

use crate::problem::Problem;

pub fn of(roster: &Roster, fields: &[String]) -> Value {
    json!({
        "columns": roster.columns().iter().map(column).collect::<Vec<_>>(),
        "nameColumns": roster.name_columns(),
        "groupColumn": roster.group_column(),
        "pupils": roster.pupils().iter().map(pupil).collect::<Vec<_>>(),
        "refused": roster.refused().iter().map(pupil).collect::<Vec<_>>(),
        "groups": roster.groups().iter().map(group).collect::<Vec<_>>(),
        "passedOver": roster.passed_over().iter().map(passed).collect::<Vec<_>>(),
        "faults": roster.faults().iter().map(|fault| Problem::new(fault, fields)).collect::<Vec<_>>(),
    })
}

fn column(column: &Column) -> Value {
    json!({ "number": column.number(), "heading": column.heading(), "examples": column.examples() })
}

fn pupil(pupil: &Pupil) -> Value {
    json!({
        "row": pupil.row(),
        "name": pupil.name(),
        "surname": pupil.surname(),
        "group": pupil.group(),
        "moves": pupil.moves(),
        "language": pupil.language(),
        "hasLargePrint": pupil.has_large_print(),
    })
}

fn group(group: &RosterGroup) -> Value {
    json!({ "name": group.name(), "moves": group.moves() })
}

fn passed(row: &PassedRow) -> Value {
    let reason = match row.reason() {
        PassReason::Title => "a title",
        PassReason::Header => "a row of headings",
        PassReason::Summary => "points, a total or the like",
        PassReason::TestAccount => "a test account",
        PassReason::Staff => "a member of staff",
        PassReason::Hidden => "hidden in the file",
        PassReason::Continuation => "merged with the row above",
        PassReason::LaterSection => "in a later section",
        PassReason::Withdrawn => "a pupil who has left",
        PassReason::Repeated => "listed already under this ID",
        _ => "not a pupil",
    };
    json!({ "row": row.row(), "text": row.text(), "reason": reason })
}
