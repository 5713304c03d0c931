//! One move of a game, with all that is needed to judge it apart from the others.

use cuttle_rules::{Actor, Game, Knowledge, Move, Outcome, Player, View, Viewer};
use fastrand::Rng;

use super::verdict::MoveVerdict;
use crate::agents::Agent;
use crate::eval::final_value;
use crate::policy::{Policy, TEMPERATURE, foregone};
use crate::search::{Rating, Search, TURNS};
use crate::seed::{below, derive};
use crate::world::{Trails, World};

/// A move that was played, beside the best that its player had.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RatedMove {
    /// Its place among all the game's moves, from 1.
    pub number: usize,
    /// Who made it.
    pub player: Player,
    /// The move, and its player's chance after it.
    pub played: Rating,
    /// The move with the best chance. It is the one played if none is better.
    pub best: Rating,
}

impl RatedMove {
    /// The chance to win that the move gave away, from 0 to 1.
    #[must_use]
    pub fn cost(&self) -> f64 {
        self.best.score - self.played.score
    }

    /// The [cost](RatedMove::cost) in a word.
    #[must_use]
    pub fn verdict(&self) -> MoveVerdict {
        MoveVerdict::of(self.cost())
    }
}

/// Any move of a game, a forced one or one of chance too, and how the game stood after it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its place among all the game's moves, from 1.
    pub number: usize,
    /// Player 1's chance to win after it, a stalemate counting half. It is judged by one who sees
    /// both hands, between players who do not.
    pub chance: f64,
    /// Whether that chance is no estimate, but the result of best play: 0, ½ or 1.
    pub proven: bool,
    /// If a player had a choice, how good it was by what they knew.
    pub rated: Option<RatedMove>,
}

#[derive(Clone, Debug)]
pub(super) struct Moment {
    number: usize,
    mv: Move,
    seed: u64,
    /// It has heard the chooser's events up to the move.
    search: Search,
    choice: Option<(Player, View)>,
    /// After the move: what each player knows, and all that either does.
    knowledge: Knowledge,
    onlooker: View,
    trails: Trails,
}

pub(super) fn moments(game: &Game, search: &Search, seed: u64) -> Vec<Moment> {
    let (mut replay, mut world) = (Game::new(game.start()), World::new(game.start()));
    let (mut searches, mut heard) = ([search.clone(), search.clone()], [0; 2]);
    let moment = |(number, &mv): (usize, &Move)| {
        let chooser = replay.to_move().and_then(Actor::player);
        let choice = chooser.filter(|_| replay.state().move_count() > 1);
        let player = chooser.unwrap_or(Player::One);
        searches[player].observe(&replay.events(player)[heard[player]..]);
        heard[player] = replay.events(player).len();
        let choice = choice.map(|player| (player, replay.view(player)));
        replay.play(mv).expect("a game's moves are legal");
        world.play(mv);
        let knowledge = replay.knowledge();
        let mut both = knowledge;
        both.remember(Viewer::Spectator, knowledge.of(Player::One) | knowledge.of(Player::Two));
        let onlooker = both.view(&replay.state(), Viewer::Spectator);
        let (search, seed) = (searches[player].clone(), derive(seed, number as u64));
        Moment { number, mv, seed, search, choice, knowledge, onlooker, trails: world.trails }
    };
    (1..).zip(game.moves()).map(moment).collect()
}

impl Moment {
    pub(super) fn is_choice(&self) -> bool {
        self.choice.is_some()
    }

    pub(super) fn review(&self) -> ReviewedMove {
        let proven = self.proof();
        let chance = proven.map_or_else(|| self.estimate(), |outcome| final_value(outcome).into());
        ReviewedMove { number: self.number, chance, proven: proven.is_some(), rated: self.rate() }
    }

    fn rate(&self) -> Option<RatedMove> {
        let (player, view) = self.choice.as_ref()?;
        let ratings = self.search.clone().rate(view, self.seed);
        let played = *ratings.iter().find(|rating| rating.mv == self.mv)?;
        let best = if ratings[0].score > played.score { ratings[0] } else { played };
        Some(RatedMove { number: self.number, player: *player, played, best })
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
            let world = &mut World::resume(guess, self.trails, self.knowledge);
            f64::from(policy.roll_out(world, TURNS, TEMPERATURE, &mut rng).score(Player::One))
        };
        Rating::estimate((0..rollouts).map(|_| roll_out()).sum::<f64>() / f64::from(rollouts))
    }
}
