//! One puzzle shown several times, and the diagrams and links round it.

use samedoku_formats::import::Purpose;
use samedoku_formats::limits::ANSWERED_PUZZLES;

use crate::support::*;

fn part_solved() -> String {
    format!("{}{}", &SALT_SOLVED[..20], &SALT[20..])
}

fn post(title: &str, cells: &str) -> String {
    format!("{title}\n\n{}\n{cells}\n", spaced(cells))
}

#[test]
fn a_puzzle_in_another_form_is_the_same_puzzle() {
    let batch = assert_reads(post("Salt", SALT) + "\n" + &post("Pepper", PEPPER), &[SALT, PEPPER]);
    assert_eq!(notes(&batch), ["file: left out 2 further views of puzzles, the first on line 13"]);
    only(format!("{SALT}\n{}", nine_lines(SALT)));
    only(format!("{}\nSolution\n{}\n{SALT}", spaced(SALT), spaced(SALT_SOLVED)));
    only(format!("{}https://sudokuexchange.com/play/?s={}", spaced(SALT), zeros(SALT)));
}

#[test]
fn a_position_after_words_is_the_same_puzzle() {
    for words in [
        "After the singles:",
        "Halfway there",
        "## Step 2",
        "I got to here, and then it was too hard for me.",
    ] {
        only(format!("Salt\n{}\n{words}\n{}", spaced(SALT), spaced(&part_solved())));
    }
}

#[test]
fn a_list_or_a_book_keeps_its_repeats() {
    let easier = part_solved();
    assert_reads(format!("{SALT}\n{SALT}\n# easier\n{easier}"), &[SALT, SALT, &easier]);
    let page = |number: usize, cells: &str| format!("Puzzle {number}\n{}\n", spaced(cells));
    assert_reads(page(1, SALT) + &page(2, SALT) + &page(3, &easier), &[SALT, SALT, &easier]);
}

#[test]
fn answers_at_the_back_are_left_out() {
    let book: String = [
        ("Puzzle 1", SALT),
        ("Puzzle 2", PEPPER),
        ("Solution 1", SALT_SOLVED),
        ("Solution 2", PEPPER_SOLVED),
    ]
    .map(|(title, cells)| format!("{title}\n{}\n", nine_lines(cells)))
    .concat();
    assert_eq!(
        notes(&assert_reads(book, &[SALT, PEPPER])),
        ["file: left out 2 solutions, the first on line 24"]
    );
    assert_reads(format!("{SALT}\n{PEPPER_SOLVED}"), &[SALT, PEPPER_SOLVED]);
    let count = |between: usize| {
        read(format!("{SALT}\n{}{SALT_SOLVED}\n", format!("{PEPPER}\n").repeat(between)))
            .records
            .len()
    };
    assert_eq!(
        [ANSWERED_PUZZLES - 1, ANSWERED_PUZZLES].map(count),
        [ANSWERED_PUZZLES, ANSWERED_PUZZLES + 2]
    );
}

#[test]
fn a_comparison_takes_a_post_as_one_puzzle_and_bare_grids_as_they_come() {
    assert_eq!(all_givens(&read_for(Purpose::Pairs, post("Salt", SALT))), [SALT]);
    let bare = format!("{}{SALT}\n{PEPPER}\n{SALT_SOLVED}\n", nine_lines(SALT));
    assert_eq!(all_givens(&read_for(Purpose::LonePair, bare)), [SALT, SALT, PEPPER, SALT_SOLVED]);
    let labelled = format!("Original:\n{SALT}\nSuspect:\n{}\n", part_solved()).repeat(2);
    assert_eq!(read_for(Purpose::LonePair, labelled).records.len(), 4);

    let lone = read_for(Purpose::LonePair, post("Salt", SALT));
    assert_eq!(all_givens(&lone), [SALT, SALT]);
    assert!(lone.records[1].warnings()[0].as_str().contains("only one puzzle"));
}

