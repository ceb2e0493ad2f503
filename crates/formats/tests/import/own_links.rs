//! Samedoku's own links.

use samedoku_formats::own_link::{self, Damage, Query};
use samedoku_puzzle::{Both, Detail, Origin, PictureReading, Puzzle, Record, Role};

fn cells(start: &str) -> String {
    format!("{start:.<81}")
}

fn read(query: &str) -> Result<Both<Option<Record>>, Damage> {
    own_link::read_pair(&Query::parse(query)).map_err(|error| error.damage)
}

fn described() -> Record {
    let printed = Some("iv".to_owned().into());
    let origin =
        Origin::Page { file: Some("a b/book.pdf".into()), page: 7, printed, picture: None };
    let mut record = Record::new(Puzzle::default().with_given(2, 5), origin);
    for (detail, text) in Detail::ALL.into_iter().zip(["1 + 1 = #2", "Zoë & Al", "100%", "(a)"]) {
        record.details_mut().set(detail, text);
    }
    record.warn("One doubt.");
    record.warn("And so on...");
    record
}

#[test]
fn a_link_carries_the_whole_record_and_ends_in_no_punctuation() {
    for pair in [Both::new(Record::default(), described()), Both::default()] {
        let query = own_link::write_pair(pair.as_ref()).to_string();
        assert!(query.ends_with(|last: char| last.is_ascii_alphanumeric()), "{query}");
        assert_eq!(read(&query).unwrap().transpose(), Some(pair));
    }
    for role in Role::ALL {
        let query = Query::parse(&own_link::write_find(&described(), role).to_string());
        assert_eq!(own_link::read_find(&query), Ok(Some((described(), role))));
    }
}

#[test]
fn a_link_says_that_a_puzzle_was_read_from_a_picture() {
    let pictured = |doubts, checked| {
        let picture = Some(Box::new(PictureReading { doubts, checked, cut_out: None }));
        Record::new(
            Puzzle::default(),
            Origin::Page { file: Some("a.jpg".into()), page: 1, printed: None, picture },
        )
    };
    let pair = Both::new(pictured(vec![], true), pictured(vec![0, 80], false));
    let query = own_link::write_pair(pair.as_ref()).to_string();
    assert_eq!(read(&query).unwrap().transpose(), Some(pair.clone()));
    assert_eq!(read(&format!("{query}&qu=81&qu=x")).unwrap().transpose(), Some(pair));
}

#[test]
fn only_blanks_that_a_message_could_have_cut_are_made_up() {
    let whole = cells("1");
    let suspect = read(&format!("p={whole}&q=..5")).unwrap().suspect.unwrap();
    assert_eq!(suspect.puzzle(), described().puzzle());
    assert!(suspect.warnings()[0].as_str().contains("78 cells"));
    for damaged in ["q=..5.", "q=005", "q=..5&qt=A", "p=..5"] {
        assert!(matches!(read(damaged), Err(Damage::Givens(_))), "{damaged}");
    }
}

#[test]
fn a_grid_may_stand_twice_only_with_the_same_cells() {
    assert!(read(&format!("p={}&p={}", cells("1"), cells("10"))).is_ok());
    assert_eq!(read(&format!("p={}&p={}", cells("1"), cells("2"))), Err(Damage::Repeated));
}

#[test]
fn a_link_is_joined_wherever_it_was_wrapped_but_not_with_a_puzzle_below_it() {
    let link = own_link::compare_link("https://a.example/", Both::new(&described(), &described()));
    for width in (10..link.len()).filter(|&width| width != 81) {
        let lines: Vec<_> = link.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        assert_eq!(own_link::rejoined(&lines.join("\r\n")).as_ref(), Some(&link), "{width}");
    }
    assert_eq!(own_link::rejoined(&format!("{link}\n{}", cells("1"))), None);
}
