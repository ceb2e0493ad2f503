//! Maps of regions beside their grids.

use samedoku_formats::import::{Import, Options};
use serde_json::json;

use crate::packages::*;
use crate::support::*;

const MAP: &str =
    "111122333111222333112222333444455666444555666445555666777788999777888999778888999";
/// It keeps to the regions of [`MAP`], and not to the boxes.
const GIVENS: &str =
    "1..2.3.4...5..1..6.72...8..3....4..1..6.5..7..8....2.3..1..6.5.9...3.7...4..8...2";

fn letters() -> String {
    MAP.bytes().map(|digit| char::from(digit - b'1' + b'A')).collect()
}

#[track_caller]
fn assert_jigsaws(input: impl AsRef<[u8]>, count: usize) {
    for record in assert_reads(input, &vec![GIVENS; count]).records {
        let regions = record.puzzle().regions();
        assert_eq!(
            (0..81).map(|cell| (regions.of(cell).unwrap() + 1).to_string()).collect::<String>(),
            MAP
        );
    }
}

#[test]
fn a_map_beside_a_grid_makes_it_a_jigsaw() {
    let from_zero: String = MAP.bytes().map(|digit| char::from(digit - 1)).collect();
    for map in [MAP, &letters(), &from_zero] {
        for write in [spaced, nine_lines, |cells: &str| format!("{cells}\n")] {
            assert_jigsaws(format!("{}\n{}\n", write(GIVENS), write(map)).repeat(2), 2);
            assert_jigsaws(format!("{}\n{}\n", write(map), write(GIVENS)).repeat(2), 2);
            assert_jigsaws(format!("{}Regions:\n{}", write(GIVENS), write(map)), 1);
        }
        assert_jigsaws(format!("{GIVENS},{map}\n"), 1);
        assert_jigsaws(json!({"puzzle": GIVENS, "regions": map}).to_string(), 1);
    }
    let beside = |row: usize| format!("{}   {}\n", &GIVENS[row * 9..][..9], &MAP[row * 9..][..9]);
    assert_jigsaws((0..9).map(beside).collect::<String>(), 1);
    assert_jigsaws(
        workbook([[grid_at(1, 1, GIVENS), grid_at(1, 11, MAP)].concat(), Vec::new()]),
        1,
    );
}

#[test]
fn a_map_finds_its_grid_in_an_earlier_chunk() {
    let mut import = Import::new(None, &Options::default());
    let mut all = import.feed(format!("{GIVENS}\n").as_bytes());
    all.append(import.feed(format!("{MAP}\n").as_bytes()));
    import.finish().for_each(|batch| all.append(batch));
    assert!(matches!(&all.records[..], [record] if record.puzzle().regions().are_irregular()));
}

#[test]
fn a_small_jigsaw_need_not_keep_to_boxes() {
    let batch =
        assert_reads("12..\n2..3\n..4.\n3...\n\nAAAB\nCABB\nCCDB\nCDDD\n", &["12..2..3..4.3..."]);
    assert!(batch.records[0].puzzle().regions().are_irregular());
}
