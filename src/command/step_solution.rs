//! One solution of a step, as it is written in a mode.

use crate::cube::{Color, Mode};
use crate::notation::Algorithm;
use crate::solver::steps::Found;

pub(crate) struct StepSolution {
    /// With the rotation first, where there is one.
    pub(crate) moves: Algorithm,
    pub(crate) length: usize,
    /// Those of its bottom or axis, and then those of its pair or side.
    pub(crate) colors: Vec<Vec<Color>>,
    pub(crate) is_on_inverse: bool,
}

impl StepSolution {
    pub(super) fn new(found: &Found, mode: Mode) -> Self {
        let (moves, length) = found.written(mode);
        Self {
            moves,
            length,
            colors: found.colors.clone(),
            is_on_inverse: found.is_on_inverse,
        }
    }
}
