//! `mode`, `lang` and `quit` are the commands about the game itself.

use crate::cube::Mode;
use crate::dispatch::{self, Argument, Command, Context, Request, Rest};
use crate::error::Result;
use crate::formats::json::Value;
use crate::game::{Ending, TurnSink};
use crate::names::how_to_hold;
use crate::text::Phrase;

pub(super) static MODE: Command = Command {
    words: &["mode", "모드"],
    argument: Argument::new("standard|classic", Rest::Nothing)
        .with_required(&["standard", "classic"]),
    summary: Phrase::new(
        "switch the notation and the colours",
        "회전 기호와 색 배치를 바꿉니다",
    ),
    details: Phrase::new(
        "The standard mode is cubers' own: white on top, green in front, with wide turns, \
         slices and rotations. The classic mode has face turns only.\n\
         The position and the count stay. A cube that was given in colours keeps them.",
        "standard는 큐버들이 쓰는 방식입니다. 흰색이 위, 초록색이 앞이고 두 층, 가운데 층, 큐브 \
         전체 회전이 있습니다. classic은 면 회전만 씁니다.\n\
         조각의 위치와 조작 수는 그대로입니다. 색으로 입력한 큐브는 색도 그대로입니다.",
    ),
    example: "mode standard",
    keys: "mode text",
    ..Command::in_game(mode)
};

fn mode(request: &Request, context: &mut Context) -> Result {
    let (page, Context { game, console, .. }) = (request.page, context);
    let mode = request
        .keyword
        .and_then(dispatch::MODE.read)
        .unwrap_or_default();
    game.switch_mode(mode);
    console.changed(game.cube());
    console.change_pages(|page| page.mode = mode);
    let rules = page.text(if mode == Mode::Classic {
        CLASSIC
    } else {
        STANDARD
    });
    let text = page.prose(&format!(
        "{rules} {}",
        how_to_hold(page.language, game.cube().into())
    ));
    console.confirm(page.text_answer(&text, vec![("mode", Value::text(mode.name()))]));
    Ok(())
}

const CLASSIC: Phrase = Phrase::new(
    "The classic mode: face turns only, and r is R.",
    "classic 모드입니다. 면 회전만 쓰고, r은 R과 같습니다.",
);
const STANDARD: Phrase = Phrase::new(
    "The standard mode: r is two layers, M E S are slices, and x y z turn the whole cube.",
    "standard 모드입니다. r은 두 층, M E S는 가운데 층, x y z는 큐브 전체를 돌립니다.",
);

pub(super) static LANG: Command = Command {
    words: &["lang", "언어"],
    argument: Argument::new("ko|en", Rest::Nothing).with_required(&["ko", "en"]),
    summary: Phrase::new(
        "switch between Korean and English",
        "한국어와 영어를 바꿉니다",
    ),
    details: Phrase::new(
        "The game goes on as it is. Commands answer to their English and their Korean words in \
         both languages.",
        "게임은 그대로 이어집니다. 명령은 어느 언어에서든 영어와 한국어로 모두 입력할 수 \
         있습니다.",
    ),
    example: "lang en",
    keys: "lang text",
    ..Command::in_game(lang)
};

fn lang(request: &Request, context: &mut Context) -> Result {
    let language = request.keyword.and_then(dispatch::LANG.read);
    let language = language.ok_or_else(|| request.refusal())?;
    let console = &mut context.console;
    console.change_pages(|page| page.language = language);
    let page = console.page;
    console.confirm(page.text_answer(
        &page.line(LANGUAGE),
        vec![("lang", Value::text(language.code()))],
    ));
    Ok(())
}

const LANGUAGE: Phrase = Phrase::new("Messages are now in English.", "이제 한국어로 안내합니다.");

pub(super) static QUIT: Command = Command {
    words: &["quit", "exit", "q", "종료", "끝", "끝내기", "그만"],
    summary: Phrase::new(
        "end with the time and the move count",
        "시간과 조작 수를 보여 주고 끝냅니다",
    ),
    details: Phrase::new(
        "So do `Q`, also at the end of a line of moves, and the end of the input.",
        "`Q`(회전 뒤에 붙여도 됩니다)나 입력의 끝도 같습니다.",
    ),
    example: "quit",
    ..Command::in_game(quit)
};

fn quit(_: &Request, context: &mut Context) -> Result {
    context.game.ending = Some(Ending::Quit);
    Ok(())
}
