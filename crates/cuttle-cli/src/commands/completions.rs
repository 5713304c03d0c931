use std::io::Write;

use anyhow::Result;
use clap_complete::Shell;

/// Print a script that lets a shell complete these commands
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  source <(cuttle completions bash)
  cuttle completions fish > ~/.config/fish/completions/cuttle.fish")]
pub(super) struct Args {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub(super) fn run(args: Args, mut cuttle: clap::Command) -> Result<()> {
    // The generator panics if a write fails, as it would on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut cuttle, "cuttle", &mut script);
    Ok(crate::files::output::stdout()?.write_all(&script)?)
}
