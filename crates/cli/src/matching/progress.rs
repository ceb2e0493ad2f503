//! A progress bar on standard error, shown only on a terminal.

use std::sync::Mutex;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const TICKS: u64 = 100_000;

/// Vanishes when dropped.
pub struct ProgressMeter {
    bar: ProgressBar,
    /// The shares that were added, which may each be far less than a tick.
    added: Mutex<f64>,
}

impl ProgressMeter {
    pub fn bar(task: &'static str) -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%, {eta} to go");
        let bar = ProgressBar::new(TICKS).with_style(style.expect("a valid template"));
        let bar = bar.with_message(task).with_finish(ProgressFinish::AndClear);
        Self { bar, added: Mutex::default() }
    }

    /// Shows that this share of the work is done. The bar never moves back.
    pub fn show(&self, share: f64) {
        self.bar.set_position(self.bar.position().max((share * TICKS as f64) as u64));
    }

    /// Shows that a further share of the work is done.
    pub fn add(&self, share: f64) {
        let mut added = self.added.lock().expect("no thread panics");
        *added += share;
        self.show(*added);
    }

    /// Hides the bar while `print` runs.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}
