//! Which of two puzzles bears the earlier date. A date that can be read in two ways is not guessed.

use std::fmt;

use jiff::Unit;
use jiff::civil::Date;
use samedoku_puzzle::{Both, Detail, Details, Role};
use samedoku_solver::wording::counted;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/// The days that a written date stands for: one day, a month or a year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Period {
    first: Date,
    last: Date,
}

/// Why a date was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateError {
    /// Such as 03/04/2021, which is in March or in April, or a year of two digits.
    Ambiguous,
    /// It is no date that Samedoku knows.
    Unreadable,
}

impl Period {
    /// Reads `2021-03-04`, `4 March 2021`, `Mar 4, 2021`, `25/03/2021`, `March 2021`, `2021` and the
    /// like. A weekday and a time of day are passed over.
    ///
    /// # Errors
    /// If the text is no date, or could be more than one.
    pub fn read(text: &str) -> Result<Self, DateError> {
        use DatePart::{Month, Number, Year};
        let parts = parts(&text.to_lowercase()).ok_or(DateError::Unreadable)?;
        let period = match parts[..] {
            [Year(year)] => Self::year(year),
            [Year(year), Month(month) | Number(month)]
            | [Month(month) | Number(month), Year(year)] => Self::month(year, month),
            [Year(year), Month(month) | Number(month), Number(day)]
            | [Month(month), Number(day), Year(year)]
            | [Number(day), Month(month), Year(year)] => Self::day(year, month, day),
            [Number(a), Number(b), Year(year)] => {
                match (Self::day(year, a, b), Self::day(year, b, a)) {
                    (Some(_), Some(_)) if a != b => return Err(DateError::Ambiguous),
                    (month_first, day_first) => month_first.or(day_first),
                }
            }
            [Number(_) | Month(_), Number(_) | Month(_), Number(_)] => {
                return Err(DateError::Ambiguous);
            }
            _ => None,
        };
        period.ok_or(DateError::Unreadable)
    }

    fn day(year: i16, month: i8, day: i8) -> Option<Self> {
        Date::new(year, month, day).ok().map(|date| Self { first: date, last: date })
    }

    fn month(year: i16, month: i8) -> Option<Self> {
        let first = Date::new(year, month, 1).ok()?;
        Some(Self { first, last: first.last_of_month() })
    }

    fn year(year: i16) -> Option<Self> {
        let first = Date::new(year, 1, 1).ok()?;
        Some(Self { first, last: first.last_of_year() })
    }

    fn is_one_day(self) -> bool {
        self.first == self.last
    }
}

#[derive(Clone, Copy)]
enum DatePart {
    Year(i16),
    Month(i8),
    Number(i8),
}

/// The numbers and month names of a date, unless it has other words.
fn parts(text: &str) -> Option<Vec<DatePart>> {
    // A time of day starts with the hour before the first colon.
    let date = text.split_once(':').map_or(text, |(start, _)| {
        let before_hour = start.trim_end_matches(|it: char| it.is_ascii_digit());
        let before_t = before_hour.strip_suffix('t').filter(|it| it.ends_with(char::is_numeric));
        before_t.unwrap_or(before_hour)
    });
    let mut parts = Vec::new();
    for word in date.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()) {
        let is_named = |name: &&str| word.len() >= 3 && name.starts_with(word);
        let digits = ["st", "nd", "rd", "th"].iter().find_map(|it| word.strip_suffix(it));
        let digits = digits.unwrap_or(word);
        if let Some(month) = MONTHS.iter().position(is_named) {
            parts.push(DatePart::Month(month as i8 + 1));
        } else if !WEEKDAYS.iter().any(is_named) && word != "of" && word != "at" {
            let number: i32 = digits.parse().ok()?;
            let year =
                |year: i32| (1900..2200).contains(&year).then_some(DatePart::Year(year as i16));
            let two_digits = |number: i32| DatePart::Number((number % 100) as i8);
            match digits.len() {
                1 | 2 => parts.push(two_digits(number)),
                4 => parts.push(year(number)?),
                8 => parts.extend([
                    year(number / 10_000)?,
                    two_digits(number / 100),
                    two_digits(number),
                ]),
                _ => return None,
            }
        }
    }
    Some(parts)
}

/// What two dates say about who was first. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precedence {
    /// This one is dated earlier.
    Earlier(Role, Gap),
    /// Both are dated on one day.
    SameDay,
    /// One date is a month or a year that holds the other.
    TooVague,
    /// This one's date was not read.
    Unread(Role, DateError),
}

/// The time between two dates. It displays as "2 years and 3 months" or "at least 12 days".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap {
    from: Period,
    to: Period,
}

impl Precedence {
    /// What the dates of two puzzles say, if both have one.
    ///
    /// ```
    /// use samedoku_compare::dates::Precedence;
    /// use samedoku_puzzle::{Both, Detail, Details};
    /// let dated = Both::new("2021-03-04", "1 Jan 2019").map(|it| Details::default().with(Detail::Date, it));
    /// assert_eq!(
    ///     Precedence::of(dated.as_ref()).unwrap().to_string(),
    ///     "Suspect is dated 2 years and 2 months before Original."
    /// );
    /// ```
    pub fn of(details: Both<&Details>) -> Option<Self> {
        let dates = details.map(|details| details.get(Detail::Date)).transpose()?.map(Period::read);
        let gap = |from, to| Gap { from, to };
        Some(match (dates.original, dates.suspect) {
            (Err(error), _) => Self::Unread(Role::Original, error),
            (_, Err(error)) => Self::Unread(Role::Suspect, error),
            (Ok(a), Ok(b)) if a.last < b.first => Self::Earlier(Role::Original, gap(a, b)),
            (Ok(a), Ok(b)) if b.last < a.first => Self::Earlier(Role::Suspect, gap(b, a)),
            (Ok(a), Ok(b)) if a.is_one_day() && b.is_one_day() => Self::SameDay,
            _ => Self::TooVague,
        })
    }

    /// The one that is dated earlier, where that is known.
    pub fn earlier(self) -> Option<Role> {
        if let Self::Earlier(role, _) = self { Some(role) } else { None }
    }
}

impl fmt::Display for Precedence {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Earlier(role, gap) => {
                write!(out, "{} is dated {gap} before {}.", role.name(), role.other().name())
            }
            Self::SameDay => out.write_str("Both are dated on the same day."),
            Self::TooVague => out.write_str("The dates are too vague to say which is earlier."),
            Self::Unread(role, error) => {
                let fault = match error {
                    DateError::Ambiguous => "can be read in more than one way",
                    DateError::Unreadable => "could not be read",
                };
                write!(out, "{}’s date {fault}, so the dates were not compared.", role.name())
            }
        }
    }
}

impl fmt::Display for Gap {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let span = self.from.last.until((Unit::Year, self.to.first)).map_err(|_| fmt::Error)?;
        let units = [
            (i32::from(span.get_years()), "year", "years"),
            (span.get_months(), "month", "months"),
            (span.get_days(), "day", "days"),
        ];
        let greatest_two = units.into_iter().skip_while(|unit| unit.0 == 0).take(2);
        let named: Vec<String> = greatest_two
            .filter(|unit| unit.0 > 0)
            .map(|(number, one, many)| counted(number as usize, one, many))
            .collect();
        let is_exact = self.from.is_one_day() && self.to.is_one_day();
        write!(out, "{}{}", if is_exact { "" } else { "at least " }, named.join(" and "))
    }
}
