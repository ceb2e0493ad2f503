//! Other people's real files.

use samedoku_solver::formats::{Cause, read};

use samedoku_testing::{outside_file, table};

#[test]
#[ignore = "needs outside data"]
fn every_sample_gives_its_expected_puzzles() {
    let expected = outside_file("samples/expected.tsv");
    let samples = table(&std::fs::read_to_string(&expected).unwrap());
    assert_eq!(samples.len(), 35);
    for sample in samples {
        let name = &sample[0];
        let result = read(&std::fs::read(expected.with_file_name(name)).unwrap());
        if sample[1] == "0" {
            assert!(matches!(result.unwrap_err().cause, Cause::ShortLink(_)), "{name}");
            continue;
        }
        let reading = result.unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(reading.skipped, [], "{name}");
        let first = &reading.puzzles[0];
        let found = [
            reading.puzzles.len().to_string(),
            first.givens.to_string(),
            first.variant.to_string(),
        ];
        assert_eq!(found, sample[1..4], "{name}");
    }
}
