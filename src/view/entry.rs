//! What `enter` asks.

use super::layout::wrapped;
use super::net::{Cell, Mark};
use super::{Phrase, Style};
use crate::cube::{Face, Sticker};
use crate::game::{Entry, EntryProblem};

const ASK: Phrase<4> = Phrase::new(
    "Face {0} of 6: {1} ({2}). {3}",
    "6면 중 {0}번째: {1} ({2}). {3}",
);
/// How to hold the cube, in the order of [`Face::ALL`]. The blanks are the top and the front.
const HOLDS: [Phrase<2>; 6] = [
    Phrase::new(
        "Pick any face as the top and a neighbour as the front. \
         Tip the top toward you, so that the front points at the floor.",
        "아무 면이나 윗면으로, 그 옆의 한 면을 앞면으로 정하세요. \
         앞면이 바닥을 향하도록 윗면을 내 쪽으로 눕히세요.",
    ),
    Phrase::new(
        "With {0} up and the front toward you, turn the cube to look at its right side.",
        "{0}을 위로, 앞면을 내 쪽으로 든 다음, 큐브를 돌려 오른쪽 면을 보세요.",
    ),
    Phrase::new(
        "With {0} up, look at the front.",
        "{0}을 위로 하고 앞면을 보세요.",
    ),
    Phrase::new(
        "Tip the bottom toward you, so that {1} points at the ceiling.",
        "{1}이 천장을 향하도록 아랫면을 내 쪽으로 눕히세요.",
    ),
    Phrase::new(
        "With {0} up and {1} toward you, turn the cube to look at its left side.",
        "{0}을 위로, {1}을 내 쪽으로 든 다음, 큐브를 돌려 왼쪽 면을 보세요.",
    ),
    Phrase::new(
        "With {0} up, turn the cube until {1} points away from you.",
        "{0}을 위로 하고, {1}이 반대쪽을 향할 때까지 큐브를 돌리세요.",
    ),
];
const KNOWN_CENTRE: Phrase<1> = Phrase::new("the {0} centre", "{0} 센터가 있는 면");
const UNKNOWN_CENTRE: Phrase<1> = Phrase::new("face {0}", "{0}면");
const HOW_TO_TYPE: Phrase = Phrase::new(
    "Type the nine colours that you see, row by row, as W B G Y O R: WWG RRB YOO.\n\
     `redo` asks for the last face again, `redo F` for face F, and `cancel` stops.",
    "보이는 아홉 색을 윗줄부터 W B G Y O R로 입력하세요. 예: WWG RRB YOO\n\
     `redo`는 직전 면을, `redo F`는 F면을 다시 묻습니다. 그만두려면 `cancel`.",
);
const ASK_WHICH: Phrase = Phrase::new(
    "All six faces are kept. Type a face's nine letters again to replace it, \
     `redo F` to be asked for face F again, or `cancel`.",
    "입력한 여섯 면은 그대로 있습니다. 고칠 면의 아홉 글자를 다시 입력하거나, \
     `redo F`로 F면을 다시 입력하세요. 그만두려면 `cancel`.",
);
const NOT_NINE: Phrase<1> = Phrase::new(
    "A face has 9 letters, and this has {0}.",
    "한 면은 9글자인데 {0}글자가 입력되었습니다.",
);
const CENTRE_TAKEN: Phrase<1> = Phrase::new(
    "Face {0} already has this centre. If that face is the wrong one, type `redo {0}`.",
    "{0}면과 센터가 같습니다. 그 면이 틀렸다면 `redo {0}` 명령으로 고치세요.",
);
const WHICH_FACE: Phrase = Phrase::new(
    "Say which face to type again: `redo` and one of U R F D L B.",
    "다시 입력할 면을 알려 주세요: `redo` 뒤에 U R F D L B 중 하나.",
);

impl Style {
    pub(crate) fn entry_question(self, entry: &Entry) -> String {
        let Some(face) = entry.wanted() else {
            return wrapped(self.text(ASK_WHICH), "");
        };
        let cell = |sticker: Sticker| Cell {
            letter: entry.letter(sticker).unwrap_or('.'),
            color: entry.color(sticker, self.mode),
            mark: match sticker.face() == face {
                true => Mark::Square,
                false => Mark::None,
            },
        };
        let (sketch, request) = (self.sketch(cell), self.face_request(entry, face));
        format!("\n{sketch}\n{request}{}", self.line(HOW_TO_TYPE))
    }

    /// Which face comes next, and how to hold the cube for it.
    fn face_request(self, entry: &Entry, face: Face) -> String {
        let [top, front] = [Face::U, Face::F].map(|face| self.landmark(entry, face));
        let hold = self.fill(HOLDS[face as usize], [&top, &front]);
        let (number, side) = (face as usize + 1, self.side_name(face));
        wrapped(&self.fill(ASK, [&number, &face, &side, &hold]), "")
    }

    fn landmark(self, entry: &Entry, face: Face) -> String {
        match entry.color(Sticker::centre(face), self.mode) {
            Some(color) => self.fill(KNOWN_CENTRE, [&self.color_name(color)]),
            None => self.fill(UNKNOWN_CENTRE, [&face]),
        }
    }

    pub(super) fn entry_problem(self, problem: EntryProblem) -> String {
        match problem {
            EntryProblem::NotNine(letters) => self.fill(NOT_NINE, [&letters]),
            EntryProblem::CentreTaken(face) => self.fill(CENTRE_TAKEN, [&face]),
            EntryProblem::WhichFace => self.say(WHICH_FACE),
        }
    }
}
