//! Tables to test under, and random actions.

use arbitrary::{Arbitrary, Unstructured};
use cuttle_batch::{Arrays, Batch};
use cuttle_rules::{CLASSIC, Rules};
use fastrand::Rng;

/// Hands of 26 cards, which give more moves than a `MoveList` holds without the heap.
/// Its stock is empty, so stalemates are common.
pub(crate) fn wide() -> Rules {
    CLASSIC.to_builder("wide").deal([26, 26]).stalemate_passes(1).build().unwrap()
}

/// The shipped tables, some house rules, and `arbitrary` more.
pub(crate) fn tables(arbitrary: u64) -> impl Iterator<Item = Rules> {
    let any = |seed| {
        let mut bytes = [0; 128];
        Rng::with_seed(seed).fill(&mut bytes);
        Rules::arbitrary(&mut Unstructured::new(&bytes)).unwrap()
    };
    let shipped = cuttle_variants::ALL.iter().map(|&&rules| rules);
    shipped.chain([wide()]).chain((0..arbitrary).map(any))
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
