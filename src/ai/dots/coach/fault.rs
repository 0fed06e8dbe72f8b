//! The story of a move that is worse than another.

use super::MoveKind::{self, Deals, Gives, Leaves, Safe, Takes};
use super::{Control, Gift, Play, with_captures, with_reply};
use crate::ai::coach::{Account, Figure, Idea, Story};
use crate::ai::dots::offer::BoxOffer;
use crate::i18n::{Phrase, tr};
use crate::rules::dots::Position;
use crate::rules::{Point, Rules};

/// The line that was played, and a better one.
struct Comparison<'a> {
    position: &'a Position,
    played: &'a Play,
    better: &'a Play,
}

pub fn fault(position: &Position, played: &Play, better: &Play) -> Option<Story> {
    let lines = Comparison { position, played, better };
    match (MoveKind::of(position, played.first()), MoveKind::of(position, better.first())) {
        (Leaves(left), Takes) => Some(lines.passes_up(left)),
        (Gives(gift), Safe) => Some(lines.third_side(gift)),
        (Gives(gift), Gives(other)) => lines.wrong_gift(gift, other),
        (Takes, Deals(left)) => Some(lines.takes_too_many(left)),
        (Leaves(left), Deals(dealt)) => Some(lines.leaves_badly(left, dealt)),
        (Takes, Takes) => lines.wrong_order(),
        (Deals(left), Takes) => Some(lines.overpays(left)),
        (Safe, Gives(gift)) => lines.control(Some(gift)),
        (Safe, Safe) => lines.control(None),
        _ => None,
    }
}

/// These stories are about boxes that are given away at once.
impl Comparison<'_> {
    fn passes_up(&self, left: Gift) -> Story {
        let offered = Gift::on(self.position);
        let takes = tr!("coach-dots-takes-offer");
        Story {
            idea: Some(Idea::FreeBox),
            title: tr!("coach-title-passes-up", count = offered.size()),
            wrong: self.giving(tr!("coach-dots-passes-up", count = left.size()), &left),
            right: Account::new(takes, self.better.up_to(1), offered.figure()),
            nudge: tr!("coach-dots-nudge-take"),
            focus: offered.boxes,
        }
    }

    fn third_side(&self, gift: Gift) -> Story {
        Story {
            idea: Some(Idea::ThirdSide),
            title: tr!("coach-title-gives-boxes", count = gift.size()),
            wrong: self.giving(tr!("coach-dots-gives-away", count = gift.size()), &gift),
            right: Account::new(tr!("coach-dots-safe"), self.better.up_to(1), []),
            nudge: tr!("coach-dots-nudge-safe"),
            focus: self.beside_better(),
        }
    }

    /// Both moves give boxes away: the played one its `gift`, and the better one the `other`.
    fn wrong_gift(&self, gift: Gift, other: Gift) -> Option<Story> {
        let can_be_declined = gift.offer == BoxOffer { coins: 2, fee: 2 };
        if gift.size() > other.size() {
            Some(self.gives_too_many(gift, other))
        } else if can_be_declined
            && !other.offer.is_loony()
            && (other.boxes == gift.boxes || self.is_declined())
        {
            Some(self.soft_gift(gift, other))
        } else if gift.offer.is_loony() && other.offer.fee > gift.offer.fee {
            Some(self.chain_before_loop(gift, other))
        } else {
            self.control(None)
        }
    }

    fn gives_too_many(&self, gift: Gift, other: Gift) -> Story {
        let wrong = tr!("coach-dots-gives-too-many", count = gift.size(), second = other.size());
        let right = tr!("coach-dots-gives-only", count = other.size());
        let better_line = with_captures(self.position, self.better.first());
        Story {
            idea: Some(Idea::RightChain),
            title: tr!("coach-title-gives-boxes", count = gift.size()),
            wrong: self.giving(wrong, &gift),
            right: Account::new(right, &better_line, other.figure()),
            nudge: tr!("coach-dots-nudge-give"),
            focus: other.boxes,
        }
    }

    /// Shows the opponent taking all of a gift. That is what a beginner expects, even where it would
    /// be better still to leave some.
    fn giving(&self, phrase: Phrase, gift: &Gift) -> Account {
        Account::new(phrase, &with_captures(self.position, self.played.first()), gift.figure())
    }

    fn beside_better(&self) -> Vec<Point> {
        self.position.options().boxes_beside(self.better.first()).collect()
    }
}

