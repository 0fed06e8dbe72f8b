### What the coach says of a move. `docs/reference/coach.md` says when it gives each reason.
###
### Write for a twelve-year-old who has had no lesson. A sentence uses a term of the game's theory
### only if it explains that term, and a test holds the messages to that.

## Parts that the sentences below share. Each reads the arguments of the sentence that uses it.

# Every reason has this as its subject. $move is in notation. At a turning point, $mover says who
# made the move: "you", or "named" with the name in $player. Elsewhere it is "unsaid".
coach-move =
    { $mover ->
        [you] You played { $move }, which
        [named] { $player } played { $move }, which
       *[unsaid] { $move }
    }

# Every title has this as its subject.
coach-who =
    { $mover ->
        [you] You
       *[named] { $player }
    }

# These stand in $opponent where there is no player's name. None of them can begin a sentence, and
# a verb after $opponent must suit "you" too.
coach-you = you
coach-the-opponent = the opponent
coach-the-coach = the coach

coach-count =
    { $count ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $count }
    }
# A sentence with two numbers has its second in $second.
coach-second-count =
    { $second ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $second }
    }

## The size of a lead. $unit is what the game counts.

coach-whole-amount =
    { $unit ->
        [box] { $count } { $count ->
            [one] box
           *[other] boxes
        }
        [man] { $count } { $count ->
            [one] man
           *[other] men
        }
       *[point] { $count } { $count ->
            [one] point
           *[other] points
        }
    }
# $part is a decimal below 1.
coach-part-amount =
    { $unit ->
        [box] { $part } of a box
        [man] { $part } of a man
       *[point] { $part } of a point
    }

## Faults that no idea explains. $amount is one of the two messages above.

coach-costs = { coach-move } costs { $amount }.
coach-costs-about = { coach-move } costs about { $amount }.
coach-only-draws = { coach-move } only draws.
coach-loses-by-force = { coach-move } gives { $opponent } a sure win.
coach-lowers-chance = { coach-move } lowers the chance of a win from { $before }% to { $after }%.
coach-title-stronger-move = { coach-who } had a stronger move

## Dots and Boxes. A "big group" is a long chain or a loop, and a "ring" is a loop.

coach-boxes =
    { coach-count } { $count ->
        [one] box
       *[other] boxes
    }
coach-second-boxes =
    { coach-second-count } { $second ->
        [one] box
       *[other] boxes
    }

## Dots and Boxes: good moves

coach-dots-takes-one = { coach-move } takes a box.
coach-dots-takes-two = { coach-move } takes two boxes with one line.
coach-dots-takes-some = { coach-move } takes { coach-boxes }, with { coach-second-count } more on offer.
coach-dots-takes-offer = { coach-move } takes what is there for the taking.
coach-dots-takes-last = { coach-move } takes the last { coach-boxes }. Leaving them would gain nothing here.
coach-dots-leaves = { coach-move } leaves { coach-boxes } for the next player.
coach-dots-keeps-control = { coach-move } leaves { coach-boxes } on purpose. After taking them, { $opponent } must move again.
coach-dots-right-order = { coach-move } takes the other boxes first, and keeps { coach-count } to leave at the end.
coach-dots-safe = { coach-move } gives nothing away.
coach-dots-last-safe-line = { coach-move } uses up the safe lines, so the next player must give something away.
coach-dots-gives = { coach-move } gives the next player { coach-boxes }.
coach-dots-gives-only = { coach-move } gives away only { coach-boxes }.
coach-dots-gives-fewest = { coach-move } gives away { coach-boxes }, the fewest possible.
coach-dots-hard-gift = { coach-move } gives away { coach-boxes } in a way that leaves nothing to hand back.
coach-dots-gives-loop = { coach-move } gives away a ring of boxes. To get the next group too, { $opponent } must hand four back.
coach-dots-raises-price = { coach-move } gives away { coach-boxes }. To get the next group too, { $opponent } must hand { coach-second-count } back.
coach-dots-wins-control = { coach-move } makes { $opponent } the first to give away a big group. With best play, that is { coach-boxes }.
coach-dots-sacrifice = { coach-move } gives away { coach-boxes } on purpose, to change who must give away a big group later.
coach-dots-sacrifice-wins = { coach-move } gives away { coach-boxes } on purpose. With best play, { $opponent } must then give away { coach-second-count }.
coach-dots-makes-control-dear = { coach-move } shapes the big groups so that { $opponent } must hand more boxes back.
coach-dots-makes-control-cheap = { coach-move } shapes the big groups so that fewer boxes have to be handed back.

