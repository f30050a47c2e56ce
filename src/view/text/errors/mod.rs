//! The report on a faulty line.

pub(crate) mod diagnosis;
pub(crate) mod notation;
pub(crate) mod pasted;

use crate::command::{LineError, LineErrorKind, MAX_LINE_BYTES, Shortage};
use crate::notation::ReadErrorKind;
use crate::phrase::Phrase;
use crate::view::quoting::{column, excerpt, quoted};
use crate::view::style::{Source, Style};

const AT_COLUMN: Phrase<3> = Phrase::new("line {0}, column {1}: {2}", "{0}번째 줄 {1}번째 칸: {2}");
const AT_LINE: Phrase<2> = Phrase::new("line {0}: {1}", "{0}번째 줄: {1}");
const NOTHING_MOVED: Phrase = Phrase::new("Nothing moved.", "큐브는 그대로입니다.");

const TOO_LONG: Phrase<1> = Phrase::new(
    "This line is longer than {0} MiB; split it.",
    "한 줄이 {0} MiB를 넘습니다. 여러 줄로 나눠 주세요.",
);
const MAY_BE_CUT: Phrase<1> = Phrase::new(
    "Terminals cut lines at about {0} bytes, and may have cut this one. Use a pipe or a file \
     instead: cube < moves.txt.",
    "터미널은 약 {0}바이트에서 줄을 자르므로 이 줄은 잘렸을 수 있습니다. 파이프나 파일로 넣어 \
     주세요: cube < moves.txt.",
);
const HALF_ERASED: Phrase = Phrase::new(
    "Part of a letter is left here, as happens when Backspace erases only some bytes of Hangul. \
     Type the line again; stty iutf8 mends the terminal.",
    "글자의 일부가 남아 있습니다. 한글을 백스페이스로 지우면 이럴 수 있으니 다시 입력해 주세요. \
     stty iutf8을 실행하면 터미널이 고쳐집니다.",
);
const NEEDS_LOAD: Phrase = Phrase::new(
    "This is a whole cube, not moves. To set the cube, put `load` before it.",
    "회전이 아니라 큐브 하나를 나타냅니다. 불러오려면 앞에 `load`를 붙여 주세요.",
);
const PROSE: Phrase<1> = Phrase::new(
    "`{0}` is no moves, and was passed over.",
    "회전이 아니어서 건너뛰었습니다: `{0}`.",
);
const INSERTION_MARK: Phrase = Phrase::new(
    "`#` starts a comment, so the moves after it were not read.",
    "`#`부터는 주석이라서 그 뒤의 회전은 읽지 않았습니다.",
);
const NO_ENTROPY: Phrase<1> = Phrase::new(
    "The system gives no random numbers; use --seed: {0}",
    "시스템에서 난수를 얻을 수 없습니다. --seed를 쓰세요: {0}",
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
const NOTHING_TO_FIX: Phrase = Phrase::new(
    "No repair has been named. `fix` follows a state that was refused.",
    "고칠 것이 없습니다. `fix`는 상태가 거부되고 고칠 곳이 나왔을 때 씁니다.",
);
const WHICH_REPAIR: Phrase<1> = Phrase::new(
    "Look at your cube, and pick the repair by its place in the list: up to `fix {0}`.",
    "실제 큐브를 보고 몇 번째 방법인지 골라 주세요. `fix {0}`까지 있습니다.",
);

/// What became of a faulty line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LineOutcome {
    /// Nothing was done.
    Refused,
    /// The game went around the mistake.
    CarriedOut,
}

impl Style {
    pub(crate) fn report(self, error: &LineError, source: Source, outcome: LineOutcome) -> String {
        let message = format!(
            "{} {}",
            self.cause(error, source),
            self.outcome(&error.kind, outcome)
        );
        let (number, message) = (source.number, message.trim_end());
        let heading = match &error.span {
            Some(span) => self.fill(AT_COLUMN, [&number, &column(source.bytes, span), &message]),
            None if error.is_about_a_file() => message.to_owned(),
            None => self.fill(AT_LINE, [&number, &message]),
        };
        let excerpt = error
            .span
            .iter()
            .map(|span| excerpt(source.bytes, span, self.columns));
        let picture = match &error.kind {
            LineErrorKind::Read(ReadErrorKind::State(error)) => self.suspects_sketch(error),
            _ => None,
        };
        self.message(&heading) + &excerpt.chain(picture).collect::<String>()
    }

    pub(crate) fn cause(self, error: &LineError, source: Source) -> String {
        use LineErrorKind::*;
        let culprit = quoted(error.span.clone().map_or(&[], |span| &source.bytes[span]));
        match &error.kind {
            TooLong => self.fill(TOO_LONG, [&(MAX_LINE_BYTES >> 20)]),
            MayBeCut(bytes) => self.fill(MAY_BE_CUT, [bytes]),
            Read(kind) if source.is_typed && kind.is_not_utf8() => self.say(HALF_ERASED),
            Read(kind) => self.read_error(kind, &culprit),
            Playable(warning) => self.parse_error(warning.first.kind, &culprit),
            Usage(error) => self.usage_error(error),
            NeedsLoad => self.say(NEEDS_LOAD),
            Prose => self.fill(PROSE, [&culprit]),
            InsertionMark => self.say(INSERTION_MARK),
            Entry(kind) => self.entry_error(*kind, &culprit),
            TooFew(what, available) => self.shortage(*what, *available),
            Guide(kind) => self.guide_error(kind),
            Search(kind) => self.search_error(kind),
            File(error) => self.file_error(error),
            Practice(kind) => self.practice_error(*kind, &culprit),
            NoEntropy(error) => self.fill(NO_ENTROPY, [error]),
        }
    }

    /// It is worth saying that nothing moved where the line looked like moves.
    fn outcome(self, kind: &LineErrorKind, outcome: LineOutcome) -> String {
        use LineErrorKind::*;
        match (kind, outcome) {
            (Playable(warning), LineOutcome::CarriedOut) => self.played_around(warning),
            (Read(ReadErrorKind::State(_)), _) | (_, LineOutcome::CarriedOut) => String::new(),
            (TooLong | MayBeCut(_) | Read(_) | Playable(_) | Usage(_) | NeedsLoad, _)
                if self.in_game() =>
            {
                self.say(NOTHING_MOVED)
            }
            _ => String::new(),
        }
    }

    fn shortage(self, what: Shortage, available: usize) -> String {
        let (none, some) = match what {
            Shortage::LinesToUndo => (NOTHING_TO_UNDO, FEWER_TO_UNDO),
            Shortage::LinesToRedo => (NOTHING_TO_REDO, FEWER_TO_REDO),
            Shortage::Repairs => (NOTHING_TO_FIX, WHICH_REPAIR),
        };
        match available {
            0 => self.say(none),
            _ => self.fill(some, [&available]),
        }
    }
}
