//! Whether one strip of chessmen can be turned into another.
