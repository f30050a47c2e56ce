//! The words for long searches, for why one fails, and for the optimal solver's table.

use std::time::Duration;

use super::page::{Page, Place};
use crate::search::{Activity, Progress};
use crate::text::{Language, Phrase, joined, width};

const BAR_COLUMNS: usize = 24;
const RULED_OUT: Phrase<1> =
    Phrase::new("None of {0} moves or fewer.", "{0}수 이하로는 안 됩니다.");
const NO_MORE: Phrase<1> = Phrase::new(
    "No more of {0} moves or fewer.",
    "{0}수 이하로는 더 없습니다.",
);
const SEARCHING: Phrase = Phrase::new("Searching.", "찾는 중입니다.");
const SECONDS_LEFT: Phrase<1> = Phrase::new("At most {0} s to go.", "길어야 {0}초 남았습니다.");
const MINUTES_LEFT: Phrase<1> = Phrase::new("At most {0} min to go.", "길어야 {0}분 남았습니다.");
const ENTER_STOPS: Phrase = Phrase::new("Enter stops.", "멈추려면 Enter.");

/// Returns one line, with as many of its parts as fit.
pub(crate) fn progress_line(
    page: Page,
    has_keyboard: bool,
    progress: &Progress,
    left: Option<Duration>,
) -> String {
    let state = match (progress.activity, progress.at_least) {
        (Activity::Searching, 0) => page.say(SEARCHING),
        (Activity::Searching, at_least) if progress.listed > 0 => {
            page.fill(NO_MORE, [&(at_least - 1)])
        }
        (Activity::Searching, at_least) => page.fill(RULED_OUT, [&(at_least - 1)]),
        (Activity::MakingTable, _) => bar(progress.done.unwrap_or_default()),
    };
    let stop = (page.place != Place::Shell && has_keyboard).then(|| page.say(ENTER_STOPS));
    let left = left.map(|left| time_left(page.language, left));
    let parts = [Some(state), left, stop];
    let line = |count: usize| joined(parts[..count].iter().flatten(), " ");
    let fitting = (1..=parts.len())
        .rev()
        .map(line)
        .find(|line| width(line) <= page.columns);
    fitting.unwrap_or_default()
}

fn time_left(language: Language, left: Duration) -> String {
    match left.as_secs() + 1 {
        seconds @ ..120 => language.fill(SECONDS_LEFT, [&seconds]),
        seconds => language.fill(MINUTES_LEFT, [&seconds.div_ceil(60)]),
    }
}

fn bar(done: f64) -> String {
    let filled = "#".repeat((done * BAR_COLUMNS as f64) as usize);
    format!("[{filled:.<BAR_COLUMNS$}] {:3.0}%", done * 100.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Mode;
    use crate::view::page::Format;

    fn line_in(columns: usize) -> String {
        let page = Page {
            language: Language::English,
            mode: Mode::Standard,
            place: Place::Game,
            columns,
            colored: false,
            on_terminal: true,
            format: Format::Text,
        };
        let left = Some(Duration::from_secs(4));
        progress_line(page, true, &Progress::default(), left)
    }

    #[test]
    fn a_progress_line_drops_the_parts_that_do_not_fit() {
        assert_eq!(line_in(42), "Searching. At most 5 s to go. Enter stops.");
        assert_eq!(line_in(41), "Searching. At most 5 s to go.");
        assert_eq!(line_in(10), "Searching.");
        assert_eq!(line_in(9), "");
    }
}
