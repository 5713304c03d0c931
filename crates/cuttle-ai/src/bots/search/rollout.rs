//! Rollouts that share their luck, so that the difference between two moves shows in fewer worlds.
//!
//! From one stock, a player who draws would shift every later card to the other player, and the
//! rollouts of two moves would soon have nothing in common. So the searcher gets the unseen cards
//! from the top of the guessed stock down, and the opponent from the bottom up. Nobody has seen
//! those cards, so any order of them is as likely as any other.

use cuttle_rules::{Card, CardSet, Effect, Move, Player};
use fastrand::Rng;

use crate::network::belief::Belief;
use crate::network::policy::{Policy, TEMPERATURE};
use crate::network::world::World;
use crate::seed::below;

/// How many turns a stage of a rollout plays, of both players, before it is judged. The first stage
/// also ends the turn under way.
pub(crate) const TURNS: u32 = 2;

/// How many stages a rollout has, in a search of so many `iterations`. More than three would follow
/// the policy's own quirks further, which no other opponent shares.
pub(super) fn stages(iterations: u64) -> u64 {
    (iterations / 500).clamp(1, 3)
}

/// Guesses worlds one after another. The opponent's hand and the searcher's next card are not picked
/// at random, but spread evenly by the R2 sequence (Roberts, 2018), so that few worlds stand for all.
pub(super) struct Worlds {
    searcher: Player,
    point: [f64; 2],
}

impl Worlds {
    pub(super) fn new(searcher: Player, rng: &mut Rng) -> Worlds {
        Worlds { searcher, point: [rng.f64(), rng.f64()] }
    }

    pub(super) fn next<'b>(&mut self, belief: &'b Belief, rng: &mut Rng) -> Luck<'b> {
        const STEP: [f64; 2] = [0.754_877_666_246_692_7, 0.569_840_290_998_053_2];
        self.point = [0, 1].map(|axis| (self.point[axis] + STEP[axis]).fract());
        let [hand, first] = self.point;
        Luck::new(belief.guess_at(hand, below(rng)), self.searcher, first, rng.u64(..))
    }
}

/// A guessed world, with the luck that every move meets in it.
pub(super) struct Luck<'r> {
    world: World<'r>,
    searcher: Player,
    /// The cards of the stock that neither player has seen, from the top down.
    unseen: Vec<Card>,
    seed: u64,
}

impl<'r> Luck<'r> {
    /// `first`, from 0 up to 1, says which of the unseen cards the searcher gets first: 0 is the
    /// lowest.
    fn new(world: World<'r>, searcher: Player, first: f64, seed: u64) -> Luck<'r> {
        let cards = unseen(&world);
        let mut unseen = Vec::from_iter(world.state.stock().filter(|&it| cards.contains(it)));
        let first = cards.iter().nth((first * cards.len() as f64) as usize);
        if let Some(place) = unseen.iter().position(|&it| Some(it) == first) {
            unseen.swap(0, place);
        }
        Luck { world, searcher, unseen, seed }
    }

    /// The searcher's score after `mv`: the mean of what the value network says after each stage.
    pub(super) fn score(&self, mv: Move, stages: u64, policy: &mut Policy) -> f32 {
        let (mut world, rng) = (self.world, &mut Rng::with_seed(self.seed));
        self.play(&mut world, mv);
        let stage = |_| {
            let play = |world: &mut World<'r>, mv| self.play(world, mv);
            policy.roll_out_by(play, &mut world, TURNS, TEMPERATURE, rng).score(self.searcher)
        };
        (0..stages).map(stage).sum::<f32>() / stages as f32
    }

    /// Makes `mv`. Any unseen cards that it takes from the stock are the next of the player on turn.
    fn play(&self, world: &mut World<'r>, mv: Move) {
        let left = unseen(world);
        let mut coming = self.unseen.iter().filter(|&&card| left.contains(card));
        let is_searchers = world.state.turn() == self.searcher;
        for depth in 0..cards_reached(world, mv) {
            let top = world.state.stock().nth(depth).filter(|&card| left.contains(card));
            let Some(top) = top else { continue };
            let next = if is_searchers { coming.next() } else { coming.next_back() };
            let swapped = next.and_then(|&next| world.state.with_swapped(top, next));
            world.state = swapped.unwrap_or(world.state);
        }
        world.play(mv);
    }
}

fn unseen(world: &World<'_>) -> CardSet {
    world.hidden(Player::One) & world.hidden(Player::Two)
}

/// How many cards of the stock `mv` may draw or show.
fn cards_reached(world: &World<'_>, mv: Move) -> usize {
    let oneoff = world.state.oneoff().filter(|_| mv == Move::RESOLVE);
    match oneoff.and_then(|card| world.state.rules().effect(card.rank())) {
        Some(Effect::Draw { count, .. } | Effect::Sift { count, .. })
        | Some(Effect::PlayFromStock { count, .. }) => count.into(),
        _ => usize::from(mv == Move::DRAW),
    }
}

#[cfg(test)]
mod tests {
    use cuttle_rules::Game;

    use super::*;

    fn belief(start: &str, moves: &[&str]) -> Belief {
        let mut game = Game::new(cuttle_variants::parse(start).unwrap());
        moves.iter().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
        Belief::new(&game.view(Player::One), game.events(Player::One))
    }

    /// The cards that each player gains by the `moves`.
    fn drawn(luck: &Luck<'_>, moves: &[&str]) -> [CardSet; 2] {
        let mut world = luck.world;
        moves.iter().for_each(|mv| luck.play(&mut world, mv.parse().unwrap()));
        Player::ALL.map(|it| world.state.hand(it) - luck.world.state.hand(it))
    }

    #[test]
    fn each_player_gets_the_same_cards_whoever_draws_first() {
        let (belief, rng) =
            (belief("hand1=5C,9C hand2=KC rest=stock", &[]), &mut Rng::with_seed(1));
        let luck = Worlds::new(Player::One, rng).next(&belief, rng);
        let early = drawn(&luck, &["draw", "draw", "draw", "draw"]);
        assert_eq!(early.map(CardSet::len), [2, 2]);
        assert_eq!(drawn(&luck, &["points 9C", "draw", "oneoff 5C", "resolve", "draw"]), early);
    }

    #[test]
    fn every_unseen_card_comes_as_often_as_any_other() {
        let start = "hand1=9C hand2=KC stock=AC,2C,3C,4C rest=scrap";
        let (belief, rng) = (belief(start, &[]), &mut Rng::with_seed(1));
        let (mut worlds, mut counts) = (Worlds::new(Player::One, rng), [[0; Card::COUNT]; 2]);
        for _ in 0..5000 {
            let hands = drawn(&worlds.next(&belief, rng), &["draw", "draw"]);
            (0..2).for_each(|it| counts[it][hands[it].first().unwrap().index()] += 1);
        }
        let met = Vec::from_iter(counts.into_iter().flatten().filter(|&count| count > 0));
        assert!(met.len() == 10 && met.iter().all(|count| (900..1100).contains(count)), "{met:?}");
    }

    #[test]
    fn a_card_that_was_seen_on_the_stock_stays_there() {
        let start = "rules=topdeck turn=2 hand1=9C permanents1=KS hand2=9D rest=stock";
        let (belief, rng) = (belief(start, &["oneoff 9D KS", "resolve"]), &mut Rng::with_seed(1));
        let luck = Worlds::new(Player::One, rng).next(&belief, rng);
        assert_eq!(drawn(&luck, &["points 9C", "draw"])[1].to_string(), "KS");
    }
}
