//! The fewest cells in which one grid differs from any disguise of another.
