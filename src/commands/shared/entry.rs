//! The prompt at which a real cube is typed in, for `enter` and for `fix`.

use super::slip::conclude;
use crate::cube::{Hold, Mode, Rotation};
use crate::dispatch::{Call, Context, Request, SubPrompt};
use crate::error::{Cause, Result};
use crate::formats::json::Value;
use crate::game::{CubeEntry, Ending, Game, TurnSink, WHICH_FACE};
use crate::names::{face_named, how_to_hold};
use crate::notation::{State, Text, code};
use crate::text::Phrase;
use crate::view::entry::{entry_prompt, entry_question, entry_request};
use crate::view::page::{Page, Source};
use crate::view::values::hold_object;

const CANCEL: [&str; 2] = ["cancel", "취소"];

const UNFINISHED: Cause = Cause::new(
    "bad_entry",
    "The cube is not loaded yet. Finish typing it in, or type `cancel`.",
    "큐브를 아직 불러오지 않았습니다. 입력을 마치거나 `cancel`로 그만두세요.",
);

const CANCELLED: Phrase = Phrase::new(
    "Cancelled. The cube is as it was.",
    "취소했습니다. 큐브는 그대로입니다.",
);
const UNENTERED: Phrase = Phrase::new(
    "The cube that was being entered is unfinished, and was not loaded.",
    "입력을 마치지 않아 큐브를 불러오지 않았습니다.",
);
const NO_REPAIR: Cause = Cause::new(
    "nothing_to_fix",
    "`fix` can mend one mistake once all six faces are in, but it cannot tell what these faces \
     should be. Compare them with your cube.",
    "`fix`는 여섯 면을 다 입력했고 틀린 곳이 하나일 때만 고칠 수 있습니다. 입력한 면을 실제 큐브와 비교해 보세요.",
);

const WHICH_REPAIR: Cause<1> = Cause::new(
    "which_repair",
    "Look at your cube, and pick the repair by its place in the list: up to `fix {0}`.",
    "실제 큐브를 보고 몇 번째 방법인지 골라 주세요. `fix {0}`까지 있습니다.",
);
const SWITCHED: Phrase = Phrase::new(
    "The mode is now standard, whose lessons are for a real cube. `mode classic` switches back.",
    "실제 큐브로 따라 할 수 있도록 standard 모드로 바꿨습니다. `mode classic`으로 되돌릴 수 있습니다.",
);

const ENTERED: Phrase<1> = Phrase::new(
    "This cube is possible, and is now the one in the game. {0} Type `solve` for a short \
     solution, or `hint` to learn it step by step.",
    "맞출 수 있는 큐브입니다. 게임에 불러왔습니다. {0} 짧은 해법은 `solve`, 차근차근 배우려면 \
     `hint`를 입력하세요.",
);

pub(crate) struct EntryPrompt {
    entry: CubeEntry,
    is_open: bool,
}

impl EntryPrompt {
    pub(crate) fn open(entry: CubeEntry, context: &mut Context) -> Result {
        let prompt = Self {
            entry,
            is_open: true,
        };
        context.game.repaired.clear();
        prompt.ask(context)?;
        context.inner = Some(Box::new(prompt));
        Ok(())
    }

    fn ask(&self, context: &mut Context) -> Result {
        let (page, entry) = (context.console.page, &self.entry);
        let members = vec![
            ("face", entry.wanted().map(Value::text).into()),
            ("rows", entry.rows().into()),
            (
                "text",
                Value::text(entry_request(page.language, page.mode, entry)),
            ),
        ];
        context.answer(page.answer(
            || entry_question(page, entry),
            || vec![("entry", Value::Object(members))],
        ))
    }

    /// Takes letters, or one of a few commands.
    fn take_code(&mut self, line: Text, source: Source, context: &mut Context) -> Result {
        let (word, rest) = line.split_word();
        let command = context.table.named(word);
        match command.map(|command| (command.name(), command)) {
            _ if CANCEL.iter().any(|cancel| line.is(cancel)) => self.cancel(context),
            Some(("quit", quit)) => context.run(quit, rest, source),
            Some(("fix", fix)) => {
                let call = Call::at_prompt(fix, rest, &context.options, context)?;
                let repair =
                    picked_repair(&call.request(source, context.console.page)?, &context.game)?;
                self.accept(repair.ok_or(NO_REPAIR)?, source, context)
            }
            Some(("help" | "show", _)) => Ok(()),
            Some(("undo" | "redo" | "back", _)) => self.take_back(rest, &mut context.game),
            Some(_) if word.folded().count() > 1 => Err(UNFINISHED.at(word)),
            _ => self.add(line, source, context),
        }
    }

