//! The clues of variants, from each editor's data, and back out to SudokuPad.

use samedoku_formats::own_link::{self, Query};
use samedoku_formats::write::link_for_sudokupad;
use samedoku_puzzle::{Both, ClueKind, Puzzle, Record, Rule};
use serde_json::{Value, json};

use crate::support::*;

/// The one record of some input, which also survives export and a link of our own.
#[track_caller]
fn record(input: impl AsRef<[u8]>) -> Record {
    let mut batch = read(input);
    assert_eq!((batch.records.len(), &batch.skipped[..]), (1, &[][..]));
    let record = batch.records.remove(0);
    let exported = read(link_for_sudokupad(&record)).records.remove(0);
    assert_eq!(exported.puzzle().figures(), record.puzzle().figures());
    assert!(exported.puzzle().is_drawn_like(record.puzzle()));
    let query = own_link::write_pair(Both::new(&record, &record)).to_string();
    let linked = own_link::read_pair(&Query::parse(&query)).unwrap().suspect.unwrap();
    assert_eq!(linked.puzzle(), record.puzzle());
    record
}

fn merged(mut object: Value, more: Value) -> Value {
    object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    object
}

fn matrix(side: usize, cell: impl Fn(usize, usize) -> Value) -> Value {
    (0..side).map(|row| (0..side).map(|column| cell(row, column)).collect::<Value>()).collect()
}

fn box_of(row: usize, column: usize) -> usize {
    row / 3 * 3 + column / 3
}

#[track_caller]
fn f_puzzle(more: Value) -> Puzzle {
    record(merged(json!({"size": 9, "grid": matrix(9, |_, _| json!({}))}), more).to_string())
        .puzzle()
        .clone()
}

/// The boxes of a 9×9 grid that lies so far within its canvas.
fn boxes(margin: usize) -> Value {
    let cell = |number: usize, place: usize| {
        [number / 3 * 3 + place / 3 + margin, number % 3 * 3 + place % 3 + margin]
    };
    json!(
        (0..9)
            .map(|number| (0..9).map(|place| cell(number, place)).collect::<Vec<_>>())
            .collect::<Vec<_>>()
    )
}

fn native_record(more: Value) -> Record {
    record(
        merged(json!({"cells": matrix(9, |_, _| json!({})), "regions": boxes(0)}), more)
            .to_string(),
    )
}

#[track_caller]
fn native(more: Value) -> Puzzle {
    native_record(more).puzzle().clone()
}

fn maker_record(constraints: Value, more: Value) -> Record {
    let regions: Vec<usize> = (0..81).map(|cell| box_of(cell / 9, cell % 9)).collect();
    let mut all = vec![json!({"type": 0}), json!({"type": 1, "regions": regions})];
    all.extend(constraints.as_array().unwrap().clone());
    let puzzle = merged(json!({"cells": vec![json!({}); 81], "constraints": all}), more);
    record(json!({"formatVersion": "1.5.0", "puzzle": puzzle}).to_string())
}

#[track_caller]
fn maker(constraints: Value) -> Puzzle {
    maker_record(constraints, json!({})).puzzle().clone()
}

fn words(puzzle: &Puzzle) -> Vec<String> {
    puzzle.clues().iter().map(|clue| clue.words(puzzle.size())).collect()
}

fn circle(centre: [f64; 2], size: f64, fill: &str, border: &str) -> Value {
    json!({"center": centre, "width": size, "height": size, "rounded": true, "backgroundColor": fill, "borderColor": border})
}

fn text(centre: [f64; 2], text: &str) -> Value {
    json!({"center": centre, "text": text})
}

