//! Famous puzzles and the seeds of popular generators, known by the keys of their minlex forms.

use samedoku_solver::collection::KeyKind;
use samedoku_solver::sudoku::Grid;
use serde::{Deserialize, Serialize};

/// Where a puzzle that many people have comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WellKnown {
    /// A seed of petewritescode/sudoku-gen.
    SudokuGen,
    /// A seed of teogor/sudoklify.
    Sudoklify,
    /// Project Euler's problem 96.
    Euler,
    /// Wikipedia's example.
    Wikipedia,
    /// Arto Inkala's puzzle of 2012.
    Inkala,
}

impl WellKnown {
    /// What these givens are known as, in any disguise.
    pub fn of(givens: &Grid) -> Option<Self> {
        let key = KeyKind::Form.of(givens);
        // Fame comes first, since it explains more than a generator does.
        let lists = [
            (Self::Wikipedia, WIKIPEDIA),
            (Self::Inkala, INKALA),
            (Self::Euler, EULER),
            (Self::SudokuGen, SUDOKU_GEN),
            (Self::Sudoklify, SUDOKLIFY),
        ];
        lists.into_iter().find(|(_, keys)| keys.contains(&key)).map(|(known, _)| known)
    }

    /// Whether people have it from a generator, each in another disguise.
    pub fn is_seed(self) -> bool {
        matches!(self, Self::SudokuGen | Self::Sudoklify)
    }

    /// What it is, to follow "This is".
    pub fn name(self) -> &'static str {
        match self {
            Self::SudokuGen => "a seed of the generator sudoku-gen",
            Self::Sudoklify => "a seed of the generator Sudoklify",
            Self::Euler => "a puzzle of Project Euler’s problem 96",
            Self::Wikipedia => "Wikipedia’s example",
            Self::Inkala => "Arto Inkala’s famous puzzle of 2012",
        }
    }
}

#[rustfmt::skip]
const SUDOKU_GEN: &[u64] = &[
    0x08aa2c6cd90dd590, 0x0f9c2285c074a34f, 0x138ceaf9a3b1f467, 0x1c626682e963891d,
    0x356f20dc85a3d90d, 0x3b851ba6513dcfb7, 0x3f5c4ff8d55311b7, 0x43121f19d4db01fe,
    0x4edd1d3894b94c0f, 0x517f64f025c36eb4, 0x5829742205895393, 0x5c26a0867b6dcda9,
    0x5dfee781a02d4e5b, 0x8c1951e3fabdab3b, 0x9e5ebd047368c64d, 0xa58726136abd92c4,
    0xafce63461a6777f3, 0xb1ac0e182abd9181, 0xb72e32377f83bc1f, 0xb9d9d40b0724c6b0,
    0xc62dfbd587f0f38c, 0xc9d2327d16fe8624, 0xcad0423754e6e60c, 0xcceb740bb582753e,
    0xccf584012573de1a, 0xcd76f7f41548633a, 0xd6facfe422cb0854, 0xda2fc720db577ab2,
    0xe4130243123a3bda, 0xe9f5438049407d6b, 0xec077c249accbc95, 0xee6059095048e1c4,
    0xefe7d3f514f9a56e, 0xfcc570cb1dd86690,
];
#[rustfmt::skip]
const SUDOKLIFY: &[u64] = &[
    0x05f062e89cf87bf4, 0x06f2353d0a222cd7, 0x0ee4237b0bc309f6, 0x1032ee83e5f8df56,
    0x1474c3823968b411, 0x1638f7a167bdad83, 0x1bfaac6108034d1f, 0x1fbb9175f2c682cb,
    0x21d3f452a9c484f9, 0x2929e736ba68347c, 0x2ad1e0b9eeb5e07d, 0x2adb9dafc9a11f84,
    0x2e42538b12aaf56c, 0x31c5f7dd887110cc, 0x3838c2852c5a52e0, 0x3b45c2a124e0c1f4,
    0x42942dade6760dcc, 0x4806400c3797b0e5, 0x4ad6e3c561c1a679, 0x57ba09705cc342fa,
    0x651192e1289495ca, 0x6a394217502653f9, 0x80dd338349bd53f7, 0x8ff37eed0d9d2030,
    0x96ef3211c75e59f3, 0x972c8eabd2f14c2a, 0xa48ee9e82079780f, 0xa54c0040f69bfade,
    0xac997872adac6192, 0xb3360c98421245de, 0xbe43ebac6a5d3856, 0xbf25fe6a559f881f,
    0xd978a0bd36a48465, 0xdc651dba8c950d87, 0xe3ea1df5161871e2, 0xe78a9d577f9b882a,
    0xf300638e4b8360c4, 0xf6388c0df84685db,
];
#[rustfmt::skip]
const EULER: &[u64] = &[
    0x0187773d1b01ff40, 0x031c8627b5603868, 0x0f595bd84eead446, 0x35e222d3a727b5a0,
    0x3df36c56628923aa, 0x3ff49a5dd9a28a28, 0x4afefdc2a2c4ce24, 0x52e04b5f9b039b38,
    0x55b0dc2531198bc2, 0x57b9bf04331f3e1e, 0x59011bebda3187bb, 0x5ab1d190a72772b6,
    0x65f246e60d425680, 0x6606f8521b74a8e3, 0x6a91ca2346f2868f, 0x6c5f7607c86bb5b1,
    0x6e00a72899a17c35, 0x738c1f25c69fd505, 0x76870eb67d78490b, 0x7c13215cb73754d3,
    0x7d7a0ff6b6576983, 0x886970a557305494, 0x8a7d2be3820f8507, 0x928c133ee2bfe88e,
    0x9506d6f2c25cc41c, 0x95792188ea12e2ae, 0x9842574b628af42b, 0x9927eafdc64843df,
    0x9c7aaba21ac79efe, 0x9cd6e6a2eb624e19, 0x9f4cbbbb190383b8, 0x9f7c98a80ca11db3,
    0xa188ffee0e130ab6, 0xa9f562f883461328, 0xaa9d3309770ffe3f, 0xabbb50ecdf2f2de1,
    0xba7c620a4000fb2a, 0xbcd10dd8027182a6, 0xbdd2a973a36392b8, 0xc12dd8a1a2019edb,
    0xc1b83eb7af2b16e4, 0xc81aed8bd74d8b9f, 0xcc6a55f76e0ad208, 0xcc7a7c1550e0cf11,
    0xcf97f3b9166f6de7, 0xd333707b3d1feb8e, 0xd8807cae44877ff1, 0xda3e3a3f684277e2,
    0xdfe3335eb9752fba, 0xe8894eb900e1d9ce, 0xf0608b277a1e95f4,
];
const WIKIPEDIA: &[u64] = &[0xae26e4680cf75ea7];
const INKALA: &[u64] = &[0xc9a71c8bd4ab9aee];
