//! Tests that hold every sentence of a lesson against the cube at the moment when it is read.
//!
//! The cube is the geometric one, and each sentence must fit one of the forms below.

use std::collections::BTreeSet;

use cube::{Algorithm, Color, Cube, Face, Layer, Mode, Move};

use crate::geometry::{SIDES, colors, piece_faces, turned};
use crate::json::{Json, objects};
use crate::program::{cube, cube_after};

/// A sentence with `*` for each blank, and a check of the words in the blanks.
type Claim = (&'static str, fn(&mut Reader, &[&str]) -> bool);

#[rustfmt::skip]
const CLAIMS: &[Claim] = &[
    ("Stage * of 7: *", |r, w| w[0] == (r.stage() + 1).to_string() && w[1] == STAGES[r.stage()]),
    ("See `help method *`", |r, w| w[0] == (r.stage() + 1).to_string()),
    ("Gather the four * edges as the petals of a daisy around the * centre, then make a cross below", |r, w| r.is_base(w[0]) && r.is_last(w[1])),
    ("Put in the four * corners", |r, w| r.is_base(w[0])),
    ("Put in the four edges that have neither * nor *", |r, w| r.is_base(w[0]) && r.is_last(w[1])),
    ("Make the * cross on the * face", |r, w| r.is_last(w[0]) && side(w[1]) == r.last()),
    ("Make the whole * face *", |r, w| r.is_last(w[1]) && side(w[0]) == r.last()),
    ("Move the * to their homes*", |r, w| r.is_last(w[0].split(' ').next().unwrap()) && r.stage() == 5 + usize::from(w[0].ends_with(" edges"))),
    ("Hold the cube with the * centre on top and the * centre in front", |r, w| r.hold(w)),
    ("Its home is at the *", |r, w| r.home() == place(w[0])),
    ("That is its home, but it is turned the wrong way", |r, _| r.home() == r.place() && !r.is_home()),
    ("The first turn brings it to the *", |r, w| r.make(1) && r.place() == place(w[0])),
    ("There *", |r, w| r.check(w[0])),
    ("Here *", |r, w| r.check(w[0])),
    ("The * face is finished, and the * edge on the * face belongs on the * face", |r, w| r.finished_sides() == [side(w[0])] && r.is_last(w[1]) && r.side_of_edge(side(w[2])) == r.centre(side(w[3]))),
    ("The * * is at the *", |r, w| r.watch(w[0]) && w[1] == ["edge", "corner"][r.piece.len() - 2] && r.place() == place(w[2])),
    ("Its * sticker is on the * face", |r, w| r.shows(w[0], w[1])),
    ("Its * sticker is on the * face, but in the wrong place", |r, w| r.shows(w[0], w[1]) && r.home() != r.place()),
    ("A petal is in the way, so the * face turns first", |r, w| r.skipping_first().then(Reader::petals) <= r.petals() && r.turns(w[0]) && r.make(1)),
    ("A turn of the * face makes it a petal", |r, w| r.turns(w[0]) && r.then(Reader::is_petal) && r.then(Reader::petals) > r.petals()),
    ("A half turn of the * face makes it a petal", |r, w| r.turns_half(w[0]) && r.then(Reader::is_petal) && r.then(Reader::petals) > r.petals()),
    ("A turn of the * face takes it to the middle layer, to be lifted next", |r, w| r.turns(w[0]) && r.then(|r| r.place().iter().all(|f| f % 3 != r.last() % 3)) && r.next_text.contains("face makes it a petal")),
    ("its side colour matches the * centre", |r, w| r.is_petal() && r.at(&r.place(), side(w[0])) == r.centre(side(w[0]))),
    ("A half turn of the * face takes it home", |r, w| r.turns_half(w[0]) && r.then(Reader::is_home)),
    ("its * sticker has the colour of the * centre", |r, w| r.at(&r.place(), side(w[0])) == r.centre(side(w[1])) && r.place().contains(&((side(w[1]) + 3) % 6))),
    ("its * sticker is on the * face", |r, w| r.shows(w[0], w[1])),
    ("Three turns, starting with the * face, put it in", |r, w| r.moves.len() == 3 && r.turns(w[0]) && r.then(Reader::is_home)),
    ("Three turns tip it over, one brings it back, and three more put it in", |r, _| r.moves.len() == 7 && r.then(Reader::is_home)),
    ("The turns free the corner below its home, join the two, and put both in", |r, _| r.moves.len() == 7 && r.frees_corner_below_home() && r.then(Reader::is_home)),
    ("No * corner is left in the * layer", |r, w| side(w[1]) == r.last() && !r.layer(3).iter().any(|p| r.has(p, w[0]))),
    ("Every edge of the * layer has *", |r, w| side(w[0]) == r.last() && r.layer(2).iter().all(|p| r.has(p, w[1]))),
    ("These turns push this one out, so that it can go in properly", |r, _| r.then(|r| r.place().contains(&r.last()))),
    ("Two * edges form a line, from the * face to the * face", |r, w| r.is_last(w[0]) && r.oriented(2) == r.pieces_beside(&w[1..]) && side(w[1]) % 3 == side(w[2]) % 3),
    ("Two * edges form a hook, pointing to the * face and the * face", |r, w| r.is_last(w[0]) && r.oriented(2) == r.pieces_beside(&w[1..]) && side(w[1]) % 3 != side(w[2]) % 3),
    ("No edge shows * on the * face: a dot", |r, w| r.is_last_on(w[0], w[1]) && r.oriented(2).is_empty()),
    ("These turns make the cross", |r, _| r.then(|r| r.oriented(2).len()) == 4),
    ("These turns make a *", |r, w| r.next_text.contains(&format!("form a {}", w[0]))),
    ("One corner shows * on the * face: a fish, with its head between the * and * faces", |r, w| r.is_last_on(w[0], w[1]) && r.oriented(3) == BTreeSet::from([r.corner(w[2], w[3])])),
    ("These turns, called the Sune, finish the face or make another fish", |r, _| [1, 4].contains(&r.then(|r| r.oriented(3).len()))),
    ("* corner* show* * on the * face, and the one between the * and * faces shows it on the * face", |r, w| r.is_last_on(w[3], w[4]) && [("No", 0), ("Two", 2)].contains(&(w[0], r.oriented(3).len())) && r.at(&r.corner(w[5], w[6]), side(w[7])) == r.centre(r.last())),
    ("These turns, called the Sune, make a fish: the cross with one corner", |r, _| r.then(|r| [2, 3].map(|size| r.oriented(size).len())) == [4, 1]),
    ("On every side the two * corners match each other, like headlights", |r, w| r.is_last(w[0]) && r.headlights().len() == 4),
    ("One turn of the * face makes them match the centres too", |r, w| r.turns(w[0]) && r.moves.len() == 1 && r.then(Reader::stage) > 5),
    ("Only on the * face do the two * corners match each other, like headlights", |r, w| r.is_last(w[1]) && r.headlights() == [side(w[0])]),
    ("On no side do the two * corners match each other, like headlights", |r, w| r.is_last(w[0]) && r.headlights().is_empty()),
    ("These turns, called the A-perm, give every side headlights", |r, _| r.then(|r| r.headlights().len()) == 4),
    ("These turns, called the A-perm, give one side headlights", |r, _| r.then(|r| r.headlights().len()) == 1),
    ("These turns, called the U-perm, take all three edges home", |r, _| r.then(Reader::stage) == 7),
    ("No side is finished yet", |r, _| r.finished_sides().is_empty()),
    ("These turns, called the U-perm, finish one", |r, _| r.then(|r| r.finished_sides().len()) == 1),
    ("Solved parts come apart and return: don't stop", |r, _| r.comes_apart() && r.then(Reader::stage) > 1),
];

const STAGES: [&str; 7] = [
    "cross",
    "first-layer corners",
    "middle edges",
    "last-layer cross",
    "last-layer corner twists",
    "last-layer corner places",
    "last-layer edges",
];

/// A piece's place is given by the faces that meet there.
type Place = Vec<usize>;

/// A reader follows a step with the cube in their hands.
#[derive(Clone)]
struct Reader {
    stickers: Vec<Color>,
    /// The reader has yet to make these moves.
    moves: Vec<Move>,
    base: Color,
    piece: BTreeSet<char>,
    /// The reader has checked the claims with these indices.
    used: BTreeSet<usize>,
    text: String,
    next_text: String,
}

fn side(name: &str) -> usize {
    SIDES.iter().position(|side| *side == name).expect(name)
}

fn color(name: &str) -> Color {
    Color::try_from(name.chars().next().unwrap().to_ascii_uppercase()).unwrap()
}

fn letter(color: Color) -> char {
    color.to_string().remove(0)
}

/// Reads a name such as `top front right` or `middle front right`.
fn place(name: &str) -> Place {
    let mut faces = Vec::from_iter(name.split(' ').filter(|&word| word != "middle").map(side));
    assert_eq!(
        name.starts_with("middle"),
        faces.iter().all(|face| face % 3 != 0)
    );
    faces.sort_unstable();
    faces
}

fn places(size: usize) -> BTreeSet<Place> {
    (0..54)
        .map(piece_faces)
        .filter(|faces| faces.len() == size)
        .collect()
}

impl Reader {
    fn centre(&self, face: usize) -> Color {
        self.stickers[face * 9 + 4]
    }

    fn last(&self) -> usize {
        ((0..6).find(|&face| self.centre(face) == self.base).unwrap() + 3) % 6
    }

    fn is_base(&self, name: &str) -> bool {
        color(name) == self.base
    }

    fn is_last(&self, name: &str) -> bool {
        color(name) == self.centre(self.last())
    }

    /// Says whether a colour is the last layer's, and a face is where that layer lies.
    fn is_last_on(&self, name: &str, face: &str) -> bool {
        self.is_last(name) && side(face) == self.last()
    }

    /// Turns the whole cube, as the words say and by no move of the step.
    fn hold(&mut self, names: &[&str]) -> bool {
        let tips = ["", "x", "x2", "x'", "z", "z'"].into_iter();
        let ways = tips.flat_map(|tip| (1..=4).map(move |spins| format!("{tip} y{spins}")));
        let held = |way: String| {
            let moves = way.parse::<Algorithm>().unwrap();
            moves.moves().fold(self.stickers.clone(), |stickers, turn| {
                turned(&stickers, turn)
            })
        };
        let wanted = [color(names[0]), color(names[1])];
        let found = ways.map(held).find(|held| [held[4], held[22]] == wanted);
        found.map(|stickers| self.stickers = stickers).is_some()
    }

    fn shows(&self, name: &str, face: &str) -> bool {
        self.at(&self.place(), side(face)) == color(name)
    }

    /// Says whether the next move turns this face.
    fn turns(&self, face: &str) -> bool {
        self.moves[0].layer() == Layer::Face(Face::ALL[side(face)])
    }

    fn turns_half(&self, face: &str) -> bool {
        self.turns(face) && self.moves[0].quarter_turns().rem_euclid(4) == 2
    }

    fn skipping_first(&self) -> Self {
        Self {
            moves: self.moves[1..].to_vec(),
            ..self.clone()
        }
    }

    fn petals(&self) -> usize {
        let is_petal = |place: &&Place| self.at(place, self.last()) == self.base;
        self.layer(2).iter().filter(is_petal).count()
    }

    fn is_petal(&self) -> bool {
        self.place().contains(&self.last()) && self.at(&self.place(), self.last()) == self.base
    }

    fn at(&self, place: &Place, face: usize) -> Color {
        self.stickers[(face * 9..face * 9 + 9)
            .find(|&s| piece_faces(s) == *place)
            .unwrap()]
    }

    fn has(&self, place: &Place, name: &str) -> bool {
        place
            .iter()
            .any(|&face| self.at(place, face) == color(name))
    }

    fn is_solved(&self, place: &Place) -> bool {
        place
            .iter()
            .all(|&face| self.at(place, face) == self.centre(face))
    }

    /// Counts the stages that are finished.
    fn stage(&self) -> usize {
        let solved = |size, wanted: &dyn Fn(&Place) -> bool| {
            places(size)
                .iter()
                .all(|place| !wanted(place) || self.is_solved(place))
        };
        let is_below = |place: &Place| place.contains(&((self.last() + 3) % 6));
        let finished = [
            solved(2, &is_below),
            solved(3, &is_below),
            solved(2, &|place| !place.contains(&self.last())),
            self.oriented(2).len() == 4,
            self.oriented(3).len() == 4,
            solved(3, &|_| true),
            solved(2, &|_| true),
        ];
        finished
            .iter()
            .take_while(|&&is_finished| is_finished)
            .count()
    }

    /// Makes so many of the step's turns, if it has them.
    fn make(&mut self, count: usize) -> bool {
        let has_them = count <= self.moves.len();
        for turn in self.moves.drain(..count.min(self.moves.len())) {
            self.stickers = turned(&self.stickers, turn);
        }
        has_them
    }

    /// Looks at the cube as it will be at the end of the step.
    fn then<T>(&self, look: impl FnOnce(&Self) -> T) -> T {
        let mut later = self.clone();
        later.make(self.moves.len());
        look(&later)
    }

    fn frees_corner_below_home(&self) -> bool {
        let mut corner = self.home();
        corner.push((self.last() + 3) % 6);
        corner.sort_unstable();
        let mut later = self.clone();
        later.make(3) && !later.is_solved(&corner) && self.then(|r| r.is_solved(&corner))
    }

    fn comes_apart(&self) -> bool {
        let mut later = self.clone();
        (0..self.moves.len()).any(|_| later.make(1) && later.stage() < 2)
    }

    fn watch(&mut self, names: &str) -> bool {
        self.piece = names.split('-').map(color).map(letter).collect();
        self.piece.len() > 1
    }

    fn place(&self) -> Place {
        let holds = |place: &Place| {
            self.piece == place.iter().map(|&f| letter(self.at(place, f))).collect()
        };
        places(self.piece.len()).into_iter().find(holds).unwrap()
    }

    fn home(&self) -> Place {
        (0..6)
            .filter(|&face| self.piece.contains(&letter(self.centre(face))))
            .collect()
    }

    fn is_home(&self) -> bool {
        self.is_solved(&self.place())
    }

    /// Returns the last layer's edges for a size of 2, and its corners for a size of 3.
    fn layer(&self, size: usize) -> Vec<Place> {
        places(size)
            .into_iter()
            .filter(|place| place.contains(&self.last()))
            .collect()
    }

    fn oriented(&self, size: usize) -> BTreeSet<Place> {
        let is_oriented = |place: &Place| self.at(place, self.last()) == self.centre(self.last());
        self.layer(size).into_iter().filter(is_oriented).collect()
    }

    fn pieces_beside(&self, sides: &[&str]) -> BTreeSet<Place> {
        let is_beside = |place: &Place| sides.iter().any(|name| place.contains(&side(name)));
        self.layer(2).into_iter().filter(is_beside).collect()
    }

    fn corner(&self, a: &str, b: &str) -> Place {
        self.layer(3)
            .into_iter()
            .find(|p| p.contains(&side(a)) && p.contains(&side(b)))
            .unwrap()
    }

    fn side_of_edge(&self, face: usize) -> Color {
        self.at(
            self.layer(2)
                .iter()
                .find(|place| place.contains(&face))
                .unwrap(),
            face,
        )
    }

    fn corners_on(&self, face: usize) -> Vec<Color> {
        let corners = self
            .layer(3)
            .into_iter()
            .filter(|place| place.contains(&face));
        corners.map(|place| self.at(&place, face)).collect()
    }

    fn sides(&self) -> impl Iterator<Item = usize> {
        (0..6).filter(|face| face % 3 != self.last() % 3)
    }

    fn headlights(&self) -> Vec<usize> {
        self.sides()
            .filter(|&face| self.corners_on(face)[0] == self.corners_on(face)[1])
            .collect()
    }

    fn finished_sides(&self) -> Vec<usize> {
        self.sides()
            .filter(|&face| self.stickers[face * 9..][..9] == [self.centre(face); 9])
            .collect()
    }
}

/// Returns the words in a form's blanks, if the sentence fits it.
fn blanks<'a>(form: &str, sentence: &'a str) -> Option<Vec<&'a str>> {
    let Some((lead, later)) = form.split_once('*') else {
        return (form == sentence).then(Vec::new);
    };
    let rest = sentence.strip_prefix(lead)?;
    (0..=rest.len())
        .find_map(|end| Some([vec![&rest[..end]], blanks(later, &rest[end..])?].concat()))
}