#[test]
fn three_editors_give_one_clue() {
    let grey = "#CFCFCF";
    let cases = [
        (
            "Killer cage 7 at r1c2, r2c2",
            json!({"killercage": [{"cells": ["R2C2", "R1C2"], "value": "7"}]}),
            json!({"type": 301, "cages": [{"cells": [1, 10], "value": 7}]}),
            json!({"cages": [{"cells": [[0, 1], [1, 1]], "value": 7, "unique": true}]}),
        ),
        (
            "Thermometer at r1c3, along r1c3, r1c2, r1c1",
            json!({"thermometer": [{"lines": [["R1C3", "R1C2", "R1C1"]]}]}),
            json!({"type": 300, "thermometers": [[2, 1, 0]]}),
            json!({
                "lines": [{"wayPoints": [[0.5, 0.5], [0.5, 2.5]], "color": grey, "thickness": 21}],
                "underlays": [circle([0.5, 2.5], 0.85, "#cfcfcfff", grey)],
            }),
        ),
        (
            "Arrow at r1c1, r1c2, along r1c2, r2c2",
            json!({"arrow": [{"cells": ["R1C1", "R1C2"], "lines": [["R1C2", "R2C2"]]}]}),
            json!({"type": 408, "bulbsWithArrows": [{"bulbCells": [0, 1], "arrows": [[1, 10]]}]}),
            json!({
                "arrows": [{"wayPoints": [[0.9, 1.5], [1.5, 1.5]], "color": "#a1a1a1"}],
                "overlays": [merged(circle([0.5, 1.0], 0.83, "#fff", "#a1a1a1"), json!({"width": 1.83}))],
            }),
        ),
        (
            "Between line at r1c1, r3c1, along r1c1, r2c1, r3c1",
            json!({"betweenline": [{"lines": [["R1C1", "R2C1", "R3C1"]]}]}),
            json!({"type": 403, "lines": [[18, 9, 0]]}),
            json!({
                "lines": [{"wayPoints": [[0.9, 0.5], [2.1, 0.5]], "color": grey}],
                "overlays": [circle([0.5, 0.5], 0.8, "#fff", grey), circle([2.5, 0.5], 0.8, "#fff", grey)],
            }),
        ),
        (
            "White dot between r2c3 and r3c3",
            json!({"difference": [{"cells": ["R3C3", "R2C3"]}]}),
            json!({"type": 200, "clues": [{"edge": 29, "value": 1}]}),
            json!({"overlays": [circle([2.0, 2.5], 0.34, "#F", "#0")]}),
        ),
        (
            "Black dot 3 between r2c2 and r2c3",
            json!({"ratio": [{"cells": ["R2C2", "R2C3"], "value": "3"}]}),
            json!({"type": 201, "clues": [{"edge": 20, "value": 3}]}),
            json!({"overlays": [circle([1.5, 2.0], 0.3, "#000", "#000"), text([1.5, 2.0], "3")]}),
        ),
        (
            "Pair sum X between r1c1 and r1c2",
            json!({"xv": [{"cells": ["R1C1", "R1C2"], "value": "X"}]}),
            json!({"type": 202, "clues": [{"edge": 1, "value": 10}]}),
            json!({"overlays": [merged(circle([0.5, 1.0], 0.35, "#fff", "#fff"), json!({"text": "X"}))]}),
        ),
        (
            "Quadruple 2 7 on the corner between r1c2 and r2c3",
            json!({"quadruple": [{"cells": ["R1C2", "R1C3", "R2C2", "R2C3"], "values": [7, 2]}]}),
            json!({"type": 303, "clues": [{"corner": 12, "digits": [2, 7]}]}),
            json!({"overlays": [circle([1.0, 2.0], 0.62, "#fff", "#000"), text([1.0, 1.88], "7"), text([1.0, 2.12], "2")]}),
        ),
        (
            "Odd cell at r1c2",
            json!({"odd": [{"cell": "R1C2"}]}),
            json!({"type": 101, "cells": [1]}),
            json!({"underlays": [circle([0.5, 1.5], 0.8, "#00000033", "none")]}),
        ),
        (
            "Maximum at r2c2",
            json!({"maximum": [{"cell": "R2C2"}]}),
            json!({"type": 102, "cells": [10]}),
            json!({
                "underlays": [{"center": [1.5, 1.5], "width": 1, "height": 1, "backgroundColor": "#ccc"}],
                "lines": [{"wayPoints": [[1.11, 1.4], [1.06, 1.5], [1.11, 1.6]], "color": "#000", "thickness": 1}],
            }),
        ),
        (
            "Little killer 9 above column 3, for r1c2 to r2c1",
            json!({"littlekillersum": [{"cell": "R0C3", "direction": "DL", "value": "9"}]}),
            json!({"type": 500, "clues": [{"outerCell": 33, "diagonal": 1, "value": 9}]}),
            json!({"arrows": [{"wayPoints": [[-0.2, 2.2], [-0.02, 2.02]]}], "overlays": [text([-0.5, 2.5], "9")]}),
        ),
        (
            "Sandwich sum 0 left of row 1, for r1c1 to r1c9",
            json!({"sandwichsum": [{"cell": "R1C0", "value": "0"}]}),
            json!({"type": 501, "clues": [{"outerCell": 21, "value": 0}]}),
            json!({"overlays": [text([0.5, -0.5], "0")], "metadata": {"rules": "Sandwich rules apply."}}),
        ),
    ];
    for (expected, in_f_puzzles, in_maker, drawn) in cases {
        let named = f_puzzle(in_f_puzzles);
        assert_eq!(words(&named), [expected]);
        assert_eq!(maker(json!([in_maker])).figures(), named.figures());
        let drawn = native(drawn);
        assert_eq!(
            (drawn.figures(), drawn.clues()[0].kind()),
            (named.figures(), named.clues()[0].kind())
        );
    }
}

