//! What the page calls each job.

use shiftgrid::Job;

use crate::problem::Problem;

pub const JOBS: [(&str, Job); 6] = [
    ("worksheets", Job::Worksheets),
    ("kit", Job::Kit),
    ("booklet", Job::Booklet),
    ("slides", Job::Slides),
    ("starter-key", Job::StarterKey),
    ("report", Job::Report),
];

pub fn named(name: &str) -> Result<Job, Problem> {
    let found = JOBS.iter().find(|(known, _)| *known == name);
    found.map(|(_, job)| *job).ok_or_else(|| Problem::bug(format!("there is no job {name}")))
}
