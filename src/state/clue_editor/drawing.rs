//! What a pointer and the keys draw.

use samedoku_puzzle::{Parts, Point};

use super::borders::{self, Borders};
use super::places::{self, Position, Target};
use super::tools::{Tool, is_only_text};
use super::{ClueEditor, Held};

impl ClueEditor {
    pub(super) fn press(&mut self, at: Position) {
        if self.tool == Tool::Select {
            return self.select_near(at);
        }
        let Some(point) = self.tool.target().pressed(at, self.size()) else { return };
        let is_on_end = self.draft.last() == Some(&point);
        match self.tool {
            Tool::Border => self.draft = Vec::from_iter(Target::AnyCorner.nearest(at, self.size())),
            tool if tool.takes_cells() => self.mark(point),
            _ => return self.put(point, at),
        }
        self.held = Some(Held { start: at, has_moved: false, is_on_end });
    }

    pub(super) fn drag(&mut self, at: Position) {
        let target = if self.tool == Tool::Border { Target::AnyCorner } else { Target::Cell };
        let from =
            if self.tool == Tool::Border { self.draft.last().copied() } else { Some(self.cursor) };
        let way = from.zip(target.passed(at, self.size())).filter(|(from, to)| from != to);
        let (Some(held), Some((from, to))) = (&mut self.held, way) else { return };
        held.has_moved = true;
        places::steps(from, to, self.tool.takes_path()).for_each(|point| self.extend(point));
    }

    pub(super) fn release(&mut self) {
        let Some(Held { start, has_moved, is_on_end }) = self.held.take() else { return };
        if self.tool == Tool::Border {
            let (corners, size) = (std::mem::take(&mut self.draft), self.size());
            let tapped = || Vec::from_iter(Target::Edge.nearest(start, size));
            self.toggle_borders(&if has_moved { borders::along(&corners, size) } else { tapped() });
        } else if has_moved || is_on_end {
            self.finish();
        } else {
            self.prefer_cage_under_tap();
        }
    }

    pub(super) fn tap(&mut self) {
        // The edge to the right of the cursor, or in the last column that to its left.
        let side = if self.neighbour([0, 1]) == self.cursor { -1 } else { 1 };
        if self.tool.target() == Target::Edge {
            return self.draw([0, side]);
        }
        self.press(self.cursor.into());
        self.release();
    }

    pub(super) fn draw(&mut self, way: [i8; 2]) {
        let (from, to) = (self.cursor, self.neighbour(way));
        match self.tool {
            _ if from == to => {}
            Tool::Border => self.toggle_borders(&[from.shifted(way)]),
            tool if tool.target() == Target::Edge => {
                self.put(from.shifted(way), to.into());
                self.cursor = from;
            }
            tool if tool.takes_cells() => {
                self.mark(from);
                self.extend(to);
            }
            _ => self.aim(to),
        }
    }

    pub(super) fn finish(&mut self) {
        let cells = std::mem::take(&mut self.draft);
        self.held = None;
        if let Some(clue) = self.tool.clue_through(&cells) {
            self.add(clue);
        } else if self.tool == Tool::Region && !cells.is_empty() {
            self.set_borders(borders::with_region(self.borders(), &cells, self.size()));
        }
    }

    /// A dot or a sign lies between cells, and is meant only by a pointer that is on it.
    fn select_near(&mut self, at: Position) {
        let found = |point| places::clue_at(self.puzzle(), point, |_| true);
        self.selected = found(at.rounded()).or_else(|| found(at.cell()));
        self.cursor = Target::AnyCell.nearest(at, self.size()).unwrap_or(self.cursor);
    }

    /// Adds a cell to the draft. One away from it starts another, and a lone cell was then a slip.
    fn mark(&mut self, cell: Point) {
        let open = if self.tool.takes_path() { self.draft.len().saturating_sub(1) } else { 0 };
        if !self.draft[open..].iter().any(|&marked| places::touch(marked, cell)) {
            if self.draft.len() > 1 {
                self.finish();
            }
            self.draft.clear();
        }
        self.extend(cell);
    }

    /// A path that goes back on its last step takes that back.
    fn extend(&mut self, point: Point) {
        let is_path = self.tool.takes_path() || self.tool == Tool::Border;
        match self.draft[..] {
            [.., before, _] if is_path && before == point => _ = self.draft.pop(),
            [.., last] if last == point => {}
            _ if !is_path && self.draft.contains(&point) => {}
            _ => self.draft.push(point),
        }
        self.selected = None;
        if self.tool != Tool::Border {
            self.cursor = point;
        }
    }

    /// A tap in a cage is for its sum. A cage that overlaps it is drawn by dragging.
    fn prefer_cage_under_tap(&mut self) {
        let cage = places::clue_at(self.puzzle(), self.cursor, |clue| self.tool.selects(clue));
        if cage.is_some() && self.draft.len() == 1 && matches!(self.tool, Tool::Area(_)) {
            self.select(cage);
        }
    }

    /// Puts the tool's clue at one point. One that is only text waits there for its text.
    fn put(&mut self, point: Point, at: Position) {
        let size = self.size();
        let cell = Target::Cell.nearest(at, size).unwrap_or(point);
        self.aim(point);
        let is_there = self.selected_clue().map(|clue| clue.kind()) == self.tool.kind();
        match self.tool.clue_at(point, cell, size) {
            Some(clue) if clue.text().is_empty() && is_only_text(&clue) => {
                self.selected = self.selected.filter(|_| is_there);
            }
            // Its arrow may have been turned since.
            Some(_) if is_there && self.tool.target() == Target::Margin => {}
            Some(clue) => self.add(clue),
            None => {}
        }
        if point.is_edge() {
            self.cursor = cell;
        }
    }

    fn borders(&self) -> Borders {
        borders::of(&self.puzzle().regions()).into_iter().chain(self.loose_borders()).collect()
    }

    /// A stroke draws all of its edges, unless all are drawn already: then it erases them.
    fn toggle_borders(&mut self, edges: &[Point]) {
        let mut borders = self.borders();
        if edges.iter().all(|edge| borders.contains(edge)) {
            borders.retain(|edge| !edges.contains(edge));
        } else {
            borders.extend(edges);
        }
        if !edges.is_empty() {
            self.set_borders(borders);
        }
    }

    fn set_borders(&mut self, borders: Borders) {
        let regions = borders::enclosed(&borders, self.size());
        let loose = &borders - &borders::of(&regions);
        self.record_with(Parts { regions, ..self.puzzle().to_parts() }, loose);
    }
}
