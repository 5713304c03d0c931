//! Writes what one player knows as small integers.

use cuttle_rules::{Actor, Card, CardSet, Player, Prompt, State, Status, View};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x64, u8x64};

use super::error::{BatchError, check_length};
use super::layout::{LEN, Parts, Plane, SLICES, Slice, table_of_slices};

/// Turns a [`View`] into an *observation*: a fixed number of bytes, the same under every rule set.
///
/// It holds all that the view shows of a game under way, remembered cards included, but not the
/// rules. A spectator sits in player 1's seat, and sees what is public.
///
/// ```
/// use cuttle_batch::Encoder;
/// use cuttle_rules::{CLASSIC, Game, Player, State};
///
/// let view = Game::new(State::deal(&CLASSIC, 42)).view(Player::Two);
/// let observation = Encoder::V1.encode(&view);
/// let hand_sizes = Encoder::V1.slice("hand_sizes").unwrap();
/// assert_eq!(observation[hand_sizes.range()], [6, 5]);
/// ```
///
/// # Version 1
/// The slices follow each other in this order. One of 52 entries has them in the order of
/// [`Card::index`]. An entry that does not apply is 0.
///
#[doc = table_of_slices!()]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoder {
    version: u32,
}

impl Encoder {
    /// The first layout. It never changes: a new layout would be a new constant.
    pub const V1: Encoder = Encoder { version: 1 };

    /// The number of the layout, to store beside a trained network.
    #[must_use]
    pub const fn version(&self) -> u32 {
        self.version
    }

    /// How many entries an observation has.
    #[must_use]
    pub const fn size(&self) -> usize {
        LEN
    }

    /// The slices, in order. Together they are the whole observation.
    #[must_use]
    pub const fn slices(&self) -> &'static [Slice] {
        SLICES
    }

    /// The slice of this name, if there is one.
    #[must_use]
    pub fn slice(&self, name: &str) -> Option<Slice> {
        self.slices().iter().copied().find(|slice| slice.name() == name)
    }

    /// The observation of `view`.
    #[must_use]
    pub fn encode(&self, view: &View) -> Vec<u8> {
        let mut observation = [0; LEN];
        write_view(view, &mut observation);
        observation.into()
    }

    /// As [`encode`](Encoder::encode), but over `observation`, and without allocating.
    ///
    /// # Errors
    /// If `observation` does not have [`size`](Encoder::size) entries.
    pub fn encode_into(&self, view: &View, observation: &mut [u8]) -> Result<(), BatchError> {
        check_length("observation", observation, LEN)?;
        observation.fill(0);
        write_view(view, &mut observation.as_chunks_mut().0[0]);
        Ok(())
    }
}

/// A position as one seat sees it. It stands for a [`View`], which costs a deal to make.
pub(super) struct SeatView<'a> {
    /// Of its hands and its stock, only the sizes and the `known` cards may be read.
    pub(super) state: &'a State<'a>,
    pub(super) known: CardSet,
    pub(super) seat: Player,
    pub(super) status: Status,
}

fn write_view(view: &View, observation: &mut [u8; LEN]) {
    let (state, seat) = (&view.fixed_sample(), view.viewer().player().unwrap_or(Player::One));
    SeatView { state, known: !view.hidden(), seat, status: view.status() }.write(observation);
}

