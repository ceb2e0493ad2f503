//! One file for each table.

mod auditing;
mod books;
mod cases;
mod chessman;
mod collections;
mod commands;
mod distance;
mod findings;
mod minlex;
mod pictures;
mod reading;
mod scanning;
mod scans;
mod similarity;
mod solving;
mod variant_links;
pub mod variants;

type Table = (&'static str, fn(&crate::bench::Bench) -> anyhow::Result<()>);

pub const ALL: [Table; 21] = [
    ("similarity", similarity::print),
    ("chessman", chessman::print),
    ("reading", reading::print),
    ("variant-links", variant_links::print),
    ("pictures", pictures::print),
    ("scans", scans::print),
    ("minlex", minlex::print),
    ("solving", solving::print),
    ("distance", distance::print),
    ("findings", findings::print),
    ("variants", variants::print),
    ("variant-accusations", variants::print_accusations),
    ("variant-speed", variants::print_speed),
    ("scanning", scanning::print),
    ("auditing", auditing::print),
    ("collections", collections::print),
    ("commands", commands::print),
    ("cases", cases::print),
    ("stolen-books", books::print_stolen),
    ("clean-books", books::print_clean),
    ("generators", books::print_generators),
];
