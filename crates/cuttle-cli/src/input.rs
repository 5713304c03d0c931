//! The file that a command reads.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};

use crate::progress;

/// A file, or standard input for the path `-`.
pub(crate) struct Input {
    name: String,
    reader: Box<dyn Read>,
    /// The size, unless it is a stream.
    len: Option<u64>,
}

impl Input {
    pub(crate) fn open(path: &Path) -> Result<Input> {
        if path == Path::new("-") {
            let reader = Box::new(io::stdin().lock());
            return Ok(Input { name: "standard input".into(), reader, len: None });
        }
        let name = path.display().to_string();
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        let len = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
        Ok(Input { name, reader: Box::new(file), len })
    }

    /// What to call the input in a message.
    pub(crate) fn name(&self) -> String {
        self.name.clone()
    }

    /// Shows on a terminal how much has been read, for as long as the result lives.
    pub(crate) fn with_progress(self) -> Input {
        let bar = progress::bytes("reading", self.len);
        Input { reader: Box::new(bar.wrap_read(self.reader)), ..self }
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reader.read(buffer)
    }
}
