//! What a library does with cases: running, keeping and changing them.

mod accepting;
mod keeping;
mod running;
mod sample;
