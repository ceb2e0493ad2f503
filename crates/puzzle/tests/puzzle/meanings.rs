use samedoku_puzzle::{
    Clue, ClueKind, Disguise, Parts, Point, Puzzle, Regions, Rule, Rules, Size, Style,
};

const SIZE: Size = Size::CLASSIC;

fn row(length: usize) -> Vec<Point> {
    (0..length).map(|cell| Point::of_cell(cell, SIZE)).collect()
}

/// Whether these first cells meet the clues and rules, where digits may repeat and the rest are 5.
fn holds(clues: &[Clue], rules: &[Rule], first_cells: &str) -> bool {
    let rules = Rules::new(rules.iter().copied().chain([Rule::NoRowsAndColumns]), "");
    let parts =
        Parts { clues: clues.into(), rules, regions: Regions::none(SIZE), ..Parts::new(SIZE) };
    let puzzle = Puzzle::new(parts).unwrap();
    assert!(puzzle.meaning().is_whole, "{clues:?}");
    let digits = first_cells.bytes().map(|digit| digit - b'0').chain([5; 81]);
    puzzle.is_solved_by(&Vec::from_iter(digits.take(81)))
}

#[test]
fn each_kind_takes_the_digits_that_it_means_and_no_others() {
    let line = |id, length| Clue::line(ClueKind::with_id(id).unwrap(), &row(length));
    let at = |id, point, text| Clue::new(ClueKind::with_id(id).unwrap(), [point]).with_text(text);
    let area = |id, text| Clue::new(ClueKind::with_id(id).unwrap(), row(3)).with_text(text);
    let (first, edge, before) = (Point::new(1, 1), Point::new(1, 2), Point::new(1, -1));
    let outside = |kind, point, way, text| Clue::outside(kind, point, way, SIZE).with_text(text);
    let cases = [
        (area("killer-cage", "7"), "124", &["133", "125"][..]),
        (area("look-and-say-cage", "2103"), "171", &["111", "113", "177"]),
        (area("extra-region", ""), "123", &["121"]),
        (at("column-indexer", first, ""), "391", &["319"]),
        (at("row-indexer", first, ""), "2555555551", &["2"]),
        (at("even", first, ""), "2", &["3"]),
        (at("odd", first, ""), "3", &["2"]),
        (at("maximum", first, ""), "61", &["51", "66"]),
        (at("minimum", first, ""), "49", &["59", "44"]),
        (at("candidates", first, "2 7"), "7", &["3"]),
        (at("white-dot", edge, ""), "43", &["42"]),
        (at("white-dot", edge, "3"), "14", &["12"]),
        (at("black-dot", edge, ""), "84", &["83"]),
        (at("black-dot", edge, "3"), "26", &["24"]),
        (at("xv", edge, "V"), "14", &["19"]),
        (at("inequality", edge, "").with_path(&[edge, first]), "12", &["21", "11"]),
        (at("quadruple", Point::new(2, 2), "1 1 5"), "11", &["12"]),
        (line("thermometer", 3), "139", &["133", "931"]),
        (line("slow-thermometer", 3), "133", &["132"]),
        (line("arrow", 3), "633", &["634"]),
        (Clue::new(ClueKind::ARROW, row(2)).with_path(&row(4)[1..]), "1789", &["7189", "1788"]),
        (line("renban", 3), "423", &["424", "421"]),
        (line("whisper", 3), "172", &["162"]),
        (line("whisper", 3).with_text("4"), "159", &["158"]),
        (line("palindrome", 4), "1221", &["1231"]),
        (line("between-line", 4), "8443", &["8433", "8493"]),
        (line("sequence-line", 4), "7531", &["7532"]),
        (line("entropic-line", 4), "1593", &["1596", "1293"]),
        (line("modular-line", 4), "1597", &["1598", "1497"]),
        (line("parity-line", 3), "123", &["124"]),
        (line("lockout-line", 3), "397", &["357", "396", "337"]),
        (line("double-arrow", 4), "1234", &["1235"]),
        (line("zipper-line", 5), "12534", &["12634", "12535"]),
        (line("zipper-line", 4), "1234", &["1235"]),
        (outside(ClueKind::LITTLE_KILLER, Point::new(-1, 5), [1, -1], "12"), "17", &["16"]),
        (outside(ClueKind::SANDWICH, before, [0, 1], "7"), "293415678", &["239415678"]),
        (at("x-sum", before, "12"), "3451", &["3461", "4351"]),
        (at("x-sum", Point::new(1, 19), "7"), "111111152", &["211111151"]),
        (at("skyscraper", before, "3"), "2719", &["27189", "9271"]),
        (at("numbered-room", before, "8"), "318", &["381"]),
    ];
    for (clue, good, bad) in cases {
        let clues = [clue];
        assert!(holds(&clues, &[], good), "{good} for {clues:?}");
        bad.iter().for_each(|bad| assert!(!holds(&clues, &[], bad), "{bad} for {clues:?}"));
    }
}

