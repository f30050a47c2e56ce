//! `tables` makes, checks or removes the optimal solver's table on disk.

use std::path::Path;

use crate::dispatch::{Argument, Command, Context, NO_FOLDER, Request, Rest};
use crate::error::{Cause, Result};
use crate::formats::json::Value;
use crate::search::Control;
use crate::solver::{OptimalSolver, TableFault, megabytes};
use crate::text::{Phrase, Words, path_text};
use crate::view::answer::Answer;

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
    let (answer, is_ready) = context.watched(|control, solver| tend(request, solver, control))?;
    context.has_failed |= request.keyword == Some("make") && !is_ready;
    context.answer(answer)
}

/// Makes or removes the table if asked to, and says whether it is ready then.
fn tend(
    request: &Request,
    solver: &mut OptimalSolver,
    control: &mut Control,
) -> Result<(Answer, bool)> {
    let (loader, page) = (&solver.loader, request.page);
    let file = loader.file.clone().ok_or(NO_FOLDER)?;
    if request.keyword == Some("make") {
        loader.make(control)?;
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
    let members = vec![("table", table_object(fault.as_ref(), &path, bytes))];
    Ok((page.text_answer(&text, members), fault.is_none()))
}

fn table_object<'a>(fault: Option<&TableFault>, path: &'a Path, bytes: usize) -> Value<'a> {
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
