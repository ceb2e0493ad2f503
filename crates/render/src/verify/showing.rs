//! What a dossier draws of a pair, in its exhibit or on the first page.

use samedoku_puzzle::{Both, Puzzle};

use super::page::Element;
use crate::drawing::read_back;

/// The drawings in each figure, Original's first. A picture of a page has none.
pub struct Figures(Vec<Vec<Drawn>>);

/// A pair as it was published, the steps, and the pair after them.
pub struct Showing {
    pub published: Figures,
    pub steps: Vec<String>,
    pub lined_up: Figures,
}

/// The givens of a drawing.
struct Drawn {
    /// As programs are told them.
    line: String,
    /// As they are seen, each after its row and its column.
    digits: Option<Vec<([usize; 2], u8)>>,
}

impl Showing {
    pub fn of_exhibit(exhibit: Element) -> Self {
        let proof = exhibit.select("div.proof").flat_map(|proof| proof.select("figure"));
        Self::read(exhibit, exhibit.select("figure.side").chain(proof))
    }

    pub fn of_first_page(example: Element) -> Self {
        Self::read(example, example.select("figure"))
    }

    fn read<'a>(whole: Element, figures: impl Iterator<Item = Element<'a>>) -> Self {
        let drawings = |it: Element| Vec::from_iter(it.select("svg.grid-picture").map(Drawn::read));
        let mut published = Vec::from_iter(figures.map(drawings));
        let lined_up = Figures(published.split_off(published.len().min(2)));
        let steps = whole.select("ol").flat_map(|list| list.select("li")).map(Element::text);
        Self { published: Figures(published), steps: steps.collect(), lined_up }
    }

    pub fn has_proof(&self) -> bool {
        !self.steps.is_empty() || !self.lined_up.0.is_empty()
    }
}

impl Figures {
    pub fn show(&self, puzzles: Both<&Puzzle>) -> bool {
        let mut sides = self.0.iter().zip(puzzles.iter());
        self.0.len() <= 2 && sides.all(|(figure, puzzle)| figure.iter().all(|it| it.shows(puzzle)))
    }
}

impl Drawn {
    fn read(svg: Element) -> Self {
        let texts = svg.select("g.givens").flat_map(|givens| givens.select("text"));
        let read =
            |text: Element| read_back(text.attribute("x")?, text.attribute("y")?, &text.text());
        let digits = texts.map(read).collect::<Option<Vec<_>>>().map(|all| all.concat());
        Self { line: svg.attribute("data-grid").unwrap_or_default().into(), digits }
    }

    fn shows(&self, puzzle: &Puzzle) -> bool {
        let (side, givens) = (puzzle.size().side(), puzzle.givens().iter().enumerate());
        let givens = givens.filter(|&(_, &digit)| digit != 0);
        let givens =
            Vec::from_iter(givens.map(|(cell, &digit)| ([cell / side, cell % side], digit)));
        let mut seen = self.digits.clone();
        seen.iter_mut().for_each(|seen| seen.sort_unstable());
        self.line == puzzle.givens_line() && seen == Some(givens)
    }
}
