//! What must hold for every row of the table of commands.

use cube::{Algorithm, Mode};

use crate::json::{Json, object, objects};
use crate::program::{World, cube, widest};

pub(crate) struct Command {
    pub(crate) name: String,
    words: Vec<String>,
    options: Vec<String>,
    example: String,
    in_game: bool,
    in_shell: bool,
}

/// `help` lists the table under `--json`.
pub(crate) fn commands() -> Vec<Command> {
    let texts =
        |list: &Json| Vec::from_iter(list.items().iter().map(|item| item.text().to_owned()));
    let command = |row: &Json| Command {
        name: row["words"].items()[0].text().to_owned(),
        words: texts(&row["words"]),
        options: texts(&row["options"]),
        example: row["example"].text().to_owned(),
        in_game: &row["in_game"] == "true",
        in_shell: &row["in_shell"] == "true",
    };
    let commands = Vec::from_iter(object(&["help"])["commands"].items().iter().map(command));
    assert!(commands.len() >= 25);
    commands
}

fn has_word(text: &str, word: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric() && c != '-')
        .any(|found| found == word)
}

#[test]
fn the_prompt_and_the_shell_give_the_same_answer() {
    let both = Vec::from_iter(commands().into_iter().filter(|c| c.in_game && c.in_shell));
    assert!(both.len() >= 12);
    for command in both {
        let mut lines = command.example.lines();
        let line = match lines.find(|line| line.starts_with(&command.name)).unwrap() {
            "hint" => "hint R U",
            line => line,
        };
        let options = ["--seed", "5", "--mode", "standard"];
        let words = Vec::from_iter(options.into_iter().chain(line.split(' ')));
        let world = World::english();
        world.run(&["timer"], &b"12.34"[..]);
        let shell = world.object(&words);
        let prompt = &world.objects(&options, line)[0];
        for (key, value) in shell.members() {
            assert!(key != "error" && prompt[key] == *value, "{line}: {key}");
        }
    }
}

#[test]
fn each_command_says_where_it_does_not_work() {
    for command in commands() {
        let in_shell = cube(&[&command.name], "");
        assert_eq!(
            in_shell.errors.contains("only in a game"),
            !command.in_shell,
            "{}",
            command.name
        );
        let in_game = cube(&["--quiet"], command.example.trim_start_matches("cube "));
        assert_eq!(
            in_game.errors.contains("only in the shell"),
            !command.in_game,
            "{}",
            command.name
        );
    }
}

#[test]
fn every_example_works() {
    for command in commands().into_iter().filter(|command| command.in_game) {
        let lines = objects(&["--mode", "standard"], &command.example);
        let errors = lines.iter().filter(|line| line.get("error").is_some());
        assert_eq!(
            errors.count(),
            usize::from(command.name == "fix"),
            "{lines:?}"
        );
        assert!(
            command
                .example
                .lines()
                .any(|line| line.starts_with(&command.name))
        );
    }
}

#[test]
fn no_commands_word_is_moves_or_another_commands() {
    let mut words = Vec::from_iter(commands().into_iter().flat_map(|command| command.words));
    words.retain(|word| word.len() > 1);
    for (word, mode) in words
        .iter()
        .flat_map(|w| [Mode::Classic, Mode::Standard].map(|m| (w, m)))
    {
        assert!(Algorithm::parse(word, mode).is_err(), "{word}");
        assert_eq!(words.iter().filter(|other| *other == word).count(), 1);
        // After a label the word is no command, and the game plays whatever it can of it.
        let run = cube(&["--quiet"], format!("Moves: {word}"));
        assert_eq!(run.count(), 0, "{word}");
    }
}

