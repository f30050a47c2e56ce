//! The same code as the full table's, on tables of a smaller radius.

use std::collections::HashMap;
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs, process, thread};

use super::build::filled;
use super::file::{TableFault, VERSION, checksum};
use super::loader::{Shape, TableLoader};
use super::solver::OptimalSolver;
use crate::cube::{Cube, Move};
use crate::cubie::CubieCube;
use crate::notation::Algorithm;
use crate::scramble::Scrambler;
use crate::search::{Activity, Control, Observer, Progress};
use crate::solver::SearchError;
use crate::solver::exact::{COSETS, Coset, ExactSearch, LargeTable};
use crate::solver::two_phase::improve;
use crate::tables::{Hashed, SYMMETRIES};
use crate::text::{Language, Message, Words};

const TINY: Shape = Shape {
    radius: 6,
    words: 40_000,
};
const SMALL: Shape = Shape {
    radius: 7,
    words: 400_000,
};
static TABLES: LazyLock<[LargeTable; 2]> = LazyLock::new(|| [TINY, SMALL].map(made));

/// Moves that keep a cube symmetric, in one way each.
const SYMMETRIC_STEPS: [[&str; 6]; 4] = [
    ["R L", "F B", "U", "D'", "R' L'", "F2 B2"],
    ["R L'", "U2", "F2", "D2", "R' L", "B2"],
    ["U D", "F B", "R", "L2", "U' D'", "L'"],
    ["U D'", "R L'", "F B'", "U2 D2", "R' L", "F' B"],
];

fn made(shape: Shape) -> LargeTable {
    filled(shape.empty(), &mut Control::new(&mut Log::default(), 2)).unwrap()
}

fn scramble(seed: u64, length: usize) -> Algorithm {
    Scrambler::seeded(seed).turns(Some(length), &Cube::default())
}

/// At most so many moves that leave the cube symmetric.
fn symmetric_scramble(seed: u64, length: usize) -> Algorithm {
    let steps = SYMMETRIC_STEPS[seed as usize % 4];
    let mut moves = Algorithm::default();
    for pick in scramble(seed, 30).moves() {
        let step: Algorithm = steps[pick.face().unwrap() as usize].parse().unwrap();
        let longer = Algorithm::from_iter(moves.moves().chain(step.moves())).simplified();
        moves = if longer.moves().count() > length {
            moves
        } else {
            longer
        };
    }
    moves
}

fn scrambles(seeds: u64, length: usize) -> impl Iterator<Item = Algorithm> {
    (0..seeds).flat_map(move |seed| [scramble(seed, length), symmetric_scramble(seed, length)])
}

fn holds(table: &LargeTable, cubies: &CubieCube) -> bool {
    let key = COSETS.keys(Coset::of(cubies)).next().unwrap();
    table.filter.may_hold(Hashed::of(key))
}

/// Where this fails, stored tables have lost their meaning: raise the version with the sum.
#[test]
fn the_bits_of_a_table_change_only_with_the_version() {
    assert_eq!(
        (VERSION, checksum(0, &TABLES[0].filter.0)),
        (4, 2278108219579683144)
    );
}

#[test]
fn the_table_holds_every_image_of_every_near_cube_and_few_far_ones() {
    for table in TABLES.iter() {
        for moves in (1..=table.radius).flat_map(|length| scrambles(100, length)) {
            let cubies = CubieCube::of_moves(moves.moves());
            assert!(
                SYMMETRIES
                    .iter()
                    .all(|symmetry| holds(table, &symmetry.image(&cubies))),
                "{moves}"
            );
        }
        let far = (0..1000).map(|seed| CubieCube::of_moves(scramble(seed, 25).moves()));
        assert!(far.filter(|cubies| holds(table, cubies)).count() < 100);
    }
}

fn shortest(table: Option<&LargeTable>, moves: &Algorithm, threads: usize) -> Vec<Move> {
    let search = ExactSearch::new(&CubieCube::of_moves(moves.moves()), table);
    let mut log = Log::default();
    let control = &mut Control::new(&mut log, threads);
    let mut lengths = 0..=moves.moves().count();
    let solution = lengths.find_map(|length| search.first(length, control).continue_value()?);
    let solution = solution.unwrap_or_else(|| panic!("{moves}"));
    let all = moves.moves().chain(solution.iter().copied());
    assert!(Cube::default().after(all).is_solved(), "{moves}");
    solution
}

/// Every cube within four turns of one, with its distance, found with the stickers alone.
fn neighbourhood(cube: Cube) -> HashMap<Cube, usize> {
    let mut distances = HashMap::from([(cube, 0)]);
    for distance in 1..=4 {
        let onward = |cube: Cube| Move::face_turns().map(move |turn| cube.after([turn]));
        for cube in Vec::from_iter(distances.keys().copied().flat_map(onward)) {
            distances.entry(cube).or_insert(distance);
        }
    }
    distances
}

