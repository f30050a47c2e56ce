//! A faulty line, with a code for each cause.

use crate::command::{LineError, LineErrorKind};
use crate::cube::Mode;
use crate::cubie::Impossibility;
use crate::json::Value;
use crate::notation::{CodeErrorKind, ParseErrorKind, ReadErrorKind, StateErrorKind};
use crate::phrase::Language;
use crate::solver::SearchError;
use crate::view::page::{Place, Source};
use crate::view::quoting::column;
use crate::view::text::errors::cause_in;

pub(super) fn error_object(
    language: Language,
    mode: Mode,
    place: Place,
    error: &LineError,
    source: Source,
) -> Value<'static> {
    let column = error.span.as_ref().map(|span| column(source.bytes, span));
    let (line, column) = match &error.kind {
        LineErrorKind::Import(_, error) => error.place.unzip(),
        _ => (Some(source.number as usize), column),
    };
    Value::Object(vec![
        ("code", Value::text(code(&error.kind))),
        (
            "message",
            Value::text(cause_in(language, mode, place, error, source)),
        ),
        ("line", line.into()),
        ("column", column.into()),
    ])
}

fn code(kind: &LineErrorKind) -> &'static str {
    match kind {
        LineErrorKind::Refusal(refusal) => refusal.code,
        LineErrorKind::Read(kind) => read_code(kind),
        LineErrorKind::Playable(warning) => parse_code(warning.first.kind),
        LineErrorKind::Entry(_) => "bad_entry",
        LineErrorKind::Search(error) => search_code(*error),
        LineErrorKind::Store(_) => "file_error",
        LineErrorKind::Import(..) => "bad_import",
    }
}

fn search_code(error: SearchError) -> &'static str {
    match error {
        SearchError::Stopped => "cancelled",
        SearchError::OutOfReach(_) => "out_of_reach",
        SearchError::TooLong(_) => "too_long",
        SearchError::OutOfMemory(_) => "out_of_memory",
        SearchError::FailedCheck => "solver_failed",
        SearchError::NoCross | SearchError::NoOpenSlot | SearchError::NoDomino => "missing_start",
    }
}

fn read_code(kind: &ReadErrorKind) -> &'static str {
    match kind {
        ReadErrorKind::Moves(kind) | ReadErrorKind::MovesInLink(kind, _) => parse_code(*kind),
        ReadErrorKind::State(error) => state_code(&error.kind),
        ReadErrorKind::LinkToOtherPuzzle => "other_puzzle",
        ReadErrorKind::UnknownSite
        | ReadErrorKind::EmptyLink
        | ReadErrorKind::UnknownSetting
        | ReadErrorKind::RepeatedSetting
        | ReadErrorKind::BesideLink => "bad_link",
        ReadErrorKind::NoSuchMark => "insertion_mark",
        ReadErrorKind::OtherSolution => "other_solution",
        ReadErrorKind::NoCube => "no_cube",
        ReadErrorKind::NotMoves => "not_moves",
    }
}

fn parse_code(kind: ParseErrorKind) -> &'static str {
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
