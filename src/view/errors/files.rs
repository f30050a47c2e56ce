//! This module words what goes wrong with files.

use crate::formats::json::{JsonErrorKind, MAX_DEPTH};
use crate::text::path_text;
use crate::text::{Language, Phrase};
use crate::timer::{
    Damage, ImportError, ImportErrorKind, MAX_FILE_BYTES, MAX_SOLVES, StoreError, StoreErrorKind,
};

const CANNOT_READ: Phrase<2> = Phrase::new("Cannot read {0}: {1}", "읽을 수 없습니다. {0}: {1}");
const CANNOT_WRITE: Phrase<2> = Phrase::new(
    "Not saved. Cannot write to {0}: {1}",
    "저장하지 못했습니다. {0}에 쓸 수 없습니다: {1}",
);
const NEWER: Phrase<2> = Phrase::new(
    "{0} is of version {1}, from a newer cube, and was left untouched. Use that program, or set \
     CUBE_HOME to another folder.",
    "{0} 파일은 더 새로운 cube가 쓴 버전 {1} 형식이어서 건드리지 않았습니다. 그 프로그램을 \
     쓰거나 CUBE_HOME에 다른 폴더를 지정하세요.",
);
const DAMAGED: Phrase<2> = Phrase::new(
    "{0}, line {1}: damaged, and skipped. It stays in the file.",
    "{0} {1}번째 줄: 손상되어 건너뜁니다. 파일에는 그대로 남습니다.",
);
const MORE_DAMAGED: Phrase<1> =
    Phrase::new("Further damaged lines: {0}.", "그 밖에 손상된 줄: {0}개.");
const TORN: Phrase<2> = Phrase::new(
    "{0}, line {1}: cut short by a write that did not finish, and skipped.",
    "{0} {1}번째 줄: 쓰다가 끊긴 줄이어서 건너뜁니다.",
);
const UNCONFIRMED: Phrase<2> = Phrase::new(
    "{0} ends in an import that was cut short. Its solves so far ({1}) are left out: import that \
     file again to have them all.",
    "{0} 끝에 도중에 끊긴 가져오기가 있어 그 솔브 {1}개는 세지 않습니다. 그 파일을 다시 가져오면 \
     모두 들어갑니다.",
);
const REPLACED: Phrase<1> = Phrase::new(
    "Another program has replaced {0}. The solves are now those of the new file. If it kept a copy \
     of the old one, `cube import` of that copy brings back what is missing.",
    "다른 프로그램이 {0} 파일을 바꿔 놓아, 이제 새 파일의 기록을 씁니다. 이전 파일의 사본이 있다면 \
     `cube import`로 빠진 기록을 되찾을 수 있습니다.",
);
const PLACE: Phrase<3> = Phrase::new("{0}, line {1}, column {2}", "{0} {1}번째 줄 {2}번째 칸");
const REFUSED: Phrase<2> = Phrase::new(
    "{0}: {1} Nothing was imported.",
    "{0}: {1} 아무것도 가져오지 않았습니다.",
);
const TOO_LARGE: Phrase<1> = Phrase::new(
    "The file is larger than {0} MB.",
    "파일이 {0} MB를 넘습니다.",
);
const TOO_MANY: Phrase<1> = Phrase::new(
    "The file has more than {0} solves.",
    "솔브가 {0}개를 넘습니다.",
);
const TOO_DEEP: Phrase<1> = Phrase::new(
    "The JSON is nested more than {0} deep.",
    "JSON이 {0}겹보다 깊습니다.",
);
const NOT_UTF8: Phrase<1> = Phrase::new(
    "This is neither UTF-8 nor UTF-16; save the file again as UTF-8, which Excel calls \
     \"CSV UTF-8\".",
    "UTF-8도 UTF-16도 아닙니다. UTF-8(엑셀에서는 \"CSV UTF-8\")로 다시 저장해 주세요.",
);
const UNKNOWN_FORMAT: Phrase<1> =
    Phrase::new("This is not a known format.", "아는 형식이 아닙니다.");
const KNOWN_FORMATS: Phrase = Phrase::new(
    "Known are the files of csTimer, Twisty Timer, Cubic Timer, CubeTime, Cubeast and CubeDesk, and \
     another times.txt. csTimer can convert those of many other timers: import the file there, and \
     export it again.",
    "읽을 수 있는 것은 csTimer, Twisty Timer, Cubic Timer, CubeTime, Cubeast, CubeDesk의 파일과 다른 \
     times.txt입니다. 그 밖의 타이머 파일은 csTimer로 가져온 뒤 다시 내보내 보세요.",
);
const UNKNOWN_COLUMN: Phrase<1> = Phrase::new(
    "This is not a known format: this column may bear on the times, and cannot be read.",
    "아는 형식이 아닙니다. 이 열은 기록에 영향을 줄 수 있는데 읽을 수 없습니다.",
);
const UNKNOWN_UNIT: Phrase<1> = Phrase::new(
    "This is not a known format: this number is too large for seconds, and names no unit.",
    "아는 형식이 아닙니다. 이 수는 초로 보기에는 너무 크고, 단위도 없습니다.",
);
const LONG_ROW: Phrase<1> = Phrase::new(
    "This is more than one solve's row can hold; two rows may have run together.",
    "솔브 하나의 줄에 있을 수 없는 내용입니다. 두 줄이 한 줄로 붙은 것 같습니다.",
);
const UNNUMBERED_ROW: Phrase<1> = Phrase::new(
    "This line has a time, but not the number that the other solves have.",
    "이 줄에는 기록이 있는데, 다른 솔브와 달리 번호가 없습니다.",
);
const NEWER_STORE: Phrase<1> = Phrase::new(
    "This store is from a newer cube. Use that program.",
    "더 새로운 cube가 쓴 기록 파일입니다. 그 프로그램을 쓰세요.",
);
const BAD_JSON: Phrase<1> = Phrase::new(
    "This is not the JSON that this timer's export has here.",
    "이 타이머가 내보내는 JSON과 맞지 않습니다.",
);
const CUT_JSON: Phrase<1> = Phrase::new(
    "The JSON ends too soon; the file may be cut short.",
    "JSON이 중간에 끝납니다. 파일이 잘린 것 같습니다.",
);
const CUT_ROW: Phrase<1> = Phrase::new(
    "This row lacks a field or a closing quote; the file may be cut short.",
    "이 줄에 칸이나 닫는 따옴표가 빠졌습니다. 파일이 잘린 것 같습니다.",
);
const BAD_TIME: Phrase<1> =
    Phrase::new("A time should stand here.", "여기에는 기록이 와야 합니다.");
