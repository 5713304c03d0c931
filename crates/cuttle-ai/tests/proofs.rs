//! Forced wins, held to a plain search over every deal and to the conformance data.

use std::collections::HashMap;

use arbitrary::Unstructured;
use cuttle_ai::{Proof, ProveError, Prover, Puzzles};
use cuttle_rules::{
    Card, CardSet, Game, Knowledge, Move, Outcome, Player, Prompt, Rank, Rules, Setup, State, View,
};
use fastrand::Rng;

fn movers_view(game: &Game) -> View {
    game.view(game.to_move().unwrap().player().unwrap())
}

fn view_of(position: &str) -> View {
    movers_view(&Game::new(cuttle_variants::parse(position).unwrap()))
}

fn listed(moves: &[Move]) -> String {
    let mut texts = Vec::from_iter(moves.iter().map(Move::to_string));
    texts.sort();
    texts.join(",")
}

/// Every position that fits `view`: a sample for each way that its generator could fall.
fn deals(view: &View) -> impl Iterator<Item = State<'_>> {
    (0..(1..=view.hidden().len()).product()).map(|mut number: usize| {
        view.sample(|count| {
            let digit = number % count;
            number /= count;
            digit
        })
    })
}

/// The definition of a forced win, with no shortcut but a memory of views.
struct PlainSearch {
    player: Player,
    judged: HashMap<(u64, u8), bool>,
}

impl PlainSearch {
    fn wins(&mut self, view: &View, turns: u8) -> bool {
        if let Some(outcome) = view.outcome() {
            return outcome == Outcome::Won(self.player);
        } else if let Some(&wins) = self.judged.get(&(view.key(), turns)) {
            return wins;
        }
        let wins = match view.to_move() == Some(self.player.into()) {
            true => view.legal_moves().into_iter().any(|mv| self.wins_by(view, turns, mv)),
            false => deals(view).all(|deal| {
                deal.legal_moves().into_iter().all(|mv| self.wins_after(view, deal, mv, turns))
            }),
        };
        self.judged.insert((view.key(), turns), wins);
        wins
    }

    fn wins_by(&mut self, view: &View, turns: u8, mv: Move) -> bool {
        let left = turns.checked_sub((view.prompt() == Some(Prompt::Turn)).into());
        left.is_some_and(|left| deals(view).all(|deal| self.wins_after(view, deal, mv, left)))
    }

    fn wins_after(&mut self, view: &View, mut deal: State<'_>, mv: Move, turns: u8) -> bool {
        let mut knowledge = Knowledge::new(&deal);
        knowledge.remember(self.player, !view.hidden());
        knowledge.play(&mut deal, mv).unwrap();
        self.wins(&knowledge.view(&deal, self.player), turns)
    }
}

/// A game with four face-down cards besides player 1's, a few moves on. Half draw on so few ranks
/// that the suits matter, and the goals are near.
fn small_game(rng: &mut Rng) -> Option<Game> {
    let bytes = Vec::from_iter((0..200).map(|_| rng.u8(..)));
    let shipped = cuttle_variants::MAIN.get(rng.usize(..8)).map(|&&rules| rules);
    let rules: Rules = shipped.unwrap_or_else(|| Unstructured::new(&bytes).arbitrary().unwrap());
    let goal = rng.u8(8..20);
    let rules = rules
        .to_builder("small")
        .goals([goal, goal - 4, 4, 2, 1])
        .head_start([0, 0])
        .build()
        .ok()?;
    let mut ranks = Rank::ALL;
    rng.shuffle(&mut ranks);
    let used = &ranks[..if rng.bool() { 4 } else { 13 }];
    let mut deck = Vec::from_iter(Card::ALL.into_iter().filter(|card| used.contains(&card.rank())));
    rng.shuffle(&mut deck);
    let (of, numbers) = (CardSet::of_rank, CardSet::below("JC".parse().unwrap()));
    let mut take = |count: usize, wanted: CardSet| {
        let cards: CardSet =
            deck.iter().copied().filter(|&card| wanted.contains(card)).take(count).collect();
        deck.retain(|&card| !cards.contains(card));
        cards
    };
    let (theirs, royals) = (rng.usize(..4), of(Rank::Eight) | of(Rank::Queen) | of(Rank::King));
    let text = format!(
        "hand1={} hand2={} stock={} points1={} points2={} permanents1={} permanents2={} rest=scrap",
        take(rng.usize(2..5), CardSet::ALL),
        take(theirs, CardSet::ALL),
        take(4 - theirs, CardSet::ALL),
        take(rng.usize(..3), numbers),
        take(rng.usize(..2), numbers),
        take(rng.usize(..2), royals),
        take(rng.usize(..4) / 3, royals),
    );
    let mut game = Game::new(text.parse::<Setup>().unwrap().build(&rules).ok()?);
    for _ in 0..rng.usize(..8).saturating_sub(4) {
        game.play(rng.choice(game.legal_moves())?).unwrap();
    }
    (game.to_move() == Some(Player::One.into())).then_some(game)
}