#[test]
fn every_kind_that_f_puzzles_names_is_read() {
    let entry = json!({"cell": "R0C2", "cells": ["R1C1"], "lines": [["R1C1", "R2C2"]], "direction": "DR", "value": "3"});
    for (kind, key) in ClueKind::ALL.iter().filter_map(|&kind| Some((kind, kind.f_puzzles_key()?)))
    {
        let mut entry = entry.clone();
        if [ClueKind::MINIMUM, ClueKind::MAXIMUM].contains(&kind) {
            entry["cell"] = "R2C2".into();
        }
        assert_eq!(f_puzzle(json!({key: [entry]})).clues()[0].kind(), kind);
    }
}

#[test]
fn pieces_are_joined_and_twins_dropped() {
    let line = |cells: &[&str], colour| json!({"lines": [cells], "outlineC": colour, "width": 0.3});
    let whole = f_puzzle(json!({"renban": [{"lines": [["R1C1", "R1C2", "R1C3"]]}]}));
    let pieces = json!([line(&["R1C3", "R1C2"], "#80F000"), line(&["R1C1", "R1C2"], "#80f000")]);
    assert_eq!(f_puzzle(json!({"line": pieces})).figures(), whole.figures());
    let twinned =
        f_puzzle(json!({"line": pieces, "renban": [{"lines": [["R1C1", "R1C2", "R1C3"]]}]}));
    assert_eq!(twinned, whole);
    let two_colours =
        json!([line(&["R1C3", "R1C2"], "#80F000"), line(&["R1C1", "R1C2"], "#F08000")]);
    assert_eq!(f_puzzle(json!({"line": two_colours})).clues().len(), 2);
    let label = |value| json!({"cells": ["R0C2"], "value": value, "fromConstraint": "X Sum"});
    let x_sum = f_puzzle(
        json!({"xsum": [{"cell": "R0C2", "value": "5"}], "text": [label("◯"), label("5")]}),
    );
    assert_eq!(words(&x_sum), ["X-sum 5 above column 2"]);
}

#[test]
fn a_sign_points_where_its_angle_turns_it() {
    let sign = |value, angle| {
        words(&f_puzzle(
            json!({"text": [{"cells": ["R1C1", "R2C1"], "value": value, "angle": angle}]}),
        ))
    };
    assert_eq!(sign(">", 90), ["Greater-than sign between r1c1 and r2c1, pointing down"]);
    assert_eq!(sign("<", 90), sign("^", 0));
    assert_ne!(sign("<", 90), sign(">", 90));
}

