//! Links, packed here by other code than unpacks them.

use data_encoding::{BASE32HEX_NOPAD, BASE64};
use miniz_oxide::deflate::{compress_to_vec, compress_to_vec_zlib};
use samedoku_formats::Cause;
use serde_json::{Value, json};

use crate::saved_games::{cells, matrix, with};
use crate::support::*;

fn lz(value: &Value) -> String {
    lz_str::compress_to_base64(&value.to_string())
}

fn side(link: impl AsRef<[u8]>) -> usize {
    puzzles(link)[0].puzzle().size().side()
}

fn marked_cell(digit: u8, is_given: bool) -> Value {
    if is_given { json!({"value": digit, "given": true}) } else { json!({"value": digit}) }
}

fn box_of(cell: usize) -> usize {
    cell / 27 * 3 + cell % 9 / 3
}

fn f_puzzle(changes: Value) -> String {
    lz(&with(
        json!({"size": 9, "grid": matrix(marked_cell), "title": "Salt", "author": "Ann"}),
        changes,
    ))
}

fn f_link(changes: Value) -> String {
    format!("https://f-puzzles.com/?load={}", f_puzzle(changes))
}

pub fn coach_state(json: &[u8]) -> String {
    format!("SCv7_32_{}", BASE32HEX_NOPAD.encode(&compress_to_vec_zlib(json, 6)).to_lowercase())
}

pub fn penpa_link(text: &[u8]) -> String {
    let payload = BASE64.encode(&compress_to_vec(text, 6));
    format!("https://swaroopg92.github.io/penpa-edit/#m=solve&p={payload}")
}

#[test]
fn f_puzzles_keeps_givens_apart_from_entries() {
    let payload = f_puzzle(json!({"highlightConflicts": true, "killercage": []}));
    for prefix in [
        "https://www.f-puzzles.com/?load=",
        "https://sudokupad.app/fpuz",
        "sudokupad.app/fpuzzles",
        "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles",
        "fpuz",
        "",
    ] {
        let puzzle = only(format!("{prefix}{payload}"));
        assert_eq!(
            (details(&puzzle), puzzle.puzzle().is_variant()),
            (["Salt", "Ann", "", ""], false)
        );
        assert_eq!(puzzle.warnings(), []);
    }
}

#[test]
fn f_puzzles_shows_its_variants() {
    let mut irregular = matrix(marked_cell);
    irregular[0][0]["region"] = json!(1);
    for changes in
        [json!({"antiknight": true}), json!({"unheardof": [1]}), json!({"grid": irregular})]
    {
        assert!(only(f_link(changes)).puzzle().is_variant());
    }
    let prose = only(f_link(json!({"ruleset": "Neighbours differ by 2."})));
    assert!(
        !prose.puzzle().is_variant()
            && prose.warnings()[0].as_str().contains("Neighbours differ by 2.")
    );
    assert_eq!(side(f_link(json!({"size": 4, "grid": vec![vec![json!({}); 4]; 4]}))), 4);
}

#[test]
fn a_link_survives_its_journey() {
    let link = f_link(json!({}));
    let (address, payload) = link.split_once('=').unwrap();
    assert!(payload.contains('+'));
    let escaped = |text: &str| text.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    for text in [
        format!("{address}={}", escaped(payload)),
        link.replace('+', " "),
        format!("Try this one: <{link}>."),
        format!("[{link}]({link})"),
        format!("<a href=\"{link}\">Salt</a>"),
        format!("[url={link}]Salt[/url]"),
        format!("{SALT} {link}"),
        format!(
            "https://filter.example/?url={}&x=1",
            escaped(&link).replace('?', "%3F").replace(':', "%3A")
        ),
    ] {
        only(text);
    }
    assert_eq!(refusal(&link[..link.len() - 20]).cause, Cause::BrokenLink);
}

#[test]
fn a_collapsed_double_slash_is_repaired() {
    let payloads = (0..2000).map(|number| f_puzzle(json!({"author": format!("{number}\u{3fff}")})));
    let payload = payloads
        .into_iter()
        .find(|payload| payload.matches("//").count() == 1 && !payload.contains("///"))
        .unwrap();
    only(format!("https://sudokupad.app/fpuz{}", payload.replace("//", "/")));
}

