//! The links behind words.

use crate::word_list::is_among;

/// Words that say only that there is a link.
const INVITATIONS: &str = "play solve try open click tap here online link it this the puzzle in on \
    now me sudokupad f puzzles fpuzzles penpa ctc app";

/// An address with the fragment that Word and Excel keep apart.
pub fn address(target: &str, fragment: Option<&str>) -> String {
    let address = [Some(target), fragment].into_iter().flatten().collect::<Vec<_>>().join("#");
    address.replace(char::is_control, "")
}

/// The address in a field of Word's: `HYPERLINK "address" \l "fragment"`.
pub fn address_in_field(instruction: &str) -> Option<String> {
    let rest = instruction.trim_start().strip_prefix("HYPERLINK")?;
    let target = rest.trim_start().trim_start_matches('"').split(['"', ' ']).next()?;
    let fragment = rest.split_once("\\l ").and_then(|(_, rest)| rest.split('"').nth(1));
    Some(address(target, fragment))
}

/// Whether the words of a link may be its puzzle's title: no invitation, and no address cut short.
pub fn names_puzzle(words: &str) -> bool {
    let lower = words.to_lowercase();
    let mut parts = lower.split(|found: char| !found.is_alphanumeric());
    let is_address = lower.contains('/') && lower.contains('.') && !lower.trim().contains(' ');
    !is_address && parts.any(|word| !word.is_empty() && !is_among(INVITATIONS, word))
}
