//! An entry is a real cube that is being typed in, one face or one row at a time.

use super::inquiry::{Doubt, Finding, Inquiry, Verdict};
use crate::cube::{Color, Cube, Face, Mode, Sticker};
use crate::error::{Cause, Result};
use crate::notation::{Alphabet, Letter, State, Text, letters_and_words, nearest_color_word};

#[derive(Default)]
pub(crate) struct CubeEntry {
    /// The whole faces, in the order in which they were typed.
    faces: Vec<Face>,
    /// Nine letters for each of those, and then the first rows of the next face.
    letters: Vec<char>,
    /// The faces that are asked for before the others.
    first: Vec<Face>,
    /// There is an inquiry if the cube should have been the game's, so a few faces may identify it.
    inquiry: Option<Inquiry>,
    /// The latest doubt, and the number of faces after which it arose.
    doubt: Option<(Doubt, usize)>,
}

const LENGTH: Cause<2> = Cause::new(
    "bad_entry",
    "A row has 3 stickers and this face needs {1} more, but this has {0}.",
    "한 줄은 3칸이고 이 면에는 {1}칸이 더 필요한데, {0}칸을 입력했습니다.",
);
const UNKNOWN_LETTER: Cause<1> = Cause::new(
    "bad_entry",
    "`{c}` is an unknown letter, and no part of a colour's name: the others are from {0}.",
    "알 수 없는 글자입니다: `{c}`. 색 이름이나 {0} 중에서 써 주세요.",
);
const MISSPELT: Cause<1> = Cause::new(
    "bad_entry",
    "`{c}` is not a colour. Did you mean `{0}`?",
    "없는 색입니다: `{c}`. 혹시 `{0}` 아닌가요?",
);
const NOT_YET_TYPED: Cause<1> = Cause::new(
    "bad_entry",
    "The sticker {0} has not been typed yet.",
    "{0} 스티커는 아직 입력하지 않았습니다.",
);
const CENTRE_TAKEN: Cause<1> = Cause::new(
    "bad_entry",
    "Face {0} already has this centre. If that face is the wrong one, type `redo {0}`.",
    "{0}면과 센터가 같습니다. 그 면이 틀렸다면 `redo {0}` 명령으로 고치세요.",
);
pub(crate) const WHICH_FACE: Cause = Cause::new(
    "bad_entry",
    "Say which face to type again: `redo` and one of U R F D L B, or its name, such as `redo back`.",
    "다시 입력할 면을 알려 주세요: `redo` 뒤에 U R F D L B 중 하나나 면 이름을 씁니다(예: `redo 뒷면`).",
);

impl CubeEntry {
    pub(super) fn inquiring(inquiry: Inquiry) -> Self {
        Self {
            first: vec![Face::U, Face::F],
            inquiry: Some(inquiry),
            ..Self::default()
        }
    }

    /// Returns the face to ask for, or `None` if all six are in and the player has to mend one.
    pub(crate) fn wanted(&self) -> Option<Face> {
        let mut faces = self.first.iter().copied().chain(Face::ALL);
        faces.find(|face| !self.faces.contains(face))
    }

    pub(crate) fn faces(&self) -> usize {
        self.faces.len()
    }

    pub(crate) fn is_inquiry(&self) -> bool {
        self.inquiry.is_some()
    }

    /// Returns a doubt that the last face has raised.
    pub(crate) fn doubt(&self) -> Option<Doubt> {
        self.doubt
            .filter(|doubt| doubt.1 == self.faces())
            .map(|doubt| doubt.0)
    }

    /// Returns the mistake that the faces so far leave no doubt about, or else picks the next face.
    pub(crate) fn inquire(&mut self, mode: Mode) -> Option<Finding> {
        let color = |at: Sticker| {
            self.color(at, mode)
                .filter(|_| self.faces.contains(&at.face()))
        };
        let seen = Sticker::ALL.map(color);
        let (doubt, face) = match self.inquiry.as_ref()?.verdict(&seen)? {
            Verdict::Found(finding) => return Some(*finding),
            Verdict::Open(doubt, face) => (doubt, face),
        };
        if self.rows() == 0 {
            let known = self.doubt.filter(|known| known.0 == doubt);
            self.doubt = known.or(Some((doubt, self.faces())));
            self.first = [Face::U, Face::F].into_iter().chain(face).collect();
        }
        None
    }

    /// Returns the finding for a whole cube, which may be a repair of what was typed.
    pub(crate) fn finding_for(&self, cube: &Cube) -> Option<Finding> {
        match self.inquiry.as_ref()?.verdict(&cube.stickers().map(Some))? {
            Verdict::Found(finding) => Some(*finding),
            Verdict::Open(..) => None,
        }
    }

    /// Returns a sticker's colour. An inquiry knows the centres, unless the player holds them
    /// otherwise.
    pub(crate) fn known(&self, sticker: Sticker, mode: Mode) -> Option<Color> {
        let centre = |cube: Cube| {
            let agrees = |at: Sticker| self.color(at, mode).is_none_or(|color| color == cube[at]);
            let centres = Face::ALL.map(Sticker::centre);
            (centres.contains(&sticker) && centres.into_iter().all(agrees)).then(|| cube[sticker])
        };
        self.color(sticker, mode)
            .or_else(|| centre(self.inquiry.as_ref()?.expected()))
    }