#[test]
fn every_help_fits_one_screen_in_each_language_and_mode() {
    let names = commands().into_iter().map(|command| command.name);
    let others = ["", "--help", "method", "notation", "steps", "R", "x'"].map(String::from);
    let settings = ["ko", "en"].map(|lang| ["classic", "standard"].map(|mode| [lang, mode]));
    for topic in names.chain(others) {
        for [language, mode] in settings.concat() {
            let word = if topic == "--help" { "-h" } else { "help" };
            let text = cube(&[word, &topic, "--lang", language, "--mode", mode], "").out;
            let fits = (6..=23).contains(&text.lines().count()) && widest(&text) < 80;
            assert!(fits, "{text}");
        }
    }
}

#[test]
fn help_names_every_command_and_option() {
    let overview = cube(&["help"], "").out;
    let usage = cube(&["--help"], "").out;
    let (_, shell_commands) = usage.split_once("their own options:").unwrap();
    let shell_commands = shell_commands.split("\n\n").next().unwrap();
    for command in commands() {
        let name = &command.name;
        let own = cube(&["help", name], "").out;
        assert!(has_word(&overview, name) && own.starts_with(name), "{name}");
        assert_eq!(has_word(shell_commands, name), command.in_shell, "{name}");
        assert_eq!(cube(&[name, "--help"], "").out, own);
        let at_prompt = cube(&["--quiet"], format!("{name} --help"));
        assert!(at_prompt.out.starts_with(&own));
        let is_named = |option: &String| has_word(&own, option) && has_word(&usage, option);
        assert!(command.options.iter().all(is_named));
    }
}

#[test]
fn a_slip_in_any_name_is_met_with_a_suggestion() {
    for Command { name, .. } in commands() {
        let slip = format!("{}k{}", &name[..1], &name[1..]);
        cube(&[], &slip).assert_reports(&format!("Did you mean `{name}`?"));
        cube(&[&slip], "").assert_reports(&format!("Did you mean `{name}`?"));
    }
}

#[test]
fn options_work_at_the_prompt_for_that_line_alone() {
    let scramble = object(&["scramble", "--seed=7"]);
    let state = scramble["state"].text();
    let input = format!("solve --fast {state}\nsolve {state}\nsolve {state} --fast");
    let lines = objects(&[], &(input + "\nscramble --seed=7"));
    let [fast, short] = [&["--fast"][..], &[]].map(|o| object(&[&["solve", state], o].concat()));
    assert_ne!(fast["moves"], short["moves"]);
    let expected = [&fast, &short, &fast, &scramble].map(|answer| &answer["moves"]);
    assert_eq!([0, 1, 2, 3].map(|line| &lines[line]["moves"]), expected);
    cube(&[], "show --fast").assert_reports("these commands: solve");
    cube(&[], "solve --fst").assert_reports("is --fast");
    cube(&[], "solve --quiet").assert_reports("command line");
}

#[test]
fn completions_name_every_shell_command_and_its_options() {
    for shell in ["bash", "zsh", "fish"] {
        let script = cube(&["completions", shell], "").out;
        for command in commands().into_iter().filter(|command| command.in_shell) {
            let has_option = |option: &String| script.contains(&option[2..]);
            assert!(has_word(&script, &command.name) && command.options.iter().all(has_option));
        }
    }
}

/// Where there are none, bash offers files.
#[cfg(unix)]
const BASH_OFFERS: [(&str, &str); 8] = [
    ("cube an", "analyze"),
    ("cube --mode s", "standard"),
    ("cube --lang =", "ko en"),
    ("cube --lang = k", "ko"),
    ("cube --quiet completions f", "fish"),
    ("cube random --cou", "--count"),
    ("cube find --on w", "white"),
    ("cube import ''", ""),
];

#[cfg(unix)]
#[test]
fn bash_completes_commands_keywords_and_values() {
    let offers = |words: &str| {
        let call = format!("COMP_WORDS=({words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); _cube");
        let script = cube(&["completions", "bash"], "").out + &call + "; echo ${COMPREPLY[*]}";
        let bash = std::process::Command::new("bash")
            .args(["-c", &script])
            .output();
        String::from_utf8(bash.unwrap().stdout).unwrap()
    };
    for (words, offered) in BASH_OFFERS {
        assert_eq!(offers(words).trim_end(), offered, "{words}");
    }
}
