//! The rules of thumb, most urgent first.

use cuttle_rules::{Action, Card, Destination, Effect, Move, Prompt, Rank};

use super::situation::{Situation, lack};
use crate::eval::picks_for_opponent;

/// The most points that one card brings.
const ONE_CARD: i32 = 10;

#[derive(Clone, Copy)]
#[allow(dead_code, reason = "the bot needs only the pick: a study reads the words")]
pub(crate) struct RuleOfThumb {
    pub(crate) name: &'static str,
    /// The rule as a person would remember it.
    pub(crate) saying: &'static str,
    pub(crate) pick: fn(&Situation<'_>) -> Option<Move>,
}

pub(crate) const RULES_OF_THUMB: &[RuleOfThumb] = &[
    RuleOfThumb { name: "win", saying: "If a move wins, make it.", pick: win },
    RuleOfThumb {
        name: "counter",
        saying: "Save your counters for one-offs that scrap cards in play or draw three, and for backing up your own.",
        pick: counter,
    },
    RuleOfThumb {
        name: "defend",
        saying: "When the opponent lacks 10 points or fewer, set them back: out of one card's reach if you can.",
        pick: defend,
    },
    RuleOfThumb {
        name: "refill",
        saying: "Play a one-off that draws cards as soon as you can.",
        pick: refill,
    },
    RuleOfThumb {
        name: "strip",
        saying: "Make the opponent discard whenever they hold two cards or more.",
        pick: strip,
    },
    RuleOfThumb { name: "queen", saying: "Keep one Queen in play.", pick: queen },
    RuleOfThumb { name: "king", saying: "Play a King as soon as you can.", pick: king },
    RuleOfThumb {
        name: "points",
        saying: "Hold your points until those in hand reach your goal, then play the highest first.",
        pick: points,
    },
    RuleOfThumb {
        name: "finish",
        saying: "Once the stock is empty, do not pass while you can fetch a better card from the scrap, or steal points.",
        pick: finish,
    },
    RuleOfThumb {
        name: "keep",
        saying: "Prize counters, then Kings, then high numbers. Jacks, Queens and the card that scraps all points are only average.",
        pick: keep,
    },
];

/// A win that cannot be countered comes before one by a one-off.
fn win(now: &Situation<'_>) -> Option<Move> {
    now.best(|mv| (lack(&now.after(mv)?, now.me) <= 0).then(|| now.effect(mv).is_none()))
}

fn counter(now: &Situation<'_>) -> Option<Move> {
    let effect = now.view.rules().effect(now.view.oneoff()?.rank())?;
    let is_costly = matches!(
        effect,
        Effect::ScrapPoints { .. }
            | Effect::ScrapPermanents { .. }
            | Effect::Remove { to: Destination::Scrap, .. }
            | Effect::Draw { count: 3.., .. }
    );
    let worth_it = is_costly || now.view.turn() == now.me;
    now.best(|mv| (worth_it && matches!(mv.action(), Action::Counter { .. })).then_some(()))
}

fn defend(now: &Situation<'_>) -> Option<Move> {
    let threatened = now.lack(now.them) <= ONE_CARD && now.view.hand_size(now.them) > 0;
    now.best(|mv| {
        let left = lack(&now.after(mv).filter(|_| threatened)?, now.them);
        (left > now.lack(now.them)).then_some((left > ONE_CARD, now.swing(mv)?))
    })
}

fn refill(now: &Situation<'_>) -> Option<Move> {
    let draws = |effect| matches!(effect, Effect::Draw { .. } | Effect::Sift { .. });
    now.best(|mv| draws(now.effect(mv)?).then_some(()))
}

fn strip(now: &Situation<'_>) -> Option<Move> {
    let worth_it = now.view.hand_size(now.them) >= 2;
    now.best(|mv| (worth_it && matches!(now.effect(mv)?, Effect::Discard { .. })).then_some(()))
}

fn queen(now: &Situation<'_>) -> Option<Move> {
    now.best(|mv| (is_permanent(mv, Rank::Queen) && !now.controls(Rank::Queen)).then_some(()))
}

fn king(now: &Situation<'_>) -> Option<Move> {
    now.best(|mv| is_permanent(mv, Rank::King).then_some(()))
}

fn points(now: &Situation<'_>) -> Option<Move> {
    let held = now.view.hand(now.me).iter().map(|card| i32::from(card.rank().points()));
    highest_points(now).filter(|_| held.sum::<i32>() >= now.lack(now.me))
}

pub(crate) fn highest_points(now: &Situation<'_>) -> Option<Move> {
    now.best(|mv| match mv.action() {
        Action::Points { card } => Some(card.rank()),
        _ => None,
    })
}

fn finish(now: &Situation<'_>) -> Option<Move> {
    if now.view.stock().len() > 0 {
        return None;
    }
    let worth = |card: Card| (now.wins_with(card), card.rank().points());
    let best_in_scrap = now.view.scrap().iter().map(worth).max();
    let fetch = now.best(|mv| match (mv.action(), now.effect(mv)) {
        (Action::Take { card }, _) if now.view.prompt() == Some(Prompt::TakeFromScrap) => {
            Some(worth(card))
        }
        (Action::OneOff { card }, Some(Effect::TakeFromScrap { .. })) => {
            best_in_scrap.filter(|&best| best > worth(card))
        }
        _ => None,
    });
    // Points that cannot reach the goal are better held, to scuttle with.
    let steal = |mv: Move| {
        let gain = now.lack(now.me) - lack(&now.after(mv)?, now.me);
        (gain > 0 && !matches!(mv.action(), Action::Points { .. })).then_some(gain)
    };
    fetch.or_else(|| now.best(steal).filter(|_| now.view.prompt() == Some(Prompt::Turn)))
}

fn keep(now: &Situation<'_>) -> Option<Move> {
    const AVERAGE: i32 = 6;
    if now.view.prompt() == Some(Prompt::SecondTarget) {
        let is_theirs = |card| now.view.permanents(now.them).contains(card);
        return now.best(|mv| Some((now.swing(mv)?, is_theirs(mv.card()?))));
    }
    let rules = now.view.rules();
    let worth = |card: Card| match card.rank() {
        rank if rules.counter() == Some(rank) => 13,
        Rank::King => 12,
        rank if matches!(rules.effect(rank), Some(Effect::ScrapPoints { .. })) => AVERAGE,
        Rank::Jack | Rank::Queen => AVERAGE,
        rank => i32::from(rank.points()),
    };
    let theirs = picks_for_opponent(now.view);
    now.best(|mv| match mv.action() {
        Action::Take { card } => Some(worth(card)),
        Action::Discard { card } if theirs => Some(worth(card)),
        Action::Discard { card } | Action::Return { card } => Some(-worth(card)),
        _ => None,
    })
}

fn is_permanent(mv: Move, rank: Rank) -> bool {
    matches!(mv.action(), Action::Permanent { card } if card.rank() == rank)
}

#[cfg(test)]
mod tests {
    use cuttle_rules::{CLASSIC, Game, Outcome, Player, State};

