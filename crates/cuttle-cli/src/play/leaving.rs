//! What becomes of a game that the person leaves without `quit`, and how they get back to it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use cuttle_rules::text::Escaped;
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use super::saves::{self, Savable};
use crate::arguments::bots::command_in;
use crate::files::output;
use crate::files::place::real;
use crate::process::shell::Shell;

/// A game under way. It is a copy, so that a signal can save it while the bot thinks.
pub(super) struct Unfinished<R> {
    pub(super) record: R,
    pub(super) bot: String,
    /// The file that the game was last saved to, or resumed from.
    pub(super) file: Option<PathBuf>,
    /// Whether that file holds all of it.
    pub(super) is_saved: bool,
}

impl<R: Savable> Unfinished<R> {
    /// Saves the game, if it needs that, and prints the command that resumes it.
    pub(super) fn leave(self) -> Result<()> {
        let file = match &self.file {
            Some(file) if self.is_saved => file.clone(),
            // Without a data folder, the current one is better than none.
            _ => self
                .save()
                .or_else(|cause| saves::save(&self.record, "", None).map_err(|_| cause))
                .context("the game was not saved")?,
        };
        let command = resume_command(&file, &self.bot);
        output::print_last(&format!("\n{SAVED}\n  {}\n", Escaped(&command)));
        Ok(())
    }

    /// A file outside the data folder is one that the person chose to keep, so it stays as it is.
    fn save(&self) -> Result<PathBuf> {
        let folder = choose_native_strategy()?.data_dir().join("cuttle");
        fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        let is_ours =
            |file: &&Path| real(file).parent() == fs::canonicalize(&folder).ok().as_deref();
        match self.file.as_deref().filter(is_ours) {
            Some(own) => saves::save(&self.record, "", Some(own)),
            None => saves::add_to(&folder, &self.record),
        }
    }
}

pub(super) const SAVED: &str = "Saved. To go on later:";

pub(super) fn resume_command(file: &Path, bot: &str) -> String {
    let (shell, file) = (Shell::of_user(), file.to_string_lossy());
    let not_an_option = if file.starts_with('-') { "./" } else { "" };
    let resume = format!("cuttle play --resume {}", shell.quote(&format!("{not_an_option}{file}")));
    // A record cannot start a program.
    match command_in(bot) {
        Some(_) => format!("{resume} --bot {}", shell.quote(bot)),
        None => resume,
    }
}