#[test]
fn a_window_is_one_figure_in_three_forms() {
    let is_in_window = |row, column| (1..4).contains(&row) && (1..4).contains(&column);
    let cells: Vec<String> =
        (0..9).map(|cell| format!("R{}C{}", cell / 3 + 2, cell % 3 + 2)).collect();
    let shaded = matrix(9, |row, column| {
        if is_in_window(row, column) { json!({"cArray": ["#FFE060"]}) } else { json!({}) }
    });
    let figures = f_puzzle(json!({"extraregion": [{"cells": cells}]})).figures();
    assert_eq!(figures.len(), 1);
    assert_eq!(f_puzzle(json!({"killercage": [{"cells": cells}]})).figures(), figures);
    assert_eq!(f_puzzle(json!({"grid": shaded})).figures(), figures);
}

#[test]
fn an_extra_region_on_a_column_is_kept_as_its_shading() {
    let cells: Vec<String> = (1..=9).map(|row| format!("R{row}C2")).collect();
    assert_eq!(f_puzzle(json!({"extraregion": [{"cells": cells}]})).clues().len(), 1);
}

#[test]
fn regions_may_be_cages_or_thick_lines() {
    let cages: Vec<Value> =
        boxes(0).as_array().unwrap().iter().map(|cells| json!({"cells": cells})).collect();
    let wall = |from: [u8; 2], to: [u8; 2], colour| json!({"wayPoints": [from, to], "thickness": 4, "color": colour});
    let mut walls: Vec<Value> = [3, 6]
        .iter()
        .flat_map(|&at| [wall([at, 0], [at, 9], "#0"), wall([0, at], [9, at], "#0")])
        .collect();
    walls.push(wall([1, 0], [1, 9], "#F"));
    for data in [json!({"regions": [], "cages": cages}), json!({"regions": [], "lines": walls})] {
        let record = native_record(data);
        assert_eq!((record.puzzle(), record.warnings()), (&Puzzle::default(), vec![]));
    }
}

#[test]
fn a_padded_canvas_is_cropped_and_its_margin_holds_clues() {
    let cells = matrix(11, |row, column| match (row, column) {
        (0, 2) => json!({"value": "12"}),
        (1, 1) => json!({"value": 4}),
        _ => json!({}),
    });
    let cage = json!([{"cells": [[9, 9]], "value": 5}]);
    let puzzle = native(
        json!({"cells": cells, "regions": boxes(1), "cages": cage, "metadata": {"norowcol": true}}),
    );
    assert_eq!(
        (puzzle.size().side(), puzzle.givens()[0], puzzle.rules().global()),
        (9, 4, &[][..])
    );
    assert_eq!(words(&puzzle), ["Killer cage 5 at r9c9", "Text 12 above column 2"]);
}

#[test]
fn global_rules_agree() {
    let named = f_puzzle(
        json!({"diagonal+": true, "antiknight": true, "nonconsecutive": true, "negative": ["xv"]}),
    );
    assert_eq!(
        named.rules().global(),
        [Rule::RisingDiagonal, Rule::AntiKnight, Rule::NonConsecutive, Rule::AllXv]
    );
    let negative = |number, values| json!({"type": number, "clues": [], "negative": values});
    let off = json!({"type": 12, "disabled": true});
    assert_eq!(
        maker(
            json!([{"type": 11}, {"type": 13}, off, negative(200, json!([1])), negative(202, json!([10, 5]))])
        ),
        named
    );
    let diagonal = json!([{"wayPoints": [[0, 9], [9, 0]], "color": "#34BBE6"}]);
    assert_eq!(
        native(
            json!({"lines": diagonal, "global": ["antixv", "nonconsecutive"], "metadata": {"antiknight": true}})
        ),
        named
    );
}

