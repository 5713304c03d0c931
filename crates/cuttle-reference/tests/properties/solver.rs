//! The solver against a plain search of the model: every position that can be reached is listed,
//! and the wins are spread back from the ends of the game until nothing changes.

use std::collections::HashMap;

use arbitrary::Unstructured;
use cuttle_ai::Solver;
use cuttle_reference::Model;
use cuttle_rules::{Actor, Card, Outcome, Player, Rank, Rest, Rules, Setup, State, Status};
use fastrand::Rng;

const MAX_POSITIONS: usize = 2500;

/// Each position's status and successors. The first is the start.
struct Graph(Vec<(Status, Vec<usize>)>);

impl Graph {
    fn of(start: Model<'_>) -> Option<Graph> {
        let key = |model: &Model<'_>| model.setup();
        let (mut numbers, mut graph) = (HashMap::from([(key(&start), 0)]), Vec::new());
        let mut models = vec![start];
        while let Some(model) = models.get(graph.len()).cloned() {
            let successors = model.legal_moves().into_iter().map(|mv| {
                let mut next = model.clone();
                next.play(mv);
                *numbers.entry(key(&next)).or_insert_with(|| {
                    models.push(next);
                    models.len() - 1
                })
            });
            graph.push((model.status(), successors.collect()));
            if models.len() > MAX_POSITIONS {
                return None;
            }
        }
        Some(Graph(graph))
    }

    fn wins(&self, winner: Player, lucky: bool) -> bool {
        let mut won = vec![false; self.0.len()];
        loop {
            let before = won.clone();
            for (number, (status, next)) in self.0.iter().enumerate().rev() {
                won[number] = match *status {
                    Status::Over(outcome) => outcome == Outcome::Won(winner),
                    Status::ToMove(actor)
                        if actor == winner.into() || (lucky && actor == Actor::Chance) =>
                    {
                        next.iter().any(|&next| won[next])
                    }
                    Status::ToMove(_) => next.iter().all(|&next| won[next]),
                };
            }
            if won == before {
                return won[0];
            }
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let winner = Player::ALL.into_iter().find(|&player| self.wins(player, false));
        let level = Player::ALL.iter().all(|&player| !self.wins(player, true));
        winner.map(Outcome::Won).or(level.then_some(Outcome::Stalemate))
    }

    /// Whether play can go on for ever.
    fn has_a_circle(&self) -> bool {
        let mut ends = vec![false; self.0.len()];
        loop {
            let before = ends.clone();
            for (number, (_, next)) in self.0.iter().enumerate().rev() {
                ends[number] = next.iter().all(|&next| ends[next]);
            }
            if ends == before {
                return !ends[0];
            }
        }
    }
}

fn small_endgame<'r>(rules: &'r Rules, rng: &mut Rng) -> Option<State<'r>> {
    let (mut deck, mut setup) = (Card::ALL.to_vec(), Setup::default());
    rng.shuffle(&mut deck);
    let mut take = |most: usize, wanted: &dyn Fn(Rank) -> bool| {
        let fitting = deck.extract_if(.., |card| wanted(card.rank()));
        Vec::from_iter(fitting.take(rng.usize(..=most)))
    };
    for player in Player::ALL {
        setup.hands[player] = take(3, &|_| true).into_iter().collect();
        setup.points[player] = take(3, &Rank::is_number).into_iter().map(Into::into).collect();
        setup.permanents[player] =
            take(1, &|it| it > Rank::Jack).into_iter().map(Into::into).collect();
    }
    setup.stock = take(1, &|_| true);
    setup.rest = Some(Rest::Scrap);
    setup.build(rules).ok().filter(|state| state.outcome().is_none())
}

#[test]
#[ignore = "slow"]
fn the_solver_agrees_with_a_plain_search() {
    let (mut rng, mut results, mut circles) = (Rng::with_seed(1), HashMap::new(), 0);
    for case in 0..700 {
        let bytes = Vec::from_iter((0..200).map(|_| rng.u8(..)));
        let shipped = cuttle_variants::MAIN.get(case % 8).map(|&&rules| rules);
        let rules = shipped.unwrap_or_else(|| Unstructured::new(&bytes).arbitrary().unwrap());
        let Some(state) = small_endgame(&rules, &mut rng) else { continue };
        let plain = |state: State<'_>| Graph::of(Model::new(&rules, &state.into()).unwrap());
        let Some(graph) = plain(state) else { continue };
        let solution = Solver::default().solve(&state);
        assert_eq!(solution.as_ref().map(|it| it.outcome()), graph.outcome(), "{state} {rules:?}");
        if let Some(solution) = solution {
            let after = state.apply(solution.line()[0]).unwrap();
            assert_eq!(plain(after).unwrap().outcome(), graph.outcome(), "{state} {rules:?}");
            let end = solution.line().iter().fold(state, |state, &mv| state.apply(mv).unwrap());
            assert_eq!(end.outcome().unwrap_or(Outcome::Stalemate), solution.outcome(), "{state}");
        }
        *results.entry(graph.outcome()).or_insert(0) += 1;
        circles += u32::from(graph.has_a_circle());
    }
    assert!(results.len() == 4 && circles >= 5, "{results:?}, {circles} with circles");
}
