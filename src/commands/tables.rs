//! `tables` makes, checks or removes the optimal solver's table on disk.

use std::path::Path;

use crate::dispatch::{Argument, Command, Context, NO_FOLDER, Request, Rest};
use crate::error::{Cause, Result};
use crate::formats::json::Value;
use crate::solver::{TableFault, megabytes};
use crate::text::{Phrase, Words, path_text};

pub(super) static TABLES: Command = Command {
    words: &["tables"],
    argument: Argument::new("[make|remove]", Rest::Nothing).with_keywords(&["make", "remove"]),
    summary: Phrase::new(
        "show, make or remove the table that solve --optimal uses",
        "solve --optimal이 쓰는 표를 보거나, 만들거나, 지웁니다",
    ),
    details: Phrase::new(
        "Cubes that take more than 14 or 15 moves need a table of 384 MB. It is made on first \
         need, in some seconds, and kept in the folder that CUBE_HOME names, or else in the \
         system's cache folder. A damaged one is made again. `find solved` uses it if it is \
         there. Removing it loses nothing.",
        "14~15수보다 긴 큐브에는 384 MB짜리 표가 필요합니다. 처음 필요할 때 몇 초 동안 만들어 \
         CUBE_HOME 폴더에, 그것이 없으면 시스템의 캐시 폴더에 둡니다. 손상되면 다시 만듭니다. \
         표가 있으면 `find solved`도 쓰며, 지워도 잃는 것은 없습니다.",
    ),
    example: "tables",
    keys: "table(state path bytes) text",
    ..Command::new(tables)
};

const CANNOT_REMOVE: Cause<2> = Cause::file(
    "file_error",
    "Cannot remove {0}: {1}",
    "지울 수 없습니다. {0}: {1}",
);

fn tables(request: &Request, context: &mut Context) -> Result {
    let (loader, page) = (context.table_loader(), request.page);
    let file = loader.file.as_ref().ok_or(NO_FOLDER)?;
    let is_wanted = request.keyword == Some("make");
    if is_wanted {
        context.watched(|control, _| loader.make(control))?;
    }
    let (path, bytes) = (file.path(), loader.bytes());
    let refusal = |error| CANNOT_REMOVE.with([&path_text(&path), &error]);
    let was_removed = request.keyword == Some("remove") && loader.remove().map_err(refusal)?;
    let fault = file.check().err();
    let text = page.message(&match &fault {
        _ if was_removed => page.fill(REMOVED, [&path_text(&path)]),
        Some(fault) => fault.message(&path, bytes).words(page.language),
        None => page.fill(READY, [&megabytes(bytes), &path_text(&path)]),
    });
    context.has_failed |= is_wanted && fault.is_some();
    context.answer(page.text_answer(&text, vec![("table", table_object(fault, &path, bytes))]))
}

fn table_object(fault: Option<TableFault>, path: &Path, bytes: usize) -> Value<'_> {
    let state = match fault {
        None => "ready",
        Some(TableFault::Missing) => "missing",
        Some(TableFault::OtherVersion) => "other_version",
        Some(TableFault::Damaged) => "damaged",
        Some(TableFault::Unreadable(_)) => "unreadable",
    };
    Value::Object(vec![
        ("state", Value::text(state)),
        ("path", Value::text(path.display())),
        ("bytes", bytes.into()),
    ])
}

const READY: Phrase<2> = Phrase::new(
    "The optimal solver's table is ready: {0} MB in {1}",
    "최단 해법용 표가 준비되어 있습니다: {0} MB, {1}",
);
const REMOVED: Phrase<1> = Phrase::new(
    "Removed the optimal solver's table: {0}",
    "최단 해법용 표를 지웠습니다: {0}",
);
