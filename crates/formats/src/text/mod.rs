//! Text as people type and paste it: lists, grids, links and documents, among titles and decoration.
//!
//! It goes through these stages, each a module:
//!
//! 1. [`lines`] cuts bytes into lines, and tidies each.
//! 2. [`scanning`] sends each line on, and holds back those that make sense only together.
//! 3. [`lists`] reads a line that has a whole puzzle or a link, and [`rows`] one that has a row.
//! 4. [`grids`] gathers rows into puzzles.
//! 5. [`headings`] gives each puzzle the words that belong to it.
//! 6. [`output`] leaves out solutions, diagrams and further views of one puzzle.

mod grids;
mod headings;
mod lines;
mod lists;
mod output;
mod rows;
mod scanning;

pub use lines::TextReader;
pub use lists::columns::is_table_header;
pub use lists::links::may_hold_puzzle;
pub use output::Purpose;
