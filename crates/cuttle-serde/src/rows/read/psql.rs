//! The lines that psql prints around its rows. Their words depend on the user's language.

/// What a spreadsheet may put around a line that has one field.
const PADDING: [char; 7] = [',', ';', '\t', '|', '"', ' ', '\n'];

/// `line` if it is short enough to be one of psql's own.
fn note(line: &[u8]) -> Option<String> {
    (line.len() < 200).then(|| String::from_utf8_lossy(line).trim_matches(PADDING).to_owned())
}

/// Whether a field is empty, or is the rule under the header.
pub(crate) fn is_rule(field: &[u8]) -> bool {
    field.iter().all(|byte| matches!(byte, b'-' | b'+'))
}

/// The number of the footer `(25 rows)`.
pub(crate) fn row_count(line: &[u8]) -> Option<u64> {
    let note = note(line)?;
    let inside = note.strip_prefix('(')?.strip_suffix(')')?;
    let count = &inside[..inside.find(|c: char| !c.is_ascii_digit())?];
    count.parse::<u32>().ok().map(u64::from)
}

/// Whether `line` is what `\timing` adds: `Time: 0.412 ms`, or `Time: 1234.567 ms (00:01.235)`.
pub(crate) fn is_timing(line: &[u8]) -> bool {
    let Some(note) = note(line) else { return false };
    let Some((label, time)) = note.split_once([':', '：']) else { return false };
    let is_number = |word: &str| word.replace(',', ".").parse::<f64>().is_ok();
    label.trim_end().chars().all(char::is_alphabetic)
        && matches!(Vec::from_iter(time.split_whitespace())[..], [number, _, ..] if is_number(number))
}
