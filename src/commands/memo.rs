//! `memo`: the letters to memorise for a blindfold solve.

use crate::analysis::sticker_name;
use crate::command::{Answer, Argument, Command, LineError, Opt, Request, Work};
use crate::cube::{Cube, Hold, Mode, Rotation};
use crate::formats::json::{Members, Value};
use crate::game::Game;
use crate::method::{Buffers, Letters, Memo, Target};
use crate::notation::Expect;
use crate::phrase::{Language, Phrase};
use crate::view::names::{hold_object, how_to_hold};
use crate::view::page::{Page, joined};
use crate::view::pieces::listed;
use crate::view::quoting::escaped;

pub(super) static MEMO: Command = Command {
    words: &["memo", "암기"],
    argument: Argument::CUBE,
    flags: &[&BUFFERS, &LETTERS],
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
         The cube is first turned to white on top and green in front, or to the classic mode's own \
         top and front. `scramble bld` deals one, and `review` says what a DNF left.",
        "Speffz는 U L F R B D 면마다 전개도의 왼쪽 위 코너나 위 엣지부터 시계 방향으로 네 글자씩 \
         붙입니다. 버퍼는 UF와 UFR입니다. [ ] 안의 타깃은 새 순환을 여는 것입니다. 제자리에서 \
         뒤집히거나 비틀린 조각은 U나 D의 색(없으면 F나 B의 색)이 보이는 자리의 글자로 적습니다.\n\
         먼저 흰색을 위, 초록색을 앞으로(classic 모드는 그 모드의 위와 앞으로) 잡습니다. \
         스크램블은 `scramble bld`, DNF에서 남은 조각은 `review`로 보세요.",
    ),
    example: "memo R U F2 L D' B",
    answers: &[CubeMemo::keys],
    ..Command::question(|request, game, _| memo(request, game))
};

static BUFFERS: Opt<Buffers> = Opt::new(
    "--buffers",
    "\"EDGE CORNER\"",
    Buffers::named,
    Phrase::new(
        "as in \"UR LUB\"; or set CUBE_BUFFERS",
        "예: \"UR LUB\". 기본값은 CUBE_BUFFERS",
    ),
)
.or_variable("CUBE_BUFFERS");
static LETTERS: Opt<Letters> = Opt::new(
    "--letters",
    "24_LETTERS",
    Letters::named,
    Phrase::new(
        "in Speffz's order; or set CUBE_LETTERS",
        "Speffz 순서로. 기본값은 CUBE_LETTERS",
    ),
)
.or_variable("CUBE_LETTERS");

fn memo(request: &mut Request, game: Option<&Game>) -> Result<Work, LineError> {
    let cube = request.position(game, Expect::CubeToSolve)?.cube();
    let hold = Hold::from(&Cube::new(request.mode));
    let mut views = Rotation::all().map(|rotation| cube.after(rotation.moves()));
    let cube = views.find(|view| Hold::from(view) == hold).unwrap_or(cube);
    let buffers = request.get(&BUFFERS).unwrap_or_default();
    Ok(Work::done(CubeMemo {
        hold: (&cube).into(),
        edges: Memo::new(&cube, buffers.edge),
        corners: Memo::new(&cube, buffers.corner),
        letters: request.get(&LETTERS).unwrap_or_default(),
    }))
}

struct CubeMemo {
    hold: Hold,
    edges: Memo,
    corners: Memo,
    letters: Letters,
}

const EDGES: Phrase<2> = Phrase::new("Edges, from {0}: {1}", "엣지(버퍼 {0}): {1}");
const CORNERS: Phrase<2> = Phrase::new("Corners, from {0}: {1}", "코너(버퍼 {0}): {1}");
const FLIPPED: Phrase<1> = Phrase::new("Flipped in place: {0}", "제자리에서 뒤집힘: {0}");
const TWISTED: Phrase<1> = Phrase::new("Twisted in place: {0}", "제자리에서 비틀림: {0}");
const PARITY: Phrase = Phrase::new("Parity: yes", "패리티: 있음");
const NO_PARITY: Phrase = Phrase::new("Parity: no", "패리티: 없음");
const BREAKS: Phrase = Phrase::new(
    "A letter in [ ] breaks into a new cycle.",
    "[ ] 안의 글자는 새 순환을 엽니다.",
);

impl Answer for CubeMemo {
    fn keys() -> &'static str {
        "edges corners flipped twisted parity hold(top front)"
    }

    fn text(&self, page: Page) -> String {
        let language = page.language;
        let of_kind = |kind, phrases| kind_lines(language, kind, &self.letters, phrases);
        let has_parity = self.corners.has_parity();
        let mut targets = self.edges.targets.iter().chain(&self.corners.targets);
        let has_breaks = targets.any(|target| target.is_break);
        let mut lines = vec![how_to_hold(language, self.hold)];
        lines.extend(of_kind(&self.edges, (EDGES, FLIPPED)));
        lines.extend(of_kind(&self.corners, (CORNERS, TWISTED)));
        lines.push(language.say(if has_parity { PARITY } else { NO_PARITY }));
        if has_breaks {
            lines.push(language.say(BREAKS));
        }
        lines.join("\n") + "\n"
    }

    fn json(&self, _: Page) -> Members<'_> {
        let letter = |index| self.letters.get(index);
        let targets = |kind: &Memo| {
            Value::text(joined(
                kind.targets.iter().map(|target| letter(target.letter)),
                "",
            ))
        };
        let turned = |kind: &Memo| Value::text(joined(kind.turned.iter().copied().map(letter), ""));
        vec![
            ("edges", targets(&self.edges)),
            ("corners", targets(&self.corners)),
            ("flipped", turned(&self.edges)),
            ("twisted", turned(&self.corners)),
            ("parity", self.corners.has_parity().into()),
            ("hold", hold_object(self.hold)),
        ]
    }
}

/// The targets in pairs, and any pieces that are turned in place.
fn kind_lines(
    language: Language,
    memo: &Memo,
    letters: &Letters,
    (targets, turned): (Phrase<2>, Phrase<1>),
) -> Vec<String> {
    let buffer = joined(sticker_name(memo.buffer), "");
    let pairs = memo.targets.chunks(2).map(|pair| pair_text(pair, letters));
    let pairs = listed(language, pairs, " ");
    let in_place = joined(memo.turned.iter().map(|&index| letter(index, letters)), " ");
    let mut lines = vec![language.fill(targets, [&buffer, &pairs])];
    lines.extend((!in_place.is_empty()).then(|| language.fill(turned, [&in_place])));
    lines
}

fn pair_text(pair: &[Target], letters: &Letters) -> String {
    let text = |target: &Target| match letter(target.letter, letters) {
        letter if target.is_break => format!("[{letter}]"),
        letter => letter,
    };
    pair.iter().map(text).collect()
}

fn letter(index: usize, letters: &Letters) -> String {
    escaped(letters.get(index).as_bytes())
}
