//! What is amiss with a store that can still be used.

use std::path::Path;

use super::log::Log;
use crate::text::{Message, Phrase, path_text};

/// At most this many damaged lines are named one by one.
const MOST_NAMED: usize = 5;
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

impl Log {
    /// Names the lines that were skipped, and tells of a write or an import that was cut short.
    pub(crate) fn damage(&self, path: &Path) -> Vec<Message> {
        let (path, reader) = (path_text(path), &self.reader);
        let (named, more) = reader
            .damaged_lines
            .split_at(reader.damaged_lines.len().min(MOST_NAMED));
        let mut damage = Vec::from_iter(named.iter().map(|line| DAMAGED.with([&path, line])));
        damage.extend(more.first().map(|_| MORE_DAMAGED.with([&more.len()])));
        damage.extend(reader.torn_line.map(|line| TORN.with([&path, &line])));
        if reader.unconfirmed > 0 {
            damage.push(UNCONFIRMED.with([&path, &reader.unconfirmed]));
        }
        damage
    }
}
