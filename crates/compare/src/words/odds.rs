//! Rarities in words, rounded against the accusation.

use samedoku_solver::wording::grouped;

/// No model of strangers can be trusted further than this.
const RAREST: u64 = 1_000_000_000_000;

const NAMED: [(u64, &str); 3] =
    [(RAREST, "trillion"), (1_000_000_000, "billion"), (1_000_000, "million")];

/// A round chance that is no less than `chance`.
///
/// ```
/// use samedoku_compare::words::one_in;
/// assert_eq!(one_in(2.1e-5), "1 in 40,000");
/// assert_eq!(one_in(1.83e-10), "1 in 5 billion");
/// assert_eq!(one_in(0.0), "1 in a trillion");
/// ```
pub fn one_in(chance: f64) -> String {
    // An empty sum of chances is -0.0, whose inverse would be negative.
    let exact = ((1.0 / chance.abs()) as u64).clamp(1, RAREST);
    let unit = 10u64.pow(exact.ilog10());
    let round = exact / unit * unit;
    match NAMED.into_iter().find(|&(size, _)| round >= size) {
        Some((size, name)) if round == size => format!("1 in a {name}"),
        Some((size, name)) => format!("1 in {} {name}", round / size),
        None => format!("1 in {}", grouped(round as usize)),
    }
}
