//! A title or an author comes only from a clear sign.

use crate::support::*;

fn titles(text: String) -> Vec<String> {
    read(text).records.iter().map(|record| details(record)[0].into()).collect()
}

#[test]
fn figures_markup_and_sentences_give_no_credit() {
    for words in [
        "9",
        "9x9",
        "\\newpage\n{\\large\\bfseries Week 3}\n\\begin{sudoku}",
        "Rows are lists of numbers separated by (any amount of) space\n",
        "The cells are separated by Commas",
        "By default blanks are dots",
        "by using only singles",
        "Givens:",
    ] {
        assert_eq!(details(&only(format!("{words}\n{}", spaced(SALT)))), [""; 4], "{words}");
    }
}

#[test]
fn by_names_the_setter_only_where_it_can_mean_nothing_else() {
    for (words, title, author) in [
        ("Salt by Ann van Lee", "Salt", "Ann van Lee"),
        ("Salt, created by Ann", "Salt", "Ann"),
        ("Solved by Naked Singles", "", ""),
        ("Step by step", "Step by step", ""),
        ("<h2>Salt</h2>\nby otter", "Salt", "otter"),
    ] {
        assert_eq!(details(&only(format!("{words}\n{SALT}")))[..2], [title, author]);
    }
}

#[test]
fn a_quoted_puzzle_is_not_credited_to_whoever_quotes_it() {
    let byline = "Postby heron » Mon Mar 02, 2020 9:15 am\n\n";
    for quotation in [
        format!("otter wrote:Here is mine:\n{}", spaced(SALT)),
        format!("[quote=\"otter\"]{SALT}[/quote]"),
        rows(SALT, |row| format!("> {row}")),
    ] {
        assert_eq!(details(&only(format!("{byline}{quotation}"))), [""; 4], "{quotation}");
    }
    assert_eq!(details(&only(format!("{byline}{SALT}")))[1], "heron");
}

#[test]
fn a_caption_does_not_go_to_the_next_puzzle() {
    for after in ["\n", "\n\n"] {
        assert_eq!(titles(format!("{SALT}\n//Gentle{after}{PEPPER}\n//Fiendish\n")), ["", ""]);
        assert_eq!(
            titles(format!("{}Gentle{after}{}Fiendish", spaced(SALT), spaced(PEPPER))),
            ["", ""]
        );
    }
    assert_eq!(titles(format!("{SALT}\nTitle: Salt\n{PEPPER}\nTitle: Pepper\n")), ["", ""]);
    assert_eq!(titles(format!("{SALT}\n\nGentle\n\n{PEPPER}\n\nFiendish\n")), ["", ""]);
    assert_eq!(titles(format!("{SALT}\n\nPepper\n{}\n", spaced(PEPPER))), ["", "Pepper"]);
    assert_eq!(
        titles(format!("Salt\n\n{}\nPepper\n\n{}", spaced(SALT), spaced(PEPPER))),
        ["Salt", "Pepper"]
    );
}

#[test]
fn csv_fields_may_hold_line_breaks() {
    let title = "\"Two\nlines, \"\"quoted\"\"\"";
    for table in [
        format!("title,author,givens\n{title},Ann,{SALT}\nPlain,Bo,{PEPPER}\n"),
        format!("givens,title,author\n{SALT},{title},Ann\n{PEPPER},Plain,Bo\n"),
        format!(
            "title,puzzle,author\n{title},\"{}\",Ann\nPlain,\"{}\",Bo",
            nine_lines(SALT),
            spaced(PEPPER)
        ),
    ] {
        let records = assert_reads(table, &[SALT, PEPPER]).records;
        assert_eq!(details(&records[0]), ["Two lines, \"quoted\"", "Ann", "", ""]);
        assert_eq!(details(&records[1]), ["Plain", "Bo", "", ""]);
    }
    assert_reads(format!("{title},{SALT}\nPlain,\"{}\"\n", nine_lines(PEPPER)), &[SALT, PEPPER]);
    assert_reads(format!("title,puzzle\n\"Never closed,{SALT}\nPlain,{PEPPER}\n"), &[SALT, PEPPER]);
}

#[test]
fn an_address_in_a_row_costs_it_nothing() {
    let record = only(format!(
        "title,author,date,source,puzzle\nSalt,Ann,2015-01-01,https://a.example/1,{SALT}"
    ));
    assert_eq!(
        (details(&record), record.warnings()),
        (["Salt", "Ann", "2015-01-01", "https://a.example/1"], vec![])
    );
    let record = only(format!("Salt,2015-01-01,https://a.example/1,{SALT}"));
    assert_eq!(
        (details(&record), record.warnings()),
        (["Salt", "", "2015-01-01", "https://a.example/1"], vec![])
    );
    let record = only(format!(
        "title,link,author\nSalt,https://sudokuexchange.com/play/?s={},Ann",
        zeros(SALT)
    ));
    assert_eq!(details(&record), ["Salt", "Ann", "", ""]);
}

#[test]
fn code_half_a_sentence_and_the_maker_of_a_tool_are_no_credits() {
    for words in [
        "sep=;",
        "function pick() {\n  return level\n}\n\nnext level\nif (easy) {",
        "import numpy",
        "#define N 9",
        "System.out.flush();",
        "% Spring Issue",
        "// Based on a template by Ann Lee",
        "A little something from the",
        "I found one more of them lying in the bottom drawer of an old\nOak Desk",
    ] {
        assert_eq!(details(&only(format!("{words}\n{}", spaced(SALT)))), [""; 4], "{words}");
    }
    assert_eq!(only(format!("int main() {{\n// Salt\n{}", spaced(SALT))).title(), Some("Salt"));
}

#[test]
fn a_heading_that_names_a_variant_warns_of_all_under_it() {
    let text = format!("# Anti-King\n\n## One\n{SALT}\n\n## Two\n{PEPPER}\n\n# Plain\n{SALT}\n");
    let warnings: Vec<usize> = read(text).records.iter().map(|it| it.warnings().len()).collect();
    assert_eq!(warnings, [1, 1, 0]);
}
