//! What a session's solves add up to, and lists of them.

use super::{TimerAnswer, chosen_session};
use crate::command::error::{Cause, LineError};
use crate::command::event::Work;
use crate::command::options::{SESSION, SINCE};
use crate::command::request::Request;
use crate::command::services::Services;
use crate::command::table::{Argument, Command, Rest};
use crate::notation::Text;
use crate::phrase::{Detail, Phrase};
use crate::timer::{
    self, Breakdown, CaseTimes, Day, Entry, Extreme, Listed, Log, Score, Size, Statistics, Zone,
};

pub(crate) struct Report {
    pub(crate) statistics: Statistics,
    /// On which its bests were made.
    pub(crate) best_days: [Option<Day>; 7],
    pub(crate) record_days: Vec<Option<Day>>,
    /// It is about only some of its session's solves, which number so many.
    pub(crate) out_of: Option<usize>,
    pub(crate) cases: Vec<CaseTimes>,
    pub(crate) breakdown: Option<Breakdown>,
}

pub(crate) struct SolveList {
    pub(crate) session: String,
    pub(crate) solves: Vec<Listed>,
    /// The average that they make, if they are the best or the worst: its name, time and day.
    pub(crate) best: Option<(Extreme, String, Score, Option<Day>)>,
}

pub(super) static STATS: Command = Command {
    words: &["stats", "통계"],
    argument: Argument::COUNT,
    flags: &[&SESSION, &SINCE],
    summary: Phrase::new(
        "a session's averages, histogram and trend, or its last N solves'",
        "세션이나 그 최근 N개 솔브의 평균, 분포, 추이를 보여 줍니다",
    ),
    details: Phrase::new(
        "A time counts with its penalty, cut to hundredths. aoN drops the best and the worst \
         twentieth, rounded up, and is DNF with more DNFs than that; mo3 drops none. The mean \
         and the deviation leave DNFs out. Trained cases are ranked by their last five times. \
         Recorded CFOP solves show where the time goes.\n\
         Without --session, a terminal gets the session that was last timed or imported. A script \
         gets `default`, or if that is empty the one that was last added to.",
        "기록은 페널티를 더한 뒤 1/100초 아래를 버립니다. aoN은 양 끝에서 20분의 1(올림)씩 \
         빼고, DNF가 그보다 많으면 DNF입니다. mo3은 빼지 않습니다. 평균과 표준편차에는 DNF를 넣지 \
         않습니다. 연습한 케이스는 최근 다섯 번의 기록으로 순위를 매깁니다. 녹화된 CFOP 솔브가 있으면 \
         단계별 시간도 나옵니다.\n\
         --session이 없으면 터미널에서는 마지막으로 재거나 가져온 세션입니다. 스크립트에서는 \
         default이고, 거기에 기록이 없으면 마지막으로 쓴 세션입니다.",
    ),
    example: "stats 100",
    ..Command::question(|request, _, services| stats(request, services))
};

/// Where the statistics are of a session without cases.
const OTHER_CASES_LISTED: usize = 8;

fn stats(request: &Request, services: &mut Services) -> Result<Work, LineError> {
    let host = services.host;
    let zone = Zone(Some(host));
    let count = request.count()?.unwrap_or(usize::MAX);
    let (session, log) = chosen_session(request.options, services)?;
    let since = request.options.since.map(|day| zone.start_of(day));
    let solves = timer::chosen(log, &session, since, count);
    let statistics = Statistics::of(log, &session, &solves);
    let report = Report {
        best_days: statistics.best_dates.map(|date| Some(zone.day(date?))),
        record_days: statistics
            .records
            .iter()
            .map(|record| Some(zone.day(record.1?)))
            .collect(),
        out_of: Some(log.solves(&session).count()).filter(|&all| all > solves.len()),
        cases: cases(log, &solves, request.options.session.is_none()),
        breakdown: Breakdown::of(log, &solves, host.threads()),
        statistics,
    };
    Ok(Work::done(TimerAnswer::Statistics(report.into())))
}

