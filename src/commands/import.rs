//! `import` takes solves from other timers, and `export` writes solves for them.

use std::io::Read;
use std::path::Path;

use super::shared::session::{SESSION, chosen_session};
use crate::dispatch::{Argument, Command, Context, Opt, Request, Rest, Scope};
use crate::error::{Cause, Result};
use crate::formats::calendar::Zone;
use crate::formats::dates::DateOrder;
use crate::formats::json::Value;
use crate::formats::table::decoded;
use crate::host::{Host, Stream};
use crate::text::{Language, Message, Phrase, joined, one_line, path_text, quoted};
use crate::timer;
use crate::timer::{
    CANNOT_READ, Contents, Difference, Edit, Imported, Log, MAX_FILE_BYTES, too_large,
};
use crate::view::page::Page;

pub(super) static IMPORT: Command = Command {
    words: &["import", "가져오기"],
    argument: Argument::new("FILE", Rest::File),
    flags: &[&SESSION],
    scope: Scope::Shell,
    summary: Phrase::new(
        "add another timer's solves",
        "다른 타이머의 기록을 가져옵니다",
    ),
    details: Phrase::new(
        "It reads the files of csTimer, Twisty Timer, Cubic Timer, CubeTime, Cubeast and CubeDesk, \
         also as a spreadsheet saves them again, whole or not at all: at most 256 MB and 4 million \
         solves. A single list is named by --session, or else after its file. Solves go in by \
         date, but csTimer's keep their order. A date that names no zone is local time.\n\
         A solve that is here already, in any session, is not added again: it has the same scramble, and the same moment or the same time within a day. The file's new solves join it there. It takes the file's time, penalty or note, unless it has had that before.\n\
         Computers that import each other's times.txt come to the same history, with every \
         correction, renaming and deletion. An old copy changes nothing.",
        "csTimer, Twisty Timer, Cubic Timer, CubeTime, Cubeast, CubeDesk의 파일을 읽습니다. \
         스프레드시트로 다시 저장한 것도 되고, 통째로 들어가거나 아예 들어가지 않습니다(256 MB, 솔브 \
         400만 개까지). 목록 하나뿐인 파일은 --session이나 파일 이름을 씁니다. 솔브는 날짜순으로 \
         넣되 csTimer의 순서는 그대로 둡니다. 시간대가 없는 날짜는 현지 시각입니다.\n\
         어느 세션에든 이미 있는 솔브는 다시 넣지 않습니다. 스크램블이 같고, 시각이 같거나 하루 안의 같은 기록이면 같은 솔브입니다. 파일의 새 솔브는 그 세션으로 들어갑니다. 기록, 페널티, 메모는 파일을 따르되, 예전 값이면 그대로 둡니다.\n\
         컴퓨터끼리 서로의 times.txt를 가져오면 수정, 이름 바꾸기, 삭제까지 모두 같아집니다. 오래된 \
         사본을 가져와도 바뀌지 않습니다.",
    ),
    example: "cube import cstimer_20260102.txt",
    keys: "imported[name added known updated passed_over deleted restored renamed_from]",
    ..Command::new(import)
};

const UNREAD_COLUMNS: Phrase<1> = Phrase::new(
    "These columns were passed over: {0}.",
    "다음 열은 읽지 않았습니다: {0}.",
);
const DAY_FIRST: Phrase = Phrase::new(
    "The dates do not show which comes first, and were read with the day before the month.",
    "날짜만으로는 순서를 알 수 없어 일, 월, 연도 순으로 읽었습니다.",
);
const MONTH_FIRST: Phrase = Phrase::new(
    "The dates do not show which comes first, and were read with the month before the day.",
    "날짜만으로는 순서를 알 수 없어 월, 일, 연도 순으로 읽었습니다.",
);
const STILL_DELETED: Phrase<1> = Phrase::new(
    "Session `{0}` was deleted, and the solves that it had stay so until `sessions restore`.",
    "세션 `{0}`에 있던 솔브는 삭제된 채로 있습니다. `sessions restore`로 되살리세요.",
);

fn import(request: &Request, context: &mut Context) -> Result {
    let (host, page) = (context.host, request.page);
    let [path] = &request.call.words[..] else {
        return Err(request.refusal());
    };
    let (store, path) = (context.store()?, Path::new(path));
    let (bytes, session) = (read_file(host, path)?, request.get(&SESSION));
    let mut contents = Contents::read(bytes, session.as_deref(), path, Zone(Some(host)))?;
    let report = store.import(&mut contents)?;
    let deleted = report
        .iter()
        .filter_map(|one| still_deleted(one, store.log()));
    let members = || vec![("imported", Value::list(&report, imported))];
    let answer = page.answer(|| imported_text(page, &report), members);
    let answer = answer.noting(remarks(contents)).noting(deleted);
    context.answer(answer)
}

