//! A progress bar on standard error, shown only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const TICKS: u64 = 100_000;

/// Vanishes when dropped.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn bar(task: &'static str) -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%, {eta} to go");
        let bar = ProgressBar::new(TICKS).with_style(style.expect("a valid template"));
        Self(bar.with_message(task).with_finish(ProgressFinish::AndClear))
    }

    /// Shows that this share of the work is done. The bar never moves back.
    pub fn show(&self, share: f64) {
        self.0.set_position(self.0.position().max((share * TICKS as f64) as u64));
    }

    /// Shows that a further share of the work is done.
    pub fn add(&self, share: f64) {
        self.0.inc((share * TICKS as f64).round() as u64);
    }

    /// Hides the bar while `print` runs.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }
}
