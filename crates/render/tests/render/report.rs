use samedoku_compare::{Examination, Mode, Stage};
use samedoku_puzzle::{Both, Detail, Origin, PictureReading, Record};
use samedoku_render::line_up::LineUp;
use samedoku_render::report;
use samedoku_solver::Random;
use samedoku_solver::sudoku::Transform;
use samedoku_testing::{dug, valid_grid};

fn written(records: &Both<Record>) -> String {
    let puzzles = records.as_ref().map(|record| record.puzzle().clone());
    let comparison = Examination::new(&puzzles, Mode::Whole).run_to(Stage::Sampling);
    report::evidence_report([report::comparison(
        records.as_ref(),
        &comparison,
        "https://example.org/",
    )])
}

fn disguised_pair() -> Both<Record> {
    let original = valid_grid(30, &mut Random::new(1));
    Both::new(original, original.transposed()).map(|grid| Record::new(grid, Origin::Typed))
}

#[test]
fn the_finding_leads_and_the_dates_are_compared() {
    let mut records = disguised_pair();
    records.original.details_mut().set(Detail::Date, "2021-03-04");
    records.suspect.details_mut().set(Detail::Date, "1 March 2021");
    let html = written(&records);
    let parts = [
        "The same puzzle, disguised",
        "Fewer than 1 in",
        "Suspect is dated 3 days before",
        "An exact match",
        "Transpose",
    ];
    assert!(parts.map(|part| html.find(part).expect(part)).is_sorted());
}

#[test]
fn a_users_text_stays_text_and_keeps_its_direction_to_itself() {
    let mut records = disguised_pair();
    let hostile = "\"><script>\u{2069}\u{202e}";
    Detail::ALL.into_iter().for_each(|detail| records.suspect.details_mut().set(detail, hostile));
    records.suspect.warn(hostile);
    *records.suspect.origin_mut() =
        Origin::Page { file: Some(hostile.into()), page: 1, printed: None, picture: None };
    let html = written(&records);
    assert!(!html.contains("<script") && !html.contains('\u{2069}'));
    assert_eq!(html.matches("<bdi>&quot;&gt;&lt;script&gt;\u{202e}").count(), 6);
    assert_eq!(html.matches('\u{202e}').count(), 6);
}

#[test]
fn a_puzzle_from_a_picture_shows_its_cut_out_and_whether_it_was_checked() {
    for (checked, words) in [(false, "No person has checked"), (true, "A person has checked")] {
        let mut records = disguised_pair();
        let reading = PictureReading { doubts: vec![3], checked, cut_out: Some([1, 2, 3].into()) };
        *records.suspect.origin_mut() =
            Origin::Page { file: None, page: 7, printed: None, picture: Some(Box::new(reading)) };
        let html = written(&records);
        for part in ["Read from a picture, on page 7", "data:image/jpeg;base64,AQID", words] {
            assert_eq!(html.matches(part).count(), 1, "{part}");
        }
        assert_eq!(html.contains("In doubt"), !checked);
    }
}

#[test]
fn kept_givens_are_counted_beside_the_lost_and_the_added() {
    let random = &mut Random::new(2);
    let fuller = valid_grid(45, random);
    let original = dug(&fuller, 44, random);
    let given = original.cells().iter().position(|&digit| digit != 0).unwrap();
    let suspect = Transform::random(random).apply(&fuller.with(given, 0));
    let puzzles = Both::new(original, suspect).map(Into::into);
    let comparison = Examination::new(&puzzles, Mode::Whole).run_to(Stage::Sampling);
    let line_up = LineUp::of(puzzles.as_ref(), comparison.evidence().unwrap()).unwrap();
    let legend: Vec<_> =
        line_up.legend().into_iter().map(|(mark, cells)| (mark.name(), cells)).collect();
    let kept = original.givens() - 1;
    assert_eq!(legend, [("Kept", kept), ("Removed", 1), ("Added", 44 - kept)]);
}
