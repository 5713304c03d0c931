//! A whole batch as text.
//!
//! Fields are parted by tabs. The first line has the format's name and version, the rule set's
//! name, `skip_forced`, `max_moves` and the size. Then each game has a line: its seed, the state of
//! its generator, its number of moves, and its snapshot. A game that was dealt in the last step
//! ends with the last snapshot of the one before. A snapshot is a position, and then the cards
//! that player 1, player 2 and a spectator know, each as the bits of a set.

use std::str::{FromStr, Split};

use cuttle_rules::{CardSet, Knowledge, Player, Rules, State, Viewer};
use fastrand::Rng;

use super::batch::Batch;
use super::episode::{Config, Episode, Snapshot};
use super::error::{BatchError, check_limits};
use super::games::Games;

const FORMAT: &str = "cuttle-batch 1";
const VIEWERS: [Viewer; 3] =
    [Viewer::Player(Player::One), Viewer::Player(Player::Two), Viewer::Spectator];

impl Batch {
    /// The whole batch as text, mid-game, for [`restore`](Batch::restore). It gives away every
    /// card. Of the rules it holds only the name, so store them beside it.
    ///
    /// ```
    /// use cuttle_batch::Batch;
    /// use cuttle_rules::CLASSIC;
    ///
    /// let batch = Batch::builder(&CLASSIC, 8).seed(7).build()?;
    /// let restored = Batch::restore(&CLASSIC, &batch.save(), 1)?;
    /// assert_eq!(restored.arrays(), batch.arrays());
    /// # Ok::<(), cuttle_batch::BatchError>(())
    /// ```
    #[must_use]
    pub fn save(&self) -> String {
        let Config { rules, skip_forced, max_moves } = self.games.config();
        let (name, size) = (rules.name(), self.size());
        let mut text = format!("{FORMAT}\t{name}\t{skip_forced}\t{max_moves}\t{size}\n");
        for Episode { now, seed, chance, moves, previous, mover: _ } in self.games.episodes() {
            text += &format!("{seed}\t{}\t{moves}", chance.get_seed());
            for Snapshot { state, knowledge } in std::iter::once(now).chain(previous) {
                let [first, second, spectator] = VIEWERS.map(|viewer| knowledge.of(viewer).bits());
                text += &format!("\t{state}\t{first}\t{second}\t{spectator}");
            }
            text.push('\n');
        }
        text
    }

    /// The batch that was [saved](Batch::save), under its `rules` and on any number of `threads`.
    /// It goes on just as the original would, and [`observe`](Batch::observe) writes what the last
    /// step did.
    ///
    /// # Errors
    /// If the text is damaged or of a later release, the rules have another name, or the threads
    /// cannot be had.
    pub fn restore(rules: &Rules, saved: &str, threads: usize) -> Result<Batch, BatchError> {
        let damaged = |line| BatchError::Damaged { line };
        let mut lines = saved.lines();
        let (name, config, size) =
            lines.next().and_then(|line| read_header(rules, line)).ok_or(damaged(1))?;
        if name != rules.name() {
            return Err(BatchError::OtherRules);
        }
        check_limits(size, threads)?;
        let games = Games::try_new(config, |config| {
            let mut next = || read_game(&config.rules, lines.next()?);
            (0..size).map(|game| next().ok_or(damaged(game + 2))).collect()
        })?;
        // A last number that was cut short would still be a number.
        if lines.next().is_some() || !saved.ends_with('\n') {
            return Err(damaged(size + 1));
        }
        Batch::new(games, threads)
    }
}

fn read_header<'a>(rules: &Rules, line: &'a str) -> Option<(&'a str, Config, usize)> {
    let fields = &mut line.strip_prefix(FORMAT)?.strip_prefix('\t')?.split('\t');
    let name = fields.next()?;
    let config = Config { rules: *rules, skip_forced: read(fields)?, max_moves: read(fields)? };
    Some((name, config, read(fields)?))
}

fn read_game<'r>(rules: &'r Rules, line: &str) -> Option<Episode<'r>> {
    let fields = &mut line.split('\t');
    let (seed, chance, moves) = (read(fields)?, Rng::with_seed(read(fields)?), read(fields)?);
    let now = read_snapshot(rules, fields.next()?, fields)?;
    let previous = match fields.next() {
        Some(position) => Some(read_snapshot(rules, position, fields)?),
        None => None,
    };
    let mover = now.state.to_move()?.player()?;
    fields.next().is_none().then_some(Episode { now, mover, seed, chance, moves, previous })
}

fn read_snapshot<'r>(
    rules: &'r Rules,
    position: &str,
    fields: &mut Split<'_, char>,
) -> Option<Snapshot<'r>> {
    let state = State::parse(rules, position).ok()?;
    let mut knowledge = Knowledge::new(&state);
    for viewer in VIEWERS {
        knowledge.remember(viewer, CardSet::from_bits(read(fields)?)?);
    }
    Some(Snapshot { state, knowledge })
}

fn read<T: FromStr>(fields: &mut Split<'_, char>) -> Option<T> {
    fields.next()?.parse().ok()
}
