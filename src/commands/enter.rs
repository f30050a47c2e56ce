//! `enter` and `load` get a cube into the game.

use std::io;

use super::fix::conclude;
use crate::cube::{Cube, Hold, Mode, Rotation};
use crate::dispatch::{
    Answer, Argument, Command, Failure, Flow, InEntry, InTimer, JSON, Options, Precedence, Prose,
    Reply, Request, Rest, Services, Sink, Work, run,
};
use crate::error::{Cause, Error, Result};
use crate::formats::json::{Members, Value};
use crate::game::{CubeEntry, Game, WHICH_FACE};
use crate::names::{face_named, how_to_hold};
use crate::notation::{Alphabet, Expect, State, Text};
use crate::text::Phrase;
use crate::view::page::{Page, Place};
use crate::view::values::{hold_object, state_members};

pub(super) static ENTER: Command = Command {
    words: &["enter", "입력"],
    precedence: Precedence::Command,
    summary: Phrase::new(
        "type in a real cube, one face at a time",
        "실제 큐브를 한 면씩 입력합니다",
    ),
    details: Phrase::new(
        "It says how to hold the cube for each face. Type the nine colours at once or a row at \
         a time, as words or as W B G Y O R, in English or Korean. At a terminal the game \
         then goes on in the standard mode.\n\
         Inside it, `L7 R` makes the seventh sticker of face L red, `redo` asks for the last \
         row or face again, `redo F` or `redo front` for that face, `fix` applies the repair that was named, and \
         `cancel` stops.",
        "면마다 큐브 잡는 법을 알려 줍니다. 아홉 색을 한 번에 또는 한 줄씩 입력하세요. `흰색 빨강`, \
         `흰빨`, `WR` 모두 됩니다. 터미널에서는 입력이 끝나면 standard 모드로 바뀝니다.\n\
         입력 중에 `L7 R`은 L면 일곱째 스티커를 빨강으로 바꾸고, `redo`는 직전 줄이나 면을, \
         `redo F`나 `redo 앞면`은 그 면을 다시 묻습니다. `fix`는 알려 준 대로 고치고, `cancel`은 그만둡니다.",
    ),
    example: "enter\n\
              WWG RRB YOO\n\
              cancel",
    answers: &[Entered::keys],
    ..Command::action(|_, game, _, sink| enter(game, sink))
};

fn enter(game: &mut Game, sink: &mut dyn Sink) -> Result<Flow, Failure> {
    game.repaired.clear();
    game.entry = Some(CubeEntry::default());
    ask_for_letters(game, sink)
}

const CANCEL: [&str; 2] = ["cancel", "취소"];

/// Takes a line that follows `enter`: letters, or one of a few words.
pub(super) fn take_line(
    line: Text,
    options: &Options,
    game: &mut Game,
    services: &mut Services,
    sink: &mut dyn Sink,
) -> Result<Flow, Failure> {
    let (word, rest) = line.split_word();
    let command = services.table.named(word);
    match command.map(|command| (command.in_entry, command)) {
        _ if line.is_blank() => return Ok(Flow::Continue),
        _ if CANCEL.iter().any(|cancel| line.is(cancel)) => return cancel(game, sink),
        Some((InEntry::Runs, command)) => {
            let request = Request::new(command, rest, options, game.mode())?;
            return run(&request, game, services, sink);
        }
        Some((InEntry::AsksAgain, _)) => {}
        Some((InEntry::TakesBack, _)) => take_back(game, rest)?,
        Some((InEntry::Letters, _)) if word.folded().count() > 1 => {
            return Err(UNFINISHED.at(word).into());
        }
        Some((InEntry::Letters, _)) | None => return add(line, options, game, services, sink),
    }
    ask_for_letters(game, sink)
}

pub(super) fn ask_for_letters(game: &mut Game, sink: &mut dyn Sink) -> Result<Flow, Failure> {
    sink.answer(game.entry.get_or_insert_default())?;
    Ok(Flow::Continue)
}

fn cancel(game: &mut Game, sink: &mut dyn Sink) -> Result<Flow, Failure> {
    game.entry = None;
    game.repaired.clear();
    sink.answer(&Prose(|page: Page| page.line(CANCELLED)))?;
    Ok(Flow::Continue)
}

fn take_back(game: &mut Game, name: Text) -> Result {
    let face = face_named(&String::from_iter(name.folded()));
    if face.is_none() && !name.is_blank() {
        return Err(WHICH_FACE.at(name));
    }
    game.entry.get_or_insert_default().redo(face);
    game.repaired.clear();
    Ok(())
}

fn add(
    line: Text,
    options: &Options,
    game: &mut Game,
    services: &mut Services,
    sink: &mut dyn Sink,
) -> Result<Flow, Failure> {
    let mode = game.mode();
    let entry = game.entry.get_or_insert_default();
    entry.add(line, mode)?;
    if let Some(finding) = entry.inquire(mode) {
        let state = State::new(finding.cube, entry.alphabet());
        return conclude((state, Some(finding)), options, game, services, sink);
    }
    match entry.state(mode) {
        None => ask_for_letters(game, sink),
        Some(Ok(state)) => accept(state, options, game, services, sink),
        Some(Err(error)) => Err(Error {
            span: None,
            ..error
        }
        .into()),
    }
}

