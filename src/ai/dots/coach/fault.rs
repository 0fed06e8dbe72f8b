//! What is wrong with a move, beside a better one.

use super::Deed::{self, *};
use super::{Control, Gift, Play, with_reply};
use crate::ai::coach::{Idea, Reason};
use crate::ai::dots::offer::Offer;
use crate::rules::Rules;
use crate::rules::dots::Position;

pub fn fault(position: &Position, played: &Play, better: &Play) -> Option<Reason> {
    let named = |idea, phrase: String, gift: &Gift| {
        Some(Reason::new(idea, phrase, with_reply(position, played)).showing(gift.figure()))
    };
    match (Deed::of(position, played.first()), Deed::of(position, better.first())) {
        (Takes, Deals(left)) => {
            let phrase = format!(
                "takes the last {}, which means moving next. That gives control to the opponent",
                left.words()
            );
            named(Idea::DoubleDeal, phrase, &left)
        }
        (Takes, Takes) => {
            let deal = |play: &Play| {
                let mut turn = play
                    .steps(position)
                    .take_while(|(before, _)| before.mover() == position.mover());
                turn.find_map(|(before, line)| {
                    if let Deals(left) = Deed::of(&before, line) { Some(left) } else { None }
                })
            };
            let left = deal(better)
                .filter(|it| deal(played).is_none_or(|other| other.boxes.len() > it.boxes.len()))?;
            let phrase = format!(
                "takes the boxes in the wrong order. Control could have been kept by leaving {}",
                left.words()
            );
            named(Idea::DoubleDeal, phrase, &left)
        }
        (Deals(left), Takes) => {
            let phrase =
                format!("gives up {} for control, which is not worth so much here", left.words());
            named(Idea::PriceOfControl, phrase, &left)
        }
        (Leaves(left), Takes | Deals(_)) => named(
            Idea::FreeBox,
            format!("passes up a box, and leaves {} for the opponent", left.words()),
            &left,
        ),
        (Gives(gift), Safe) => {
            let phrase = format!(
                "draws a third side, and gives away {} while a safe line is left",
                gift.words()
            );
            named(Idea::ThirdSide, phrase, &gift)
        }
        (Gives(gift), Gives(other))
            if can_be_declined(&gift)
                && (other.boxes == gift.boxes || is_declined(position, played)) =>
        {
            let phrase =
                "opens two boxes from their end, so the opponent can decline them and keep control";
            named(Idea::HardGift, phrase.into(), &gift)
        }
        (Gives(gift), Gives(other)) if gift.boxes.len() > other.boxes.len() => named(
            Idea::RightChain,
            format!("gives away {}, when a gift of {} would do", gift.words(), other.words()),
            &gift,
        ),
        (Gives(gift), Gives(other))
            if gift.offer.is_loony() && other.offer.fee > gift.offer.fee =>
        {
            let phrase = "opens a chain, in which the opponent keeps control for two boxes. In a loop that costs four";
            named(Idea::RightChain, phrase.into(), &gift)
        }
        (Safe, Gives(_)) => {
            lost_control(position, played, better, Idea::Sacrifice, "is safe, but loses")
        }
        (Safe | Gives(_), Safe | Gives(_)) => {
            lost_control(position, played, better, Idea::ChainCount, "loses")
        }
        _ => None,
    }
}

fn can_be_declined(gift: &Gift) -> bool {
    gift.offer == Offer { coins: 2, fee: 2 }
}

fn is_declined(position: &Position, played: &Play) -> bool {
    played
        .steps(position)
        .nth(1)
        .is_some_and(|(before, reply)| matches!(Deed::of(&before, reply), Deals(_)))
}

fn lost_control(
    position: &Position,
    played: &Play,
    better: &Play,
    idea: Idea,
    loses: &str,
) -> Option<Reason> {
    let opened = |play: &Play| play.proven.and_then(|_| Control::in_play(position, play));
    let (bad, good) = (opened(played)?, opened(better)?);
    let (idea, verdict, rest) = match [&bad, &good].map(|it| it.opener == position.mover()) {
        [true, false] => {
            (idea, format!("{loses} the fight for control"), "the opponent is handed the first")
        }
        [true, true] if bad.price() < good.price() => (
            Idea::PriceOfControl,
            "makes control cheap for the opponent".into(),
            "more would cost more boxes to hand back",
        ),
        [false, false] if bad.price() > good.price() => (
            Idea::PriceOfControl,
            "makes control dear".into(),
            "fewer would cost fewer boxes to hand back",
        ),
        _ => return None,
    };
    let phrase = format!("{verdict}. Best play leaves {}, and {rest}", bad.words());
    Some(Reason::new(idea, phrase, played.up_to(bad.moves)).showing(bad.figures()))
}
