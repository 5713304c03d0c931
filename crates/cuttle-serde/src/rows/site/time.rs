//! Times, as PostgreSQL, a spreadsheet or a script writes them. One without an offset is in UTC.

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::fmt::strtime::BrokenDownTime;
use jiff::fmt::temporal::Pieces;
use jiff::tz::Offset;

/// Our exports of games without a date lie in 1970, and so before this.
const DATED_FROM: Timestamp = Timestamp::constant(365 * 86_400, 0);
const DATES: [&str; 12] = [
    "%Y-%m-%d", "%Y/%m/%d", "%m/%d/%Y", "%d/%m/%Y", "%d.%m.%Y", "%d-%m-%Y", "%m-%d-%Y", "%d %b %Y",
    "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d-%b-%Y",
];
const CLOCKS: [&str; 5] = ["%I:%M:%S%.f %p", "%I:%M %p", "%H:%M:%S%.f", "%H:%M", ""];

/// The time that `text` means, unless that is ambiguous, as `03/04/2026` is.
pub(crate) fn parse(text: &[u8]) -> Option<Timestamp> {
    iso_8601(text).or_else(|| {
        let text = str::from_utf8(text).ok()?;
        text.parse().map_or_else(|_| in_words(text).or_else(|| localised(text)), since_1970)
    })
}

/// Whether a game that began at `time` has a date.
pub(crate) fn is_date(time: &Timestamp) -> bool {
    *time >= DATED_FROM
}

/// Whether `time` is what our exports give to a game of `cuttle-cards` that has no date. Later
/// days of 1970 come of seconds that were read as milliseconds.
pub(crate) fn is_our_undated(time: &Timestamp) -> bool {
    day(*time) == day(Timestamp::UNIX_EPOCH)
}

/// The day of `time` in UTC.
pub(crate) fn day(time: Timestamp) -> Date {
    Offset::UTC.to_datetime(time).date()
}

/// As PostgreSQL writes a `timestamptz`, in JSON or else in CSV.
pub(crate) fn to_text(time: Timestamp, json: bool) -> String {
    let (separator, zone) = if json { ('T', "+00:00") } else { (' ', "+00") };
    let time = Offset::UTC.to_datetime(time);
    format!("{}{separator}{}{zone}", time.date(), time.time())
}

fn iso_8601(text: &[u8]) -> Option<Timestamp> {
    let pieces = Pieces::parse(text).ok()?;
    let time = pieces.date().to_datetime(pieces.time().unwrap_or_default());
    pieces.to_numeric_offset().unwrap_or(Offset::UTC).to_timestamp(time).ok()
}

/// A count whose size tells its unit. A small whole number, such as a spreadsheet's count of days,
/// gives only an order, and so is put before 1970, where no date is.
fn since_1970(number: f64) -> Option<Timestamp> {
    let microseconds = match number {
        ..1e9 if number.fract() == 0.0 => number - 1e9,
        1e9..1e11 => number * 1e6,
        1e11..1e14 => number * 1e3,
        1e14..1e17 => number,
        1e17.. => number / 1e3,
        _ => return None,
    };
    Timestamp::from_microsecond(microseconds.round() as i64).ok()
}

fn localised(text: &str) -> Option<Timestamp> {
    let text = text.replace(", ", " ").replace(['\u{a0}', '\u{202f}'], " ");
    let weekday =
        ["%A ", "%a "].iter().find_map(|day| BrokenDownTime::parse_prefix(day, &text).ok());
    let text = text.get(weekday.map_or(0, |(_, len)| len)..)?;
    let dates = DATES.iter().filter_map(|format| {
        let (date, len) = BrokenDownTime::parse_prefix(format, text).ok()?;
        Some((date.to_date().ok()?, text.get(len..)?))
    });
    // `%Y` also takes a year of two digits.
    let mut dates = dates.filter(|(date, _)| date.year() >= 1000);
    let (date, rest) = dates.next().filter(|&first| dates.all(|other| other == first))?;
    let rest = rest.strip_prefix(' ').or(rest.is_empty().then_some(""))?;
    let (clock, len) =
        CLOCKS.iter().find_map(|format| BrokenDownTime::parse_prefix(format, rest).ok())?;
    in_zone(date.to_datetime(clock.to_time().unwrap_or_default()), rest.get(len..)?)
}

/// PostgreSQL's own `DateStyle`: `Thu Aug 13 17:03:00 2026 UTC`, or with the day first.
fn in_words(text: &str) -> Option<Timestamp> {
    let formats = ["%a %b %d %H:%M:%S%.f %Y", "%a %d %b %H:%M:%S%.f %Y"];
    let (time, len) =
        formats.iter().find_map(|format| BrokenDownTime::parse_prefix(format, text).ok())?;
    in_zone(time.to_datetime().ok()?, text.get(len..)?)
}

/// `zone` is an offset, or UTC. Any other abbreviation may stand for several zones.
fn in_zone(time: DateTime, zone: &str) -> Option<Timestamp> {
    let offset = zone.trim_start().trim_start_matches("UTC").trim_start_matches("GMT");
    iso_8601(format!("{time}{offset}").as_bytes())
}

#[test]
fn a_time_is_read_in_its_zone_or_not_at_all() {
    let same = [
        "2026-08-13T17:03:00+00:00",
        "2026-08-13 13:03:00.000-04",
        "2026-08-13 22:33:00+05:30",
        "2026-08-13 19:03:00.000 +0200",
        "2026-08-13 17:03:00 UTC",
        "2026-08-13T17:03:00Z",
        "2026/08/13 17:03",
        "08/13/2026 17:03:00.0 GMT",
        "13/08/2026 20:03:00 +03",
        "13.08.2026 17:03",
        "8/13/2026 5:03 PM",
        "Thu Aug 13 17:03:00 2026 UTC",
        "Thu 13 Aug 14:03:00.000 2026 -03",
        "13 Aug 2026 17:03:00",
        "Thu, 13 Aug 2026 17:03:00 GMT",
        "Thursday, August 13, 2026 5:03\u{202f}PM",
        "Aug 13, 2026, 5:03:00 PM",
        "13-Aug-2026 17:03",
        "13-08-2026 17:03",
        "1786640580",
        "1786640580000",
    ];
    for text in same {
        assert_eq!(parse(text.as_bytes()), Timestamp::from_second(1_786_640_580).ok(), "{text}");
    }
    let unclear = [
        "03/04/2026 17:03",
        "03-04-2026",
        "8/13/26",
        "2026-08-13 17:03 CST",
        "03:54.5",
        "46247.7",
        "NaN",
    ];
    for text in unclear {
        assert_eq!(parse(text.as_bytes()), None, "{text}");
    }
}
