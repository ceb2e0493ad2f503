use proptest::prelude::*;
use samedoku_solver::chessman::{Case, Reading, Strip, read, read_cases};

use crate::strip;
use samedoku_testing::seeded;

const START: &str = "**............................";
const TARGET: &str = "..*...........................";

#[test]
fn ordinary_untidiness_is_read() {
    let case = Case { start: strip(START), target: strip(TARGET) };
    for text in [
        format!("1\n\n{START}\n{TARGET}"),
        format!("\u{feff}1 \r\n\r\n\r\n  {START}\t\r\n\r\n{TARGET}\u{a0}\r\n\r\n"),
        format!("1\r\r{START}\r{TARGET}\r"),
        format!("{START} {TARGET}"),
        format!("{START}\n{TARGET}").replace('.', "0"),
    ] {
        assert_eq!(read_cases(&text), Ok(vec![case]), "{text:?}");
    }
    assert_eq!(read_cases("0\n"), Ok(Vec::new()));
}

#[test]
fn a_paste_may_be_one_strip() {
    assert_eq!(read(&format!(" {START}\n")), Ok(Reading::Strip(strip(START))));
    assert_eq!(read(&"0".repeat(30)), Ok(Reading::Strip(Strip::default())));
    assert!(
        matches!(read(&format!("{START}\n{TARGET}")), Ok(Reading::Cases(cases)) if cases.len() == 1)
    );
}

#[test]
fn damage_is_placed_and_explained() {
    let pair = format!("{START}\n{TARGET}\n");
    for (text, message) in [
        (" \n".into(), "line 1, column 1: there are no strips here"),
        (
            "1\r\n\r\n  *x".into(),
            "line 3, column 4: 'x' is neither a chessman (*) nor an empty cell (.)",
        ),
        ("\u{feff}*…".into(), "line 1, column 2: '…' (U+2026) is neither"),
        ("*\u{1b}".into(), "line 1, column 2: U+001B is neither"),
        (format!("1\n{START}\n**.."), "line 3, column 5: the strip stops after 4 of 30 cells"),
        (format!("1\n{START}**\n"), "line 2, column 31: the strip has 32 cells, not 30"),
        (
            format!("2\n{pair}\n{START}"),
            "line 5, column 1: case 2 has a start strip but no target strip",
        ),
        (
            format!("\n2\n{pair}"),
            "line 2, column 1: the number of cases is given as 2, but the input has 1 case",
        ),
        (
            format!("1\n{pair}{pair}"),
            "line 1, column 1: the number of cases is given as 1, but the input has 2 cases",
        ),
        ("9".repeat(25), "line 1, column 1: the number of cases is given as 99999"),
    ] {
        let error = read_cases(&text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_strip_survives_being_written(bits: u32) {
        let strip = Strip::from(bits);
        prop_assert_eq!(strip.to_string().parse(), Ok(strip));
    }

    #[test]
    fn any_error_points_into_the_text(text in "([*.]{28,31}|[0-9]|[ \n]|\\PC){0,8}") {
        if let Err(error) = read(&text) {
            let line = text.split('\n').nth(error.line - 1).unwrap();
            prop_assert!((1..=line.chars().count() + 1).contains(&error.column));
        }
    }
}

#[test]
fn a_link_survives_escapes_and_unknown_parameters() {
    for case in [START, &"*".repeat(30)].map(|to| Case { start: strip(TARGET), target: strip(to) })
    {
        assert!(!case.query_to_share().ends_with(['.', '*']));
        let escaped = case.query().replace('*', "%2a");
        for query in [case.query(), case.query_to_share(), format!("via=mail&{escaped}&")] {
            assert_eq!(Case::from_query(&query), Ok(case), "{query}");
        }
    }
}

#[test]
fn a_damaged_link_names_the_strip_and_the_cause() {
    for (query, message) in [
        (format!("from={START}"), "it has no target strip"),
        (format!("from={START}&to={START}&from={TARGET}"), "it has more than one start strip"),
        (format!("from={START}&to=..*"), "in its target, the strip stops after 3 of 30 cells"),
        (format!("from=%FF&to={START}"), "in its start, '\u{fffd}' (U+FFFD) is neither"),
    ] {
        let error = Case::from_query(&query).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}
