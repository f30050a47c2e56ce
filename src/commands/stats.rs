//! `stats` sums up a session's solves.

use super::shared::session::{NO_SOLVES, SESSION, chosen_session};
use crate::dispatch::{Argument, Command, Context, Opt, Request};
use crate::error::Result;
use crate::formats::calendar::{Date, Day, Zone};
use crate::formats::json::{Members, Value};
use crate::formats::time::Score;
use crate::method::{STAGE_NAMES, Spent};
use crate::text::{Language, Phrase, escaped, joined, width};
use crate::timer;
use crate::timer::{Average, Breakdown, CaseCost, CaseTimes, Log, LogEntry, Phases, Statistics};
use crate::view::page::{Page, TIE, or_dash, seconds};
use crate::view::values::{average_value, date_value, score_value};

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
         Without --session, a terminal gets the session that was last timed or imported, drills \
         aside. A script gets `default`, or if that is empty the one that was last added to.",
        "기록은 페널티를 더한 뒤 1/100초 아래를 버립니다. aoN은 양 끝에서 20분의 1(올림)씩 \
         빼고, DNF가 그보다 많으면 DNF입니다. mo3은 빼지 않습니다. 평균과 표준편차에는 DNF를 넣지 \
         않습니다. 연습한 케이스는 최근 다섯 번의 기록으로 순위를 매깁니다. 녹화된 CFOP 솔브가 있으면 \
         단계별 시간도 나옵니다.\n\
         --session이 없으면 터미널에서는 마지막으로 재거나 가져온 세션입니다. 스크립트에서는 \
         default이고, 거기에 기록이 없으면 마지막으로 쓴 세션입니다.",
    ),
    example: "stats 100",
    keys: "session solves dnf best mean deviation histogram[from solves] trend records[time \
        date] splits cases[case solves mean] single(current best date) mo3(...) ao5(...) \
        ao12(...) ao50(...) ao100(...) ao1000(...) recorded stages[stage time pause moves] \
        costliest[stage case solves mean]",
    ..Command::new(stats)
};

static SINCE: Opt<Day> = Opt::new(
    "--since",
    "YYYY-MM-DD",
    Day::read,
    Phrase::new("only the solves from that day on", "그날부터의 솔브만"),
);

/// A session without cases lists this many of the other sessions' cases.
const OTHER_CASES_LISTED: usize = 8;

fn stats(request: &Request, context: &mut Context) -> Result {
    let (host, page) = (context.host, request.page);
    let zone = Zone(Some(host));
    let count = request.count()?.unwrap_or(usize::MAX);
    let (session, log) = chosen_session(request, context)?;
    let since = request.get(&SINCE).map(|day| zone.start_of(day));
    let solves = timer::chosen(log, &session, since, count);
    let report = StatsReport {
        statistics: Statistics::of(log, &session, &solves),
        zone,
        out_of: Some(log.solves(&session).count()).filter(|&all| all > solves.len()),
        cases: cases(log, &solves, request.get(&SESSION).is_none()),
        breakdown: Breakdown::of(log, &solves, host.threads()),
    };
    context.answer(page.answer(|| report.text(page), || report.json()))
}

/// Returns the ranked cases, with the words that say whose they are.
fn cases(log: &Log, solves: &[&LogEntry], takes_others: bool) -> (Phrase, Vec<CaseTimes>) {
    let own = timer::ranking(log, solves.iter().copied());
    if !own.is_empty() || !takes_others {
        return (CASES, own);
    }
    let mut others = timer::whole_ranking(log);
    others.truncate(OTHER_CASES_LISTED);
    (OTHER_CASES, others)
}

struct StatsReport<'a> {
    statistics: Statistics,
    zone: Zone<'a>,
    /// If the report covers only some of the session's solves, this is the number of all of them.
    out_of: Option<usize>,
    cases: (Phrase, Vec<CaseTimes>),
    breakdown: Option<Breakdown>,
}

const SHORTEST_BAR: usize = 6;
const LONGEST_BAR: usize = 48;
const MOST_RECORDS: usize = 5;
const TREND_MARGIN: usize = 10;
const TREND_ROWS: u64 = 5;
/// No picture is drawn of fewer solves than this.
const FEWEST_DRAWN: usize = 5;