fn small_games(count: usize) -> impl Iterator<Item = Game> {
    let mut rng = Rng::with_seed(31);
    std::iter::repeat_with(move || small_game(&mut rng)).flatten().take(count)
}

fn agree_with_the_plain_search(games: usize) {
    let mut only_in = [0; 4];
    for game in small_games(games) {
        let (view, mut found) = (game.view(Player::One), 0);
        let mut plain = PlainSearch { player: Player::One, judged: HashMap::new() };
        for turns in 0..=3 {
            let moves = view.legal_moves().into_iter();
            let expected = Vec::from_iter(moves.filter(|&mv| plain.wins_by(&view, turns, mv)));
            let proven = Prover::default().winning_moves(&view, turns).unwrap();
            assert_eq!(proven.as_ref(), Some(&expected), "in {turns}: {game:?} {:?}", game.rules());
            only_in[usize::from(turns)] += usize::from(found == 0 && !expected.is_empty());
            found = expected.len();
        }
    }
    assert!(only_in[1..].iter().all(|&count| count > games / 100), "{only_in:?}");
}

#[test]
fn the_prover_agrees_with_a_plain_search_over_every_deal() {
    agree_with_the_plain_search(150);
}

#[test]
#[ignore = "slow"]
fn the_prover_agrees_with_a_plain_search_in_many_more_positions() {
    agree_with_the_plain_search(4000);
}

#[test]
fn a_line_wins_in_time_and_the_defence_refutes_every_other_move() {
    let (prover, mut lines) = (Prover::default(), 0);
    for view in small_games(150).map(|game| game.view(Player::One)) {
        let winning = prover.winning_moves(&view, 2).unwrap().unwrap();
        for mv in view.legal_moves() {
            let reply = prover.defend(&view, 2, mv).unwrap();
            let still_wins = match reply.view().outcome() {
                Some(outcome) => outcome == Outcome::Won(Player::One),
                None => prover.prove(reply.view(), reply.turns_left()).unwrap() != Proof::None,
            };
            assert_eq!(
                (reply.wins(), still_wins),
                (Some(winning.contains(&mv)), winning.contains(&mv))
            );
            assert_eq!(reply.steps()[0].mv(), Some(mv));
        }
        let Proof::Win(win) = prover.prove(&view, 3).unwrap() else { continue };
        let line = prover.line(&view, 3).unwrap();
        assert_eq!(line.last().unwrap().view().outcome(), Some(Outcome::Won(Player::One)));
        let views = [&view].into_iter().chain(line.iter().map(|step| step.view()));
        let turns =
            views.filter(|view| (view.prompt(), view.turn()) == (Some(Prompt::Turn), Player::One));
        assert_eq!(turns.count(), usize::from(win.turns()), "{view:?}");
        lines += 1;
    }
    assert!(lines > 30, "{lines}");
}

