//! Searching collections of puzzles for copies.
