//! Makes one command's help, and `help json`, from the rows.

use super::options::Flag;
use super::row::{Command, Scope};
use super::table::Table;
use crate::cube::Mode;
use crate::error::CODES;
use crate::text::{Phrase, joined};
use crate::view::page::Page;

const ALSO: Phrase<1> = Phrase::new("Also: {0}.", "다른 이름: {0}.");
const IN_GAME: Phrase = Phrase::new(
    "It works only at the prompt.",
    "프롬프트에서만 쓸 수 있습니다.",
);
const IN_SHELL: Phrase = Phrase::new("It works only in the shell.", "셸에서만 쓸 수 있습니다.");
const STANDARD_IN_SHELL: Phrase = Phrase::new(
    "In the shell it reads standard notation, unless --mode says otherwise.",
    "셸에서는 --mode를 주지 않으면 standard 기호로 읽습니다.",
);
const EXAMPLE: Phrase = Phrase::new("Example:", "예:");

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
const OF_A_GAME: &str = "game(state colors count) ended seconds guide(done length moves way_back) \
    entry(face rows text)";

impl Command {
    pub(crate) fn help(&self, page: Page) -> String {
        let heading = page.prose(&self.form()) + &page.with_margin("    ", page.text(self.summary));
        let prompt = if self.scope == Scope::Shell {
            "  $ "
        } else {
            "  CUBE> "
        };
        let example = self.example.lines().map(|line| page.row(prompt, line));
        let paragraphs = [
            heading,
            page.line(self.details) + &self.facts(page),
            flag_table(page, self.flags),
            page.line(EXAMPLE) + &String::from_iter(example),
        ];
        joined(paragraphs.iter().filter(|text| !text.is_empty()), "\n")
    }

    /// Says where the command works, and what its other words are.
    fn facts(&self, page: Page) -> String {
        let mut facts = match self.scope {
            Scope::Anywhere => Vec::new(),
            Scope::Game => vec![page.say(IN_GAME)],
            Scope::Shell => vec![page.say(IN_SHELL)],
        };
        if self.shell_mode == Mode::Standard {
            facts.push(page.say(STANDARD_IN_SHELL));
        }
        if let [_, others @ ..] = self.words
            && !others.is_empty()
        {
            facts.push(page.fill(ALSO, [&joined(others, ", ")]));
        }
        facts
            .first()
            .map_or(String::new(), |_| page.prose(&facts.join(" ")))
    }
}

pub(crate) fn flag_table(page: Page, flags: &[&Flag]) -> String {
    let head = |flag: &Flag| joined([flag.name].into_iter().chain(flag.value), " ");
    page.glossary("  ", flags.iter().map(|flag| (head(flag), flag.help)))
}

pub(crate) fn json_reference(page: Page, table: &Table) -> String {
    let codes = page.line(CODES_ARE) + &page.with_margin("    ", CODES.trim_end());
    [page.line(INTRODUCTION), key_table(page, table), codes].join("\n")
}

fn key_table(page: Page, table: &Table) -> String {
    let mut rows = vec![
        (page.text(ANY_LINE), OF_ANY_LINE),
        (page.text(IN_A_GAME), OF_A_GAME),
    ];
    rows.extend(table.all().map(|command| (command.name(), command.keys)));
    rows.retain(|row| !row.1.is_empty());
    page.glossary("", rows)
}