#[test]
fn what_is_no_clue_leaves_a_classic() {
    let entries = matrix(9, |_, _| json!({"value": 3, "cornerPencilMarks": [1, 2]}));
    let notes = json!([{"cells": ["R1C1"], "value": "FOW"}, {"cells": [], "value": "author: Ann"}]);
    assert!(
        !f_puzzle(json!({"grid": entries, "cage": notes, "solution": [1, 2], "killercage": []}))
            .is_variant()
    );
    assert!(!maker(json!([{"type": 301, "cages": []}, {"type": 4000, "cells": [3]}])).is_variant());
    let row: Vec<[usize; 2]> = (0..9).map(|column| [4, column]).collect();
    assert!(
        !native(json!({"cages": [{"cells": row, "hidden": true, "unique": true}]})).is_variant()
    );
}

#[test]
fn an_unseen_clue_gives_way_to_what_is_drawn_over_it() {
    let unseen =
        json!({"type": 401, "lines": [[0, 1, 2], [40, 41]], "style": {"color": "#00000000"}});
    let drawn = json!({"type": 2000, "lines": [[{"x": 0.5, "y": 0.5}, [1.5, 0.5]]], "style": {"color": "#ff8888"}});
    assert_eq!(
        words(&maker(json!([unseen, drawn]))),
        ["Line along r1c1, r1c2", "Whisper line along r5c5, r5c6"]
    );
}

#[test]
fn what_is_not_understood_is_listed() {
    let script = json!({"type": 1000, "definition": {"name": "Tides"}, "input": {"groups": [{"cells": [0, 1], "value": "a"}]}});
    let scripted = maker(json!([script, {"type": 777}]));
    assert_eq!(scripted.not_understood(), ["the script “Tides”", "the constraint of type 777"]);
    assert_eq!(words(&scripted), ["Cage a at r1c1, r1c2"]);
    let odd = f_puzzle(json!({"odd": [{"cell": "R1C1"}, {"cell": "R99C1"}, {"cell": 5}]}));
    assert_eq!((odd.clues().len(), odd.not_understood().len()), (1, 2));
    let path = native(json!({"lines": [{"d": "M0 0L9 9", "color": "#f00"}]}));
    assert_eq!(path.not_understood(), ["a drawing given as an SVG path"]);
}

#[test]
fn every_size_is_read_with_its_boxes() {
    for (side, shape) in
        [(4, Some((2, 2))), (6, Some((2, 3))), (7, None), (12, Some((3, 4))), (16, Some((4, 4)))]
    {
        let grid = matrix(side, |row, column| json!({"value": side, "given": row + column == 0}));
        let puzzle = f_puzzle(json!({"size": side, "grid": grid}));
        assert_eq!((puzzle.regions().box_shape(), usize::from(puzzle.givens()[0])), (shape, side));
        assert!(!puzzle.is_variant());
    }
    assert_refused(json!({"size": 17, "grid": matrix(17, |_, _| json!({}))}).to_string(), "17×17");
}

#[test]
fn sudokumaker_may_count_from_zero_or_lack_the_rules() {
    let mut cells = vec![json!({}); 81];
    cells[..2].clone_from_slice(&[0, 8].map(|value| json!({"value": value, "given": true})));
    let from_zero = maker_record(json!([]), json!({"cells": cells, "minDigit": 0, "maxDigit": 8}));
    assert_eq!(
        (&from_zero.puzzle().givens()[..3], from_zero.warnings().len()),
        (&[1, 9, 0][..], 1)
    );
    let custom =
        |constraints| maker_record(constraints, json!({"type": "custom"})).puzzle().clone();
    assert!(!custom(json!([{"type": 2003}])).is_variant());
    assert_eq!(custom(json!([])).rules().global(), [Rule::NoRowsAndColumns]);
}

