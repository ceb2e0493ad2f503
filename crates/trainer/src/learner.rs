//! Backpropagation and the AdamW optimiser, for the layers of any of the networks.

use ndarray::{Array2, Axis, Zip};
use samedoku_vision::picture::network::{Layer, Layers, Network, Weights};

use crate::dice::Dice;
use crate::lesson::Lesson;

type Matrix = Array2<f32>;

const DECAY: f32 = 0.03;

pub struct Learner {
    layers: Layers,
    factors: Vec<Parameter>,
    biases: Vec<Parameter>,
    steps: i32,
}

struct Parameter {
    values: Matrix,
    momentum: Matrix,
    variance: Matrix,
}

impl Learner {
    pub fn new(layers: Layers, dice: &mut Dice) -> Self {
        let factors = layers.map(|layer| {
            let reach = (12.0 / layer.patch() as f32).sqrt();
            Matrix::from_shape_simple_fn((layer.patch(), layer.outputs), || dice.spread(reach))
        });
        let biases = layers.map(|layer| Matrix::zeros((1, layer.outputs)));
        let (factors, biases) = (factors.map(Parameter::new), biases.map(Parameter::new));
        Self { layers, factors: factors.into(), biases: biases.into(), steps: 0 }
    }

    pub fn network(&self) -> Network {
        let flat = |parameter: &Parameter| parameter.values.iter().copied().collect();
        let weights = |(factors, biases)| Weights { factors: flat(factors), biases: flat(biases) };
        Network(self.layers, self.factors.iter().zip(&self.biases).map(weights).collect())
    }

    /// Takes one step, and gives the mean loss before it.
    pub fn learn(&mut self, examples: &[Lesson], rate: f32) -> f32 {
        self.steps += 1;
        let (inputs, mut slopes) = self.forward(examples);
        let mut loss = 0.0;
        let outputs = slopes.ncols();
        for (outputs, example) in flat_mut(&mut slopes).chunks_mut(outputs).zip(examples) {
            loss += example.replace_by_slopes(outputs);
        }
        for (index, patches) in inputs.iter().enumerate().rev() {
            let factor_slopes = patches.t().dot(&slopes);
            let bias_slopes = slopes.sum_axis(Axis(0)).insert_axis(Axis(0));
            if index > 0 {
                let mut back = slopes.dot(&self.factors[index].values.t());
                back.zip_mut_with(patches, |slope, &input| *slope *= f32::from(input > 0.0));
                slopes = fold(self.layers[index], &back);
            }
            self.factors[index].step(&factor_slopes, rate, DECAY, self.steps);
            self.biases[index].step(&bias_slopes, rate, 0.0, self.steps);
        }
        loss / examples.len() as f32
    }

    /// The patches that each layer saw, and the last layer's outputs.
    fn forward(&self, examples: &[Lesson]) -> (Vec<Matrix>, Matrix) {
        let pixels: Vec<f32> = examples.iter().flat_map(|example| example.ink).collect();
        let mut values = ndarray::Array1::from(pixels).insert_axis(Axis(1));
        let mut inputs = Vec::new();
        for (index, &layer) in self.layers.iter().enumerate() {
            if index > 0 {
                values.mapv_inplace(|value| value.max(0.0));
            }
            let patches = unfold(layer, flat_mut(&mut values));
            values = patches.dot(&self.factors[index].values) + &self.biases[index].values;
            inputs.push(patches);
        }
        (inputs, values)
    }
}

impl Parameter {
    fn new(values: Matrix) -> Self {
        let zeros = Matrix::zeros(values.dim());
        Self { values, momentum: zeros.clone(), variance: zeros }
    }

    fn step(&mut self, slopes: &Matrix, rate: f32, decay: f32, steps: i32) {
        let unbiased = (1.0 - 0.99f32.powi(steps)).sqrt() / (1.0 - 0.9f32.powi(steps));
        let all = Zip::from(&mut self.values).and(&mut self.momentum).and(&mut self.variance);
        all.and(slopes).for_each(|value, momentum, variance, &slope| {
            // The tiny terms keep idle weights clear of subnormal numbers, which are slow.
            *momentum = 0.9 * *momentum + 0.1 * slope + 1e-20;
            *variance = 0.99 * *variance + 0.01 * slope * slope + 1e-14;
            *value -= rate * (unbiased * *momentum / variance.sqrt() + decay * *value);
        });
    }
}

/// A row for each place of the kernel in each example, so that a convolution is a product.
fn unfold(layer: Layer, values: &[f32]) -> Matrix {
    let rows: Vec<_> = layer.kernel_rows().collect();
    let examples = values.chunks(layer.side * layer.side * layer.inputs);
    let places = examples.len() * layer.output_side().pow(2);
    let mut patches = Vec::with_capacity(places * layer.patch());
    for example in examples {
        rows.iter().for_each(|row| patches.extend_from_slice(&example[row.clone()]));
    }
    Matrix::from_shape_vec((places, layer.patch()), patches).expect("a patch for each place")
}

/// Adds each patch back where [`unfold`] took it.
fn fold(layer: Layer, patches: &Matrix) -> Matrix {
    let rows: Vec<_> = layer.kernel_rows().collect();
    let (area, examples) = (layer.side.pow(2), patches.nrows() / layer.output_side().pow(2));
    let mut values = Matrix::zeros((examples * area, layer.inputs));
    let patches = patches.as_standard_layout();
    let mut parts = patches.as_slice().unwrap_or_default().chunks(layer.kernel * layer.inputs);
    for example in flat_mut(&mut values).chunks_mut(area * layer.inputs) {
        for (row, part) in rows.iter().zip(&mut parts) {
            example[row.clone()].iter_mut().zip(part).for_each(|(sum, slope)| *sum += slope);
        }
    }
    values
}

fn flat_mut(matrix: &mut Matrix) -> &mut [f32] {
    matrix.as_slice_mut().expect("matrices are stored by row")
}

#[cfg(test)]
mod tests {
    use samedoku_vision::picture::network::LAYERS;

    use super::*;
    use crate::example::Example;

    fn noise(dice: &mut Dice) -> Vec<Lesson> {
        let example = |class| {
            let ink = std::array::from_fn(|_| dice.spread(1.0));
            Example { ink, class, handwritten: class == 2, decorated: class == 3 }.into()
        };
        (1..4).map(example).collect()
    }

    #[test]
    fn the_reader_computes_what_the_learner_does() {
        let mut dice = Dice::new(1);
        let (mut learner, examples) = (Learner::new(LAYERS, &mut dice), noise(&mut dice));
        learner.learn(&examples, 0.001);
        let network = learner.network();
        let read = examples.iter().flat_map(|example| network.run(&example.ink));
        for (read, learnt) in read.zip(learner.forward(&examples).1) {
            assert!((read - learnt).abs() < 1e-3, "{read} is not {learnt}");
        }
    }

    #[test]
    fn a_few_examples_are_soon_known_by_heart() {
        let mut dice = Dice::new(2);
        let (mut learner, examples) = (Learner::new(LAYERS, &mut dice), noise(&mut dice));
        let losses: Vec<f32> = (0..8).map(|_| learner.learn(&examples, 0.001)).collect();
        assert!(losses[7] < losses[0] / 5.0, "{losses:?}");
    }
}
