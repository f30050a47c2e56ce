//! `tables` makes, checks or removes the optimal solver's table on disk.

use std::path::PathBuf;

use crate::dispatch::{Answer, Argument, Command, NO_FOLDER, Reply, Rest, Work};
use crate::error::{Cause, Result};
use crate::formats::json::{Members, Value};
use crate::search::Control;
use crate::solver::{OptimalSolver, TableFault, megabytes};
use crate::text::{Phrase, Words, path_text};
use crate::view::page::Page;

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
         system's cache folder. A damaged one is made again. No other command reads it, and \
         removing it loses nothing.",
        "14~15수보다 긴 큐브에는 384 MB짜리 표가 필요합니다. 처음 필요할 때 몇 초 동안 만들어 \
         CUBE_HOME 폴더에, 그것이 없으면 시스템의 캐시 폴더에 둡니다. 손상되면 다시 만듭니다. \
         다른 명령은 이 표를 읽지 않으며, 지워도 잃는 것은 없습니다.",
    ),
    example: "tables",
    answers: &[TableReport::keys],
    ..Command::question(|request, _, _| Ok(tables(request.keyword)))
};

const CANNOT_REMOVE: Cause<2> = Cause::file(
    "file_error",
    "Cannot remove {0}: {1}",
    "지울 수 없습니다. {0}: {1}",
);

fn tables(keyword: Option<&'static str>) -> Work {
    Work::Alone(Box::new(move |solver, control, _| {
        Ok(Reply::new(table_report(keyword, solver, control)?))
    }))
}

fn table_report(
    keyword: Option<&str>,
    solver: &mut OptimalSolver,
    control: &mut Control,
) -> Result<TableReport> {
    let loader = &mut solver.loader;
    let file = loader.file.clone().ok_or(NO_FOLDER)?;
    let was_to_be_made = keyword == Some("make");
    if was_to_be_made {
        loader.make(control)?;
    }
    let refusal = |error| CANNOT_REMOVE.with([&path_text(&file.path()), &error]);
    Ok(TableReport {
        was_removed: keyword == Some("remove") && loader.remove().map_err(refusal)?,
        was_to_be_made,
        path: file.path(),
        bytes: loader.bytes(),
        fault: file.check().err(),
    })
}

struct TableReport {
    path: PathBuf,
    bytes: usize,
    fault: Option<TableFault>,
    /// These two fields say what the command has just done to the table.
    was_removed: bool,
    was_to_be_made: bool,
}

const READY: Phrase<2> = Phrase::new(
    "The optimal solver's table is ready: {0} MB in {1}",
    "최단 해법용 표가 준비되어 있습니다: {0} MB, {1}",
);
const REMOVED: Phrase<1> = Phrase::new(
    "Removed the optimal solver's table: {0}",
    "최단 해법용 표를 지웠습니다: {0}",
);

impl Answer for TableReport {
    fn keys() -> &'static str {
        "table(state path bytes) text"
    }

    fn text(&self, page: Page) -> String {
        let path = path_text(&self.path);
        page.message(&match &self.fault {
            _ if self.was_removed => page.fill(REMOVED, [&path]),
            Some(fault) => fault.message(&self.path, self.bytes).words(page.language),
            None => page.fill(READY, [&megabytes(self.bytes), &path]),
        })
    }

    fn json(&self, page: Page) -> Members<'_> {
        let state = match self.fault {
            None => "ready",
            Some(TableFault::Missing) => "missing",
            Some(TableFault::OtherVersion) => "other_version",
            Some(TableFault::Damaged) => "damaged",
            Some(TableFault::Unreadable(_)) => "unreadable",
        };
        let table = Value::Object(vec![
            ("state", Value::text(state)),
            ("path", Value::text(self.path.display().to_string())),
            ("bytes", self.bytes.into()),
        ]);
        vec![("table", table), ("text", Value::text(self.text(page)))]
    }

    fn is_paragraph(&self) -> bool {
        false
    }

    fn is_failure(&self) -> bool {
        self.was_to_be_made && self.fault.is_some()
    }
}
