//! The small convolutional networks that read a cell or a clue. `scripts/train` makes their weights.

use std::sync::LazyLock;

use fearless_simd::{Level, dispatch};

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
pub type Layers = [Layer; 5];

/// The layers that give so many channels each.
pub const fn layers([first, second, third, fourth, last]: [usize; 5]) -> Layers {
    [
        Layer { side: SIDE, inputs: 1, kernel: 4, outputs: first },
        Layer { side: 15, inputs: first, kernel: 3, outputs: second },
        Layer { side: 7, inputs: second, kernel: 3, outputs: third },
        Layer { side: 3, inputs: third, kernel: 3, outputs: fourth },
        Layer { side: 1, inputs: fourth, kernel: 1, outputs: last },
    ]
}

/// Those of the network that reads a classic puzzle's cell.
pub const LAYERS: Layers = layers([24, 48, 64, 96, CLASSES + 2]);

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

/// Some layers, with the weights of each.
#[derive(Clone, Debug)]
pub struct Network(pub Layers, pub Vec<Weights>);

impl Network {
    /// The network that reads a classic puzzle's cell.
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(LAYERS, include_bytes!("weights.bin")));
        &TRAINED
    }

    /// For each layer: a scale and a bias for each output as little-endian `f32`, then the factors
    /// as signed bytes, in units of their output's scale.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for Weights { factors, biases } in &self.1 {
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

    pub(super) fn from_bytes(layers: Layers, mut bytes: &[u8]) -> Self {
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
        Self(layers, layers.iter().map(layer).collect())
    }

    /// The outputs of the last layer. They are the same with any vector instructions.
    pub fn run(&self, ink: &Pixels) -> Vec<f32> {
        dispatch!(Level::new(), _simd => self.run_layers(ink))
    }

    #[inline(always)]
    fn run_layers(&self, ink: &Pixels) -> Vec<f32> {
        let mut values = ink.to_vec();
        for (index, layer) in self.0.iter().enumerate() {
            values = match (index, layer.outputs) {
                (0, 16) => self.convolve_pixels::<16>(ink),
                (0, 24) => self.convolve_pixels::<24>(ink),
                (_, 13) => self.convolve::<13>(index, &values),
                (_, 16) => self.convolve::<16>(index, &values),
                (_, 24) => self.convolve::<24>(index, &values),
                (_, 32) => self.convolve::<32>(index, &values),
                (_, 48) => self.convolve::<48>(index, &values),
                (_, 64) => self.convolve::<64>(index, &values),
                (_, 96) => self.convolve::<96>(index, &values),
                (_, other) => unreachable!("no network has a layer of {other} channels"),
            };
        }
        values
    }

    /// The first layer. With a constant number of outputs, their sums stay in vector registers.
    #[inline(always)]
    fn convolve_pixels<const OUTPUTS: usize>(&self, ink: &Pixels) -> Vec<f32> {
        const FIRST: Layer = LAYERS[0];
        let Weights { factors, biases } = &self.1[0];
        let factors = &factors.as_chunks::<OUTPUTS>().0[..FIRST.patch()];
        let mut output = vec![[0.0; OUTPUTS]; FIRST.output_side().pow(2)];
        for (place, output) in output.iter_mut().enumerate() {
            let start = STRIDE * (place / FIRST.output_side() * SIDE + place % FIRST.output_side());
            let mut sums = biases.as_chunks::<OUTPUTS>().0[0];
            for (row, factors) in factors.chunks_exact(FIRST.kernel).enumerate() {
                let values = &ink[start + row * SIDE..][..FIRST.kernel];
                if values != [0.0; FIRST.kernel] {
                    for (&value, factors) in values.iter().zip(factors) {
                        add_times(&mut sums, value, factors);
                    }
                }
            }
            *output = sums;
        }
        output.into_flattened()
    }

    /// A later layer, with the rectifier before it.
    #[inline(always)]
    fn convolve<const OUTPUTS: usize>(&self, index: usize, input: &[f32]) -> Vec<f32> {
        let (layer, Weights { factors, biases }) = (self.0[index], &self.1[index]);
        // Most inputs are cut off. The others are listed once, without a branch.
        let (mut active, mut count) = (vec![(0u32, 0.0); input.len()], 0);
        let mut starts = Vec::with_capacity(layer.side * layer.side + 1);
        for (place, values) in (0..).zip(input.chunks_exact(layer.inputs)) {
            starts.push(count);
            for (at, &value) in (place * layer.inputs as u32..).zip(values) {
                active[count] = (at, value);
                count += usize::from(value > 0.0);
            }
        }
        starts.push(count);
        let (side, factors) = (layer.output_side(), factors.as_chunks::<OUTPUTS>().0);
        let mut output = vec![[0.0; OUTPUTS]; side * side];
        for (place, output) in output.iter_mut().enumerate() {
            let mut sums = biases.as_chunks::<OUTPUTS>().0[0];
            for (row, factors) in factors.chunks_exact(layer.kernel * layer.inputs).enumerate() {
                let first = (place / side * STRIDE + row) * layer.side + place % side * STRIDE;
                for &(at, value) in &active[starts[first]..starts[first + layer.kernel]] {
                    add_times(&mut sums, value, &factors[at as usize - first * layer.inputs]);
                }
            }
            *output = sums;
        }
        output.into_flattened()
    }
}

#[inline(always)]
fn add_times<const OUTPUTS: usize>(
    sums: &mut [f32; OUTPUTS],
    value: f32,
    factors: &[f32; OUTPUTS],
) {
    for (sum, factor) in sums.iter_mut().zip(factors) {
        *sum += value * factor;
    }
}

/// Turns the scores of the classes into probabilities.
pub fn probabilities(outputs: &[f32]) -> [f32; CLASSES] {
    let best = outputs[..CLASSES].iter().copied().fold(f32::MIN, f32::max);
    let odds: [f32; CLASSES] = std::array::from_fn(|class| (outputs[class] - best).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}

/// As [`probabilities`], for any number of classes.
pub fn shares(scores: &[f32]) -> Vec<f32> {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    let odds: Vec<f32> = scores.iter().map(|score| (score - best).exp()).collect();
    let total: f32 = odds.iter().sum();
    odds.into_iter().map(|odds| odds / total).collect()
}
