//! The answer to `stats`.

use crate::command::commands::timer::Report;
use crate::method::{STAGE_NAMES, Spent};
use crate::phrase::{Language, Phrase};
use crate::timer::{Average, Breakdown, CaseCost, CaseTimes, Day, Phases, Score, Statistics};
use crate::view::page::{Page, TIE, joined, padded, table};
use crate::view::quoting::escaped;
use crate::view::text::speed::review::seconds;

const LONGEST_BAR: usize = 48;
const MOST_RECORDS: usize = 5;
const TREND_MARGIN: usize = 10;
const TREND_ROWS: u64 = 5;
/// Fewer solves make no picture.
const FEWEST_DRAWN: usize = 5;

pub(crate) const NO_SOLVES: Phrase<1> = Phrase::new(
    "Session `{0}` has no solves. `timer` times some, and `sessions` lists those that have.",
    "세션 `{0}`에는 솔브가 없습니다. `timer`로 기록을 재고, `sessions`로 다른 세션을 봅니다.",
);
const HEADING: Phrase<6> = Phrase::new(
    "Session `{0}`. Solves: {1}. DNF: {2}.\n\
     Best {3}, mean {4}, deviation {5}.",
    "세션 `{0}`. 솔브: {1}. DNF: {2}.\n\
     최고 {3}, 평균 {4}, 표준편차 {5}.",
);
const CURRENT: Phrase = Phrase::new("current", "현재");
const BEST: Phrase = Phrase::new("best", "최고");
const MADE_ON: Phrase = Phrase::new("made on", "세운 날");
const BEST_DAYS: Phrase<1> =
    Phrase::new("The bests were made on: {0}.", "최고 기록을 세운 날: {0}.");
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

pub(crate) fn report(page: Page, report: &Report) -> String {
    let Report {
        statistics, cases, ..
    } = report;
    let session = escaped(statistics.session.as_bytes());
    if statistics.solves == 0 {
        let phrase = report.out_of.map_or(NO_SOLVES, |_| NONE_SINCE);
        return page.prose(&page.fill(phrase, [&session]));
    }
    let mut paragraphs = vec![opening(page, &session, report), averages(page, report)];
    if statistics.solves - statistics.dnfs >= FEWEST_DRAWN {
        let history = records(page, report) + &trend(page, &statistics.trend);
        paragraphs.push(histogram(page, statistics) + &history);
    }
    paragraphs.extend(statistics.phases.iter().map(|own| phases(page, own)));
    paragraphs.extend(cases.first().map(|_| ranking(page, cases)));
    paragraphs.extend(report.breakdown.as_ref().map(|one| breakdown(page, one)));
    paragraphs.join("\n")
}

fn opening(page: Page, session: &str, report: &Report) -> String {
    let part = |all| page.prose(&page.fill(PART, [&report.statistics.solves, &all]));
    let heading = heading(page.language, session, &report.statistics);
    report.out_of.map(part).unwrap_or_default() + &page.prose(&heading)
}

/// The first and the latest few, with a gap between them if there are more.
fn records(page: Page, report: &Report) -> String {
    let records = report.statistics.records.iter().zip(&report.record_days);
    let mut records = Vec::from_iter(records.map(|((score, _), day)| match day {
        Some(day) => format!("{score}{TIE}({day})"),
        None => score.to_string(),
    }));
    if records.len() > MOST_RECORDS {
        records.splice(1..records.len() + 2 - MOST_RECORDS, ["...".to_owned()]);
    }
    page.prose(&page.fill(RECORDS, [&records.join(", ")]))
}

fn phases(page: Page, phases: &Phases) -> String {
    page.prose(&page.fill(PHASES, [&phases.solves, &joined(&phases.means, " + ")]))
}

/// A terminal gets a row for each size that there are enough solves for.
fn averages(page: Page, report: &Report) -> String {
    let averages = report.statistics.averages.iter().zip(report.best_days);
    let reached = averages.filter(|(average, _)| average.best.is_some());
    if !page.on_terminal {
        let days =
            reached.filter_map(|(average, day)| Some(format!("{} {}", average.size.name, day?)));
        let days = joined(days, ", ");
        let days = (!days.is_empty()).then(|| page.prose(&page.fill(BEST_DAYS, [&days])));
        return average_table(page.language, &report.statistics.averages[1..])
            + &days.unwrap_or_default();
    }
    let heads = [
        String::new(),
        page.say(CURRENT),
        page.say(BEST),
        page.say(MADE_ON),
    ];
    table(heads, reached.map(average_row), 1)
}

fn average_row((average, day): (&Average, Option<Day>)) -> [String; 4] {
    [
        average.size.name.to_owned(),
        or_dash(average.current),
        or_dash(average.best),
        or_dash(day),
    ]
}

fn heading(language: Language, session: &str, statistics: &Statistics) -> String {
    let Statistics { solves, dnfs, .. } = statistics;
    let best = or_dash(statistics.averages[0].best);
    let [mean, deviation] = [statistics.mean, statistics.deviation].map(or_dash);
    language.fill(HEADING, [&session, solves, dnfs, &best, &mean, &deviation])
}

fn average_table(language: Language, averages: &[Average]) -> String {
    let column = |average: &Average| {
        [
            average.size.name.to_owned(),
            or_dash(average.current),
            or_dash(average.best),
        ]
    };
    let columns = Vec::from_iter(averages.iter().map(column));
    let widest = columns.iter().flatten().map(String::len).max().unwrap_or(0);
    let row = |(index, head): (usize, &str)| {
        let cells = columns
            .iter()
            .map(|column| format!("{:>widest$}", column[index]));
        format!("{}{}\n", padded(head, 8), joined(cells, "  "))
    };
    ["", language.text(CURRENT), language.text(BEST)]
        .into_iter()
        .enumerate()
        .map(row)
        .collect()
}

fn histogram(page: Page, statistics: &Statistics) -> String {
    let bins = &statistics.histogram;
    let most = bins.iter().map(|bin| bin.1).max().unwrap_or(0).max(1);
    let longest = LONGEST_BAR.min(page.columns.saturating_sub(30)).min(most);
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

/// The slowest point is at the top.
fn trend(page: Page, points: &[Score]) -> String {
    let room = if page.on_terminal {
        page.columns - TREND_MARGIN
    } else {
        points.len()
    };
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

fn ranking(page: Page, cases: &[CaseTimes]) -> String {
    let cell = |times: &CaseTimes| {
        format!(
            "{:6} {:>5} ({})",
            escaped(times.case.as_bytes()),
            times.mean,
            times.solves
        )
    };
    page.line(CASES) + &page.grid(&Vec::from_iter(cases.iter().map(cell)))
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
    let stages = table([String::new(), time, pause, moves], rows, 1);
    let sets = breakdown.costliest.chunk_by(|a, b| a.set == b.set);
    page.prose(&page.fill(RECORDED, [&solves]))
        + &stages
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

pub(crate) fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or("-".to_owned(), |value| value.to_string())
}
