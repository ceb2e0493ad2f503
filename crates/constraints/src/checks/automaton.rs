//! A test that reads cells in order, laid out as a graph of all that it may remember.

use std::collections::BTreeMap;

use crate::board::{Board, Digits, Outcome};
use crate::cell_set::Cell;

pub struct Automaton {
    pub cells: Vec<Cell>,
    /// For each cell, the ways on from the memories before it that can still pass the test.
    layers: Vec<Vec<Way>>,
    /// For each memory, whether the latest run reached it from the start, and then the end from it.
    marks: Vec<u8>,
    /// The memories after the last cell are numbered from here.
    first_end: usize,
}

/// Some digits that lead from one memory to another.
struct Way {
    from: usize,
    to: usize,
    digits: Digits,
}

const REACHED: u8 = 1;
const LEADS_ON: u8 = 2;

impl Automaton {
    pub fn new(test: &samedoku_puzzle::Automaton, greatest: u64) -> Self {
        let (mut memories, mut count) = (BTreeMap::from([(0, 0)]), 1);
        let (mut layers, mut first_end) = (Vec::new(), 0);
        for index in 0..test.cells.len() {
            let (mut next, mut ways) = (BTreeMap::new(), Vec::<Way>::new());
            first_end = count;
            for (&memory, &from) in &memories {
                let own = ways.len();
                for digit in 1..=greatest {
                    let Some(after) = (test.step)(memory, index, digit) else { continue };
                    let to = *next.entry(after).or_insert(count);
                    count += usize::from(to == count);
                    match ways[own..].iter_mut().find(|way| way.to == to) {
                        Some(way) => way.digits |= 1 << (digit - 1),
                        None => ways.push(Way { from, to, digits: 1 << (digit - 1) }),
                    }
                }
            }
            layers.push(ways);
            memories = next;
        }
        let mut passes = vec![false; count];
        memories.into_iter().for_each(|(memory, number)| passes[number] = (test.passes)(memory));
        for ways in layers.iter_mut().rev() {
            ways.retain(|way| passes[way.to]);
            ways.iter().for_each(|way| passes[way.from] = true);
        }
        let cells = test.cells.iter().map(|&cell| cell as Cell).collect();
        Self { cells, layers, marks: vec![0; count], first_end }
    }

    pub fn steps(&self) -> u64 {
        1 + self.layers.iter().map(Vec::len).sum::<usize>() as u64 / 16
    }

    pub fn run(&mut self, board: &mut Board) -> Outcome {
        let marks = &mut self.marks;
        marks.fill(0);
        marks[0] = REACHED;
        for (&cell, ways) in self.cells.iter().zip(&self.layers) {
            for way in ways {
                marks[way.to] |= marks[way.from] & u8::from(way.digits & board[cell] != 0);
            }
        }
        marks[self.first_end..].fill(LEADS_ON);
        for (&cell, ways) in self.cells.iter().zip(&self.layers).rev() {
            let mut fitting = 0;
            for way in ways {
                let digits = way.digits & board[cell];
                if marks[way.from] & REACHED != 0 && marks[way.to] & LEADS_ON != 0 && digits != 0 {
                    marks[way.from] |= LEADS_ON;
                    fitting |= digits;
                }
            }
            board.keep(cell, fitting)?;
        }
        Ok(())
    }
}
