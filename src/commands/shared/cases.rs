//! Named cases with their algorithms, as `case` and `algs` list them.

use crate::cube::Mode;
use crate::formats::json::{Members, Value};
use crate::host::Host;
use crate::method::{CaseSet, NamedCase, OwnAlgorithm, OwnAlgorithms};
use crate::notation::Written;
use crate::text::escaped;
use crate::view::page::annotated;

pub(crate) struct ListedCase {
    pub(crate) case: NamedCase,
    pub(crate) written: Written,
    pub(crate) is_own: bool,
}

impl ListedCase {
    /// The classic mode has only face turns.
    pub(crate) fn new(case: NamedCase, sheet: &OwnAlgorithms, mode: Mode) -> Self {
        let own = sheet.get(case);
        let mut written = own.map_or_else(|| case.case.moves().into(), |own| own.written.clone());
        if mode == Mode::Classic {
            written = written.moves.in_face_turns().into();
        }
        Self {
            case,
            written,
            is_own: own.is_some(),
        }
    }
}

impl From<OwnAlgorithm> for ListedCase {
    fn from(own: OwnAlgorithm) -> Self {
        Self {
            case: own.case,
            written: own.written,
            is_own: true,
        }
    }
}

/// Returns the cases of the set that one of some words names.
pub(crate) fn case_names(words: &[&str], _: &dyn Host) -> Vec<String> {
    let set = words.iter().find_map(|word| CaseSet::named(word));
    set.iter()
        .flat_map(|set| set.cases())
        .map(|case| case.name.to_owned())
        .collect()
}

/// The lines make a file that `train` takes.
pub(crate) fn case_lines(cases: &[ListedCase], own_mark: &str) -> String {
    annotated(cases.iter().map(|listed| {
        let mark = if listed.is_own { own_mark } else { "" };
        [
            escaped(&listed.written.text),
            format!("{}{mark}", listed.case),
        ]
    }))
}

pub(crate) fn case_objects(cases: &[ListedCase]) -> Value<'_> {
    Value::list(cases, |case| Value::Object(listed_case(case)))
}

pub(crate) fn listed_case(listed: &ListedCase) -> Members<'_> {
    let NamedCase { set, case } = listed.case;
    let stage = if set == CaseSet::F2l {
        "pair"
    } else {
        set.name()
    };
    vec![
        ("stage", Value::text(stage)),
        ("case", Value::text(case.name)),
        ("moves", Value::text(&listed.written.moves)),
        ("own", listed.is_own.into()),
    ]
}