#[test]
fn sudokupad_objects_are_read_in_both_notations() {
    let region = |number| {
        (0..81)
            .filter(|&cell| box_of(cell) == number)
            .map(|cell| [cell / 9, cell % 9])
            .collect::<Vec<_>>()
    };
    let regions = json!((0..9).map(region).collect::<Vec<_>>());
    let classic = json!({
        "cells": matrix(|digit, is_given| if is_given { json!({"value": digit.to_string()}) } else { json!({}) }),
        "regions": regions, "cages": [{"value": "title: Salt"}, {"value": format!("solution: {SALT_SOLVED}")}],
    });
    let link =
        |changes| format!("https://sudokupad.app/scl{}", lz(&with(classic.clone(), changes)));
    let puzzle = only(link(json!({})));
    assert_eq!(
        (details(&puzzle)[0], puzzle.puzzle().is_variant(), puzzle.warnings().len()),
        ("Salt", false, 0)
    );
    assert!(only(link(json!({"lines": [{"color": "#aaa"}]}))).puzzle().is_variant());
    assert!(
        only(link(json!({"cages": [{"cells": [[0, 0], [0, 1]], "value": 3}]})))
            .puzzle()
            .is_variant()
    );

    let slots =
        cells(|digit, is_given| if is_given { format!("{{v:{digit}}}") } else { String::new() });
    let rows: Vec<String> = slots.chunks(9).map(|row| format!("[{}]", row.join(","))).collect();
    let short = format!("{{ce:[{}],re:{regions},ca:[{{v:'author: Ann'}}],u:[]}}", rows.join(","));
    let puzzle = only(format!("https://sudokupad.app/ctc{}", lz_str::compress_to_base64(&short)));
    assert_eq!((details(&puzzle)[1], puzzle.puzzle().is_variant()), ("Ann", false));
}

/// A character stands for a cell and up to five blanks after it.
fn packed(cells: &str) -> String {
    let Some(first) = cells.chars().next() else { return String::new() };
    let blanks = cells[1..].chars().take(5).take_while(|&cell| cell == '.').count();
    let mut symbols = ('0'..='9').chain('A'..='Z').chain('a'..='x');
    let symbol = symbols.nth(10 * blanks + first.to_digit(10).unwrap_or(0) as usize).unwrap();
    format!("{symbol}{}", packed(&cells[1 + blanks..]))
}

#[test]
fn packed_grids_are_read_with_their_suffix() {
    let link = format!("https://sudokupad.app/scf{}", packed(SALT));
    let puzzle = only(format!("{link}*xt5**%20salt*aAnn*"));
    assert_eq!(
        (details(&puzzle), puzzle.puzzle().is_variant()),
        (["5* salt", "Ann", "", ""], true)
    );
    assert_refused(&link[..link.len() - 1], "80 cells");
    assert_refused(format!("{link}5"), "more than 81 cells");
    let runs = SALT.replace("...", "D").replace("..", "C").replace('.', "B");
    only(format!("https://sudokupad.app/classic{runs}"));
    only(link.replace("sudokupad.app/scf", "sudokuexchange.com/play/?d=2&s="));
    only(format!("https://sudokuexchange.com/play/?s={}&d=2", SALT.replace('.', "0")));
}

#[test]
fn sudokumaker_shows_its_variants() {
    let link = |constraints: Value| {
        let puzzle =
            json!({"name": "Salt", "cells": cells(marked_cell), "constraints": constraints});
        let text = json!({"formatVersion": "1.5.0", "puzzle": puzzle}).to_string();
        format!(
            "https://sudokumaker.app/?puzzle={}",
            lz_str::compress_to_encoded_uri_component(&text)
        )
    };
    let boxes = json!({"type": 1, "regions": (0..81).map(box_of).collect::<Vec<_>>()});
    let classic = only(link(json!([{"type": 0}, boxes])));
    assert_eq!(
        (details(&classic)[0], classic.puzzle().is_variant(), classic.warnings().len()),
        ("Salt", false, 0)
    );
    assert!(only(link(json!([boxes, {"type": 301}]))).puzzle().is_variant());
    assert!(
        only(link(
            json!([{"type": 1, "regions": (0..81).map(|cell| cell / 9).collect::<Vec<_>>()}])
        ))
        .puzzle()
        .is_variant()
    );
}

#[test]
fn sudokuwiki_keeps_givens_apart_where_it_can() {
    let page = "https://www.sudokuwiki.org/sudoku.htm?bd=";
    let packed = cells(|digit, is_given| {
        format!("0{}", char::from_digit(u32::from(digit) + 9 * u32::from(!is_given), 36).unwrap())
    })
    .concat();
    assert_eq!(only(format!("{page}S9B{packed}")).warnings(), []);
    assert!(only(format!("{page}X9B{}", packed.to_uppercase())).puzzle().is_variant());
    assert!(only(format!("{page}{SALT}")).warnings()[0].as_str().contains("cannot tell givens"));
    assert_refused(format!("{page}S6B{}", &packed[..72]), "6×6");
}

