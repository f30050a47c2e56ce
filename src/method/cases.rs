//! The 57 OLL and 21 PLL cases, under their usual names, each with a well-known algorithm.
//!
//! A case is whatever its algorithm solves. No algorithm leaves the cube rotated.

use crate::notation::Algorithm;

#[derive(Debug)]
pub(crate) struct Case {
    pub(crate) name: &'static str,
    pub(crate) family: Family,
    pub(super) algorithm: &'static str,
}

/// The shape on top of an OLL, or what a PLL moves.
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
}

use Family::*;

impl Case {
    pub(crate) fn moves(&self) -> Algorithm {
        self.algorithm.parse().unwrap_or_default()
    }
}

const fn case(name: &'static str, family: Family, algorithm: &'static str) -> Case {
    Case {
        name,
        family,
        algorithm,
    }
}

#[rustfmt::skip]
pub(super) static OLL: [Case; 57] = [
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
pub(super) static PLL: [Case; 21] = [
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
