//! The 57 OLL, 21 PLL and 41 F2L cases, under their usual names.
//!
//! A case is whatever its algorithm solves, and none of those leaves the cube rotated. A pair's is
//! for the front right slot, and is the one that a lesson finds.

use std::fmt;

use crate::cube::{Cube, Hold, Move};
use crate::notation::Algorithm;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum CaseSet {
    F2l,
    Oll,
    Pll,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Case {
    pub(crate) name: &'static str,
    pub(crate) family: Family,
    algorithm: &'static str,
}

/// A case together with its set, and is written as in `PLL T`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NamedCase {
    pub(crate) set: CaseSet,
    pub(crate) case: &'static Case,
}

/// A family groups cases by an OLL's shape, by what a PLL moves, or by where a pair's pieces are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Family {
    Dot,
    Square,
    SmallLightning,
    BigLightning,
    Fish,
    Knight,
    Cross,
    AllCorners,
    Awkward,
    P,
    T,
    C,
    W,
    L,
    Line,
    EdgesOnly,
    CornersOnly,
    AdjacentSwap,
    DiagonalSwap,
    DoubleCycle,
    BothOnTop,
    CornerInSlot,
    EdgeInSlot,
    BothInSlot,
}

use Family::*;

impl CaseSet {
    pub(crate) const ALL: [Self; 3] = [Self::F2l, Self::Oll, Self::Pll];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|set| set.name().eq_ignore_ascii_case(name))
    }

    pub(crate) fn cases(self) -> &'static [Case] {
        [&F2L[..], &OLL, &PLL][self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        ["F2L", "OLL", "PLL"][self as usize]
    }

    pub(crate) fn with(self, case: &'static Case) -> NamedCase {
        NamedCase { set: self, case }
    }

    /// Returns the cases that some names or initials pick, or all. A name that picks none fails.
    pub(crate) fn pick<'a>(
        self,
        names: impl Iterator<Item = &'a str>,
    ) -> Result<Vec<&'static Case>, &'a str> {
        let mut cases = Vec::new();
        for name in names {
            let known = cases.len();
            cases.extend(self.cases().iter().filter(|case| case.is_named(name)));
            (cases.len() > known).then_some(()).ok_or(name)?;
        }
        if cases.is_empty() {
            cases.extend(self.cases());
        }
        Ok(cases)
    }
}

impl Case {
    /// `Ja`, `J` and `j-perm` all name Ja.
    fn is_named(&self, name: &str) -> bool {
        let name = name.to_lowercase();
        let name = name.trim_end_matches("perm").trim_end_matches('-');
        let own = [self.name, self.name.trim_end_matches(char::is_lowercase)];
        own.iter().any(|own| own.eq_ignore_ascii_case(name))
    }

    pub(crate) fn moves(&self) -> Algorithm {
        self.algorithm.parse().unwrap_or_default()
    }
}

/// Returns moves that make an algorithm's case, and leave the centres where they are.
pub(crate) fn setup(moves: &Algorithm) -> Algorithm {
    let solved = Cube::default();
    if Hold::from(&solved.after(moves.moves())) == Hold::from(&solved) {
        moves
            .inverse()
            .moves()
            .filter_map(Move::normalized)
            .collect()
    } else {
        moves.in_face_turns().inverse().simplified()
    }
}

impl fmt::Display for NamedCase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.set.name(), self.case.name)
    }
}

const fn case(name: &'static str, family: Family, algorithm: &'static str) -> Case {
    Case {
        name,
        family,
        algorithm,
    }
}

