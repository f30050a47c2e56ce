//! Options that do nothing where they stand.

use super::options::{
    FAST, Flag, INSPECTION, KEEP_GOING, ON, OPTIMAL, Options, SEED, SESSION, TIME,
};
use super::spec::Spec;

/// An option, and what makes it idle: a command, a keyword or another option.
pub(crate) struct Idle {
    pub(crate) flag: &'static Flag,
    pub(crate) beside: &'static str,
}

/// Any command line may have these, but only a game, and the commands that list them, use them.
static FOR_A_GAME: [&Flag; 3] = [&KEEP_GOING, &SEED, &FAST];

/// A command, an option of its own, and the words beside which that does nothing.
static IDLE: [(&str, &Flag, &[&str]); 4] = [
    ("solve", &FAST, &[OPTIMAL.name, TIME.name]),
    ("train", &ON, &["oll", "pll", "ll"]),
    ("train", &INSPECTION, &["cross"]),
    ("train", &SESSION, &["cross"]),
];

impl Spec {
    pub(crate) fn idle_flags(&self, keyword: Option<&'static str>, options: &Options) -> Vec<Idle> {
        let words = Vec::from_iter(options.given.iter().map(|flag| flag.name).chain(keyword));
        let idle = |&flag: &&'static Flag| {
            let is_passed_on = flag.name == FAST.name && INSPECTION.is_among(self.flags);
            let is_unused =
                flag.is_among(&FOR_A_GAME) && !flag.is_among(self.flags) && !is_passed_on;
            let own = IDLE
                .iter()
                .find(|row| row.0 == self.name() && row.1.name == flag.name);
            let beside =
                own.and_then(|row| row.2.iter().copied().find(|word| words.contains(word)));
            let beside = beside.or(is_unused.then(|| self.name()))?;
            Some(Idle { flag, beside })
        };
        options.given.iter().filter_map(idle).collect()
    }
}
