//! The files and links of particular programs.

use data_encoding::BASE64;
use samedoku_puzzle::Record;
use serde_json::json;

use crate::support::*;

fn in_base(radix: u32, width: u32, number: u32) -> String {
    (0..width)
        .rev()
        .map(|place| char::from_digit(number / radix.pow(place) % radix, radix).unwrap())
        .collect()
}

fn runs(one: char) -> String {
    let run = |length: u8| char::from(one as u8 + length - 1).to_string();
    SALT.replace("...", &run(3)).replace("..", &run(2)).replace('.', &run(1))
}

#[test]
fn sudokuwiki_packs_regions_and_cages_with_each_cell() {
    let page = "https://www.sudokuwiki.org/sudoku.htm?bd=";
    let link = |kind: &str, width: u32, shapes: &dyn Fn(u32) -> u32| {
        let content = |digit: u8, is_given: bool| u32::from(digit) + if is_given { 0 } else { 9 };
        let fields = each_cell(|cell, digit, is_given| {
            in_base(36, width, shapes(cell as u32) << 10 | content(digit, is_given))
        });
        only(format!("{page}{kind}9B{}", fields.concat()))
    };
    let region = |cell: u32| (cell + 1) % 81 / 9 + 1;
    let cage = |cell: u32| {
        (1 + (cell / 9 + cell % 9 / 3) % 2) << 6 | if cell.is_multiple_of(3) { 15 } else { 0 }
    };
    let shape = |record: Record| {
        (
            record.puzzle().regions().are_irregular(),
            record.puzzle().clues().iter().filter(|clue| clue.text() == "15").count(),
        )
    };
    assert_eq!(shape(link("J", 3, &region)), (true, 0));
    assert_eq!(shape(link("L", 4, &cage)), (false, 27));
    assert_eq!(shape(link("M", 5, &|cell| region(cell) << 9 | cage(cell))), (true, 27));

    let older = each_cell(|_, digit, is_given| in_base(32, 2, 1 << digit | u32::from(is_given)));
    assert_eq!(only(format!("{page}{}", older.concat())).warnings(), []);
}

#[test]
fn opensudoku_has_three_versions_of_a_saved_position() {
    for (version, notes) in [(2, "10|"), (3, "10")] {
        let cells = each_cell(|_, digit, is_given| {
            if is_given { format!("{digit}|0|0|") } else { format!("{digit}|{notes}|1|") }
        });
        let game = format!("<game created='0' data='version: {version}&#10;{}'/>", cells.concat());
        let record = only(format!(
            "<opensudoku version='2'><folder name='Easy' created='0'>{game}</folder></opensudoku>"
        ));
        assert_eq!(details(&record), ["Easy", "", "", ""]);
    }
}

fn penpa(view: &str, texts: &str, style: &str) -> String {
    let numbers = each_cell(|cell, digit, is_given| {
        is_given.then(|| format!("\"{}\":[\"{digit}\",{style}]", 28 + cell / 9 * 13 + cell % 9))
    });
    let numbers: Vec<String> = numbers.into_iter().flatten().collect();
    let steps = each_cell(|cell, _, _| {
        if cell == 0 {
            28
        } else if cell % 9 == 0 {
            5
        } else {
            1
        }
    });
    let text = format!(
        "sudoku,9,9,38,{view},380,380,84,84,0,0,0,0,{texts}\n[0,0,0,0]\n\n{{zN:{{{}}}}}\n\n{steps:?}",
        numbers.join(",")
    );
    let payload = BASE64.encode(&miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 6));
    format!("https://swaroopg92.github.io/penpa-edit/#m=solve&p={payload}")
}

