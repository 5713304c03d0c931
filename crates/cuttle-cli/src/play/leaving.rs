//! Seeing that a game is not lost: `save`, the warning at `quit`, and a save at any other end.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use cuttle_rules::text::Escaped;
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use super::saves::{self, Folder, Savable};
use super::screen::{NEWS, REFUSAL, Screen};
use crate::arguments::bots::command_in;
use crate::files::output;
use crate::files::place::real;
use crate::process::shell::Shell;
use crate::process::signals::LastAct;

/// How much of one game is safe.
pub(super) struct Saving<R> {
    /// The options that a resumed game needs, since its record does not hold them.
    options: String,
    /// The file that the game was last saved to, or resumed from.
    file: Option<PathBuf>,
    /// The game as it was then, or when the person sat down.
    saved: R,
    /// The game as it was when the person was last warned against `quit`.
    warned: Option<R>,
}

impl<R: Savable + PartialEq> Saving<R> {
    /// Between friends, the `bot` has an empty name.
    pub(super) fn new(saved: R, file: Option<PathBuf>, bot: &str) -> Saving<R> {
        // A record cannot start a program.
        let options = command_in(bot).map(|_| format!(" --bot {}", Shell::of_user().quote(bot)));
        Saving { options: options.unwrap_or_default(), file, saved, warned: None }
    }

    /// A game that is kept in a `folder` must be resumed into it, or its result would not count.
    pub(super) fn kept_in(mut self, folder: Option<&Folder>) -> Saving<R> {
        self.options.extend(folder.map(|folder| format!(" --keep {}", argument(folder.path()))));
        self
    }

    /// Whether a file holds all of `record`.
    pub(super) fn has(&self, record: &R) -> bool {
        self.file.is_some() && self.saved == *record
    }

    /// Saves to the file that was `typed`, if any, and tells how to go on from it.
    pub(super) fn save(&mut self, record: R, typed: &str, screen: &mut Screen) -> Result<()> {
        let file = saves::save(&record, typed, self.file.as_deref())?;
        let resume = resume_command(&file, &self.options);
        (self.file, self.saved) = (Some(file), record);
        screen.say(NEWS, SAVED)?;
        Ok(screen.command(&resume)?)
    }

    /// Warns a person at a terminal, once, that `quit` would lose `record`. Says whether it did.
    pub(super) fn warn(&mut self, record: R, screen: &mut Screen) -> Result<bool> {
        let is_known = self.saved == record || self.warned.as_ref() == Some(&record);
        if is_known || !screen.is_interactive() {
            return Ok(false);
        }
        self.warned = Some(record);
        screen.say(REFUSAL, "This game is not saved. Type `save`, or `quit` again.")?;
        Ok(true)
    }

    /// What saves `record` if the process ends now.
    pub(super) fn last_act(&self, record: R) -> LastAct {
        let is_saved = self.has(&record);
        let game =
            Unfinished { record, options: self.options.clone(), file: self.file.clone(), is_saved };
        Box::new(|| game.leave())
    }
}

/// A game under way. It is a copy, so that a signal can save it while the bot thinks.
struct Unfinished<R> {
    record: R,
    options: String,
    file: Option<PathBuf>,
    is_saved: bool,
}

impl<R: Savable> Unfinished<R> {
    /// Saves the game, if it needs that, and prints the command that resumes it.
    fn leave(self) -> Result<()> {
        let file = match &self.file {
            Some(file) if self.is_saved => file.clone(),
            // Without a data folder, the current one is better than none.
            _ => self
                .save()
                .or_else(|cause| saves::save(&self.record, "", None).map_err(|_| cause))
                .context("the game was not saved")?,
        };
        let command = resume_command(&file, &self.options);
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

const SAVED: &str = "Saved. To go on later:";

fn resume_command(file: &Path, options: &str) -> String {
    format!("cuttle play --resume {}{options}", argument(file))
}

fn argument(path: &Path) -> String {
    let path = path.to_string_lossy();
    let not_an_option = if path.starts_with('-') { "./" } else { "" };
    Shell::of_user().quote(&format!("{not_an_option}{path}")).to_string()
}