    use super::*;
    use crate::bots::Agent;
    use crate::bots::thumb::Thumb;

    #[test]
    fn each_rule_makes_a_move_that_is_not_made_without_it() {
        let cases = [
            ("win", "hand1=5C,7S points1=7C,7D", "points 7S"),
            ("counter", "turn=2 hand1=2C phase=respond oneoff=AC", "counter 2C"),
            ("defend", "hand1=AC,9S hand2=3C points2=4C,8C,7C", "oneoff AC"),
            ("refill", "hand1=5C,6C", "oneoff 5C"),
            ("strip", "hand1=4C hand2=3C,3D", "oneoff 4C"),
            ("queen", "hand1=QC", "permanent QC"),
            ("king", "hand1=KC", "permanent KC"),
            ("points", "hand1=3C,8C,TC", "points TC"),
            ("finish", "hand1=3C points1=TC,4C passes=2 rest=scrap", "oneoff 3C"),
            ("keep", "scrap=4C,JC,KC phase=choose oneoff=3C", "take KC"),
        ];
        assert!(cases.iter().map(|case| case.0).eq(RULES_OF_THUMB.iter().map(|rule| rule.name)));
        for (rule, position, mv) in cases {
            assert_eq!(choice(position, None), mv, "{rule}");
            assert_ne!(choice(position, Some(rule)), mv, "{rule}");
        }
    }

    #[test]
    fn cards_are_held_until_their_time() {
        let position = "hand1=2C,8C,TC,QC permanents1=QD";
        assert_eq!(choice(position, None), "draw");
    }

    #[test]
    fn a_counter_is_saved_for_what_matters() {
        assert_eq!(choice("turn=2 hand1=2C phase=respond oneoff=5C", None), "resolve");
        assert_eq!(choice("hand1=2C phase=respond oneoff=5C counters=2D", None), "counter 2C");
        let five = "turn=2 hand1=2C phase=respond oneoff=5C rest=stock";
        let draws_three = Game::new(State::parse(&cuttle_variants::CUTTLE_CARDS, five).unwrap());
        let mv = Thumb::default().choose(&draws_three.view(Player::One), 0);
        assert_eq!(mv, "counter 2C".parse().ok());
    }

    #[test]
    fn a_game_that_can_be_won_is_not_passed_away() {
        for position in [
            "hand1=3C points1=TC,4C passes=2",
            "hand1=3C points1=TC,4C passes=1",
            "hand1=3C,5C points1=6C",
            "hand1=3C,3D points1=AC",
            "hand1=JC,9C points1=5C points2=8C",
        ] {
            let mut game = Game::new(start(&format!("{position} rest=scrap")));
            while let Some(player) = game.to_move().and_then(|actor| actor.player()) {
                game.play(Thumb::default().choose(&game.view(player), 0).unwrap()).unwrap();
            }
            assert_eq!(game.outcome(), Some(Outcome::Won(Player::One)), "{position}");
        }
    }

    fn start(position: &str) -> State<'static> {
        let rest = if position.contains("rest=") { "" } else { " rest=stock" };
        State::parse(&CLASSIC, &format!("{position}{rest}")).unwrap()
    }

    fn choice(position: &str, without: Option<&str>) -> String {
        let start = start(position);
        let mut thumb = Thumb::default();
        thumb.rules.retain(|rule| Some(rule.name) != without);
        thumb.choose(&Game::new(start).view(Player::One), 0).unwrap().to_string()
    }
}
