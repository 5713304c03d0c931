//! Reading the opponent: a guessed hand is as likely as the policy would have made their past moves
//! with it. This is importance sampling, with the game's events followed backward.

use std::collections::hash_map::Entry;

use cuttle_rules::{CardSet, Event, Knowledge, Move, Player, Prompt, Rules, View, Zone};
use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::Belief;
use super::scene::Scene;
use crate::eval::{likeness, wins_now};
use crate::network::encoding::rank_counts;
use crate::network::policy::Policy;
use crate::network::world::{Histories, World};
use crate::seed::below;

/// How many turns are read, of both players.
const TURNS_READ: usize = 16;
/// The opponent is taken to play a softmax of the policy's advantages, at this temperature.
const TEMPERATURE: f32 = 0.015;
/// Added to the chance of every move, since they may see more than the policy does, or less.
const SURPRISE: f32 = 0.12;
/// In place of that chance, if they had a win in hand and played on.
const MISSED_WIN: f32 = 0.012;

/// A guess at the opponent's hand.
pub(super) struct GuessedHand {
    pub(super) cards: CardSet,
    pub(super) log_weight: f32,
    /// What they would have held at the event that is being read.
    earlier: CardSet,
}

impl GuessedHand {
    pub(super) fn new(cards: CardSet, log_weight: f32) -> GuessedHand {
        GuessedHand { cards, log_weight, earlier: cards }
    }
}

/// Weighs `hands` by what the opponent has done in `player`'s `events`, the latest turn first, for
/// as long as the policy's budget lasts.
pub(super) fn read(
    hands: &mut [GuessedHand],
    (rules, player, events): (&Rules, Player, &[Event]),
    policy: &mut Policy,
    rng: &mut Rng,
) {
    let (their_hand, mut turns) = (Zone::Hand(player.opponent()), 0);
    for (index, &event) in events.iter().enumerate().rev() {
        match event {
            Event::Moved { card: Some(card), from, .. } if from == their_hand => {
                hands.iter_mut().for_each(|hand| _ = hand.earlier.insert(card));
            }
            Event::Moved { card: Some(card), to, .. } if to == their_hand => {
                hands.iter_mut().for_each(|hand| _ = hand.earlier.remove(card));
            }
            // Any of the cards that were hidden then may be the one that they drew.
            Event::Moved { card: None, from: Zone::Stock, to } if to == their_hand => {
                let seen: CardSet = Scene::after(&events[..index]).cards_in(their_hand).collect();
                for GuessedHand { earlier, .. } in &mut *hands {
                    let hidden = *earlier - seen;
                    let drawn = hidden.iter().nth(below(rng)(hidden.len().max(1)));
                    *earlier -= drawn.into_iter().collect();
                }
            }
            // Before these, a card that is hidden now may have been in sight.
            Event::Moved { card: None, .. } | Event::Forgotten { .. } | Event::Started { .. } => {
                return;
            }
            Event::TurnBegan { .. } if index + 1 < events.len() => {
                let (before, since) = events.split_at(index + 1);
                let Some(turn) = PastTurn::new(rules, player, before, since) else { return };
                turns += 1;
                if !turn.weigh(hands, policy) || turns == TURNS_READ {
                    return;
                }
            }
            _ => {}
        }
    }
}

/// A turn of either player, as the reader saw it begin.
struct PastTurn {
    view: View,
    opponent: Player,
    /// What the reader can tell that the opponent knew.
    shared: CardSet,
    histories: Histories,
    /// The turn's moves, as far as they do not depend on the order of the stock.
    moves: Vec<Move>,
}

impl PastTurn {
    fn new(rules: &Rules, player: Player, before: &[Event], since: &[Event]) -> Option<PastTurn> {
        let (view, opponent) = (Scene::after(before).view(rules, player)?, player.opponent());
        let belief = Belief::new(&view, before);
        let shared = !(belief.any_world().hidden(opponent) | view.hidden());
        let ends = |event: &&Event| {
            matches!(event, Event::TurnBegan { .. } | Event::Moved { from: Zone::Stock, .. })
        };
        let moves = since.iter().take_while(|event| !ends(event)).filter_map(|event| match event {
            Event::Played { mv, .. } => Some(*mv),
            _ => None,
        });
        let (histories, moves) = (belief.histories, moves.collect());
        Some(PastTurn { view, opponent, shared, histories, moves })
    }

    /// Weighs all of the `hands`, or none if the budget runs out, and says which.
    fn weigh(&self, hands: &mut [GuessedHand], policy: &mut Policy) -> bool {
        // Suits hardly matter, and the further back the turn, the more hands have the same ranks.
        let (mut by_ranks, mut all) = (FxHashMap::default(), Vec::with_capacity(hands.len()));
        for hand in &*hands {
            all.push(match by_ranks.entry(rank_counts(hand.earlier)) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(_) if policy.budget.is_spent() => return false,
                Entry::Vacant(new) => *new.insert(self.log_likelihood(hand.earlier, policy)),
            });
        }
        hands.iter_mut().zip(all).for_each(|(hand, more)| hand.log_weight += more);
        true
    }

    /// Of the opponent's moves in this turn, if they began it with `hand`.
    fn log_likelihood(&self, hand: CardSet, policy: &mut Policy) -> f32 {
        let state = self.view.fixed_sample().with_hand(self.opponent, hand);
        let mut knowledge = Knowledge::new(&state);
        knowledge.remember(self.view.viewer(), !self.view.hidden());
        knowledge.remember(self.opponent, self.shared);
        let (mut world, mut likelihood) = (World::resume(state, self.histories, knowledge), 1.0);
        for &mv in &self.moves {
            if !world.state.looked_at().is_empty() {
                break;
            }
            if world.state.to_move() == Some(self.opponent.into()) {
                likelihood *= plausibility(mv, &world, self.opponent, policy);
            }
            world.play(mv);
        }
        libm::logf(likelihood.max(f32::MIN_POSITIVE))
    }
}

/// In proportion to the chance that `player` makes `mv` in `world`.
fn plausibility(mv: Move, world: &World<'_>, player: Player, policy: &mut Policy) -> f32 {
    let prompt = world.state.prompt();
    if prompt == Some(Prompt::Turn) && wins_now(&world.state, player) {
        return MISSED_WIN;
    }
    policy.weigh(world, player);
    let best = policy.advantages.iter().copied().fold(f32::MIN, f32::max);
    let (mut own, mut all) = (0.0, 0.0);
    for (&other, advantage) in policy.moves.iter().zip(&policy.advantages) {
        let odds = libm::expf((advantage - best) / TEMPERATURE);
        all += odds;
        if likeness(prompt, other) == likeness(prompt, mv) {
            own = odds;
        }
    }
    SURPRISE + own / all
}
