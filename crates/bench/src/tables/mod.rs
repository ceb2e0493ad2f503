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
mod penpa;
mod pictures;
pub mod printed_books;
mod printed_variants;
mod reading;
mod scanning;
mod scans;
mod similarity;
mod solving;
mod variant_checks;
mod variant_links;
mod variant_solving;
mod variant_strangers;
pub mod variants;

type Table = (&'static str, fn(&crate::bench::Bench) -> anyhow::Result<()>);

pub const ALL: &[Table] = &[
    ("similarity", similarity::print),
    ("chessman", chessman::print),
    ("reading", reading::print),
    ("variant-links", variant_links::print),
    ("penpa", penpa::print),
    ("pictures", pictures::print),
    ("scans", scans::print),
    ("printed-variants", printed_variants::print),
    ("scanned-variants", printed_variants::print_scans),
    ("traced-variants", printed_variants::print_traced),
    ("scanned-books", printed_books::print_scanned),
    ("killer-book", printed_books::print_speed),
    ("minlex", minlex::print),
    ("solving", solving::print),
    ("distance", distance::print),
    ("findings", findings::print),
    ("variants", variants::print),
    ("variant-solving", variant_solving::print),
    ("variant-thefts", variant_checks::print_thefts),
    ("variant-accusations", variant_strangers::print),
    ("other-sizes", variant_checks::print_speed),
    ("variant-speed", variants::print_speed),
    ("scanning", scanning::print),
    ("auditing", auditing::print),
    ("collections", collections::print),
    ("commands", commands::print),
    ("cases", cases::print),
    ("full-depth", cases::print_full_depth),
    ("stolen-books", books::print_stolen),
    ("clean-books", books::print_clean),
    ("generators", books::print_generators),
];