## Dots and Boxes: nudges

coach-dots-nudge-take = Look for a box that has three sides.
coach-dots-nudge-safe = Find a line that is not the third side of any box.
coach-dots-nudge-give = Count the boxes that a line here would give away.
# This one is the same whether taking or leaving is right, so that it gives nothing away.
coach-dots-nudge-take-or-leave = You can take these boxes or leave them. Whoever takes them must move again. Is that good or bad here?
coach-dots-nudge-leave = Leave these boxes, with a line that is one of their own sides.
coach-dots-nudge-order = Keep these boxes for last, so that you can choose to leave them.
coach-dots-nudge-hard-gift = Give these away, but so that they cannot be handed back.
coach-dots-nudge-loop = These boxes make a ring. What if you gave that away first?
coach-dots-nudge-count = Soon somebody must give away a big group of boxes. A line here decides who.
coach-dots-nudge-sacrifice = A small gift now can save a big one later. Look here.
coach-dots-nudge-shape = A line here changes the shape of the big groups of boxes.

## Dots and Boxes: faults, each with its title

coach-title-passes-up = { coach-who } missed { coach-boxes }
coach-dots-passes-up = { coach-move } leaves { coach-boxes } for { $opponent } to take.
coach-title-gives-boxes = { coach-who } gave away { coach-boxes }
coach-dots-gives-away = { coach-move } gives away { coach-boxes }.
coach-dots-gives-too-many = { coach-move } gives away { coach-boxes }. Another line gives away only { coach-second-count }.
coach-title-soft-gift = { coach-who } let two boxes be handed back
coach-dots-soft-gift = { coach-move } offers two boxes that { $opponent } can hand back. Whoever takes them must then move again.
coach-title-chain-before-loop = { coach-who } gave away the wrong boxes first
coach-dots-chain-before-loop = { coach-move } gives away a row of boxes. By handing two back, { $opponent } can get the next group too. In a ring of boxes, that would cost four.
coach-title-takes-too-many = { coach-who } took too many boxes
coach-dots-takes-too-many = { coach-move } goes for the last { coach-boxes }. Taking them means moving again, and here that is bad.
coach-dots-takes-and-gives = { coach-move } goes for the last { coach-boxes }. Taking them means moving again, and giving { $opponent } { coach-second-boxes }.
coach-title-leaves-badly = { coach-who } left boxes the wrong way
coach-dots-leaves-badly = { coach-move } leaves { coach-boxes }, but lets { $opponent } choose whether to take them or hand them back.
coach-title-wrong-order = { coach-who } took boxes in the wrong order
coach-dots-wrong-order = { coach-move } takes the boxes in the wrong order. It was best to leave { coach-count } at the end, and make { $opponent } move next.
coach-title-overpays = { coach-who } handed back { coach-boxes }
coach-dots-overpays = { coach-move } hands back { coach-boxes } to make { $opponent } move next. Here that is not worth it.
coach-title-loses-control = { coach-who } risked giving away { coach-boxes }
coach-dots-loses-control = { coach-move } runs out of good lines too soon. With best play, it leads to giving { $opponent } { coach-boxes } in one go.
coach-title-wrong-price = { coach-who } shaped the big groups badly
coach-dots-cheap-control = { coach-move } lets { $opponent } collect the big groups of boxes too cheaply. With other shapes, more boxes would have to be handed back.
coach-dots-dear-control = { coach-move } makes the big groups of boxes costly to collect. With other shapes, fewer boxes would have to be handed back.

## Tribe Squares. $squares is a number of squares, and $points what they are worth together.

coach-squares =
    { $squares ->
        [one] a square worth { $points } points
       *[other] { $squares } squares worth { $points } points
    }
# What one piece scores. Here $points has been multiplied by $multiplier.
coach-scoring =
    { $squares ->
        [one] a square worth { $points } points
       *[other] { $squares } squares at once, for { $points } points at ×{ $multiplier }
    }
