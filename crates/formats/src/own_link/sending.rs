//! What a sentence or a web page does to a link that stands in it.

/// The cells of a grid of each usual size, and of a strip of chessmen.
const LENGTHS: [usize; 8] = [16, 30, 36, 64, 81, 100, 144, 256];
/// An ellipsis has the most full stops that a sentence ends with.
const MOST_FULL_STOPS: usize = 3;

/// A link's query without the punctuation that followed it, and with its `&amp;` undone.
///
/// ```
/// use samedoku_formats::own_link::as_written;
/// assert_eq!(as_written("p=1&amp;pt=Dawn)."), "p=1&pt=Dawn");
/// let blank = format!("q={}", ".".repeat(81));
/// assert_eq!(as_written(&format!("{blank}.")), blank);
/// ```
pub fn as_written(query: &str) -> String {
    let query = query.replace("&amp;", "&");
    let is_closing = |sign| match sign {
        ')' => !query.contains('('),
        ']' => !query.contains('['),
        _ => ".,;:!?>\"'".contains(sign),
    };
    let bare = query.trim_end_matches(is_closing);
    // Full stops directly after cells may be blanks.
    let full_stops = query[bare.len()..].bytes().take_while(|&sign| sign == b'.').count();
    let value = bare.rsplit('=').next().unwrap_or_default().replace("%2E", ".");
    let is_cell = |sign| matches!(sign, b'0'..=b'9' | b'A'..=b'G' | b'.' | b'*');
    let is_no_number = value.len() + full_stops >= LENGTHS[0] || value.contains(['.', '*']);
    let blanks = if is_no_number && value.bytes().all(is_cell) {
        let is_whole = |blanks: &usize| LENGTHS.contains(&(value.len() + blanks));
        let whole = (full_stops.saturating_sub(MOST_FULL_STOPS)..=full_stops).rfind(is_whole);
        whole.unwrap_or(full_stops)
    } else {
        0
    };
    query[..bare.len() + blanks].into()
}
