//! Playing a list of steps like a film.

/// How far a list has been played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playback {
    length: usize,
    done: usize,
    is_playing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Pauses, or plays: at once, or from the start if it was over.
    Toggle,
    /// The time of one step has passed.
    Tick,
    Next,
    Back,
    /// Pauses after this many steps.
    Seek(usize),
}

impl Playback {
    /// Waits before the first of `length` steps.
    pub fn new(length: usize) -> Self {
        Self { length, ..Self::default() }
    }

    /// How many steps have been made.
    pub fn done(self) -> usize {
        self.done
    }

    pub fn is_playing(self) -> bool {
        self.is_playing
    }

    pub fn is_over(self) -> bool {
        self.done == self.length
    }

    #[must_use]
    pub fn after(self, command: Command) -> Self {
        let (done, goes_on) = match command {
            Command::Toggle if self.is_playing => (self.done, false),
            Command::Toggle if self.is_over() => (0, true),
            Command::Tick if !self.is_playing => (self.done, false),
            Command::Toggle | Command::Tick => (self.done + 1, true),
            Command::Next => (self.done + 1, false),
            Command::Back => (self.done.saturating_sub(1), false),
            Command::Seek(done) => (done, false),
        };
        Self { done: done.min(self.length), is_playing: goes_on && done < self.length, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::Command::*;
    use super::*;

    fn after(length: usize, commands: &[Command]) -> (usize, bool) {
        let playback = commands.iter().copied().fold(Playback::new(length), Playback::after);
        (playback.done(), playback.is_playing())
    }

    #[test]
    fn play_stops_at_the_end_and_begins_again() {
        assert_eq!(after(2, &[Toggle]), (1, true));
        assert_eq!(after(2, &[Toggle, Tick]), (2, false));
        assert_eq!(after(2, &[Toggle, Tick, Toggle]), (0, true));
    }

    #[test]
    fn stepping_pauses_and_stays_within_the_list() {
        assert_eq!(after(3, &[Toggle, Back, Back, Tick]), (0, false));
        assert_eq!(after(3, &[Seek(9), Next]), (3, false));
    }
}
