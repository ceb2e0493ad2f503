//! Points and steps in a picture. Pixel (0, 0) covers the square from (0, 0) to (1, 1).

/// Its `cross` is positive where the other points clockwise of it, as the picture is seen.
pub type Point = euclid::default::Vector2D<f32>;

pub fn mean(points: impl IntoIterator<Item = Point>) -> Point {
    let add = |(sum, count), point| (sum + point, count + 1.0);
    let (sum, count) = points.into_iter().fold((Point::zero(), 0.0f32), add);
    sum * (1.0 / count.max(1.0))
}
