//! Every kind of cube that cannot be, and what is said about it.

use cube::{Cube, Mode};

use crate::chance::{Chance, face_layers};
use crate::moves::after;
use crate::program::{cube, play};

fn random_letters(chance: &mut Chance) -> Vec<u8> {
    let cube = after(Cube::default(), chance.moves(&face_layers(), 40));
    cube.state().into()
}

fn name(sticker: usize) -> String {
    format!("{}{}", &"URFDLB"[sticker / 9..][..1], sticker % 9 + 1)
}

fn refusal(letters: &[u8]) -> String {
    let run = cube(&["solve"], letters);
    assert_eq!((run.out.as_str(), run.status), ("error\n", 1));
    run.errors
}

#[track_caller]
fn assert_says(letters: &[u8], words: &str) {
    let report = refusal(letters);
    assert!(report.contains(words), "{words}: {report}");
}

#[test]
fn one_wrong_sticker_is_named_corrected_and_marked() {
    let mut chance = Chance::new(1);
    let colors = ["blue", "green", "orange", "red", "white", "yellow"];
    for sticker in (0..54).cycle().take(270) {
        let mut letters = random_letters(&mut chance);
        let face = b"URFDLB"
            .iter()
            .position(|&f| f == letters[sticker])
            .unwrap();
        letters[sticker] = b"URFDLB"[(face + 1 + chance.below(5)) % 6];
        assert_says(
            &letters,
            &format!("{} should be {}", name(sticker), colors[face]),
        );
        assert_says(&letters, &format!("[{}]", char::from(letters[sticker])));
    }
}

fn rotate(letters: &mut [u8], face: usize) {
    let own = &mut letters[face * 9..][..9];
    let turned = [6, 3, 0, 7, 4, 1, 8, 5, 2].map(|place| own[place]);
    own.copy_from_slice(&turned);
}

#[test]
fn a_face_held_the_wrong_way_round_is_named() {
    let mut chance = Chance::new(2);
    for (face, letter) in "URFDLB".chars().enumerate() {
        let mut letters = random_letters(&mut chance);
        for remedy in [
            "a quarter counter-clockwise",
            "by a half",
            "a quarter clockwise",
        ] {
            rotate(&mut letters, face);
            let slip = format!("{letter} was held the wrong way round");
            assert_says(&letters, &format!("{slip} (rotate its letters {remedy}"));
        }
    }
}

#[test]
fn two_faces_held_the_wrong_way_round_are_both_named() {
    let mut letters = random_letters(&mut Chance::new(3));
    rotate(&mut letters, 0);
    rotate(&mut letters, 3);
    assert_says(&letters, "face U was held");
    assert_says(&letters, "face D was held");
}

#[test]
fn two_exchanged_stickers_are_named() {
    let mut chance = Chance::new(4);
    for (a, b) in [(0, 1), (2, 25), (10, 42), (28, 53), (4, 13)].repeat(5) {
        let mut letters = random_letters(&mut chance);
        if letters[a] != letters[b] {
            letters.swap(a, b);
            let words = format!("{} and {} are exchanged", name(a), name(b));
            assert_says(&letters, &words);
        }
    }
}

#[test]
fn a_misassembled_cube_gets_its_cause_and_no_culprit() {
    let causes = ["twisted corner", "flipped edge", "swapped pieces"];
    let swaps: [&[(usize, usize)]; 3] = [&[(8, 9), (9, 20)], &[(7, 19)], &[(5, 7), (10, 19)]];
    for (cause, swaps) in causes.into_iter().zip(swaps) {
        let mut letters = random_letters(&mut Chance::new(5));
        swaps.iter().for_each(|&(a, b)| letters.swap(a, b));
        let report = refusal(&letters);
        assert_eq!(
            causes.map(|c| report.contains(c)),
            causes.map(|c| c == cause)
        );
        assert!(report.contains("check the letters") && report.lines().count() == 1);
    }
}

