//! Tables to test under, and random actions.

use arbitrary::{Arbitrary, Unstructured};
use cuttle_batch::{Arrays, Batch};
use cuttle_rules::{CLASSIC, Destination, Effect, Rank, Rules, Targets, Visibility, Whose};
use fastrand::Rng;

/// Hands of 26 cards, which give more moves than a `MoveList` holds without the heap.
/// Its stock is empty, so stalemates are common.
pub(crate) fn wide() -> Rules {
    CLASSIC.to_builder("wide").deal([26, 26]).stalemate_passes(1).build().unwrap()
}

/// Two targets, a forced Jack and a head start. Only 9s and 7s are one-offs, so that no other
/// rule gives the numbering a `take`.
fn house() -> Rules {
    let nine = Effect::remove_two(Targets::Any, Whose::Opponent, Destination::Hand);
    let seven = Effect::play_from_stock(1, Visibility::Public);
    let table =
        Rules::builder("house").effect(Rank::Nine, Some(nine)).effect(Rank::Seven, Some(seven));
    table.forced_jack(true).head_start([3, 0]).build().unwrap()
}

/// The shipped tables, some house rules, and `arbitrary` more.
pub(crate) fn tables(arbitrary: u64) -> impl Iterator<Item = Rules> {
    let any = |seed| {
        let mut bytes = [0; 128];
        Rng::with_seed(seed).fill(&mut bytes);
        Rules::arbitrary(&mut Unstructured::new(&bytes)).unwrap()
    };
    let shipped = cuttle_variants::ALL.iter().map(|&&rules| rules);
    shipped.chain([wide(), house()]).chain((0..arbitrary).map(any))
}

/// The actions that `mask` allows.
pub(crate) fn allowed(mask: &[bool]) -> Vec<usize> {
    (0..mask.len()).filter(|&action| mask[action]).collect()
}

/// One action of each game's mask.
pub(crate) fn random_actions(batch: &Batch, out: &Arrays, rng: &mut Rng) -> Vec<usize> {
    let masks = out.masks.chunks(batch.actions().count());
    masks.map(|mask| rng.choice(allowed(mask)).unwrap()).collect()
}

/// Makes `steps` random steps, and returns what each wrote.
pub(crate) fn run(batch: &mut Batch, steps: usize) -> Vec<Arrays> {
    let (mut out, mut rng) = (batch.arrays(), Rng::with_seed(9));
    let step = |_| {
        batch.step(&random_actions(batch, &out, &mut rng), &mut out).unwrap();
        out.clone()
    };
    (0..steps).map(step).collect()
}
