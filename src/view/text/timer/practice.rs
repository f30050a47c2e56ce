//! What the timer says.

use std::time::Duration;

use crate::command::{
    CrossAttempt, Cue, DrilledCase, Edited, Opening, Phase, PracticeAnswer, Summary, Timed,
};
use crate::cube::Hold;
use crate::phrase::{Language, Phrase};
use crate::timer::{Average, Edit, INSPECTION, Penalty, Time, inspection_penalty};
use crate::view::page::{Page, Place, joined};
use crate::view::quoting::{escaped, quoted};
use crate::view::text::learn::lesson::spelt;
use crate::view::text::names::color_name;
use crate::view::text::speed::steps;
use crate::view::text::timer::statistics::or_dash;

/// The averages that follow each solve, by their sizes.
const SHOWN: [usize; 2] = [5, 12];
/// The seconds of an inspection that a judge calls out.
const CALLS: [u64; 2] = [8, 12];

const OPENING: Phrase<2> = Phrase::new(
    "Session `{0}`. Solves so far: {1}.",
    "세션 `{0}`. 지금까지의 솔브: {1}.",
);
const SCRAMBLE: Phrase<2> = Phrase::new(
    "Scramble with {0} on top and {1} in front.",
    "{0}을 위로, {1}을 앞으로 잡고 섞으세요.",
);
const ENTER: Phrase = Phrase::new(
    "Enter starts the clock and stops it.",
    "Enter로 시작하고 Enter로 멈춥니다.",
);
const ENTER_INSPECTS: Phrase = Phrase::new(
    "Enter starts the inspection, then the clock, and then stops it.",
    "Enter를 누를 때마다 미리보기 시작, 솔브 시작, 멈춤입니다.",
);
const BAR: Phrase = Phrase::new(
    "Space starts the clock, and any key stops it.",
    "스페이스로 시작하고 아무 키로 멈춥니다.",
);
const BAR_INSPECTS: Phrase = Phrase::new(
    "Space starts the inspection and then the clock, and any key stops it. Esc gives up an \
     inspection.",
    "스페이스를 한 번 누르면 미리보기, 또 누르면 솔브가 시작되고, 아무 키로 멈춥니다. 미리보기는 \
     Esc로 취소합니다.",
);
const LET_GO: Phrase = Phrase::new("Let go to start.", "손을 떼면 시작합니다.");
const OTHER_WORDS: Phrase = Phrase::new(
    "Or type a time, `+2`, `dnf`, `delete`, `skip`, `stats`, `session NAME`, `help` or `done`.",
    "기록을 직접 입력하거나 `+2`, `dnf`, `delete`, `skip`, `stats`, `session 이름`, `help`, \
     `done`을 쓸 수도 있습니다.",
);
const CROSSES: Phrase = Phrase::new(
    "Then type the moves of your cross, with any rotations, or `skip`, or `done`.",
    "그다음 십자를 맞추는 회전을 큐브 회전까지 입력하세요. 넘기려면 `skip`, 끝내려면 \
     `done`입니다.",
);
const INSPECTING: Phrase<1> = Phrase::new("Inspection: {0}", "미리보기: {0}");
const CALL: Phrase<1> = Phrase::new("{0} seconds!", "{0}초!");
const RUNNING: Phrase = Phrase::new("Go! Enter stops.", "시작! Enter로 멈춥니다.");
const LATE: Phrase<1> = Phrase::new(
    "The inspection was too long: {0}.",
    "미리보기가 길었습니다: {0}.",
);
const CANCELLED: Phrase = Phrase::new("Nothing was recorded.", "기록하지 않았습니다.");
const ABOUT: Phrase<1> = Phrase::new("// After {0}", "// 스크램블: {0}");
const WAITING: Phrase<1> = Phrase::new("Next scramble: {0}", "다음 스크램블: {0}");
const SOLVE: Phrase<2> = Phrase::new("Solve {0}: {1}", "{0}번째 솔브: {1}");
const UNSAVED: Phrase<1> = Phrase::new("{0}, NOT SAVED", "{0}, 저장하지 못함");
const NEW_BEST: Phrase<1> = Phrase::new("New best: {0}!", "최고 기록: {0}!");
const PLACE: Phrase<2> = Phrase::new("`{0}`, solve {1}: ", "`{0}`의 {1}번째 솔브: ");
const NOW: Phrase<1> = Phrase::new("Now {0}", "이제 {0}");
const NOTED: Phrase<2> = Phrase::new("Note on {0}: {1}", "{0}의 메모: {1}");
const DELETED: Phrase<1> = Phrase::new("Deleted {0}", "{0} 삭제함");
const RESTORED: Phrase<1> = Phrase::new("{0} is back", "{0} 되살림");
const AS_SHORT: Phrase<2> = Phrase::new(
    "Your {0} cross has length {1}, and none is shorter.",
    "{0} 십자를 {1}수에 맞췄습니다. 최단입니다.",
);
const LONGER: Phrase<2> = Phrase::new(
    "Your {0} cross has length {1}. The shortest:",
    "{0} 십자를 {1}수에 맞췄습니다. 최단 해법:",
);
const UNFINISHED: Phrase<2> = Phrase::new(
    "After these moves the {0} cross has {1} of its 4 edges. The shortest:",
    "이렇게 돌리면 {0} 십자의 엣지 4개 중 {1}개만 맞습니다. 최단 해법:",
);