static F2L: [Case; 41] = [
    case("1", BothOnTop, "U R U' R'"),
    case("2", BothOnTop, "U' F' U F"),
    case("3", BothOnTop, "F' U' F"),
    case("4", BothOnTop, "R U R'"),
    case("5", BothOnTop, "U' R U R' U2 R U' R'"),
    case("6", BothOnTop, "U F' U' F U2 F' U F"),
    case("7", BothOnTop, "U' R U2 R' U2 R U' R'"),
    case("8", BothOnTop, "U F' U2 F U2 F' U F"),
    case("9", BothOnTop, "U R U R' U2 F' U' F"),
    case("10", BothOnTop, "U' R U R' U R U R'"),
    case("11", BothOnTop, "U' R U2 R' U F' U' F"),
    case("12", BothOnTop, "U F' U2 F U' R U R'"),
    case("13", BothOnTop, "U F' U F U' F' U' F"),
    case("14", BothOnTop, "U' R U' R' U R U R'"),
    case("15", BothOnTop, "F' U F U2 R U R'"),
    case("16", BothOnTop, "R U' R' U2 F' U' F"),
    case("17", BothOnTop, "R U2 R' U' R U R'"),
    case("18", BothOnTop, "F' U2 F U F' U' F"),
    case("19", BothOnTop, "U R U2 R' U R U' R'"),
    case("20", BothOnTop, "U' F' U2 F U' F' U F"),
    case("21", BothOnTop, "R U' R' U2 R U R'"),
    case("22", BothOnTop, "U2 R U R' F' U' F"),
    case("23", BothOnTop, "R U R' F' U F R U R'"),
    case("24", BothOnTop, "F' U' F R U' R' F' U' F"),
    case("25", CornerInSlot, "U' F' U' F U R U R'"),
    case("26", CornerInSlot, "U R U R' U' F' U' F"),
    case("27", CornerInSlot, "F' U2 F R U2 R'"),
    case("28", CornerInSlot, "R U2 R' F' U2 F"),
    case("29", CornerInSlot, "U2 R U' R' F' U' F"),
    case("30", CornerInSlot, "R U R' U' R U R'"),
    case("31", EdgeInSlot, "R U' R' F' U2 F"),
    case("32", EdgeInSlot, "U R' F R F' U F' U' F"),
    case("33", EdgeInSlot, "U' R U' R' U2 R U' R'"),
    case("34", EdgeInSlot, "U R U R' U2 R U R'"),
    case("35", EdgeInSlot, "U2 R U R' U' F' U F"),
    case("36", EdgeInSlot, "U2 F' U' F U R U' R'"),
    case("37", BothInSlot, "F' U' F U2 F' U2 F U' R U R'"),
    case("38", BothInSlot, "R U2 R' U2 R U2 R' U' R U R'"),
    case("39", BothInSlot, "R U R' U2 R U' R' U R U R'"),
    case("40", BothInSlot, "F' U F R U' R' U2 R U R'"),
    case("41", BothInSlot, "R U' R' U2 R U R' F' U' F"),
];

