//! The small convolutional network that reads one cell. `scripts/train` makes its weights.

use std::sync::LazyLock;

use super::cell::{Pixels, SIDE};

/// A convolution without padding, over values stored by row, column and channel.
#[derive(Clone, Copy, Debug)]
pub struct Layer {
    /// The side of its input.
    pub side: usize,
    /// The channels of its input.
    pub inputs: usize,
    /// The side of its kernel, which moves in steps of [`STRIDE`].
    pub kernel: usize,
    /// The channels of its output.
    pub outputs: usize,
}

/// The step of every kernel.
pub const STRIDE: usize = 2;

/// Every layer but the last is followed by a rectifier.
pub const LAYERS: [Layer; 5] = [
    Layer { side: SIDE, inputs: 1, kernel: 4, outputs: 24 },
    Layer { side: 15, inputs: 24, kernel: 3, outputs: 48 },
    Layer { side: 7, inputs: 48, kernel: 3, outputs: 64 },
    Layer { side: 3, inputs: 64, kernel: 3, outputs: 96 },
    Layer { side: 1, inputs: 96, kernel: 1, outputs: CLASSES + 2 },
];

/// The first outputs score what a cell holds: 0 for no large digit, 1 to 9, and [`OTHER`].
pub const CLASSES: usize = 11;
/// The class of letters, longer numbers and digits that are not upright.
pub const OTHER: usize = 10;
/// The output with the log odds that the digit is handwritten.
pub const HANDWRITTEN: usize = CLASSES;
/// The output with the log odds that a cage, line or dot touches the cell.
pub const DECORATED: usize = CLASSES + 1;

impl Layer {
    /// The side of its output.
    pub const fn output_side(&self) -> usize {
        (self.side - self.kernel) / STRIDE + 1
    }

    /// The number of inputs under its kernel.
    pub const fn patch(&self) -> usize {
        self.kernel * self.kernel * self.inputs
    }

    /// Where each row of the kernel lies in the input, for each output place in turn.
    pub fn kernel_rows(self) -> impl Iterator<Item = std::ops::Range<usize>> {
        let side = self.output_side();
        (0..side * side).flat_map(move |place| {
            (0..self.kernel).map(move |row| {
                let (x, y) = (place % side * STRIDE, place / side * STRIDE + row);
                let start = (y * self.side + x) * self.inputs;
                start..start + self.kernel * self.inputs
            })
        })
    }
}

/// The numbers of one layer.
#[derive(Clone, Debug)]
pub struct Weights {
    /// For each input under the kernel, a factor for each output.
    pub factors: Vec<f32>,
    /// A bias for each output.
    pub biases: Vec<f32>,
}

/// The weights of each of the [`LAYERS`].
#[derive(Clone, Debug)]
pub struct Network(pub Vec<Weights>);

impl Network {
    /// The network that ships with the crate.
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));
        &TRAINED
    }

    /// For each layer: a scale and a bias for each output as little-endian `f32`, then the factors
    /// as signed bytes, in units of their output's scale.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for Weights { factors, biases } in &self.0 {
            let scale = |output: usize| {
                let own = factors[output..].iter().step_by(biases.len());
                own.fold(f32::MIN_POSITIVE, |most, factor| most.max(factor.abs())) / 127.0
            };
            let scales: Vec<f32> = (0..biases.len()).map(scale).collect();
            bytes.extend(scales.iter().chain(biases).flat_map(|number| number.to_le_bytes()));
            let scaled = factors.iter().zip(scales.iter().cycle());
            bytes.extend(scaled.map(|(factor, scale)| (factor / scale).round() as i8 as u8));
        }
        bytes
    }

    fn from_bytes(mut bytes: &[u8]) -> Self {
        let layer = |layer: &Layer| {
            let (head, factors);
            (head, bytes) = bytes.split_at(8 * layer.outputs);
            (factors, bytes) = bytes.split_at(layer.patch() * layer.outputs);
            let mut scales: Vec<f32> =
                head.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
            let biases = scales.split_off(layer.outputs);
            let scaled = factors.iter().zip(scales.iter().cycle());
            let factors = scaled.map(|(&byte, scale)| f32::from(byte as i8) * scale).collect();
            Weights { factors, biases }
        };
        Self(LAYERS.iter().map(layer).collect())
    }

    /// The outputs of the last layer.
    pub fn run(&self, ink: &Pixels) -> Vec<f32> {
        let values = self.convolve::<{ LAYERS[0].outputs }>(0, ink);
        let values = self.convolve::<{ LAYERS[1].outputs }>(1, &values);
        let values = self.convolve::<{ LAYERS[2].outputs }>(2, &values);
        let values = self.convolve::<{ LAYERS[3].outputs }>(3, &values);
        self.convolve::<{ LAYERS[4].outputs }>(4, &values)
    }

    /// With a constant number of outputs, their sums stay in vector registers.
    fn convolve<const OUTPUTS: usize>(&self, index: usize, input: &[f32]) -> Vec<f32> {
        let (layer, weights) = (LAYERS[index], &self.0[index]);
        let factors = weights.factors.as_chunks::<OUTPUTS>().0;
        let floor = if index + 1 < LAYERS.len() { 0.0 } else { f32::MIN };
        let places = layer.output_side().pow(2);
        let mut output = Vec::with_capacity(places * OUTPUTS);
        let mut rows = layer.kernel_rows();
        let mut active = vec![(0, 0.0); layer.patch()];
        for _ in 0..places {
            // Most inputs are zero. Listing the others without a branch is quicker than skipping.
            let (mut count, mut tap) = (0, 0);
            for row in rows.by_ref().take(layer.kernel) {
                for &value in &input[row] {
                    active[count] = (tap, value);
                    count += usize::from(value != 0.0);
                    tap += 1;
                }
            }
            let mut sums = weights.biases.as_chunks::<OUTPUTS>().0[0];
            for &(tap, value) in &active[..count] {
                for (sum, factor) in sums.iter_mut().zip(&factors[tap]) {
                    *sum += value * factor;
                }
            }
            output.extend(sums.map(|sum| if sum > floor { sum } else { floor }));
        }
        output
    }
}

/// Turns the scores of the classes into probabilities.
pub fn probabilities(outputs: &[f32]) -> [f32; CLASSES] {
    let best = outputs[..CLASSES].iter().copied().fold(f32::MIN, f32::max);
    let odds: [f32; CLASSES] = std::array::from_fn(|class| (outputs[class] - best).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}