coach-scoring-briefly =
    { $squares ->
        [one] a square
       *[other] { $squares } squares at once
    }

## Tribe Squares: good moves

coach-tribe-forms = { coach-move } forms { coach-scoring }.
coach-tribe-blocks = { coach-move } blocks { coach-scoring }.
coach-tribe-builds = { coach-move } builds towards { coach-scoring }.
coach-tribe-stops-streak = { coach-move } takes a corner that { $opponent } would need to make { coach-scoring-briefly }.
coach-tribe-double-threat = { coach-move } sets up { coach-count } ways to score, and only one can be blocked.
coach-tribe-stops-double-threat = { coach-move } stops { $opponent } from setting up { coach-count } ways to score.
coach-tribe-has-room = { coach-move } can still be a corner of { $count } squares.
coach-tribe-most-room = { coach-move } can still be a corner of { $count } squares, and no cell has more.
coach-tribe-threatens = { coach-move } threatens { coach-squares }.
coach-tribe-spoils = { coach-move } spoils { coach-squares } that { $opponent } had half built.
coach-tribe-takes-corner = { coach-move } takes a corner of { coach-squares }.
coach-tribe-takes-away = { coach-move } takes { coach-squares } away from { $opponent }.
coach-tribe-waits = { coach-move } waits on a cell that is of no use to either side.

## Tribe Squares: nudges

coach-tribe-nudge-square = These are three corners of a square.
coach-tribe-nudge-block = See what these pieces are about to finish.
coach-tribe-nudge-third-corner = These pieces are half of a square. Add a third corner.
coach-tribe-nudge-spoil = These pieces are growing into a square. Take one of its corners first.
coach-tribe-nudge-start-streak = One cell is the last corner of more than one square.
coach-tribe-nudge-keep-streak = Finish more than one square again, and your points are multiplied by even more.
coach-tribe-nudge-build = These pieces can grow into squares that share their last corner.
coach-tribe-nudge-double-threat = One piece can be the third corner of two squares.
coach-tribe-nudge-stop-double-threat = One more piece would give these two ways to score. Take that cell first.
coach-tribe-nudge-room = One of these cells can be a corner of many more squares.
coach-tribe-nudge-columns = The best move scores nothing yet. It is one of these cells.

## Tribe Squares: faults, each with its title

coach-title-concedes = { coach-who } did not block { coach-scoring-briefly }
coach-tribe-concedes = { coach-move } lets { $opponent } form { coach-scoring }.
coach-title-misses-squares = { coach-who } missed { coach-scoring-briefly }
coach-tribe-misses = { coach-move } misses { coach-scoring }.
coach-tribe-breaks-streak = { coach-move } misses { coach-scoring }. The ×{ $streak } drops back to ×1.
coach-title-allows-double-threat = { coach-who } allowed { coach-count } ways to score
coach-tribe-allows-double-threat = { coach-move } lets { $opponent } set up { coach-count } ways to score, and only one can be blocked.
coach-title-misses-double-threat = { coach-who } could have set up { coach-count } ways to score
coach-tribe-misses-double-threat = { coach-move } misses a move that sets up { coach-count } ways to score at once.
coach-title-allows-streak = { coach-who } allowed { coach-scoring-briefly }
coach-tribe-allows-streak = { coach-move } lets { $opponent } build towards { coach-scoring }.
coach-title-misses-streak = { coach-who } could have built { coach-scoring-briefly }
coach-tribe-misses-streak = { coach-move } misses the chance to build towards { coach-scoring }.
coach-title-lets-build = { coach-who } let a square grow
coach-tribe-lets-build = { coach-move } lets { $opponent } add a third corner to { coach-squares }.
coach-title-misses-threat = { coach-who } left a square half built
coach-tribe-misses-threat = { coach-move } misses the chance to add a third corner to { coach-squares }.
coach-title-little-room = { coach-who } chose a cell with little room
coach-tribe-little-room =
    { coach-move } has little room. It can be a corner of { coach-count } { $count ->
        [one] square
       *[other] squares
    }, and a better cell of { coach-second-count }.

## Checkers

coach-pieces =
    { $count ->
        [one] a piece
       *[other] { coach-count } pieces
    }
coach-safe-moves =
    { coach-count } { $count ->
        [one] safe move
       *[other] safe moves
    }