/// Reads a lesson, which must end on a solved cube, and notes which forms it used.
fn read(start: &Cube, steps: &[Json], used: &mut BTreeSet<usize>) {
    let text = |index: usize| steps.get(index).map_or("", |step| step["text"].text());
    let mut stickers = colors(start);
    for (index, step) in steps.iter().enumerate() {
        let moves: Algorithm = step["turns"].text().parse().unwrap();
        let mut reader = Reader {
            stickers,
            moves: moves.moves().collect(),
            base: color(text(0).split_once("four ").unwrap().1),
            piece: BTreeSet::new(),
            used: BTreeSet::new(),
            text: text(index).to_owned(),
            next_text: text(index + 1).to_owned(),
        };
        reader.check_all(text(index));
        used.append(&mut reader.used);
        stickers = reader.then(|reader| reader.stickers.clone());
    }
    assert!(stickers.chunks(9).all(|face| face == [face[4]; 9]));
}

impl Reader {
    /// What is said of the classic mode is no claim about the cube.
    fn check_all(&mut self, text: &str) {
        let claims = text.split(" The classic cube").next().unwrap();
        for sentence in claims.split_terminator('.') {
            self.check(sentence.trim());
        }
    }

    /// Fails the test unless a sentence holds. It returns true so that a claim can call it.
    fn check(&mut self, sentence: &str) -> bool {
        let fitting = |(index, claim): (usize, &Claim)| Some((index, blanks(claim.0, sentence)?));
        let (index, words) = CLAIMS.iter().enumerate().find_map(fitting).expect(sentence);
        assert!(
            CLAIMS[index].1(self, &words),
            "{sentence}\nin: {}",
            self.text
        );
        self.used.insert(index);
        true
    }
}

