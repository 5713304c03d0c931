//! Any bytes are refused, or are results of matches that read back, and merge or are refused.

#![no_main]

use cuttle_ai::results::MatchResult;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(results) = MatchResult::read_all(file) else { return };
    let shards = Vec::from_iter(results.into_iter().map(|result| (String::new(), result)));
    let merged = MatchResult::merge(&shards).ok();
    for result in shards.iter().map(|(_, result)| result).chain(&merged) {
        let json = result.to_json();
        assert!(!json.contains(char::is_control), "{json:?}");
        let reread = MatchResult::read_all(json.as_bytes()).expect("a result reads back");
        assert_eq!(reread, std::slice::from_ref(result));
    }
});
