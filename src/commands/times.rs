//! `times` lists solves.

use super::shared::session::{NO_SOLVES, SESSION, chosen_session};
use crate::dispatch::{Argument, Command, Context, Request, Rest};
use crate::error::{Cause, Result};
use crate::formats::calendar::Zone;
use crate::formats::json::{Members, Value};
use crate::formats::time::Score;
use crate::notation::Text;
use crate::order::OrderBy;
use crate::text::{Phrase, one_line, quoted};
use crate::timer::{Extreme, Log, LogEntry, Size};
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
         with its date in local time. `times 100-120` lists those numbers. The session is chosen as for `stats`.\n\
         `times best` is the best single, and `times best 10` the best ten. `times best ao5`, or any other aoN or moN, lists the \
         solves that made it, with the dropped ones in brackets. `times worst` leaves DNFs out.",
        "csTimer처럼 번호, 기록, 구간, 메모, 스크램블, 날짜(현지 시각)가 나옵니다. `times 100-120`은 그 번호의 솔브입니다. \
         세션은 `stats`와 같이 고릅니다.\n\
         `times best`는 최고 싱글, `times best 10`은 상위 열 개입니다. `times best ao5`처럼 aoN이나 moN을 붙이면 그 평균을 만든 \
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

const BEST: Phrase<2> = Phrase::new("Best {0}: {1}", "최고 {0}: {1}");
const WORST: Phrase<2> = Phrase::new("Worst {0}: {1}", "최저 {0}: {1}");
const HEADING: Phrase<2> = Phrase::new("Session `{0}`. Solves: {1}.", "세션 `{0}`. 솔브: {1}.");

/// The solves to list, by their indices in the session.
#[derive(Default)]
struct Choice {
    indices: Vec<usize>,
    /// Those that the average drops.
    dropped: Vec<usize>,
    /// The kind, the name and the time of the best or the worst among them.
    record: Option<(Extreme, String, Score)>,
}

struct SolveList<'a> {
    session: &'a str,
    log: &'a Log,
    solves: Vec<&'a LogEntry>,
    choice: Choice,
    zone: Zone<'a>,
}

fn times(request: &Request, context: &mut Context) -> Result {
    let (zone, page) = (Zone(Some(context.host)), request.page);
    let (session, log) = chosen_session(request, context)?;
    let solves = Vec::from_iter(log.solves(&session));

    let choice = match request.keyword {
        None => by_number(request, solves.len())?,
        Some("best" | "최고") => by_rank(Extreme::Best, request, &solves)?,
        Some(_) => by_rank(Extreme::Worst, request, &solves)?,
    };
    if choice.indices.is_empty() && (request.keyword.is_some() || !solves.is_empty()) {
        return Err(TOO_FEW.with([&quoted(&session), &solves.len()]));
    }
    let list = SolveList {
        session: &session,
        log,
        solves,
        choice,
        zone,
    };
    let answer = page.answer(|| list.text(page), || list.json());
    context.answer(answer)
}

/// Chooses the last so many solves, or those from one number to another.
fn by_number(request: &Request, solves: usize) -> Result<Choice> {
    let text = String::from_iter(request.text.folded());
    let ends = text.split_once('-');
    let ends = ends.and_then(|(first, last)| first.parse::<usize>().ok().zip(last.parse().ok()));
    let range = match ends {
        Some((first, last)) => first.min(last).saturating_sub(1)..first.max(last).min(solves),
        None => solves.saturating_sub(request.count()?.unwrap_or(USUAL_SOLVES_LISTED))..solves,
    };
    Ok(Choice {
        indices: range.collect(),
        ..Choice::default()
    })
}

/// Chooses so many of the best or the worst singles, or the solves of such an average.
fn by_rank(extreme: Extreme, request: &Request, solves: &[&LogEntry]) -> Result<Choice> {
    let scores = &Vec::from_iter(solves.iter().map(|entry| entry.time.score()));
    let Ok(count) = request.count() else {
        return of_average(extreme, request.text, scores);
    };
    let mut indices = extreme.ranked(scores);
    indices.truncate(count.unwrap_or(1));
    Ok(Choice {
        record: indices
            .first()
            .map(|&first| (extreme, "single".into(), scores[first])),
        indices,
        ..Choice::default()
    })
}

