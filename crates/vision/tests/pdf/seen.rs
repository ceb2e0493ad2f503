//! Pages whose text is not what they show.

use samedoku_testing::pdf::{Extras, document_with, stream};

use super::*;

fn read_with(content: &str, extras: &Extras<'_>) -> Batch {
    read_file(document_with(&[at(100.0, 400.0, content)], extras))
}

/// Draws something in each cell for which `is_wanted` holds.
fn in_cells(is_wanted: impl Fn(usize) -> bool, draw: impl Fn(f64, f64) -> String) -> String {
    each_cell(|cell, x, y| if is_wanted(cell) { draw(x, y) } else { String::new() })
}

/// A white picture over the place where [`puzzle`] draws.
fn blank_picture() -> &'static str {
    "q 190 0 0 190 -5 -5 cm BI /W 3 /H 3 /BPC 8 /CS /G /F /AHx ID ffffffffffffffffff> EI Q\n"
}

#[test]
fn digits_that_do_not_show_are_no_givens() {
    let [grid, old] = puzzles();
    let (answer, is_given) = (solution(&grid), |cell: usize| grid.cells()[cell] != 0);
    let square = |x: f64, y: f64| format!("{} {} 17 17 re\n", x + 1.5, y + 1.5);
    let (windows, covers) = (in_cells(is_given, square), in_cells(|it| !is_given(it), square));
    let brushed = in_cells(
        |it| !is_given(it),
        |x, y| format!("{} {} m {} {1} l S\n", x + 2.0, y + 10.0, x + 18.0),
    );
    let pages = [
        ("clipped", format!("{} {windows} W n {}", lattice(9), digits(&answer))),
        ("covered by one path", format!("{} 1 g {covers} f ", puzzle(&answer))),
        ("covered by strokes", format!("{} 1 G 16 w {brushed}", puzzle(&answer))),
        ("transparent", format!("{} /Clear gs {}", puzzle(&grid), digits(&answer))),
        ("in a clear group", format!("{} /Clear gs /Answer Do", puzzle(&grid))),
        ("in a hidden layer", format!("{} /OC /Off BDC {} EMC", puzzle(&grid), digits(&answer))),
        (
            "white on a picture",
            format!("{} 1 g {} 0 g {}", blank_picture(), digits(&answer), puzzle(&grid)),
        ),
        ("under a picture", puzzle(&old) + blank_picture() + &puzzle(&grid)),
        ("under a patch", format!("{} 1 g -5 -5 190 190 re f 0 g {}", puzzle(&old), puzzle(&grid))),
        (
            "cropped away",
            format!("-5 -5 190 190 re W n {}{}", puzzle(&grid), at(0.0, 200.0, &puzzle(&old))),
        ),
    ];
    let group = "/Subtype/Form/BBox[0 0 180 180]/Group<</S/Transparency>>";
    let extras = Extras {
        catalogue: "/OCProperties<</OCGs[5 0 R]/D<</OFF[5 0 R]>>>>",
        resources: "/ExtGState<</Clear<</ca 0>>>>/XObject<</Answer 4 0 R>>/Properties<</Off 5 0 R>>",
        objects: &[stream(group, &digits(&answer)), "<</Type/OCG/Name(Answer)>>".into()],
        ..Extras::default()
    };
    for (kind, page) in pages {
        let batch = read_with(&page, &extras);
        assert_eq!((grids(&batch), batch.skipped), (vec![grid], vec![]), "{kind}");
    }
}

/// Reads a page whose font claims that its digits from 1 on are these characters.
fn read_claiming(characters: &str, content: &str) -> Batch {
    let units = |character: char| -> String {
        character.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("{unit:04x}")).collect()
    };
    let pairs: String = (1..)
        .zip(characters.chars())
        .map(|(digit, it)| format!("<3{digit}> <{}>\n", units(it)))
        .collect();
    let map = format!(
        "begincmap 1 begincodespacerange <00> <FF> endcodespacerange 9 beginbfchar {pairs} endbfchar endcmap"
    );
    read_with(
        content,
        &Extras { font: "/ToUnicode 4 0 R", objects: &[stream("", &map)], ..Extras::default() },
    )
}

#[test]
fn the_glyphs_count_whatever_their_font_calls_them() {
    let [grid] = puzzles();
    for claim in ["912345678", "123456798", "abcdefghi", "1234567*9", "1234567 9", "𝟏𝟐𝟑𝟒𝟓𝟔𝟕𝟖𝟗"]
    {
        assert_eq!(grids(&read_claiming(claim, &puzzle(&grid))), [grid], "{claim}");
    }
    let line = text(-80.0, 0.0, 10.0, &grid.to_string());
    assert_eq!(grids(&read_claiming("912345678", &line)), [grid]);
}

#[test]
fn the_digits_of_other_scripts_are_taken_from_the_text() {
    let [grid] = puzzles();
    for script in ["١٢٣٤٥٦٧٨٩", "۱۲۳۴۵۶۷۸۹", "१२३४५६७८९", "๑๒๓๔๕๖๗๘๙", "一二三四五六七八九"]
    {
        let batch = read_claiming(script, &puzzle(&grid));
        assert_eq!(grids(&batch), [grid], "{script}");
        assert!(batch.records[0].origin().picture().is_none(), "{script}");
    }
}

