//! The answer to `stats`.

use crate::phrase::{Language, Phrase};
use crate::timer::{Average, CaseTimes, Score, Statistics};
use crate::view::page::{Page, joined, padded};
use crate::view::quoting::escaped;

const LONGEST_BAR: usize = 48;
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
const OR_SLOWER: Phrase = Phrase::new("(or slower)", "(또는 그 이상)");
const TREND: Phrase = Phrase::new("first solve to last", "첫 솔브부터 마지막까지");
const CASES: Phrase = Phrase::new(
    "The slowest cases first, by their last five times (solves in brackets):",
    "느린 케이스부터, 최근 다섯 번의 평균 (괄호는 솔브 수):",
);

pub(crate) fn statistics(page: Page, statistics: &Statistics, cases: &[CaseTimes]) -> String {
    let session = escaped(statistics.session.as_bytes());
    if statistics.solves == 0 {
        return page.prose(&page.fill(NO_SOLVES, [&session]));
    }
    let mut paragraphs = vec![
        page.prose(&heading(page.language, &session, statistics)),
        average_table(page.language, &statistics.averages[1..]),
    ];
    if statistics.solves - statistics.dnfs >= FEWEST_DRAWN {
        paragraphs.push(histogram(page, &statistics.histogram));
        paragraphs.push(trend(page.language, &statistics.trend));
    }
    paragraphs.extend(cases.first().map(|_| ranking(page, cases)));
    paragraphs.join("\n")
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

fn histogram(page: Page, bins: &[(Score, usize)]) -> String {
    let most = bins.iter().map(|bin| bin.1).max().unwrap_or(0).max(1);
    let longest = LONGEST_BAR.min(page.columns.saturating_sub(30)).min(most);
    let bar = |&(from, solves): &(Score, usize)| {
        format!(
            "{from:>8} |{} {solves}\n",
            "#".repeat((solves * longest).div_ceil(most))
        )
    };
    let bars = String::from_iter(bins.iter().map(bar));
    format!("{} {}\n", bars.trim_end(), page.text(OR_SLOWER))
}

/// The slowest point is at the top.
fn trend(language: Language, points: &[Score]) -> String {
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
    let rows = String::from_iter((0..TREND_ROWS).rev().map(row));
    format!("{rows}{:8} +-- {} -->\n", "", language.text(TREND))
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

pub(crate) fn or_dash(score: Option<Score>) -> String {
    score.map_or("-".to_owned(), |score| score.to_string())
}
