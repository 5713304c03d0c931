//! Each figure of a reason, against a count of its own: in other guesses, and by making the moves
//! where the reason works a thing out.

use cuttle_rules::{Action, Actor, Card, CardSet, Game, Move, Outcome, Player, Prompt, State};
use fastrand::Rng;

use super::{Outlook, Reason};
use crate::bots::search::Appraisal;
use crate::network::policy::{Policy, TEMPERATURE};
use crate::network::world::World;
use crate::{Agent, Search};

const GUESSES: usize = 1500;
/// Four standard errors of the difference between a share of 256 guesses and one of 1,500.
const TOLERANCE: f64 = 0.135;

/// The cards with which the player to move wins, found by playing each.
fn winning_cards(state: &State<'_>) -> CardSet {
    let won = state.to_move().and_then(Actor::player).map(Outcome::Won);
    let wins = |&mv: &Move| state.apply(mv).unwrap().outcome() == won;
    let moves = state.legal_moves().into_iter().filter(|_| state.prompt() == Some(Prompt::Turn));
    moves.filter(wins).filter_map(Move::card).collect()
}

/// The positions after `mv` and the move made in each, until `player`'s fourth turn would begin.
fn play_on<'r>(
    mut world: World<'r>,
    (player, mv): (Player, Move),
    (policy, rng): (&mut Policy, &mut Rng),
    may_counter: bool,
) -> Vec<(State<'r>, Option<Move>)> {
    let (mut course, mut own_turns) = (Vec::new(), 0);
    world.play(mv);
    loop {
        let state = world.state;
        own_turns += usize::from(is_turn(&state) && state.turn() == player);
        let wins = winning_cards(&state);
        let ends = |&mv: &Move| !wins.is_empty() && state.apply(mv).unwrap().outcome().is_some();
        let next = match state.prompt() {
            _ if own_turns > 3 || (!may_counter && is_turn(&state)) => None,
            Some(Prompt::Respond) if !may_counter => Some(Move::RESOLVE),
            _ => (state.legal_moves().into_iter().filter(|mv| mv.card().is_some()).find(ends))
                .or_else(|| policy.pick(&world, TEMPERATURE, rng)),
        };
        course.push((state, next));
        let Some(next) = next else { return course };
        world.play(next);
    }
}

fn is_turn(state: &State<'_>) -> bool {
    state.prompt() == Some(Prompt::Turn)
}

fn verb(mv: Move) -> String {
    mv.to_string().split(' ').next().unwrap().into()
}

/// For each kind of figure, the differences between the reason and the count.
#[derive(Default)]
struct Errors([Vec<f64>; 8]);

