//! The order in which a page's grids are read.

use hayro::kurbo::{Rect, Vec2};

use crate::picture::Corners;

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

/// In reading order, as a picture is seen when its grids are upright.
pub fn in_upright_order<T>(grids: &mut [T], corners: impl Fn(&T) -> Corners) {
    let points = |grid: &T| corners(grid).map(|[x, y]| Vec2::new(x.into(), y.into()));
    let width = |grid: &T| {
        let [a, b, c, d] = points(grid);
        (b - a + c - d) / 2.0
    };
    let right = grids.iter().map(width).fold(Vec2::ZERO, |sum, width| sum + width);
    let right = right / right.length().max(f64::MIN_POSITIVE);
    in_reading_order(grids, |grid| {
        let centre = points(grid).into_iter().fold(Vec2::ZERO, |sum, point| sum + point) / 4.0;
        let side = width(grid).length();
        Rect::from_center_size((right.dot(centre), right.cross(centre)), (side, side))
    });
}
