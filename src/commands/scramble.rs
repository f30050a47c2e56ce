//! `scramble` and `random` mix the cube.

use super::shared::cases::case_names;
use super::shared::options::{COUNT, NEEDS_STANDARD};
use crate::cube::{Cube, Mode};
use crate::dispatch::{Argument, Command, Context, Request, Rest, SEED, picked_cases};
use crate::error::Result;
use crate::formats::json::Value;
use crate::game::TurnSink;
use crate::method::CaseSet;
use crate::notation::Algorithm;
use crate::scramble::{Deal, Drill};
use crate::text::Phrase;
use crate::view::answer::Answer;
use crate::view::page::Page;

pub(super) const KINDS: &[&str] = &["f2l", "ll", "oll", "pll", "fmc", "bld"];

pub(super) static SCRAMBLE: Command = Command {
    words: &["scramble", "shuffle", "s", "섞기"],

    argument: Argument::new("[KIND]", Rest::Words)
        .with_keywords(KINDS)
        .with_names(case_names),
    flags: &[&SEED, &COUNT],
    summary: Phrase::new("start afresh from a fair scramble", "새로 섞습니다"),
    details: Phrase::new(
        "At most 20 moves lead to a uniformly random cube, two or more moves from solved. They \
         are not counted. In the classic mode `S` alone does the same.\n\
         A KIND keeps the cross below: `f2l`, `ll`, `oll` or `pll`, with any cases after it, as in \
         `f2l 5 31` or `pll T G`. Its moves do not give the case away. As in competitions, `fmc` \
         has R' U' F at both ends, and `bld` ends in wide turns that leave the cube any way up.",
        "20수 이하로 섞으며, 모든 큐브가 같은 확률로 나옵니다. 조작 수에는 세지 않습니다. \
         classic 모드에서는 `S`만 입력해도 됩니다.\n\
         KIND를 주면 십자는 아래에 맞춰 둡니다: `f2l`, `ll`, `oll`, `pll`. `f2l 5 31`, `pll T G`처럼 \
         케이스를 고를 수 있고, 스크램블로는 케이스를 알 수 없습니다. 대회처럼 `fmc`는 앞뒤에 R' U' \
         F가, `bld`는 끝에 큐브 방향을 바꾸는 두 층 회전이 붙습니다.",
    ),
    example: "scramble pll T Ja",
    keys: "moves state",
    ..Command::new(scramble)
};

const COPY: Phrase = Phrase::new(
    "With a real cube: start from the solved one, white on top and green in front, and copy the \
     moves above. If yours is mixed already, type `enter`.",
    "실제 큐브라면 맞춰진 상태에서 흰색을 위로, 초록색을 앞으로 잡고 위의 회전을 그대로 따라 하세요. \
     이미 섞여 있다면 `enter`를 입력하세요.",
);
const NOT_REAL: Phrase = Phrase::new(
    "To copy a scramble on a real cube, type `mode standard` first.",
    "실제 큐브로 따라 섞으려면 먼저 `mode standard`를 입력하세요.",
);

fn scramble(request: &Request, context: &mut Context) -> Result {
    let (drill, page) = (drill(request)?, request.page);
    if drill == Drill::Blindfold && !context.is_shell() && request.mode == Mode::Classic {
        return Err(NEEDS_STANDARD.into());
    }
    repeat(request, context, |context| {
        let deal = context.scrambler()?.deal(&drill, request.mode);
        if context.is_shell() {
            return context.search(request.source, move |_| {
                Ok(scrambled(page, &deal.moves()?, &deal.cube))
            });
        }
        restart(&deal, request, context)
    })
}

/// Starts the game from a scramble. `S` is the classic game's own word, which gets no advice.
fn restart(deal: &Deal, request: &Request, context: &mut Context) -> Result {
    let moves = deal.moves()?;
    context.answer(scrambled(request.page, &moves, &deal.cube))?;
    context.game.restart(&moves);
    context.console.changed(context.game.cube());
    if context.has_follower()
        && request.keyword.is_none()
        && request.source.bytes.trim_ascii().len() > 1
    {
        let advice = if request.mode == Mode::Standard {
            COPY
        } else {
            NOT_REAL
        };
        context.console.advise(&request.page.line(advice));
    }
    Ok(())
}

/// Does something as often as `--count` says, or until the player at a prompt stops it.
fn repeat(
    request: &Request,
    context: &mut Context,
    act: impl Fn(&mut Context) -> Result,
) -> Result {
    let can_stop = context.has_keyboard() && !context.is_shell();
    for round in 0..request.get(&COUNT).unwrap_or(1) {
        if round > 0 && can_stop && context.host.progress(None).is_break() {
            break;
        }
        act(context)?;
    }
    Ok(())
}

/// Returns the kind of cube that a keyword, and any names of cases after it, ask for.
pub(super) fn drill(request: &Request) -> Result<Drill> {
    let text = request.text;
    match (request.keyword, request.keyword.and_then(CaseSet::named)) {
        (_, Some(CaseSet::F2l)) if text.is_blank() => Ok(Drill::F2l),
        (_, Some(set)) => Ok(Drill::Cases(set, picked_cases(set, text)?)),
        _ if !text.is_blank() => Err(request.refusal()),
        (Some("ll"), _) => Ok(Drill::LastLayer),
        (Some("bld"), _) => Ok(Drill::Blindfold),
        (Some("fmc"), _) => Ok(Drill::FewestMoves),
        _ => Ok(Drill::Whole),
    }
}

pub(super) static RANDOM: Command = Command {
    words: &["random", "무작위"],
    guesses: &[("mix", "random")],
    argument: Argument::COUNT,
    flags: &[&SEED, &COUNT],
    summary: Phrase::new(
        "make N random turns (1 to 1000), or up to 10",
        "무작위로 N번(1~1000) 돌립니다. 생략하면 10번 이하",
    ),
    details: Phrase::new(
        "The turns start from the present cube, never leave it solved, and are not counted. A \
         few make a good first puzzle.",
        "지금 큐브에서 이어서 돌리며, 조작 수에는 세지 않습니다. 처음이라면 서너 번만 섞고 맞춰 \
         보세요.",
    ),
    example: "random 3",
    keys: "moves state",
    ..Command::new(random)
};

const MOST_RANDOM_TURNS: usize = 1000;

fn random(request: &Request, context: &mut Context) -> Result {
    let count = request.count()?;
    if count > Some(MOST_RANDOM_TURNS) {
        return Err(request.refusal());
    }
    repeat(request, context, |context| {
        let cube = *context.game.cube();
        let moves = context.scrambler()?.turns(count, &cube);
        context.answer(scrambled(request.page, &moves, &cube.after(moves.moves())))?;
        if !context.is_shell() {
            context.game.timeline.mix(&moves);
            context.console.changed(context.game.cube());
        }
        Ok(())
    })
}

pub(super) fn scrambled(page: Page, moves: &Algorithm, cube: &Cube) -> Answer {
    let members = || {
        vec![
            ("moves", Value::text(moves)),
            ("state", Value::text(cube.state())),
        ]
    };
    page.answer(|| format!("{moves}\n"), members).one_line()
}