const BAD_PENALTY: Phrase<1> = Phrase::new(
    "A penalty should stand here.",
    "여기에는 페널티가 와야 합니다.",
);
const BAD_DATE: Phrase<1> =
    Phrase::new("A date should stand here.", "여기에는 날짜가 와야 합니다.");
const LONG_NAME: Phrase<1> = Phrase::new(
    "A session's name is too long to keep with each of its solves.",
    "세션 이름이 너무 길어 솔브마다 적어 둘 수 없습니다.",
);
const SEVERAL_SESSIONS: Phrase<1> = Phrase::new(
    "--session names a single list, and this file has several sessions. Leave it out.",
    "--session은 목록 하나뿐인 파일에 쓰는데, 이 파일에는 세션이 여럿입니다. 빼고 실행하세요.",
);

/// At most this many damaged lines are named one by one.
const MOST_NAMED: usize = 5;

pub(crate) fn store_error(language: Language, error: &StoreError) -> String {
    let path = path_text(&error.path);
    match &error.kind {
        StoreErrorKind::Read(error) => language.fill(CANNOT_READ, [&path, error]),
        StoreErrorKind::Write(error) => language.fill(CANNOT_WRITE, [&path, error]),
        StoreErrorKind::NewerVersion(version) => language.fill(NEWER, [&path, version]),
    }
}

pub(crate) fn damage(language: Language, damage: &Damage) -> String {
    let path = path_text(&damage.path);
    let (named, more) = damage.lines.split_at(MOST_NAMED.min(damage.lines.len()));
    let mut lines = Vec::new();
    if damage.was_replaced {
        lines.push(language.fill(REPLACED, [&path]));
    }
    lines.extend(named.iter().map(|n| language.fill(DAMAGED, [&path, n])));
    if !more.is_empty() {
        lines.push(language.fill(MORE_DAMAGED, [&more.len()]));
    }
    lines.extend(damage.torn_line.map(|n| language.fill(TORN, [&path, &n])));
    if damage.unconfirmed > 0 {
        lines.push(language.fill(UNCONFIRMED, [&path, &damage.unconfirmed]));
    }
    lines.join("\n")
}

pub(crate) fn import_error(language: Language, path: String, error: &ImportError) -> String {
    use ImportErrorKind::*;
    let place = error
        .place
        .map(|(line, column)| language.fill(PLACE, [&path, &line, &column]));
    let refusal = language.fill(
        REFUSED,
        [&place.unwrap_or(path), &import_cause(language, error.kind)],
    );
    match error.kind {
        UnknownFormat | UnknownColumn | UnknownUnit => {
            format!("{refusal} {}", language.text(KNOWN_FORMATS))
        }
        _ => refusal,
    }
}

fn import_cause(language: Language, kind: ImportErrorKind) -> String {
    let limit = match kind {
        ImportErrorKind::TooLarge => MAX_FILE_BYTES >> 20,
        ImportErrorKind::TooManySolves => MAX_SOLVES,
        _ => MAX_DEPTH,
    };
    language.fill(import_phrase(kind), [&limit])
}

/// The phrase's blank is for the limit that was exceeded, if there is one.
fn import_phrase(kind: ImportErrorKind) -> Phrase<1> {
    use ImportErrorKind::*;
    match kind {
        TooLarge => TOO_LARGE,
        TooManySolves => TOO_MANY,
        NotUtf8 => NOT_UTF8,
        UnknownFormat => UNKNOWN_FORMAT,
        Json(kind) => json_phrase(kind),
        CutRow => CUT_ROW,
        LongRow => LONG_ROW,
        UnnumberedRow => UNNUMBERED_ROW,
        UnknownColumn => UNKNOWN_COLUMN,
        UnknownUnit => UNKNOWN_UNIT,
        BadTime => BAD_TIME,
        BadPenalty => BAD_PENALTY,
        BadDate => BAD_DATE,
        NewerStore => NEWER_STORE,
        LongName => LONG_NAME,
        SeveralSessions => SEVERAL_SESSIONS,
    }
}

fn json_phrase(kind: JsonErrorKind) -> Phrase<1> {
    match kind {
        JsonErrorKind::TooDeep => TOO_DEEP,
        JsonErrorKind::Unexpected => BAD_JSON,
        JsonErrorKind::Cut => CUT_JSON,
    }
}
