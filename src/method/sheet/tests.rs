//! These tests read sheets in many layouts. In each, `$S` and its like stand for algorithms.

use super::*;
use crate::notation::Algorithm;

const ALGORITHMS: [(&str, &str); 5] = [
    ("$S", "R U R' U R U2 R'"),
    ("$L", "L U L' U L U2 L'"),
    ("$T", "R U R' U' R' F R2 U' R' U' R U R' F'"),
    ("$U", "M2 U' M U2 M' U' M2"),
    ("$A", "x R2 D2 R U R' D2 R U' R x'"),
];

/// Each sheet is paired with its cases, written as `name=moves`.
#[rustfmt::skip]
const SHEETS: &[(&str, &str)] = &[
    ("$S // Sune\n\n$T # T\n$U", "Sune=$S|T=$T|$U=$U"),
    ("T\n$T\nU\n$U\nF2L\nR U R'\nUBR\n$A", "T=$T|U=$U|F2L=R U R'|UBR=$A"),
    ("T:$T\nU:$U\nE: $A", "T=$T|U=$U|E=$A"),
    ("U: $U\nF: $T", "U=$U|F=$T"),
    ("T - $T\nU - $U", "T=$T|U=$U"),
    ("$T - T perm\n$U (U perm)", "T perm=$T|U perm=$U"),
    ("T = $T\nU=$U", "T=$T|U=$U"),
    ("Sune    $S\nU       $U", "Sune=$S|U=$U"),
    ("OLL 27 $S\nT $T\nUb $U\nF $A", "OLL 27=$S|T=$T|Ub=$U|F=$A"),
    ("1. $S\n2) $T\n3. Ub: $U", "1=$S|2=$T|Ub=$U"),
    ("# PLL\n\n- **T**: `$T`\n* **U**: `$U`", "T=$T|U=$U"),
    ("## Sune\n```\n$S\n$L\n```\n## T\n$T", "Sune=$S|T=$T"),
    ("| # | Name | Algorithm |\n|---|:--|---|\n| 1 | **U** | `$U` |\n| 2 | E | $A |", "U=$U|E=$A"),
    ("Case | Image | Alg\n--|--|--\nT | ![[t.svg\\|80]] | $T\nU | ![](u.png) | $U", "T=$T|U=$U"),
    ("#separator:tab\n#html:true\n<b>T</b>\t<div>$T</div>\nU&nbsp;b\t$U<br>$L", "T=$T|U b=$U"),
    ("\"T\";\"R U R&#39; U R U2 R&#39;\"\n\"U\";\"$U\"", "T=$S|U=$U"),
    ("Name,Short,Moves,Count,Remark\nSune,U R,$S,7,\"quick; locks up, though\"\nT,F R U,$T,14,", "Sune=$S|T=$T"),
    ("Name,Setup,Algorithm\nSune,R U2 R' U' R U' R',$S", "Sune=$S"),
    ("No.,Picture,Case,Alg 1,Alg 2\n1,http://a/b,Sune,$S,$L\n2,,T,$T,$U", "Sune=$S|T=$T"),
    ("OLL,27,$S,$L\nPLL,T,$T,$T", "OLL 27=$S|PLL T=$T"),
    ("Sune\t$S\n\t$L\nT\t$T", "Sune=$S|T=$T"),
    ("Sune\t$S or $L\nT\t$T / $U", "Sune=$S|T=$T"),
    ("Sune\t$S\tT\t$T\nU\t$U\tA\t$A", "Sune=$S|T=$T|U=$U|A=$A"),
    ("\"$S\n$L\",S 1\nF,\"$T\nR U R\"\n", "S 1=$S|F=$T"),
    ("My PLLs\n$T\n$U", "My PLLs=$T|$U=$U"),
    ("A,$T\nA,$U\nA,$T", "A=$T|A (2)=$U"),
    ("$S, Sune\n$U, U", "Sune=$S|U=$U"),
    ("R U R' U', R' F R F'\ny, R U R'\nF: [R, U]", "R U R' U', R' F R F'=R U R' U' R' F R F'|y, R U R'=y R U R'|F: [R, U]=F R U R' U' F'"),
    ("R U R', D // PL\nU: R' D' R, U // AB\nM', U2 // C", "PL=[R U R', D]|AB=[U: [R' D' R, U]]|C=[M', U2]"),
    ("AB: R U R', D\nUB: U: R U R', D\nUL: [R U R', D2]", "AB=[R U R', D]|UB=[U: [R U R', D]]|UL=[R U R', D2]"),
    ("AB,R U R', D\nUB,[R U R',D2]\nUL,\"U: R U R', D'\"", "AB=[R U R', D]|UB=[R U R', D2]|UL=[U: [R U R', D']]"),
    ("\tBF.\t[R' D R, U]\n\tBG.\t[R' D' R , U]", "BF=[R' D R, U]|BG=[R' D' R, U]"),
    (",UBR,RDF\nUBR,,\"R' D' R, U\"\nRDF,\"U, R' D' R\",", "UBR RDF=[R' D' R, U]|RDF UBR=[U, R' D' R]"),
    ("\tA\tB\tD\nA\t\t[R' D' R, U]\t[R' D R, U]\nB\t[U, R' D' R]\t\ttodo", "A B=[R' D' R, U]|A D=[R' D R, U]|B A=[U, R' D' R]"),
    ("UFR UBR\n[R' D' R, U]\nUFR UBL\n[R' D' R, U2]", "UFR UBR=[R' D' R, U]|UFR UBL=[R' D' R, U2]"),
    ("T\tU\n$T\t$U", "T=$T|U=$U"),
];