# $delay is the number of the mover's moves before an exchange. It is 0 for one that is at hand.
coach-delay =
    { $delay ->
        [0] { "" }
        [2] , two moves later
        [3] , three moves later
        [4] , four moves later
        [5] , five moves later
        [6] , six moves later
        [7] , seven moves later
        [8] , eight moves later
        [9] , nine moves later
       *[other] , { $delay } moves later
    }
coach-opposition = Here, whoever must step aside first loses. That is called the opposition.

## Checkers: an exchange in which a flying king is won, lost or made

coach-men =
    { $count ->
        [one] a man
       *[other] { coach-count } men
    }
coach-kings =
    { $count ->
        [one] a king
       *[other] { coach-count } kings
    }
coach-kings-and-men = { $kings } and { $men }
# $given and $taken are each one of the three messages above. $captures says whose captures there
# are, and $crowns who is left with a new king: "own" is the mover, and "theirs" the opponent.
coach-does-exchange =
    { $captures ->
        [own] takes { $taken }
        [theirs] gives up { $given }
       *[both] gives up { $given } for { $taken }
    }{ $crowns ->
        [own] , and makes a king
        [theirs] , and lets { $opponent } make a king
        [both] , and gives each side a new king
       *[none] { "" }
    }
coach-to-do-exchange =
    { $captures ->
        [own] take { $taken }
        [theirs] give up { $given }
       *[both] give up { $given } for { $taken }
    }{ $crowns ->
        [own] , and make a king
        [theirs] , though it lets { $opponent } make a king
        [both] , with a new king for each side
       *[none] { "" }
    }
coach-king-worth = A king is worth about three men.
coach-checkers-king-exchange = { coach-move } { coach-does-exchange }{ coach-delay }. { coach-king-worth }
coach-checkers-misses-king-exchange = { coach-move } misses a way to { coach-to-do-exchange }{ coach-delay }. { coach-king-worth }
coach-title-gives-away = { coach-who } gave away { $given }
coach-title-costly-swap = { coach-who } allowed a costly swap
coach-title-misses-gain = { coach-who } missed a way to get ahead

## Checkers: good moves

coach-checkers-wins-back = { coach-move } wins back { coach-pieces }{ coach-delay }.
coach-checkers-wins-free = { coach-move } wins { coach-pieces } for nothing{ coach-delay }.
coach-checkers-wins-exchange = { coach-move } wins { coach-pieces } for { coach-second-count }{ coach-delay }.
coach-checkers-sets-trap = { coach-move } leaves no way out, and comes out { coach-pieces } ahead{ coach-delay }.
coach-checkers-shot = { coach-move } gives up { coach-pieces } to take { coach-second-count }{ coach-delay }.
coach-checkers-prepares-shot = { coach-move } gets ready to give up { coach-pieces } and take { coach-second-count }{ coach-delay }.
coach-checkers-keeps-safe = { coach-move } gives nothing away.
coach-checkers-loses-fewer = { coach-move } loses fewer pieces.
coach-checkers-loses-less = { coach-move } loses less.
coach-checkers-loses-better = { coach-move } gives something up too, but leaves the other pieces better placed.
coach-checkers-avoids-shot = { coach-move } does not let { $opponent } give a little and take more.
coach-checkers-avoids-trap = { coach-move } stays out of that trap.
coach-checkers-uses-opposition = { coach-move } makes { $opponent } step aside, and get caught. { coach-opposition }
coach-checkers-trades-for-opposition = { coach-move } swaps pieces, and then makes { $opponent } step aside. { coach-opposition }
coach-checkers-trades-to-win = { coach-move } swaps pieces, and what is left is a sure win.
coach-checkers-wins-by-force = { coach-move } leads to a sure win.
coach-checkers-holds-ending = { coach-move } does not let { $opponent } force a win.
coach-checkers-wins-game = { coach-move } wins the game.
coach-checkers-only-move = { coach-move } is the only move.
coach-checkers-man-for-king = { coach-move } swaps a man for a king.
coach-checkers-king-for-man = { coach-move } swaps a king for a man.
coach-checkers-trades-ahead = { coach-move } swaps pieces evenly, which helps the side that is ahead.
coach-checkers-trades-evenly = { coach-move } swaps pieces evenly.
coach-checkers-better-trade = { coach-move } leads to an even swap that leaves the other pieces better placed.
coach-checkers-avoids-trade = { coach-move } keeps the pieces on the board for now.
coach-checkers-captures = { coach-move } captures { coach-pieces }.
coach-checkers-forces-capture = { coach-move } gives up a piece, which must be taken.
coach-checkers-crowns = { coach-move } makes a king.
coach-checkers-runs-for-crown = { coach-move } is on the way to a king on { $square }.
coach-checkers-delays-crown = { coach-move } makes { $opponent } wait longer for a king.
coach-checkers-guards-back-row = { coach-move } keeps the back row at home, to guard against kings.
coach-checkers-keeps-moves = { coach-move } keeps more room, with { coach-safe-moves } to choose from.
coach-checkers-blocks = { coach-move } leaves { $opponent } without a move.
coach-checkers-stops-capture = { coach-move } stops a piece from being jumped.
coach-checkers-threatens = { coach-move } threatens to jump a piece.
coach-checkers-king-closer = { coach-move } brings a king closer to the enemy.
coach-checkers-king-to-centre = { coach-move } brings a king toward the centre.
coach-checkers-king-waits = { coach-move } waits with a king.
coach-checkers-takes-long-diagonal = { coach-move } puts a king on the long diagonal, from corner to corner.
coach-checkers-keeps-long-diagonal = { coach-move } keeps a king on the long diagonal, from corner to corner.
coach-checkers-king-to-new-diagonal = { coach-move } gives a king a new diagonal to watch.
coach-checkers-heads-for-crown = { coach-move } heads for the far row, to make a king.
coach-checkers-man-to-centre = { coach-move } brings a man toward the centre.
coach-checkers-keeps-back-row = { coach-move } moves a man forward, and leaves the back row at home.
coach-checkers-advances = { coach-move } moves a man forward.