fn recount(mut appraisal: Appraisal<'_>, outlook: &Outlook, rng: &mut Rng, errors: &mut Errors) {
    let (player, mv) = (appraisal.player(), outlook.rating.mv);
    let opponent = player.opponent();
    let (guesses, policy) = appraisal.guesses(GUESSES);
    let (mut counts, mut figures) = ([0; 8], Vec::new());
    for (world, _) in guesses {
        let quiet = play_on(world, (player, mv), (policy, rng), false).pop().unwrap().0;
        let short = Player::ALL.map(|it| quiet.goal(it).saturating_sub(quiet.total(it)));
        figures.push([short, Player::ALL.map(|it| quiet.hand(it).len() as u8)]);
        let winning = if quiet.turn() == opponent { winning_cards(&quiet) } else { CardSet::EMPTY };
        let named = outlook.danger.map_or(CardSet::EMPTY, |it| it.cards) & quiet.hand(opponent);
        assert_eq!(named - winning, CardSet::EMPTY, "{quiet}");
        // Only after a 7 does the table differ between guesses, and with it the cards that win.
        let is_settled = outlook.short.is_some() && verb(mv) != "oneoff";
        assert!(!is_settled || named.is_empty() == winning.is_empty(), "{quiet}");

        let course = play_on(world, (player, mv), (policy, rng), true);
        let own_turn = course.iter().position(|it| is_turn(&it.0) && it.0.turn() == player);
        let before = &course[..own_turn.unwrap_or(course.len())];
        let moves_of = |who: Player, course: &[(State<'_>, Option<Move>)]| {
            let own = course.iter().filter(|it| it.0.to_move() == Some(who.into()));
            Vec::from_iter(own.filter_map(|it| Some((it.1?, is_turn(&it.0)))))
        };
        let reply =
            moves_of(opponent, before).into_iter().find(|it| it.1 || verb(it.0) == "counter");
        let reply = reply.map(|it| it.0);
        let is_expected = reply.zip(outlook.reply).is_some_and(|(made, expected)| {
            let ranks = [made, expected.mv].map(|it| it.card().map(Card::rank));
            let any_rank = ["points", "scuttle"].contains(&&*verb(made));
            (verb(made), made.target()) == (verb(expected.mv), expected.mv.target())
                && (any_rank || ranks[0] == ranks[1])
        });
        let threat_works = outlook.threat.zip(own_turn).is_some_and(|(threat, turn)| {
            !(winning_cards(&course[turn].0) & threat.cards).is_empty()
        });
        let is_used = outlook.kept.is_some_and(|kept| {
            let first =
                moves_of(player, &course).into_iter().find(|it| it.0.card() == Some(kept.card));
            first.is_some_and(|it| verb(it.0) == format!("{:?}", kept.used).to_lowercase())
        });
        let is_countered = reply.is_some_and(|it| matches!(it.action(), Action::Counter { .. }));
        let is_lost = course.iter().any(|(state, _)| {
            let own = state.points(player) | state.permanents(player);
            mv.target().or(mv.card()).is_some_and(|card| !own.contains(card))
        });
        let end = course.last().unwrap().0.outcome();
        let [one, two] = Player::ALL.map(|it| end == Some(Outcome::Won(it)));
        let seen = [
            !named.is_empty(),
            threat_works,
            is_countered,
            is_expected,
            is_used,
            is_lost,
            one,
            two,
        ];
        counts.iter_mut().zip(seen).for_each(|(count, seen)| *count += usize::from(seen));
    }
    let said = [
        outlook.danger.map(|it| it.chance),
        outlook.threat.map(|it| it.chance),
        outlook.countered.or((counts[2] > 0).then_some(0.0)),
        outlook.reply.and_then(|it| it.chance),
        outlook.kept.map(|it| it.chance),
        outlook.lost,
        Some(outlook.wins[0]),
        Some(outlook.wins[1]),
    ];
    for (kind, said) in said.into_iter().enumerate() {
        let Some(said) = said else { continue };
        let error = said - counts[kind] as f64 / GUESSES as f64;
        assert!(error.abs() < TOLERANCE, "figure {kind} is out by {error}: {outlook:?}");
        errors.0[kind].push(error);
    }
    // A case that none of the reason's guesses met may turn up in these.
    for (kind, said) in [outlook.short, outlook.hands].into_iter().enumerate() {
        let agree = figures.iter().filter(|it| said.is_none_or(|said| it[kind] == said)).count();
        assert!(agree > GUESSES * 97 / 100, "{outlook:?}");
    }
}

/// Every number in the words is a figure of the data.
fn check_words(reason: &Reason) {
    let text = reason.to_string();
    let outlooks = Vec::from_iter([reason.chosen].into_iter().chain(reason.alternative));
    let words = Vec::from_iter(text.split([' ', ',', '.']).filter(|it| !it.is_empty()));
    for window in words.windows(4) {
        let Ok(number) = window[1].trim_end_matches('%').parse::<u8>() else { continue };
        let percent = f64::from(number) / 100.0;
        let is_figure = |it: &Outlook| {
            let threats = [it.danger, it.threat].map(|it| it.map(|it| it.chance));
            let others =
                [it.countered, it.reply.and_then(|it| it.chance), it.kept.map(|it| it.chance)];
            let mut chances =
                threats.into_iter().chain(others).chain([it.lost]).flatten().chain(it.wins);
            match (window[0], window[2]) {
                ("about", _) => chances.any(|it| (it - percent).abs() < 0.0251),
                ("than", _) if number == 5 => chances.any(|it| it < 0.05),
                ("than", _) => chances.any(|it| it > percent),
                ("of", _) => (it.rating.score - percent).abs() < 0.0101,
                (_, "point" | "points") => it.short.is_some_and(|it| it.contains(&number)),
                (_, "card" | "cards") => it.hands.is_some_and(|it| it.contains(&number)),
                ("in" | "takes", _) => it.rating.win_in == Some(number),
                // A rank.
                _ => number <= 10,
            }
        };
        assert!(outlooks.iter().any(is_figure), "{number} in {text}");
    }
}

/// Checks the reason for `mv` beside the best move, which it gives. Each check has seeds of its own,
/// or the moves of one position would repeat one error, and that would pass for a bias.
fn check(game: &Game, player: Player, mv: Move, rng: &mut Rng, errors: &mut Errors) -> Move {
    let (view, mut search) = (game.view(player), Search::new(100));
    search.observe(game.events(player));
    let mut appraisal = search.appraise(&view, rng.u64(..)).unwrap();
    let ratings = appraisal.ratings();
    let rating = *ratings.iter().find(|it| it.mv == mv).unwrap();
    let other = ratings.iter().find(|it| it.mv != mv).copied();
    let reason = Reason::new(&mut appraisal, rating, other);
    check_words(&reason);
    recount(search.appraise(&view, rng.u64(..)).unwrap(), &reason.chosen, rng, errors);
    ratings[0].mv
}

#[test]
fn every_figure_agrees_with_a_count_of_its_own() {
    let (mut errors, mut rng, seeds) =
        (Errors::default(), Rng::with_seed(1), &mut Rng::with_seed(2));
    for start in [
        "hand1=9S,4C,3H,QD hand2=3C,3D,JS points1=5D points2=6C,7D rest=stock",
        "rules=cuttle-cards hand1=AC,6H,8D,9H,JD hand2=3C,4D points1=TC,4S points2=7S rest=stock",
    ] {
        let game = Game::new(cuttle_variants::parse(start).unwrap());
        for mv in game.legal_moves() {
            check(&game, Player::One, mv, seeds, &mut errors);
        }
    }
    for (seed, rules) in (0..2).zip(cuttle_variants::MAIN.iter().rev()) {
        let mut game = Game::new(State::deal(rules, seed));
        while let Some(actor) = game.to_move().filter(|_| game.moves().len() < 16) {
            let any = rng.choice(game.legal_moves()).unwrap();
            let chooser = actor.player().filter(|_| game.legal_moves().len() > 1);
            let best = chooser.map(|player| check(&game, player, any, seeds, &mut errors));
            game.play(best.filter(|_| rng.bool()).unwrap_or(any)).unwrap();
        }
    }
    for (kind, errors) in errors.0.iter().enumerate() {
        let bias = errors.iter().sum::<f64>() / errors.len() as f64;
        assert!(errors.len() >= 4 && bias.abs() < 0.04, "figure {kind}: {errors:?}");
    }
}