#[test]
fn sudokupad_details_may_be_numbers_lists_or_placeholders() {
    let record = native_record(
        json!({"metadata": {"title": 2024, "rules": ["Normal rules.", "Knights differ."]}}),
    );
    assert_eq!(record.title(), Some("2024"));
    assert!(record.warnings()[0].as_str().contains("Knights differ."));
    let notes = ["title: Untitled", "author: Unknown"].map(|value| json!({"value": value}));
    assert!(native_record(json!({"cages": notes})).details().is_empty());
}

#[test]
fn a_classic_is_written_as_fpuz_and_read_under_any_host() {
    let link = link_for_sudokupad(&Puzzle::from(grid(SALT)).into());
    let payload = link.strip_prefix("https://sudokupad.app/fpuz").unwrap();
    only(&link);
    only(format!("https://player.example/sudoku/play/fpuzzles{payload}"));
    only(format!("https://mirror.example/?load={payload}"));
}

#[test]
fn a_link_that_has_lost_part_of_its_clues_is_damaged() {
    let killer = Record::from(f_puzzle(json!({"killercage": [{"cells": ["R1C1"], "value": "7"}]})));
    let query = own_link::write_pair(Both::new(&killer, &killer)).to_string();
    assert!(own_link::read_pair(&Query::parse(&query[..query.len() - 4])).is_err());
    assert!(own_link::read_pair(&Query::parse(query.split("&q=").next().unwrap())).is_err());
    let without = own_link::read_pair(&Query::parse(&query.replace("&qc=", "&lost="))).unwrap();
    assert!(without.suspect.unwrap().puzzle().known().lacks_clues());
}

#[test]
fn ipuz_gives_cages_zones_and_diagonals() {
    let kinds = ["http://ipuz.org/sudoku#1", "http://ipuz.org/sudoku/diagonalsudoku#1"];
    let (cages, zones) =
        (json!([{"cells": [[2, 1], [3, 1]], "value": 5}]), json!([{"rect": [2, 2, 3, 3]}]));
    let file = json!({"kind": kinds, "boxes": true, "puzzle": matrix(4, |_, _| json!(0)), "cages": cages, "zones": zones});
    let record = record(file.to_string());
    assert_eq!(
        words(record.puzzle()),
        ["Killer cage 5 at r1c2, r1c3", "Extra region at r2c2, r2c3, r3c2, r3c3"]
    );
    assert_eq!(record.puzzle().rules().global(), [Rule::FallingDiagonal, Rule::RisingDiagonal]);
}

#[test]
fn solo_gives_regions_cages_and_other_sizes() {
    let large = record(format!("4x4x:16_1{}t", "z".repeat(9)));
    assert_eq!(
        (&large.puzzle().givens()[..3], large.puzzle().rules().global().len()),
        (&[16, 1, 0][..], 2)
    );
    // These two were generated by Solo itself.
    let killer = record("2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a");
    let sums = killer.puzzle().clues().iter().map(|cage| cage.text().parse::<u32>().unwrap());
    assert_eq!(
        (sums.sum::<u32>(), words(killer.puzzle())[0].as_str()),
        (40, "Killer cage 3 at r1c1, r1c2")
    );
    let jigsaw = record("6j:3_1d6c2b2h1b3c1d6_4,adaa__b_a_a_cadbdd____baab").puzzle().regions();
    assert!(jigsaw.are_irregular() && jigsaw.groups().iter().all(|region| region.len() == 6));
}

#[test]
fn puzz_link_gives_other_sizes() {
    let large = record(format!("https://puzz.link/p?sudoku/16/16/-10a1{}s", "z".repeat(12)));
    assert_eq!((&large.puzzle().givens()[..4], large.warnings()), (&[16, 10, 1, 0][..], vec![]));
    assert_refused("https://puzz.link/p?sudoku/4/4/5u", "“5”");
    assert_refused("https://puzz.link/p?sudoku/4/4/1u2", "more than 16 cells");
}

