//! The clock behind a [`Playback`].

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::state::playback::{Command, Playback};

/// Plays the `length` steps of `film`, each for `step_ms`. Another film starts from its beginning.
#[hook]
pub fn use_playback<Film>(film: Film, length: usize, step_ms: u32) -> (Playback, Callback<Command>)
where
    Film: PartialEq + 'static,
{
    let film = Rc::new((film, length));
    let played = use_reducer(|| Played { film: film.clone(), playback: Playback::new(length) });
    let playback = played.of(&film);
    let control = Callback::from(move |command| played.dispatch((film.clone(), command)));
    let tick = control.clone();
    use_effect_with((playback, step_ms), move |_| {
        let next = move || tick.emit(Command::Tick);
        let timer = playback.is_playing().then(|| Timeout::new(step_ms, next));
        move || drop(timer)
    });
    (playback, control)
}

struct Played<Film> {
    /// With its length.
    film: Rc<(Film, usize)>,
    playback: Playback,
}

impl<Film: PartialEq> Played<Film> {
    fn of(&self, film: &(Film, usize)) -> Playback {
        if *self.film == *film { self.playback } else { Playback::new(film.1) }
    }
}

impl<Film: PartialEq> Reducible for Played<Film> {
    type Action = (Rc<(Film, usize)>, Command);

    fn reduce(self: Rc<Self>, (film, command): Self::Action) -> Rc<Self> {
        Rc::new(Self { playback: self.of(&film).after(command), film })
    }
}