/// These stories are about handing boxes back, so that the other player has to move.
impl Comparison<'_> {
    fn soft_gift(&self, gift: Gift, other: Gift) -> Story {
        let right = tr!("coach-dots-hard-gift", count = other.size());
        Story {
            idea: Some(Idea::HardGift),
            title: tr!("coach-title-soft-gift"),
            wrong: self.with_reply(tr!("coach-dots-soft-gift"), self.played, &gift),
            right: self.with_reply(right, self.better, &other),
            nudge: tr!("coach-dots-nudge-hard-gift"),
            focus: other.boxes,
        }
    }

    fn chain_before_loop(&self, gift: Gift, other: Gift) -> Story {
        Story {
            idea: Some(Idea::RightChain),
            title: tr!("coach-title-chain-before-loop"),
            wrong: self.with_reply(tr!("coach-dots-chain-before-loop"), self.played, &gift),
            right: self.with_reply(tr!("coach-dots-gives-loop"), self.better, &other),
            nudge: tr!("coach-dots-nudge-loop"),
            focus: other.boxes,
        }
    }

    fn takes_too_many(&self, left: Gift) -> Story {
        let given_next = self.turn(self.played).find_map(|kind| match kind {
            Gives(gift) => Some(gift.size()),
            _ => None,
        });
        let wrong = match given_next {
            Some(given) => tr!("coach-dots-takes-and-gives", count = left.size(), second = given),
            None => tr!("coach-dots-takes-too-many", count = left.size()),
        };
        let right = tr!("coach-dots-keeps-control", count = left.size());
        Story {
            idea: Some(Idea::DoubleDeal),
            title: tr!("coach-title-takes-too-many"),
            wrong: self.with_reply(wrong, self.played, &left),
            right: self.with_reply(right, self.better, &left),
            nudge: tr!("coach-dots-nudge-take-or-leave"),
            focus: left.boxes,
        }
    }

    fn leaves_badly(&self, left: Gift, dealt: Gift) -> Story {
        let wrong = tr!("coach-dots-leaves-badly", count = left.size());
        let right = tr!("coach-dots-keeps-control", count = dealt.size());
        Story {
            idea: Some(Idea::DoubleDeal),
            title: tr!("coach-title-leaves-badly"),
            wrong: self.with_reply(wrong, self.played, &left),
            right: self.with_reply(right, self.better, &dealt),
            nudge: tr!("coach-dots-nudge-leave"),
            focus: dealt.boxes,
        }
    }

    fn wrong_order(&self) -> Option<Story> {
        let left = self.deal_in_turn(self.better)?;
        if self.deal_in_turn(self.played).is_some_and(|other| other.size() <= left.size()) {
            return None;
        }
        let wrong = tr!("coach-dots-wrong-order", count = left.size());
        let right = tr!("coach-dots-right-order", count = left.size());
        Some(Story {
            idea: Some(Idea::DoubleDeal),
            title: tr!("coach-title-wrong-order"),
            wrong: self.with_reply(wrong, self.played, &left),
            right: self.with_reply(right, self.better, &left),
            nudge: tr!("coach-dots-nudge-order"),
            focus: left.boxes,
        })
    }

    fn overpays(&self, left: Gift) -> Story {
        let wrong = tr!("coach-dots-overpays", count = left.size());
        Story {
            idea: Some(Idea::PriceOfControl),
            title: tr!("coach-title-overpays", count = left.size()),
            wrong: self.with_reply(wrong, self.played, &left),
            right: self.with_reply(tr!("coach-dots-takes-offer"), self.better, &left),
            nudge: tr!("coach-dots-nudge-take-or-leave"),
            focus: left.boxes,
        }
    }

    fn with_reply(&self, phrase: Phrase, play: &Play, gift: &Gift) -> Account {
        Account::new(phrase, with_reply(self.position, play), gift.figure())
    }

    /// Says what each move of the mover's first turn in a line does.
    fn turn(&self, play: &Play) -> impl Iterator<Item = MoveKind> {
        let steps = play.steps(self.position);
        let own = steps.take_while(|(before, _)| before.mover() == self.position.mover());
        own.map(|(before, line)| MoveKind::of(&before, line))
    }

    /// Returns the boxes that the mover leaves, if their turn in this line ends in a double-deal.
    fn deal_in_turn(&self, play: &Play) -> Option<Gift> {
        self.turn(play).find_map(|kind| match kind {
            Deals(left) => Some(left),
            _ => None,
        })
    }

    fn is_declined(&self) -> bool {
        let reply = self.played.steps(self.position).nth(1);
        reply.is_some_and(|(before, line)| matches!(MoveKind::of(&before, line), Deals(_)))
    }
}

