//! `help json`: the keys and the codes. A test holds both lists against this folder's code.

use crate::phrase::Phrase;
use crate::view::page::{Page, padded};

const HEAD_COLUMNS: usize = 17;

const INTRODUCTION: Phrase = Phrase::new(
    "With --json each answer is one object on one line. Keys and codes are never translated, and \
     later releases only add to them. Times are in milliseconds, or \"DNF\"; dates in Unix seconds; \
     what is not known is null. `text` is for people. In a game each line that is not blank gets \
     one object, and the last has `ended`: quit, won or stopped. Round brackets hold the keys of an inner object, and square ones those of a \
     list's objects.",
    "--json을 주면 답 하나가 한 줄의 객체 하나입니다. 키와 코드는 번역하지 않고, 다음 버전에서도 \
     없어지지 않습니다. 시간은 밀리초 또는 \"DNF\", 날짜는 유닉스 초, 모르는 값은 null입니다. \
     `text`는 사람이 읽는 글입니다. 게임에서는 빈 줄이 아닌 줄마다 객체가 하나씩 나오고, 마지막 객체의 `ended`는 quit, won, stopped 중 하나입니다. \
     소괄호는 안쪽 객체의 키, 대괄호는 목록에 든 객체의 키입니다.",
);
const ANY_LINE: Phrase = Phrase::new("any line", "모든 줄");
const IN_A_GAME: Phrase = Phrase::new("in a game", "게임에서");
const CODES_ARE: Phrase = Phrase::new(
    "The `code` of an error or a warning is one of:",
    "error와 warning의 `code`는 다음 중 하나입니다:",
);

const OF_ANY_LINE: &str = "error(code message line column) warning(code message line column)";
const OF_A_GAME: &str = "game(state colors count) guide(done length moves way_back) \
                         entry(face rows text) ended seconds";

/// By command.
#[rustfmt::skip]
const KEYS: &[(&str, &str)] = &[
    ("scramble random", "moves state"),
    ("show load", "state colors"),
    ("history", "load scramble moves text"),
    ("hint teach", "steps[stage moves hold(top front) turns text finished case]"),
    ("next back", "walk(moves done length text)"),
    ("enter fix", "hold(top front) text"),
    ("solve", "moves length optimal at_least hold(top front)"),
    ("state", "state"),
    ("analyze", "moves simplified inverse mirror length quarter_turns slice_turns rotation stage case order \
                 corners[slots orientation stickers] edges[slots orientation stickers]"),
    ("check", "solved length moves cancelled left"),
    ("insert", "skeleton left moves length insertions[moves after cancelled]"),
    ("memo", "edges corners flipped twisted parity hold(top front)"),
    ("link", "link"),
    ("find", "solutions[moves length colors inverse text]"),
    ("case", "stage case moves text setup cases[stage case moves own]"),
    ("algs", "stage case moves own cases[...] removed[...]"),
    ("review", "solved left method bottom length rotations time \
                stages[stage moves length rotations case shortest(moves length) time pause] advice"),
    ("timer train edit", "time penalty scramble saved cases[stage case moves] solves new_bests changed(time penalty deleted) session inspection \
               single(current best) mo3(...) ao5(...) ..."),
    ("train STEP", "solved color length solutions"),
    ("stats", "session solves dnf best mean deviation histogram[from solves] trend records[time date] splits cases[case solves mean] \
               single(current best date) mo3(...) ao5(...) ... \
               recorded stages[stage time pause moves] costliest[stage case solves mean]"),
    ("times", "session times[number time penalty scramble note date splits dropped] best worst"),
    ("sessions", "sessions[name solves puzzle best mean date] deleted"),
    ("import", "imported[name added known updated passed_over deleted restored renamed_from]"),
    ("export", "text"),
    ("completions", "text"),
    ("help", "text commands[words argument options in_game in_shell example]"),
    ("mode", "mode text"),
    ("lang", "lang text"),
    ("--version", "version text"),
    ("tables", "table(state path bytes) text"),
];

const CODES: &str = "ambiguous_label ambiguous_repeat bad_argument bad_bracket bad_entry bad_import \
    bad_link bad_option cancelled cut_row equal_centres escape_sequence file_error guide_finished \
    hangul impossible_pieces insertion_mark line_too_long misassembled misplaced_stickers \
    missing_start mixed_case needs_game needs_load needs_shell needs_standard no_case no_cube no_entropy \
    no_guide no_session no_solve no_such_answer not_a_move not_a_time not_in_timer not_moves \
    not_recorded not_utf8 \
    nothing_behind nothing_to_fix nothing_to_redo nothing_to_undo off_guide other_puzzle other_solution \
    out_of_memory out_of_reach prose session_exists \
    solver_failed state_length too_long too_many_steps too_much_left unclosed_comment unknown_command \
    unknown_letter which_repair word wrong_sticker";

pub(crate) fn reference(page: Page) -> String {
    let general = [(ANY_LINE, OF_ANY_LINE), (IN_A_GAME, OF_A_GAME)];
    let general = general.map(|(head, keys)| (page.text(head), keys));
    let row = |(head, keys): &(&str, &str)| page.row(&padded(head, HEAD_COLUMNS), keys);
    let paragraphs = [
        page.line(INTRODUCTION),
        general.iter().chain(KEYS).map(row).collect(),
        page.line(CODES_ARE) + &page.with_margin("    ", CODES),
    ];
    paragraphs.join("\n")
}