#[test]
fn sudoku_coach_addresses_and_states_are_read() {
    let zeros = SALT.replace('.', "0");
    only(format!("https://sudoku.coach/en/play/{zeros}"));
    let classic = json!({"gridSize": 9, "givenDigits": zeros, "userDigits": SALT_SOLVED});
    let state = |changes| coach_state(with(classic.clone(), changes).to_string().as_bytes());
    assert!(!only(state(json!({}))).puzzle().is_variant());
    assert!(only(state(json!({"givenConstraints": [{"type": "thermo"}]}))).puzzle().is_variant());
    assert!(only(state(json!({"regions": ""}))).puzzle().is_variant());
    assert_refused(state(json!({"gridSize": 6})), "a 6×6 grid cannot have 81 cells");
}

#[test]
fn puzz_link_holds_givens_and_runs_of_blanks() {
    let data = SALT.replace("...", "i").replace("..", "h").replace('.', "g");
    assert_eq!(only(format!("https://puzz.link/p?sudoku/9/9/{data}")).warnings(), []);
    only(format!(
        "https://swaroopg92.github.io/penpa-edit/#m=solve&p=http://pzv.jp/p.html?sudoku/9/9/{data}"
    ));
    assert_eq!(
        puzzles(format!("https://puzz.link/p?sudoku/9/9/{}", &data[..20]))[0].warnings().len(),
        1
    );
    assert_refused("https://puzz.link/p?sudoku/9/9/1.2", "question mark");
    assert_eq!(side("https://puzz.link/p?sudoku/4/4/1j"), 4);
    assert_refused("https://puzz.link/p?nurikabe/9/9/1j", "not a Sudoku");
}

#[test]
fn penpa_gives_the_setters_layer() {
    let link = |columns: usize, more: &str| {
        let id = |cell: usize| (cell / 9 + columns - 7) * (columns + 4) + cell % 9 + columns - 7;
        let layer = |digits: &str| {
            let given = |(cell, digit): (usize, char)| {
                (digit != '.').then(|| format!("\"{}\":[\"{digit}\",1,\"1\"]", id(cell)))
            };
            digits.chars().enumerate().filter_map(given).collect::<Vec<_>>().join(",")
        };
        let steps: Vec<usize> =
            (0..81).map(|cell| if cell == 0 { id(0) } else { id(cell) - id(cell - 1) }).collect();
        let text = format!(
            "sudoku,{columns},{columns},38,0,1,1,380,380,84,84,0,0,0,0,Title: PuzZzZle,Author: Ann,,\n\
             [0,0,0,0]\n\n{{zN:{{{}}}{more}}}\n{{zN:{{{}}}}}\n{steps:?}",
            layer(SALT),
            layer(SALT_SOLVED),
        );
        penpa_link(text.as_bytes())
    };
    for columns in [9, 10] {
        let puzzle = only(link(columns, ",zT:[]"));
        assert_eq!(
            (details(&puzzle), puzzle.puzzle().is_variant(), puzzle.warnings().len()),
            (["Puzzle", "Ann", "", ""], false, 1)
        );
    }
    assert!(only(link(9, ",zT:[[28,29]]")).puzzle().is_variant());
}

#[test]
fn our_own_link_is_always_two_puzzles() {
    let link = format!("http://localhost:8080/app/#/compare?p={SALT}&q={SALT_SOLVED}&qv=1&pt=Salt");
    assert_reads(&link, &[SALT, SALT_SOLVED]);
    let found = puzzles(&link);
    assert_eq!((details(&found[0])[0], found[1].puzzle().is_variant()), ("Salt", true));
    assert_refused(link.replace("p=1", "p="), "Original grid is damaged");
}

#[test]
fn a_link_without_its_puzzle_says_how_to_get_it() {
    for link in [
        "https://sudokupad.app/abcdefghij",
        "https://sudokupad.app/ann/classic-salt",
        "https://sudokupad.app/classic-salt",
        "https://app.crackingthecryptic.com/sudoku/Ab3dEf9hJk",
        "https://f-puzzles.com/?id=abcdefgh",
        "https://sudoku.coach/en/s/Ab3d",
        "tinyurl.com/abcdefgh",
    ] {
        let cause = refusal(link).cause;
        assert!(cause.short_address().is_some(), "{link}");
    }
    assert_eq!(refusal("https://example.org/daily").cause, Cause::UnknownLink);
    assert_eq!(only(format!("https://example.org/?grid={SALT}")).warnings().len(), 1);
}