/// These stories are about who must open the first long chain, and need a proof.
impl Comparison<'_> {
    /// The `sacrifice` is what the better move gives away, if the played one was safe.
    fn control(&self, sacrifice: Option<Gift>) -> Option<Story> {
        let control_in =
            |play: &Play| play.proven.and_then(|_| Control::in_play(self.position, play));
        let bad = control_in(self.played)?;
        let good = control_in(self.better)?;
        let opens_in_bad = bad.opener == self.position.mover();
        let opens_in_good = good.opener == self.position.mover();
        if opens_in_bad && !opens_in_good {
            Some(self.loses_control(bad, good, sacrifice))
        } else if opens_in_bad && opens_in_good && bad.price() < good.price() {
            let wrong = tr!("coach-dots-cheap-control");
            Some(self.wrong_price(bad, good, wrong, tr!("coach-dots-makes-control-dear")))
        } else if !opens_in_bad && !opens_in_good && bad.price() > good.price() {
            let wrong = tr!("coach-dots-dear-control");
            Some(self.wrong_price(bad, good, wrong, tr!("coach-dots-makes-control-cheap")))
        } else {
            None
        }
    }

    fn loses_control(&self, bad: Control, good: Control, sacrifice: Option<Gift>) -> Story {
        let lost = bad.gift.size();
        let won = good.gift.size();
        let mut title = tr!("coach-title-loses-control", count = lost);
        let mut wrong = tr!("coach-dots-loses-control", count = lost);
        if bad.moves == 1 {
            title = tr!("coach-title-gives-boxes", count = lost);
            wrong = tr!("coach-dots-gives-away", count = lost);
        }
        let showing_better = |phrase| {
            let figure = Figure::Later(good.gift.boxes.clone());
            Account::new(phrase, self.better.up_to(good.moves), [figure])
        };
        let story = Story {
            idea: Some(Idea::ChainCount),
            title,
            wrong: Account::new(wrong, self.played.up_to(bad.moves), bad.gift.figure()),
            right: showing_better(tr!("coach-dots-wins-control", count = won)),
            nudge: tr!("coach-dots-nudge-count"),
            focus: self.beside_better(),
        };
        let Some(gift) = sacrifice else { return story };
        let right = tr!("coach-dots-sacrifice-wins", count = gift.size(), second = won);
        Story {
            idea: Some(Idea::Sacrifice),
            right: showing_better(right),
            nudge: tr!("coach-dots-nudge-sacrifice"),
            focus: gift.boxes,
            ..story
        }
    }

    fn wrong_price(&self, bad: Control, good: Control, wrong: Phrase, right: Phrase) -> Story {
        let groups = bad.chains.iter().map(|chain| Figure::Area(chain.boxes.clone()));
        Story {
            idea: Some(Idea::PriceOfControl),
            title: tr!("coach-title-wrong-price"),
            wrong: Account::new(wrong, self.played.up_to(bad.moves), groups),
            right: Account::new(right, self.better.up_to(good.moves), good.figures()),
            nudge: tr!("coach-dots-nudge-shape"),
            focus: self.beside_better(),
        }
    }
}
