//! The least of all grids similar to a grid.
