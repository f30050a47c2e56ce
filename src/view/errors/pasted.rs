//! This module says what a pasted text turned out to be.

use super::diagnosis::state_error;
use super::notation::parse_error;
use crate::cube::Mode;
use crate::notation::{Layout, ParseErrorKind, ReadErrorKind};
use crate::text::quoted;
use crate::text::{Language, Phrase};
use crate::view::page::Place;

const NO_CUBE: Phrase = Phrase::new(
    "There is no cube here: this is a heading, a label or a time without moves.",
    "큐브가 없습니다. 회전 없이 제목, 이름표, 시간만 있습니다.",
);
const NO_SUCH_MARK: Phrase = Phrase::new(
    "The skeleton has no mark for this insertion.",
    "스켈레톤에 이 인서션의 표시가 없습니다.",
);
const UNDEFINED_MARK: Phrase<1> = Phrase::new(
    "`{0}` is no move. If it marks an insertion, add `{0} = MOVES`.",
    "회전이 아닙니다: `{0}`. 인서션 표시라면 `{0} = 회전`을 덧붙이세요.",
);
pub(crate) const HASH: Phrase = Phrase::new(
    "`#` starts a comment, so the moves after it are read only if a later line says `# = MOVES`.",
    "`#`부터는 주석이라서 뒤의 회전은 나중 줄에 `# = 회전`이 있어야만 읽습니다.",
);
const OTHER_SOLUTION: Phrase = Phrase::new(
    "This solves the cube, but the skeleton with its insertions does not: a mark or an insertion \
     above is wrong.",
    "이 해법은 맞지만, 스켈레톤에 인서션을 넣은 것으로는 풀리지 않습니다. 위의 표시나 인서션이 \
     잘못되었습니다.",
);
const NOT_MOVES: Phrase = Phrase::new(
    "This is a whole cube, where only moves can stand.",
    "회전만 올 수 있는 자리에 큐브 하나가 있습니다.",
);
const UNKNOWN_SITE: Phrase = Phrase::new(
    "This is a web address, and only those of alg.cubing.net, Twizzle, cubedb and alg.garron.us \
     can be read.",
    "웹 주소는 alg.cubing.net, Twizzle, cubedb, alg.garron.us의 것만 읽을 수 있습니다.",
);
const NO_MOVES: Phrase = Phrase::new(
    "This address holds no moves, and nothing is fetched. Copy the moves from the page instead.",
    "이 주소에는 회전이 들어 있지 않고, 접속은 하지 않습니다. 페이지에서 회전을 복사해 주세요.",
);
const OTHER_PUZZLE: Phrase<1> = Phrase::new(
    "This link is for another puzzle, `{0}`. This cube is 3x3.",
    "다른 퍼즐의 링크입니다: `{0}`. 이 큐브는 3x3입니다.",
);
const UNKNOWN_SETTING: Phrase<1> = Phrase::new(
    "This link's setting `{0}` would change the cube, and is not read.",
    "이 링크의 설정은 큐브를 바꾸는데, 읽을 수 없습니다: `{0}`.",
);
const REPEATED_SETTING: Phrase<1> = Phrase::new(
    "This link has `{0}` twice.",
    "링크에 같은 항목이 두 번 있습니다: `{0}`.",
);
const OTHER_TEXT: Phrase<1> = Phrase::new(
    "A link stands alone, and has no spaces. `{0}` is beside it.",
    "링크는 띄어쓰기 없이 혼자 써야 하는데 다른 글이 있습니다: `{0}`.",
);
const IN_LINK: Phrase<1> = Phrase::new("In the moves of this link: {0}", "링크 안의 회전: {0}");
const ULFRBD: Phrase = Phrase::new(
    "Read with the faces in the order U L F R B D.",
    "면이 U L F R B D 순서인 것으로 읽었습니다.",
);
const NET: Phrase = Phrase::new(
    "Read as a net, row by row across L F R B.",
    "L F R B를 가로로 이어 쓴 전개도로 읽었습니다.",
);
const REID: Phrase = Phrase::new(
    "Read as Reid's twenty cubies.",
    "Reid의 조각 20개 표기로 읽었습니다.",
);

pub(crate) fn read_error(
    language: Language,
    mode: Mode,
    place: Place,
    kind: &ReadErrorKind,
    culprit: &str,
) -> String {
    use ReadErrorKind::*;
    match kind {
        Moves(kind) => parse_error(language, place, *kind, culprit),
        State(error) => state_error(language, mode, place, error, culprit),
        NoSuchMark => language.say(NO_SUCH_MARK),
        UndefinedMark if culprit == "#" => language.say(HASH),
        UndefinedMark => language.fill(UNDEFINED_MARK, [&culprit]),
        OtherSolution => language.say(OTHER_SOLUTION),
        NoCube => language.say(NO_CUBE),
        NotMoves => language.say(NOT_MOVES),
        UnknownSite => language.say(UNKNOWN_SITE),
        EmptyLink => language.say(NO_MOVES),
        LinkToOtherPuzzle => language.fill(OTHER_PUZZLE, [&culprit]),
        UnknownSetting => language.fill(UNKNOWN_SETTING, [&culprit]),
        RepeatedSetting => language.fill(REPEATED_SETTING, [&culprit]),
        BesideLink => language.fill(OTHER_TEXT, [&culprit]),
        MovesInLink(kind, text) => in_link(language, place, *kind, text),
    }
}

fn in_link(language: Language, place: Place, kind: ParseErrorKind, text: &str) -> String {
    let cause = parse_error(language, place, kind, &quoted(text.as_bytes()));
    language.fill(IN_LINK, [&cause])
}

/// Gives `None` for our own layout, which goes without saying.
pub(crate) fn layout_name(language: Language, layout: Layout) -> Option<String> {
    match layout {
        Layout::Urfdlb => None,
        Layout::Ulfrbd => Some(language.say(ULFRBD)),
        Layout::Net => Some(language.say(NET)),
        Layout::Reid => Some(language.say(REID)),
    }
}
