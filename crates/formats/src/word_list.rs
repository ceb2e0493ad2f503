//! Lists of words, each written as one string with spaces between them.

pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}
