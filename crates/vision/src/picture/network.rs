//! The small convolutional networks that read a cell or a clue. `scripts/train` makes their weights.

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x4, f32x8, u32x4};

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
        dispatch!(Level::new(), simd => self.run_layers(simd, ink))
    }

    #[inline(always)]
    fn run_layers<S: Simd>(&self, simd: S, ink: &Pixels) -> Vec<f32> {
        let (mut values, mut active) = (Vec::new(), Active::default());
        for (index, layer) in self.0.iter().enumerate() {
            active.list(simd, &values, layer.inputs);
            values = match (index, layer.outputs) {
                (0, 16) => self.convolve_pixels::<S, 2>(simd, ink),
                (0, 24) => self.convolve_pixels::<S, 3>(simd, ink),
                (_, 13) => self.convolve::<13>(index, &active),
                (_, 16) => self.convolve::<16>(index, &active),
                (_, 24) => self.convolve::<24>(index, &active),
                (_, 32) => self.convolve::<32>(index, &active),
                (_, 48) => self.convolve::<48>(index, &active),
                (_, 64) => self.convolve::<64>(index, &active),
                (_, 96) => self.convolve::<96>(index, &active),
                (_, other) => unreachable!("no network has a layer of {other} channels"),
            };
        }
        values
    }

    /// The first layer, with so many vectors of outputs.
    #[inline(always)]
    fn convolve_pixels<S: Simd, const VECTORS: usize>(&self, simd: S, ink: &Pixels) -> Vec<f32> {
        const FIRST: Layer = LAYERS[0];
        let Weights { factors, biases } = &self.1[0];
        let factors = &factors.as_chunks::<8>().0.as_chunks::<VECTORS>().0[..FIRST.patch()];
        let mut output =
            vec![biases.as_chunks::<8>().0.as_chunks::<VECTORS>().0[0]; FIRST.output_side().pow(2)];
        for (place, output) in output.iter_mut().enumerate() {
            let start = STRIDE * (place / FIRST.output_side() * SIDE + place % FIRST.output_side());
            let patch = &ink[start..][..(FIRST.kernel - 1) * SIDE + FIRST.kernel];
            let mut sums = output.map(|biases| f32x8::load_array(simd, biases));
            for (input, factors) in factors.iter().enumerate() {
                let value = patch[input / FIRST.kernel * SIDE + input % FIRST.kernel];
                for (sum, factors) in sums.iter_mut().zip(factors) {
                    *sum += f32x8::load_array_ref(simd, factors) * value;
                }
            }
            *output = sums.map(f32x8::to_array);
        }
        output.into_flattened().into_flattened()
    }

    /// A later layer. With a constant number of outputs, their sums stay in vector registers.
    #[inline(always)]
    fn convolve<const OUTPUTS: usize>(&self, index: usize, input: &Active) -> Vec<f32> {
        let (layer, Weights { factors, biases }) = (self.0[index], &self.1[index]);
        let (side, factors) = (layer.output_side(), factors.as_chunks::<OUTPUTS>().0);
        let mut output = vec![[0.0; OUTPUTS]; side * side];
        for (place, output) in output.iter_mut().enumerate() {
            let mut sums = biases.as_chunks::<OUTPUTS>().0[0];
            for (row, factors) in factors.chunks_exact(layer.kernel * layer.inputs).enumerate() {
                let first = (place / side * STRIDE + row) * layer.side + place % side * STRIDE;
                let under = input.starts[first]..input.starts[first + layer.kernel];
                for (&at, &value) in input.places[under.clone()].iter().zip(&input.values[under]) {
                    add_times(&mut sums, value, &factors[at as usize - first * layer.inputs]);
                }
            }
            *output = sums;
        }
        output.into_flattened()
    }
}

/// The inputs of a layer that its rectifier lets through, which are few.
#[derive(Default)]
struct Active {
    places: Vec<u32>,
    values: Vec<f32>,
    /// Where those of each pixel start.
    starts: Vec<usize>,
}

impl Active {
    #[inline(always)]
    fn list<S: Simd>(&mut self, simd: S, inputs: &[f32], channels: usize) {
        self.places.resize(inputs.len(), 0);
        self.values.resize(inputs.len(), 0.0);
        self.starts.clear();
        let (mut places, mut count) = (u32x4::from_fn(simd, |lane| lane as u32), 0);
        for pixel in inputs.chunks_exact(channels) {
            self.starts.push(count);
            // Four at a time, since wasm has no quick way to compress more.
            for values in pixel.as_chunks().0 {
                let values = f32x4::load_array_ref(simd, values);
                let passes = values.simd_gt(0.0);
                values.compress(passes).store_slice(&mut self.values[count..count + 4]);
                places.compress(passes).store_slice(&mut self.places[count..count + 4]);
                count += passes.to_bitmask().count_ones() as usize;
                places += 4;
            }
        }
        self.starts.push(count);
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
