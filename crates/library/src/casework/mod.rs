//! What a library does with cases: running, keeping and changing them.

mod accepting;
mod keeping;
mod receiving;
mod running;
mod sample;
