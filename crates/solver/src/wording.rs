//! Small pieces of English that many messages share.

/// A number with thousands separators.
///
/// ```
/// assert_eq!(samedoku_solver::wording::grouped(3_359_232), "3,359,232");
/// ```
pub fn grouped(number: usize) -> String {
    let mut text = number.to_string();
    let mut end = text.len();
    while end > 3 {
        end -= 3;
        text.insert(end, ',');
    }
    text
}

/// A number with the noun that fits it.
///
/// ```
/// use samedoku_solver::wording::counted;
/// assert_eq!(counted(1, "chessman", "chessmen"), "1 chessman");
/// assert_eq!(counted(1200, "given", "givens"), "1,200 givens");
/// ```
pub fn counted(number: usize, one: &str, many: &str) -> String {
    let noun = if number == 1 { one } else { many };
    format!("{} {noun}", grouped(number))
}

/// A number of cells, the unit of distance.
pub fn cells(number: usize) -> String {
    counted(number, "cell", "cells")
}

/// Adds formatted text to a `String`, which cannot fail.
#[macro_export]
macro_rules! put {
    ($text:expr, $($format:tt)*) => {{
        use std::fmt::Write as _;
        let _ = write!($text, $($format)*);
    }};
}

/// An expected count: "under 0.01", "about 1.83" or "about 183".
pub fn roughly(expected: f64) -> String {
    // In whole numbers, since printing floats would add much to the wasm.
    match (expected * 100.0).round() as u64 {
        _ if expected < 0.01 => "under 0.01".into(),
        hundredths @ ..1000 => format!("about {}.{:02}", hundredths / 100, hundredths % 100),
        _ => format!("about {}", grouped(expected.round() as usize)),
    }
}

/// How long some work will still take, with no full stop.
///
/// ```
/// use samedoku_solver::wording::time_left;
/// assert_eq!(time_left(42), "About 45 seconds left");
/// assert_eq!(time_left(200), "About 3 minutes left");
/// ```
pub fn time_left(seconds: u64) -> String {
    let seconds = seconds as usize;
    let time = match seconds {
        ..90 => counted(seconds.max(1).next_multiple_of(5), "second", "seconds"),
        90..7200 => counted((seconds + 30) / 60, "minute", "minutes"),
        _ => counted((seconds + 1800) / 3600, "hour", "hours"),
    };
    format!("About {time} left")
}
