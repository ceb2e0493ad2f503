//! The questions that the page offers.

use samedoku_solver::chessman::Case;

/// Queries, as in a link. Between them they show every rule, the longer board and two reasons.
const EXAMPLES: [&str; 5] = [
    "from=....*.**.***.**.*****.........&to=.....*.*...***...*...*.*......",
    "from=**.*..........................&to=....*.........................",
    "from=*...*..**.....................&to=...........................***",
    "from=******************************&to=................**............",
    "from=*.*.*.*.*.*...................&to=..............................",
];

/// The example after `present`, or else the first.
pub fn after(present: Option<Case>) -> Case {
    let examples = EXAMPLES.map(|query| Case::from_query(query).unwrap_or_default());
    let place = examples.iter().position(|&example| Some(example) == present);
    examples[place.map_or(0, |place| (place + 1) % examples.len())]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_examples_are_sound_and_come_round() {
        let mut present = None;
        for query in EXAMPLES.iter().chain(&EXAMPLES[..1]) {
            present = Some(after(present));
            assert_eq!(present.unwrap().query(), *query);
        }
    }
}
