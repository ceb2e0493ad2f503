//! Playing a list of moves like a film.

use samedoku_solver::chessman::Case;

/// Each speed's name and the milliseconds that it gives a move.
pub const SPEEDS: [(&str, u32); 3] = [("Slow", 2000), ("Normal", 1000), ("Fast", 350)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playback {
    case: Case,
    length: usize,
    made: usize,
    playing: bool,
    /// A place in [`SPEEDS`].
    pub speed: usize,
}

impl Default for Playback {
    fn default() -> Self {
        Self { case: Case::default(), length: 0, made: 0, playing: false, speed: 1 }
    }
}

impl Playback {
    /// For another case, waits before the first of its `length` moves, at the same speed.
    pub fn follow(&mut self, case: Case, length: usize) {
        if (case, length) != (self.case, self.length) {
            *self = Self { case, length, speed: self.speed, ..Self::default() };
        }
    }

    /// How many moves have been made.
    pub fn made(self) -> usize {
        self.made
    }

    pub fn is_playing(self) -> bool {
        self.playing
    }

    pub fn is_over(self) -> bool {
        self.made == self.length
    }

    pub fn move_ms(self) -> u32 {
        SPEEDS[self.speed].1
    }

    /// Pauses, or plays: at once, or from the start if it was over.
    pub fn toggle(&mut self) {
        if self.playing {
            self.playing = false;
        } else if self.is_over() {
            (self.made, self.playing) = (0, self.length > 0);
        } else {
            self.tick();
        }
    }

    /// The next move while playing.
    pub fn tick(&mut self) {
        self.next();
        self.playing = !self.is_over();
    }

    /// Pauses after this many moves.
    pub fn seek(&mut self, made: usize) {
        (self.made, self.playing) = (made.min(self.length), false);
    }

    pub fn next(&mut self) {
        self.seek(self.made + 1);
    }

    pub fn back(&mut self) {
        self.seek(self.made.saturating_sub(1));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn playback(length: usize) -> Playback {
        let mut playback = Playback::default();
        playback.follow(Case::default(), length);
        playback
    }

    #[test]
    fn play_stops_at_the_end_and_begins_again() {
        let mut playback = playback(2);
        playback.toggle();
        assert_eq!((playback.made(), playback.is_playing()), (1, true));
        playback.tick();
        assert_eq!((playback.made(), playback.is_playing()), (2, false));
        playback.toggle();
        assert_eq!((playback.made(), playback.is_playing()), (0, true));
    }

    #[test]
    fn stepping_pauses_and_stays_within_the_list() {
        let mut playback = playback(3);
        playback.toggle();
        playback.back();
        playback.back();
        assert_eq!((playback.made(), playback.is_playing()), (0, false));
        playback.seek(9);
        playback.next();
        assert_eq!(playback.made(), 3);
    }

    #[test]
    fn a_new_list_keeps_only_the_speed() {
        let mut playback = playback(3);
        playback.speed = 2;
        playback.toggle();
        playback.follow(Case::default(), 3);
        assert!(playback.is_playing());
        playback.follow(crate::state::chessman::case("*", "*"), 3);
        assert_eq!((playback.made(), playback.is_playing(), playback.speed), (0, false, 2));
    }
}