#[test]
fn twins_get_the_same_proof_and_the_same_line() {
    let (prover, mut rng) = (Prover::default(), Rng::with_seed(2));
    for game in small_games(40) {
        let twin = game.resample(Player::One, |n| rng.usize(..n));
        let [ours, theirs] = [game, twin].map(|game| {
            let view = game.view(Player::One);
            (prover.prove(&view, 3), prover.line(&view, 3))
        });
        assert_eq!(ours, theirs);
    }
}

#[test]
fn a_suit_decides_whether_a_card_can_be_scuttled() {
    // The opponent holds one of two 10s, and the other is the stock.
    let wins = |hand: &str, hidden: &str| {
        let text = format!("hand1={hand},4C permanents1=KC {hidden} rest=scrap");
        let moves = Prover::default().winning_moves(&view_of(&text), 2).unwrap().unwrap();
        moves.contains(&format!("points {hand}").parse().unwrap())
    };
    assert!(wins("TS", "hand2=TC stock=TH"));
    assert!(!wins("TD", "hand2=TC stock=TH"));
}

#[test]
fn a_question_past_the_limits_is_refused_and_a_spent_budget_is_no_answer() {
    let game = Game::new(State::deal(&cuttle_rules::CLASSIC, 1));
    let (prover, view) = (Prover::default(), game.view(Player::One));
    assert_eq!(prover.prove(&view, 6), Err(ProveError::TooManyTurns));
    assert_eq!(prover.prove(&game.view(Player::Two), 2), Err(ProveError::NotToMove));
    assert!(matches!(prover.defend(&view, 2, Move::PASS), Err(ProveError::Illegal(_))));
    assert_eq!(prover.prove(&view, 2), Ok(Proof::None));
    assert_eq!(Prover::new(3).prove(&view, 2), Ok(Proof::Unknown));
    assert_eq!(Prover::new(0).defend(&view, 2, Move::DRAW).unwrap().wins(), None);
}

#[test]
fn a_puzzle_has_few_solutions_and_a_line_that_can_be_played() {
    for rules in cuttle_variants::MAIN {
        let puzzle = Puzzles::new(rules, 2..=2, 5).unwrap().take(500).flatten().next().unwrap();
        let (mut game, win) = (Game::new(puzzle.state()), puzzle.win());
        assert_eq!(Prover::default().prove(&movers_view(&game), 3), Ok(Proof::Win(win.clone())));
        assert!(win.turns() == 2 && win.moves().len() <= 2 && game.legal_moves().len() >= 4);
        puzzle.line().iter().for_each(|&mv| game.play(mv).unwrap());
        assert_eq!(game.outcome(), Some(Outcome::Won(puzzle.player())));
    }
    assert!(Puzzles::new(&cuttle_rules::CLASSIC, 2..=6, 0).is_err());
}

fn rows_of(file: &str) -> Vec<Vec<String>> {
    let folder = std::env::var("CUTTLE_CONFORMANCE").expect("the folder of the conformance data");
    let text = std::fs::read_to_string(std::path::Path::new(&folder).join(file)).unwrap();
    let rows =
        Vec::from_iter(text.lines().skip(1).map(|row| row.split('\t').map(String::from).collect()));
    assert!(!rows.is_empty());
    rows
}

#[test]
#[ignore = "needs the conformance data"]
fn conformance_of_the_shortest_wins() {
    for row in rows_of("tactics.tsv") {
        let found = match Prover::default().prove(&view_of(&row[0]), 3).unwrap() {
            Proof::Win(win) => [win.turns().to_string(), listed(win.moves())],
            Proof::None => ["none".into(), String::new()],
            Proof::Unknown => panic!("out of budget: {}", row[0]),
        };
        assert_eq!(found, row[1..], "{}", row[0]);
    }
}

#[test]
#[ignore = "needs the conformance data"]
fn conformance_where_solving_each_deal_apart_is_wrong() {
    for row in rows_of("tactics-fusion.tsv") {
        let moves = Prover::default().winning_moves(&view_of(&row[0]), row[1].parse().unwrap());
        assert_eq!(listed(&moves.unwrap().unwrap()), row[2], "{}", row[0]);
    }
}