#[test]
fn every_sentence_of_a_lesson_is_true() {
    let scrambles = cube(&["scramble", "--seed", "9", "--count", "40"], "").out;
    let mut used = BTreeSet::new();
    for (mode, name) in [(Mode::Classic, "classic"), (Mode::Standard, "standard")] {
        let lessons = objects(&["teach", "--mode", name], &scrambles);
        assert_eq!(lessons.len(), 40);
        for (scramble, lesson) in scrambles.lines().zip(lessons) {
            read(
                &cube_after(scramble, mode),
                lesson["steps"].items(),
                &mut used,
            );
        }
    }
    let unused = (0..CLAIMS.len()).filter(|index| !used.contains(index));
    assert_eq!(Vec::from_iter(unused.map(|index| CLAIMS[index].0)), [""; 0]);
}

#[test]
fn a_classic_lesson_is_true_on_any_face() {
    let scramble = cube(&["scramble", "--seed", "3"], "").out;
    let lesson = &objects(&["teach", &scramble], "")[0];
    let cross = lesson["steps"]
        .items()
        .iter()
        .filter(|step| &step["stage"] == "cross");
    let begun = cross.fold(scramble.clone(), |moves, step| {
        moves + " " + step["moves"].text()
    });
    for rotation in ["x", "x2", "x'", "z", "z' y"] {
        let start = cube_after(&format!("{begun} {rotation}"), Mode::Classic);
        let letters = String::from_iter(colors(&start).into_iter().map(letter));
        let steps = objects(&["teach", &letters], "")[0]["steps"]
            .items()
            .to_vec();
        assert!(&steps[0]["stage"] != "cross", "{rotation}");
        read(&start, &steps, &mut BTreeSet::new());
    }
}

