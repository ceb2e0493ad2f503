//! Variants and other sizes.

mod distance;
mod fairness;
mod plain;
mod probe;
mod similarity;
mod steps;
mod thefts;
