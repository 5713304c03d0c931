//! One move of a game, with all that is needed to judge it apart from the others.

use std::sync::Arc;

use cuttle_rules::{Actor, Ending, Event, Game, Knowledge, Move, Outcome, Player, View, Viewer};
use fastrand::Rng;

use super::moves::{RatedMove, ReviewedMove};
use crate::bots::search::{FORCED_TURNS, Rating, Search, TURNS};
use crate::eval::final_value;
use crate::network::policy::{Policy, TEMPERATURE, foregone};
use crate::network::world::{Histories, World};
use crate::prover::Proof;
use crate::seed::{below, derive_seed};

#[derive(Clone, Debug)]
pub(super) struct Snapshot {
    number: usize,
    mv: Move,
    seed: u64,
    search: Search,
    choice: Option<Choice>,
    /// After the move: what each player knows, and all that either does.
    knowledge: Knowledge,
    onlooker: View,
    /// The view of the player who moves next.
    next: Option<View>,
    histories: Histories,
    ending: Option<Ending>,
}

/// What a player knew when they had a choice.
#[derive(Clone, Debug)]
struct Choice {
    view: View,
    /// Their events of the whole game, of which they had seen so many.
    events: Arc<[Event]>,
    seen: usize,
}

pub(super) fn snapshots(game: &Game, search: &Search, seed: u64) -> Vec<Snapshot> {
    let (mut replay, mut world) = (Game::new(game.start()), World::new(game.start()));
    let events = Player::ALL.map(|player| Arc::<[Event]>::from(game.events(player)));
    let snapshot = |(number, &mv): (usize, &Move)| {
        let chooser = replay.to_move().and_then(Actor::player);
        let choice = chooser.filter(|_| replay.state().move_count() > 1).map(|player| {
            let (view, seen) = (replay.view(player), replay.events(player).len());
            Choice { view, events: events[player].clone(), seen }
        });
        replay.play(mv).expect("a game's moves are legal");
        world.play(mv);
        let knowledge = replay.knowledge();
        let mut both = knowledge;
        both.remember(Viewer::Spectator, knowledge.of(Player::One) | knowledge.of(Player::Two));
        let onlooker = both.view(&replay.state(), Viewer::Spectator);
        let (search, seed) = (search.clone(), derive_seed(seed, number as u64));
        let (histories, ending) =
            (world.histories, game.ending().filter(|_| number == game.moves().len()));
        let next = replay.to_move().and_then(Actor::player).map(|player| replay.view(player));
        Snapshot { number, mv, seed, search, choice, knowledge, onlooker, next, histories, ending }
    };
    (1..).zip(game.moves()).map(snapshot).collect()
}

impl Snapshot {
    pub(super) fn is_choice(&self) -> bool {
        self.choice.is_some()
    }

    pub(super) fn review(&self) -> ReviewedMove {
        let rated = self.rate();
        let proven = self.proof().or_else(|| self.forced_winner(rated.as_ref()).map(Outcome::Won));
        let chance = proven.map_or_else(|| self.estimate(), |outcome| final_value(outcome).into());
        let Snapshot { number, ending, .. } = *self;
        ReviewedMove { number, chance, proven: proven.is_some(), rated, ending }
    }

    fn rate(&self) -> Option<RatedMove> {
        let Choice { view, events, seen } = self.choice.as_ref()?;
        let appraisal = self.search.appraise_after(&events[..*seen], view, self.seed)?;
        Some(RatedMove::new(self.number, self.mv, appraisal))
    }

    /// Who can force a win after the move: its player, or the next.
    fn forced_winner(&self, rated: Option<&RatedMove>) -> Option<Player> {
        rated.filter(|it| it.played.win_in.is_some()).map(|it| it.player).or_else(|| {
            let view = self.next.as_ref()?;
            let proof = self.search.rating_prover().prove(view, FORCED_TURNS);
            view.viewer().player().filter(|_| matches!(proof, Ok(Proof::Win(_))))
        })
    }

    fn proof(&self) -> Option<Outcome> {
        let state = self.onlooker.fixed_sample();
        // An onlooker can deduce a last card that neither player can.
        let is_open = |card| Player::ALL.iter().all(|&it| self.knowledge.of(it).contains(card));
        let proofs = self.search.proofs(&self.onlooker).filter(|_| state.stock().all(is_open));
        let solved = || proofs?.outcome(&state);
        foregone(&World::new(state)).or_else(solved)
    }

    /// The mean of short rollouts, over the orders that the stock may have.
    fn estimate(&self) -> f64 {
        let (mut rng, rules) = (Rng::with_seed(self.seed), self.onlooker.rules());
        let mut policy = Policy::new(self.search.network().evaluator(rules));
        let rollouts = (self.search.iterations() / 64).clamp(8, 1024);
        let mut roll_out = || {
            let guess = self.onlooker.sample(below(&mut rng));
            let world = &mut World::resume(guess, self.histories, self.knowledge);
            f64::from(policy.roll_out(world, TURNS, TEMPERATURE, &mut rng).score(Player::One))
        };
        Rating::estimate((0..rollouts).map(|_| roll_out()).sum::<f64>() / f64::from(rollouts))
    }
}