fn still_deleted(imported: &Imported, log: &Log) -> Option<Message> {
    let is_deleted = log.deleted_sessions().contains(&&*imported.session);
    let warning = STILL_DELETED.with([&quoted(&imported.session)]);
    (is_deleted && imported.known > 0).then_some(warning)
}

/// Returns the file in UTF-8, if it was in any encoding that a move file may have.
pub(crate) fn read_file(host: &dyn Host, path: &Path) -> Result<Vec<u8>> {
    let unreadable = |error| CANNOT_READ.with([&path_text(path), &error]);
    let mut file = host.open(path).map_err(unreadable)?;
    let mut allowed = file.by_ref().take(MAX_FILE_BYTES as u64);
    let bytes = decoded(&mut allowed).map_err(unreadable)?;
    if allowed.limit() == 0 && file.read_exact(&mut [0]).is_ok() {
        return Err(too_large(path));
    }
    Ok(bytes)
}

/// Returns a notice for each thing that was guessed or passed over in an imported file.
fn remarks(contents: Contents) -> Vec<Message> {
    let order = contents.guessed_order().map(|order| match order {
        DateOrder::DayFirst => DAY_FIRST.with([]),
        DateOrder::MonthFirst => MONTH_FIRST.with([]),
    });
    let names = &contents.unread_columns;
    let columns = names
        .first()
        .map(|_| UNREAD_COLUMNS.with([&joined(names, ", ")]));
    contents
        .damage
        .into_iter()
        .chain(columns.into_iter().chain(order))
        .collect()
}

const ADDED: Phrase<2> = Phrase::new("{0}: {1} added", "{0}: {1}개 추가");
const KNOWN: Phrase<1> = Phrase::new(", {0} already here", ", {0}개는 이미 있음");
const UPDATED: Phrase<1> = Phrase::new(
    "  Corrected from the file: {0}",
    "  파일대로 고친 솔브: {0}개",
);
const PASSED_OVER: Phrase<1> = Phrase::new(
    "  The file has an earlier version, which was passed over: {0}",
    "  파일에 있는 것이 예전 값이어서 그대로 둔 솔브: {0}개",
);
const GONE: Phrase<1> = Phrase::new(", {0} deleted", ", {0}개 삭제");
const BACK: Phrase<1> = Phrase::new(", {0} restored", ", {0}개 되살림");
const RENAMED: Phrase<1> = Phrase::new(
    "  Renamed, or merged, from: {0}",
    "  바뀌기 전의 세션 이름: {0}",
);
const DIFFERENCE: Phrase<2> = Phrase::new("    {0}, in the file {1}", "    {0}, 파일에서는 {1}");
const WITH_NOTE: Phrase<1> = Phrase::new("with the note [{0}]", "메모 [{0}]");
const NO_NOTE: Phrase = Phrase::new("without a note", "메모 없음");
const NOT_DELETED: Phrase = Phrase::new("not deleted", "삭제되지 않음");
/// At most this many differences of one kind are named one by one.
const MOST_NAMED: usize = 5;
const TOTAL: Phrase<1> = Phrase::new("Solves added: {0}.", "추가한 솔브: {0}개.");

fn imported_text(page: Page, report: &[Imported]) -> String {
    let total: usize = report.iter().map(|session| session.added).sum();
    let sessions = report
        .iter()
        .map(|one| imported_session(page.language, one));
    String::from_iter(sessions) + &page.fill(TOTAL, [&total]) + "\n"
}

fn imported_session(language: Language, one: &Imported) -> String {
    let mut text = language.fill(ADDED, [&one_line(&one.session), &one.added]);
    for (phrase, count) in [
        (KNOWN, one.known),
        (GONE, one.deleted),
        (BACK, one.restored),
    ] {
        if count > 0 {
            text += &language.fill(phrase, [&count]);
        }
    }
    text += "\n";
    if !one.former_names.is_empty() {
        let names = joined(one.former_names.iter().map(|name| one_line(name)), ", ");
        text += &(language.fill(RENAMED, [&names]) + "\n");
    }
    text + &differences(language, UPDATED, &one.updated)
        + &differences(language, PASSED_OVER, &one.passed_over)
}

