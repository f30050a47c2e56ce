//! `enter`: a real cube, typed in one face at a time.

use super::fault::EntryProblem;
use super::{Fault, Problem, Text, Verb};
use crate::cube::{Color, Cube, Face, Mode, Sticker};
use crate::notation::{Alphabet, StateFault, letters};

/// The faces so far, in the order in which they were typed.
#[derive(Clone, Default)]
pub(crate) struct Entry {
    faces: Vec<(Face, [char; 9])>,
}

/// What a line comes to while a cube is being entered.
pub(super) enum Reply {
    Nothing,
    AskAgain,
    Finished(Cube),
    Cancel,
    Quit,
}

impl Entry {
    /// None when all six are in but make no cube, and the player has to pick one to redo.
    pub(crate) fn wanted(&self) -> Option<Face> {
        Face::ALL
            .into_iter()
            .find(|&face| self.face(face).is_none())
    }

    pub(crate) fn letter(&self, sticker: Sticker) -> Option<char> {
        Some(self.face(sticker.face())?[sticker as usize % 9])
    }

    pub(crate) fn color(&self, sticker: Sticker, mode: Mode) -> Option<Color> {
        Alphabet::of(self.letters()).color(self.letter(sticker)?, mode)
    }

    pub(super) fn take(&mut self, line: Text, mode: Mode) -> Result<Reply, Fault> {
        let (word, rest) = line.split_word();
        let (word, rest) = (word.keyword(), rest.keyword());
        match (word.as_str(), Verb::named(&word), rest.is_empty()) {
            ("", ..) => Ok(Reply::Nothing),
            ("cancel", _, true) => Ok(Reply::Cancel),
            ("q", _, true) | (_, Some(Verb::Quit), true) => Ok(Reply::Quit),
            ("?", _, true) | (_, Some(Verb::Help | Verb::Show), _) => Ok(Reply::AskAgain),
            ("back", ..) | (_, Some(Verb::Redo | Verb::Undo), _) => self.redo(&rest, line),
            _ => self.add_face(line, mode),
        }
    }

    /// Forgets the named face, or else the one typed last.
    fn redo(&mut self, name: &str, line: Text) -> Result<Reply, Fault> {
        match name.parse().ok().and_then(Face::named) {
            Some(face) => self.forget(face),
            None if name.is_empty() => _ = self.faces.pop(),
            None => return Err(line.fault(Problem::Entry(EntryProblem::WhichFace))),
        }
        Ok(Reply::AskAgain)
    }

    /// Once all six are in, a face that is typed again is known by its centre.
    fn add_face(&mut self, line: Text, mode: Mode) -> Result<Reply, Fault> {
        let fault = |problem| line.fault(Problem::Entry(problem));
        let names = nine_letters(line).map_err(fault)?;
        let same_centre = self.faces.iter().find(|(_, typed)| typed[4] == names[4]);
        let face = match (self.wanted(), same_centre) {
            (Some(face), None) | (None, Some(&(face, _))) => face,
            (Some(_), Some(&(taken, _))) => return Err(fault(EntryProblem::CentreTaken(taken))),
            (None, None) => return Err(fault(EntryProblem::WhichFace)),
        };
        self.refuse_unknown_letters(face, line, mode)?;
        self.forget(face);
        self.faces.push((face, names));
        self.outcome(mode)
    }

    /// The faces so far settle the alphabet, unless they show only B and R.
    fn refuse_unknown_letters(&self, face: Face, line: Text, mode: Mode) -> Result<(), Fault> {
        let is_settled = self.letters().any(|letter| !"BR".contains(letter));
        let alphabet = match is_settled {
            true => Alphabet::of(self.letters()),
            false => Alphabet::of(letters(line.content).map(|letter| letter.name)),
        };
        let mut typed = letters(line.content).zip(&Sticker::ALL[face as usize * 9..]);
        match typed.find(|(letter, _)| alphabet.color(letter.name, mode).is_none()) {
            Some((letter, &at)) => Err(StateFault::UnknownLetter(at, alphabet).at(letter.span))?,
            None => Ok(()),
        }
    }

    fn outcome(&self, mode: Mode) -> Result<Reply, Fault> {
        let state: Option<String> = Sticker::ALL.map(|s| self.letter(s)).into_iter().collect();
        match state.map(|state| Cube::from_state(&state, mode)) {
            None => Ok(Reply::AskAgain),
            Some(Ok(cube)) => Ok(Reply::Finished(cube)),
            Some(Err(error)) => Err(Problem::State(error.fault).nowhere()),
        }
    }

    fn face(&self, face: Face) -> Option<[char; 9]> {
        let typed = self.faces.iter().find(|typed| typed.0 == face);
        typed.map(|typed| typed.1)
    }

    fn letters(&self) -> impl Iterator<Item = char> + Clone {
        self.faces.iter().flat_map(|typed| typed.1)
    }

    fn forget(&mut self, face: Face) {
        self.faces.retain(|typed| typed.0 != face);
    }
}

fn nine_letters(line: Text) -> Result<[char; 9], EntryProblem> {
    let names = || letters(line.content).map(|letter| letter.name);
    let first = Vec::from_iter(names().take(10)).try_into();
    first.map_err(|_| EntryProblem::NotNine(names().count()))
}
