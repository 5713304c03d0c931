//! The `--threads` option.

use std::hint::black_box;
use std::sync::mpsc;
use std::{io, thread};

use anyhow::{Result, anyhow};
use rayon::{ThreadBuilder, ThreadPoolBuilder};

#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct Threads {
    /// How many threads to use. The result does not depend on it [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    /// Starts the threads that all parallel work of this process runs on.
    pub(crate) fn start(self) -> Result<()> {
        let count = self.threads.map_or(0, usize::from);
        ThreadPoolBuilder::new().num_threads(count).spawn_handler(spawn).build_global().map_err(
            |cause| {
                let wanted = self
                    .threads
                    .map_or("a thread for each core".into(), |n| format!("{n} threads"));
                anyhow!("the system cannot start {wanted} ({cause}): ask for fewer with --threads")
            },
        )
    }
}

/// A thread that gets its stack and then finds no more memory aborts the process. So each starts
/// only with room to spare, and takes its share before the next is tried.
fn spawn(worker: ThreadBuilder) -> io::Result<()> {
    /// An allocator may keep a smaller block for itself once it is freed.
    const ROOM: usize = 33 << 20;
    black_box(&mut Vec::<u8>::new()).try_reserve_exact(ROOM)?;
    let (started, has_started) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        _ = started.send(());
        worker.run();
    })?;
    has_started.recv().map_err(io::Error::other)
}
