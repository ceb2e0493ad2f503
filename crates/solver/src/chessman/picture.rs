//! The reachable count states as SVG. Classes name its parts, and a style sheet colours them.

use super::layout::{MARGIN, Place, Spacing};
use super::{Counts, Reach};
use crate::wording::counted;

/// What to draw.
pub struct Scene<'a> {
    /// The states.
    pub reach: &'a Reach,
    /// Drawn even if it is out of reach.
    pub target: Counts,
    /// A path from the start, whose last state is marked.
    pub way: &'a [Counts],
    /// Says which states stand out. The others fade.
    pub stands_out: &'a dyn Fn(Counts) -> bool,
    /// In pixels. The height follows from it.
    pub width: u16,
}

/// A drawn [`Scene`].
pub struct Picture {
    /// One `<svg>` element.
    pub svg: String,
    /// Where each reachable state stands in it.
    pub places: Vec<Place>,
}

impl Scene<'_> {
    /// Thousands of states are two paths of dots, which a browser draws at once.
    pub fn draw(&self) -> Picture {
        let mut states = self.reach.in_layers();
        if let Err(gap) = states.binary_search_by(|state| state.layer_order(&self.target)) {
            states.insert(gap, self.target);
        }
        let mut layout = Spacing::new(&states, self.width.into());
        let (layers, way, marks) = (self.layers(&layout), self.path(&layout), self.marks(&layout));
        let body = if layout.is_written() {
            way + &self.written(&layout)
        } else {
            self.dots(&layout) + &way
        };
        let svg = format!(
            r#"<svg width="{}" height="{}" role="img" aria-label="{}">{layers}{body}{marks}</svg>"#,
            self.width,
            layout.height,
            self.description(),
        );
        layout.places.retain(|place| self.reach.contains(place.state));
        Picture { svg, places: layout.places }
    }

    fn description(&self) -> String {
        let (states, target) = (self.reach.states(), self.target);
        let among = if self.reach.contains(target) { "among" } else { "not among" };
        format!(
            "{} in layers by number of chessmen, from the start, {}. The target, {target}, is \
             {among} them. The table lists the same states.",
            counted(states.len(), "count state", "count states"),
            states[0],
        )
    }

    /// Headings, and each layer's line, number of chessmen and number of states.
    fn layers(&self, layout: &Spacing) -> String {
        let width = usize::from(self.width);
        let mut svg = format!(
            r#"<text y="12">Chessmen</text><text class="right" x="{width}" y="12">States</text>"#
        );
        let layers = layout.places.chunk_by(|a, b| a.state.total() == b.state.total());
        for (number, layer) in layers.enumerate() {
            let y = Spacing::top(number, layout.layer_height) + layout.layer_height / 2;
            let reached = layer.iter().filter(|place| self.reach.contains(place.state)).count();
            let (chessmen, end) = (layer[0].state.total(), width.saturating_sub(MARGIN));
            svg += &format!(
                r#"<path class="layer" d="M24 {y}H{end}"/><text y="{y}">{chessmen}</text><text class="right" x="{width}" y="{y}">{reached}</text>"#
            );
        }
        svg
    }

    fn dots(&self, layout: &Spacing) -> String {
        let mut paths = [String::new(), String::new()];
        for &Place { state, x, y } in &layout.places {
            if self.reach.contains(state) {
                paths[usize::from((self.stands_out)(state))] += &format!("M{x} {y}h0");
            }
        }
        let ([faded, plain], size) = (paths, ((layout.pitch * 3 + 3) / 5).min(9));
        let class = if faded.is_empty() { "" } else { "narrowed" };
        format!(
            r#"<g class="{class}" stroke-width="{size}"><path class="dots faded" d="{faded}"/><path class="dots" d="{plain}"/></g>"#
        )
    }

    fn written(&self, layout: &Spacing) -> String {
        let state = |&Place { state, x, y }: &Place| {
            let class = match state {
                _ if !self.reach.contains(state) => "missed",
                _ if self.way.contains(&state) || state == self.reach.states()[0] => "passed",
                _ if (self.stands_out)(state) => "",
                _ => "faded",
            };
            let [p0, p1, p2, p3] = state.0;
            format!(
                r#"<g class="state {class}" transform="translate({x} {y})"><rect x="-29" y="-11" width="58" height="22" rx="11"/><text>{p0} {p1} {p2} {p3}</text></g>"#
            )
        };
        layout.places.iter().map(state).collect()
    }

    /// The way. A step within a layer bows upwards, clear of the states that it passes.
    fn path(&self, layout: &Spacing) -> String {
        let places: Vec<_> = self.way.iter().filter_map(|&state| layout.place_of(state)).collect();
        let (mut line, mut stops) = (String::new(), String::new());
        for (from, &Place { state, x, y }) in places.iter().zip(places.iter().skip(1)) {
            let bow =
                if from.state.total() == state.total() { layout.layer_height * 3 / 4 } else { 0 };
            let (bend_x, bend_y) =
                (from.x.midpoint(x), from.y.midpoint(y).saturating_sub(bow as u16));
            line += &format!("M{} {}Q{bend_x} {bend_y} {x} {y}", from.x, from.y);
            stops += &format!("M{x} {y}h0");
        }
        format!(
            r#"<path class="path casing" d="{line}"/><path class="path" d="{line}"/><path class="dots stops" d="{stops}"/>"#
        )
    }

    fn marks(&self, layout: &Spacing) -> String {
        let (start, target) = (self.reach.states()[0], self.target);
        let chosen = self.way.last().filter(|&&state| state != start && state != target);
        let target_mark = if self.reach.contains(target) {
            (target, "Target", "", 1)
        } else {
            (target, "Target: out of reach", "missed", 1)
        };
        let marks = [(start, "Start", "", -1), target_mark];
        let marks = marks.into_iter().chain(chosen.map(|&state| (state, "Chosen", "", 1)));
        let mark = |(state, label, class, below): (Counts, &str, &str, i32)| {
            let Place { x, y, .. } = layout.place_of(state)?;
            let half = label.len() as i32 * 3 + 10;
            let (centre, width) = (i32::from(x), i32::from(self.width));
            let hides = |other: &Place| other.x > x && other.state.total() == state.total();
            let gap = if layout.is_written() { 36 } else { 13 };
            let has_room = centre + gap + 2 * half + MARGIN as i32 <= width;
            // The label goes beside its state where it hides no other, or else above or below.
            let (right, down) = if below > 0 && has_room && !layout.places.iter().any(hides) {
                (gap + half, 0)
            } else {
                let drop = if layout.is_written() { 23 } else { 19 };
                (centre.min(width - half).max(half) - centre, drop * below)
            };
            let sign = match (layout.is_written(), class) {
                (true, _) => "",
                (false, "") => r#"<circle r="6"/>"#,
                (false, _) => r#"<circle r="7"/><path d="M-3-3l6 6m0-6l-6 6"/>"#,
            };
            Some(format!(
                r#"<g class="mark {class}" transform="translate({x} {y})">{sign}<g transform="translate({right} {down})"><rect x="-{half}" y="-9" width="{}" height="18" rx="4"/><text>{label}</text></g></g>"#,
                2 * half,
            ))
        };
        marks.filter_map(mark).collect()
    }
}
