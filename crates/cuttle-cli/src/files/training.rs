//! The files of `cuttle train`: its weights, and what it keeps while it is unfinished.

use std::io::Read;

use anyhow::{Context, Result};
use cuttle_ai::{Training, TrainingRun};

use crate::files::output::Output;
use crate::print::progress::tell;

pub(crate) struct TrainingFiles {
    output: Output,
    /// A stream has none.
    checkpoint: Option<Output>,
    /// Where the weights so far go, if the output is a file that was there before the training.
    partial: Option<Output>,
}

impl TrainingFiles {
    /// Goes on from the checkpoint beside `output`, or else starts the `training`.
    pub(crate) fn open(
        output: Output,
        training: &Training,
    ) -> Result<(TrainingRun, TrainingFiles)> {
        let Some(checkpoint) = output.beside(".checkpoint")? else {
            return Ok((
                training.start(),
                TrainingFiles { output, checkpoint: None, partial: None },
            ));
        };
        let name = checkpoint.name();
        let resumed = contents(&checkpoint)?.map(|bytes| training.resume(&bytes)).transpose();
        let resumed = resumed.with_context(|| {
            format!(
                "cannot go on from {name} (to start afresh, delete it or give another --output)"
            )
        })?;
        if let Some(run) = &resumed {
            tell(format!("Going on from {name}, after {} games.", run.games()));
        }
        // A file is this training's own if it holds the checkpoint's weights.
        let own = resumed.as_ref().map(|run| run.network().to_bytes());
        let mut partial = None;
        for number in 1u64.. {
            let found = contents(partial.as_ref().unwrap_or(&output))?;
            if found.is_none() || found == own {
                break;
            }
            let suffix = if number == 1 { ".partial".into() } else { format!(".partial-{number}") };
            partial = output.beside(&suffix)?;
        }
        let run = resumed.unwrap_or_else(|| training.start());
        Ok((run, TrainingFiles { output, checkpoint: Some(checkpoint), partial }))
    }

    /// Saves the weights so far, and then the checkpoint, which a disk is likelier to refuse.
    pub(crate) fn save(&self, run: &TrainingRun) -> Result<()> {
        let Some(checkpoint) = &self.checkpoint else { return Ok(()) };
        write(self.so_far(), &run.network().to_bytes())?;
        let kept =
            || format!("the training ends, with its weights so far in {}", self.so_far().name());
        write(checkpoint, &run.checkpoint()).with_context(kept)
    }

    /// Saves a run that ends early, and gives a sentence that says where.
    pub(crate) fn stop(&self, run: &TrainingRun) -> Result<String> {
        let kept = format!("The weights so far are in {}", self.so_far().name());
        match self.checkpoint {
            Some(_) => self.save(run).map(|()| kept + ", and the same command goes on from there"),
            None => write(&self.output, &run.network().to_bytes()).map(|()| kept),
        }
    }

    /// Writes the final weights, and only then removes what was saved on the way.
    pub(crate) fn finish(self, run: &TrainingRun) -> Result<()> {
        write(&self.output, &run.network().to_bytes())?;
        self.partial.into_iter().chain(self.checkpoint).try_for_each(Output::remove)
    }

    fn so_far(&self) -> &Output {
        self.partial.as_ref().unwrap_or(&self.output)
    }
}

fn write(file: &Output, bytes: &[u8]) -> Result<()> {
    file.write(|out| Ok(out.write_all(bytes)?))
}

/// `None` if there is no such file.
fn contents(file: &Output) -> Result<Option<Vec<u8>>> {
    // Far past any checkpoint, so whatever this cuts short is refused.
    const MAX_LEN: u64 = 256 << 20;
    let Some(reader) = file.read_back()? else { return Ok(None) };
    let mut bytes = Vec::new();
    let read = reader.take(MAX_LEN).read_to_end(&mut bytes);
    read.map(|_| Some(bytes)).with_context(|| format!("cannot read {}", file.name()))
}
