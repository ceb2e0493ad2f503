//! The grids of a saved web page. The rest of the page is read as text, scripts and all.

use crate::markup::{self, Block, Source, Styles, Targets};
use crate::sheets::MemoryBudget;

/// Where a page may start to matter: its styles, a table, or what holds fields.
const OPENINGS: [&str; 6] = ["style", "table", "body", "form", "div", "input"];

pub fn may_start(line: &str) -> bool {
    memchr::memchr_iter(b'<', line.as_bytes()).any(|bracket| {
        let starts = |name: &&str| {
            line[bracket + 1..].get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name))
        };
        OPENINGS.iter().any(starts)
    })
}

/// The lines of a page, in which each table that is a grid stands as the rows that it shows.
pub fn with_plain_grids(lines: &[(usize, String)]) -> Option<Vec<(usize, String)>> {
    // Fields that lie in nothing else lie in this.
    let mut source = String::from("<main>");
    let mut starts = Vec::new();
    for (_, text) in lines {
        starts.push(source.len());
        source.extend([text, "\n"]);
    }
    let page = Source::Html(&source);
    let css = markup::css_of(page, |_| Ok(String::new())).ok()?;
    let mut styles = Styles::of_css(&css);
    let shown =
        markup::read(page, &mut styles, &Targets::new(), &mut MemoryBudget::default()).ok()?;
    let index_at = |offset: usize| starts.partition_point(|&start| start <= offset).max(1) - 1;
    let as_written = |from: usize, to: usize| {
        let texts = source.get(from..to).unwrap_or_default().split_terminator('\n');
        lines[index_at(from)..].iter().zip(texts).map(|(line, text)| (line.0, text.to_owned()))
    };
    let (mut plain, mut passed) = (Vec::new(), *starts.first()?);
    for block in shown.blocks {
        if let Block::Table(table, offsets) = block
            && let [start, .., end] = offsets[..]
            && start >= passed
            && table.looks_like_grid()
        {
            plain.extend(as_written(passed, start));
            let line = |row: usize| lines[index_at(offsets[(row - 1).min(offsets.len() - 2)])].0;
            plain.extend(table.into_lines().into_iter().map(|(row, text)| (line(row), text)));
            plain.push((lines[index_at(end)].0, String::new()));
            passed = end;
        }
    }
    plain.extend(as_written(passed, source.len()));
    Some(plain)
}
