//! The game's loop prompts, reads a line, plays it and draws the cube.

use std::io;

use super::dialogue::Dialogue;
use super::failure::ProgramError;
use super::screen::Format;
use super::typist::{Arrival, Prompt};
use super::{Status, timer};
use crate::commands::{COMMANDS, METHOD};
use crate::cube::Mode;
use crate::dispatch::{Flow, Interpreter, KEEP_GOING, Options, Practice, SEED, STRICT, Services};
use crate::game::{Ending, Game, OnSolve, Rules};
use crate::host::Host;
use crate::view::entry::entry_prompt;
use crate::view::game::{PROMPT, closing, game_members, unfinished_entry, unplayed_input, welcome};
use crate::view::page::Place;

/// On a terminal, a line of more turns than this draws only its last net.
const MOST_NETS_ON_TERMINAL: u64 = 1000;

pub(super) struct Repl<'a, 'b> {
    interpreter: Interpreter<'a>,
    options: Options,
    dialogue: Dialogue<'a, 'b>,
}

impl<'a, 'b> Repl<'a, 'b> {
    /// The game's tutor takes `--method`, so that a later line can change it for good.
    pub(super) fn new(options: &Options, dialogue: Dialogue<'a, 'b>, host: &'a dyn Host) -> Self {
        let page = dialogue.console.page;
        let mut game = Game::new(page.mode, rules(options, dialogue.format, page.on_terminal));
        game.tutor.method = options.get(&METHOD).unwrap_or_default();
        let services = Services::new(host, &COMMANDS, options.get(&SEED));
        dialogue
            .console
            .change_pages(|page| page.place = Place::Game);
        Self {
            interpreter: Interpreter::new(&options.without(&[&METHOD]), game, services),
            options: options.clone(),
            dialogue,
        }
    }

    pub(super) fn play(mut self) -> Result<Status, ProgramError> {
        self.open()?;
        let ending = loop {
            if let Some(ending) = self.play_line()? {
                break ending;
            }
        };
        self.close(ending)?;
        self.mention_leftovers(ending)?;
        Ok(match ending {
            Ending::Quit | Ending::Won { .. } => Status::Success,
            Ending::Stopped => Status::Failure,
            Ending::Interrupted => Status::Interrupted,
        })
    }

    fn open(&mut self) -> io::Result<()> {
        if self.dialogue.format != Format::Game {
            return Ok(());
        }
        if self.dialogue.lines.is_typed && self.dialogue.console.page.on_terminal {
            self.dialogue
                .console
                .print(&welcome(self.dialogue.console.page))?;
        }
        self.dialogue
            .console
            .net(None, self.interpreter.game.cube())
    }

    #[inline]
    fn play_line(&mut self) -> Result<Option<Ending>, ProgramError> {
        let face = self.face_prompt();
        let is_pasting = self.interpreter.is_gathering();
        let text = face
            .as_deref()
            .unwrap_or(if is_pasting { "SOLVE> " } else { PROMPT });
        let words = &|text: &str, begun: &str| self.interpreter.words_after(text, begun);
        match self.dialogue.read_line(Prompt { text, words })? {
            Arrival::Line => {}
            Arrival::EndOfInput => return self.end_input(),
            Arrival::Interrupt => return Ok(Some(Ending::Interrupted)),
        }
        let (line, mut screen) = self.dialogue.line();
        let ending = match self.interpreter.take(line, &mut screen)? {
            Flow::Continue => None,
            Flow::End(ending) => Some(ending),
            Flow::Practise(practice) => return self.practise(practice),
        };
        self.dialogue.end_line(&self.interpreter.game)?;
        Ok(ending)
    }

    /// The end of the input also ends a solve that is being pasted.
    fn end_input(&mut self) -> Result<Option<Ending>, ProgramError> {
        if self.interpreter.is_gathering() {
            _ = self
                .interpreter
                .take(Ok(b"done"), &mut self.dialogue.line().1)?;
        }
        Ok(Some(Ending::Quit))
    }

    /// Gives the prompt for a cube that is being typed in. A script keeps the prompt that it waits
    /// for.
    #[inline]
    fn face_prompt(&self) -> Option<String> {
        let face = self.interpreter.game.entry.as_ref()?.wanted();
        let page = self.dialogue.console.page;
        page.on_terminal.then(|| entry_prompt(page.language, face))
    }

    /// Runs the timer's loop, while the game waits as it is.
    #[cold]
    fn practise(&mut self, practice: Box<dyn Practice>) -> Result<Option<Ending>, ProgramError> {
        let Interpreter { game, services, .. } = &mut self.interpreter;
        let status = timer::run(
            practice,
            &self.options,
            Some(game),
            &mut self.dialogue,
            services,
        )?;
        self.dialogue
            .console
            .change_pages(|page| page.place = Place::Game);
        Ok((self.options.has(&STRICT) && status == Status::Failure).then_some(Ending::Stopped))
    }

    fn close(&mut self, ending: Ending) -> io::Result<()> {
        let game = &self.interpreter.game;
        let elapsed = self.interpreter.services.host.elapsed();
        if self.dialogue.format == Format::Json {
            self.dialogue
                .console
                .add_members(game_members(game, Some((ending, elapsed))))?;
            return self.dialogue.console.end_object();
        }
        if self.dialogue.format == Format::Quiet {
            self.dialogue.console.net(None, game.cube())?;
        }
        self.dialogue
            .console
            .print(&closing(self.dialogue.console.page, game, ending, elapsed))
    }

    fn mention_leftovers(&mut self, ending: Ending) -> io::Result<()> {
        match ending {
            Ending::Won { line_unfinished } if self.dialogue.has_more() || line_unfinished => self
                .dialogue
                .console
                .remark(&unplayed_input(self.dialogue.console.error_page)),
            Ending::Quit | Ending::Interrupted if self.interpreter.game.entry.is_some() => self
                .dialogue
                .console
                .remark(&unfinished_entry(self.dialogue.console.error_page)),
            _ => Ok(()),
        }
    }
}

fn rules(options: &Options, format: Format, on_terminal: bool) -> Rules {
    let on_solve = match format {
        _ if !options.has(&KEEP_GOING) => OnSolve::Win,
        Format::Game | Format::Quiet if on_terminal => OnSolve::Announce,
        _ => OnSolve::Ignore,
    };
    let most_turns_shown = |mode| match (format, on_terminal, mode) {
        (Format::Game, true, Mode::Classic) => MOST_NETS_ON_TERMINAL,
        (Format::Game, false, _) => u64::MAX,
        _ => 0,
    };
    Rules {
        on_solve,
        most_turns_shown: [Mode::Classic, Mode::Standard].map(most_turns_shown),
    }
}
