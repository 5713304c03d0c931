use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use cuttle_ai::Report;

use super::{MatchResult, Shard};

/// The result of the whole match, from all its shards. Each comes with the name of its file.
pub fn merge(shards: &[(String, MatchResult)]) -> Result<MatchResult> {
    let (first_file, first) = shards.first().context("there is nothing to merge")?;
    let count = first.shard.count;
    let mut files = BTreeMap::new();
    let mut report = Report::default();
    for (file, result) in shards {
        let shard = result.shard;
        if let Some(field) = first.terms.difference(&result.terms) {
            bail!("{first_file} and {file} are of different matches: they differ in `{field}`");
        }
        ensure!(
            shard.count == count,
            "{file} is shard {shard}, but {first_file} is one of {count}"
        );
        if let Some(earlier) = files.insert(shard.number, file) {
            bail!("shard {shard} is there twice: in {earlier} and in {file}");
        }
        ensure!(
            result.is_complete(),
            "{file}: shard {shard} was interrupted after {} of {} pairs: run it again",
            result.report.pairs(),
            result.planned_pairs()
        );
        report = report.merge(&result.report)?;
    }
    let missing = (1..=count).filter(|number| !files.contains_key(number));
    let named = Vec::from_iter(missing.take(10).map(|number| number.to_string()));
    let absent = count - files.len() as u64;
    let more = if absent > named.len() as u64 { ", …" } else { "" };
    ensure!(absent == 0, "shards are missing, {absent} of {count}: {}{more}", named.join(", "));
    let report = first.terms.sprt.into_iter().fold(report, Report::judged_by);
    Ok(MatchResult { terms: first.terms.clone(), shard: Shard::WHOLE, report })
}
