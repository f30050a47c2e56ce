//! Tests that read sheets in many layouts. In each, `$S` and its like stand for algorithms.

use super::*;
use crate::formats::table::decoded;
use crate::notation::Algorithm;
use crate::solver::steps::StepKind;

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
    ("$S // Sune\n\n$T # T\n$U", "Sune=$S|T=$T|PLL Ub=$U"),
    ("T\n$T\nU\n$U\nF2L\nR U R'\nUBR\n$A", "T=$T|U=$U|F2L=R U R'|UBR=$A"),
    ("T:$T\nU:$U\nE: $A", "T=$T|U=$U|E=$A"),
    ("U: $U\nF: $T", "U=$U|F=$T"),
    ("T - $T\nU - $U", "T=$T|U=$U"),
    ("$T - T perm\n$U (U perm)", "T perm=$T|U perm=$U"),
    ("T = $T\nU=$U", "T=$T|U=$U"),
    ("T: $T\n$U // Ub", "T=$T|Ub=$U"),
    ("Sune    $S\nF       $U", "Sune=$S|F=$U"),
    ("OLL 27 $S\nT $T\nUb $U\nF $A", "OLL 27=$S|T=$T|Ub=$U|F=$A"),
    ("1. $S\n2) $T\n3. Ub: $U", "1=$S|2=$T|Ub=$U"),
    ("# PLL\n\n- **T**: `$T`\n* **U**: `$U`", "T=$T|U=$U"),
    ("## Sune\n```\n$S\n$L\n```\n## T\n$T", "Sune=$S|T=$T"),
    ("| # | Name | Algorithm |\n|---|:--|---|\n| 1 | **U** | `$U` |\n| 2 | E | $A |", "U=$U|E=$A"),
    ("Case | Image | Alg\n--|--|--\nT | ![[t.svg\\|80]] | $T\nU | ![](u.png) | $U", "T=$T|U=$U"),
    ("#separator:tab\n#html:true\n<b>T</b>\t<div>$T</div>\nU&nbsp;b\t$U<br>$L", "T=$T|U b=$U|U b (2)=$L"),
    ("\"T\";\"R U R&#39; U R U2 R&#39;\"\n\"U\";\"$U\"", "T=$S|U=$U"),
    ("Name,Short,Moves,Count,Remark\nSune,U R,$S,7,\"quick; locks up, though\"\nT,F R U,$T,14,", "Sune=$S|T=$T"),
    ("Name,Setup,Algorithm\nSune,R U2 R' U' R U' R',$S", "Sune=$S"),
    ("Count,Algorithm,Name\n7,$S,Sune\n14,$T,T", "Sune=$S|T=$T"),
    ("Name,Scramble\nSune,$S\nT,$T", "Sune=$S|T=$T"),
    ("No.,Picture,Case,Alg 1,Alg 2\n1,http://a/b,Sune,$S,$L\n2,,T,$T,$T U", "Sune=$S|T=$T"),
    ("OLL,27,$S,$L\nPLL,T,$T,$T", "OLL 27=$S|PLL T=$T"),
    ("Sune\t$S\n\t$L\nT\t$T", "Sune=$S|T=$T"),
    ("Sune\t$S or $L\nT\t$T / $U", "Sune=$S|T=$T|T (2)=$U"),
    ("Sune\t$S\tT\t$T\nU\t$U\tA\t$A", "Sune=$S|T=$T|U=$U|A=$A"),
    ("\"$S\n$L\",S 1\nF,\"$T\nR U R\"\n", "S 1=$S|F=$T"),
    ("Sune, $S, $L\nAB, R U R', D\n1, U R U' R', F' U' F", "Sune=$S|AB=[R U R', D]|1=U R U' R'|1 (2)=F' U' F"),
    ("F R U R' U' F', f R U R' U' f' // OLL 2", "OLL 2=F R U R' U' F' f R U R' U' f'"),
    ("My PLLs\n$T\n$U", "My PLLs=$T|My PLLs (2)=$U"),
    ("A,$T\nA,$U\nA,$T", "A=$T|A (2)=$U"),
    ("$S, Sune\n$U, F", "Sune=$S|F=$U"),
    ("R U R' U', R' F R F'\ny, R U R'\nF: [R, U]", "OLL 33=R U R' U' R' F R F'|F2L 4=y R U R'|OLL 45=F R U R' U' F'"),
    ("R U R', D // PL\nU: R' D' R, U // AB\nM', U2 // C", "PL=[R U R', D]|AB=[U: [R' D' R, U]]|C=[M', U2]"),
    ("AB: R U R', D\nUB: U: R U R', D\nUL: [R U R', D2]", "AB=[R U R', D]|UB=[U: [R U R', D]]|UL=[R U R', D2]"),
    ("AB,R U R', D\nUB,[R U R',D2]\nUL,\"U: R U R', D'\"", "AB=[R U R', D]|UB=[R U R', D2]|UL=[U: [R U R', D']]"),
    ("\tBF.\t[R' D R, U]\n\tBG.\t[R' D' R , U]", "BF=[R' D R, U]|BG=[R' D' R, U]"),
    (",UBR,RDF\nUBR,,\"R' D' R, U\"\nRDF,\"U, R' D' R\",", "UBR RDF=[R' D' R, U]|RDF UBR=[U, R' D' R]"),
    ("\tA\tB\tD\nA\t\t[R' D' R, U]\t[R' D R, U]\nB\t[U, R' D' R]\t\ttodo", "A B=[R' D' R, U]|A D=[R' D R, U]|B A=[U, R' D' R]"),
    ("UFR UBR\n[R' D' R, U]\nUFR UBL\n[R' D' R, U2]", "UFR UBR=[R' D' R, U]|UFR UBL=[R' D' R, U2]"),
    ("### T\n{{ picture(\"t\") }}\n$T\n### U\n{{ picture(\"u\") }}\n$U", "T=$T|U=$U"),
    ("<tr><td>07</td><td>$S</td></tr>\n<tr><td>T</td><td>$T</td></tr>", "07=$S|T=$T"),
    ("T\tU\n$T\t$U", "T=$T|U=$U"),
    ("| Name | Moves |\n|-|-|\n| T | [$T](https://a.b/?alg=R_U_R-) |\n| U | [$U](u.html) |", "T=$T|U=$U"),
    ("Sune; $S | R U' L' U R' U' L\nT; $T", "Sune=$S|T=$T"),
    ("Fish,$S\n,R U' L' U R' U' L\nT,$T", "Fish=$S|Fish (2)=R U' L' U R' U' L|T=$T"),
    ("## Fish\nTwists three corners.\n\n    $S\n## Swap\nHold the pair\non the left.\n$T", "Fish=$S|Swap=$T"),
    ("## T\nAlgorithm: $T\nSetup: $S\n## U\nAlgorithm: $U", "T Algorithm=$T|U Algorithm=$U"),
    ("AB: R U R' D R U' R' D' ! [R U R', D]\nAC: [D: U, R' D' R]", "AB=[R U R', D]|AC=[D: [U, R' D' R]]"),
    ("near,far\n$S,R U2 R' U' R U' R'\nL' U2 L U L' U L,$T", "near=$S|far=R U2 R' U' R U' R'|near (2)=L' U2 L U L' U L|far (2)=$T"),
    ("Case #1: F {R U R' U'} F' (6)\n// $T\nRoux: r U R' U' R' F R F'", "Case #1=F R U R' U' F'|Roux=r U R' U' R' F R F'"),
    ("R,U,R',U,R,U2,R' // OLL 27\nR U R' U', R' F R F' // OLL 33", "OLL 27=$S|OLL 33=R U R' U' R' F R F'"),
];