#[test]
fn a_hints_pictures_show_the_cube_as_it_is_then_held() {
    let mut kinds = BTreeSet::new();
    let input = format!("scramble\n{}", "hint\nplay\n".repeat(50));
    let options = ["--mode", "standard", "--seed", "9"];
    let screen = cube(&options, &input).out;
    let lines = objects(&options, &input);
    let hints = lines.iter().filter(|line| line.get("steps").is_some());
    for (hint, text) in hints.zip(screen.split("CUBE> hint\n").skip(1)) {
        let held = held_for(hint);
        let drawn = drawn_letters(text);
        let order = if drawn.len() == LAYER.len() {
            LAYER.to_vec()
        } else {
            net_order()
        };
        let is_right = |(shown, &at): (char, &usize)| may_show(&held, at, shown);
        assert_eq!(drawn.len(), order.len(), "{text}");
        assert!(drawn.chars().zip(&order).all(is_right), "{text}");
        kinds.insert((order.len(), drawn.contains('.')));
    }
    assert_eq!(kinds, [(21, false), (21, true), (54, false)].into());
}

/// A picture of the last layer always shows the top's colour on the centre and the edges.
fn may_show(held: &[Color], sticker: usize, shown: char) -> bool {
    let may_be_hidden = held[sticker] != held[4] || piece_faces(sticker).len() == 3;
    shown == letter(held[sticker]) || shown == '.' && may_be_hidden
}

