//! The comparison, through its public API.

mod variant;
mod copies;
mod dates;
mod plain;
mod rarity;
mod searches;