#[test]
fn lengths_up_to_eight_agree_with_a_search_from_both_ends() {
    let near = neighbourhood(Cube::default());
    let longer_than_needed = ["R2 L2 U2 D2 R2 L2 U2 D", "R2 U2 R2 U2 R2 U2 R2 U2"];
    for moves in scrambles(8, 8).chain(longer_than_needed.map(|text| text.parse().unwrap())) {
        let around = neighbourhood(Cube::default().after(moves.moves()));
        let meetings = around
            .iter()
            .filter_map(|(cube, way)| Some(way + near.get(cube)?));
        let lengths = [None, Some(&TABLES[0])].map(|table| Some(shortest(table, &moves, 1).len()));
        assert_eq!(lengths, [meetings.min(); 2], "{moves}");
    }
}

fn length_by_two_phases(moves: &Algorithm) -> usize {
    let cube = Cube::default().after(moves.moves());
    let control = &mut Control::unwatched();
    control.progress.best = Some(moves.inverse());
    for depth in 0..moves.moves().count().saturating_sub(1) {
        improve(&cube, depth, control);
    }
    control.progress.best_length()
}

#[test]
fn longer_solutions_agree_with_the_two_phase_search_on_any_number_of_threads() {
    for moves in (9..=12).flat_map(|length| scrambles(12, length)) {
        let solution = shortest(Some(&TABLES[1]), &moves, 1);
        assert_eq!(solution.len(), length_by_two_phases(&moves), "{moves}");
        assert_eq!(solution, shortest(Some(&TABLES[1]), &moves, 5));
        assert_eq!(solution.len(), shortest(None, &moves, 1).len(), "{moves}");
    }
}

/// A folder that is removed with this.
struct Folder(PathBuf);

impl Folder {
    fn new(name: &str) -> Self {
        Self(env::temp_dir().join(format!("cube-{name}-{}", process::id())))
    }

    fn files(&self) -> Vec<String> {
        let name = |entry: fs::DirEntry| entry.file_name().into_string().unwrap();
        fs::read_dir(&self.0).unwrap().flatten().map(name).collect()
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}

#[derive(Default)]
struct Log {
    /// The kind of each, and of its fault.
    notices: Vec<String>,
    /// It stops a task once, when so much of it is done.
    stop: Option<(Activity, f64)>,
    memory: Option<u64>,
}

impl Observer for Log {
    fn report(&mut self, progress: &Progress, _: Option<std::time::Duration>) -> ControlFlow<()> {
        let is_due = |stop: &mut (Activity, f64)| {
            stop.0 == progress.activity && progress.done > Some(stop.1)
        };
        self.stop
            .take_if(is_due)
            .map_or(Continue(()), |_| Break(()))
    }

    fn notice(&mut self, notice: Message) {
        let text = notice.words(Language::English);
        let kinds = [
            ("Making", "Making"),
            ("another version", "OtherVersion"),
            ("damaged", "Damaged"),
            ("cannot be read", "Unreadable"),
            ("cannot be saved", "NotSaved"),
            ("not finished", "Unfinished"),
        ];
        let kind = kinds.iter().find(|kind| text.contains(kind.0));
        self.notices.push(kind.unwrap().1.to_owned());
    }

