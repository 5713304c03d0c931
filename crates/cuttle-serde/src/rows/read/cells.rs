//! The text of one cell, as the site, PostgreSQL or a spreadsheet writes it.

use cuttle_rules::{Card, Rank, Suit};

/// `text` without the white space around it, be it a no-break space.
pub(crate) fn trim(text: &[u8]) -> &[u8] {
    match text.trim_ascii() {
        text @ ([0x80..=0xff, ..] | [.., 0x80..=0xff]) => {
            let blank = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}');
            str::from_utf8(text).map_or(text, |text| text.trim_matches(blank).as_bytes())
        }
        text => text,
    }
}

pub(crate) fn is_null(text: &[u8]) -> bool {
    matches!(text, b"" | b"\\N") || text.eq_ignore_ascii_case(b"null")
}

pub(crate) fn card(text: &[u8]) -> Option<Card> {
    /// The place in `letters` of each byte.
    const fn places(letters: &[u8]) -> [u8; 256] {
        let mut table = [u8::MAX; 256];
        let mut place = 0;
        while place < letters.len() {
            table[letters[place] as usize] = place as u8;
            place += 1;
        }
        table
    }
    const RANKS: &[u8; 256] = &places(b"A23456789TJQK");
    const SUITS: &[u8; 256] = &places(b"CDHS");

    // Most of an export is cards in the canonical spelling, so that gets a short cut.
    if let &[rank, suit] = text
        && let Some(&rank) = Rank::ALL.get(usize::from(RANKS[usize::from(rank)]))
        && let Some(&suit) = Suit::ALL.get(usize::from(SUITS[usize::from(suit)]))
    {
        return Some(Card::new(rank, suit));
    }
    str::from_utf8(text).ok()?.parse().ok()
}

/// A card, and its Jacks from the bottom up: `9D(JD-p1,JS-p0)`. The tags say nothing that the
/// column does not, and the site does not read them either.
pub(crate) fn stack(text: &[u8]) -> Option<(Card, impl Iterator<Item = Option<Card>>)> {
    let (host, jacks) = match text.strip_suffix(b")") {
        Some(open) => {
            let (host, jacks) = open.split_at(open.iter().position(|&byte| byte == b'(')?);
            (host, Some(&jacks[1..]))
        }
        None => (text, None),
    };
    let tagged = jacks.into_iter().flat_map(|jacks| jacks.split(|&byte| byte == b','));
    Some((card(host)?, tagged.map(|jack| card(jack.split(|&byte| byte == b'-').next()?))))
}

/// The items of a list that is JSON text: `["4H", "9D(JD-p1,JS-p0)"]`.
pub(crate) fn list(text: &[u8]) -> Option<impl Iterator<Item = &[u8]>> {
    let inside = text.strip_prefix(b"[")?.strip_suffix(b"]")?.trim_ascii();
    let mut in_stack = false;
    let items = inside.split(move |&byte| {
        in_stack = (in_stack || byte == b'(') && byte != b')';
        byte == b',' && !in_stack
    });
    Some(items.filter(|_| !inside.is_empty()).map(|item| match trim(item) {
        [b'"', card @ .., b'"'] | [b'\'', card @ .., b'\''] => card,
        bare => bare,
    }))
}

/// A whole number, perhaps with a fraction of zeros, marks between its thousands, or an exponent.
/// One that is ambiguous, as `41.000`, or that has been rounded, as `1.83E+06`, is `None`.
pub(crate) fn integer(text: &[u8]) -> Option<i64> {
    let text = str::from_utf8(text).ok()?;
    text.parse().ok().or_else(|| {
        let text = text.replace('\u{2212}', "-");
        if let Some((mantissa, _)) = text.split_once(['e', 'E']) {
            let number = text.replace(',', ".").parse::<f64>().ok().filter(|n| n.fract() == 0.0)?;
            // No spreadsheet shows fewer than three digits, and an `f64` holds fifteen.
            let digits = mantissa.bytes().filter(u8::is_ascii_digit).count().clamp(3, 15);
            return (number.abs() < 10f64.powi(digits as i32)).then_some(number as i64);
        }
        let fraction =
            text.rsplit_once(['.', ',']).filter(|(_, zeros)| zeros.bytes().all(|b| b == b'0'));
        match (fraction.and_then(|(whole, _)| grouped(whole)), grouped(&text)) {
            (Some(one), Some(other)) => (one == other).then_some(one),
            (one, other) => one.or(other),
        }
    })
}

fn grouped(text: &str) -> Option<i64> {
    let groups: Vec<&str> = text.split([',', '.', '\'', ' ', '\u{a0}', '\u{202f}']).collect();
    let in_threes = (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|g| g.len() == 3);
    (groups.len() == 1 || in_threes).then(|| groups.concat().parse().ok())?
}

#[test]
fn numbers_are_read_as_spreadsheets_show_them_unless_that_is_ambiguous() {
    for text in
        ["41208", "41208.0", "41208,00", "41,208", "41.208", "41 208", "41,208.00", "4.1208E+04"]
    {
        assert_eq!(integer(text.as_bytes()), Some(41208), "{text}");
    }
    assert_eq!(integer(b"-1.0"), Some(-1));
    for text in ["41.000", "1.5", "4,12,08", "1.83E+06", "", "x"] {
        assert_eq!(integer(text.as_bytes()), None, "{text}");
    }
}
