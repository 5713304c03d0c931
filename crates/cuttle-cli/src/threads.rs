//! The `--threads` option.

use anyhow::{Result, anyhow};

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
        rayon::ThreadPoolBuilder::new().num_threads(count).build_global().map_err(|cause| {
            let wanted =
                self.threads.map_or("a thread for each core".into(), |n| format!("{n} threads"));
            anyhow!("the system cannot start {wanted} ({cause}): ask for fewer with --threads")
        })
    }
}
