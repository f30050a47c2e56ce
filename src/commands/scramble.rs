//! `scramble` and `random` mix the cube.

use super::case::case_names;
use crate::cube::{Cube, Mode};
use crate::dispatch::{
    Answer, Argument, Command, InTimer, Opt, Precedence, Reply, Request, Rest, SEED, Work,
    picked_cases,
};
use crate::error::{Cause, Result};
use crate::formats::json::{Members, Value};
use crate::game::Game;
use crate::method::CaseSet;
use crate::notation::Algorithm;
use crate::scramble::{Drill, Scrambler};
use crate::text::Phrase;
use crate::view::page::Page;

pub(super) const KINDS: &[&str] = &["f2l", "ll", "oll", "pll", "fmc", "bld"];

pub(super) static SCRAMBLE: Command = Command {
    words: &["scramble", "shuffle", "s", "섞기"],

    argument: Argument::new("[KIND]", Rest::Words)
        .with_keywords(KINDS)
        .with_names(case_names),
    flags: &[&SEED, &COUNT],
    precedence: Precedence::Command,
    repeats: Some(&COUNT),
    in_timer: InTimer::Deals,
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
    answers: &[Scrambled::keys],
    ..Command::question(|request, game, services| scramble(request, game, services.scrambler()?))
};

pub(super) static COUNT: Opt<u64> = Opt::new(
    "--count",
    "N",
    |count| count.parse().ok(),
    Phrase::new("how many to print", "출력할 개수"),
);

pub(super) const NEEDS_STANDARD: Cause = Cause::new(
    "needs_standard",
    "The classic mode has no slices or wide turns. `mode standard` has them.",
    "classic 모드에는 가운데 층이나 두 층 회전이 없습니다. `mode standard`에서 쓸 수 있습니다.",
);

fn scramble(request: &Request, game: Option<&Game>, scrambler: &mut Scrambler) -> Result<Work> {
    let drill = drill(request)?;
    if matches!(drill, Drill::Blindfold) && game.is_some() && request.mode == Mode::Classic {
        return Err(NEEDS_STANDARD.into());
    }
    let deal = scrambler.deal(&drill, request.mode);
    Ok(Work::search(move |_| {
        let moves = deal.moves()?;
        let reply = Reply::new(Scrambled(moves.clone(), deal.cube));
        Ok(reply.changing(move |game, sink| {
            game.restart(&moves);
            sink.changed(game.cube())
        }))
    }))
}

/// Gives the kind of cube that a keyword, and any names of cases after it, ask for.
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
    precedence: Precedence::Command,
    repeats: Some(&COUNT),
    in_timer: InTimer::Refused,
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
    answers: &[Scrambled::keys],
    ..Command::question(|request, game, services| random(request, game, services.scrambler()?))
};

const MOST_RANDOM_TURNS: usize = 1000;

fn random(request: &Request, game: Option<&Game>, scrambler: &mut Scrambler) -> Result<Work> {
    let count = request.count()?;
    if count > Some(MOST_RANDOM_TURNS) {
        return Err(request.refusal());
    }
    let cube = game.map_or(Cube::new(request.mode), |game| *game.cube());
    let moves = scrambler.turns(count, &cube);
    let reply = Reply::new(Scrambled(moves.clone(), cube.after(moves.moves())));
    Ok(Work::from(reply.changing(move |game, sink| {
        game.mix(&moves);
        sink.changed(game.cube())
    })))
}

pub(super) struct Scrambled(pub(super) Algorithm, pub(super) Cube);

impl Answer for Scrambled {
    fn keys() -> &'static str {
        "moves state"
    }

    fn text(&self, _: Page) -> String {
        format!("{}\n", self.0)
    }

    fn json(&self, _: Page) -> Members<'_> {
        vec![
            ("moves", Value::text(&self.0)),
            ("state", Value::text(self.1.state())),
        ]
    }

    fn is_paragraph(&self) -> bool {
        false
    }
}
