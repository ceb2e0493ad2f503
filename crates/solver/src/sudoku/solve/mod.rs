//! Solving, and counting solutions up to two.
