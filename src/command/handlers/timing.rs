//! The timer and its drills, and what is kept of them.

use std::io::Read;
use std::path::Path;

use super::playing::drill;
use crate::command::context::Context;
use crate::command::error::{FileError, LineError};
use crate::command::event::Notice;
use crate::command::options::{Options, Side};
use crate::command::plan::{Exercise, Plan};
use crate::command::reply::Work;
use crate::command::spec::Arguments;
use crate::command::stop::Stop;
use crate::command::timing::TimesAnswer;
use crate::game::Game;
use crate::host::{Host, Stream};
use crate::notation::Decoder;
use crate::scramble::Drill;
use crate::timer::{
    self, Contents, DEFAULT_SESSION, ImportErrorKind, Log, MAX_FILE_BYTES, Statistics,
};

const USUAL_SOLVES_LISTED: usize = 12;
/// Where the statistics are of a session without cases.
const OTHER_CASES_LISTED: usize = 8;

pub(crate) fn timer(options: &Options, _: Arguments) -> Result<Plan, LineError> {
    Ok(Plan::new(Exercise::Solves, DEFAULT_SESSION, options))
}

pub(crate) fn train(options: &Options, arguments: Arguments) -> Result<Plan, LineError> {
    let exercise = match drill(arguments)? {
        Drill::Cases(set, cases) => Exercise::Cases(set, cases),
        Drill::LastLayer => Exercise::LastLayers,
        _ => Exercise::Crosses(options.on.unwrap_or(Side::Any)),
    };
    Ok(Plan::new(
        exercise,
        arguments.keyword.unwrap_or_default(),
        options,
    ))
}

fn session<'a>(options: &'a Options, log: &'a Log) -> &'a str {
    options
        .session
        .as_deref()
        .unwrap_or_else(|| timer::usual_session(log))
}

pub(crate) fn stats(_: Option<&Game>, context: &mut Context, _: Arguments) -> Result<Work, Stop> {
    let (options, log) = (context.options, context.store()?.log());
    let statistics = Statistics::of(log, session(options, log));
    let mut cases = timer::ranking(log, Some(&statistics.session));
    if cases.is_empty() && options.session.is_none() {
        cases.extend(
            timer::ranking(log, None)
                .into_iter()
                .take(OTHER_CASES_LISTED),
        );
    }
    Ok(TimesAnswer::Statistics(statistics.into(), cases).into())
}

pub(crate) fn times(
    _: Option<&Game>,
    context: &mut Context,
    arguments: Arguments,
) -> Result<Work, Stop> {
    let count = arguments.count()?.unwrap_or(USUAL_SOLVES_LISTED);
    let (options, log) = (context.options, context.store()?.log());
    let session = session(options, log);
    Ok(TimesAnswer::Solves(session.to_owned(), timer::latest(log, session, count)).into())
}

pub(crate) fn sessions(
    _: Option<&Game>,
    context: &mut Context,
    _: Arguments,
) -> Result<Work, Stop> {
    let log = context.store()?.log();
    let counts = log
        .sessions()
        .map(|name| (name.to_owned(), log.solves(name).count()));
    Ok(TimesAnswer::Sessions(counts.collect()).into())
}

pub(crate) fn import(
    _: Option<&Game>,
    context: &mut Context,
    arguments: Arguments,
) -> Result<Work, Stop> {
    let options = context.options;
    let path = options
        .file
        .as_deref()
        .filter(|_| arguments.text.is_blank());
    let path = path.ok_or_else(|| arguments.refusal())?;
    let bytes = contents(context.resources.host, path)?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let contents = Contents::read(bytes, options.session.as_deref(), &name);
    let contents = contents.map_err(|error| FileError::Import(path.into(), error))?;
    let report = context.store()?.import(&contents)?;
    remarks(contents, path).try_for_each(|notice| context.notice(&notice))?;
    Ok(TimesAnswer::Imported(report).into())
}

/// What was guessed or passed over in a file that went in.
fn remarks(contents: Contents, path: &Path) -> impl Iterator<Item = Notice> {
    let order = contents.guessed_order().map(Notice::GuessedOrder);
    let damage = contents.damage.found_in(path).map(Notice::Damage);
    let columns = Some(contents.unread_columns).filter(|names| !names.is_empty());
    [damage, columns.map(Notice::UnreadColumns), order]
        .into_iter()
        .flatten()
}

/// In UTF-8, if it was in any encoding that a move file may have.
fn contents(host: &dyn Host, path: &Path) -> Result<Vec<u8>, FileError> {
    let unreadable = |error| FileError::Open(path.into(), error);
    let (mut file, mut bytes) = (host.open(path).map_err(unreadable)?, Vec::new());
    let mut allowed = file.by_ref().take(MAX_FILE_BYTES as u64);
    Decoder::new(&mut allowed)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    match allowed.limit() == 0 && file.read_exact(&mut [0]).is_ok() {
        true => Err(FileError::Import(
            path.into(),
            ImportErrorKind::TooLarge.into(),
        )),
        false => Ok(bytes),
    }
}

pub(crate) fn export(_: Option<&Game>, context: &mut Context, _: Arguments) -> Result<Work, Stop> {
    let (options, log) = (context.options, context.store()?.log());
    let chosen = options.session.as_deref();
    if let Some(name) = chosen.filter(|name| log.solves(name).next().is_none()) {
        return Err(FileError::EmptySession(name.to_owned()).into());
    }
    let text = match options.csv {
        true => timer::cstimer_csv(log, session(options, log)),
        false => timer::cstimer_json(log, chosen),
    };
    if !options.csv && context.resources.host.is_terminal(Stream::Errors) {
        context.notice(&Notice::Exported)?;
    }
    Ok(TimesAnswer::Export(text).into())
}
