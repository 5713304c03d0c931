//! How a client that was away finds its place in the events.

use core::fmt;
use core::hash::{Hash, Hasher};
use core::str::FromStr;

use super::{Event, Game};
use crate::notation::{ParseError, admit};
use crate::state::mix;
use crate::text::padded;
use crate::view::Viewer;

/// Stands for the events that a client has: their number, and a digest of them. The default stands
/// for none. `Display` and `FromStr` make it one word of text.
///
/// A server sends a bookmark with each batch of events, and the client hands the last one back
/// when it reconnects. It is made of that viewer's events alone. So it tells nothing hidden, and
/// it holds for a game that was stored and read again.
///
/// ```
/// use cuttle_rules::{CLASSIC, Game, Move, Player, State};
///
/// let mut game = Game::new(State::deal(&CLASSIC, 42));
/// game.play(Move::DRAW)?;
/// let bookmark = game.bookmark(Player::Two);
/// assert_eq!(game.events_after(Player::Two, bookmark).len(), 0);
///
/// game.take_back(Player::One)?;
/// game.play(game.legal_moves()[1])?;
/// assert!(game.is_stale(Player::Two, bookmark));
/// assert_eq!(game.events_after(Player::Two, bookmark).len(), game.events(Player::Two).len());
/// # Ok::<(), cuttle_rules::GameError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bookmark {
    seen: u32,
    digest: u64,
}

impl Bookmark {
    fn after(events: &[Event]) -> Bookmark {
        let mut digest = Digest(0);
        Event::hash_slice(events, &mut digest);
        Bookmark { seen: events.len() as u32, digest: digest.finish() }
    }
}

/// A hash with no random key, to which the width of a number makes no difference.
struct Digest(u64);

impl Hasher for Digest {
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(size_of::<u64>()) {
            let word = chunk.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
            self.0 = mix(self.0 ^ word).wrapping_add(1);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

impl Game {
    /// The bookmark of a client that has all of `viewer`'s events so far.
    #[must_use]
    pub fn bookmark(&self, viewer: impl Into<Viewer>) -> Bookmark {
        Bookmark::after(self.events(viewer))
    }

    /// Whether the client that holds `bookmark` has events which are not `viewer`'s in this game,
    /// as after a takeback.
    #[must_use]
    pub fn is_stale(&self, viewer: impl Into<Viewer>, bookmark: Bookmark) -> bool {
        self.events(viewer).get(..bookmark.seen as usize).map(Bookmark::after) != Some(bookmark)
    }

    /// The events that the client with `bookmark` lacks, with their numbers. If its own are
    /// [stale](Game::is_stale) that is all of them, so a client that gets number 0 starts afresh.
    pub fn events_after(
        &self,
        viewer: impl Into<Viewer>,
        bookmark: Bookmark,
    ) -> impl ExactSizeIterator<Item = (usize, Event)> + Clone {
        let viewer = viewer.into();
        let seen = if self.is_stale(viewer, bookmark) { 0 } else { bookmark.seen as usize };
        self.events(viewer).iter().copied().enumerate().skip(seen)
    }
}

/// The number of events, a hyphen, and the digest in hexadecimal.
impl fmt::Display for Bookmark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(self, f, |f| write!(f, "{}-{:016x}", self.seen, self.digest))
    }
}

/// As `Display` writes it.
impl FromStr for Bookmark {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Bookmark, ParseError> {
        let text = admit(text)?;
        let read = || {
            let (seen, digest) = text.split_once('-')?;
            Some(Bookmark {
                seen: seen.parse().ok()?,
                digest: u64::from_str_radix(digest, 16).ok()?,
            })
        };
        read().ok_or_else(|| ParseError::unexpected(text, "a bookmark"))
    }
}
