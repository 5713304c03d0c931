//! The versions of the site's rules.

use cuttle_rules::Rules;
use cuttle_variants::{CUTTLE_CARDS, CUTTLE_CARDS_1_0_0, CUTTLE_CARDS_1_0_1, CUTTLE_CARDS_2_0_0};
use jiff::Timestamp;

/// Each version's name, its rule set and the second of its release, oldest first.
static VERSIONS: [(&str, &Rules, i64); 4] = [
    ("1.0.0", &CUTTLE_CARDS_1_0_0, 1_748_611_020), // 2025-05-30 13:17 UTC
    ("1.0.1", &CUTTLE_CARDS_1_0_1, 1_768_425_720), // 2026-01-14 21:22
    ("1.0.2", &CUTTLE_CARDS, 1_785_874_800),       // 2026-08-04 20:20
    ("2.0.0", &CUTTLE_CARDS_2_0_0, 1_789_603_200), // 2026-09-17, or some day after
];

/// The site's `rulesVersion` for `rules`, if that is the shipped rule set of one.
///
/// ```
/// use cuttle_serde::rows::rules_version;
///
/// assert_eq!(rules_version(&cuttle_variants::CUTTLE_CARDS), Some("1.0.2"));
/// assert_eq!(rules_version(&cuttle_variants::CLASSIC), None);
/// ```
#[must_use]
pub fn rules_version(rules: &Rules) -> Option<&'static str> {
    Version::of(rules).map(Version::name)
}

/// A place in [`VERSIONS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Version(u8);

impl Version {
    /// That of the rows that we export for a game without a date: `cuttle-cards`.
    pub(crate) const UNDATED: Version = Version(2);

    pub(crate) fn all() -> impl Iterator<Item = Version> {
        (0..VERSIONS.len() as u8).map(Version)
    }

    pub(crate) fn of(rules: &Rules) -> Option<Version> {
        Version::all().find(|version| version.rules() == rules)
    }

    pub(crate) fn named(name: &[u8]) -> Option<Version> {
        Version::all().find(|version| version.name().as_bytes() == name)
    }

    /// Whether `text` is some of a version's name, without its end.
    #[cfg(feature = "csv")]
    pub(crate) fn is_cut_short(text: &[u8]) -> bool {
        let starts = Version::all().any(|version| version.name().as_bytes().starts_with(text));
        starts && !text.is_empty() && Version::named(text).is_none()
    }

    /// The version whose time `date` is in. The first also has all the time before it.
    pub(crate) fn at(date: Timestamp) -> Version {
        Version::all().filter(|version| version.released() <= date).last().unwrap_or(Version(0))
    }

    /// The version that was released at exactly `time`.
    pub(crate) fn released_at(time: Timestamp) -> Option<Version> {
        Version::all().find(|version| version.released() == time)
    }

    /// The one before, since a release reaches the site late, and then the one after.
    pub(crate) fn neighbours(self) -> impl Iterator<Item = Version> {
        Version::all().filter(move |other| other.0.abs_diff(self.0) == 1)
    }

    pub(crate) fn name(self) -> &'static str {
        VERSIONS[usize::from(self.0)].0
    }

    pub(crate) fn rules(self) -> &'static Rules {
        VERSIONS[usize::from(self.0)].1
    }

    pub(crate) fn released(self) -> Timestamp {
        Timestamp::constant(VERSIONS[usize::from(self.0)].2, 0)
    }
}