fn differences(language: Language, heading: Phrase<1>, all: &[Difference]) -> String {
    let mut lines = Vec::from_iter(all.first().map(|_| language.fill(heading, [&all.len()])));
    lines.extend(
        all.iter()
            .take(MOST_NAMED)
            .map(|one| difference(language, one)),
    );
    lines.extend(all.get(MOST_NAMED).map(|_| "    ...".to_owned()));
    lines.into_iter().map(|line| line + "\n").collect()
}

fn difference(language: Language, Difference { time, edits }: &Difference) -> String {
    let new = edits.iter().fold(*time, |time, edit| edit.applied_to(time));
    let others = edits.iter().filter_map(|edit| match edit {
        Edit::Penalty(_) | Edit::Time(_) | Edit::Delete => None,
        Edit::Note(note) if note.is_empty() => Some(language.say(NO_NOTE)),
        Edit::Note(note) => Some(language.fill(WITH_NOTE, [&quoted(note)])),
        Edit::Restore => Some(language.say(NOT_DELETED)),
    });
    let theirs = (new != *time)
        .then(|| new.to_string())
        .into_iter()
        .chain(others);
    language.fill(DIFFERENCE, [time, &joined(theirs, ", ")])
}

fn imported(imported: &Imported) -> Value<'_> {
    Value::Object(vec![
        ("name", Value::text(&imported.session)),
        ("added", imported.added.into()),
        ("known", imported.known.into()),
        ("updated", imported.updated.len().into()),
        ("passed_over", imported.passed_over.len().into()),
        ("deleted", imported.deleted.into()),
        ("restored", imported.restored.into()),
        (
            "renamed_from",
            Value::list(&imported.former_names, Value::text),
        ),
    ])
}

pub(super) static EXPORT: Command = Command {
    words: &["export", "내보내기"],
    flags: &[&CSV, &SESSION],
    scope: Scope::Shell,
    summary: Phrase::new(
        "print all solves in csTimer's format",
        "모든 기록을 csTimer 형식으로 출력합니다",
    ),
    details: Phrase::new(
        "In csTimer, \"Import session(s) from other timers\" adds them to what is there, but \
         \"Import from file\" replaces all that was there.\n\
         In the CSV, dates are in local time, and a note that a spreadsheet would take for a formula \
         gets an apostrophe before it.",
        "csTimer에서 \"다른 타이머에서 세션 가져오기\"는 기존 기록에 더하지만, \"파일에서 \
         가져오기\"는 기존 기록을 모두 바꿔 버립니다.\n\
         CSV의 날짜는 현지 시각이고, 스프레드시트가 수식으로 읽을 메모 앞에는 작은따옴표가 붙습니다.",
    ),
    example: "cube export > times.json",
    keys: "text",
    ..Command::new(export)
};

static CSV: Opt<()> = Opt::switch(
    "--csv",
    Phrase::new(
        "one session, in csTimer's CSV",
        "한 세션을 csTimer의 CSV 형식으로",
    ),
);

const EMPTY_SESSION: Cause<1> = Cause::file(
    "file_error",
    "Session `{0}` has no solves to export. `cube sessions` lists those that have.",
    "세션 `{0}`에는 내보낼 솔브가 없습니다. `cube sessions`로 세션을 확인하세요.",
);
const EXPORTED: Phrase = Phrase::new(
    "In csTimer, take \"Import session(s) from other timers\". Its \"Import from file\" \
     replaces all that you have there.",
    "csTimer에서는 \"다른 타이머에서 세션 가져오기\"를 쓰세요. \"파일에서 가져오기\"는 그곳의 \
     기록을 모두 바꿔 버립니다.",
);

fn export(request: &Request, context: &mut Context) -> Result {
    let (host, chosen) = (context.host, request.get(&SESSION));
    let log = context.store()?.log();
    if let Some(name) = &chosen
        && log.solves(name).next().is_none()
    {
        return Err(EMPTY_SESSION.with([&quoted(name)]));
    }
    let (text, advice) = if request.has(&CSV) {
        let (session, log) = chosen_session(request, context)?;
        (timer::cstimer_csv(log, &session, Zone(Some(host))), None)
    } else {
        let advice = host.is_terminal(Stream::Errors).then(|| EXPORTED.with([]));
        (timer::cstimer_json(log, chosen.as_deref()), advice)
    };
    let answer = request.page.text_answer(&text, vec![]);
    context.answer(answer.verbatim().noting(advice))
}
