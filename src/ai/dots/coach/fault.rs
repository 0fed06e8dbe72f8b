//! What is wrong with a move, beside a better one.

use super::MoveKind::{self, *};
use super::{Control, Gift, Play, with_reply};
use crate::ai::coach::{Idea, Reason};
use crate::ai::dots::offer::BoxOffer;
use crate::i18n::{Phrase, tr};
use crate::rules::Rules;
use crate::rules::dots::Position;

pub fn fault(position: &Position, played: &Play, better: &Play) -> Option<Reason> {
    // Each sentence is given the size of the gift that it is about, as `$count`.
    let about = |gift: &Gift, idea, phrase: Phrase| {
        let phrase = phrase.with("count", gift.size());
        Some(Reason::new(idea, phrase, with_reply(position, played)).showing(gift.figure()))
    };
    match (MoveKind::of(position, played.first()), MoveKind::of(position, better.first())) {
        (Takes, Deals(left)) => about(&left, Idea::DoubleDeal, tr!("coach-dots-takes-too-many")),
        (Takes, Takes) => {
            let left = deal_in_turn(position, better)?;
            if deal_in_turn(position, played).is_some_and(|other| other.size() <= left.size()) {
                return None;
            }
            about(&left, Idea::DoubleDeal, tr!("coach-dots-wrong-order"))
        }
        (Deals(left), Takes) => about(&left, Idea::PriceOfControl, tr!("coach-dots-overpays")),
        (Leaves(left), Takes | Deals(_)) => {
            about(&left, Idea::FreeBox, tr!("coach-dots-passes-up"))
        }
        (Gives(gift), Safe) => about(&gift, Idea::ThirdSide, tr!("coach-dots-third-side")),
        (Gives(gift), Gives(other))
            if can_be_declined(&gift)
                && (other.boxes == gift.boxes || is_declined(position, played)) =>
        {
            about(&gift, Idea::HardGift, tr!("coach-dots-soft-gift"))
        }
        (Gives(gift), Gives(other)) if gift.size() > other.size() => {
            about(&gift, Idea::RightChain, tr!("coach-dots-gives-too-many", second = other.size()))
        }
        (Gives(gift), Gives(other))
            if gift.offer.is_loony() && other.offer.fee > gift.offer.fee =>
        {
            about(&gift, Idea::RightChain, tr!("coach-dots-chain-before-loop"))
        }
        (Safe, Gives(_)) => {
            let phrase = tr!("coach-dots-safe-loses-control");
            lost_control(position, played, better, Idea::Sacrifice, phrase)
        }
        (Safe | Gives(_), Safe | Gives(_)) => lost_control(
            position,
            played,
            better,
            Idea::ChainCount,
            tr!("coach-dots-loses-control"),
        ),
        _ => None,
    }
}

/// Returns the boxes that the mover leaves, if their turn in this line ends in a double-deal.
fn deal_in_turn(position: &Position, play: &Play) -> Option<Gift> {
    let mut turn =
        play.steps(position).take_while(|(before, _)| before.mover() == position.mover());
    turn.find_map(|(before, line)| match MoveKind::of(&before, line) {
        Deals(left) => Some(left),
        _ => None,
    })
}

fn can_be_declined(gift: &Gift) -> bool {
    gift.offer == BoxOffer { coins: 2, fee: 2 }
}

fn is_declined(position: &Position, played: &Play) -> bool {
    played
        .steps(position)
        .nth(1)
        .is_some_and(|(before, reply)| matches!(MoveKind::of(&before, reply), Deals(_)))
}

/// Compares who opens the first long chain in the two lines, and at what price. `idea` and `phrase`
/// serve if the mover has to open it only in the line that was played.
fn lost_control(
    position: &Position,
    played: &Play,
    better: &Play,
    idea: Idea,
    phrase: Phrase,
) -> Option<Reason> {
    let control_in = |play: &Play| play.proven.and_then(|_| Control::in_play(position, play));
    let bad = control_in(played)?;
    let good = control_in(better)?;
    let opens_in_bad = bad.opener == position.mover();
    let opens_in_good = good.opener == position.mover();
    let (idea, phrase) = if opens_in_bad && !opens_in_good {
        (idea, phrase)
    } else if opens_in_bad && opens_in_good && bad.price() < good.price() {
        (Idea::PriceOfControl, tr!("coach-dots-cheap-control"))
    } else if !opens_in_bad && !opens_in_good && bad.price() > good.price() {
        (Idea::PriceOfControl, tr!("coach-dots-dear-control"))
    } else {
        return None;
    };
    Some(Reason::new(idea, bad.describe_in(phrase), played.up_to(bad.moves)).showing(bad.figures()))
}