## Checkers: nudges. Each goes with a ring round the piece to move.

coach-checkers-nudge-capture = This piece can capture.
coach-checkers-nudge-shot = Give a piece away, and see where the capture has to land.
coach-checkers-nudge-trap = This piece can make a threat that has no good answer.
coach-checkers-nudge-defend = One of your pieces is about to be jumped. This piece can stop that.
coach-checkers-nudge-safe = Check what could be jumped after your move. This piece has a move that gives nothing away.
coach-checkers-nudge-lose-least = It is best to give something up here, but not just anywhere. Look at this piece.
coach-checkers-nudge-avoid-shot = Watch out for a gift that costs you more than it gives. This piece has a safer move.
coach-checkers-nudge-avoid-trap = Do not let a piece get trapped. This piece has a safer move.
coach-checkers-nudge-trade = This piece can start a good swap.
coach-checkers-nudge-avoid-trade = You do not have to swap pieces. Try this one.
coach-checkers-nudge-crown = This piece can become a king.
coach-checkers-nudge-delay-crown = An enemy man is heading for your back row. Moving this piece slows it down.
coach-checkers-nudge-back-row = Leave your back row at home. This piece can move instead.
coach-checkers-nudge-keep-moves = Keep some safe moves for later. Start with this piece.
coach-checkers-nudge-opposition = Whoever must step aside first loses. Start with this piece.
coach-checkers-nudge-ending = This ending can be won. Start with this piece.
coach-checkers-nudge-hold = This ending can still be saved. Start with this piece.
coach-checkers-nudge-piece = Look at what this piece can do.

## Checkers: faults, each with its title