fn of_average(extreme: Extreme, text: Text, scores: &[Score]) -> Result<Choice> {
    let name = String::from_iter(text.folded());
    let size = Size::named(&name).ok_or_else(|| UNKNOWN_AVERAGE.with([&quoted(&name)]).at(text))?;
    let Some((score, range)) = size.extreme(scores, extreme) else {
        return Ok(Choice::default());
    };
    let mut dropped = Vec::from_iter(range.clone());
    dropped.order_by(|&index| scores[index]);
    dropped.drain(size.dropped..size.solves - size.dropped);
    dropped.order_by(Clone::clone);
    Ok(Choice {
        indices: range.collect(),
        dropped,
        record: Some((extreme, name, score)),
    })
}

impl SolveList<'_> {
    /// Only a terminal gets the session's name, so that a file or a pipe has solves alone.
    fn text(&self, page: Page) -> String {
        let session = one_line(self.session);
        let heading = match self.solves.len() {
            0 => page.prose(&page.fill(NO_SOLVES, [&session])),
            count if page.on_terminal => page.prose(&page.fill(HEADING, [&session, &count])),
            _ => String::new(),
        };
        let rows = self.choice.indices.iter().map(|&index| self.row(index));
        heading + &self.record(page).unwrap_or_default() + &String::from_iter(rows)
    }

    /// A record is dated by the last solve that went into it.
    fn record(&self, page: Page) -> Option<String> {
        let Choice {
            indices, record, ..
        } = &self.choice;
        let (extreme, name, score) = record.as_ref()?;
        let phrase = if *extreme == Extreme::Best {
            BEST
        } else {
            WORST
        };
        let last = if name == "single" {
            indices.first()
        } else {
            indices.last()
        };
        let date = self.log.record(self.solves[*last?]).date;
        let day = date.map(|date| format!(" ({})", self.zone.day(date)));
        Some(page.fill(phrase, [name, score]) + &day.unwrap_or_default() + "\n")
    }

    /// Writes a solve as csTimer does.
    fn row(&self, index: usize) -> String {
        let solve = self.log.solve(self.solves[index]);
        let mut result = solve.to_string();
        if self.is_dropped(index) {
            result = format!("({result})");
        }
        let date = solve.date.filter(|_| self.choice.record.is_none());
        let date = date.map(|date| format!("   @{}", self.zone.local(date)));
        let (number, scramble) = (index + 1, one_line(&solve.scramble));
        format!(
            "{number}. {result}   {scramble}{}\n",
            date.unwrap_or_default()
        )
    }

    fn is_dropped(&self, index: usize) -> bool {
        self.choice.dropped.binary_search(&index).is_ok()
    }

    fn json(&self) -> Members<'_> {
        let mut members = vec![
            ("session", Value::text(self.session)),
            (
                "times",
                Value::list(&self.choice.indices, |&index| self.object(index)),
            ),
        ];
        match self.choice.record {
            Some((Extreme::Best, _, time)) => members.push(("best", score_value(time))),
            Some((Extreme::Worst, _, time)) => members.push(("worst", score_value(time))),
            None => {}
        }
        members
    }

    fn object(&self, index: usize) -> Value<'_> {
        let solve = self.log.solve(self.solves[index]);
        let phases = solve.phases().filter(|_| !solve.splits.is_empty());
        let splits = Value::list(phases, |millis| u64::from(millis).into());
        let mut members = time_members(solve.time);
        members.extend([
            ("number", (index + 1).into()),
            ("scramble", Value::text(solve.scramble)),
            ("note", Value::text(solve.note)),
            ("date", date_value(solve.date)),
            ("splits", splits),
            ("dropped", self.is_dropped(index).into()),
        ]);
        Value::Object(members)
    }
}
