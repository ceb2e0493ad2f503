//! Matches the grids of a page with their printed titles.

use std::cmp::Reverse;

use hayro::kurbo::Rect;

use super::text::TextLine;

/// A title stands within this share of its grid's height.
const REACH: f64 = 0.25;
/// A line that numbers the puzzle may stand beyond others, within this share.
const FAR_REACH: f64 = 0.4;
const LONGEST_TITLE: usize = 80;
/// What a puzzle's number follows.
const NUMBER_WORDS: [&str; 11] =
    ["puzzle", "sudoku", "no", "nr", "n", "number", "grid", "grille", "problem", "game", "rätsel"];
/// The words of a line that only says how hard a puzzle is.
const GRADE_WORDS: &str = "very super extra level difficulty grade rating easy simple gentle mild \
    beginner novice medium moderate normal intermediate average hard difficult tough tricky \
    challenging advanced expert extreme evil fiendish diabolical insane leicht mittel schwer sehr \
    très facile moyen difficile fácil medio difícil";

/// How well a line names a puzzle, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Grade,
    Plain,
    Numbered,
}

#[derive(Clone, Copy)]
enum Side {
    Above,
    Below,
}

/// A title for each grid that has one.
///
/// The text between two grids could belong to either, so the page decides as a whole: titles stand
/// above, unless more grids have one below, or as many have a better one.
pub fn find<'a>(grids: &[Rect], phrases: &'a [TextLine]) -> Vec<Option<&'a TextLine>> {
    let [above, below] = [Side::Above, Side::Below].map(|side| -> Vec<Option<&TextLine>> {
        grids.iter().map(|grid| title(grid, side, grids, phrases)).collect()
    });
    let worth = |titles: &[Option<&TextLine>]| {
        let ranks = || titles.iter().flatten().map(|title| rank(&title.text));
        (ranks().filter(|&rank| rank > Rank::Grade).count(), ranks().count(), ranks().min())
    };
    if worth(&below) > worth(&above) { below } else { above }
}

fn title<'a>(
    grid: &Rect,
    side: Side,
    grids: &[Rect],
    phrases: &'a [TextLine],
) -> Option<&'a TextLine> {
    let stands_by = |grid: &Rect, phrase: &TextLine| {
        let margin = grid.width() / 9.0;
        (-2.0..grid.height() * FAR_REACH).contains(&distance(grid, side, phrase))
            && phrase.bounds.x1 > grid.x0 - margin
            && phrase.bounds.x0 < grid.x1 + margin
    };
    let is_own = |phrase: &&TextLine| {
        let overlaps = |other: &&Rect| phrase.bounds.x1 > other.x0 && phrase.bounds.x0 < other.x1;
        let neighbours = || grids.iter().filter(|other| stands_by(other, phrase));
        let is_page_heading = neighbours().filter(overlaps).count() > 1
            || (!overlaps(&grid) && neighbours().count() > 1);
        !is_page_heading && is_title(&phrase.text)
    };
    let mut near: Vec<&TextLine> = phrases
        .iter()
        .filter(|phrase| stands_by(grid, phrase) && !is_labels(&phrase.text))
        .collect();
    let away = |phrase: &TextLine| distance(grid, side, phrase);
    let nearest = near.iter().map(|phrase| away(phrase)).min_by(f64::total_cmp);
    let nearest = nearest.filter(|&nearest| nearest < grid.height() * REACH)?;
    // Those of the nearest line stay in their order, from the left.
    let beyond =
        |phrase: &TextLine| ((away(phrase) - nearest) * 2.0 / phrase.bounds.height()) as u32;
    near.sort_by_key(|phrase| beyond(phrase));
    let first = Some(near[0]).filter(is_own)?;
    let is_better = |other: &&TextLine| {
        // A line that is nearer to another grid is that one's.
        let gap = |grid: &Rect| {
            distance(grid, Side::Above, other).max(distance(grid, Side::Below, other))
        };
        let in_column = |it: &&Rect| it.x0 < other.bounds.x1 && other.bounds.x0 < it.x1;
        rank(&other.text) > rank(&first.text)
            && (rank(&other.text) == Rank::Numbered || away(other) < grid.height() * REACH)
            && grids.iter().filter(in_column).all(|it| gap(it) + 2.0 >= away(other))
    };
    let better = near.into_iter().filter(is_own).filter(is_better);
    Some(better.min_by_key(|it| Reverse(rank(&it.text))).unwrap_or(first))
}

fn rank(text: &str) -> Rank {
    let text = text.to_lowercase();
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let is_number = |word: &str| word.chars().all(char::is_numeric);
    let is_grade = |word: &str| GRADE_WORDS.split(' ').any(|grade| grade == word);
    // As in "2.1: Antiknight" and "7. Windmill".
    let is_section =
        |start: &str| start.contains('.') && start.len() < 7 && start.split('.').all(is_number);
    let follows_its_word = |pair: &[&str]| NUMBER_WORDS.contains(&pair[0]) && is_number(pair[1]);
    match words[..] {
        [only] if is_number(only) => Rank::Numbered,
        _ if text.split_once([':', ' ']).is_some_and(|(start, _)| is_section(start)) => {
            Rank::Numbered
        }
        _ if words.windows(2).any(follows_its_word) => Rank::Numbered,
        _ if text.contains(['#', '№']) && text.contains(char::is_numeric) => Rank::Numbered,
        _ if words.iter().all(|word| is_grade(word) || is_number(word)) => Rank::Grade,
        _ => Rank::Plain,
    }
}

fn distance(grid: &Rect, side: Side, phrase: &TextLine) -> f64 {
    match side {
        Side::Above => grid.y0 - phrase.bounds.y1,
        Side::Below => phrase.bounds.y0 - grid.y1,
    }
}

/// The names of the columns, as in "A B C".
fn is_labels(text: &str) -> bool {
    text.split(' ').all(|word| word.chars().count() == 1)
        && (text.contains(' ') || !text.starts_with(|first: char| first.is_ascii_digit()))
}

/// A title goes into evidence, so a sentence of instructions or a copyright line is none.
fn is_title(text: &str) -> bool {
    let words = text.split(' ').count();
    let is_prose =
        words > 4 && (text.ends_with(['.', ':', ',']) || text.starts_with(char::is_lowercase));
    text.chars().count() <= LONGEST_TITLE
        && !is_prose
        && !text.contains('©')
        && !text.contains("://")
}