const HEADING: Phrase<6> = Phrase::new(
    "Session `{0}`. Solves: {1}. DNF: {2}.\n\
     Best {3}, mean {4}, deviation {5}.",
    "세션 `{0}`. 솔브: {1}. DNF: {2}.\n\
     최고 {3}, 평균 {4}, 표준편차 {5}.",
);
const CURRENT: Phrase = Phrase::new("current", "현재");
const BEST: Phrase = Phrase::new("best", "최고");
const MADE_ON: Phrase = Phrase::new("made on", "세운 날");

const PART: Phrase<2> = Phrase::new(
    "Only {0} of its {1} solves count here.",
    "솔브 {1}개 중 {0}개만 본 통계입니다.",
);
const NONE_SINCE: Phrase<1> = Phrase::new(
    "Session `{0}` has no solves since that day.",
    "세션 `{0}`에는 그날 이후의 솔브가 없습니다.",
);
const RECORDED: Phrase<1> = Phrase::new(
    "Where the time goes, in {0} recorded CFOP solves:",
    "녹화된 CFOP 솔브 {0}개의 단계별 평균:",
);
const SPENT: [Phrase; 3] = [
    Phrase::new("time", "시간"),
    Phrase::new("pause", "멈춤"),
    Phrase::new("moves", "수"),
];
const COSTLIEST: Phrase<3> = Phrase::new(
    "The {0}s that cost most: {1}. Drill them: {2}",
    "시간을 가장 많이 잃는 {0}: {1}. 연습하려면: {2}",
);
const COST: Phrase<3> = Phrase::new("{0} ({1} s, {2} times)", "{0} ({1}초, {2}번)");
const RECORDS: Phrase<1> = Phrase::new("How the best single fell: {0}.", "최고 싱글의 변화: {0}.");
const PHASES: Phrase<2> = Phrase::new(
    "Mean splits, of the {0} with splits: {1}.",
    "구간 기록이 있는 솔브 {0}개의 구간별 평균: {1}.",
);
const OR_FASTER: Phrase = Phrase::new("(or faster)", "(또는 그 이하)");
const OR_SLOWER: Phrase = Phrase::new("(or slower)", "(또는 그 이상)");
const TREND: Phrase = Phrase::new("first solve to last", "첫 솔브부터 마지막까지");
const CASES: Phrase = Phrase::new(
    "The slowest cases first, by their last five times (solves in brackets):",
    "느린 케이스부터, 최근 다섯 번의 평균 (괄호는 솔브 수):",
);
const OTHER_CASES: Phrase = Phrase::new(
    "The slowest cases of your drills, in other sessions (solves in brackets):",
    "다른 세션에서 연습한 케이스 중 느린 것 (괄호는 솔브 수):",
);

impl StatsReport<'_> {
    fn text(&self, page: Page) -> String {
        let (statistics, (whose, cases)) = (&self.statistics, &self.cases);
        let session = escaped(&statistics.session);
        if statistics.solves == 0 {
            let phrase = self.out_of.map_or(NO_SOLVES, |_| NONE_SINCE);
            return page.prose(&page.fill(phrase, [&session]));
        }
        let mut paragraphs = vec![opening(page, &session, self)];
        paragraphs.extend(statistics.phases.iter().map(|own| phases(page, own)));
        paragraphs.extend(cases.first().map(|_| ranking(page, *whose, cases)));
        paragraphs.extend(self.breakdown.as_ref().map(|one| breakdown(page, one)));
        paragraphs.push(overview(page, self));
        paragraphs.join("\n")
    }

    fn json(&self) -> Members<'_> {
        let statistics = &self.statistics;
        let dated = |(one, made): (&Average, Option<Date>)| {
            let mut members = average_value(one);
            members.push(("date", date_value(made)));
            (one.size.name, Value::Object(members))
        };
        let mut members = statistics_members(statistics);
        members.push(("cases", Value::list(&self.cases.1, case)));
        members.extend(history_members(statistics));
        members.extend(
            statistics
                .averages
                .iter()
                .zip(statistics.best_dates)
                .map(dated),
        );
        members.extend(self.breakdown.iter().flat_map(breakdown_members));
        members
    }
}

/// Sets the averages and the pictures. They come last, so that they stay in view.
fn overview(page: Page, report: &StatsReport) -> String {
    let (statistics, averages) = (&report.statistics, averages(page, report));
    if statistics.solves - statistics.dnfs < FEWEST_DRAWN {
        return averages;
    }
    let bars = |longest| histogram(page, statistics, longest);
    let mut beside = (SHORTEST_BAR..=LONGEST_BAR)
        .rev()
        .map(|longest| page.beside(&averages, &bars(longest)));
    let stacked = || {
        format!(
            "{averages}\n{}",
            bars(LONGEST_BAR.min(page.columns.saturating_sub(30)))
        )
    };
    let both = beside
        .find(|text| text.lines().all(|line| width(line) <= page.columns))
        .unwrap_or_else(stacked);
    both + "\n" + &records(page, report) + &trend(page, &statistics.trend)
}

