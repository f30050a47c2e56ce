//! What the timer says.

use crate::command::{
    Cue, DrilledCase, Edited, Opening, PracticeAnswer, StepAttempt, Summary, Timed,
};
use crate::cube::Hold;
use crate::phrase::{Language, Phrase};
use crate::timer::{Average, Edit, Penalty, Starter};
use crate::view::page::{Page, Place, joined};
use crate::view::quoting::{escaped, quoted};
use crate::view::text::learn::lesson::spelt;
use crate::view::text::names::color_name;
use crate::view::text::speed::steps;
use crate::view::text::timer::clock::inspection;
use crate::view::text::timer::statistics::or_dash;

/// The averages that follow each solve, by their sizes.
const SHOWN: [usize; 2] = [5, 12];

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
    "Hold Space until it says ready, and let go. Any key stops the clock.",
    "준비 표시가 나올 때까지 스페이스를 누르고 있다가 떼세요. 아무 키로 멈춥니다.",
);
const BAR_INSPECTS: Phrase = Phrase::new(
    "Space starts the inspection, and Esc gives it up. Then hold Space until it says ready, and let \
     go. Any key stops the clock.",
    "스페이스를 누르면 미리보기가 시작되고, Esc로 취소합니다. 그다음 준비 표시가 나올 때까지 \
     스페이스를 누르고 있다가 떼세요. 아무 키로 멈춥니다.",
);
const MISSED: Phrase<1> = Phrase::new(
    "Nothing was recorded: this terminal does not tell when a key is let go, unless you hold Space \
     until it says ready. From press to press it was {0}; type that to keep it.",
    "기록하지 않았습니다. 이 터미널은 준비 표시가 나올 때까지 스페이스를 누르고 있어야 손을 뗀 때를 알 \
     수 있습니다. 두 번 누른 사이는 {0}입니다. 남기려면 이 값을 입력하세요.",
);
const NOT_ENTER: Phrase<1> = Phrase::new(
    "Nothing was recorded: after Enter, a letter does not stop the clock. From press to press it was \
     {0}; type that to keep it.",
    "기록하지 않았습니다. Enter로 시작하면 글자 키로는 멈추지 않습니다. 두 번 누른 사이는 {0}입니다. \
     남기려면 이 값을 입력하세요.",
);
const INSPECTION_ON: Phrase = Phrase::new(
    "Inspection is on in this session: the first press starts it.",
    "이 세션은 미리보기를 씁니다. 처음 누르면 미리보기가 시작됩니다.",
);
const INSPECTION_OFF: Phrase = Phrase::new(
    "Inspection is off in this session.",
    "이 세션은 미리보기를 쓰지 않습니다.",
);
const OTHER_WORDS: Phrase = Phrase::new(
    "Or type a time, `+2`, `dnf`, `delete`, `skip`, `stats`, `session NAME`, `help` or `done`.",
    "기록을 직접 입력하거나 `+2`, `dnf`, `delete`, `skip`, `stats`, `session 이름`, `help`, \
     `done`을 쓸 수도 있습니다.",
);
const STEPS: Phrase<1> = Phrase::new(
    "Then type the moves of your {0}, with any rotations, or `skip`, or `done`.",
    "그다음 {0} 단계의 회전을 큐브 회전까지 입력하세요. 넘기려면 `skip`, 끝내려면 \
     `done`입니다.",
);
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

const STEP_AS_SHORT: Phrase<1> = Phrase::new(
    "That does it in {0}, and nothing is shorter there.",
    "{0}수에 맞췄습니다. 그 자리에서는 최단입니다.",
);
const STEP_LONGER: Phrase<1> = Phrase::new(
    "That does it in {0}. The shortest:",
    "{0}수에 맞췄습니다. 최단 해법:",
);
const STEP_UNFINISHED: Phrase<1> = Phrase::new(
    "These moves do not finish the step. The shortest:",
    "이렇게 돌리면 단계가 끝나지 않습니다. 최단 해법:",
);

pub(crate) fn cue(page: Page, cue: &Cue) -> String {
    match *cue {
        Cue::Timing(opening) => timer_opening(page, opening),
        Cue::Steps(hold, kind) => {
            let request = page.prose(&page.fill(STEPS, [&kind.name()]));
            page.prose(&how_to_scramble(page.language, hold)) + &request + "\n"
        }
        Cue::Inspecting(time) => inspection(page.language, time),
        Cue::Running(Penalty::NONE) => page.line(RUNNING),
        Cue::Running(late) => page.prose(&page.fill(LATE, [&late])) + &page.line(RUNNING),
        Cue::Missed(time, Starter::Bar) => page.prose(&page.fill(MISSED, [&time])),
        Cue::Missed(time, Starter::Enter) => page.prose(&page.fill(NOT_ENTER, [&time])),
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

pub(crate) fn practice_answer(page: Page, place: Place, answer: &PracticeAnswer) -> String {
    match answer {
        PracticeAnswer::Timed(timed) => result(page, timed),
        PracticeAnswer::Edited(answer) => edited(page.language, answer),
        PracticeAnswer::Session(name, solves) => page.prose(&session(page.language, name, *solves)),
        PracticeAnswer::Inspection(true) => page.line(INSPECTION_ON),
        PracticeAnswer::Inspection(false) => page.line(INSPECTION_OFF),
        PracticeAnswer::Step(attempt) => step_attempt(page, place, attempt),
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

fn step_attempt(page: Page, place: Place, attempt: &StepAttempt) -> String {
    let cross =
        |phrase, number| page.fill(phrase, [&color_name(page.language, attempt.color), &number]);
    let verdict = match (attempt.edges, attempt.is_done, attempt.is_shortest) {
        (Some(edges), false, _) => cross(UNFINISHED, edges),
        (Some(_), _, true) => cross(AS_SHORT, attempt.length),
        (Some(_), _, false) => cross(LONGER, attempt.length),
        (None, false, _) => page.fill(STEP_UNFINISHED, [&attempt.length]),
        (None, _, true) => page.fill(STEP_AS_SHORT, [&attempt.length]),
        (None, _, false) => page.fill(STEP_LONGER, [&attempt.length]),
    };
    page.prose(&verdict) + &steps::steps(page.language, place, &attempt.shortest) + "\n"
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
