//! `times` lists solves.

use super::shared::session::{NO_SOLVES, SESSION, chosen_session};
use crate::dispatch::{Argument, Command, Context, Request, Rest};
use crate::error::{Cause, Result};
use crate::formats::calendar::{Day, Zone};
use crate::formats::json::{Members, Value};
use crate::formats::time::{Penalty, Score, Time};
use crate::notation::Text;
use crate::text::{Phrase, joined, one_line, quoted};
use crate::timer;
use crate::timer::{Extreme, Listed, Log, Size, Solve};
use crate::view::page::Page;
use crate::view::values::{date_value, score_value, time_members};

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
        "Each has its number, its time, any splits and note, and its scramble, as csTimer lists them, \
         with its date in UTC. The session is chosen as for `stats`.\n\
         `times best` is the best single. `times best ao5`, or any other aoN or moN, lists the \
         solves that made it, with the dropped ones in brackets. `times worst` leaves DNFs out.",
        "csTimer처럼 번호, 기록, 구간, 메모, 스크램블, 날짜(UTC)가 나옵니다. \
         세션은 `stats`와 같이 고릅니다.\n\
         `times best`는 최고 싱글입니다. `times best ao5`처럼 aoN이나 moN을 붙이면 그 평균을 만든 \
         솔브들이 나오고, 평균에서 빠진 기록은 괄호로 표시합니다. `times worst`는 DNF를 뺀 최저 기록입니다.",
    ),
    example: "times 5",
    keys: "session times[number time penalty scramble note date splits dropped] best worst",
    ..Command::new(times)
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

fn times(request: &Request, context: &mut Context) -> Result {
    let zone = Zone(Some(context.host));
    let (session, log) = chosen_session(request, context)?;
    let list = if let Some(keyword) = request.keyword {
        let extreme = match keyword {
            "best" | "최고" => Extreme::Best,
            _ => Extreme::Worst,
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
    let page = request.page;
    context.answer(page.answer(|| list.text(page), || list.json()))
}

fn listed_extreme(
    extreme: Extreme,
    text: Text,
    session: String,
    log: &Log,
    zone: Zone,
) -> Result<SolveList> {
    let name = if text.is_blank() {
        "single".to_owned()
    } else {
        text.folded().collect()
    };
    let unknown = || UNKNOWN_AVERAGE.with([&quoted(&name)]).at(text);
    let size = Size::named(&name).ok_or_else(unknown)?;
    let count = &log.solves(&session).count();
    let too_few = TOO_FEW.with([&quoted(&session), count]);
    let (score, solves) = timer::extreme(log, &session, size, extreme).ok_or(too_few)?;
    let date = solves.last().and_then(|last| last.solve.date);
    Ok(SolveList {
        session,
        solves,
        best: Some((extreme, name, score, date.map(|date| zone.day(date)))),
    })
}

struct SolveList {
    session: String,
    solves: Vec<Listed>,
    /// If the solves make the best or the worst average, this has its name, time and day.
    best: Option<(Extreme, String, Score, Option<Day>)>,
}

const BEST: Phrase<2> = Phrase::new("Best {0}: {1}", "최고 {0}: {1}");
const WORST: Phrase<2> = Phrase::new("Worst {0}: {1}", "최저 {0}: {1}");

impl SolveList {
    fn text(&self, page: Page) -> String {
        if self.solves.is_empty() {
            return page.prose(&page.fill(NO_SOLVES, [&one_line(&self.session)]));
        }
        let best = self.best.iter().map(|(extreme, name, score, day)| {
            let day = day.map(|day| format!(" ({day})")).unwrap_or_default();
            let phrase = if *extreme == Extreme::Best {
                BEST
            } else {
                WORST
            };
            page.fill(phrase, [name, score]) + &day + "\n"
        });
        let has_dates = self.best.is_none();
        best.chain(
            self.solves
                .iter()
                .map(|listed| listed_solve(listed, has_dates)),
        )
        .collect()
    }

    fn json(&self) -> Members<'_> {
        let mut members = vec![
            ("session", Value::text(&self.session)),
            ("times", Value::list(&self.solves, solve_object)),
        ];
        match self.best {
            Some((Extreme::Best, _, time, _)) => members.push(("best", score_value(time))),
            Some((Extreme::Worst, _, time, _)) => members.push(("worst", score_value(time))),
            None => {}
        }
        members
    }
}

/// Writes a solve as csTimer does.
fn listed_solve(listed: &Listed, has_date: bool) -> String {
    let Listed { number, solve, .. } = listed;
    let mut result = annotated(solve);
    if listed.is_dropped {
        result = format!("({result})");
    }
    let date = solve
        .date
        .filter(|_| has_date)
        .map(|date| format!("   @{date}"));
    format!(
        "{number}. {result}   {}{}\n",
        one_line(&solve.scramble),
        date.unwrap_or_default()
    )
}

/// Writes a time with its splits and its note: `12.34=4.00+8.34[lucky]`.
fn annotated(solve: &Solve) -> String {
    let mut text = solve.time.to_string();
    if !solve.splits.is_empty() {
        let phases = solve.phases().map(|millis| Time {
            millis,
            penalty: Penalty::NONE,
        });
        text += &format!("={}", joined(phases, "+"));
    }
    if !solve.note.is_empty() {
        text += &format!("[{}]", one_line(&solve.note));
    }
    text
}

fn solve_object(listed: &Listed) -> Value<'_> {
    let Listed { number, solve, .. } = listed;
    let mut members = time_members(solve.time);
    members.extend([
        ("number", (*number).into()),
        ("scramble", Value::text(&solve.scramble)),
        ("note", Value::text(&solve.note)),
        ("date", date_value(solve.date)),
        (
            "splits",
            Value::list(
                solve.phases().filter(|_| !solve.splits.is_empty()),
                |millis| u64::from(millis).into(),
            ),
        ),
        ("dropped", listed.is_dropped.into()),
    ]);
    Value::Object(members)
}
