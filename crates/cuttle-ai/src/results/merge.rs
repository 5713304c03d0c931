use std::collections::BTreeMap;

use super::error::ResultError;
use super::json::Settings;
use super::result::MatchResult;
use super::totals::Totals;
use crate::arena::Report;

impl MatchResult {
    /// The result of the whole match, just as one run would have given it. Each of the `shards`
    /// comes with the name of its file, for the errors.
    ///
    /// # Errors
    /// If a shard is missing, repeated or interrupted, is of another match, or cannot be shown to
    /// have been played by the same bots. Shards without a fingerprint merge only with each other.
    pub fn merge(shards: &[(String, MatchResult)]) -> Result<MatchResult, ResultError> {
        let (first_file, first) = shards.first().ok_or(ResultError::Empty)?;
        let (count, mut files) = (first.shard().count, BTreeMap::new());
        let (mut report, mut totals) = (Report::default(), Some(Totals::default()));
        for (file, result) in shards {
            check_same_match([first_file, file], [first, result])?;
            let (file, shard) = (file.clone(), result.shard());
            if shard.count != count {
                return Err(ResultError::OtherSplit {
                    file,
                    shard,
                    other: first_file.clone(),
                    count,
                });
            } else if let Some(earlier) = files.insert(shard.number, file.clone()) {
                return Err(ResultError::Repeated { files: [earlier, file], shard });
            } else if !result.is_complete() {
                let (played, planned) = (result.report.pairs(), result.planned_pairs());
                return Err(ResultError::Interrupted { file, shard, played, planned });
            }
            report = report.merge(&result.report)?;
            totals = totals.zip(result.totals).map(|(sum, own)| sum.plus(own));
        }
        let missing = count - files.len() as u64;
        if missing > 0 {
            let numbers = (1..=count).filter(|number| !files.contains_key(number));
            return Err(ResultError::Missing {
                missing,
                count,
                numbers: numbers.take(10).collect(),
            });
        }
        let report = first.sprt().into_iter().fold(report, Report::judged_by);
        Ok(MatchResult { arena: first.arena.clone().shard(1, 1), report, totals, ..first.clone() })
    }
}

fn check_same_match(files: [&String; 2], results: [&MatchResult; 2]) -> Result<(), ResultError> {
    let (files, [one, two]) = (files.map(String::clone), results.map(|it| &it.fingerprint));
    if one.is_some() != two.is_some() {
        let [file, other] = [one, two].map(|it| files[usize::from(it.is_some())].clone());
        return Err(ResultError::NoFingerprint { file, other });
    }
    let [ours, theirs] = results.map(|result| serde_json::json!(Settings::of(result)));
    let fields = [&ours, &theirs].into_iter().filter_map(|it| it.as_object()).flatten();
    // Other bots or rules change the fingerprint too, and are the better reason to give.
    let mut fields = fields.map(|(field, _)| field).filter(|&field| field != "fingerprint");
    match fields.find(|&field| ours[field] != theirs[field]) {
        Some(field) => Err(ResultError::OtherMatch { files, field: field.clone() }),
        None if one != two => Err(ResultError::OtherBots { files }),
        None => Ok(()),
    }
}
