//! Standard error: messages, and progress bars. Those are drawn only on a terminal, and are wiped
//! when dropped.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

use cuttle_rules::text::Escaped;
use indicatif::{ProgressBar, ProgressStyle, WeakProgressBar};

/// The bar that a message must not run into.
static LATEST: Mutex<Option<WeakProgressBar>> = Mutex::new(None);

/// Writes one line to standard error, above any bar. If that is closed, there is nobody to tell.
pub(crate) fn tell(message: impl Display) {
    let write = || _ = writeln!(io::stderr(), "{}", Escaped(&message.to_string()));
    let latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    latest.as_ref().and_then(WeakProgressBar::upgrade).map_or_else(write, |bar| bar.suspend(write));
}

/// A bar that counts up to `total` things, such as games. `label` says what is going on.
pub(crate) fn count(label: &'static str, total: u64) -> ProgressBar {
    styled(ProgressBar::new(total), label, "{msg} [{bar:30}] {human_pos}/{human_len}, {eta} left")
}

/// A bar that counts bytes, up to `total` if that is known.
pub(crate) fn bytes(label: &'static str, total: Option<u64>) -> ProgressBar {
    match total {
        Some(total) => {
            let template = "{msg} [{bar:30}] {bytes}/{total_bytes}, {eta} left";
            styled(ProgressBar::new(total), label, template)
        }
        None => styled(ProgressBar::no_length(), label, "{msg} {bytes}"),
    }
}

fn styled(bar: ProgressBar, label: &'static str, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    *LATEST.lock().unwrap_or_else(PoisonError::into_inner) = Some(bar.downgrade());
    bar.with_style(style.progress_chars("=> ")).with_message(label)
}