fn net_order() -> Vec<usize> {
    let rows = (0..3).flat_map(|row| [36, 18, 9, 45].map(|face| face + 3 * row));
    (0..9)
        .chain(rows.flat_map(|row| row..row + 3))
        .chain(27..36)
        .collect()
}

/// The stickers of the top and around it, as they are read from above.
const LAYER: [usize; 21] = [
    47, 46, 45, 36, 0, 1, 2, 11, 37, 3, 4, 5, 10, 38, 6, 7, 8, 9, 18, 19, 20,
];

fn held_for(hint: &Json) -> Vec<Color> {
    let stickers = hint["game"]["colors"]
        .text()
        .chars()
        .map(|c| Color::try_from(c).unwrap());
    let moves: Algorithm = hint["steps"].items()[0]["moves"].text().parse().unwrap();
    let rotation = moves
        .moves()
        .take_while(|turn| matches!(turn.layer(), Layer::Whole(_)));
    rotation.fold(stickers.collect(), |stickers, turn| turned(&stickers, turn))
}

/// Returns the lone letters and dots on the rows of a picture.
fn drawn_letters(hint: &str) -> String {
    let rows = hint.split("CUBE>").next().unwrap().lines();
    let rows = rows.filter(|row| {
        let is_name = row.contains(char::is_lowercase) && row.ends_with(['U', 'B', 'D']);
        (row.starts_with("  ") && row.trim_start().contains("  ") || row.starts_with("     "))
            && !is_name
    });
    let cells = rows.flat_map(|row| {
        row.split("<-")
            .next()
            .unwrap()
            .split([' ', '[', ']', '(', ')'])
    });
    cells
        .filter(|cell| cell.len() == 1 && "WBGYOR.".contains(cell))
        .collect()
}
