//! A grid in JSON or XML, wherever it stands.

use serde_json::json;

use crate::support::*;

#[test]
fn json_keeps_its_order_and_its_lines() {
    let text = format!("{{\n \"bank\": {{\n  \"2\": \"{SALT}\",\n  \"10\": \"{PEPPER}\"\n }}\n}}");
    assert_eq!(places(&assert_reads(text, &[SALT, PEPPER])), ["file, line 3", "file, line 4"]);
}

#[test]
fn xml_may_hold_cells_as_text() {
    let item = |cells, solved| {
        format!(
            "<item><name>A &amp; B</name><start>{cells}</start><answer>{solved}</answer></item>\n"
        )
    };
    let bank = format!("<bank>\n{}{}</bank>", item(SALT, SALT_SOLVED), item(PEPPER, PEPPER_SOLVED));
    for start in ["", "<?xml version='1.0'?>"] {
        let batch = assert_reads(format!("{start}{bank}"), &[SALT, PEPPER]);
        assert_eq!(places(&batch), ["file, line 2", "file, line 3"]);
        assert_eq!(batch.records[1].title(), Some("A & B"));
    }
    only(format!(
        "<sudoku><title>Salt</title>{}</sudoku>",
        rows(SALT, |row| format!("<row>{row}</row>"))
    ));
    assert_reads(
        format!("<all><puzzle>{SALT}</puzzle><puzzle>\n{}</puzzle></all>", spaced(PEPPER)),
        &[SALT, PEPPER],
    );
}

#[test]
fn a_cell_may_say_where_it_is_and_whether_it_is_given() {
    let elements = each_cell(|cell, digit, is_given| {
        let origin = if is_given { "User" } else { "Calculated" };
        format!(
            "<Cell><x>{}</x><y>{}</y><value>{digit}</value><origin>{origin}</origin></Cell>",
            cell % 9,
            cell / 9
        )
    });
    only(format!("<Sudoku version='1'>{}</Sudoku>", elements.concat()));
    let givens = each_cell(|cell, digit, is_given| {
        is_given
            .then(|| format!("<cell row='{}' col='{}'>{digit}</cell>", cell / 9 + 1, cell % 9 + 1))
    });
    only(format!("<board>{}</board>", givens.into_iter().rev().flatten().collect::<String>()));

    let placed = each_cell(
        |cell, digit, is_given| json!({"position": [cell / 9, cell % 9], "value": digit, "fixed": is_given, "earmarks": []}),
    );
    only(json!({"time": 61.5, "cells": placed.iter().rev().collect::<Vec<_>>()}).to_string());
    let editable = each_cell(|_, digit, is_given| json!({"digit": digit, "isEditable": !is_given}));
    only(json!({"game": {"rows": editable.chunks(9).collect::<Vec<_>>()}}).to_string());
    assert_refused(
        json!({"cells": placed.iter().chain(&placed[..1]).collect::<Vec<_>>()}).to_string(),
        "listed twice",
    );
}

#[test]
fn a_known_format_or_a_link_is_found_within_another_object() {
    let cells = each_cell(|_, digit, is_given| json!({"value": digit, "given": is_given}));
    let inner = json!({"size": 9, "title": "Salt", "antiknight": true, "grid": cells.chunks(9).collect::<Vec<_>>()});
    let record = only(json!({"data": inner, "url": "https://a.example/1"}).to_string());
    assert_eq!(
        (details(&record), record.puzzle().is_variant()),
        (["Salt", "", "", "https://a.example/1"], true)
    );
    let link = format!("https://sudokuexchange.com/play/?s={}", zeros(SALT));
    assert_eq!(only(json!({"title": "Salt", "link": link}).to_string()).title(), Some("Salt"));
}

#[test]
fn other_data_makes_no_puzzle() {
    let people: Vec<_> = (0..81).map(|age| json!({"name": "Ann", "age": age})).collect();
    assert_refused(
        json!({"people": people, "years": vec!["2024"; 9]}).to_string(),
        "holds no Sudoku",
    );
    assert_refused(
        format!("<?xml version='1.0'?><list>{}</list>", "<item>Ann</item>".repeat(81)),
        "holds no Sudoku",
    );
}

#[test]
fn cells_may_be_the_items_of_a_bare_array_or_be_placed_by_their_keys() {
    let given = |digit: u8, is_given: bool| if is_given { digit } else { 0 };
    let placed = each_cell(
        |cell, digit, is_given| json!({"row": cell / 9, "col": cell % 9, "value": given(digit, is_given)}),
    );
    only(json!(placed).to_string());
    only(json!(placed.chunks(9).collect::<Vec<_>>()).to_string());
    assert_reads(format!("{:#}\n{PEPPER}\n", json!(placed)), &[SALT, PEPPER]);
    let rows: Vec<_> = placed.chunks(9).map(|cells| json!({"cells": cells})).collect();
    only(json!({"rows": rows}).to_string());
    let keys: [fn(usize) -> String; 2] =
        [|cell| cell.to_string(), |cell| format!("R{}C{}", cell / 9 + 1, cell % 9 + 1)];
    for key in keys {
        let fields = each_cell(|cell, digit, is_given| (key(cell), json!(given(digit, is_given))));
        only(json!({"board": serde_json::Map::from_iter(fields)}).to_string());
    }
    assert_eq!(read("{\"a\": 1}\n{\"b\": 2}\n").skipped.len(), 2);
}

#[test]
fn a_list_of_81_puzzles_is_not_a_list_of_cells() {
    let list = json!({"all": vec![json!({"n": 1, "state": "solved", "puzzle": SALT}); 81]});
    assert_reads(list.to_string(), &[SALT; 81]);
}

#[test]
fn a_tag_within_a_list_starts_no_document() {
    assert_reads(format!("{SALT}\n<snip>\n{PEPPER}\n"), &[SALT, PEPPER]);
}

#[test]
fn a_cell_may_hold_its_solution_and_say_that_it_is_fixed() {
    let grid = |name: &str| {
        let cells = each_cell(|cell, digit, is_given| {
            format!(
                "<f editable='{}' {name}='{}'><position x='{}' y='{}'/></f>",
                !is_given,
                digit - 1,
                cell % 9,
                cell / 9
            )
        });
        format!("<sudoku>{}</sudoku>", cells.concat())
    };
    only(grid("solution"));
    assert_refused(grid("secret"), "no given was found");
}
