//! Holds every sentence of a lesson against the cube at the moment when it is read.
//!
//! The cube is the geometric one, and each sentence must fit one of the forms below.

use std::collections::BTreeSet;

use cube::{Algorithm, Color, Cube, Layer, Mode, Move};

use crate::geometry::{SIDES, colors, piece_faces, turned};
use crate::json::{Json, objects};
use crate::program::{cube, cube_after};

/// A form with `*` for each blank, and what must hold of the words in the blanks.
type Claim = (&'static str, fn(&mut Reader, &[&str]) -> bool);

#[rustfmt::skip]
const CLAIMS: &[Claim] = &[
    ("Stage * of 7: *", |_, _| true),
    ("Bring the four * edges around the * centre, *", |r, w| r.is_base(w[0]) && r.is_base(w[1])),
    ("Put in the four * corners to finish the first layer", |r, w| r.is_base(w[0])),
    ("Put the four edges without * or * into the middle layer", |r, w| r.is_base(w[0]) && r.is_last(w[1])),
    ("Make the last four * show * on the * face", |r, w| r.is_last(w[1]) && side(w[2]) == r.last()),
    ("Their places do not matter yet", |r, _| !r.text.contains("belongs")),
    ("Move the * to their homes*", |r, w| r.is_last(w[0].split(' ').next().unwrap())),
    ("Finished pieces: * of 20", |r, w| r.solved_pieces() >= w[0].parse().unwrap()),
    ("Hold the cube with * on top and * in front", |r, w| r.is_held(w) && !r.moves[0].to_string().contains(['x', 'y', 'z'])),
    ("Turn the whole cube to hold it with * on top and * in front: that is the * that starts the moves", |r, w| r.make(w[2]) && r.is_held(w)),
    ("The * * is at *, where it belongs, but turned the wrong way", |r, w| r.watch(w[0]) && r.is_at(w[2]) && r.belongs_at(w[2]) && !r.is_home()),
    ("The * edge on the * face belongs on the * face, so the * U-perm cycles three edges home", |r, w| r.side_of_edge(side(w[1])) == r.centre(side(w[2])) && r.then(Reader::solved_pieces) == 20),
    ("The * * is at * and belongs at *", |r, w| r.watch(w[0]) && r.is_at(w[2]) && r.belongs_at(w[3])),
    ("* carries it to *", |r, w| !r.is_at(w[1]) && r.make(w[0]) && r.is_at(w[1])),
    ("* brings it home", |r, w| r.make(w[0]) && r.is_home()),
    ("* moves other pieces out of the way", |r, w| { let place = r.place(); r.make(w[0]) && r.place() == place }),
    ("* puts cross edges back in place", |r, w| { let edges = r.cross_edges(); r.make(w[0]) && r.cross_edges() > edges }),
    ("* puts other pieces in place", |r, w| { let pieces = r.solved_pieces(); r.make(w[0]) && r.solved_pieces() > pieces }),
    ("First * brings it to *, in line with its home", |r, w| r.make(w[0]) && r.is_at(w[1]) && r.shared_with_home() == 2),
    ("First * brings it to *, away from its home", |r, w| r.make(w[0]) && r.is_at(w[1]) && r.shared_with_home() == 0),
    ("There its side sticker has the colour of the * face", |r, w| r.side_of_edge(r.place().into_iter().find(|&f| f != r.last()).unwrap()) == r.centre(side(w[0])) && r.shared_with_home() == 0),
    ("There its * sticker is on the * face, so *", |r, w| r.at(&r.place(), side(w[1])) == color(w[0]) && r.shared_with_home() == 2 && r.then(Reader::is_home)),
    ("The * insert takes out a corner, one turn lines the two up, and the * insert puts both in", |r, _| r.moves.len() == 7 && r.then(Reader::is_home)),
    ("No * corner is left in the * layer, so *", |r, w| !r.layer(3).iter().any(|p| r.has(p, w[0])) && r.then(|r| r.place().contains(&side(w[1])))),
    ("Every edge in the * layer has *, so *", |r, w| r.layer(2).iter().all(|p| r.has(p, w[1])) && r.then(|r| r.place().contains(&side(w[0])))),
    ("Two * edges form a line, from the * face to the * face", |r, w| r.oriented(2) == r.pieces_beside(&w[1..]) && side(w[1]) % 3 == side(w[2]) % 3),
    ("Two * edges form a hook, pointing to the * face and the * face", |r, w| r.oriented(2) == r.pieces_beside(&w[1..]) && side(w[1]) % 3 != side(w[2]) % 3),
    ("The cross maker *flips the other two", |r, _| r.then(|r| r.oriented(2).len()) == 4),
    ("No edge shows * on the * face, so the centre is a dot", |r, _| r.oriented(2).is_empty()),
    ("The cross maker flips two, which makes a hook", |r, _| r.next_text.contains("form a hook")),
    ("One corner shows * on the * face: a fish, with its head at the * and *", |r, w| r.oriented(3) == BTreeSet::from([r.corner(w[2], w[3])])),
    ("The corner at the * and * shows * on the * face, so the *Sune twists the other three", |r, w| r.at(&r.corner(w[0], w[1]), side(w[3])) == color(w[2]) && r.then(|r| r.oriented(3).len()) == 4),
    ("The corner at the * and * shows * on the * face, so the Sune makes a fish for the next step", |r, w| r.at(&r.corner(w[0], w[1]), side(w[3])) == color(w[2]) && r.then(|r| r.oriented(3).len()) == 1),
    ("Two corners show * on the * face, and two on the * face", |r, w| [w[1], w[2]].iter().all(|s| r.corners_on(side(s)) == [color(w[0]); 2])),
    ("The Sune twice, without the turns that cancel, twists all four", |r, _| r.then(|r| r.oriented(3).len()) == 4),
    ("No corner shows * on the * face", |r, _| r.oriented(3).is_empty()),
    ("Two corners show * on the * face", |r, _| r.oriented(3).len() == 2),
    ("On every side the two * corners match each other", |r, _| r.headlights().len() == 4),
    ("One turn of the * layer makes them match the centres too", |r, _| r.moves.len() == 1 && r.then(|r| r.layer(3).iter().all(|p| r.is_solved(p)))),
    ("Only on the * face do the two * corners match each other, like headlights", |r, w| r.headlights() == [side(w[0])]),
    ("On no side do the two * corners match each other, like headlights", |r, _| r.headlights().is_empty()),
    ("The A-perm gives every side headlights", |r, _| r.then(|r| r.headlights().len()) == 4),
    ("The A-perm gives one side headlights", |r, _| r.then(|r| r.headlights().len()) == 1),
    ("The * face is finished", |r, w| r.finished_sides() == [side(w[0])]),
    ("No side is finished yet", |r, _| r.finished_sides().is_empty()),
    ("The clockwise U-perm finishes one", |r, _| r.then(|r| r.finished_sides().len()) == 1),
    ("Finished layers come apart on the way and are back after the last turn: don't stop", |r, _| r.comes_apart() && r.then(Reader::has_first_layer)),
];

/// The faces of a piece's place.
type Place = Vec<usize>;

/// Someone who reads a step with the cube in their hands.
#[derive(Clone)]
struct Reader {
    stickers: Vec<Color>,
    /// Those that they have yet to make.
    moves: Vec<Move>,
    base: Color,
    piece: BTreeSet<char>,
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

/// `UFR`, or `UFR (top-front-right)`, whose two halves must agree.
fn place(name: &str) -> Place {
    let (code, words) = name.split_once(" (").unwrap_or((name, ""));
    let mut faces = Vec::from_iter(code.chars().map(|face| "URFDLB".find(face).unwrap()));
    assert!(
        words.is_empty()
            || words
                .trim_end_matches(')')
                .split('-')
                .map(side)
                .eq(faces.clone())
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

    fn is_held(&self, names: &[&str]) -> bool {
        [self.centre(0), self.centre(2)] == [color(names[0]), color(names[1])]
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

    fn solved_pieces(&self) -> usize {
        places(2)
            .union(&places(3))
            .filter(|place| self.is_solved(place))
            .count()
    }

    fn has_first_layer(&self) -> bool {
        let base = (self.last() + 3) % 6;
        places(2)
            .union(&places(3))
            .all(|place| !place.contains(&base) || self.is_solved(place))
    }

    fn cross_edges(&self) -> usize {
        let base = (self.last() + 3) % 6;
        places(2)
            .iter()
            .filter(|place| place.contains(&base) && self.is_solved(place))
            .count()
    }

    /// Makes the next moves of the step, which must be these.
    fn make(&mut self, moves: &str) -> bool {
        moves.parse::<Algorithm>().unwrap().moves().all(|turn| {
            self.stickers = turned(&self.stickers, turn);
            self.moves.remove(0) == turn
        })
    }

    /// Looks at the cube as it will be at the end of the step.
    fn then<T>(&self, look: impl FnOnce(&Self) -> T) -> T {
        let mut later = self.clone();
        later.make(&Algorithm::from_iter(self.moves.clone()).to_string());
        look(&later)
    }

    fn comes_apart(&self) -> bool {
        let mut later = self.clone();
        self.moves
            .iter()
            .any(|turn| later.make(&turn.to_string()) && !later.has_first_layer())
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

    fn is_at(&self, name: &str) -> bool {
        self.place() == place(name)
    }

    fn belongs_at(&self, name: &str) -> bool {
        self.home() == place(name)
    }

    fn is_home(&self) -> bool {
        self.is_solved(&self.place())
    }

    fn shared_with_home(&self) -> usize {
        assert!(self.place().contains(&self.last()));
        self.place()
            .iter()
            .filter(|face| self.home().contains(face))
            .count()
    }

    /// The last layer's edges, or its corners.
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

/// The words in a form's blanks, if the sentence fits it.
fn blanks<'a>(form: &str, sentence: &'a str) -> Option<Vec<&'a str>> {
    let Some((lead, later)) = form.split_once('*') else {
        return (form == sentence).then(Vec::new);
    };
    let rest = sentence.strip_prefix(lead)?;
    (0..=rest.len())
        .find_map(|end| Some([vec![&rest[..end]], blanks(later, &rest[end..])?].concat()))
}

/// Reads a lesson, and notes which forms it used.
fn read(start: &Cube, steps: &[Json], used: &mut BTreeSet<usize>) {
    let text = |index: usize| steps.get(index).map_or("", |step| step["text"].text());
    let mut stickers = colors(start);
    for (index, step) in steps.iter().enumerate() {
        let moves: Algorithm = step["moves"].text().parse().unwrap();
        let mut reader = Reader {
            stickers,
            moves: moves.moves().collect(),
            base: color(text(0).split_once("four ").unwrap().1),
            piece: BTreeSet::new(),
            text: text(index).to_owned(),
            next_text: text(index + 1).to_owned(),
        };
        let sentences = text(index).split_terminator(['.', ';']);
        used.extend(sentences.map(|sentence| reader.check(sentence.trim())));
        stickers = reader.then(|reader| reader.stickers.clone());
    }
}

impl Reader {
    fn check(&mut self, sentence: &str) -> usize {
        let fitting = |(index, claim): (usize, &Claim)| Some((index, blanks(claim.0, sentence)?));
        let (index, words) = CLAIMS.iter().enumerate().find_map(fitting).expect(sentence);
        assert!(
            CLAIMS[index].1(self, &words),
            "{sentence}\nin: {}",
            self.text
        );
        index
    }
}

#[test]
fn every_sentence_of_a_lesson_is_true() {
    let scrambles = cube(&["scramble", "--seed", "9", "--count", "40"], "").out + "R U\n";
    let mut used = BTreeSet::new();
    for (mode, name) in [(Mode::Classic, "classic"), (Mode::Standard, "standard")] {
        let lessons = objects(&["teach", "--mode", name], &scrambles);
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
        read(&start, &steps, &mut BTreeSet::new());
    }
}

#[test]
fn a_hints_pictures_show_the_cube_as_it_is_then_held() {
    let mut kinds = BTreeSet::new();
    let input = format!("scramble\n{}", "hint\nplay\n".repeat(30));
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
        let is_right = |(shown, &at): (char, &usize)| shown == '.' || shown == letter(held[at]);
        assert_eq!(drawn.len(), order.len(), "{text}");
        assert!(drawn.chars().zip(&order).all(is_right), "{text}");
        kinds.insert((order.len(), drawn.contains('.')));
    }
    assert_eq!(kinds.len(), 3);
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

/// The lone letters and dots on the rows of a picture.
fn drawn_letters(hint: &str) -> String {
    let rows = hint.split("CUBE>").next().unwrap().lines();
    let rows = rows.filter(|row| {
        row.starts_with("  ") && row.trim_start().contains("  ") || row.starts_with("     ")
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