fn filled(text: &str) -> String {
    let fill = |text: String, (mark, moves): &(&str, &str)| text.replace(mark, moves);
    ALGORITHMS.iter().fold(text.to_owned(), fill)
}

fn cases(text: &str) -> Vec<(String, Algorithm)> {
    let (mut sheet, unclear) = Sheet::read(text.as_bytes());
    if unclear.is_some() || !sheet.misfits.is_empty() {
        return Vec::new();
    }
    sheet.name_cases();
    let case = |listed: ListedAlgorithm| (listed.name, listed.written.moves);
    sheet.algorithms.into_iter().map(case).collect()
}

#[test]
fn each_layout_gives_its_cases_with_any_line_ends() {
    let mut misread = Vec::new();
    for (sheet, wanted) in SHEETS.iter().map(|row| (filled(row.0), filled(row.1))) {
        let case = |case: &str| {
            case.split_once('=')
                .map(|(name, moves)| (name.to_owned(), moves.parse().unwrap()))
        };
        let wanted = Vec::from_iter(wanted.split('|').filter_map(case));
        let readings = ["\n", "\r\n", "\r"].map(|end| cases(&sheet.replace('\n', end)));
        if let Some(other) = readings.iter().find(|&reading| *reading != wanted) {
            let shown = other.iter().map(|(name, moves)| format!("{name}={moves}"));
            misread.push(format!("{sheet:?}: {:?}", Vec::from_iter(shown)));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn what_is_passed_over_is_told_with_its_place() {
    let text = filled("My sheet\nName,Alg\nSune,$S,$L\nT,R U K U' R' F\nU,not learned\nA,$A");
    let (sheet, _) = Sheet::read(text.as_bytes());
    let slips = sheet
        .misfits
        .iter()
        .map(|slip| (slip.line, slip.column, &*slip.culprit));
    assert_eq!(Vec::from_iter(slips), [(4, 7, "K")]);
    assert_eq!(
        (
            sheet.unused_lines,
            sheet.alternatives,
            sheet.algorithms.len()
        ),
        (vec![1, 5], 1, 2)
    );
}

#[test]
fn two_columns_of_mere_moves_are_not_guessed_at() {
    let (sheet, unclear) =
        Sheet::read(b"// mine\nR U F D L\tB2 R' D F L2\nF' D R2 B U\tL D' B R2 F");
    assert_eq!(
        (sheet.algorithms.len(), unclear.map(|at| at.0)),
        (0, Some(2))
    );
}

#[test]
fn only_cycles_of_a_few_pieces_make_a_sheet_of_commutators() {
    let sheets = ["R U R', D\nM', U2", "$T\n$S\n$U", "R U R'\nU R U' R'"];
    let verdicts = sheets.map(|text| Sheet::read(filled(text).as_bytes()).0.is_of_commutators());
    assert_eq!(verdicts, [true, false, false]);
}
