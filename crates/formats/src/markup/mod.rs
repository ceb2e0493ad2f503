//! What Word, OpenDocument and HTML show: paragraphs, tables and pictures, with the links behind them.

pub mod anchors;

mod paint;
mod pictures;
mod reading;
mod role;
mod styles;
mod tables;
mod tags;

use std::collections::HashMap;

pub use self::paint::{Paint, Shade};
pub use self::pictures::{Picture, PictureSource};
pub use self::reading::read;
pub use self::styles::{Styles, css_of};
pub use self::tags::{Source, Tag, Token};
use crate::sheets::Table;

/// The targets of a part's relationships, by their ids.
pub type Targets = HashMap<String, String>;

#[derive(Default)]
pub struct Shown {
    pub blocks: Vec<Block>,
    /// All that it refers to, shown or not.
    pub pictures: Vec<Picture>,
    pub has_links: bool,
    /// Whether digits or links were left out, as their style hides them.
    pub hides_something: bool,
}

pub enum Block {
    Paragraph(String),
    /// With the offsets in the source at which its rows start, and then that of its end.
    Table(Table, Vec<usize>),
}

impl Shown {
    /// A document has no lines, so its paragraphs and the rows of its tables are counted.
    pub fn take_lines(&mut self) -> Vec<(usize, String)> {
        let mut lines: Vec<(usize, String)> = Vec::new();
        let mut before = 0;
        for block in self.blocks.drain(..) {
            match block {
                Block::Paragraph(text) => {
                    before += 1;
                    lines.extend(text.split('\n').map(|line| (before, line.into())));
                }
                Block::Table(table, _) => {
                    let height = table.height();
                    let rows = table.into_lines().into_iter();
                    lines.extend(rows.map(|(row, line)| (before + row, line)));
                    before += height;
                    lines.push((before, String::new()));
                }
            }
        }
        lines
    }
}