fn opening(page: Page, session: &str, report: &StatsReport) -> String {
    let part = |all| page.prose(&page.fill(PART, [&report.statistics.solves, &all]));
    let heading = heading(page.language, session, &report.statistics);
    report.out_of.map(part).unwrap_or_default() + &page.prose(&heading)
}

/// Lists the first record and the latest few, with a gap between them if there are more.
fn records(page: Page, report: &StatsReport) -> String {
    let record = |(score, date): &(Score, Option<Date>)| match date {
        Some(date) => format!("{score}{TIE}({})", report.zone.day(*date)),
        None => score.to_string(),
    };
    let mut records = Vec::from_iter(report.statistics.records.iter().map(record));
    if records.len() > MOST_RECORDS {
        records.splice(1..records.len() + 2 - MOST_RECORDS, ["...".to_owned()]);
    }
    page.prose(&page.fill(RECORDS, [&records.join(", ")]))
}

fn phases(page: Page, phases: &Phases) -> String {
    page.prose(&page.fill(PHASES, [&phases.solves, &joined(&phases.means, " + ")]))
}

/// Sets a row for each size that there are enough solves for.
fn averages(page: Page, report: &StatsReport) -> String {
    let StatsReport {
        statistics, zone, ..
    } = report;
    let mut rows =
        vec![["", page.text(CURRENT), page.text(BEST), page.text(MADE_ON)].map(String::from)];
    for (average, date) in statistics.averages.iter().zip(statistics.best_dates) {
        if let Some(best) = average.best {
            let [name, current] = [average.size.name.into(), or_dash(average.current)];
            let day = or_dash(date.map(|date| zone.day(date)));
            rows.push([name, current, best.to_string(), day]);
        }
    }
    page.table(rows, 1)
}

fn heading(language: Language, session: &str, statistics: &Statistics) -> String {
    let Statistics { solves, dnfs, .. } = statistics;
    let best = or_dash(statistics.averages[0].best);
    let [mean, deviation] = [statistics.mean, statistics.deviation].map(or_dash);
    language.fill(HEADING, [&session, solves, dnfs, &best, &mean, &deviation])
}

fn histogram(page: Page, statistics: &Statistics, longest: usize) -> String {
    let bins = &statistics.histogram;
    let most = bins.iter().map(|bin| bin.1).max().unwrap_or(0).max(1);
    let longest = longest.min(most);
    let bar = |&(from, solves): &(Score, usize)| {
        let bar = "#".repeat((solves * longest).div_ceil(most));
        let holds_faster = from == bins[0].0 && statistics.averages[0].best < Some(from);
        let remark = if holds_faster {
            page.text(OR_FASTER)
        } else {
            ""
        };
        format!("{from:>8} |{bar} {solves} {remark}")
            .trim_end()
            .to_owned()
    };
    format!(
        "{} {}\n",
        joined(bins.iter().map(bar), "\n"),
        page.text(OR_SLOWER)
    )
}

/// Draws the trend of the times, with the slowest at the top.
fn trend(page: Page, points: &[Score]) -> String {
    let room = page.columns - TREND_MARGIN;
    let shown = Vec::from_iter(points.iter().copied().step_by(points.len().div_ceil(room)));
    format!(
        "{}{:8} +-- {} -->\n",
        trend_rows(&shown),
        "",
        page.text(TREND)
    )
}

fn trend_rows(points: &[Score]) -> String {
    let [low, high] = [points.iter().min(), points.iter().max()];
    let millis = |score: Option<&Score>| score.and_then(|score| score.millis()).unwrap_or(0);
    let range = (millis(high) - millis(low)).max(1);
    let level =
        |point| ((millis(Some(point)) - millis(low)) * (TREND_ROWS - 1) + range / 2) / range;
    let row = |row: u64| {
        let label = [(TREND_ROWS - 1, high), (0, low)]
            .into_iter()
            .find(|end| end.0 == row);
        let label = label
            .and_then(|end| end.1)
            .map(Score::to_string)
            .unwrap_or_default();
        let marks = points
            .iter()
            .map(|point| if level(point) == row { '*' } else { ' ' });
        format!("{label:>8} |{}\n", String::from_iter(marks).trim_end())
    };
    (0..TREND_ROWS).rev().map(row).collect()
}