impl Phase {
    pub(crate) fn prompt(self) -> &'static str {
        match self {
            Self::Time => "TIMER> ",
            Self::Cross => "CROSS> ",
            Self::Inspection(_) | Self::Solve(..) => "",
        }
    }
}

/// What stands in the prompt's place at this reading of the clock.
pub(crate) fn clock(language: Language, phase: Phase, now: Duration, is_bar_down: bool) -> String {
    let shown = match phase {
        Phase::Inspection(start) => inspection(language, now.saturating_sub(start)) + "  ",
        Phase::Solve(start, Penalty::NONE) => tenths(now.saturating_sub(start)) + "  ",
        Phase::Solve(start, late) => format!("{}  {late}  ", tenths(now.saturating_sub(start))),
        Phase::Time | Phase::Cross => phase.prompt().to_owned(),
    };
    shown
        + if is_bar_down {
            language.text(LET_GO)
        } else {
            ""
        }
}

fn tenths(time: Duration) -> String {
    let millis = time.as_millis().try_into().unwrap_or(u32::MAX);
    let mut shown = Time {
        millis,
        penalty: Penalty::NONE,
    }
    .to_string();
    shown.pop();
    shown
}

pub(crate) fn cue(page: Page, cue: &Cue) -> String {
    match *cue {
        Cue::Timing(opening) => timer_opening(page, opening),
        Cue::Crosses(hold) => {
            page.prose(&how_to_scramble(page.language, hold)) + &page.line(CROSSES) + "\n"
        }
        Cue::Inspecting(time) => inspection(page.language, time),
        Cue::Running(Penalty::NONE) => page.line(RUNNING),
        Cue::Running(late) => page.prose(&page.fill(LATE, [&late])) + &page.line(RUNNING),
        Cue::Cancelled => page.line(CANCELLED),
        Cue::About(moves) | Cue::Waiting(moves) if moves.is_empty() => String::new(),
        Cue::About(moves) => page.fill(ABOUT, [moves]) + "\n",
        Cue::Waiting(moves) => format!("\n{}\n", page.fill(WAITING, [moves])),
    }
}

fn timer_opening(page: Page, opening: Opening) -> String {
    let keys = match (opening.has_bar, opening.has_inspection) {
        (true, true) => BAR_INSPECTS,
        (true, false) => BAR,
        (false, true) => ENTER_INSPECTS,
        (false, false) => ENTER,
    };
    let mut sentences = vec![session(page.language, opening.session, opening.solves)];
    sentences.extend(
        opening
            .hold
            .map(|hold| how_to_scramble(page.language, hold)),
    );
    sentences.extend([keys, OTHER_WORDS].map(|phrase| page.say(phrase)));
    page.prose(&sentences.join(" ")) + "\n"
}

