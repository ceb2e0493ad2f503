//! Files and standard input, as streams of puzzles.
