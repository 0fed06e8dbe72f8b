//! What is good about a move.

use super::{Control, Gift, MoveKind, Play, with_reply};
use crate::ai::coach::{Advice, Figure, Idea, Reason};
use crate::ai::dots::offer::{BoxOffer, Harvest, safe_lines};
use crate::i18n::tr;
use crate::rules::dots::Position;
use crate::rules::{Point, Rules};

pub fn merit(position: &Position, good: &Play) -> Advice {
    let shown = with_reply(position, good);
    match MoveKind::of(position, good.first()) {
        MoveKind::Takes => capture(position, good),
        MoveKind::Deals(gift) => {
            let phrase = tr!("coach-dots-keeps-control", count = gift.size());
            Reason::new(Idea::DoubleDeal, phrase, shown)
                .showing(gift.figure())
                .nudging(tr!("coach-dots-nudge-take-or-leave"), gift.boxes)
        }
        MoveKind::Leaves(gift) => {
            Reason::new(None, tr!("coach-dots-leaves", count = gift.size()), shown)
                .nudging(tr!("coach-dots-nudge-take-or-leave"), gift.boxes)
        }
        MoveKind::Safe => safe(position, good),
        MoveKind::Gives(gift) => give(position, good, gift),
    }
}

fn capture(position: &Position, good: &Play) -> Advice {
    let harvest = Harvest::of(position);
    let offered = Gift::on(position);
    let has_choice = harvest.deal.is_some() && harvest.free_capture(position).is_none();
    if has_choice && position.options().players == 2 && harvest.rest.outcome().is_none() {
        let phrase = tr!("coach-dots-takes-last", count = offered.size());
        return Reason::new(Idea::PriceOfControl, phrase, with_reply(position, good))
            .showing(offered.figure())
            .nudging(tr!("coach-dots-nudge-take-or-leave"), offered.boxes);
    }
    let mut after = *position;
    let claimed = after.play(good.first()).claimed().count();
    let phrase = match (claimed, offered.size() - claimed) {
        (1, 0) => tr!("coach-dots-takes-one"),
        (_, 0) => tr!("coach-dots-takes-two"),
        (_, more) => tr!("coach-dots-takes-some", count = claimed, second = more),
    };
    let keeps_turn =
        |(before, line): &(Position, _)| before.after(*line).mover() == position.mover();
    let captures = good.up_to(good.steps(position).take_while(keeps_turn).count());
    Reason::new(Idea::FreeBox, phrase, captures)
        .showing(offered.figure())
        .nudging(tr!("coach-dots-nudge-take"), offered.boxes)
}

/// Returns the opening of the first long chain, if best play is known and hands it to the mover.
fn control_won(position: &Position, good: &Play) -> Option<Control> {
    good.proven
        .and_then(|_| Control::in_play(position, good))
        .filter(|control| control.opener != position.mover())
}

fn safe(position: &Position, good: &Play) -> Advice {
    let beside: Vec<Point> = position.options().boxes_beside(good.first()).collect();
    if let Some(control) = control_won(position, good) {
        let phrase = tr!("coach-dots-wins-control", count = control.gift.size());
        return Reason::new(Idea::ChainCount, phrase, good.up_to(control.moves))
            .showing([Figure::Later(control.gift.boxes)])
            .nudging(tr!("coach-dots-nudge-count"), beside);
    }
    let phrase = if safe_lines(&position.after(good.first())).is_empty() {
        tr!("coach-dots-last-safe-line")
    } else {
        tr!("coach-dots-safe")
    };
    Reason::new(Idea::ThirdSide, phrase, good.up_to(1))
        .nudging(tr!("coach-dots-nudge-safe"), beside)
}

fn give(position: &Position, good: &Play, gift: Gift) -> Advice {
    let given = gift.size();
    let shown = with_reply(position, good);
    let gives_less = |line| Harvest::of(&position.after(line)).offer.coins < gift.offer.coins;
    let is_least = !position.legal_moves().into_iter().any(gives_less);
    let is_duel = position.options().players == 2;
    let has_safe_line = !safe_lines(position).is_empty();
    let reason = match (gift.offer, control_won(position, good)) {
        (_, Some(control)) if has_safe_line => {
            let phrase =
                tr!("coach-dots-sacrifice-wins", count = given, second = control.gift.size());
            Reason::new(Idea::Sacrifice, phrase, good.up_to(control.moves))
        }
        _ if has_safe_line && is_duel => {
            Reason::new(Idea::Sacrifice, tr!("coach-dots-sacrifice", count = given), shown)
        }
        (BoxOffer { coins: 2, fee: 0 }, _) if is_duel => {
            Reason::new(Idea::HardGift, tr!("coach-dots-hard-gift", count = given), shown)
        }
        _ if is_least => {
            Reason::new(Idea::RightChain, tr!("coach-dots-gives-fewest", count = given), shown)
        }
        (BoxOffer { fee: fee @ 1.., .. }, _) if is_duel => {
            let phrase = tr!("coach-dots-raises-price", count = given, second = fee as usize);
            Reason::new(Idea::RightChain, phrase, shown)
        }
        _ => Reason::new(None, tr!("coach-dots-gives", count = given), shown),
    };
    let nudge = match reason.idea {
        Some(Idea::Sacrifice) => tr!("coach-dots-nudge-sacrifice"),
        Some(Idea::HardGift) => tr!("coach-dots-nudge-hard-gift"),
        _ => tr!("coach-dots-nudge-give"),
    };
    reason.showing(gift.figure()).nudging(nudge, gift.boxes)
}
