//! The agents, the arena and the training, as a user of the crate meets them.

mod agents;
mod arena;
mod endgames;
mod learning;
mod network;
mod reasons;
#[cfg(feature = "results")]
mod results;
mod review;
mod statistics;

use cuttle_ai::Bot;

fn bot(name: &str) -> Bot {
    name.parse().unwrap()
}

fn with_threads<T: Send>(count: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(count).build().unwrap().install(work)
}
