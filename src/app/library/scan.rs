//! Goes through the library a part in each frame, so that no search holds one up.

use super::Library;
use crate::store::Finder;

/// So many games take a few milliseconds to look through.
const GAMES_A_FRAME: usize = 4000;

/// A search that is spread over frames. `Q` is what is asked, and `F` finds the answer.
pub struct Scan<Q, F> {
    /// The last question, and the edition of the library when its scan began.
    asked: Option<(Q, u64)>,
    /// The scan under way, and how many games it has seen.
    running: Option<(F, usize)>,
    answer: Option<F>,
}

impl<Q, F> Default for Scan<Q, F> {
    fn default() -> Self {
        Self { asked: None, running: None, answer: None }
    }
}

impl<Q: PartialEq, F: Finder> Scan<Q, F> {
    /// Does this frame's part. A changed library waits for the scan under way, or none would end
    /// during an import.
    pub fn advance(&mut self, library: &Library, question: Q, begin: impl FnOnce(&Q) -> F) {
        let is_good = |(asked, edition): &(Q, u64)| {
            *asked == question && (*edition == library.edition() || self.running.is_some())
        };
        if !self.asked.as_ref().is_some_and(is_good) {
            self.running = Some((begin(&question), 0));
            self.asked = Some((question, library.edition()));
        }
        if let Some((finder, seen)) = &mut self.running {
            finder.look_through(library.shared().skip(*seen).take(GAMES_A_FRAME));
            *seen += GAMES_A_FRAME;
            if *seen >= library.shared().len() {
                self.answer = self.running.take().map(|(finder, _)| finder);
            }
        }
    }

    /// Whether another frame would bring the answer on.
    pub fn is_behind(&self, library: &Library) -> bool {
        self.running.is_some()
            || self.asked.iter().any(|&(_, edition)| edition != library.edition())
    }

    /// The answer of the last scan that has ended.
    pub fn answer(&self) -> Option<&F> {
        self.answer.as_ref()
    }
}
