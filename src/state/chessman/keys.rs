//! The keys that move along a row of cells.

/// Where `key` leads from `cell` in a row of `cells`, if it is such a key.
pub fn along_row(key: &str, cell: usize, cells: usize) -> Option<usize> {
    let wanted = match key {
        "ArrowLeft" => cell - 1,
        "ArrowRight" => cell + 1,
        "Home" => 1,
        "End" => cells,
        _ => return None,
    };
    Some(wanted.min(cells).max(1))
}
