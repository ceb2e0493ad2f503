//! The comparison, through its public API.

mod copies;
mod dates;
mod plain;
mod rarity;
mod searches;
mod variant;
