use cuttle_rules::{Outcome, Player, Status};

use super::actions::ActionSpace;
use super::buffers::Buffers;
use super::encoder::SeatView;
use super::episode::Episode;

/// Fills `out`, which has a row for each of `episodes`.
pub(super) fn write_rows(actions: &ActionSpace, episodes: &[Episode<'_>], out: Buffers<'_>) {
    let Buffers { observations, masks, players, rewards, terminated, truncated } = out;
    let wide = observations.as_chunks_mut().0.iter_mut().zip(masks.chunks_mut(actions.count()));
    for (game, (episode, (observation, mask))) in episodes.iter().zip(wide).enumerate() {
        let (seat, state) = (episode.mover, &episode.now.state);
        mask.fill(false);
        observation.fill(0);
        actions.mark_legal(state, mask);
        let (known, status) = (episode.now.knowledge.of(seat), Status::ToMove(seat.into()));
        SeatView { state, known, seat, status }.write(observation);
        players[game] = seat.index() as u8;

        let end = episode.previous.as_ref().map(|last| last.state.outcome());
        terminated[game] = matches!(end, Some(Some(_)));
        truncated[game] = matches!(end, Some(None));
        rewards.as_chunks_mut().0[game] = match end.flatten() {
            Some(Outcome::Won(Player::One)) => [1.0, -1.0],
            Some(Outcome::Won(Player::Two)) => [-1.0, 1.0],
            Some(Outcome::Stalemate) | None => [0.0; 2],
        };
    }
}

#[cfg(test)]
mod tests {
    use arbitrary::{Arbitrary, Unstructured};
    use cuttle_rules::{Actor, Game, Rules, State};
    use fastrand::Rng;

    use super::*;
    use crate::learning::buffers::Arrays;
    use crate::learning::episode::{Config, Snapshot};

    /// The row of a batch that has come to where `game` is.
    fn row(game: &Game, mover: Player, actions: &ActionSpace) -> Arrays {
        let config = Config { rules: *game.rules(), skip_forced: false, max_moves: 1000 };
        let mut episode = Episode::deal(&config, 0);
        episode.now = Snapshot { state: game.state(), knowledge: game.knowledge() };
        episode.mover = mover;
        let mut row = Arrays::zeros(1, actions.count());
        write_rows(actions, &[episode], (&mut row).into());
        row
    }

    /// A row is written from the whole position, not from a view, so it could leak.
    #[test]
    fn twin_games_in_which_the_mover_has_seen_the_same_give_the_same_row() {
        let mut rng = Rng::with_seed(1);
        let arbitrary = |seed| {
            let mut bytes = [0; 128];
            Rng::with_seed(seed).fill(&mut bytes);
            Rules::arbitrary(&mut Unstructured::new(&bytes)).unwrap()
        };
        let shipped = cuttle_variants::ALL.iter().flat_map(|&&rules| [rules; 10]);
        let mut unlike = 0;
        for rules in shipped.chain((0..60).map(arbitrary)) {
            let actions = ActionSpace::new(&rules);
            let mut game = Game::new(State::deal(&rules, rng.u64(..)));
            while let Some(mv) = rng.choice(game.legal_moves()).filter(|_| game.moves().len() < 60)
            {
                if let Some(Actor::Player(mover)) = game.to_move() {
                    let twin = game.resample(mover, |n| rng.usize(..n));
                    unlike += usize::from(twin.state() != game.state());
                    assert!(row(&game, mover, &actions) == row(&twin, mover, &actions), "{game:?}");
                }
                game.play(mv).unwrap();
            }
        }
        assert!(unlike > 1000, "only {unlike} twins differed in a hidden card");
    }
}
