//! The work that one choice may take. It is counted, never timed, so that a bot makes the same
//! choice on every machine.

use std::sync::LazyLock;

use cuttle_rules::Rules;

/// Its unit is about the time to list one move.
#[derive(Debug)]
pub(crate) struct Budget {
    left: u64,
}

impl Budget {
    /// Making a move.
    pub(crate) const MOVE: usize = 4;
    /// Making a move and looking at the position, besides listing its moves.
    pub(crate) const POSITION: usize = 12;
    /// Running a network once.
    pub(crate) const NETWORK: usize = 100;

    /// For a bot whose mean choice in `classic` takes `usual` work. House rules can make a turn
    /// thousands of times as wide, and get ten times that. The shipped rule sets are known not to,
    /// so the few hard choices that they have are thought through.
    pub(crate) fn under(rules: &Rules, usual: u64) -> Budget {
        Budget { left: if is_shipped(rules) { u64::MAX } else { 10 * usual } }
    }

    /// Parts with three quarters, for an attempt that may fail and leave a cheaper one to be made.
    pub(crate) fn split_off_most(&mut self) -> Budget {
        let most = self.left - self.left / 4;
        self.left -= most;
        Budget { left: most }
    }

    pub(crate) const fn unlimited() -> Budget {
        Budget { left: u64::MAX }
    }

    pub(crate) const fn none() -> Budget {
        Budget { left: 0 }
    }

    #[inline]
    pub(crate) fn spend(&mut self, work: usize) {
        self.left = self.left.saturating_sub(work as u64);
        #[cfg(test)]
        tests::SPENT.set(tests::SPENT.get() + work as u64);
    }

    /// How many positions could be looked at with what is left.
    pub(crate) const fn positions(&self) -> u64 {
        self.left / Budget::POSITION as u64
    }

    #[inline]
    pub(crate) const fn is_spent(&self) -> bool {
        self.left == 0
    }
}

/// Whether the rule set is a shipped one, under any name.
fn is_shipped(rules: &Rules) -> bool {
    fn nameless(rules: &Rules) -> Option<Rules> {
        rules.to_builder("any").build().ok()
    }
    static SHIPPED: LazyLock<Vec<Rules>> =
        LazyLock::new(|| cuttle_variants::ALL.iter().copied().filter_map(nameless).collect());
    cuttle_variants::ALL.contains(&rules) || nameless(rules).is_some_and(|it| SHIPPED.contains(&it))
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use cuttle_rules::{CLASSIC, Card, Effect, Game, HandLimit, Picker, Player, Rank, State};

    use super::*;
    use crate::arena::play_game;
    use crate::{Bot, Search};

    thread_local! {
        pub(super) static SPENT: Cell<u64> = const { Cell::new(0) };
    }

    /// Whole hands that are trimmed to one card, and whole hands of random discards.
    fn wide_tables() -> [Rules; 2] {
        let dealt = || CLASSIC.to_builder("wide").deal([26, 26]);
        let discard = Some(Effect::discard(8, Picker::Chance));
        let discards =
            Rank::NUMBERS.iter().fold(dealt(), |table, &rank| table.effect(rank, discard));
        [dealt().hand_limit(Some(HandLimit::Trims(1))), discards].map(|it| it.build().unwrap())
    }

    /// The mean work of the moves that take any, in the first `games` games of `bot` against itself.
    fn mean_work(bot: &Bot, rules: &Rules, games: u64) -> u64 {
        let (before, mut choices) = (SPENT.get(), 0);
        for seed in 0..games {
            let game = play_game(State::deal(rules, seed), [bot; 2], seed, 100).unwrap();
            let mut state = game.start();
            for &mv in game.moves() {
                let by_player = state.to_move().and_then(|actor| actor.player()).is_some();
                choices += u64::from(by_player && state.move_count() > 1);
                state = state.apply(mv).unwrap();
            }
        }
        (SPENT.get() - before) / choices
    }

    #[test]
    fn no_table_takes_a_bot_over_ten_times_the_work_of_classic() {
        for name in ["greedy", "peeker:1", "peeker:2", "peeker", "peeker:4", "search:30"] {
            let bot: Bot = name.parse().unwrap();
            let usual = mean_work(&bot, &CLASSIC, 30);
            for rules in wide_tables() {
                let work = mean_work(&bot, &rules, 3);
                assert!(work <= 10 * usual, "{name}: {work} against {usual}");
            }
        }
    }

    /// Player 1 has 20 points, and the other cards are shared between the hands.
    fn about_to_win(rules: &Rules) -> Game {
        let cards = Card::ALL.iter().map(Card::to_string).filter(|it| it != "TC" && it != "TD");
        let hand = |half| Vec::from_iter(cards.clone().skip(half).step_by(2)).join(",");
        let position = format!("points1=TC,TD hand1={} hand2={}", hand(0), hand(1));
        Game::new(State::parse(rules, &position).unwrap())
    }

    #[test]
    fn a_rating_is_held_to_the_budget_and_still_covers_every_move() {
        let rate = |game: Game| {
            let (before, view) = (SPENT.get(), game.view(Player::One));
            let ratings = Search::new(2000).rate(&view, 0);
            assert_eq!(ratings.len(), view.legal_moves().len());
            (SPENT.get() - before, ratings[0].score)
        };
        let (usual, _) = rate(Game::new(State::deal(&CLASSIC, 0)));
        for rules in wide_tables() {
            assert!(rate(Game::new(State::deal(&rules, 0))).0 <= 10 * usual);
            assert_eq!(rate(about_to_win(&rules)).1, 1.0);
        }
    }

    #[test]
    fn a_bot_that_is_out_of_budget_still_takes_a_win() {
        for game in wide_tables().iter().map(about_to_win) {
            for name in ["greedy", "peeker:1", "peeker", "search:1"] {
                let mv = name.parse::<Bot>().unwrap().seat(Player::One).choose(&game, 0).unwrap();
                assert!(game.state().apply(mv).unwrap().outcome().is_some(), "{name}: {mv}");
            }
        }
    }

    #[test]
    fn a_shipped_table_has_no_limit_under_any_name() {
        for rules in cuttle_variants::ALL {
            let renamed = rules.to_builder("kitchen").build().unwrap();
            assert!([rules, &renamed].map(|it| Budget::under(it, 1).left) == [u64::MAX; 2]);
        }
        let changed = CLASSIC.to_builder("classic").deal([6, 6]).build().unwrap();
        assert_eq!(Budget::under(&changed, 1).left, 10);
    }
}