#[test]
fn penpa_digits_are_read_as_they_are_shown() {
    for style in ["1,\"10\"", "1,\"6\"", "9,\"1\"", "5,\"1\""] {
        assert!(!only(penpa("0,1,1", "", style)).puzzle().is_variant(), "{style}");
    }
    let seen = |source: fn(usize, usize) -> usize| {
        (0..81).map(|cell| &SALT[source(cell / 9, cell % 9)..][..1]).collect::<String>()
    };
    assert_reads(penpa("90,1,1", "", "1,\"1\""), &[&seen(|row, column| (8 - column) * 9 + row)]);
    assert_reads(penpa("0,-1,1", "", "1,\"1\""), &[&seen(|row, column| row * 9 + 8 - column)]);
    assert_reads(penpa("90,-1,1", "", "1,\"1\""), &[&seen(|row, column| column * 9 + row)]);
}

#[test]
fn penpa_hides_white_digits_and_has_any_size() {
    let link = |layer: &str| {
        let steps = "[18,1,1,1,5,1,1,1,5,1,1,1,5,1,1,1]";
        let text = format!("sudoku,4,4,38,0,1,1\n[0,0,0,0]\n\n{{{layer}}}\n\n{steps}");
        format!(
            "m=solve&p={}",
            BASE64.encode(&miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 6))
        )
    };
    let numbers = r#"zN:{"18":["1",1,"1"],"19":["2",4,"1"]}"#;
    let plain = assert_reads(link(numbers), &["1..............."]);
    assert!(!plain.records[0].puzzle().is_variant());
    let shaded = assert_reads(link(&format!(r#"{numbers},zS:{{"19":4}}"#)), &["12.............."]);
    assert_eq!(shaded.records[0].puzzle().clues()[0].kind().id(), "shading");
}

#[test]
fn a_programs_data_needs_no_address() {
    let cells = each_cell(|_, digit, is_given| json!({"value": digit, "given": is_given}));
    let object = json!({"size": 9, "grid": cells.chunks(9).collect::<Vec<_>>()});
    let link = penpa("0,1,1", "", "1,\"1\"");
    let marks = each_cell(|_, digit, is_given| {
        let number = 1 << digit | u32::from(is_given);
        [number / 32, number % 32].map(|part| char::from_digit(part, 32).unwrap())
    });
    let givens = each_cell(|cell, digit, is_given| {
        is_given.then(|| format!("~R{}C{}_{digit}", cell / 9 + 1, cell % 9 + 1))
    });
    for data in [
        lz_str::compress_to_base64(&object.to_string()),
        link.split_once('#').unwrap().1.into(),
        link.split_once("&p=").unwrap().1.into(),
        marks.into_iter().flatten().collect(),
        format!(".{}", givens.into_iter().flatten().collect::<String>()),
    ] {
        only(&data);
        only(format!("example: \"{data}\",\nsolution: \"{SALT_SOLVED}\""));
        assert_eq!(
            only(json!({"title": "Salt", "puzzle": data}).to_string()).title(),
            Some("Salt")
        );
        assert_eq!(
            only(format!("title,puzzle,solution\nSalt,{data},{SALT_SOLVED}")).title(),
            Some("Salt")
        );
    }
}

#[test]
fn clues_that_are_not_read_still_mark_a_variant() {
    let studio = |kind: &str| {
        let givens: serde_json::Map<_, _> =
            each_cell(|cell, digit, is_given| is_given.then(|| (cell.to_string(), digit.into())))
                .into_iter()
                .flatten()
                .collect();
        let object = json!({"grid": {"width": 9, "height": 9}, "elements": {
            "1": {"type": "box", "value": {"width": 3, "height": 3}},
            "2": {"type": "givens", "value": givens},
            "3": {"type": kind, "value": {"1": 2}},
        }});
        only(format!(
            "https://sudokustudio.github.io/SudokuStudio/?b={}",
            lz_str::compress_to_base64(&object.to_string())
        ))
    };
    assert!(
        !studio("filled").puzzle().is_variant() && studio("thermo").puzzle().known().lacks_clues()
    );
    assert!(read(".Cage~3~R1C1~R1C2.~R5C5_1").records[0].puzzle().known().lacks_clues());
}

#[test]
fn penpa_has_escapes_of_its_own() {
    let texts =
        "Title: AnzOed 100%%2C zZ,Author: Ann,https://a.example/a%20b%2Dc,More %2E more: a%2Fb";
    let record = only(penpa("0,1,1", texts, "1,\"1\""));
    assert_eq!(details(&record), ["Annulled 100%, z", "Ann", "", "https://a.example/a%20b%2Dc"]);
    assert!(record.warnings()[1].as_str().contains("More & more: a=b"));
}

#[test]
fn puzz_link_has_other_pages_and_whole_files() {
    only(format!("https://puzz.link/p?sudoku_play/9/9/{}", runs('g')));
    let file = (spaced(SALT) + &spaced(SALT_SOLVED)).replace(' ', "%20").replace('\n', "%20/");
    only(format!("https://puzz.link/p?type=player&pzprv3/sudoku/9/{file}"));
}

#[test]
fn ipuz_names_variants_by_kind_and_writes_html() {
    let cells = each_cell(|_, digit, is_given| if is_given { digit } else { 0 });
    let kinds = ["http://ipuz.org/sudoku#1", "http://ipuz.org/sudoku/diagonalsudoku#1"];
    let file = json!({"kind": kinds, "title": "A &amp; <i>B</i>", "boxes": true, "puzzle": cells.chunks(9).collect::<Vec<_>>()});
    let record = only(file.to_string());
    assert_eq!((record.title(), record.puzzle().is_variant()), (Some("A & B"), true));
}

#[test]
fn solo_gives_ids_links_and_saved_games() {
    let description = runs('a');
    let save = |game: &str, options: &str| {
        format!(
            "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:{game}\nCPARAMS :3:{options}\nDESC    :57:{description}\nMOVE    :6:R1,0,2\n"
        )
    };
    assert!(!only(save("Solo", "3x3")).puzzle().is_variant());
    assert!(only(save("Solo", "3x3x")).puzzle().is_variant());
    assert_refused(save("Keen", "3x3"), "not a game of Solo");
    only(format!("3x3:{description}"));
    only(format!("https://a.example/puzzles/js/solo.html#3x3%3A{description}"));
}

#[test]
fn ksudoku_writes_letters() {
    let values: String =
        each_cell(|_, digit, is_given| if is_given { char::from(b'a' + digit) } else { '_' })
            .into_iter()
            .collect();
    let file = |kind: &str| {
        format!(
            "<!DOCTYPE ksudoku>\n<ksudoku><game><puzzle><graph order='9' type='sudoku' specific-type='{kind}'/><values>{values}</values></puzzle></game></ksudoku>"
        )
    };
    assert_eq!(
        ["Plain", "XSudoku"].map(|kind| only(file(kind)).puzzle().is_variant()),
        [false, true]
    );
}

#[test]
fn a_short_sudokupad_link_names_the_address_whose_answer_is_read() {
    for (link, id) in [
        ("sudokupad.app/abc123?setting=1", "abc123"),
        ("sudokupad.app/ann/salt.", "ann/salt"),
        ("sudokupad.app/api/puzzle/abc123", "abc123"),
    ] {
        assert_refused(
            format!("https://{link}"),
            &format!("open https://sudokupad.app/api/puzzle/{id} and paste"),
        );
    }
    let slots = each_cell(
        |_, digit, is_given| if is_given { format!("{{v:{digit}}}") } else { "{}".into() },
    );
    let rows: Vec<String> = slots.chunks(9).map(|row| format!("[{}]", row.join(","))).collect();
    let short = format!("{{ce:[{}]}}", rows.join(","));
    let json = short.replace("ce:", "\"cells\":").replace("v:", "\"value\":");
    let packed = lz_str::compress_to_base64(&short);
    for answer in [format!("scl{packed}"), format!("\"scl{packed}\""), packed, short, json] {
        only(answer);
    }
}

#[test]
fn a_link_needs_no_slash_after_its_host() {
    let own = only(format!("https://a.example#/library?find={}&title=Salt", zeros(SALT)));
    assert_eq!((own.title(), own.warnings()), (Some("Salt"), vec![]));
    assert_refused("https://f-puzzles.com?id=abc123", "export the long link");
}
