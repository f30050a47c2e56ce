//! The report on a faulty line.

use super::help::usage_of;
use super::layout::wrapped;
use super::quoting::{column, excerpt, quoted};
use super::{Phrase, Style};
use crate::game::{Fault, MAX_LINE_BYTES, Problem, Verb};

const AT_COLUMN: Phrase<3> = Phrase::new("line {0}, column {1}: {2}", "{0}번째 줄 {1}번째 칸: {2}");
const AT_LINE: Phrase<2> = Phrase::new("line {0}: {1}", "{0}번째 줄: {1}");
const NOTHING_MOVED: Phrase = Phrase::new("Nothing moved.", "큐브는 그대로입니다.");

const TOO_LONG: Phrase<1> = Phrase::new(
    "This line is longer than {0} MiB; split it.",
    "한 줄이 {0} MiB를 넘습니다. 여러 줄로 나눠 주세요.",
);
const MAY_BE_CUT: Phrase = Phrase::new(
    "Terminals cut lines at about 4,096 bytes, and may have cut this one. \
     Use a pipe or a file instead: cube < moves.txt.",
    "터미널은 약 4,096바이트에서 줄을 자르므로 이 줄은 잘렸을 수 있습니다. \
     파이프나 파일로 넣어 주세요: cube < moves.txt.",
);
const NOT_UTF8: Phrase = Phrase::new(
    "This byte is not UTF-8; save the file as UTF-8.",
    "UTF-8이 아닌 바이트가 있습니다. 파일을 UTF-8로 저장해 주세요.",
);
pub(super) const NEAR_MISS: Phrase<2> = Phrase::new(
    "`{0}` is not a command. Did you mean `{1}`?",
    "없는 명령입니다: `{0}`. 혹시 `{1}` 아닌가요?",
);
const BAD_ARGUMENT: Phrase<2> = Phrase::new(
    "The command is written `{0}`: {1}.",
    "이 명령은 `{0}` 형식입니다: {1}.",
);
const PASTED_STATE: Phrase = Phrase::new(
    "These 54 letters are a cube's state. To set the cube, put `load` before them.",
    "이 54글자는 큐브의 상태입니다. 불러오려면 앞에 `load`를 붙여 주세요.",
);
const NO_OFFER: Phrase = Phrase::new(
    "There is nothing to play yet: type `hint` or `solve` first.",
    "아직 돌릴 것이 없습니다. 먼저 `hint`나 `solve`를 입력해 주세요.",
);
const STALE_OFFER: Phrase = Phrase::new(
    "The cube has changed since those moves were offered: type `hint` or `solve` again.",
    "알려 드린 뒤로 큐브가 바뀌었습니다. `hint`나 `solve`를 다시 입력해 주세요.",
);
const UNSOLVED: Phrase = Phrase::new(
    "The solver found no solution that passes its check. This is a bug in cube.",
    "솔버가 검증을 통과하는 해법을 찾지 못했습니다. cube의 버그입니다.",
);
const NOTHING_TO_UNDO: Phrase = Phrase::new("There is nothing to undo.", "되돌릴 것이 없습니다.");
const NOTHING_TO_REDO: Phrase =
    Phrase::new("There is nothing to redo.", "다시 실행할 것이 없습니다.");
const FEWER_TO_UNDO: Phrase<1> = Phrase::new(
    "There are not that many lines to undo, only {0}.",
    "되돌릴 수 있는 줄은 {0}개뿐입니다.",
);
const FEWER_TO_REDO: Phrase<1> = Phrase::new(
    "There are not that many lines to redo, only {0}.",
    "다시 실행할 수 있는 줄은 {0}개뿐입니다.",
);

/// A line of input, and its number from 1.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub(crate) number: u64,
    pub(crate) bytes: &'a [u8],
}

/// What became of a faulty line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fate {
    /// The game's cube stays as it was.
    Refused,
    /// The game went around the fault.
    CarriedOut,
    /// There is no game: this is the shell form.
    Unanswered,
}

impl Style {
    pub(crate) fn report(self, fault: &Fault, source: Source, fate: Fate) -> String {
        let culprit = quoted(fault.span.clone().map_or(&[], |span| &source.bytes[span]));
        let (cause, outcome) = (
            self.cause(fault, &culprit),
            self.outcome(&fault.problem, fate),
        );
        let message = format!("{cause} {outcome}");
        let (number, message) = (source.number, message.trim_end());
        let heading = match &fault.span {
            Some(span) => self.fill(AT_COLUMN, [&number, &column(source.bytes, span), &message]),
            None => self.fill(AT_LINE, [&number, &message]),
        };
        let excerpt = fault.span.iter().map(|span| excerpt(source.bytes, span));
        let picture = match &fault.problem {
            Problem::State(fault) => self.suspects_sketch(fault),
            _ => None,
        };
        self.paragraph(&heading) + &excerpt.chain(picture).collect::<String>()
    }

    /// One line for programs to read, and wrapped for people.
    fn paragraph(self, text: &str) -> String {
        match self.on_terminal {
            true => wrapped(text, ""),
            false => format!("{text}\n"),
        }
    }

    fn cause(self, fault: &Fault, culprit: &str) -> String {
        match &fault.problem {
            Problem::TooLong => self.fill(TOO_LONG, [&(MAX_LINE_BYTES >> 20)]),
            Problem::MayBeCut => self.say(MAY_BE_CUT),
            Problem::NotUtf8 => self.say(NOT_UTF8),
            Problem::Notation(cause) => self.notation_cause(*cause, culprit),
            Problem::Flawed(flaws) => self.notation_cause(flaws.first.cause, culprit),
            Problem::NearMiss(meant) => self.fill(NEAR_MISS, [&culprit, meant]),
            Problem::BadArgument(verb) => self.bad_argument(*verb),
            Problem::PastedState => self.say(PASTED_STATE),
            Problem::State(fault) => self.state_fault(fault, culprit),
            Problem::Entry(problem) => self.entry_problem(*problem),
            Problem::OutOfLines(verb, lines) => self.shortage(*verb, *lines),
            Problem::NoOffer => self.say(NO_OFFER),
            Problem::StaleOffer => self.say(STALE_OFFER),
            Problem::Unsolved => self.say(UNSOLVED),
        }
    }

    fn outcome(self, problem: &Problem, fate: Fate) -> String {
        match (problem, fate) {
            (Problem::Flawed(flaws), Fate::CarriedOut) => self.played_around(flaws),
            (Problem::OutOfLines(_, 0) | Problem::NoOffer, _) => String::new(),
            (Problem::Entry(_) | Problem::State(_), _) => String::new(),
            (_, Fate::Refused) => self.say(NOTHING_MOVED),
            (_, Fate::CarriedOut | Fate::Unanswered) => String::new(),
        }
    }

    pub(super) fn bad_argument(self, verb: Verb) -> String {
        let (form, purpose) = usage_of(verb);
        self.fill(BAD_ARGUMENT, [&form, &self.text(purpose)])
    }

    fn shortage(self, verb: Verb, lines: usize) -> String {
        match (verb, lines) {
            (Verb::Undo, 0) => self.say(NOTHING_TO_UNDO),
            (_, 0) => self.say(NOTHING_TO_REDO),
            (Verb::Undo, _) => self.fill(FEWER_TO_UNDO, [&lines]),
            (_, _) => self.fill(FEWER_TO_REDO, [&lines]),
        }
    }
}
