use samedoku_compare::dates::{DateError, Period, Precedence};
use samedoku_puzzle::{Both, Detail, Details};

fn said(original: &str, suspect: &str) -> Option<String> {
    let details = Both::new(original, suspect).map(|it| Details::default().with(Detail::Date, it));
    Precedence::of(details.as_ref()).map(|it| it.to_string())
}

#[test]
fn a_day_is_read_however_it_is_written() {
    for text in [
        "2021/3/25",
        "20210325",
        "2021-03-25T09:30:00Z",
        "25 March 2021",
        "25th of Mar. 2021",
        "Thursday, March 25, 2021 at 9:30 pm",
        "25.03.2021",
        " 3/25/2021 ",
    ] {
        assert_eq!(Period::read(text).unwrap(), Period::read("2021-03-25").unwrap(), "{text}");
    }
}

#[test]
fn a_doubtful_date_is_not_guessed() {
    for text in ["03/04/2021", "4.3.2021", "25/03/21", "4 Mar 21"] {
        assert_eq!(Period::read(text), Err(DateError::Ambiguous), "{text}");
    }
    for text in ["2021-02-30", "13/13/2021", "before 2021", "No. 1234", "2020-2021", "٢٠٢١", ":"]
    {
        assert_eq!(Period::read(text), Err(DateError::Unreadable), "{text}");
    }
}

#[test]
fn the_earlier_one_is_named_with_the_gap() {
    for (original, suspect, sentence) in [
        ("2020-02-28", "2020-03-01", "Original is dated 2 days before Suspect."),
        ("2021-04-04", "3/3/2021", "Suspect is dated 1 month and 1 day before Original."),
        ("2019", "March 2021", "Original is dated at least 1 year and 2 months before Suspect."),
        ("2021-03-04", "4 Mar 2021", "Both are dated on the same day."),
        ("2021", "2021-03-04", "The dates are too vague to say which is earlier."),
        (
            "2021",
            "3/4/2021",
            "Suspect’s date can be read in more than one way, so the dates were not compared.",
        ),
    ] {
        assert_eq!(said(original, suspect).as_deref(), Some(sentence));
    }
    assert_eq!(said("2021", ""), None);
}
