//! JSON tells the errors of reading and searching apart by these codes.

use crate::cubie::Impossibility;
use crate::notation::{CodeErrorKind, ParseErrorKind, ReadErrorKind, StateErrorKind};
use crate::solver::SearchError;

/// `help json` shows this list of the codes that the functions below give.
pub(crate) const READ_AND_SEARCH_CODES: &str = "ambiguous_label ambiguous_repeat bad_bracket bad_link \
    cancelled cut_row equal_centres escape_sequence hangul impossible_pieces insertion_mark misassembled \
    misplaced_stickers missing_start mixed_case needs_standard no_cube not_a_move not_moves not_utf8 \
    other_puzzle other_solution out_of_memory out_of_reach solver_failed state_length too_long \
    too_many_steps unclosed_comment unknown_letter word wrong_sticker";

pub(crate) fn search_code(error: SearchError) -> &'static str {
    match error {
        SearchError::Stopped => "cancelled",
        SearchError::OutOfReach(_) => "out_of_reach",
        SearchError::TooLong(_) | SearchError::NoneWithin(_) | SearchError::BrokenChain(_) => {
            "too_long"
        }
        SearchError::OutOfMemory(_) => "out_of_memory",
        SearchError::FailedCheck => "solver_failed",
        SearchError::NoCross | SearchError::NoOpenSlot | SearchError::NoDomino => "missing_start",
    }
}

pub(crate) fn read_code(kind: &ReadErrorKind) -> &'static str {
    match kind {
        ReadErrorKind::Moves(kind) | ReadErrorKind::MovesInLink(kind, _) => parse_code(*kind),
        ReadErrorKind::State(error) => state_code(&error.kind),
        ReadErrorKind::LinkToOtherPuzzle => "other_puzzle",
        ReadErrorKind::UnknownSite
        | ReadErrorKind::EmptyLink
        | ReadErrorKind::UnknownSetting
        | ReadErrorKind::RepeatedSetting
        | ReadErrorKind::BesideLink => "bad_link",
        ReadErrorKind::NoSuchMark | ReadErrorKind::UndefinedMark => "insertion_mark",
        ReadErrorKind::OtherSolution => "other_solution",
        ReadErrorKind::NoCube => "no_cube",
        ReadErrorKind::NotMoves => "not_moves",
    }
}

pub(crate) fn parse_code(kind: ParseErrorKind) -> &'static str {
    use ParseErrorKind::*;
    match kind {
        Stray | NotOneMove | LooseSuffix | CapitalRotation | OldRotation => "not_a_move",
        Escape => "escape_sequence",
        Word => "word",
        Hangul => "hangul",
        NeedsStandard => "needs_standard",
        MixedCase => "mixed_case",
        BigCube | Code(CodeErrorKind::OtherPuzzle) => "other_puzzle",
        AmbiguousRepeat { .. } => "ambiguous_repeat",
        AmbiguousLabel => "ambiguous_label",
        Code(CodeErrorKind::UnclosedComment) => "unclosed_comment",
        Code(CodeErrorKind::CutRow) => "cut_row",
        Code(CodeErrorKind::NotUtf8) => "not_utf8",
        TooManyQuarters => "too_many_steps",
        Bracket(_) => "bad_bracket",
    }
}

fn state_code(kind: &StateErrorKind) -> &'static str {
    match kind {
        StateErrorKind::Length(..) => "state_length",
        StateErrorKind::UnknownLetter(..) => "unknown_letter",
        StateErrorKind::OtherSize(_) => "other_puzzle",
        StateErrorKind::Impossible(_, why) => match why {
            Impossibility::EqualCentres(..) => "equal_centres",
            Impossibility::WrongSticker(_) => "wrong_sticker",
            Impossibility::Misplaced(_) => "misplaced_stickers",
            Impossibility::BadCubies(..) => "impossible_pieces",
            Impossibility::Misassembled(_) => "misassembled",
        },
    }
}