fn ranking(page: Page, whose: Phrase, cases: &[CaseTimes]) -> String {
    let cell = |times: &CaseTimes| {
        format!(
            "{:6} {:>5} ({})",
            escaped(&times.case),
            times.mean,
            times.solves
        )
    };
    page.line(whose) + &page.grid(&Vec::from_iter(cases.iter().map(cell)))
}

fn breakdown(page: Page, breakdown: &Breakdown) -> String {
    let solves = breakdown.solves as u64;
    let row = |(name, spent): (&str, Spent)| {
        let moves = format!("{:.1}", spent.moves as f64 / solves as f64);
        [
            name.to_owned(),
            seconds(spent.time / solves),
            seconds(spent.pause / solves),
            moves,
        ]
    };
    let [time, pause, moves] = SPENT.map(|head| page.say(head));
    let rows = STAGE_NAMES.into_iter().zip(breakdown.stages).map(row);
    let mut table = vec![[String::new(), time, pause, moves]];
    table.extend(rows);
    let sets = breakdown.costliest.chunk_by(|a, b| a.set == b.set);
    page.prose(&page.fill(RECORDED, [&solves]))
        + &page.table(table, 1)
        + &String::from_iter(sets.map(|cases| costliest(page, cases)))
}

fn costliest(page: Page, cases: &[CaseCost]) -> String {
    let set = cases[0].set.name();
    let cost = |one: &CaseCost| {
        page.fill(
            COST,
            [&one.case, &seconds(one.total / one.solves), &one.solves],
        )
    };
    let words = [
        "train".to_owned(),
        set.to_lowercase(),
        joined(cases.iter().map(|one| one.case), TIE),
    ];
    page.prose(&page.fill(
        COSTLIEST,
        [
            &set,
            &joined(cases.iter().map(cost), ", "),
            &words.join(TIE),
        ],
    ))
}

fn history_members(statistics: &Statistics) -> Members<'_> {
    let record = |&(time, made): &(Score, Option<Date>)| {
        Value::Object(vec![
            ("time", score_value(time)),
            ("date", date_value(made)),
        ])
    };
    let splits = statistics
        .phases
        .as_ref()
        .map_or(Vec::new(), |phases| phases.means.clone());
    vec![
        ("records", Value::list(&statistics.records, record)),
        ("splits", Value::list(splits, score_value)),
    ]
}

fn statistics_members(statistics: &Statistics) -> Members<'_> {
    let bin = |&(from, solves): &(Score, usize)| {
        Value::Object(vec![("from", score_value(from)), ("solves", solves.into())])
    };
    vec![
        ("session", Value::text(&statistics.session)),
        ("solves", statistics.solves.into()),
        ("dnf", statistics.dnfs.into()),
        ("best", statistics.averages[0].best.map(score_value).into()),
        ("mean", statistics.mean.map(score_value).into()),
        ("deviation", statistics.deviation.map(score_value).into()),
        ("histogram", Value::list(&statistics.histogram, bin)),
        (
            "trend",
            Value::list(statistics.trend.iter().copied(), score_value),
        ),
    ]
}

fn breakdown_members(breakdown: &Breakdown) -> Members<'_> {
    let mean =
        |sum: u64| Value::from((sum + breakdown.solves as u64 / 2) / breakdown.solves as u64);
    let stage = |(name, spent): (&'static str, Spent)| {
        Value::Object(vec![
            ("stage", Value::text(name)),
            ("time", mean(spent.time)),
            ("pause", mean(spent.pause)),
            ("moves", mean(spent.moves)),
        ])
    };
    vec![
        ("recorded", breakdown.solves.into()),
        (
            "stages",
            Value::list(STAGE_NAMES.into_iter().zip(breakdown.stages), stage),
        ),
        ("costliest", Value::list(&breakdown.costliest, cost)),
    ]
}

fn cost(cost: &CaseCost) -> Value<'_> {
    Value::Object(vec![
        ("stage", Value::text(cost.set.name())),
        ("case", Value::text(cost.case)),
        ("solves", cost.solves.into()),
        ("mean", (cost.total / cost.solves).into()),
    ])
}

fn case(times: &CaseTimes) -> Value<'_> {
    Value::Object(vec![
        ("case", Value::text(&times.case)),
        ("solves", times.solves.into()),
        ("mean", score_value(times.mean)),
    ])
}