impl SeatView<'_> {
    /// Fills an observation that is all zeros.
    pub(super) fn write(&self, observation: &mut [u8; LEN]) {
        dispatch!(Level::new(), simd => {
            let parts = &mut Parts::of(observation);
            self.write_places(simd, parts);
            self.write_jacks(parts);
            self.write_stock(simd, parts);
            self.write_oneoff(parts);
            self.write_numbers(parts);
            self.write_status(parts);
        });
    }

    #[inline(always)]
    fn write_places(&self, simd: impl Simd, parts: &mut Parts<'_>) {
        let SeatView { state, known, seat, .. } = *self;
        spread(simd, parts.own_hand, state.hand(seat) & known);
        spread(simd, parts.opponent_hand, state.hand(seat.opponent()) & known);
        spread(simd, parts.own_points, state.points(seat));
        spread(simd, parts.opponent_points, state.points(seat.opponent()));
        spread(simd, parts.own_permanents, state.permanents(seat));
        spread(simd, parts.opponent_permanents, state.permanents(seat.opponent()));
        spread(simd, parts.scrap, state.scrap());
        spread(simd, parts.hidden, !known);
        mark(parts.frozen, state.frozen(), 1);
    }

    #[inline(always)]
    fn write_jacks(&self, parts: &mut Parts<'_>) {
        let state = self.state;
        let own = state.points(self.seat) | state.permanents(self.seat);
        for host in state.under_jacks() {
            let mut top = None;
            for (level, jack) in (1..).zip(state.jacks_on(host)) {
                parts.jacks[host.index()] = level;
                parts.jack_hosts[jack.suit() as usize] = host.index() as u8 + 1;
                parts.jack_levels[jack.suit() as usize] = level;
                top = Some(jack);
            }
            let permanents = [&mut *parts.opponent_permanents, &mut *parts.own_permanents];
            mark(permanents[usize::from(own.contains(host))], top, 1);
        }
    }

    #[inline(always)]
    fn write_stock(&self, simd: impl Simd, parts: &mut Parts<'_>) {
        let state = self.state;
        let mut left = self.known - state.face_up() - state.hand(Player::One);
        left -= state.hand(Player::Two);
        if left.is_empty() {
            return;
        }
        mark(parts.stock_top, state.stock().next().filter(|&top| left.contains(top)), 1);
        spread(simd, parts.looked_at, state.looked_at() & left);
        for (place, card) in (1..).zip(state.stock()) {
            if left.remove(card) {
                parts.stock[card.index()] = place;
            }
            if left.is_empty() {
                break;
            }
        }
    }

    #[inline(always)]
    fn write_oneoff(&self, parts: &mut Parts<'_>) {
        mark(parts.oneoff, self.state.oneoff(), 1);
        mark(parts.targets, self.state.target(), 1);
        mark(parts.targets, self.state.second_target(), 2);
        for counter in self.state.counters() {
            parts.counters[counter.index()] = 1;
        }
    }

    #[inline(always)]
    fn write_numbers(&self, parts: &mut Parts<'_>) {
        let (state, sides) = (self.state, [self.seat, self.seat.opponent()]);
        *parts.hand_sizes = sides.map(|player| state.hand(player).len() as u8);
        *parts.totals = sides.map(|player| state.total(player));
        *parts.goals = sides.map(|player| state.goal(player));
        *parts.stock_size = [state.stock().len() as u8];
        *parts.passes = [state.passes()];
        *parts.discards_left = [state.discards_left()];
        *parts.dealer = [(self.seat == Player::Two).into()];
        *parts.own_turn = [(self.seat == state.turn()).into()];
    }

    #[inline(always)]
    fn write_status(&self, parts: &mut Parts<'_>) {
        let side = |player: Option<Player>| player.map_or(2, |player| (player != self.seat).into());
        match self.status {
            Status::Over(outcome) => parts.outcome[side(outcome.winner())] = 1,
            Status::ToMove(actor) => {
                parts.to_move[side(Actor::player(actor))] = 1;
                if let Some(place) = self.state.prompt().and_then(place_of_prompt) {
                    parts.prompt[place] = 1;
                }
            }
        }
    }
}

/// A prompt that is newer than the layout has no place in it.
#[inline(always)]
#[deny(clippy::wildcard_enum_match_arm)]
fn place_of_prompt(prompt: Prompt) -> Option<usize> {
    Some(match prompt {
        Prompt::Turn => 0,
        Prompt::Respond => 1,
        Prompt::PlayFromStock => 2,
        Prompt::TakeFromScrap => 3,
        Prompt::Discard => 4,
        Prompt::DiscardToDraw => 5,
        Prompt::Return => 6,
        Prompt::Steal => 7,
        Prompt::Trim => 8,
        Prompt::SecondTarget => 9,
        _ => return None,
    })
}

#[inline(always)]
fn mark(plane: &mut Plane, card: Option<Card>, value: u8) {
    if let Some(card) = card {
        plane[card.index()] = value;
    }
}

/// Writes 1 for each of `cards` and 0 for the others.
#[inline(always)]
fn spread<S: Simd>(simd: S, plane: &mut Plane, cards: CardSet) {
    let entries = mask8x64::from_bitmask(simd, cards.bits())
        .select(u8x64::splat(simd, 1), u8x64::splat(simd, 0));
    plane.copy_from_slice(&entries.as_slice()[..Card::COUNT]);
}