fn cases(log: &Log, solves: &[&Entry], takes_others: bool) -> Vec<CaseTimes> {
    let mut cases = timer::ranking(log, solves.iter().copied());
    if cases.is_empty() && takes_others {
        cases = timer::whole_ranking(log);
        cases.truncate(OTHER_CASES_LISTED);
    }
    cases
}

pub(super) static TIMES: Command = Command {
    words: &["times", "기록"],
    argument: Argument::new("[N|best]", Rest::Words)
        .with_keywords(&["best", "worst", "최고", "최저"]),
    flags: &[&SESSION],
    summary: Phrase::new(
        "list the last 12 solves, or N, or the best or worst",
        "최근 솔브 12개나 N개, 또는 최고나 최저 기록을 보여 줍니다",
    ),
    details: Phrase::new(
        "Each has its number, its time, any splits and note, and its scramble, as csTimer lists them. A \
         pipe gets the dates too, in UTC. The session is chosen as for `stats`.\n\
         `times best` is the best single. `times best ao5`, or any other aoN or moN, lists the \
         solves that made it, with the dropped ones in brackets. `times worst` leaves DNFs out.",
        "csTimer처럼 번호, 기록, 구간, 메모, 스크램블이 나옵니다. 파이프로 보내면 날짜(UTC)도 \
         붙습니다. 세션은 `stats`와 같이 고릅니다.\n\
         `times best`는 최고 싱글입니다. `times best ao5`처럼 aoN이나 moN을 붙이면 그 평균을 만든 \
         솔브들이 나오고, 평균에서 빠진 기록은 괄호로 표시합니다. `times worst`는 DNF를 뺀 최저 기록입니다.",
    ),
    example: "times 5",
    ..Command::question(|request, _, services| times(request, services))
};

const USUAL_SOLVES_LISTED: usize = 12;
const UNKNOWN_AVERAGE: Cause<1> = Cause::usage(
    "bad_argument",
    "`{0}` is no average. They look like ao5, ao12 or mo3.",
    "평균 이름이 아닙니다: `{0}`. ao5, ao12, mo3처럼 써 주세요.",
);
const TOO_FEW: Cause<2> = Cause::new(
    "no_solve",
    "Session `{0}` has too few solves for that: {1}.",
    "세션 `{0}`의 솔브가 모자랍니다: {1}개.",
);

fn times(request: &Request, services: &mut Services) -> Result<Work, LineError> {
    let zone = Zone(Some(services.host));
    let (session, log) = chosen_session(request.options, services)?;
    let list = if let Some(keyword) = request.keyword {
        let is_best = ["best", "최고"].contains(&keyword);
        let extreme = if is_best {
            Extreme::Best
        } else {
            Extreme::Worst
        };
        listed_extreme(extreme, request.text, session, log, zone)?
    } else {
        let count = request.count()?.unwrap_or(USUAL_SOLVES_LISTED);
        SolveList {
            solves: timer::latest(log, &session, count),
            best: None,
            session,
        }
    };
    Ok(Work::done(TimerAnswer::Solves(list)))
}

fn listed_extreme(
    extreme: Extreme,
    text: Text,
    session: String,
    log: &Log,
    zone: Zone,
) -> Result<SolveList, LineError> {
    let name = if text.is_blank() {
        "single".to_owned()
    } else {
        text.folded().collect()
    };
    let unknown = || UNKNOWN_AVERAGE.with([Detail::excerpt(&name)]).at(text);
    let size = Size::named(&name).ok_or_else(unknown)?;
    let count = Detail::text(log.solves(&session).count());
    let too_few = TOO_FEW.with([Detail::excerpt(&session), count]);
    let (score, solves) = timer::extreme(log, &session, size, extreme).ok_or(too_few)?;
    let date = solves.last().and_then(|last| last.solve.date);
    Ok(SolveList {
        session,
        solves,
        best: Some((extreme, name, score, date.map(|date| zone.day(date)))),
    })
}