#[test]
fn other_faults_are_named() {
    let solved = Cube::default().state();
    assert_says(&solved.as_bytes()[1..], "this has 53");
    assert_says(format!("{solved}U").as_bytes(), "this has 55");
    assert_says(solved.replacen('F', "K", 1).as_bytes(), "`K`, at F1");
    assert_says(solved.replacen('F', "G", 1).as_bytes(), "`G`, at F1");
    assert_says(solved.replace('F', "U").as_bytes(), "centres U5 and F5");
    assert_says(solved.replacen('U', "D", 2).as_bytes(), "red (D) 11");
}

#[test]
fn the_library_names_the_sticker_too() {
    let typo = Cube::default().state().replacen('F', "U", 1);
    let error = Cube::from_state(&typo, Mode::Classic).unwrap_err();
    assert_eq!(
        error.to_string(),
        "One sticker is wrong: F1 should be orange (F)."
    );
}

#[test]
fn a_refused_load_keeps_the_cube() {
    let typo = Cube::default().state().replacen('U', "F", 1);
    play(format!("R\nload {typo}\nundo\nredo")).assert_played("R", 1);
}

#[test]
fn a_state_loads_in_any_spelling_and_keeps_its_colours() {
    let standard = after(
        Cube::new(Mode::Standard),
        Chance::new(6).moves(&face_layers(), 30),
    );
    let rows = cube::Face::ALL.map(|face| standard.face(face)).concat();
    let spelt = |row: &[cube::Color; 3]| format!("{}{}, {}/", row[0], row[1], row[2]);
    let text = String::from_iter(rows.iter().map(spelt)).to_lowercase();
    assert_eq!(Cube::from_state(&text, Mode::Classic), Ok(standard));
    assert_eq!(
        Cube::from_state(&standard.state(), Mode::Standard),
        Ok(standard)
    );
    assert!(play(format!("load {text}")).ends_on(&standard));
}

#[test]
fn a_twist_is_mended_the_way_that_the_report_says() {
    let mut letters = Cube::default().state().into_bytes();
    for way in ["turn counter-clockwise", "turn clockwise"] {
        // The corner at UFR, a third of a turn clockwise: U9 to R1 to F3.
        [letters[9], letters[20], letters[8]] = [letters[8], letters[9], letters[20]];
        assert_says(&letters, way);
    }
}

fn assert_fixed(typed: &[u8], meant: &[u8], words: &str) {
    let typed = String::from_utf8(typed.to_vec()).unwrap();
    let run = play(format!("load {typed}\nstate\nfix\nstate"));
    run.assert_reports(words);
    let states = Vec::from_iter(run.out.lines().take(2).map(str::as_bytes));
    assert_eq!(
        states,
        [Cube::default().state().as_bytes(), meant],
        "{typed}"
    );
}

#[test]
fn fix_applies_the_one_repair_that_was_named() {
    let mut chance = Chance::new(9);
    for face in 0..6 {
        let meant = random_letters(&mut chance);
        let [mut exchanged, mut mirrored, mut unknown, mut lost] = [(); 4].map(|()| meant.clone());
        (0..9).for_each(|place| exchanged.swap(face * 9 + place, (face + 3) % 6 * 9 + place));
        mirrored[face * 9..][..9]
            .chunks_mut(3)
            .for_each(<[u8]>::reverse);
        unknown[face * 9] = b'K';
        lost.remove(face * 9 + 2);
        assert_fixed(&exchanged, &meant, "are exchanged");
        assert_fixed(&mirrored, &meant, "mirror image");
        assert_fixed(&unknown, &meant, "unknown letter");
        assert_fixed(&lost, &meant, "is lost");
    }
    play("fix").assert_reports("no repair to apply");
}

#[test]
fn fix_asks_which_repair_where_there_are_several() {
    let mut chance = Chance::new(8);
    let exchanged = |_| {
        let mut letters = random_letters(&mut chance);
        letters.swap(1, 10);
        String::from_utf8(letters).unwrap()
    };
    let unclear = (0..200)
        .map(exchanged)
        .find(|typed| refusal(typed.as_bytes()).contains("or else"));
    let typed = unclear.unwrap();
    play(format!("load {typed}\nfix")).assert_reports("up to `fix 2`");
    assert_ne!(
        play(format!("load {typed}\nfix 1")).out,
        play(format!("load {typed}\nfix 2")).out
    );
}
