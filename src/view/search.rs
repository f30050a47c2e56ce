//! The words for long searches, for why one fails, and for the optimal solver's table.

use std::path::Path;
use std::time::Duration;

use super::page::{Page, Place};
use crate::cubie::Slot;
use crate::search::{Activity, Obstacle, Progress, TableFault, TableNotice};
use crate::solver::SearchError;
use crate::text::{Language, Phrase, joined, path_text, width};

const BAR_COLUMNS: usize = 24;
const RULED_OUT: Phrase<1> =
    Phrase::new("None of {0} moves or fewer.", "{0}수 이하로는 안 됩니다.");
const NO_MORE: Phrase<1> = Phrase::new(
    "No more of {0} moves or fewer.",
    "{0}수 이하로는 더 없습니다.",
);
const SEARCHING: Phrase = Phrase::new("Searching.", "찾는 중입니다.");
const SECONDS_LEFT: Phrase<1> = Phrase::new("At most {0} s to go.", "길어야 {0}초 남았습니다.");
const MINUTES_LEFT: Phrase<1> = Phrase::new("At most {0} min to go.", "길어야 {0}분 남았습니다.");
const ENTER_STOPS: Phrase = Phrase::new("Enter stops.", "멈추려면 Enter.");
const AWAITING: Phrase = Phrase::new(
    "Another cube program has the table in hand; waiting.",
    "다른 cube 프로그램이 표를 다루고 있어 기다립니다.",
);
const MAKING: Phrase<2> = Phrase::new(
    "Making the optimal solver's table, once: {0} MB in {1}",
    "최단 해법용 표를 한 번만 만듭니다: {0} MB, {1}",
);
const MAKING_IN_MEMORY: Phrase<1> = Phrase::new(
    "Making the optimal solver's table, {0} MB in memory. Set CUBE_HOME to keep it.",
    "최단 해법용 표 {0} MB를 메모리에 만듭니다. 보관하려면 CUBE_HOME을 설정하세요.",
);
const NOT_SAVED: Phrase<2> = Phrase::new(
    "The table cannot be saved, and will have to be made again next time. {0}: {1}",
    "표를 저장할 수 없어 다음에 다시 만들어야 합니다. {0}: {1}",
);
const UNFINISHED: Phrase = Phrase::new(
    "The table is not finished. `cube tables make` makes it.",
    "표를 다 만들지 못했습니다. `cube tables make`로 만들 수 있습니다.",
);
const MISSING: Phrase<2> = Phrase::new(
    "The optimal solver has no table yet. It takes {0} MB in {1}",
    "최단 해법용 표가 아직 없습니다. 만들면 {0} MB를 차지합니다: {1}",
);
const OTHER_VERSION: Phrase<1> = Phrase::new(
    "This table is from another version of cube, and is not used: {0}",
    "다른 버전의 cube가 만든 표라서 쓰지 않습니다: {0}",
);
const DAMAGED: Phrase<1> = Phrase::new(
    "This table is damaged, and is not used: {0}",
    "손상된 표라서 쓰지 않습니다: {0}",
);
const UNREADABLE: Phrase<2> = Phrase::new(
    "The table cannot be read. {0}: {1}",
    "표를 읽을 수 없습니다. {0}: {1}",
);
const OUT_OF_MEMORY: Phrase<1> = Phrase::new(
    "The optimal solver needs {0} MB of memory for this cube, and cannot have it. Plain `solve` \
     needs little.",
    "이 큐브의 최단 해법을 찾으려면 메모리 {0} MB가 필요한데 확보할 수 없습니다. 그냥 `solve`는 \
     메모리를 거의 쓰지 않습니다.",
);
const UNSOLVED: Phrase = Phrase::new(
    "The solver found no solution that passes its check. This is a bug in cube.",
    "솔버가 검증을 통과하는 해법을 찾지 못했습니다. cube의 버그입니다.",
);
const CANCELLED: Phrase = Phrase::new(
    "The search was stopped before it had an answer.",
    "답을 찾기 전에 탐색을 멈췄습니다.",
);
const NO_CROSS: Phrase = Phrase::new(
    "A pair needs a cross, and there is none here. `find cross` finds one.",
    "페어를 넣으려면 십자가 있어야 하는데 없습니다. `find cross`로 찾아보세요.",
);
const NO_OPEN_SLOT: Phrase = Phrase::new(
    "All four pairs are in. `case` names what is left.",
    "페어 넷이 모두 들어가 있습니다. 남은 것은 `case`로 보세요.",
);
const NO_DOMINO: Phrase = Phrase::new(
    "HTR starts from domino reduction, and there is none here. `find dr` finds one.",
    "HTR은 도미노 리덕션에서 시작하는데 아직 아닙니다. `find dr`로 찾아보세요.",
);
const TOO_LONG: Phrase<1> = Phrase::new(
    "There is no way of fewer than {0} moves, and longer ones would take too long to find. \
     `solve --optimal` finds the shortest solution of any cube, and `solve` a short one at once.",
    "{0}수보다 짧은 해법은 없고, 더 긴 것은 찾는 데 너무 오래 걸립니다. 어떤 큐브든 \
     `solve --optimal`은 최단 해법을, `solve`는 짧은 해법을 바로 찾습니다.",
);
const NONE_WITHIN: Phrase<1> = Phrase::new(
    "There is no way of {0} moves or fewer.",
    "{0}수 이하의 해법은 없습니다.",
);
const BROKEN_CHAIN: Phrase<1> = Phrase::new(
    "No way on to `{0}` was found that keeps the steps before it. Try smaller steps, as in \
     eo,dr,htr,solved or cross,pair,pair, and no --max.",
    "앞 단계를 유지하면서 `{0}` 단계로 가는 길을 찾지 못했습니다. --max 없이 eo,dr,htr,solved나 \
     cross,pair,pair처럼 작은 단계로 나눠 보세요.",
);
const NEVER: Phrase<1> = Phrase::new(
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

/// Gives one line, with as many of its parts as fit.
pub(crate) fn progress_line(
    page: Page,
    has_keyboard: bool,
    progress: &Progress,
    left: Option<Duration>,
) -> String {
    let state = match (progress.activity, progress.at_least) {
        (Activity::Searching, 0) => page.say(SEARCHING),
        (Activity::Searching, at_least) if progress.listed > 0 => {
            page.fill(NO_MORE, [&(at_least - 1)])
        }
        (Activity::Searching, at_least) => page.fill(RULED_OUT, [&(at_least - 1)]),
        (Activity::MakingTable, _) => bar(progress.done.unwrap_or_default()),
        (Activity::AwaitingTable, _) => page.say(AWAITING),
    };
    let stop = (page.place != Place::Shell && has_keyboard).then(|| page.say(ENTER_STOPS));
    let left = left.map(|left| time_left(page.language, left));
    let parts = [Some(state), left, stop];
    let line = |count: usize| joined(parts[..count].iter().flatten(), " ");
    let fitting = (1..=parts.len())
        .rev()
        .map(line)
        .find(|line| width(line) <= page.columns);
    fitting.unwrap_or_default()
}

fn time_left(language: Language, left: Duration) -> String {
    match left.as_secs() + 1 {
        seconds @ ..120 => language.fill(SECONDS_LEFT, [&seconds]),
        seconds => language.fill(MINUTES_LEFT, [&seconds.div_ceil(60)]),
    }
}

pub(crate) fn table_notice(language: Language, notice: &TableNotice) -> String {
    match notice {
        TableNotice::Making(bytes, Some(path)) => {
            language.fill(MAKING, [&megabytes(*bytes), &path_text(path)])
        }
        TableNotice::Making(bytes, None) => language.fill(MAKING_IN_MEMORY, [&megabytes(*bytes)]),
        TableNotice::Rejected(path, fault) => table_fault(language, path, 0, fault),
        TableNotice::NotSaved(path, error) => language.fill(NOT_SAVED, [&path_text(path), error]),
        TableNotice::Unfinished => language.say(UNFINISHED),
    }
}

pub(crate) fn table_fault(
    language: Language,
    path: &Path,
    bytes: usize,
    fault: &TableFault,
) -> String {
    let path = path_text(path);
    match fault {
        TableFault::Missing => language.fill(MISSING, [&megabytes(bytes), &path]),
        TableFault::OtherVersion => language.fill(OTHER_VERSION, [&path]),
        TableFault::Damaged => language.fill(DAMAGED, [&path]),
        TableFault::Unreadable(error) => language.fill(UNREADABLE, [&path, error]),
    }
}

pub(crate) fn search_error(language: Language, error: SearchError) -> String {
    language.say(match error {
        SearchError::OutOfMemory(bytes) => {
            return language.fill(OUT_OF_MEMORY, [&megabytes(bytes)]);
        }
        SearchError::TooLong(length) => return language.fill(TOO_LONG, [&length]),
        SearchError::NoneWithin(length) => return language.fill(NONE_WITHIN, [&length]),
        SearchError::BrokenChain(step) => return language.fill(BROKEN_CHAIN, [&step]),
        SearchError::OutOfReach(why) => return language.fill(NEVER, [&obstacle(language, why)]),
        SearchError::Stopped => CANCELLED,
        SearchError::FailedCheck => UNSOLVED,
        SearchError::NoCross => NO_CROSS,
        SearchError::NoOpenSlot => NO_OPEN_SLOT,
        SearchError::NoDomino => NO_DOMINO,
    })
}

fn obstacle(language: Language, obstacle: Obstacle) -> String {
    let (phrase, sticker) = match obstacle {
        Obstacle::SwappedCorners => return language.say(SWAPPED),
        Obstacle::Together => return language.say(TOGETHER),
        Obstacle::Stranded(at) => (STRANDED, at),
        Obstacle::Misoriented(at) if Slot::of(at).is_some_and(Slot::is_corner) => (TWISTED, at),
        Obstacle::Misoriented(at) => (FLIPPED, at),
    };
    let place = Slot::of(sticker).map_or(sticker.face().to_string(), |slot| slot.to_string());
    language.fill(phrase, [&place])
}

fn bar(done: f64) -> String {
    let filled = "#".repeat((done * BAR_COLUMNS as f64) as usize);
    format!("[{filled:.<BAR_COLUMNS$}] {:3.0}%", done * 100.0)
}

pub(crate) fn megabytes(bytes: usize) -> usize {
    bytes.div_ceil(1_000_000)
}
