//! Tables that are safe to open in a spreadsheet.

use samedoku_solver::collection::Match;
use samedoku_solver::formats::Details;
use samedoku_solver::formats::write::is_formula;

use super::card::Located;
use super::stored::chunk::Entry;

/// The byte order mark tells spreadsheets that the text is UTF-8.
pub const PUZZLES_HEADING: &str = "\u{feff}givens,title,author,date,source,variant,file,line\r\n";
pub const MATCHES_HEADING: &str = "\u{feff}rank,family,distance,same solution,\
    a collection,a number,a givens,a title,a author,a date,a source,a variant,a file,a line,\
    b collection,b number,b givens,b title,b author,b date,b source,b variant,b file,b line,\
    transform\r\n";

pub fn puzzle_row(table: &mut String, entry: &Entry) {
    entry_cells(table, entry);
    end_row(table);
}

/// `rank` and `family` count from 1.
pub fn match_row(
    table: &mut String,
    rank: usize,
    family: Option<usize>,
    found: &Match,
    pair: &[Located; 2],
) {
    for number in [Some(rank), family, Some(found.distance)] {
        number_cell(table, number);
    }
    cell(table, found.same_solution.map_or("", yes_or_no));
    for Located { entry, home } in pair {
        cell(table, home.as_ref().map_or("", |(collection, _)| collection));
        number_cell(table, home.as_ref().map(|&(_, number)| number));
        entry_cells(table, entry);
    }
    cell(table, &serde_json::to_string(&found.transform).unwrap_or_default());
    end_row(table);
}

/// A last row, for what a reader of the table alone must know.
pub fn remark_row(table: &mut String, remark: &str) {
    cell(table, remark);
    end_row(table);
}

fn entry_cells(table: &mut String, entry: &Entry) {
    let Details { title, author, date, source } = &entry.side.details;
    cell(table, &entry.side.givens.to_string());
    for detail in [title, author, date, source] {
        cell(table, detail.as_deref().unwrap_or_default());
    }
    cell(table, yes_or_no(entry.side.variant));
    cell(table, &entry.file);
    number_cell(table, Some(entry.line).filter(|&line| line > 0));
}

fn yes_or_no(holds: bool) -> &'static str {
    if holds { "yes" } else { "no" }
}

fn number_cell(table: &mut String, number: Option<usize>) {
    cell(table, &number.map(|number| number.to_string()).unwrap_or_default());
}

/// A spreadsheet runs text that starts like a formula, even in quotes, and rounds a long number
/// such as a full grid. An apostrophe keeps both as text.
fn cell(table: &mut String, text: &str) {
    let is_long_number = text.len() > 15
        && text.bytes().filter(|&byte| byte == b'.').nth(1).is_none()
        && text.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
    let is_quoted = text.contains([',', ';', '"', '\t', '\r', '\n']);
    table.extend(is_quoted.then_some('"'));
    table.extend((is_formula(text) || is_long_number).then_some('\''));
    if is_quoted {
        table.push_str(&text.replace('"', "\"\""));
        table.push('"');
    } else {
        table.push_str(text);
    }
    table.push(',');
}

fn end_row(table: &mut String) {
    table.pop();
    table.push_str("\r\n");
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(text: &str) -> String {
        let mut table = String::new();
        remark_row(&mut table, text);
        table.strip_suffix("\r\n").unwrap().into()
    }

    #[test]
    fn text_stays_text() {
        let cases = [
            ("Plain title", "Plain title"),
            ("=1+1", "'=1+1"),
            (" @SUM(A1)", "' @SUM(A1)"),
            ("\t-2", "\"'\t-2\""),
            ("a;=1", "\"a;=1\""),
            ("+\"x\", y\n", "\"'+\"\"x\"\", y\n\""),
            ("1234567891234567", "'1234567891234567"),
            ("12345678.1234567", "'12345678.1234567"),
            ("1234.678.1234567", "1234.678.1234567"),
            ("1234 678 1234567", "1234 678 1234567"),
        ];
        for (text, expected) in cases {
            assert_eq!(written(text), expected);
        }
    }
}