    pub(crate) fn alphabet(&self) -> Alphabet {
        Alphabet::of(self.letters.iter().copied())
    }

    pub(crate) fn rows(&self) -> usize {
        self.letters.len() % 9 / 3
    }

    pub(crate) fn letter(&self, sticker: Sticker) -> Option<char> {
        Some(self.letters[self.index(sticker)?])
    }

    /// Returns where `letters` has a sticker, if it has been typed.
    fn index(&self, sticker: Sticker) -> Option<usize> {
        let mut faces = self.faces.iter().copied().chain(self.wanted());
        let index = 9 * faces.position(|face| face == sticker.face())? + sticker as usize % 9;
        (index < self.letters.len()).then_some(index)
    }

    fn color(&self, sticker: Sticker, mode: Mode) -> Option<Color> {
        self.alphabet().color(self.letter(sticker)?, mode)
    }

    /// Returns the cube or what is wrong with it, or `None` while faces are missing.
    pub(crate) fn state(&self, mode: Mode) -> Option<Result<State>> {
        let letters: Option<String> = Sticker::ALL.map(|s| self.letter(s)).into_iter().collect();
        let state = |cube: Cube| State::new(cube, self.alphabet());
        Some(Cube::of_letters(&letters?, mode).map(state))
    }

    /// Forgets the named face, or else the row or the face that was typed last.
    pub(crate) fn redo(&mut self, face: Option<Face>) {
        if face.is_none() && self.rows() > 0 {
            return self.letters.truncate(self.letters.len() - 3);
        }
        self.letters.truncate(9 * self.faces());
        let is_meant = |&typed: &Face| face.is_none_or(|face| face == typed);
        if let Some(at) = self.faces.iter().rposition(is_meant) {
            self.faces.remove(at);
            self.letters.drain(9 * at..9 * at + 9);
        }
    }

    /// Takes a face, some rows of one, or one sticker as in `L7 R`.
    pub(crate) fn add(&mut self, line: Text, mode: Mode) -> Result {
        refuse_misspelt(line)?;
        let typed = Vec::from_iter(letters_and_words(line.content).take(10));
        if let [face, digit, letter] = &typed[..]
            && let Some(sticker) = Sticker::named(face.name, digit.name)
        {
            self.refuse_unknown(&typed[2..], line, mode)?;
            let index = self
                .index(sticker)
                .ok_or(NOT_YET_TYPED.with([&sticker]).at(line))?;
            self.letters[index] = letter.name;
            return Ok(());
        }
        self.refuse_unknown(&typed, line, mode)?;
        let missing = 9 - 3 * self.rows();
        if typed.len() != 9 && (typed.len() % 3 != 0 || !(1..=missing).contains(&typed.len())) {
            let length = letters_and_words(line.content).count();
            return Err(LENGTH.with([&length, &missing]).at(line));
        }
        self.add_rows(&typed).map_err(|error| error.at(line))
    }

    /// Nine letters are a whole face, whatever rows came before.
    fn add_rows(&mut self, typed: &[Letter]) -> Result {
        let names = Vec::from_iter(typed.iter().map(|letter| letter.name));
        if typed.len() + 3 * self.rows() < 9 {
            self.letters.extend(names);
            return Ok(());
        }
        let begun = &self.letters[9 * self.faces()..][..9 - typed.len()];
        let names = [begun, &names].concat();
        let face = self.face_with(names[4])?;
        self.redo(Some(face));
        self.faces.push(face);
        self.letters.extend(names);
        Ok(())
    }

    /// Once all six are in, a face that is typed again is known by its centre.
    fn face_with(&self, centre: char) -> Result<Face> {
        let is_same = |&&face: &&Face| self.letter(Sticker::centre(face)) == Some(centre);
        match (self.wanted(), self.faces.iter().find(is_same)) {
            (Some(face), None) | (None, Some(&face)) => Ok(face),
            (Some(_), Some(taken)) => Err(CENTRE_TAKEN.with([taken])),
            (None, None) => Err(WHICH_FACE.into()),
        }
    }

    /// The letters so far settle the alphabet, unless they are all B and R.
    fn refuse_unknown(&self, typed: &[Letter], line: Text, mode: Mode) -> Result {
        let alphabet = if self.letters.iter().any(|&letter| !"BR".contains(letter)) {
            self.alphabet()
        } else {
            Alphabet::of(typed.iter().map(|letter| letter.name))
        };
        let unknown = typed
            .iter()
            .find(|letter| alphabet.color(letter.name, mode).is_none());
        let error = |letter: &Letter| {
            UNKNOWN_LETTER
                .with([&alphabet.letters(mode)])
                .at(line.part(letter.span.clone()))
        };
        unknown.map(error).map_or(Ok(()), Err)
    }
}

/// Refuses a line in whose first nine words a colour's name is misspelt.
fn refuse_misspelt(line: Text) -> Result {
    let mut rest = line;
    for _ in 0..9 {
        let (word, after) = rest.split_word();
        if let Some(meant) = nearest_color_word(word) {
            return Err(MISSPELT.with([&meant]).at(word));
        }
        rest = after;
    }
    Ok(())
}
