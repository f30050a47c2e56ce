//! A faulty line, with a code for each cause.

use crate::command::{
    FileError, GuideErrorKind, LineError, LineErrorKind, PracticeErrorKind, SearchErrorKind,
    Shortage, UsageError,
};
use crate::cubie::Impossibility;
use crate::json::Value;
use crate::notation::{
    CodeErrorKind, LinkErrorKind, ParseErrorKind, ReadErrorKind, StateErrorKind,
};
use crate::view::quoting::column;
use crate::view::style::{Source, Style};

impl Style {
    pub(super) fn error_object(self, error: &LineError, source: Source) -> Value<'static> {
        let column = error.span.as_ref().map(|span| column(source.bytes, span));
        let (line, column) = match &error.kind {
            LineErrorKind::File(FileError::Import(_, error)) => error.place.unzip(),
            _ => (Some(source.number as usize), column),
        };
        Value::Object(vec![
            ("code", Value::text(code(&error.kind))),
            ("message", Value::text(self.cause(error, source))),
            ("line", line.into()),
            ("column", column.into()),
        ])
    }
}

fn code(kind: &LineErrorKind) -> &'static str {
    use LineErrorKind::*;
    match kind {
        TooLong | MayBeCut(_) => "line_too_long",
        Read(kind) => read_code(kind),
        Playable(warning) => parse_code(warning.first.kind),
        Usage(error) => usage_code(error),
        NeedsLoad => "needs_load",
        Prose => "prose",
        InsertionMark => "insertion_mark",
        Entry(_) => "bad_entry",
        TooFew(what, available) => shortage_code(*what, *available),
        Guide(kind) => guide_code(kind),
        Search(kind) => search_code(kind),
        File(FileError::Import(..)) => "bad_import",
        File(_) => "file_error",
        Practice(kind) => practice_code(*kind),
        NoEntropy(_) => "no_entropy",
    }
}

fn shortage_code(what: Shortage, available: usize) -> &'static str {
    match (what, available) {
        (Shortage::LinesToUndo, _) => "nothing_to_undo",
        (Shortage::LinesToRedo, _) => "nothing_to_redo",
        (Shortage::Repairs, 0) => "nothing_to_fix",
        (Shortage::Repairs, _) => "which_repair",
    }
}

fn search_code(kind: &SearchErrorKind) -> &'static str {
    match kind {
        SearchErrorKind::Missing(_) => "missing_start",
        SearchErrorKind::Cancelled => "cancelled",
        SearchErrorKind::Unsolved => "solver_failed",
        SearchErrorKind::OutOfMemory(_) => "out_of_memory",
    }
}

fn practice_code(kind: PracticeErrorKind) -> &'static str {
    match kind {
        PracticeErrorKind::NotATime => "not_a_time",
        PracticeErrorKind::NoQuestion => "not_in_timer",
        PracticeErrorKind::NoSolve | PracticeErrorKind::Unsaved => "no_solve",
    }
}

fn guide_code(kind: &GuideErrorKind) -> &'static str {
    match kind {
        GuideErrorKind::NoGuide => "no_guide",
        GuideErrorKind::OffGuide(_) => "off_guide",
        GuideErrorKind::Finished => "guide_finished",
        GuideErrorKind::NothingBehind => "nothing_behind",
        GuideErrorKind::NoSuchWay(_) => "no_such_answer",
    }
}

fn usage_code(error: &UsageError) -> &'static str {
    match error {
        UsageError::Flag(_) | UsageError::ForeignFlag(..) => "bad_option",
        UsageError::Misspelt(..) | UsageError::UnknownCommand(_) => "unknown_command",
        UsageError::BadArgument(_) | UsageError::UnknownCase(..) => "bad_argument",
        UsageError::NeedsGame => "needs_game",
        UsageError::NeedsShell(_) => "needs_shell",
    }
}

fn read_code(kind: &ReadErrorKind) -> &'static str {
    match kind {
        ReadErrorKind::Moves(kind) | ReadErrorKind::Link(LinkErrorKind::Moves(kind, _)) => {
            parse_code(*kind)
        }
        ReadErrorKind::State(error) => state_code(&error.kind),
        ReadErrorKind::Link(LinkErrorKind::OtherPuzzle) => "other_puzzle",
        ReadErrorKind::Link(_) => "bad_link",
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
        TooManySteps => "too_many_steps",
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
