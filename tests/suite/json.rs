//! Reads the program's JSON, with no code of the program's; and tests what it holds.

use std::iter::Peekable;
use std::ops::Index;
use std::str::Chars;

use cube::Mode;

use crate::program::{World, cube, cube_after};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Json {
    /// A number, `true`, `false` or `null`, as it is written.
    Bare(String),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

type Input<'a> = Peekable<Chars<'a>>;

fn value(input: &mut Input) -> Json {
    match input.next_if(|c| "\"[{".contains(*c)) {
        Some('"') => Json::Text(text(input)),
        Some('[') => Json::List(items(input, ']', value)),
        Some(_) => Json::Object(items(input, '}', member)),
        None => {
            let is_part = |c: &char| c.is_ascii_alphanumeric() || "-.".contains(*c);
            let word = String::from_iter(std::iter::from_fn(|| input.next_if(is_part)));
            assert!(word.parse::<f64>().is_ok() || ["true", "false", "null"].contains(&&*word));
            Json::Bare(word)
        }
    }
}

fn member(input: &mut Input) -> (String, Json) {
    let key = value(input).text().to_owned();
    assert_eq!(input.next(), Some(':'));
    (key, value(input))
}

fn items<T>(input: &mut Input, end: char, item: fn(&mut Input) -> T) -> Vec<T> {
    let mut items = Vec::new();
    while input.next_if_eq(&end).is_none() {
        assert!(items.is_empty() || input.next() == Some(','));
        items.push(item(input));
    }
    items
}

fn text(input: &mut Input) -> String {
    let next = || match input.next().unwrap() {
        '"' => None,
        '\\' => Some(escaped(input)),
        plain if plain.is_control() => panic!("{plain:?} is not escaped"),
        plain => Some(plain),
    };
    std::iter::from_fn(next).collect()
}

fn escaped(input: &mut Input) -> char {
    match input.next().unwrap() {
        'n' => '\n',
        'u' => char::from_u32(u32::from_str_radix(&String::from_iter(input.take(4)), 16).unwrap())
            .unwrap(),
        mark => Some(mark).filter(|mark| "\"\\".contains(*mark)).unwrap(),
    }
}

impl Json {
    pub(crate) fn parse(line: &str) -> Self {
        let mut input = line.chars().peekable();
        let value = value(&mut input);
        assert_eq!(input.next(), None, "{line}");
        value
    }

    pub(crate) fn members(&self) -> &[(String, Self)] {
        match self {
            Self::Object(members) => members,
            other => panic!("no object: {other:?}"),
        }
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Self> {
        let member = self.members().iter().find(|member| member.0 == key);
        member.map(|member| &member.1)
    }

    pub(crate) fn text(&self) -> &str {
        match self {
            Self::Text(text) | Self::Bare(text) => text,
            other => panic!("no text: {other:?}"),
        }
    }

    pub(crate) fn number(&self) -> usize {
        assert!(matches!(self, Self::Bare(_)), "no number: {self:?}");
        self.text().parse().unwrap()
    }

    pub(crate) fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            other => panic!("no list: {other:?}"),
        }
    }
}

impl Index<&str> for Json {
    type Output = Self;

    #[track_caller]
    fn index(&self, key: &str) -> &Self {
        self.get(key)
            .unwrap_or_else(|| panic!("no {key} in {self:?}"))
    }
}

impl PartialEq<str> for Json {
    fn eq(&self, text: &str) -> bool {
        self.text() == text
    }
}

impl World {
    pub(crate) fn objects(&self, arguments: &[&str], input: &str) -> Vec<Json> {
        let run = self.run(&[&["--json"], arguments].concat(), input.as_bytes());
        run.out.lines().map(Json::parse).collect()
    }

    /// The one answer of the shell form.
    pub(crate) fn object(&self, arguments: &[&str]) -> Json {
        let [only] = self.objects(arguments, "").try_into().unwrap();
        only
    }

    /// The milliseconds of a session's solves.
    pub(crate) fn times(&self, options: &[&str]) -> Vec<usize> {
        let answer = self.object(&[&["times", "100000"], options].concat());
        let solves = answer["times"].items().iter();
        solves.map(|solve| solve["time"].number()).collect()
    }
}

pub(crate) fn objects(arguments: &[&str], input: &str) -> Vec<Json> {
    World::english().objects(arguments, input)
}

pub(crate) fn object(arguments: &[&str]) -> Json {
    World::english().object(arguments)
}

#[test]
fn answers_have_their_fixed_keys_in_either_language() {
    let state = cube_after("R U2", Mode::Classic).state();
    let cases: [(&[&str], &str, &str); 10] = [
        (&["state", "R U2"], "state", &state),
        (&["show", "R U2"], "state", &state),
        (&["load", &state], "state", &state),
        (&["solve", "(R U2)"], "moves", "U2 R'"),
        (&["solve", "R U2"], "length", "2"),
        (&["solve", "R U2"], "optimal", "true"),
        (&["check", "R | R"], "solved", "false"),
        (&["check", "R | R"], "length", "1"),
        (&["analyze", "R U"], "order", "105"),
        (&["analyze", "(R U)2"], "inverse", "U' R' U' R'"),
    ];
    for (words, key, value) in cases {
        let answer = |language| object(&[&["--lang", language], words].concat());
        assert_eq!([&answer("ko")[key], &answer("en")[key]], [value; 2]);
    }
}

#[test]
fn scrambles_give_their_cubes_and_an_unproven_solution_says_so() {
    for command in ["random", "scramble"] {
        let scramble = object(&[command]);
        assert_eq!(
            &scramble["state"],
            &*cube_after(scramble["moves"].text(), Mode::Classic).state()
        );
    }
    assert_eq!(
        &object(&["solve", object(&["scramble"])["state"].text()])["optimal"],
        "false"
    );
}

#[test]
fn an_error_has_a_code_a_message_and_a_place() {
    let answers = objects(&["state"], "R\n\n겨 (U\nR (U\n\"\\\x1b(");
    let error = &answers[2]["error"];
    assert_eq!(
        [&error["code"], &error["line"], &error["column"]],
        ["bad_bracket", "4", "3"]
    );
    assert!(error["message"].text().contains("not closed"));
    assert_eq!(&answers[1]["error"]["code"], "hangul");
    assert!(answers[3]["error"]["message"].text().contains('"'));
    assert_eq!(cube(&["--json", "state", "("], "").status, 1);
}

#[test]
fn a_game_answers_each_line_that_is_not_blank_and_then_its_ending() {
    let lines = objects(&[], "R U2\n\n// note\nnonsense\nundo\nF?\nsolve\nplay\nR");
    let counts = lines.iter().map(|line| line["game"]["count"].number());
    assert_eq!(Vec::from_iter(counts), [3, 3, 3, 0, 1, 1, 2, 2]);
    assert_eq!(
        [&lines[2]["error"]["code"], &lines[4]["warning"]["code"]],
        ["word", "not_a_move"]
    );
    assert_eq!(
        [&lines[5]["moves"], &lines[7]["ended"], &lines[7]["seconds"]],
        ["F'", "won", "0"]
    );
    for (options, input, ending) in [(&[][..], "Q", "quit"), (&["--strict"], "(", "stopped")] {
        assert_eq!(&objects(options, input)[1]["ended"], ending);
    }
}
