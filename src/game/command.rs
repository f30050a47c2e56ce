//! A line of the game, to the command that it gives.

use super::{Fault, Problem, Question, Text, Verb};
use crate::cube::Mode;
use crate::notation::{Flaws, Script, fold, is_labelled};

const MAX_RANDOM_TURNS: usize = 1000;

pub(crate) enum Command<'a> {
    /// With a fault, if the line has one that the game plays around.
    Turn(Script<'a>, Option<Fault>),
    /// About the cube that the text describes, or about the present one if it is blank.
    Ask(Question, Text<'a>),
    Scramble,
    Random(Option<usize>),
    Undo(usize),
    Redo(usize),
    Reset,
    Play,
    Enter,
    Load(Text<'a>),
    History,
    Help(Topic),
    Quit,
}

#[derive(Clone, Copy)]
pub(crate) enum Topic {
    Commands,
    Method,
}

impl<'a> Command<'a> {
    pub(super) fn read(line: Text<'a>, mode: Mode) -> Result<Self, Fault> {
        let (word, argument) = line.split_word();
        let verb = match word.keyword().as_str() {
            "s" if mode == Mode::Classic && argument.is_blank() => Some(Verb::Scramble),
            "?" if argument.is_blank() || argument.keyword() == "method" => Some(Verb::Help),
            word => Verb::named(word),
        };
        match verb.filter(|&verb| !starts_label(verb, line, argument)) {
            Some(verb) => Self::new(verb, argument),
            None => Self::moves(line, mode),
        }
    }

    pub(crate) fn new(verb: Verb, argument: Text<'a>) -> Result<Self, Fault> {
        let command = match argument.is_blank() {
            true => Some(Self::of_verb(verb, argument)),
            false => Self::with_argument(verb, argument),
        };
        command.ok_or_else(|| argument.fault(Problem::BadArgument(verb)))
    }

    /// `text` is blank, unless the verb takes text.
    fn of_verb(verb: Verb, text: Text<'a>) -> Self {
        match verb {
            Verb::Scramble => Self::Scramble,
            Verb::Random => Self::Random(None),
            Verb::Undo => Self::Undo(1),
            Verb::Redo => Self::Redo(1),
            Verb::Reset => Self::Reset,
            Verb::Show => Self::Ask(Question::Show, text),
            Verb::Hint => Self::Ask(Question::Hint, text),
            Verb::Teach => Self::Ask(Question::Teach, text),
            Verb::Solve => Self::Ask(Question::Solve, text),
            Verb::Play => Self::Play,
            Verb::Enter => Self::Enter,
            Verb::Load => Self::Load(text),
            Verb::State => Self::Ask(Question::State, text),
            Verb::History => Self::History,
            Verb::Analyze => Self::Ask(Question::Analyze, text),
            Verb::Check => Self::Ask(Question::Check, text),
            Verb::Help => Self::Help(Topic::Commands),
            Verb::Quit => Self::Quit,
        }
    }

    fn with_argument(verb: Verb, argument: Text<'a>) -> Option<Self> {
        let number = argument.number().filter(|&number| number > 0);
        let count = number.map(|number| usize::try_from(number).unwrap_or(usize::MAX));
        let (word, rest) = argument.split_word();
        match (verb, word.keyword().as_str()) {
            (Verb::Random, _) if count? <= MAX_RANDOM_TURNS => Some(Self::Random(count)),
            (Verb::Undo, _) => count.map(Self::Undo),
            (Verb::Redo, _) => count.map(Self::Redo),
            (Verb::Help, "method") if rest.is_blank() => Some(Self::Help(Topic::Method)),
            (Verb::State, "colors" | "colours") => Some(Self::Ask(Question::Colors, rest)),
            _ => verb.takes_text().then(|| Self::of_verb(verb, argument)),
        }
    }

    fn moves(line: Text<'a>, mode: Mode) -> Result<Self, Fault> {
        if let Some((letters, _)) = line.pasted_cube(mode) {
            return Err(letters.fault(Problem::PastedState));
        }
        let reading = Script::read(line.content, mode);
        let has_strays = |(_, flaws): &(_, Option<Flaws>)| flaws.iter().any(|f| f.strays > 0);
        if reading.as_ref().map_or(true, has_strays) {
            refuse_near_miss(line)?;
        }
        let (script, flaws) = reading?;
        Ok(Self::Turn(script, flaws.map(Fault::from)))
    }
}

/// `Solve 2: R U` and `Random scramble: R U` are labelled moves, but `solve Mine: R U` and
/// `solve 1:02.33 R U` are not.
fn starts_label(verb: Verb, line: Text, argument: Text) -> bool {
    let halves = argument.split_at_mark(|character| fold(character) == ':');
    let is_numbered = |(label, rest): (Text, Text)| {
        let is_time = rest.content.starts_with(char::is_numeric);
        !is_time && !label.content.contains(char::is_alphabetic)
    };
    is_labelled(line.content) && (!verb.takes_text() || halves.is_some_and(is_numbered))
}

fn refuse_near_miss(line: Text) -> Result<(), Fault> {
    let miss = |text: Text| {
        let meant = Verb::nearly_named(&text.keyword())?;
        Some(text.fault(Problem::NearMiss(meant)))
    };
    let fault = miss(line.split_word().0).or_else(|| miss(line));
    fault
        .filter(|_| !is_labelled(line.content))
        .map_or(Ok(()), Err)
}