coach-title-gives-pieces = { coach-who } gave away { coach-pieces }
coach-checkers-hangs = { coach-move } lets { $opponent } take { coach-pieces }.
coach-title-bad-trade = { coach-who } gave { coach-pieces } for { coach-second-count }
coach-checkers-bad-trade = { coach-move } gives up { coach-pieces }, and gets only { coach-second-count } back.
coach-title-allows-shot = { coach-who } allowed a { coach-second-count }-for-{ coach-count }
coach-checkers-allows-shot = { coach-move } lets { $opponent } give up { coach-pieces } and take { coach-second-count }{ coach-delay }.
coach-title-allows-trap = { coach-who } walked into a trap
coach-checkers-allows-trap = { coach-move } lets { $opponent } trap and win { coach-pieces }{ coach-delay }.
coach-title-misses-capture = { coach-who } missed a capture
coach-checkers-misses-capture = { coach-move } misses a capture that wins { coach-pieces }{ coach-delay }.
coach-title-misses-trap = { coach-who } let a piece get away
coach-checkers-misses-trap = { coach-move } misses a threat that wins { coach-pieces }{ coach-delay }.
coach-title-misses-shot = { coach-who } missed a { coach-second-count }-for-{ coach-count }
coach-checkers-misses-shot = { coach-move } misses a way to give up { coach-pieces } and take { coach-second-count }{ coach-delay }.
coach-title-trades-to-lose = { coach-who } swapped into a lost ending
coach-checkers-gives-opposition = { coach-move } allows a swap that lets { $opponent } win. { coach-opposition }
coach-title-misses-win = { coach-who } let a win slip away
coach-checkers-misses-opposition-and-draws = { coach-move } lets { $opponent } get away with a draw. { coach-opposition }
coach-checkers-misses-opposition-and-loses = { coach-move } misses a sure win, and even lets { $opponent } win. { coach-opposition }
coach-checkers-misses-win-and-draws = { coach-move } misses a sure win, and lets { $opponent } get away with a draw.
coach-checkers-misses-win-and-loses = { coach-move } misses a sure win, and even lets { $opponent } win.
coach-title-loses-ending = { coach-who } could have saved the ending
coach-checkers-loses-ending = { coach-move } gives { $opponent } a sure win. The game could still be saved.
coach-title-leaves-back-row = { coach-who } left the back row early
coach-checkers-leaves-back-row = { coach-move } leaves the back row, and lets { $opponent } make a king on { $square }.
coach-checkers-opens-back-row = { coach-move } opens a gap in the back row, where { $opponent } could make a king.
coach-title-allows-crown = { coach-who } let a man through to be a king
coach-checkers-allows-crown = { coach-move } lets { $opponent } make a king on { $square }.
coach-title-misses-crown = { coach-who } missed a run for a king
coach-checkers-misses-crown = { coach-move } misses a quicker way to a king.
coach-title-poor-trade = { coach-who } made a poor swap
coach-checkers-trades-behind = { coach-move } leads to a swap while behind. With fewer pieces left, a missing one matters more.
coach-checkers-trades-to-lose = { coach-move } leads to a swap, and what is left is a sure loss.
coach-checkers-wrong-trade = { coach-move } leads to a swap, but there was a better one.
coach-checkers-poor-trade = { coach-move } leads to an even swap that leaves the other pieces worse placed.
coach-title-misses-trade = { coach-who } missed a good swap
coach-checkers-misses-trade = { coach-move } misses an even swap that leaves the other pieces better placed.
coach-title-runs-short = { coach-who } ran short of safe moves
coach-checkers-runs-short =
    { coach-move } runs short of room. { $count ->
        [0] Soon every move loses a piece.
        [one] Soon only one move is safe.
       *[other] Soon only { coach-count } moves are safe.
    }

## The title of a good move. $idea is the idea's name in the commands' output.

coach-praise =
    { $idea ->
        [free-box] { coach-who } took the boxes on offer
        [third-side] { coach-who } found a safe line
        [right-chain] { coach-who } gave away the right boxes
        [double-deal] { coach-who } left the last boxes on purpose
        [hard-gift] { coach-who } gave two boxes the clever way
        [price-of-control] { coach-who } knew when to take every box
        [chain-count] { coach-who } found the line that mattered
        [sacrifice] { coach-who } gave a little to get a lot
        [square] { coach-who } finished a square
        [block] { coach-who } blocked a square
        [room] { coach-who } took the cell with most room
        [double-threat] { coach-who } set up two ways to score
        [stop-double-threat] { coach-who } stopped two ways to score
        [start-streak] { coach-who } went for several squares at once
        [keep-streak] { coach-who } made several squares again
        [stop-streak] { coach-who } blocked several squares at once
        [free-piece] { coach-who } took what was left open
        [hanging] { coach-who } saved a piece
        [shot] { coach-who } gave a little to take more
        [trap] { coach-who } set a trap
        [trade] { coach-who } made a good swap
        [crown] { coach-who } made a king
        [opposition] { coach-who } found the winning move
        [won-ending] { coach-who } found the winning move
       *[other] { coach-who } found a strong move
    }