fn filled(text: &str) -> String {
    let fill = |text: String, (mark, moves): &(&str, &str)| text.replace(mark, moves);
    ALGORITHMS.iter().fold(text.to_owned(), fill)
}

fn cases(text: &str) -> Vec<(String, Algorithm)> {
    let mut sheet = Sheet::read(&decoded(&mut text.as_bytes()).unwrap());
    sheet.keep_cases(&StepKind::Solved.pattern());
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

fn misfits(text: &str) -> Vec<(Place, Flaw)> {
    let mut sheet = Sheet::read(filled(text).as_bytes());
    sheet.keep_cases(&StepKind::Solved.pattern());
    sheet.misfits
}

#[test]
fn what_is_passed_over_is_told_with_its_place() {
    let text = "My sheet\nName,Alg\nSune,$S,$L\nT,R U K U' R' F\nU,not learned\nA,$A\nB,R U F D L";
    let flaws = [
        ([4, 7], Flaw::NoMove("K".into())),
        ([7, 3], Flaw::NoAlgorithm),
    ];
    assert_eq!(misfits(text), flaws);
    assert_eq!(
        misfits("R U K // short"),
        [([1, 5], Flaw::NoMove("K".into()))]
    );
    let mut sheet = Sheet::read(filled(text).as_bytes());
    assert_eq!(
        (
            sheet.keep_cases(&StepKind::Solved.pattern()).len(),
            sheet.algorithms.len()
        ),
        (1, 2)
    );
    assert_eq!(sheet.unused_lines, [1, 5]);
}

#[test]
fn faulty_moves_without_spaces_are_told_and_name_nothing() {
    let text = "RUR'URU2R\nFRUR'U'F'";
    assert_eq!(misfits(text), [([1, 1], Flaw::NoAlgorithm)]);
    assert_eq!(cases(text)[0].0, "OLL 45");
}

#[test]
fn an_algorithm_that_breaks_what_all_the_others_keep_is_a_typo() {
    let list = "$S\n$T\n$U\n$A\nFish: R U R' U R U R'";
    assert_eq!(misfits(list), [([5, 7], Flaw::Typo)]);
    let by_slices = "$S\n$T\n$U\n$A\nZ: M2 U M M2 U M' U2 M2 U2 M' U2";
    assert_eq!(misfits(by_slices), [([5, 4], Flaw::Typo)]);
    let with_pairs = format!("{by_slices}\nU R U' R'\nR U R' U' R U R'");
    assert_eq!(misfits(&with_pairs), [([5, 4], Flaw::Typo)]);
    assert_eq!(misfits("$S\n$T\n$U\n$A\nr U R' U' R' F R F'"), []);
    assert_eq!(misfits(&format!("{list}\nR U2 R' U' R U R'")), []);
}

#[test]
fn a_goal_makes_one_case_of_algorithms_that_differ_beyond_it() {
    let text = filled("$S\nR U' L' U R' U' L\nR U2 R' U' R U' R'");
    let count = |goal: StepKind| Sheet::read(text.as_bytes()).count_cases(&goal.pattern());
    assert_eq!(
        [StepKind::Solved, StepKind::Oll].map(count),
        [3, 2].map(Some)
    );
}

#[test]
fn only_cycles_of_a_few_pieces_make_a_sheet_of_commutators() {
    let sheets = ["R U R', D\nM', U2", "$T\n$S\n$U", "R U R'\nU R U' R'"];
    let verdicts = sheets.map(|text| Sheet::read(filled(text).as_bytes()).is_of_commutators());
    assert_eq!(verdicts, [true, false, false]);
}
