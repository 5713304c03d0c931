use std::collections::BTreeMap;

use super::course::Course;
use super::error::{ResultError, ensure};
use super::terms::{MatchResult, Shard};
use crate::arena::Report;

/// The result of the whole match, from all its shards. Each comes with the name of its file.
pub fn merge(shards: &[(String, MatchResult)]) -> Result<MatchResult, ResultError> {
    ensure!(!shards.is_empty(), "there is nothing to merge");
    let (first_file, first) = &shards[0];
    let (count, mut files, mut report) = (first.shard.count, BTreeMap::new(), Report::default());
    for (file, result @ MatchResult { terms, shard, .. }) in shards {
        if let Some(field) = first.terms.difference(terms) {
            let words = format!("are of different matches: they differ in `{field}`");
            return Err(ResultError::Refused(format!("{first_file} and {file} {words}")));
        }
        let fits = shard.count == count;
        ensure!(fits, "{file} is shard {shard}, but {first_file} is one of {count}");
        if let Some(earlier) = files.insert(shard.number, file) {
            let words = format!("shard {shard} is there twice: in {earlier} and in {file}");
            return Err(ResultError::Refused(words));
        }
        let (played, planned) = (result.report.pairs(), result.planned_pairs());
        ensure!(
            result.is_complete(),
            "{file}: shard {shard} was interrupted after {played} of {planned} pairs: run it again"
        );
        report = report.merge(&result.report)?;
    }
    let missing = (1..=count).filter(|number| !files.contains_key(number));
    let named = Vec::from_iter(missing.take(10).map(|number| number.to_string()));
    let absent = count - files.len() as u64;
    let more = if absent > named.len() as u64 { ", …" } else { "" };
    ensure!(absent == 0, "shards are missing, {absent} of {count}: {}{more}", named.join(", "));
    let report = first.terms.sprt.into_iter().fold(report, Report::judged_by);
    let course =
        shards.iter().try_fold(Course::default(), |sum, (_, shard)| Some(sum.plus(shard.course?)));
    Ok(MatchResult { terms: first.terms.clone(), shard: Shard::WHOLE, report, course })
}
