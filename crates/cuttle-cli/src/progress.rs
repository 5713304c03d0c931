//! Progress bars. They are drawn on standard error, only if that is a terminal, and are wiped when
//! dropped.

use indicatif::{ProgressBar, ProgressStyle};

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
    bar.with_style(style.progress_chars("=> ")).with_message(label)
}
