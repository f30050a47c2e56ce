//! Why a search has no answer.

use super::OptimalError;
use crate::cubie::Slot;
use crate::error::{Cause, Error};
use crate::search::{Control, Obstacle};
use crate::text::{Message, Phrase};

/// The solver's answer failed its own check. This would be a bug in the solver.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the solver found no solution that passes its check")]
#[non_exhaustive]
pub struct SolveError;

/// Why a search has no answer. Of the reasons why a step cannot start, a later one says more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SearchError {
    Stopped,
    /// The search needs so many bytes.
    OutOfMemory(usize),
    NoCross,
    /// The cross has all four pairs.
    NoOpenSlot,
    NoDomino,
    OutOfReach(Obstacle),
    /// No solution has fewer moves than this, and longer ones would take too long to find.
    TooLong(usize),
    /// No solution has so many moves or fewer.
    NoneWithin(usize),
    /// A chain cannot go on to this step.
    BrokenChain(&'static str),
}

impl SearchError {
    /// Returns why a control has stopped its search: for lack of memory, or on request.
    pub(crate) fn stopped(control: &Control) -> Self {
        control.lacking.map_or(Self::Stopped, Self::OutOfMemory)
    }
}

const CANCELLED: Cause = Cause::new(
    "cancelled",
    "The search was stopped before it had an answer.",
    "답을 찾기 전에 탐색을 멈췄습니다.",
);
const OUT_OF_MEMORY: Cause<1> = Cause::new(
    "out_of_memory",
    "This search needs {0} MB of memory, and cannot have it. Plain `solve` \
     needs little.",
    "이 탐색에는 메모리 {0} MB가 필요한데 확보할 수 없습니다. 그냥 `solve`는 \
     메모리를 거의 쓰지 않습니다.",
);
const UNSOLVED: Cause = Cause::new(
    "solver_failed",
    "The solver found no solution that passes its check. This is a bug in cube.",
    "솔버가 검증을 통과하는 해법을 찾지 못했습니다. cube의 버그입니다.",
);
const NO_CROSS: Cause = Cause::new(
    "missing_start",
    "A pair needs a cross, and there is none here. `find cross` finds one.",
    "페어를 넣으려면 십자가 있어야 하는데 없습니다. `find cross`로 찾아보세요.",
);
const NO_OPEN_SLOT: Cause = Cause::new(
    "missing_start",
    "All four pairs are in. `case` names what is left.",
    "페어 넷이 모두 들어가 있습니다. 남은 것은 `case`로 보세요.",
);
const NO_DOMINO: Cause = Cause::new(
    "missing_start",
    "This step starts from domino reduction, and there is none here. `find dr` finds one.",
    "이 단계는 도미노 리덕션에서 시작하는데 아직 아닙니다. `find dr`로 찾아보세요.",
);
const TOO_LONG: Cause<1> = Cause::new(
    "too_long",
    "There is no way of fewer than {0} moves, and longer ones would take too long to find. \
     `solve --optimal` finds the shortest solution of any cube, and `solve` a short one at once.",
    "{0}수보다 짧은 해법은 없고, 더 긴 것은 찾는 데 너무 오래 걸립니다. 어떤 큐브든 \
     `solve --optimal`은 최단 해법을, `solve`는 짧은 해법을 바로 찾습니다.",
);
const NONE_WITHIN: Cause<1> = Cause::new(
    "too_long",
    "There is no way of {0} moves or fewer.",
    "{0}수 이하의 해법은 없습니다.",
);
const BROKEN_CHAIN: Cause<1> = Cause::new(
    "too_long",
    "No way on to `{0}` was found that keeps the steps before it. A step that is done stays as it \
     is, whatever --on or --subset asks. Otherwise try without --max, or with smaller steps, as in \
     cross,pair,pair.",
    "앞 단계를 유지하면서 `{0}` 단계로 가는 길을 찾지 못했습니다. 이미 끝난 단계는 --on이나 --subset과 \
     달라도 그대로 둡니다. 그 때문이 아니라면 --max를 빼거나 cross,pair,pair처럼 작은 단계로 나눠 보세요.",
);
const NEVER: Cause<1> = Cause::new(
    "out_of_reach",
    "These moves can never do it: {0}",
    "이 회전들로는 할 수 없습니다. {0}",
);
const STRANDED: Phrase<1> = Phrase::new(
    "they cannot bring the piece at {0} to its place.",
    "{0} 자리의 조각을 제자리로 옮기지 못합니다.",
);

const FLIPPED: Phrase<1> = Phrase::new(
    "edges are flipped, such as the one at {0}, and they flip none.",
    "{0} 자리처럼 뒤집힌 엣지가 있는데, 엣지를 뒤집지 못합니다.",
);

const TWISTED: Phrase<1> = Phrase::new(
    "corners are twisted, such as the one at {0}, and they twist none.",
    "{0} 자리처럼 비틀린 코너가 있는데, 코너를 비틀지 못합니다.",
);

const SWAPPED: Phrase = Phrase::new(
    "corners are swapped, in a way that they cannot put right.",
    "코너끼리 자리가 바뀌어 있는데, 그 배열은 되돌리지 못합니다.",
);

const TOGETHER: Phrase = Phrase::new(
    "they can bring each piece to its place, but not all at once.",
    "조각 하나하나는 제자리로 옮길 수 있어도 한꺼번에 맞추지는 못합니다.",
);

impl From<SearchError> for Error {
    fn from(error: SearchError) -> Self {
        match error {
            SearchError::Stopped => CANCELLED.into(),
            SearchError::OutOfMemory(bytes) => OUT_OF_MEMORY.with([&megabytes(bytes)]),
            SearchError::NoCross => NO_CROSS.into(),
            SearchError::NoOpenSlot => NO_OPEN_SLOT.into(),
            SearchError::NoDomino => NO_DOMINO.into(),
            SearchError::OutOfReach(why) => NEVER.with([&obstacle(why)]),
            SearchError::TooLong(length) => TOO_LONG.with([&length]),
            SearchError::NoneWithin(length) => NONE_WITHIN.with([&length]),
            SearchError::BrokenChain(step) => BROKEN_CHAIN.with([&step]),
        }
    }
}

impl From<SolveError> for Error {
    fn from(_: SolveError) -> Self {
        UNSOLVED.into()
    }
}

impl From<OptimalError> for Error {
    fn from(error: OptimalError) -> Self {
        match error {
            OptimalError::OutOfMemory(bytes) => SearchError::OutOfMemory(bytes).into(),
            OptimalError::Solve(error) => error.into(),
        }
    }
}

fn obstacle(obstacle: Obstacle) -> Message {
    let (phrase, sticker) = match obstacle {
        Obstacle::SwappedCorners => return SWAPPED.with([]),
        Obstacle::Together => return TOGETHER.with([]),
        Obstacle::Stranded(at) => (STRANDED, at),
        Obstacle::Misoriented(at) if Slot::of(at).is_some_and(Slot::is_corner) => (TWISTED, at),
        Obstacle::Misoriented(at) => (FLIPPED, at),
    };
    let place = Slot::of(sticker).map_or(sticker.face().to_string(), |slot| slot.to_string());
    phrase.with([&place])
}

pub(crate) fn megabytes(bytes: usize) -> usize {
    bytes.div_ceil(1_000_000)
}
