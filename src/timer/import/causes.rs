//! Why a file is not imported.

use crate::error::{Cause, Error, Evidence};
use crate::formats::ErrorAt;
use crate::formats::table::Lines;
use crate::text::{Phrase, path_text};
use std::path::Path;

const REFUSED: Cause<2> = Cause::file(
    "bad_import",
    "{0}: {1} Nothing was imported.",
    "{0}: {1} 아무것도 가져오지 않았습니다.",
);
const PLACE: Phrase<3> = Phrase::new("{0}, line {1}, column {2}", "{0} {1}번째 줄 {2}번째 칸");
const KNOWN_FORMATS: Phrase = Phrase::new(
    "Known are the files of csTimer, Twisty Timer, Cubic Timer, CubeTime, Cubeast and CubeDesk, and \
     another times.txt. csTimer can convert those of many other timers: import the file there, and \
     export it again.",
    "읽을 수 있는 것은 csTimer, Twisty Timer, Cubic Timer, CubeTime, Cubeast, CubeDesk의 파일과 다른 \
     times.txt입니다. 그 밖의 타이머 파일은 csTimer로 가져온 뒤 다시 내보내 보세요.",
);

const TOO_LARGE: Phrase = Phrase::new(
    "The file is larger than 256 MB.",
    "파일이 256 MB를 넘습니다.",
);
pub(super) const TOO_MANY_SOLVES: Phrase = Phrase::new(
    "The file has more than 4000000 solves.",
    "솔브가 4000000개를 넘습니다.",
);

pub(super) const NOT_UTF8: Phrase = Phrase::new(
    "This is neither UTF-8 nor UTF-16; save the file again as UTF-8, which Excel calls \
     \"CSV UTF-8\".",
    "UTF-8도 UTF-16도 아닙니다. UTF-8(엑셀에서는 \"CSV UTF-8\")로 다시 저장해 주세요.",
);
pub(super) const UNKNOWN_FORMAT: Phrase =
    Phrase::new("This is not a known format.", "아는 형식이 아닙니다.");
pub(super) const UNKNOWN_COLUMN: Phrase = Phrase::new(
    "This is not a known format: this column may bear on the times, and cannot be read.",
    "아는 형식이 아닙니다. 이 열은 기록에 영향을 줄 수 있는데 읽을 수 없습니다.",
);
pub(super) const UNKNOWN_UNIT: Phrase = Phrase::new(
    "This is not a known format: this number is too large for seconds, and names no unit.",
    "아는 형식이 아닙니다. 이 수는 초로 보기에는 너무 크고, 단위도 없습니다.",
);
pub(super) const LONG_ROW: Phrase = Phrase::new(
    "This is more than one solve's row can hold; two rows may have run together.",
    "솔브 하나의 줄에 있을 수 없는 내용입니다. 두 줄이 한 줄로 붙은 것 같습니다.",
);
pub(super) const UNNUMBERED_ROW: Phrase = Phrase::new(
    "This line has a time, but not the number that the other solves have.",
    "이 줄에는 기록이 있는데, 다른 솔브와 달리 번호가 없습니다.",
);
pub(super) const NEWER_STORE: Phrase = Phrase::new(
    "This store is from a newer cube. Use that program.",
    "더 새로운 cube가 쓴 기록 파일입니다. 그 프로그램을 쓰세요.",
);
pub(super) const CUT_ROW: Phrase = Phrase::new(
    "This row lacks a field or a closing quote; the file may be cut short.",
    "이 줄에 칸이나 닫는 따옴표가 빠졌습니다. 파일이 잘린 것 같습니다.",
);
pub(super) const BAD_TIME: Phrase =
    Phrase::new("A time should stand here.", "여기에는 기록이 와야 합니다.");
pub(super) const BAD_PENALTY: Phrase = Phrase::new(
    "A penalty should stand here.",
    "여기에는 페널티가 와야 합니다.",
);
pub(super) const BAD_DATE: Phrase =
    Phrase::new("A date should stand here.", "여기에는 날짜가 와야 합니다.");
pub(super) const LONG_NAME: Phrase = Phrase::new(
    "A session's name is too long to keep with each of its solves.",
    "세션 이름이 너무 길어 솔브마다 적어 둘 수 없습니다.",
);
pub(super) const SEVERAL_SESSIONS: Phrase = Phrase::new(
    "--session names a single list, and this file has several sessions. Leave it out.",
    "--session은 목록 하나뿐인 파일에 쓰는데, 이 파일에는 세션이 여럿입니다. 빼고 실행하세요.",
);

impl ErrorAt {
    pub(super) fn located(self, path: &Path, text: &[u8]) -> Error {
        let has_place = self.0 != UNKNOWN_FORMAT || self.1 > 0;
        refusal(
            self.0,
            path,
            has_place.then(|| Lines::of(text).place(self.1).into()),
        )
    }
}

pub(crate) fn too_large(path: &Path) -> Error {
    refusal(TOO_LARGE, path, None)
}

pub(super) fn refusal(reason: Phrase, path: &Path, place: Option<(usize, usize)>) -> Error {
    let path = path_text(path);
    let mut error = match place {
        Some((line, column)) => REFUSED.with([&PLACE.with([&path, &line, &column]), &reason]),
        None => REFUSED.with([&path, &reason]),
    };
    if [UNKNOWN_FORMAT, UNKNOWN_COLUMN, UNKNOWN_UNIT].contains(&reason) {
        error = error.then(KNOWN_FORMATS);
    }
    error.evidence = Some(Evidence::InFile(place).into());
    error
}