/// A text field for each digit of the grid, with these further entries.
fn fields(grid: &Grid, entries: &str) -> String {
    each_cell(|cell, x, y| match grid.cells()[cell] {
        0 => String::new(),
        digit => {
            let place = format!("{} {} {} {}", x + 101.0, y + 401.0, x + 119.0, y + 419.0);
            format!("<</Subtype/Widget/FT/Tx/Rect[{place}]/V({digit}){entries}>>")
        }
    })
}

/// A solver's first few digits.
fn typing(grid: &Grid) -> Grid {
    let (answer, open) = (solution(grid), (0..20).filter(|&cell| grid.cells()[cell] == 0));
    open.fold(Grid::EMPTY, |typed, cell| typed.with(cell, answer.cells()[cell]))
}

#[test]
fn fields_are_givens_only_where_none_are_printed() {
    let [grid] = puzzles();
    let typed = fields(&typing(&grid), "/DA(0 0 1 rg)");
    for (kind, page, fields) in [
        ("printed", puzzle(&grid), typed.clone()),
        ("fields", lattice(9), fields(&grid, "")),
        ("fixed fields", lattice(9), fields(&grid, "/Ff 1/DA(0 0 1 rg)") + &typed),
        ("black fields", lattice(9), fields(&grid, "/DA(0 g)") + &typed),
    ] {
        let batch =
            read_with(&page, &Extras { page: &format!("/Annots[{fields}]"), ..Extras::default() });
        assert_eq!((grids(&batch), batch.skipped), (vec![grid], vec![]), "{kind}");
    }
}

#[test]
fn a_note_adds_no_givens_but_a_stamp_may_replace_a_puzzle() {
    let [grid, old] = puzzles();
    let over = format!("1 g -5 -5 190 190 re f 0 g {}", puzzle(&grid));
    for (page, kind, drawing) in [
        (puzzle(&grid), "FreeText", digits(&typing(&grid))),
        (lattice(9), "FreeText", digits(&grid)),
        (puzzle(&old), "Stamp", over),
        (puzzle(&grid), "Stamp/OC 5 0 R", format!("1 g -5 -5 190 190 re f 0 g {}", puzzle(&old))),
    ] {
        let form = "/Subtype/Form/BBox[-5 -5 185 185]/Resources<</Font<</F 3 0 R>>>>";
        let extras = Extras {
            catalogue: "/OCProperties<</OCGs[5 0 R]/D<</OFF[5 0 R]>>>>",
            page: &format!("/Annots[<</Subtype/{kind}/Rect[95 395 285 585]/AP<</N 4 0 R>>>>]"),
            objects: &[stream(form, &drawing), "<</Type/OCG/Name(Old)>>".into()],
            ..Extras::default()
        };
        assert_eq!(grids(&read_with(&page, &extras)), [grid], "{kind}");
    }
}

#[test]
fn shading_and_outside_numbers_make_a_variant_of_givens_that_need_them() {
    let [grid] = puzzles();
    let open = (0..14).fold(grid, |open, cell| open.with(cell, 0));
    let diagonal = format!(
        "0.85 g {} f 0 g ",
        in_cells(|cell| cell % 10 == 0, |x, y| format!("{x} {y} 20 20 re\n"))
    );
    let sums: String =
        (0..5).map(|row| text(-16.0, f64::from(row) * CELL + 6.0, 10.0, "17")).collect();
    let has_clues = |page: String| read_page(&page).records[0].puzzle().is_variant();
    for clues in [diagonal, sums] {
        assert!(has_clues(clues.clone() + &puzzle(&open)));
        assert!(!has_clues(clues + &puzzle(&grid)));
    }
    assert!(!has_clues(puzzle(&open)));
}

#[test]
fn letters_stand_for_digits_in_the_order_of_the_alphabet() {
    let [grid] = puzzles();
    // With its first row filled, it has every digit.
    let grid = (0..9).fold(grid, |it, cell| it.with(cell, solution(&grid).cells()[cell]));
    let letters = each_cell(|cell, x, y| match usize::from(grid.cells()[cell]) {
        0 => String::new(),
        digit => text(x + 5.0, y + 5.0, 14.0, &"AEHKMNRWX"[digit - 1..digit]),
    });
    let batch = read_page(&(lattice(9) + &letters));
    assert_eq!(grids(&batch), [grid]);
    assert!(batch.records[0].warnings()[0].as_str().contains("A E H K M N R W X"));
}

#[test]
fn a_grid_that_gives_no_puzzle_is_skipped() {
    let [grid] = puzzles();
    let sparse = (27..CELLS).fold(grid, |sparse, cell| sparse.with(cell, 0));
    let cage = "[2 1] 0 d 2 2 36 16 re S\n".to_owned() + &text(3.0, 13.0, 5.0, "7");
    for (page, fault) in [(puzzle(&sparse), "too few"), (lattice(6) + &cage, "could not be read")] {
        let batch = read_page(&page);
        assert!(
            batch.records.is_empty() && batch.skipped[0].to_string().contains(fault),
            "{fault}"
        );
    }
}
