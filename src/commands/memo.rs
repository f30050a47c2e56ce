//! `memo` gives the letters to memorise for a blindfold solve.

use crate::analysis::sticker_name;
use crate::cube::{Cube, Hold, Mode, Sticker};
use crate::dispatch::{Argument, Command, Context, Opt, Request};
use crate::error::{Cause, Result};
use crate::formats::json::{Members, Value};
use crate::method::{Buffers, Letters, Memo, Swap, Target};
use crate::names::{color_name, how_to_hold};
use crate::notation::color_named;
use crate::text::{Language, Phrase, joined, quoted};
use crate::view::pieces::listed;
use crate::view::values::hold_object;

pub(super) static MEMO: Command = Command {
    words: &["memo", "암기"],
    argument: Argument::CUBE,
    flags: &[&BUFFERS, &LETTERS, &HOLD, &SWAP],
    shell_mode: Mode::Standard,
    summary: Phrase::new(
        "give a blindfold memo, in Speffz",
        "블라인드 메모를 Speffz 글자로 보여 줍니다",
    ),
    details: Phrase::new(
        "Speffz letters the faces U L F R B D, four letters each, clockwise from the top left \
         corner or the top edge as the net shows them. The buffers are UF and UFR. A target in [ ] \
         breaks into a new cycle. A piece that is flipped or twisted in place has the letter where \
         its U or D colour shows, or else its F or B colour.\n\
         Without --hold, white is on top and green in front. With --swap and parity, the edges are \
         an even number. `scramble bld` deals a cube, and `review` finds the slip in a DNF.",
        "Speffz는 U L F R B D 면마다 전개도의 왼쪽 위 코너나 위 엣지부터 시계 방향으로 네 글자씩 \
         붙입니다. 버퍼는 UF와 UFR입니다. [ ] 안의 타깃은 새 순환을 여는 것입니다. 제자리에서 \
         뒤집히거나 비틀린 조각은 U나 D의 색(없으면 F나 B의 색)이 보이는 자리의 글자로 적습니다.\n\
         --hold가 없으면 흰색이 위, 초록색이 앞입니다. --swap을 주면 패리티일 때도 엣지가 짝수입니다. \
         스크램블은 `scramble bld`, DNF의 원인은 `review`로 보세요.",
    ),
    example: "memo R U F2 L D' B",
    keys: "edges corners flipped twisted parity hold(top front)",
    ..Command::new(memo)
};

pub(super) static BUFFERS: Opt<Buffers> = Opt::new(
    "--buffers",
    "\"EDGE CORNER\"",
    Buffers::named,
    Phrase::new(
        "as in \"UR LUB\", or one; or set CUBE_BUFFERS",
        "예: \"UR LUB\", 하나만도 됨. 기본값은 CUBE_BUFFERS",
    ),
)
.or_variable("CUBE_BUFFERS");
pub(super) static LETTERS: Opt<Letters> = Opt::new(
    "--letters",
    "24_LETTERS",
    Letters::named,
    Phrase::new(
        "in Speffz's order; or set CUBE_LETTERS",
        "Speffz 순서로. 기본값은 CUBE_LETTERS",
    ),
)
.or_variable("CUBE_LETTERS");

pub(super) static HOLD: Opt<Hold> = Opt::new(
    "--hold",
    "\"TOP FRONT\"",
    hold_named,
    Phrase::new(
        "as in \"yellow green\" or YG; or set CUBE_HOLD",
        "예: \"yellow green\", YG. 기본값은 CUBE_HOLD",
    ),
)
.or_variable("CUBE_HOLD");
pub(super) static SWAP: Opt<Swap> = Opt::new(
    "--swap",
    "\"EDGE EDGE\"",
    Swap::named,
    Phrase::new(
        "exchange these with parity; or set CUBE_SWAP",
        "패리티일 때 맞바꿀 엣지. 기본값은 CUBE_SWAP",
    ),
)
.or_variable("CUBE_SWAP");

const OPPOSITE: Cause<2> = Cause::usage(
    "bad_option",
    "No cube can be held with {0} on top and {1} in front: they are opposite.",
    "{0}과 {1}은 마주 보는 색이라 위와 앞에 함께 올 수 없습니다.",
);
const SECOND_BUFFER: Cause<1> = Cause::usage(
    "bad_option",
    "`{0}` could be moves, or your other buffer. Put two buffers in quotes, or spaces between moves.",
    "회전인지 다른 버퍼인지 알 수 없습니다: `{0}`. 버퍼 둘은 따옴표로 묶고, 회전은 띄어 쓰세요.",
);

fn hold_named(names: &str) -> Option<Hold> {
    let names = names.to_lowercase();
    let words = Vec::from_iter(
        names
            .split([' ', ',', '/', '-'])
            .filter(|word| !word.is_empty()),
    );
    let [top, front] = match words[..] {
        [top, front] => [top, front],
        [letters] => letters.split_at_checked(1)?.into(),
        _ => return None,
    };
    let (top, front) = (color_named(top)?, color_named(front)?);
    (top != front).then_some(Hold { top, front })
}

fn memo(request: &Request, context: &mut Context) -> Result {
    let first = request.text.split_word().0;
    let given = request.get(&BUFFERS).zip(Buffers::named(first.content));
    if given.is_some_and(|(one, other)| one.is_completed_by(&other)) {
        return Err(SECOND_BUFFER.with([&quoted(first.content)]).at(first));
    }
    let cube = context.cube_in(request.text, request)?;
    let memo = Scheme::of(request)?.memo(&cube);
    context.answer(
        request
            .page
            .answer(|| memo.text(request.page.language), || memo.json()),
    )
}

