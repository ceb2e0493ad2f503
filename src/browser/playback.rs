//! The clock behind a [`Playback`].

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use serde::Serialize;
use yew::prelude::*;

use super::session;
use crate::state::playback::{Command, Playback};

/// Plays the `length` steps of `film`, each for `step_ms`. A film waits where it was left, behind
/// other films and pages, and through a reload.
#[hook]
pub fn use_playback<Film>(film: Film, length: usize, step_ms: u32) -> (Playback, Callback<Command>)
where
    Film: PartialEq + Serialize + 'static,
{
    let found = use_memo((film, length), |film| {
        let name = session::name_for("playback", film);
        let done = session::load(&name).unwrap_or(0);
        (name, Playback::new(length).after(Command::Seek(done)))
    });
    let played = use_reducer(|| Played { found: found.clone(), playback: found.1 });
    let playback = played.of(&found);
    use_effect_with((found.clone(), playback.done()), |(found, done)| {
        let (name, _) = &**found;
        if session::load(name).unwrap_or(0) != *done {
            session::save(name, done);
        }
    });
    let control = Callback::from(move |command| played.dispatch((found.clone(), command)));
    let tick = control.clone();
    use_effect_with((playback, step_ms), move |_| {
        let next = move || tick.emit(Command::Tick);
        let timer = playback.is_playing().then(|| Timeout::new(step_ms, next));
        move || drop(timer)
    });
    (playback, control)
}

/// The name under which a film's place is saved, and that place when the film came on show.
type Found = Rc<(String, Playback)>;

struct Played {
    found: Found,
    playback: Playback,
}

impl Played {
    fn of(&self, found: &Found) -> Playback {
        if Rc::ptr_eq(&self.found, found) { self.playback } else { found.1 }
    }
}

impl Reducible for Played {
    type Action = (Found, Command);

    fn reduce(self: Rc<Self>, (found, command): Self::Action) -> Rc<Self> {
        Rc::new(Self { playback: self.of(&found).after(command), found })
    }
}