    fn cancel(&mut self, context: &mut Context) -> Result {
        self.is_open = false;
        context.game.repaired.clear();
        let page = context.console.page;
        context.answer(page.text_answer(&page.line(CANCELLED), vec![]))
    }

    fn take_back(&mut self, name: Text, game: &mut Game) -> Result {
        let face = face_named(&String::from_iter(name.folded()));
        if face.is_none() && !name.is_blank() {
            return Err(WHICH_FACE.at(name));
        }
        self.entry.redo(face);
        game.repaired.clear();
        Ok(())
    }

    fn add(&mut self, line: Text, source: Source, context: &mut Context) -> Result {
        let mode = context.game.mode();
        self.entry.add(line, mode)?;
        if let Some(finding) = self.entry.inquire(mode) {
            self.is_open = false;
            return conclude(
                State::new(finding.cube, self.entry.alphabet()),
                Some(finding),
                source,
                context,
            );
        }
        match self.entry.state(mode) {
            None => Ok(()),
            Some(Ok(state)) => self.accept(state, source, context),
            Some(Err(mut error)) => {
                error.span = None;
                Err(error)
            }
        }
    }

    fn accept(&mut self, state: State, source: Source, context: &mut Context) -> Result {
        self.is_open = false;
        if self.entry.is_inquiry() && Rotation::aligning(&state.cube, context.game.cube()).is_some()
        {
            return conclude(state, self.entry.finding_for(&state.cube), source, context);
        }
        adopt(state, context)
    }
}

impl SubPrompt for EntryPrompt {
    /// A script keeps the prompt that it waits for.
    fn prompt(&self, page: Page) -> Option<String> {
        page.on_terminal
            .then(|| entry_prompt(page.language, self.entry.wanted()))
    }

    /// Each line that is not blank ends in the next question, even after a mistake.
    fn take(&mut self, source: Source, context: &mut Context) -> Result {
        let code = code(source.bytes);
        if code.as_ref().is_ok_and(|code| Text::new(code).is_blank()) {
            return Ok(());
        }
        if let Err(error) = code.and_then(|code| self.take_code(Text::new(&code), source, context))
        {
            context.refuse(&error, source);
        }
        if self.is_open && context.game.ending.is_none() {
            self.ask(context)
        } else {
            Ok(())
        }
    }

    fn is_open(&self) -> bool {
        self.is_open
    }

    fn close(&mut self, context: &mut Context) -> Result {
        if context.game.ending != Some(Ending::Stopped) {
            context.console.notice(UNENTERED);
        }
        Ok(())
    }
}

/// Returns the repair that `fix` or `fix N` picks, if the last refusal has named any.
pub(crate) fn picked_repair(request: &Request, game: &Game) -> Result<Option<State>> {
    let state = match (&game.repaired[..], request.count()?) {
        ([], _) => return Ok(None),
        ([only], None) => Some(only),
        (states, number) => number.and_then(|number| states.get(number - 1)),
    };
    state
        .map(|&state| Some(state))
        .ok_or_else(|| WHICH_REPAIR.with([&game.repaired.len()]))
}

/// Sets the cube that was typed in or mended, and says what to do with it.
pub(crate) fn adopt(state: State, context: &mut Context) -> Result {
    set_cube(state, context.has_person(), context);
    let (page, hold) = (context.console.page, Hold::from(context.game.cube()));
    let text = page.prose(&page.fill(ENTERED, [&how_to_hold(page.language, hold)]));
    context
        .console
        .confirm(page.text_answer(&text, vec![("hold", hold_object(hold))]));
    Ok(())
}

/// Someone with a cube in their hands needs the standard mode, whose lessons turn it as a whole.
pub(crate) fn set_cube(state: State, is_in_hand: bool, context: &mut Context) {
    let Context { game, console, .. } = context;
    game.load(state.cube, state.alphabet);
    if is_in_hand && game.mode() == Mode::Classic {
        game.switch_mode(Mode::Standard);
        console.change_pages(|page| page.mode = Mode::Standard);
        console.say(&console.page.line(SWITCHED));
    }
    console.changed(game.cube());
}