/// A blindfold solver's own habits.
#[derive(Clone)]
pub(super) struct Scheme {
    pub(super) hold: Hold,
    /// The edge buffer, and the corner buffer.
    buffers: [Sticker; 2],
    letters: Letters,
    swap: Option<Swap>,
}

impl Scheme {
    pub(super) fn of(request: &Request) -> Result<Self> {
        let solved = Cube::new(request.mode);
        let hold = request.get(&HOLD).unwrap_or((&solved).into());
        if solved.held(hold).is_none() {
            return Err(OPPOSITE.with([&color_name(hold.top), &color_name(hold.front)]));
        }
        Ok(Self {
            hold,
            buffers: request
                .all(&BUFFERS)
                .fold(Buffers::default(), Buffers::or)
                .both(),
            letters: request.get(&LETTERS).unwrap_or_default(),
            swap: request.get(&SWAP),
        })
    }

    pub(super) fn memo(&self, cube: &Cube) -> CubeMemo {
        let cube = &cube.held(self.hold).unwrap_or(*cube);
        let [edge, corner] = self.buffers;
        let corners = Memo::new(cube, corner, None);
        let swap = self.swap.filter(|_| corners.has_parity());
        CubeMemo {
            hold: cube.into(),
            edges: Memo::new(cube, edge, swap),
            corners,
            letters: self.letters.clone(),
            swap,
        }
    }
}

pub(super) struct CubeMemo {
    hold: Hold,
    edges: Memo,
    corners: Memo,
    letters: Letters,
    /// The edges that end in each other's places.
    swap: Option<Swap>,
}

const EDGES: Phrase<2> = Phrase::new("Edges, from {0}: {1}", "엣지(버퍼 {0}): {1}");
const CORNERS: Phrase<2> = Phrase::new("Corners, from {0}: {1}", "코너(버퍼 {0}): {1}");
const FLIPPED: Phrase<1> = Phrase::new("Flipped in place: {0}", "제자리에서 뒤집힘: {0}");
const TWISTED: Phrase<1> = Phrase::new("Twisted in place: {0}", "제자리에서 비틀림: {0}");
const PARITY: Phrase = Phrase::new("Parity: yes", "패리티: 있음");
const SWAPPED: Phrase<2> = Phrase::new(
    "Parity: yes, so the edges end with {0} and {1} exchanged",
    "패리티: 있음. 엣지는 {0}, {1} 자리를 맞바꾼 채 끝납니다",
);
const NO_PARITY: Phrase = Phrase::new("Parity: no", "패리티: 없음");
const BREAKS: Phrase = Phrase::new(
    "A letter in [ ] breaks into a new cycle.",
    "[ ] 안의 글자는 새 순환을 엽니다.",
);

impl CubeMemo {
    /// Returns a line for each kind of piece that is not solved.
    pub(super) fn unsolved_lines(&self, language: Language) -> Vec<String> {
        self.lines(language, |memo| !memo.targets.is_empty())
    }

    /// Returns the targets of the kinds that are listed, and any pieces that are turned in place.
    fn lines(&self, language: Language, is_listed: fn(&Memo) -> bool) -> Vec<String> {
        let target = |target: &Target| match self.letters.get(target.letter) {
            letter if target.is_break => format!("[{letter}]"),
            letter => letter.to_owned(),
        };
        let pair = |pair: &[Target]| pair.iter().map(target).collect();
        let mut lines = Vec::new();
        for (memo, targets, turned) in [
            (&self.edges, EDGES, FLIPPED),
            (&self.corners, CORNERS, TWISTED),
        ] {
            if is_listed(memo) {
                let pairs = listed(language, memo.targets.chunks(2).map(pair), " ");
                lines.push(language.fill(targets, [&name(memo.buffer), &pairs]));
            }
            if !memo.turned.is_empty() {
                lines.push(language.fill(turned, [&self.turned(memo, " ")]));
            }
        }
        lines
    }

    fn turned(&self, memo: &Memo, between: &str) -> String {
        joined(memo.turned.iter().map(|&at| self.letters.get(at)), between)
    }

    fn text(&self, language: Language) -> String {
        let mut lines = vec![how_to_hold(language, self.hold)];
        lines.extend(self.lines(language, |_| true));
        lines.push(match self.swap {
            Some(Swap([a, b])) => language.fill(SWAPPED, [&name(a), &name(b)]),
            None if self.corners.has_parity() => language.say(PARITY),
            None => language.say(NO_PARITY),
        });
        let mut targets = self.edges.targets.iter().chain(&self.corners.targets);
        if targets.any(|target| target.is_break) {
            lines.push(language.say(BREAKS));
        }
        lines.join("\n") + "\n"
    }

    pub(super) fn json(&self) -> Members<'_> {
        let letter = |target: &Target| self.letters.get(target.letter);
        let targets = |memo: &Memo| Value::text(joined(memo.targets.iter().map(letter), ""));
        vec![
            ("edges", targets(&self.edges)),
            ("corners", targets(&self.corners)),
            ("flipped", Value::text(self.turned(&self.edges, ""))),
            ("twisted", Value::text(self.turned(&self.corners, ""))),
            ("parity", self.corners.has_parity().into()),
            ("hold", hold_object(self.hold)),
        ]
    }
}

fn name(sticker: Sticker) -> String {
    joined(sticker_name(sticker), "")
}