fn session(language: Language, name: &str, solves: usize) -> String {
    language.fill(OPENING, [&quoted(name.as_bytes()), &solves])
}

fn how_to_scramble(language: Language, hold: Hold) -> String {
    let [top, front] = [hold.top, hold.front].map(|color| color_name(language, color));
    language.fill(SCRAMBLE, [&top, &front])
}

fn inspection(language: Language, time: Duration) -> String {
    let left = INSPECTION.as_secs().saturating_sub(time.as_secs());
    let call = CALLS.into_iter().rfind(|&call| call <= time.as_secs());
    let count = match (inspection_penalty(time), call) {
        (Penalty::NONE, None) => left.to_string(),
        (Penalty::NONE, Some(call)) => format!("{left}   {}", language.fill(CALL, [&call])),
        (late, _) => late.to_string(),
    };
    language.fill(INSPECTING, [&count])
}

pub(crate) fn practice_answer(page: Page, place: Place, answer: &PracticeAnswer) -> String {
    match answer {
        PracticeAnswer::Timed(timed) => result(page, timed),
        PracticeAnswer::Edited(answer) => edited(page.language, answer),
        PracticeAnswer::Session(name, solves) => page.prose(&session(page.language, name, *solves)),
        PracticeAnswer::Cross(attempt) => cross_attempt(page, place, attempt),
    }
}

fn result(page: Page, timed: &Timed) -> String {
    let result = match &timed.summary {
        None => page.fill(UNSAVED, [&timed.time]) + "\n",
        Some(summary) => {
            let solve = page.fill(SOLVE, [&summary.solves, &timed.time]);
            with_averages(&solve, summary) + &new_bests(page, &summary.averages)
        }
    };
    let line = |case: &DrilledCase| {
        format!(
            "{} // {}\n",
            spelt(&case.chunks, case.own.as_ref()),
            escaped(case.title.as_bytes())
        )
    };
    result + &String::from_iter(timed.cases.iter().map(line)) + "\n"
}

fn new_bests(page: Page, averages: &[Average]) -> String {
    let bests = averages.iter().filter(|average| average.is_new_best);
    match joined(bests.map(current), ", ") {
        bests if bests.is_empty() => bests,
        bests => page.prose(&page.fill(NEW_BEST, [&bests])),
    }
}

fn edited(language: Language, edited: &Edited) -> String {
    let Edited {
        edit,
        time,
        place,
        summary,
    } = edited;
    let place = place
        .as_ref()
        .map(|(session, number)| language.fill(PLACE, [&quoted(session.as_bytes()), number]));
    let outcome = |phrase| with_averages(&language.fill(phrase, [time]), summary);
    place.unwrap_or_default()
        + &match edit {
            Edit::Note(note) => language.fill(NOTED, [time, &escaped(note.as_bytes())]) + "\n",
            Edit::Penalty(_) | Edit::Time(_) => outcome(NOW),
            Edit::Delete => outcome(DELETED),
            Edit::Restore => outcome(RESTORED),
        }
}

fn cross_attempt(page: Page, place: Place, attempt: &CrossAttempt) -> String {
    let (phrase, number) = match (attempt.edges, attempt.is_shortest) {
        (4, true) => (AS_SHORT, attempt.length),
        (4, false) => (LONGER, attempt.length),
        (edges, _) => (UNFINISHED, edges),
    };
    let verdict =
        page.prose(&page.fill(phrase, [&color_name(page.language, attempt.color), &number]));
    verdict + &steps::steps(page.language, place, &attempt.shortest) + "\n"
}

fn with_averages(result: &str, summary: &Summary) -> String {
    let shown = summary
        .averages
        .iter()
        .filter(|average| SHOWN.contains(&average.size.solves));
    format!("{result}   {}\n", joined(shown.map(current), "   "))
}

fn current(average: &Average) -> String {
    format!("{} {}", average.size.name, or_dash(average.current))
}