    fn free_memory(&self) -> Option<u64> {
        self.memory
    }
}

/// What a new loader says on its way to the right table.
fn notices(folder: &Path) -> Vec<String> {
    let loader = TableLoader::new(TINY, Some(folder));
    let mut log = Log::default();
    let table = loader.table(&mut Control::new(&mut log, 2)).unwrap();
    assert!(table.filter.0 == TABLES[0].filter.0);
    log.notices
}

#[test]
fn two_loaders_at_once_leave_one_whole_table_and_removing_it_clears_up_after_a_kill() {
    let folder = Folder::new("two");
    let both = thread::scope(|scope| {
        [(); 2]
            .map(|()| scope.spawn(|| notices(&folder.0)))
            .map(|t| t.join().unwrap())
    });
    assert!(both.concat().iter().all(|notice| notice == "Making"));
    assert!(notices(&folder.0).is_empty());
    assert_eq!(folder.files(), ["optimal.table"]);
    fs::write(folder.0.join("optimal.0.new"), "half").unwrap();
    assert!(TableLoader::new(TINY, Some(&folder.0)).remove().unwrap());
    assert!(folder.files().is_empty());
}

#[test]
fn any_changed_bit_or_length_fails_the_check() {
    let folder = Folder::new("bits");
    notices(&folder.0);
    let file = TableLoader::new(TINY, Some(&folder.0)).file.unwrap();
    let sound = fs::read(file.path()).unwrap();
    let ends = 40 * 8;
    let bits = sound.len() * 8;
    let flipped = (0..ends)
        .chain((ends..bits).step_by(9973))
        .chain(bits - ends..bits)
        .map(|bit| {
            let mut bytes = sound.clone();
            bytes[bit / 8] ^= 1 << (bit % 8);
            bytes
        });
    let resized = [0, 10, 1000, sound.len() - 1].map(|length| sound[..length].to_vec());
    for bytes in flipped.chain(resized).chain([[&sound[..], &[0]].concat()]) {
        fs::write(file.path(), bytes).unwrap();
        assert!(file.read(&mut TINY.empty().filter.0).is_err());
    }
}

#[test]
fn a_bad_or_old_table_is_reported_and_made_again() {
    let folder = Folder::new("again");
    notices(&folder.0);
    for (place, fault) in [(28, "OtherVersion"), (5000, "Damaged")] {
        let mut bytes = fs::read(folder.0.join("optimal.table")).unwrap();
        bytes[place] ^= 1;
        fs::write(folder.0.join("optimal.table"), bytes).unwrap();
        assert_eq!(notices(&folder.0), [fault, "Making"]);
    }
    assert!(notices(&folder.0).is_empty());
}

#[test]
fn a_search_that_can_do_without_the_table_reads_a_damaged_one_only_once() {
    let folder = Folder::new("once");
    notices(&folder.0);
    let path = folder.0.join("optimal.table");
    let sound = fs::read(&path).unwrap();
    let loader = TableLoader::new(TINY, Some(&folder.0));
    for bytes in [&sound[1..], &sound] {
        fs::write(&path, bytes).unwrap();
        assert!(!loader.is_stored());
    }
    loader.make(&mut Control::unwatched()).unwrap();
    assert!(loader.is_stored());
}

#[test]
fn a_table_of_another_shape_is_not_used() {
    let folder = Folder::new("shape");
    notices(&folder.0);
    let deeper = Shape {
        radius: TINY.radius + 1,
        ..TINY
    };
    let check = |shape| {
        TableLoader::new(shape, Some(&folder.0))
            .file
            .unwrap()
            .check()
    };
    assert!(check(TINY).is_ok() && matches!(check(deeper), Err(TableFault::OtherVersion)));
}

#[test]
fn a_table_that_cannot_be_saved_is_used_and_leaves_nothing() {
    let folder = Folder::new("unsaved");
    fs::create_dir_all(folder.0.join("optimal.table/in the way")).unwrap();
    assert_eq!(notices(&folder.0), ["Unreadable", "Making", "NotSaved"]);
    assert_eq!(folder.files(), ["optimal.table"]);
    fs::write(folder.0.join("file"), "").unwrap();
    assert_eq!(
        notices(&folder.0.join("file/below")),
        ["Making", "NotSaved"]
    );
}

#[test]
fn making_waits_for_memory_and_starts_anew_after_a_stop() {
    let loader = TableLoader::new(TINY, None);
    let mut log = Log {
        memory: Some(1 << 20),
        ..Log::default()
    };
    assert!(matches!(
        loader.make(&mut Control::new(&mut log, 1)),
        Err(SearchError::OutOfMemory(_))
    ));
    log.memory = None;
    log.stop = Some((Activity::MakingTable, 0.5));
    assert_eq!(
        loader.make(&mut Control::new(&mut log, 1)),
        Err(SearchError::Stopped)
    );
    let table = loader.table(&mut Control::new(&mut log, 2)).unwrap();
    assert!(table.filter.0 == TABLES[0].filter.0);
    assert_eq!(log.notices, ["Making", "Unfinished", "Making"]);
}

#[test]
fn the_solver_proves_what_it_can_without_the_table_and_the_rest_with_it() {
    let solver = OptimalSolver::of_shape(SMALL, None, 2);
    let solve = |length, stop| {
        let mut log = Log {
            stop,
            ..Log::default()
        };
        let cube = Cube::default().after(scramble(3, length).moves());
        let solution = solver
            .solve_watched(&cube, &mut Control::new(&mut log, 2))
            .unwrap();
        (solution.length(), solution.at_least, log.notices.len())
    };
    assert_eq!(
        [12, 13, 14].map(|length| solve(length, None)),
        [(12, 12, 0), (13, 13, 0), (14, 14, 0)]
    );
    let (length, at_least, notices) = solve(16, Some((Activity::MakingTable, 0.0)));
    assert!(length >= 16 && (at_least, notices) == (15, 2));
    assert_eq!(solve(16, None), (16, 16, 1));
}
