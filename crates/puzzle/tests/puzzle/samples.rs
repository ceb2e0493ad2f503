use samedoku_puzzle::{
    Clue, ClueKind, Disguise, Look, Parts, Point, Puzzle, Regions, Rule, Rules, Size,
};
use samedoku_solver::Random;

pub const NINE: Size = Size::CLASSIC;

/// Cells as setters name them: 35 is r3c5.
pub fn cells(names: &[i8]) -> Vec<Point> {
    names.iter().map(|name| Point::new(name / 10 * 2 - 1, name % 10 * 2 - 1)).collect()
}

pub fn cage(names: &[i8], sum: &str) -> Clue {
    Clue::new(ClueKind::KILLER_CAGE, cells(names)).with_text(sum)
}

pub fn with_clues(size: Size, clues: impl IntoIterator<Item = Clue>) -> Puzzle {
    Puzzle::new(Parts { clues: clues.into_iter().collect(), ..Parts::new(size) }).unwrap()
}

pub fn clue_of(kind: ClueKind, size: Size) -> Clue {
    let edge = Point::new(3, 4);
    let clue = match kind.look() {
        Look::Cage | Look::Patch => Clue::new(kind, cells(&[11, 12, 22])),
        Look::Line(_) => Clue::line(kind, &cells(&[11, 13, 24])),
        Look::Sign | Look::Pointer => Clue::new(kind, [edge]).with_path(&[edge, Point::new(3, 5)]),
        Look::Outside { arrow } => Clue::outside(kind, Point::new(-1, 3), [1, arrow.into()], size),
        _ => Clue::new(kind, cells(&[23])),
    };
    clue.with_text("4")
}

/// A clue of every kind, irregular regions, a diagonal and a given.
pub fn with_everything(size: Size) -> Puzzle {
    let mut parts = Parts::new(size);
    parts.givens[1] = 2;
    parts.clues = ClueKind::ALL.iter().map(|&kind| clue_of(kind, size)).collect();
    parts.regions =
        Regions::from_labels(size, |cell| (cell > 0).then_some((cell + 1) / size.side()));
    parts.rules = Rules::new([Rule::FallingDiagonal, Rule::AntiKing], "Cages sum.\nLines rise.");
    parts.not_understood = vec!["a script".into()];
    Puzzle::new(parts).unwrap()
}

pub fn any_disguise(size: Size, random: &mut Random) -> Disguise {
    let [rows, cols, digits] = std::array::from_fn(|_| {
        let mut list: Vec<u8> = (1..=size.side() as u8).collect();
        random.shuffle(&mut list);
        list
    });
    Disguise::new(random.below(2) == 1, rows, cols, digits).unwrap()
}

pub fn sizes() -> impl Iterator<Item = Size> {
    (4..=16).filter_map(Size::new)
}
