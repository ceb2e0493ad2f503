//! Signs that a puzzle has more than the classic rules.

use samedoku_puzzle::{Clue, ClueKind, Point, Record, Rule};

use crate::details::one_line;
use crate::word_list::is_among;

pub const NO_BOXES: &str = "The data shows no boxes, so this may not be a classic Sudoku.";

/// All the words that a statement of the classic rules needs.
const CLASSIC_WORDS: &str = "a all and appear appears apply applies are be box boxes cell cells \
    classic column columns contain contains digit digits each empty every exactly fill from grid \
    in into is it must no normal not number numbers of once one only or place regular repeat \
    repeats row rows rule rules s so standard such sudoku that the through to usual with x";
/// What setters add to their rules without adding a rule.
const PLEASANTRIES: &str = "again and best enjoy for fun good happy have hope i it just let like luck \
    plain playing please puzzle solve solving thank thanks this vanilla you";

/// A sentence that starts so adds no rule, unless it has one of the words below or a variant's name.
const GREETINGS: [&str; 7] = ["good luck", "have fun", "enjoy", "thank", "happy", "hope", "i hope"];
const RULE_WORDS: &str = "digit number cell row column box line sum dot must cannot";

const VARIANT_NAMES: [&str; 23] = [
    "antiking",
    "antiknight",
    "arrow",
    "cages",
    "diagonal",
    "diagonals",
    "disjoint",
    "hypersudoku",
    "irregular",
    "jigsaw",
    "killer",
    "knight",
    "kropki",
    "nonconsecutive",
    "palindrome",
    "renban",
    "sandwich",
    "sudokux",
    "thermo",
    "thermometer",
    "whispers",
    "windoku",
    "xsudoku",
];

/// The rules of a Sudoku X.
pub const DIAGONALS: [Rule; 2] = [Rule::FallingDiagonal, Rule::RisingDiagonal];

/// The four extra regions of a 9×9 windoku.
pub fn windows() -> Vec<Clue> {
    let window = |(top, left): (i8, i8)| {
        Clue::new(
            ClueKind::EXTRA_REGION,
            (0..9).map(|cell| Point::new(top + cell / 3 * 2, left + cell % 3 * 2)),
        )
    };
    [(3, 3), (3, 11), (11, 3), (11, 11)].map(window).into()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let ends_word = |found: char| !found.is_alphabetic();
    text.split(ends_word).filter(|word| !word.is_empty())
}

fn adds_no_rule(sentence: &str) -> bool {
    let sentence = sentence.to_lowercase();
    let is_plain = |word| is_among(CLASSIC_WORDS, word) || is_among(PLEASANTRIES, word);
    let mut signs = VARIANT_NAMES.into_iter().chain(RULE_WORDS.split(' '));
    let is_greeting = GREETINGS.iter().any(|start| sentence.trim_start().starts_with(start));
    words(&sentence).all(is_plain) || (is_greeting && !signs.any(|sign| sentence.contains(sign)))
}

/// Quotes rules in prose, if they say more than the classic ones and nothing else shows it.
pub fn warn_of_rules(record: &mut Record, rules: &str) {
    if !record.puzzle().is_variant() && !rules.split(['.', '!', '?', '\n']).all(adds_no_rule) {
        let rules = one_line(rules).unwrap_or_default();
        record.warn(format!("Its rules may make this a variant: “{rules}”"));
    }
}

/// A warning, if the text beside a puzzle names a kind of variant.
pub fn warning_from_text(text: &str) -> Option<String> {
    let is_name = |word: &&str| VARIANT_NAMES.iter().any(|name| name.eq_ignore_ascii_case(word));
    let hyphenated = || {
        let words =
            text.contains('-').then(|| text.split(|it: char| !it.is_alphabetic() && it != '-'))?;
        words.filter(|word| word.contains('-')).find(|word| is_name(&&*word.replace('-', "")))
    };
    let name = words(text).filter(|word| word.len() > 4).find(is_name).or_else(hyphenated)?;
    Some(format!("The text beside it says “{name}”, so this may be a variant."))
}
