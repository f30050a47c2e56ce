//! What follows an offer of moves. At a terminal a screen shows the cube as it is in the player's
//! hands, and asks for one move; Enter says that it has been made.

use super::context::Context;
use crate::game::Offer;
use crate::text::Phrase;
use crate::view::console::Console;
use crate::view::guide::{SCREEN_ROWS, Told, offer, screen, shortest};
use crate::view::page::Place;

const ENTER_SHOWS: Phrase = Phrase::new(
    "Press Enter to see the first move.",
    "Enter를 누르면 첫 수를 보여 줍니다.",
);

impl Context<'_> {
    /// Says whether somebody at a terminal follows the game's guide, one screen at a time.
    pub(crate) fn has_follower(&self) -> bool {
        let page = self.console.page;
        self.has_keyboard() && page.on_terminal && page.is_talkative() && page.place == Place::Game
    }

    /// The shell form tells how to hold the cube on stderr, and only if both streams are terminals.
    pub(super) fn offer(&mut self, moves: Offer, rows: usize) {
        let Console {
            page, error_page, ..
        } = self.console;
        let is_watched = page.on_terminal && error_page.on_terminal && !page.is_json();
        if !self.is_shell() && moves.cube == *self.game.cube() {
            if self.has_follower() {
                self.console.advise(&shortest(page, &moves.helper));
            }
            self.game.offer(moves);
            self.tell_guide(rows + 1);
        } else if self.is_shell() && is_watched && !self.is_batch {
            let text = offer(
                error_page,
                &moves.helper,
                (&moves.cube).into(),
                &mut self.console.told,
            );
            self.console.remark(&text);
        }
    }

    /// Says how to follow the guide, after an answer of so many rows. A follower gets the screen
    /// for the next move, unless that would push the answer out of sight.
    pub(crate) fn tell_guide(&mut self, rows: usize) {
        let (has_follower, page, cube) = (self.has_follower(), self.console.page, self.game.cube());
        let (Some(status), told) = (self.game.guide_status(), &mut self.console.told) else {
            return;
        };
        let mut text = if has_follower {
            screen(page, cube, &status, told)
        } else {
            offer(page, &status.helper, cube.into(), told)
        };
        if has_follower && rows > 0 && rows + text.lines().count() > SCREEN_ROWS {
            (*told, text) = (Told::default(), page.line(ENTER_SHOWS));
        }
        self.console.advise(&text);
    }
}
