//! Text as people type and paste it: lists, grids, links and documents, among titles and decoration.

mod assemble;
mod block;
mod candidates;
mod columns;
mod credits;
mod diagrams;
mod document;
mod heading;
mod left_out;
mod line_kind;
mod links;
mod list;
mod long_array;
mod other_lines;
mod other_rows;
mod output;
mod passage;
mod reader;
mod row;
mod scanner;
mod showings;
mod table;
mod tidy;
mod vacant;
mod web_page;
mod words;

pub use links::may_hold_puzzle;
pub use output::Purpose;
pub use reader::TextReader;
