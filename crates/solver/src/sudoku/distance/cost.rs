//! What a search minimises.

/// A geometry costs the [worst](Self::worst) less its *score*. Each cell that agrees scores 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// The cells that differ. Each cell that is filled in both grids scores 1 more.
    Differing,
    /// The givens of the fixed grid that the moving grid does not hold.
    Lost,
}

impl Cost {
    /// The cost where no givens meet.
    #[inline(always)]
    pub fn worst(self, fixed_givens: u8, moving_givens: u8) -> u8 {
        match self {
            Self::Differing => fixed_givens + moving_givens,
            Self::Lost => fixed_givens,
        }
    }

    /// What so many cells score for being filled in both grids.
    #[inline(always)]
    pub fn score_of_overlap(self, overlap: i16) -> i16 {
        match self {
            Self::Differing => overlap,
            Self::Lost => 0,
        }
    }

    /// The least cost where `gaps` cells are filled in only one of the grids.
    #[inline(always)]
    pub fn of_gaps(self, gaps: u8, fixed_givens: u8, moving_givens: u8) -> i8 {
        match self {
            Self::Differing => gaps as i8,
            Self::Lost => ((gaps + fixed_givens - moving_givens) / 2) as i8,
        }
    }
}