#[test]
fn pencil_marks_are_clues_where_there_is_nothing_else() {
    let marked =
        matrix(9, |row, _| if row < 2 { json!({"centerPencilMarks": [2, 1]}) } else { json!({}) });
    assert_eq!(words(&f_puzzle(json!({"grid": marked})))[0], "Given candidates 1 2 at r1c1");
    assert_eq!(f_puzzle(json!({"grid": marked, "odd": [{"cell": "R9C9"}]})).clues().len(), 1);
}

#[test]
fn data_of_any_shape_gives_a_puzzle_or_an_error() {
    let odd = [
        json!(null),
        json!(-1e300),
        json!(1e18),
        json!("R-5C1e9"),
        json!([[1e9, -1e9], [0, 0]]),
        json!([{}]),
        json!(["R1C1", "R127C1"]),
    ];
    let keys = "cells cell lines center wayPoints width value angle clues cages symbols groups";
    for value in &odd {
        let entry: Value = keys.split(' ').map(|key| (key, value.clone())).collect();
        let lists =
            |keys: &str| keys.split(' ').map(|key| (key, json!([entry]))).collect::<Value>();
        let blank = matrix(9, |_, _| json!({}));
        let constraints: Vec<Value> = [200, 300, 301, 408, 500, 2000, 2002]
            .map(|number| merged(entry.clone(), json!({"type": number})))
            .into();
        for data in [
            merged(
                lists("arrow line circle killercage ratio littlekillersum"),
                json!({"size": 9, "grid": blank}),
            ),
            merged(lists("lines arrows overlays cages"), json!({"cells": blank})),
            json!({"formatVersion": "1", "puzzle": {"cells": vec![json!({}); 81], "constraints": constraints}}),
        ] {
            let batch = read(data.to_string());
            assert_eq!(batch.records.len() + batch.skipped.len(), 1);
        }
    }
}

#[test]
fn f_puzzles_data_may_hold_sudokupads_notes() {
    let plain = json!({"size": 9, "grid": matrix(9, |_, _| json!({}))});
    let noted = |more| record(merged(plain.clone(), more).to_string());
    let record = noted(json!({"metadata": {"title": "Salt", "antiknight": true}}));
    assert_eq!(
        (record.title(), record.puzzle().rules().global()),
        (Some("Salt"), &[Rule::AntiKnight][..])
    );
    let record = noted(json!({"cage": [{"value": "rules:Kings differ."}]}));
    assert!(record.puzzle().clues().is_empty() && record.warnings()[0].as_str().contains("Kings"));
    let pictured =
        read(merged(plain.clone(), json!({"metadata": {"bgimage": "a.png"}})).to_string());
    assert_eq!(pictured.records[0].puzzle().not_understood(), ["a background picture"]);
}

#[test]
fn sudokumaker_colours_count_only_if_they_are_exported() {
    let clues = |shows: bool| {
        let cells: Vec<Value> =
            (0..81).map(|cell| json!({"colors": if cell == 7 { 4 } else { 0 }})).collect();
        let puzzle = json!({"cells": cells, "export": {"sudokuPad": {"showColorMarks": shows}}});
        read(json!({"formatVersion": "1.0.0", "sudoku": puzzle}).to_string()).records[0]
            .puzzle()
            .clues()
            .len()
    };
    assert_eq!([false, true].map(clues), [0, 1]);
}

#[test]
fn a_bent_pill_is_an_arrows_bulb() {
    let named = f_puzzle(
        json!({"arrow": [{"cells": ["R1C2", "R1C1", "R2C1"], "lines": [["R2C1", "R3C1"]]}]}),
    );
    let line = |colour, thickness| json!({"color": colour, "thickness": thickness, "wayPoints": [[0.5, 1.5], [0.5, 0.5], [1.5, 0.5]]});
    let drawn = native_record(json!({
        "arrows": [{"color": "#a1a1a1", "thickness": 5, "wayPoints": [[1.9, 0.5], [2.5, 0.5]]}],
        "lines": [line("#a1a1a1", 45), line("#ffffff", 35)],
    }));
    assert_eq!(drawn.puzzle().figures(), named.figures());
}
