//! Keeps a thread awake between messages that follow each other closely.
//!
//! Waking a thread whose core has gone to sleep takes longer than all the rest of a call. So while
//! calls are arriving, a thread looks for the next message for a moment before it sleeps. Between
//! looks it offers its core to others, since the sender may need that very core.

use std::cell::RefCell;
use std::time::{Duration, Instant};

/// The longest spin. There is none unless the last message came within this of the one before.
const LIMIT: Duration = Duration::from_micros(200);
/// A thread that has offered its core and not had it back for this long has a busy neighbour. Asleep,
/// it would have been put ahead of that when its message came.
const CROWDED: Duration = Duration::from_millis(1);
/// It then leaves spinning alone for a while, which doubles each time that it is soon crowded again.
const SHORTEST_REST: Duration = Duration::from_millis(2);
const LONGEST_REST: Duration = Duration::from_millis(500);
const SOON: Duration = Duration::from_millis(5);

thread_local!(static PACE: RefCell<Pace> = RefCell::default());

/// Notes that this thread has sent or received a part of a call, so that more may follow.
pub fn expect_more() {
    PACE.with_borrow_mut(|pace| pace.has_news = true);
}

/// For a thread with nothing to do: whether to look again at once, and not sleep.
pub fn goes_on() -> bool {
    PACE.with_borrow_mut(|pace| {
        let now = Instant::now();
        let spins = pace.spins_at(now);
        if spins {
            std::thread::yield_now();
            pace.note_absence(now, Instant::now());
        }
        spins
    })
}

#[derive(Default)]
struct Pace {
    has_news: bool,
    /// When the thread last ran out of work that a message had brought.
    idle_since: Option<Instant>,
    is_brisk: bool,
    rests_until: Option<Instant>,
    last_rest: Duration,
}

impl Pace {
    fn spins_at(&mut self, now: Instant) -> bool {
        let is_recent = self.idle_since.is_some_and(|since| now - since < LIMIT);
        if std::mem::take(&mut self.has_news) {
            (self.is_brisk, self.idle_since) = (is_recent, Some(now));
        }
        self.is_brisk && is_recent && self.rests_until.is_none_or(|end| end <= now)
    }

    fn note_absence(&mut self, from: Instant, to: Instant) {
        if to - from > CROWDED {
            let is_again = self.rests_until.is_some_and(|end| from < end + SOON);
            self.last_rest =
                if is_again { LONGEST_REST.min(2 * self.last_rest) } else { SHORTEST_REST };
            self.rests_until = Some(to + self.last_rest);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn message_at(pace: &mut Pace, now: Instant) -> bool {
        pace.has_news = true;
        pace.spins_at(now)
    }

    #[test]
    fn only_close_messages_start_a_spin_and_it_ends_by_itself() {
        let (mut pace, start) = (Pace::default(), Instant::now());
        assert!(!pace.spins_at(start));
        assert!(!message_at(&mut pace, start));
        assert!(!message_at(&mut pace, start + LIMIT));
        let last = start + LIMIT + LIMIT / 2;
        assert!(message_at(&mut pace, last));
        assert!(pace.spins_at(last + LIMIT / 2));
        assert!(!pace.spins_at(last + LIMIT));
    }

    #[test]
    fn a_neighbour_that_stays_busy_ends_spinning_for_ever_longer() {
        let (mut pace, mut now) = (Pace::default(), Instant::now());
        let mut crowd = |pause: Duration| {
            now += pause + 2 * CROWDED;
            pace.note_absence(now - 2 * CROWDED, now);
            let start = now;
            while !message_at(&mut pace, now) {
                now += LIMIT / 2;
            }
            (now - start).as_millis()
        };
        let rests = [(); 10].map(|()| crowd(Duration::ZERO));
        assert_eq!(rests, [2, 4, 8, 16, 32, 64, 128, 256, 500, 500]);
        assert_eq!(crowd(SOON), 2);
    }
}