#[test]
fn diagrams_beside_a_grid_are_no_damage_and_no_puzzles() {
    let marks =
        |given: &str, other: &str| {
            let cells = each_cell(|_, digit, is_given| {
                if is_given { given.replace('d', &digit.to_string()) } else { other.into() }
            });
            cells.chunks(9).map(|row| format!("| {} |\n", row.join("  "))).collect::<String>()
        };
    let numbers: Vec<String> = (0..81).map(|cell| format!("{cell:2}")).collect();
    let boxes: String = (0..81).map(|cell| (cell / 27 * 3 + cell % 9 / 3).to_string()).collect();
    for diagram in [
        marks("d.", "1289"),
        marks("d", "12,89"),
        numbers.chunks(9).map(|row| row.join(" ") + "\n").collect(),
        spaced(&boxes),
        spaced(SALT)[..54].to_owned(),
        spaced(&SALT.replace('1', "a").replace(char::is_numeric, ".").replacen('.', "b", 2)),
        spaced(&SALT.replace(|digit| digit != '7', ".")),
    ] {
        let batch = assert_reads(
            format!("{SALT}\n\nLook at this part of it, my friends.\n{diagram}"),
            &[SALT],
        );
        assert_eq!(batch.notes.len(), 1, "{diagram}");
    }
}

#[test]
fn an_excerpt_may_follow_a_label_and_a_pattern_nothing() {
    only(format!("{}\nBand:\n{}", spaced(SALT), &spaced(SALT)[..54]));
    only(format!("{}\n{}", spaced(SALT), ". x . . . . . x .\n".repeat(8)));
}

#[test]
fn a_grid_cut_short_is_still_damage() {
    for between in ["\n", "\nPuzzle 2\n"] {
        assert_eq!(
            read(format!("{}{between}{}", spaced(PEPPER), &spaced(SALT)[..54])).skipped.len(),
            1
        );
    }
}

#[test]
fn other_numbers_make_no_puzzle() {
    let clauses: String =
        (231..249).map(|literal| format!("-{literal} -{} 0\n", literal + 240)).collect();
    assert_refused(&clauses, "no puzzle here");
    assert_refused(
        format!("p cnf 729 19\n{}1 2 3 4 5 6 7 8 0\n", "1 2 3 4 5 6 7 8 0\n".repeat(8)),
        "no puzzle here",
    );
    assert_refused("1931 4471 2\n".repeat(9), "no puzzle here");
    let boxes: String =
        (0..81).map(|cell| (cell / 27 * 3 + cell % 9 / 3 + 1).to_string()).collect();
    assert_refused(spaced(&boxes), "no puzzle here");
}

#[test]
fn a_link_to_play_online_is_no_damage() {
    let link = "https://sudokupad.app/abcdefghij";
    only(format!("{}\nPlay online: {link}", spaced(SALT)));
    only(format!("{link}\n{}", spaced(SALT)));
    only(format!("Play it at https://tinyurl.com/abcd\n\n{SALT}\n"));
    assert_eq!(read(format!("{SALT}\n{link}\n{PEPPER}\n")).skipped.len(), 1);
    assert_eq!(read(format!("{link}\n").repeat(5)).skipped.len(), 5);
}

#[test]
fn only_rules_that_add_something_give_a_warning() {
    for (rules, warnings) in [
        ("Rules: Normal sudoku rules apply. Have fun!", 0),
        ("Rules: Normal sudoku rules apply. Have fun with the knights!", 1),
        ("Rules: Standard rules. Good luck, and let me know what you think!", 0),
        ("Rules:\n  DisjointGroups:\nGivens:", 1),
        ("Rules:\nNormal sudoku rules apply.\n\nSalt", 0),
    ] {
        assert_eq!(
            only(format!("{rules}\n{}", nine_lines(SALT))).warnings().len(),
            warnings,
            "{rules}"
        );
    }
}

#[test]
fn a_position_may_come_before_its_puzzle() {
    only(format!("{}\nOriginal:\n{SALT}\n", part_solved()));
    only(format!(
        "{}I am stuck here, and it all began like this.\n{SALT}\n",
        spaced(&part_solved())
    ));
}

#[test]
fn an_excerpt_may_have_names_for_its_columns() {
    only(format!(
        "{SALT}\n\nSee what is left in the corner:\n    C4  C5  C6\nR1 | 24  578 2489 |\nR2 | 7   1   3    |\nR3 | 146 2   4569 |\n"
    ));
}

#[test]
fn a_solution_does_not_stand_in_for_a_puzzle_in_an_unknown_form() {
    assert_refused(
        format!("start: '{}',\nsolution: '{SALT_SOLVED}',", "r1c1!1~".repeat(20)),
        "a form that is not known",
    );
}