## The names of the ideas, as they stand after "The idea:" and "Practise"

coach-idea-free-box = a box for the taking
coach-idea-third-side = the third side
coach-idea-right-chain = which boxes to give away
coach-idea-double-deal = leaving the last two boxes
coach-idea-hard-gift = a gift that cannot be declined
coach-idea-price-of-control = when to hand boxes back
coach-idea-chain-count = who gives away the first big group
coach-idea-sacrifice = giving a little to get a lot
coach-idea-square = a square to finish
coach-idea-block = a square to block
coach-idea-room = room for squares
coach-idea-double-threat = two ways to score
coach-idea-stop-double-threat = stopping two ways to score
coach-idea-start-streak = two squares at once
coach-idea-keep-streak = two squares at once, again and again
coach-idea-stop-streak = stopping two squares at once
coach-idea-free-piece = a piece for the taking
coach-idea-hanging = keeping your pieces safe
coach-idea-shot = the two-for-one
coach-idea-stop-shot = seeing a two-for-one coming
coach-idea-trap = a piece that cannot get away
coach-idea-trade = when to swap pieces
coach-idea-back-row = the back row
coach-idea-crown = the race for a king
coach-idea-opposition = who must step aside
coach-idea-won-ending = playing the ending

## The review's summary

review-you-won = You won
review-you-lost = You lost
review-player-won = { $player } won
review-unfinished = Not finished
review-your-accuracy = Your accuracy
review-players-accuracy = { $player }’s accuracy
review-graph-title = Who was ahead
review-checked = { $percent } checked
review-moments = Where it turned
review-moment-detail =
    Move { $number } · { $mark ->
        [good] a good move
        [inaccuracy] a small slip
        [mistake] a mistake
       *[blunder] a blunder
    }
# A screen reader says this for a moment's card.
review-moment = { $title }. { $detail }
review-good-move = A good move: { $reason }
review-searching = The coach is checking every move…
review-no-mistake = The coach found no serious mistake.
review-lost-from-start = This game could not be saved. From the very first move, { $winner } could win with perfect play.
review-lost-from-start-and-by-slips = From the very first move, { $winner } could win with perfect play. Small slips then made the gap wider.
review-lost-by-slips = No single move lost this game. It slipped away a little at a time.
review-lost-off-the-board = When this game ended, it was not lost on the board.

## Hints

coach-hint = Hint: { $advice }
coach-hint-searching = Looking for a good move…
coach-hint-refused = A hint is for a person's own turn.

## Why the engine refuses a job

coach-job-game-over = The game has ended.
coach-job-not-two-players = Only games of two players can be judged.
# $text is the move as it was given, and $reason a sentence.
coach-job-bad-move = { $text }: { $reason }
coach-job-turn-ended = The turn has ended before the last of these moves.
coach-job-empty-candidate = A candidate needs a move.

## The engine on the study board

coach-study-to-move = { $colour } to move
# $typed is the part of a move that has been typed so far.
coach-study-typing = { $typed }, then Enter
coach-study-depth = depth { $depth }
# $fact is the name of an opening, or the scores.
coach-study-fact-and-depth = { $fact } · depth { $depth }
coach-study-play-line = Play line { $number }
coach-study-win-in = win in { $moves }
coach-study-loss-in = loss in { $moves }
coach-study-win-by = win by { $margin }
coach-study-loss-by = loss by { $margin }
coach-study-draw = draw

## The endgame tables

coach-tables-heading = { $game }: endings of { $pieces } pieces
# $rules is the name of the rule set that was last chosen. $pieces is 3 or 4.
coach-tables-offer = { $rules }: the strongest opponent, hints and reviews are exact with { $pieces } pieces. One more takes a few minutes to work out, and up to 360 MB.
coach-tables-build = Build the tables
coach-tables-progress = { $percent }% built. You can play meanwhile.
coach-tables-cancel = Cancel the build
coach-tables-ready = { $rules }: the tables are ready.
coach-tables-crashed = The build ran into a fault.
coach-tables-no-folder = There is no folder for the tables. Set QUADRILLE_HOME.
# $reason is in the system's own words.
coach-tables-unwritable = The tables cannot be written to { $folder }: { $reason }.
