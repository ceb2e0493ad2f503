//! What the keys do while a person checks a grid against its picture.

use samedoku_puzzle::{Point, Puzzle, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewKey {
    /// The cell holds this digit, or is empty for 0.
    Digit(u8),
    /// The cell was read rightly.
    Confirm,
    NextDoubt,
    Choose(usize),
    /// Moves by rows and columns, as far as the grid's edge.
    Move(isize, isize),
}

impl ReviewKey {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "Enter" => Self::Confirm,
            "n" | "N" => Self::NextDoubt,
            "." | " " | "Backspace" | "Delete" => Self::Digit(0),
            "ArrowUp" => Self::Move(-1, 0),
            "ArrowDown" => Self::Move(1, 0),
            "ArrowLeft" => Self::Move(0, -1),
            "ArrowRight" => Self::Move(0, 1),
            _ => Self::Digit(name.parse().ok()?),
        })
    }
}

pub fn first_cursor(record: &Record) -> usize {
    doubts(record).first().copied().unwrap_or(0)
}

/// Does what the key says. Settling a doubt goes on to the next.
pub fn cursor_after(key: ReviewKey, cursor: usize, record: &mut Record) -> usize {
    let side = record.puzzle().size().side();
    let was_doubt = doubts(record).contains(&cursor);
    match key {
        ReviewKey::Digit(digit) => record.set_given(cursor, digit),
        ReviewKey::Confirm => record.set_given(cursor, record.puzzle().givens()[cursor]),
        ReviewKey::NextDoubt => {}
        ReviewKey::Choose(cell) => return cell,
        ReviewKey::Move(down, right) => {
            let moved = |line: usize, by| line.saturating_add_signed(by).min(side - 1);
            return moved(cursor / side, down) * side + moved(cursor % side, right);
        }
    }
    let doubts = doubts(record);
    let next = doubts.iter().find(|&&doubt| doubt > cursor).or(doubts.first());
    next.copied().filter(|_| was_doubt || key == ReviewKey::NextDoubt).unwrap_or(cursor)
}

/// The places among a puzzle's clues of those that touch a cell.
pub fn clues_at(puzzle: &Puzzle, cell: usize) -> impl Iterator<Item = usize> {
    let cell = Point::of_cell(cell, puzzle.size());
    let touches = move |point: Point| point.touching_cells().contains(&cell);
    (0..puzzle.clues().len()).filter(move |&index| puzzle.clues()[index].all_points().any(touches))
}

fn doubts(record: &Record) -> &[usize] {
    record.origin().picture().map_or(&[], |picture| &picture.doubts)
}

#[cfg(test)]
mod tests {
    use samedoku_puzzle::{Clue, ClueKind, Misgiving, Origin, Parts, PictureReading, Size};
    use samedoku_solver::Random;
    use samedoku_solver::sudoku::solve::random_solution;

    use super::*;

    #[test]
    fn mending_a_doubt_goes_on_to_the_next_and_takes_back_the_flaw() {
        let right = random_solution(&mut Random::new(1)).with(0, 0);
        let picture = PictureReading { doubts: vec![4, 50], ..PictureReading::default() };
        let origin =
            Origin::Page { file: None, page: 1, printed: None, picture: Some(picture.into()) };
        let mut record = Record::new(right.with(4, right.cells()[5]), origin);
        assert_eq!((first_cursor(&record), record.warnings().len()), (4, 1));

        assert_eq!(cursor_after(ReviewKey::Digit(right.cells()[4]), 4, &mut record), 50);
        assert!(record.warnings().is_empty() && record.needs_a_look());
        assert_eq!(cursor_after(ReviewKey::Confirm, 50, &mut record), 50);
        assert_eq!(record.puzzle().as_classic(), Some(right));
        assert!(!record.needs_a_look());
    }

    #[test]
    fn correcting_a_clue_settles_the_doubts_in_its_cells_and_a_check_lifts_the_misgiving() {
        let size = Size::new(6).unwrap();
        let cage = |cells: [usize; 2], sum: &str| {
            Clue::new(ClueKind::KILLER_CAGE, cells.map(|it| Point::of_cell(it, size)))
                .with_text(sum)
        };
        let clues = vec![cage([0, 1], "7"), cage([34, 35], "8")];
        let puzzle = Puzzle::new(Parts { clues, ..Parts::new(size) }).unwrap();
        let picture = PictureReading { doubts: vec![0, 34], ..PictureReading::default() };
        let origin =
            Origin::Page { file: None, page: 1, printed: None, picture: Some(picture.into()) };
        let mut record = Record::new(puzzle.clone(), origin);
        record.warn(Misgiving::NoSolution.sentence());
        assert_eq!(Vec::from_iter(clues_at(&puzzle, 34)), [1]);

        record.redraw(puzzle.with_clue(1, Some(cage([34, 35], "3"))));
        assert_eq!(doubts(&record), [0]);
        cursor_after(ReviewKey::Confirm, 0, &mut record);
        assert!(record.needs_a_look());
        record.mark_checked();
        assert!(record.warnings().is_empty() && !record.needs_a_look());
    }

    #[test]
    fn a_change_after_the_check_makes_it_unchecked() {
        let origin =
            Origin::Page { file: None, page: 1, printed: None, picture: Some(Box::default()) };
        let mut record = Record::new(random_solution(&mut Random::new(1)), origin);
        record.mark_checked();
        cursor_after(ReviewKey::Confirm, 0, &mut record);
        assert!(record.origin().picture().unwrap().checked);
        cursor_after(ReviewKey::Digit(0), 0, &mut record);
        assert!(!record.origin().picture().unwrap().checked);
    }
}
