"""Learns Cuttle by self-play on a `Batch`, with NumPy alone, and then plays `greedy` in the arena.

It is an advantage actor-critic: one hidden layer, a policy and a value for the player to move.
"""

import argparse

import numpy as np
from numpy.typing import NDArray

import cuttle_rules as cr

Floats = NDArray[np.float32]
GAMES, STEPS, HIDDEN = 128, 16, 128
RATE, LAMBDA, ENTROPY = 3e-3, 0.8, 0.01

# Suits seldom matter, so the network counts ranks, and picks among moves that differ in more.
ACTIONS, CARDS = cr.ActionSpace("classic"), cr.Encoder.V1.slices["jack_hosts"].start
NAMES = [" ".join([move.kind, str(move.card)[0], str(move.target)[0]]) for move in ACTIONS.moves]
KINDS = np.unique(NAMES, return_inverse=True)[1]
SCALE = (1 / np.minimum(cr.Encoder.V1.max[CARDS:], 20)).astype(np.float32)


def features(observations: NDArray[np.uint8]) -> Floats:
    ranks = sum(observations[:, suit:CARDS:4] for suit in range(4))
    return np.hstack([np.multiply(ranks, 0.5, dtype=np.float32), observations[:, CARDS:] * SCALE])


class Network:
    def __init__(self, rng: np.random.Generator) -> None:
        inputs, outputs = CARDS // 4 + len(SCALE), KINDS.max() + 2
        shapes = [(inputs, HIDDEN), (HIDDEN,), (HIDDEN, outputs), (outputs,)]
        self.weights = [0.05 * rng.standard_normal(shape, np.float32) for shape in shapes]
        self.moments = [np.zeros((2, *shape), np.float32) for shape in shapes]

    def run(
        self, inputs: Floats, masks: NDArray[np.bool_]
    ) -> tuple[Floats, Floats, Floats, NDArray[np.intp]]:
        """The hidden layer, the value, each kind's probability, and a legal action of each kind."""
        hidden = np.maximum(inputs @ self.weights[0] + self.weights[1], 0)
        outputs = hidden @ self.weights[2] + self.weights[3]
        games, legal = np.divmod(np.flatnonzero(masks), ACTIONS.count)
        actions = np.full((len(masks), KINDS.max() + 1), -1)
        actions[games, KINDS[legal]] = legal
        logits = np.where(actions >= 0, outputs[:, 1:], -np.inf)
        odds = np.exp(logits - logits.max(1, keepdims=True))
        return hidden, outputs[:, 0], odds / odds.sum(1, keepdims=True), actions

    def learn(self, inputs: Floats, hidden: Floats, slopes: Floats, rate: float) -> None:
        """One step of Adam, up the `slopes` of the outputs."""
        back = (slopes @ self.weights[2].T) * (hidden > 0)
        gradients = [inputs.T @ back, back.sum(0), hidden.T @ slopes, slopes.sum(0)]
        for weight, moments, gradient in zip(self.weights, self.moments, gradients, strict=True):
            moments[0] += 0.1 * (gradient - moments[0])
            moments[1] += 0.01 * (gradient**2 - moments[1])
            weight += rate * moments[0] / (np.sqrt(moments[1]) + 1e-3)

    def choose(self, view: cr.View, seed: int) -> cr.Move:
        inputs = features(cr.Encoder.V1.encode(view)[None])
        _, _, policy, actions = self.run(inputs, ACTIONS.mask(view)[None])
        return ACTIONS.moves[int(actions[0, policy.argmax()])]


def train(updates: int) -> Network:
    rng, games = np.random.default_rng(0), np.arange(GAMES)
    network, batch = Network(rng), cr.Batch("classic", GAMES, seed=0, skip_forced=True)
    for update in range(updates):
        steps = []
        for _ in range(STEPS):
            inputs, side = features(batch.observations), 1 - 2 * batch.players.astype(np.float32)
            hidden, value, policy, actions = network.run(inputs, batch.masks)
            sums = policy.cumsum(1)
            kind = (sums > rng.random((GAMES, 1)) * sums[:, -1:]).argmax(1)
            batch.step(actions[games, kind])
            over, reward = batch.terminated | batch.truncated, batch.rewards[:, 0].copy()
            steps.append((inputs, hidden, policy, kind, value, side, over, reward))
        inputs, hidden, policy, kind, value, side, over, reward = map(
            np.stack, zip(*steps, strict=True)
        )

        # Players do not take strict turns, so returns are kept from player 1's side.
        last = network.run(features(batch.observations), batch.masks)[1]
        future, advantage = np.where(batch.players, -last, last), np.empty_like(value)
        for step in reversed(range(STEPS)):
            future = np.where(over[step], reward[step], future)
            advantage[step] = side[step] * future - value[step]
            future = LAMBDA * future + (1 - LAMBDA) * side[step] * value[step]

        policy, advantage = policy.reshape(STEPS * GAMES, -1), advantage.reshape(-1, 1)
        surprise = -np.log(policy + 1e-9)
        entropy = (policy * surprise).sum(1, keepdims=True)
        slopes = np.hstack([advantage, policy * (ENTROPY * (surprise - entropy) - advantage)])
        slopes[np.arange(len(slopes)), 1 + kind.ravel()] += advantage[:, 0]
        network.learn(
            np.concatenate(inputs), np.concatenate(hidden), slopes, RATE * (1 - update / updates)
        )
    return network


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=2000)
    parser.add_argument("--pairs", type=int, default=500)
    options = parser.parse_args()
    report = cr.Arena("classic", pairs=options.pairs).run(train(options.updates).choose, "greedy")
    print(f"It scores {report.score:.1%} against greedy, in {2 * report.pairs} games.")