#[test]
fn clones_regions_and_global_rules_mean_what_they_say() {
    let clones = [0, 3].map(|first| Clue::new(ClueKind::CLONE, row(5)[first..first + 2].to_vec()));
    assert!(holds(&clones, &[], "12912") && !holds(&clones, &[], "12921"));
    assert!(
        holds(&[], &[Rule::NonConsecutive], "13") && !holds(&[], &[Rule::NonConsecutive], "12")
    );
    let dot = [Clue::new(ClueKind::WHITE_DOT, [Point::new(1, 2)])];
    assert!(holds(&dot, &[Rule::NonConsecutive, Rule::AllBlackDots], "12"));
    assert!(!holds(&[], &[Rule::AllBlackDots], "36"));

    let line = Clue::line(ClueKind::REGION_SUM_LINE, &row(5)[1..]);
    let puzzle = Puzzle::new(Parts { clues: vec![line], ..Parts::new(SIZE) }).unwrap();
    let sums = |first: [u8; 5]| {
        let digits = [&first[..], &[1; 76]].concat();
        puzzle.meaning().conditions[27..].iter().all(|condition| condition.holds(&digits))
    };
    assert!(sums([9, 1, 4, 2, 3]) && !sums([9, 1, 4, 2, 5]));
}

#[test]
fn a_drawn_line_is_read_from_its_bulb_however_it_was_cut() {
    let cells = row(4);
    let pieces = |kind, bulbs: &[Point]| {
        let line = Clue::new(kind, bulbs.to_vec()).with_path(&[cells[3], cells[2]]);
        [line.with_path(&[cells[2], cells[1], cells[0]]).guessed()]
    };
    let thermometer = pieces(ClueKind::THERMOMETER, &cells[..1]);
    assert!(holds(&thermometer, &[], "1234") && !holds(&thermometer, &[], "1243"));
    let renban = pieces(ClueKind::RENBAN, &[]);
    assert!(holds(&renban, &[], "1423") && !holds(&renban, &[], "1232"));
}

#[test]
fn a_stated_solution_is_stored_and_disguised_and_counts_while_it_fits() {
    let size = Size::new(4).unwrap();
    let solution = vec![1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
    let line = Clue::line(ClueKind::THERMOMETER, &[Point::new(1, 1), Point::new(1, 5)]).guessed();
    let puzzle =
        Puzzle::new(Parts { clues: vec![line], solution: solution.clone(), ..Parts::new(size) })
            .unwrap();
    assert_eq!(puzzle.stated_solution(), Some(&solution[..]));
    assert_eq!(Puzzle::decode(&puzzle.encode()), Ok(puzzle.clone()));
    for disguise in [Disguise::reversal(size), Disguise::symmetry(size, true, true, false)] {
        assert!(disguise.apply(&puzzle).unwrap().stated_solution().is_some());
    }
    assert_eq!(puzzle.with_given(0, 2).stated_solution(), None);
}

#[test]
fn a_long_shape_binds_the_lines_that_it_crosses() {
    let pill = |width, height, angle| {
        let style = Style { width, height, angle, ..ClueKind::SHAPE.style() };
        Clue::new(ClueKind::SHAPE, [Point::new(3, 7)]).with_style(style)
    };
    let seams = |clue: Clue| (clue.seams(SIZE).rows, clue.seams(SIZE).columns);
    assert_eq!(seams(pill(100, 100, 0)), (0, 0));
    assert_eq!(seams(pill(280, 80, 0)), (0, 0b1100));
    assert_eq!(seams(pill(280, 80, 90)), (0b11, 0));
    assert_ne!(pill(280, 80, 0).figure(), pill(80, 280, 0).figure());
    assert_eq!(pill(280, 80, 90).figure(), pill(80, 290, 0).figure());
}