pub(super) static LOAD: Command = Command {
    words: &["load", "불러오기"],
    argument: Argument::new("STATE", Rest::Cube),
    precedence: Precedence::Command,
    in_timer: InTimer::Refused,
    summary: Phrase::new(
        "set the cube from a state or a link",
        "상태나 링크로 큐브를 불러옵니다",
    ),
    details: Phrase::new(
        "A STATE is 54 letters: the faces U R F D L B, each row by row as the net shows it. \
         They are face letters or the colours W B G Y O R, in either case, with any spaces or \
         punctuation. Moves may follow.\n\
         If that order gives no possible cube, these are tried: the faces U L F R B D; the rows \
         of a whole net; Reid's twenty cubies. An impossible cube is refused with what to look \
         at, and `fix` applies the repair.\n\
         In the shell it checks the state, and prints it in face letters.",
        "STATE는 54글자입니다. U R F D L B면 순서로, 각 면은 전개도의 윗줄부터 씁니다. 면 \
         기호나 색 W B G Y O R을 쓰고, 대소문자와 문장 부호는 상관없습니다. 뒤에 회전을 이어 \
         써도 됩니다.\n\
         그 순서로 큐브가 되지 않으면 U L F R B D면 순서, 전개도의 가로줄 순서, Reid의 조각 \
         20개 표기로 읽어 봅니다. 있을 수 없는 큐브는 틀린 곳을 알려 주고, `fix`로 고칠 수 \
         있습니다.\n\
         셸에서는 상태를 검사한 뒤 면 기호로 출력합니다.",
    ),
    example: "load UUUUUUFFFUBBRRRRRRRRRFFDFFDDDBDDBDDBFFDLLLLLLLLLUBBUBB",
    answers: &[Loaded::keys],
    ..Command::question(|request, _, services| {
        load(request, services.has_person(request.is_json()))
    })
};

fn load(request: &mut Request, is_typed: bool) -> Result<Work> {
    let position = request.position(None, Expect::State)?;
    let alphabet = position
        .state
        .map_or(Alphabet::Faces, |state| state.alphabet);
    let cube = position.cube();
    let has_real_colors = Rotation::aligning(&cube, &Cube::new(Mode::Standard)).is_some();
    let is_in_hand = is_typed && alphabet == Alphabet::Colors && has_real_colors;
    let reply = Reply::new(Loaded(cube));
    Ok(Work::from(reply.changing(move |game, sink| {
        set_cube(cube, alphabet, is_in_hand, game, sink)
    })))
}

struct Loaded(Cube);

impl Answer for Loaded {
    fn keys() -> &'static str {
        "state colors"
    }

    fn text(&self, page: Page) -> String {
        if page.place == Place::Game {
            String::new()
        } else {
            self.0.state() + "\n"
        }
    }

    fn json(&self, _: Page) -> Members<'_> {
        state_members(&self.0)
    }

    fn is_paragraph(&self) -> bool {
        false
    }
}

/// Sets the cube that was typed in or mended, and says what to do with it.
pub(super) fn accept(
    state: State,
    options: &Options,
    game: &mut Game,
    services: &mut Services,
    sink: &mut dyn Sink,
) -> Result<Flow, Failure> {
    let has_same_colors = Rotation::aligning(&state.cube, game.cube()).is_some();
    if let Some(entry) = game
        .entry
        .as_ref()
        .filter(|entry| entry.is_inquiry() && has_same_colors)
    {
        return conclude(
            (state, entry.finding_for(&state.cube)),
            options,
            game,
            services,
            sink,
        );
    }
    let is_in_hand = services.has_person(options.has(&JSON));
    set_cube(state.cube, state.alphabet, is_in_hand, game, sink)?;
    sink.answer(&Entered(game.cube().into()))?;
    Ok(Flow::Continue)
}

/// Someone with a cube in their hands needs the standard mode, whose lessons turn it as a whole.
fn set_cube(
    cube: Cube,
    alphabet: Alphabet,
    is_in_hand: bool,
    game: &mut Game,
    sink: &mut dyn Sink,
) -> io::Result<()> {
    game.load(cube, alphabet);
    if is_in_hand && game.mode() == Mode::Classic {
        game.switch_mode(Mode::Standard);
        sink.switch(Mode::Standard, sink.page().language);
        sink.say(&sink.page().line(SWITCHED))?;
    }
    sink.changed(game.cube())
}

const SWITCHED: Phrase = Phrase::new(
    "The mode is now standard, whose lessons are for a real cube. `mode classic` switches back.",
    "실제 큐브로 따라 할 수 있도록 standard 모드로 바꿨습니다. `mode classic`으로 되돌릴 수 있습니다.",
);
const CANCELLED: Phrase = Phrase::new(
    "Cancelled. The cube is as it was.",
    "취소했습니다. 큐브는 그대로입니다.",
);
const ENTERED: Phrase<1> = Phrase::new(
    "This cube is possible, and is now the one in the game. {0} Type `solve` for a short \
     solution, or `hint` to learn it step by step.",
    "맞출 수 있는 큐브입니다. 게임에 불러왔습니다. {0} 짧은 해법은 `solve`, 차근차근 배우려면 \
     `hint`를 입력하세요.",
);

/// This answer says that a cube which was typed in or mended can be solved.
pub(super) struct Entered(Hold);

impl Answer for Entered {
    fn keys() -> &'static str {
        "hold(top front) text"
    }

    fn text(&self, page: Page) -> String {
        page.prose(&page.fill(ENTERED, [&how_to_hold(page.language, self.0)]))
    }

    fn json(&self, page: Page) -> Members<'_> {
        vec![
            ("hold", hold_object(self.0)),
            ("text", Value::text(self.text(page))),
        ]
    }

    fn is_advice(&self) -> bool {
        true
    }
}

const UNFINISHED: Cause = Cause::new(
    "bad_entry",
    "The cube is not loaded yet. Finish typing it in, or type `cancel`.",
    "큐브를 아직 불러오지 않았습니다. 입력을 마치거나 `cancel`로 그만두세요.",
);