#[rustfmt::skip]
static OLL: [Case; 57] = [
    case("1", Dot, "R U2 R2 F R F' U2 R' F R F'"),
    case("2", Dot, "F R U R' U' F' f R U R' U' f'"),
    case("3", Dot, "f R U R' U' f' U' F R U R' U' F'"),
    case("4", Dot, "f R U R' U' f' U F R U R' U' F'"),
    case("5", Square, "r' U2 R U R' U r"),
    case("6", Square, "r U2 R' U' R U' r'"),
    case("7", SmallLightning, "r U R' U R U2 r'"),
    case("8", SmallLightning, "r' U' R U' R' U2 r"),
    case("9", Fish, "R U R' U' R' F R2 U R' U' F'"),
    case("10", Fish, "R U R' U R' F R F' R U2 R'"),
    case("11", SmallLightning, "r U R' U R' F R F' R U2 r'"),
    case("12", SmallLightning, "F R U R' U' F' U F R U R' U' F'"),
    case("13", Knight, "F U R U' R2 F' R U R U' R'"),
    case("14", Knight, "R' F R U R' F' R F U' F'"),
    case("15", Knight, "r' U' r R' U' R U r' U r"),
    case("16", Knight, "r U r' R U R' U' r U' r'"),
    case("17", Dot, "R U R' U R' F R F' U2 R' F R F'"),
    case("18", Dot, "r U R' U R U2 r2 U' R U' R' U2 r"),
    case("19", Dot, "M U R U R' U' M' R' F R F'"),
    case("20", Dot, "r U R' U' M2 U R U' R' U' M'"),
    case("21", Cross, "R U2 R' U' R U R' U' R U' R'"),
    case("22", Cross, "R U2 R2 U' R2 U' R2 U2 R"),
    case("23", Cross, "R2 D R' U2 R D' R' U2 R'"),
    case("24", Cross, "r U R' U' r' F R F'"),
    case("25", Cross, "F' r U R' U' r' F R"),
    case("26", Cross, "R U2 R' U' R U' R'"),
    case("27", Cross, "R U R' U R U2 R'"),
    case("28", AllCorners, "r U R' U' M U R U' R'"),
    case("29", Awkward, "R U R' U' R U' R' F' U' F R U R'"),
    case("30", Awkward, "F R' F R2 U' R' U' R U R' F2"),
    case("31", P, "R' U' F U R U' R' F' R"),
    case("32", P, "L U F' U' L' U L F L'"),
    case("33", T, "R U R' U' R' F R F'"),
    case("34", C, "R U R2 U' R' F R U R U' F'"),
    case("35", Fish, "R U2 R2 F R F' R U2 R'"),
    case("36", W, "L' U' L U' L' U L U L F' L' F"),
    case("37", Fish, "F R' F' R U R U' R'"),
    case("38", W, "R U R' U R U' R' U' R' F R F'"),
    case("39", BigLightning, "L F' L' U' L U F U' L'"),
    case("40", BigLightning, "R' F R U R' U' F' U R"),
    case("41", Awkward, "R U R' U R U2 R' F R U R' U' F'"),
    case("42", Awkward, "R' U' R U' R' U2 R F R U R' U' F'"),
    case("43", P, "F' U' L' U L F"),
    case("44", P, "F U R U' R' F'"),
    case("45", T, "F R U R' U' F'"),
    case("46", C, "R' U' R' F R F' U R"),
    case("47", L, "F' L' U' L U L' U' L U F"),
    case("48", L, "F R U R' U' R U R' U' F'"),
    case("49", L, "r U' r2 U r2 U r2 U' r"),
    case("50", L, "r' U r2 U' r2 U' r2 U r'"),
    case("51", Line, "F U R U' R' U R U' R' F'"),
    case("52", Line, "R U R' U R U' B U' B' R'"),
    case("53", L, "r' U' R U' R' U R U' R' U2 r"),
    case("54", L, "r U R' U R U' R' U R U2 r'"),
    case("55", Line, "R U2 R2 U' R U' R' U2 F R F'"),
    case("56", Line, "r U r' U R U' R' U R U' R' r U' r'"),
    case("57", AllCorners, "R U R' U' M' U R U' r'"),
];

#[rustfmt::skip]
static PLL: [Case; 21] = [
    case("Aa", CornersOnly, "x R' U R' D2 R U' R' D2 R2 x'"),
    case("Ab", CornersOnly, "x R2 D2 R U R' D2 R U' R x'"),
    case("E", CornersOnly, "x' R U' R' D R U R' D' R U R' D R U' R' D' x"),
    case("F", AdjacentSwap, "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R"),
    case("Ga", DoubleCycle, "R2 U R' U R' U' R U' R2 U' D R' U R D'"),
    case("Gb", DoubleCycle, "R' U' R U D' R2 U R' U R U' R U' R2 D"),
    case("Gc", DoubleCycle, "R2 U' R U' R U R' U R2 U D' R U' R' D"),
    case("Gd", DoubleCycle, "R U R' U' D R2 U' R U' R' U R' U R2 D'"),
    case("H", EdgesOnly, "M2 U M2 U2 M2 U M2"),
    case("Ja", AdjacentSwap, "R' U L' U2 R U' R' U2 R L"),
    case("Jb", AdjacentSwap, "R U R' F' R U R' U' R' F R2 U' R'"),
    case("Na", DiagonalSwap, "L U' R U2 L' U R' L U' R U2 L' U R'"),
    case("Nb", DiagonalSwap, "R' U L' U2 R U' L R' U L' U2 R U' L"),
    case("Ra", AdjacentSwap, "R U' R' U' R U R D R' U' R D' R' U2 R'"),
    case("Rb", AdjacentSwap, "R' U2 R U2 R' F R U R' U' R' F' R2"),
    case("T", AdjacentSwap, "R U R' U' R' F R2 U' R' U' R U R' F'"),
    case("Ua", EdgesOnly, "M2 U M U2 M' U M2"),
    case("Ub", EdgesOnly, "M2 U' M U2 M' U' M2"),
    case("V", DiagonalSwap, "R' U R' U' R D' R' D R' U D' R2 U' R2 D R2"),
    case("Y", DiagonalSwap, "F R U' R' U' R U R' F' R U R' U' R' F R F'"),
    case("Z", EdgesOnly, "M' U M2 U M2 U M' U2 M2"),
];
