//! What is good about a move.

use super::{Control, Deed, Gift, Play, count_boxes, with_reply};
use crate::ai::coach::{Advice, Idea, Reason, number};
use crate::ai::dots::offer::{Harvest, Offer, safe_lines};
use crate::rules::dots::Position;
use crate::rules::{Point, Rules};

/// The same whichever is right, so that it gives nothing away.
const TAKE_OR_LEAVE: &str =
    "These boxes can be taken or left. Who has to open the next chain, and what is it worth?";

pub fn merit(position: &Position, good: &Play) -> Advice {
    let (line, shown) = (good.first(), with_reply(position, good));
    let beside = Vec::from_iter(position.options().boxes_beside(line));
    match Deed::of(position, line) {
        Deed::Takes => capture(position, good),
        Deed::Deals(gift) => {
            let phrase = format!("gives up {} to keep control", gift.words());
            Reason::new(Idea::DoubleDeal, phrase, shown)
                .showing(gift.figure())
                .nudging(TAKE_OR_LEAVE, gift.boxes)
        }
        Deed::Leaves(gift) => {
            let phrase = format!("leaves {} for the next player", gift.words());
            Reason::new(None, phrase, shown).nudging(TAKE_OR_LEAVE, gift.boxes)
        }
        Deed::Safe => safe(position, good, beside),
        Deed::Gives(gift) => give(position, good, gift),
    }
}

fn capture(position: &Position, good: &Play) -> Advice {
    let (mut after, harvest, all) = (*position, Harvest::of(position), Gift::on(position));
    let claimed = after.play(good.first()).claimed().count();
    let takes_on = |(before, line): &(Position, _)| before.after(*line).mover() == position.mover();
    let run = good.up_to(good.steps(position).take_while(takes_on).count());
    let has_choice = harvest.deal.is_some() && harvest.free_capture(position).is_none();
    if has_choice && position.options().players == 2 && harvest.rest.outcome().is_none() {
        let phrase =
            format!("takes the last {}: control is worth no more than they are", all.words());
        let reason = Reason::new(Idea::PriceOfControl, phrase, with_reply(position, good));
        return reason.showing(all.figure()).nudging(TAKE_OR_LEAVE, all.boxes);
    }
    let phrase = match (claimed, all.boxes.len() - claimed) {
        (1, 0) => "takes a box".into(),
        (_, 0) => "takes two boxes with one line".into(),
        (_, more) => format!("takes {}, with {} more on offer", count_boxes(claimed), number(more)),
    };
    Reason::new(Idea::FreeBox, phrase, run)
        .showing(all.figure())
        .nudging("Look for a box that has three sides.", all.boxes)
}

/// Who is handed the first long chain, if best play is known and that is the mover.
fn control_won(position: &Position, good: &Play) -> Option<Control> {
    good.proven
        .and_then(|_| Control::in_play(position, good))
        .filter(|it| it.opener != position.mover())
}

fn safe(position: &Position, good: &Play, beside: Vec<Point>) -> Advice {
    if let Some(control) = control_won(position, good) {
        let phrase = format!(
            "wins the fight for control. Best play leaves {}, and the opponent has to open the first",
            control.words()
        );
        let reason = Reason::new(Idea::ChainCount, phrase, good.up_to(control.moves));
        return reason.showing(control.figures()).nudging(
            "Count the long chains. A line here decides who must open the first.",
            beside,
        );
    }
    let phrase = match safe_lines(&position.after(good.first())).len() {
        0 => "uses up the safe lines, so the next player must give something away",
        _ => "gives nothing away",
    };
    Reason::new(Idea::ThirdSide, phrase, good.up_to(1))
        .nudging("Find a line that is the third side of no box.", beside)
}

fn give(position: &Position, good: &Play, gift: Gift) -> Advice {
    let (given, shown) = (gift.words(), with_reply(position, good));
    let gives_less = |line| Harvest::of(&position.after(line)).offer.coins < gift.offer.coins;
    let is_least = !position.legal_moves().into_iter().any(gives_less);
    let (is_duel, has_safe_line) =
        (position.options().players == 2, !safe_lines(position).is_empty());
    let reason = match (gift.offer, control_won(position, good)) {
        (_, Some(control)) if has_safe_line => {
            let phrase = format!(
                "sacrifices {given} to win control. Best play leaves {}, and the opponent has to open the first",
                control.words()
            );
            Reason::new(Idea::Sacrifice, phrase, good.up_to(control.moves))
        }
        _ if has_safe_line && is_duel => Reason::new(
            Idea::Sacrifice,
            format!("sacrifices {given} in the fight for control"),
            shown,
        ),
        (Offer { coins: 2, fee: 0 }, _) if is_duel => Reason::new(
            Idea::HardGift,
            "gives away two boxes in a way that cannot be declined",
            shown,
        ),
        _ if is_least => {
            Reason::new(Idea::RightChain, format!("gives away {given}, the fewest possible"), shown)
        }
        (Offer { fee: fee @ 1.., .. }, _) if is_duel => {
            let phrase = format!(
                "offers {given} now, so that keeping control costs the opponent {}",
                number(fee as usize)
            );
            Reason::new(Idea::RightChain, phrase, shown)
        }
        _ => Reason::new(None, format!("gives the next player {given}"), shown),
    };
    let nudge = match reason.idea {
        Some(Idea::Sacrifice) => "A safe line is not always best. What would a gift here change?",
        Some(Idea::HardGift) => "Give these away, but leave no choice about taking them.",
        _ => "Something has to be given away. Weigh what these would cost.",
    };
    reason.showing(gift.figure()).nudging(nudge, gift.boxes)
}
