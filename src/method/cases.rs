//! The 57 OLL, 21 PLL and 41 F2L cases, under their usual names.
//!
//! A last layer is whatever its well-known algorithm solves, and none of those leaves the cube
//! rotated. A pair is given by where its pieces are, and its algorithm is searched for.

use std::fmt;

use super::cfop::pairs;
use crate::cube::{Cube, Hold, Move};
use crate::notation::Algorithm;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum CaseSet {
    F2l,
    Oll,
    Pll,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Case {
    pub(crate) name: &'static str,
    pub(crate) family: Family,
    pub(super) definition: Definition,
}

#[derive(Debug, PartialEq)]
pub(super) enum Definition {
    Algorithm(&'static str),
    /// The pair is for the front right slot. The two stickers are where its corner shows the
    /// bottom's colour, and where its edge shows the front's.
    Pair([&'static str; 2]),
}

/// A case together with its set, and is written as in `PLL T`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct NamedCase {
    pub(crate) set: CaseSet,
    pub(crate) case: &'static Case,
}

/// A family groups cases by an OLL's shape, by what a PLL moves, or by where a pair's pieces are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        match self {
            Self::F2l => &F2L,
            Self::Oll => &OLL,
            Self::Pll => &PLL,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::F2l => "F2L",
            Self::Oll => "OLL",
            Self::Pll => "PLL",
        }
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
        match self.definition {
            Definition::Algorithm(moves) => moves.parse().unwrap_or_default(),
            Definition::Pair(stickers) => pairs::algorithm(stickers),
        }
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
        definition: Definition::Algorithm(algorithm),
    }
}

const fn pair(
    name: &'static str,
    family: Family,
    corner: &'static str,
    edge: &'static str,
) -> Case {
    Case {
        name,
        family,
        definition: Definition::Pair([corner, edge]),
    }
}

static F2L: [Case; 41] = [
    pair("1", BothOnTop, "FUR", "UR"),
    pair("2", BothOnTop, "RUF", "FU"),
    pair("3", BothOnTop, "FUR", "LU"),
    pair("4", BothOnTop, "RUF", "UB"),
    pair("5", BothOnTop, "FUR", "UB"),
    pair("6", BothOnTop, "RUF", "LU"),
    pair("7", BothOnTop, "FUR", "UL"),
    pair("8", BothOnTop, "RUF", "BU"),
    pair("9", BothOnTop, "FUR", "BU"),
    pair("10", BothOnTop, "RUF", "UL"),
    pair("11", BothOnTop, "FUR", "RU"),
    pair("12", BothOnTop, "RUF", "UF"),
    pair("13", BothOnTop, "FUR", "FU"),
    pair("14", BothOnTop, "RUF", "UR"),
    pair("15", BothOnTop, "FUR", "UF"),
    pair("16", BothOnTop, "RUF", "RU"),
    pair("17", BothOnTop, "UFR", "UR"),
    pair("18", BothOnTop, "UFR", "FU"),
    pair("19", BothOnTop, "UFR", "UB"),
    pair("20", BothOnTop, "UFR", "LU"),
    pair("21", BothOnTop, "UFR", "UL"),
    pair("22", BothOnTop, "UFR", "BU"),
    pair("23", BothOnTop, "UFR", "UF"),
    pair("24", BothOnTop, "UFR", "RU"),
    pair("25", CornerInSlot, "DFR", "UR"),
    pair("26", CornerInSlot, "DFR", "FU"),
    pair("27", CornerInSlot, "FDR", "UR"),
    pair("28", CornerInSlot, "RDF", "FU"),
    pair("29", CornerInSlot, "FDR", "FU"),
    pair("30", CornerInSlot, "RDF", "UR"),
    pair("31", EdgeInSlot, "UFR", "RF"),
    pair("32", EdgeInSlot, "UFR", "FR"),
    pair("33", EdgeInSlot, "FUR", "FR"),
    pair("34", EdgeInSlot, "RUF", "FR"),
    pair("35", EdgeInSlot, "FUR", "RF"),
    pair("36", EdgeInSlot, "RUF", "RF"),
    pair("37", BothInSlot, "DFR", "RF"),
    pair("38", BothInSlot, "FDR", "FR"),
    pair("39", BothInSlot, "RDF", "FR"),
    pair("40", BothInSlot, "FDR", "RF"),
    pair("41", BothInSlot, "RDF", "RF"),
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
