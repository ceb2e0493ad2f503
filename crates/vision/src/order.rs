//! The order in which a page's grids are read.

use hayro::kurbo::Rect;

/// Row by row and from the left. A row holds the grids whose centres lie above its first one's foot.
pub fn in_reading_order<T>(grids: &mut [T], bounds: impl Fn(&T) -> Rect) {
    let centre = |grid: &T| bounds(grid).center();
    grids.sort_by(|a, b| centre(a).y.total_cmp(&centre(b).y));
    let mut rest = grids;
    while let Some(foot) = rest.first().map(|first| bounds(first).y1) {
        let row;
        (row, rest) = rest.split_at_mut(rest.partition_point(|grid| centre(grid).y <= foot).max(1));
        row.sort_by(|a, b| centre(a).x.total_cmp(&centre(b).x));
    }
}
