mod support;

use samedoku_solver::sudoku::minlex::canonical;
use support::{cases, grid};

#[test]
fn the_cases_get_their_forms_transforms_and_symmetries() {
    for case in cases("minlex.tsv") {
        let found = canonical(&grid(&case[0]));
        assert_eq!(found.form, grid(&case[1]));
        assert_eq!(found.transform.apply(&grid(&case[0])), found.form);
        assert_eq!(found.symmetries.to_string(), case[2]);
    }
}
