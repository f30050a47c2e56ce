//! The built-in tables, and all that gives their entries a meaning.
//!
//! The build script in `build` fills them. It compiles `cube`, `cubie` and the files of this folder
//! a second time, all but `pruning` and `insertions`, which read what it has written.
//!
//! # The forms of a cube and of a move
//!
//! The program as a whole knows a `Cube` of stickers, a `CubieCube` of pieces, and a `Move`. Each
//! other form is there because a search needs its speed, and stays inside the searches:
//!
//! | form | what it is | what it makes fast |
//! |---|---|---|
//! | `Effect` | six slots of a `CubieCube`, in one word | sorting and finding insertions |
//! | `Phase1Coord`, `Phase2Coord` | all that one phase needs | turning by a few look-ups or shifts |
//! | `search::Pattern` | places of chosen stickers | part of a cube, turned by any layer |
//! | `MoveIndex` | one of the 18 face turns | indexing tables; `MoveSet` and `Path` pack several |
//! | `AxisTurn` | turns of two opposite faces | cancelling moves around an insertion |

mod axis_turn;
mod bloom;
pub(crate) mod coordinate;
mod effect;
mod flood;
mod hardware;
mod insertions;
pub(crate) mod move_filter;
mod moves;
mod phases;
mod pruning;
mod symmetry;

pub(crate) use axis_turn::{AxisTurn, cancelled, effect, length};
pub(crate) use bloom::{BloomFilter, FilterWord, Hashed};
pub(crate) use effect::{Effect, FEW_PIECES, SlotSet, unsolved};
pub(crate) use flood::{flood, reached};
pub(crate) use hardware::{prefer_huge_pages, prefetch, vectorized};
pub(crate) use insertions::{KnownEffect, StoredAlgorithm};
pub(crate) use moves::{MOVE_CUBES, MoveIndex, MoveSet, Path, after_moves, each_bit};
pub(crate) use phases::{CORNER_BITS, Phase1Coord, Phase2Coord, PhaseCoord, corner_rank};
pub(crate) use pruning::{PHASE_1, PHASE_2, Pruning, TABLES, phase_1_moves};
pub(crate) use symmetry::{Image, Lowest, SYMMETRIES, Stabilizer, inverse_symmetry, renamed};
