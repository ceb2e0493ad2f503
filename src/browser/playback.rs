//! The clock behind a [`Playback`].

use std::cell::Cell;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::state::playback::{Command, Playback};

/// Plays the `length` steps of `film`, each for `step_ms`. Another film starts from its beginning.
#[hook]
pub fn use_playback<Film>(film: Film, length: usize, step_ms: u32) -> (Playback, Callback<Command>)
where
    Film: PartialEq + 'static,
{
    let kept = use_memo((film, length), |_| Cell::new(Playback::new(length)));
    let (playback, redraw) = (kept.get(), use_force_update());
    let control = Callback::from(move |command| {
        kept.set(kept.get().after(command));
        redraw.force_update();
    });
    let tick = control.clone();
    use_effect_with((playback, step_ms), move |_| {
        let next = move || tick.emit(Command::Tick);
        let timer = playback.is_playing().then(|| Timeout::new(step_ms, next));
        move || drop(timer)
    });
    (playback, control)
}
