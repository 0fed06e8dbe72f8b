### What the coach says of a move. `docs/reference/coach.md` says when it gives each reason.

## Parts that the sentences below share. Each reads the arguments of the sentence that uses it.

# Every reason has this as its subject. $move is in notation. At a turning point, $mover says who
# made the move: "you", or "named" with the name in $player. Elsewhere it is "unsaid".
coach-move =
    { $mover ->
        [you] You played { $move }, which
        [named] { $player } played { $move }, which
       *[unsaid] { $move }
    }

# These two stand in $opponent where there is no player's name.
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
coach-loses-by-force = { coach-move } loses by force.
coach-lowers-chance = { coach-move } lowers the chance of a win from { $before }% to { $after }%.
# $reason is one of the sentences above, and $moves a list in notation.
coach-engine-goes-on = { $reason } The engine goes on { $moves }.

## Dots and Boxes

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
# The long chains and the loops that stand when the first of them is opened. $count is the number of
# long chains, and $second that of loops.
coach-chains =
    { $second ->
        [0] { coach-long-chains }
        [one] { coach-long-chains } and one loop
       *[other] { coach-long-chains } and { coach-second-count } loops
    }
coach-long-chains =
    { coach-count } { $count ->
        [one] long chain
       *[other] long chains
    }

## Dots and Boxes: good moves

coach-dots-keeps-control = { coach-move } gives up { coach-boxes } to keep control.
coach-dots-leaves = { coach-move } leaves { coach-boxes } for the next player.
coach-dots-takes-last = { coach-move } takes the last { coach-boxes }: control is worth no more than they are.
coach-dots-takes-one = { coach-move } takes a box.
coach-dots-takes-two = { coach-move } takes two boxes with one line.
coach-dots-takes-some = { coach-move } takes { coach-boxes }, with { coach-second-count } more on offer.
coach-dots-wins-control = { coach-move } wins the fight for control. Best play leaves { coach-chains }, and { $opponent } has to open the first.
coach-dots-last-safe-line = { coach-move } uses up the safe lines, so the next player must give something away.
coach-dots-safe = { coach-move } gives nothing away.
coach-dots-sacrifice-wins =
    { coach-move } sacrifices { $boxes ->
        [1] one box
        [2] two boxes
        [3] three boxes
        [4] four boxes
        [5] five boxes
        [6] six boxes
        [7] seven boxes
        [8] eight boxes
        [9] nine boxes
       *[other] { $boxes } boxes
    } to win control. Best play leaves { coach-chains }, and { $opponent } has to open the first.
coach-dots-sacrifice = { coach-move } sacrifices { coach-boxes } in the fight for control.
coach-dots-hard-gift = { coach-move } gives away two boxes in a way that cannot be declined.
coach-dots-gives-fewest = { coach-move } gives away { coach-boxes }, the fewest possible.
coach-dots-raises-price = { coach-move } offers { coach-boxes } now, so that keeping control costs { $opponent } { coach-second-count }.
coach-dots-gives = { coach-move } gives the next player { coach-boxes }.

## Dots and Boxes: nudges

# This one is the same whether taking or leaving is right, so that it gives nothing away.
coach-dots-nudge-take-or-leave = These boxes can be taken or left. Who has to open the next chain, and what is it worth?
coach-dots-nudge-take = Look for a box that has three sides.
coach-dots-nudge-count = Count the long chains. A line here decides who must open the first.
coach-dots-nudge-safe = Find a line that is the third side of no box.
coach-dots-nudge-sacrifice = A safe line is not always best. What would a gift here change?
coach-dots-nudge-hard-gift = Give these away, but leave no choice about taking them.
coach-dots-nudge-give = Something has to be given away. Weigh what these would cost.

## Dots and Boxes: faults

coach-dots-takes-too-many = { coach-move } takes the last { coach-boxes }, which means moving next. That gives control to { $opponent }.
coach-dots-wrong-order = { coach-move } takes the boxes in the wrong order. Control could have been kept by leaving { coach-boxes }.
coach-dots-overpays = { coach-move } gives up { coach-boxes } for control, which is not worth so much here.
coach-dots-passes-up = { coach-move } passes up a box, and leaves { coach-boxes } for { $opponent }.
coach-dots-third-side = { coach-move } draws a third side, and gives away { coach-boxes } while a safe line is left.
coach-dots-soft-gift = { coach-move } opens two boxes from their end, so { $opponent } can decline them and keep control.
coach-dots-gives-too-many = { coach-move } gives away { coach-boxes }, when a gift of { coach-second-boxes } would do.
coach-dots-chain-before-loop = { coach-move } opens a chain, in which { $opponent } keeps control for two boxes. In a loop that costs four.
coach-dots-safe-loses-control = { coach-move } is safe, but loses the fight for control. Best play leaves { coach-chains }, and { $opponent } is handed the first.
coach-dots-loses-control = { coach-move } loses the fight for control. Best play leaves { coach-chains }, and { $opponent } is handed the first.
coach-dots-cheap-control = { coach-move } makes control cheap for { $opponent }. Best play leaves { coach-chains }, and more would cost more boxes to hand back.
coach-dots-dear-control = { coach-move } makes control dear. Best play leaves { coach-chains }, and fewer would cost fewer boxes to hand back.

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

## Tribe Squares: good moves

coach-tribe-forms = { coach-move } forms { coach-scoring }.
coach-tribe-blocks = { coach-move } blocks { coach-scoring }.
coach-tribe-builds = { coach-move } builds towards { coach-scoring }.
coach-tribe-double-threat = { coach-move } threatens to score on { coach-count } cells, and only one can be blocked.
coach-tribe-stops-double-threat = { coach-move } takes the cell from which { $opponent } would threaten to score on { coach-count } others.
coach-tribe-most-room = { coach-move } is a corner of { $count } squares that can still be formed, and no cell has more.
coach-tribe-threatens = { coach-move } threatens { coach-squares }.
coach-tribe-spoils = { coach-move } spoils { coach-squares } that { $opponent } had half built.
coach-tribe-takes-corner = { coach-move } takes a corner of { coach-squares }.
coach-tribe-takes-away = { coach-move } takes { coach-squares } away from { $opponent }.
coach-tribe-waits = { coach-move } waits on a cell that is of no use to either side.

## Tribe Squares: nudges

coach-tribe-nudge-start-streak = One cell is the last corner of more than one square.
coach-tribe-nudge-keep-streak = The streak can go on. Look for two more squares at once.
coach-tribe-nudge-block = See what these pieces are about to finish.
coach-tribe-nudge-square = These are three corners of a square.
coach-tribe-nudge-build = These pieces can become two squares that share their last corner.
coach-tribe-nudge-double-threat = One piece can be the third corner of two squares.
coach-tribe-nudge-stop-double-threat = One more piece would give these a double threat.
coach-tribe-nudge-columns = The best move scores nothing yet. It is in these columns.

## Tribe Squares: faults

coach-tribe-concedes = { coach-move } leaves { $opponent } to form { coach-scoring }.
coach-tribe-breaks-streak = { coach-move } breaks a streak of ×{ $streak }, which could go on with { coach-scoring }.
coach-tribe-misses = { coach-move } misses { coach-scoring }.
coach-tribe-allows-streak = { coach-move } lets { $opponent } build a streak. In the engine's line that comes to { coach-scoring }.
coach-tribe-misses-streak = { coach-move } misses the chance to build a streak. The engine's line comes to { coach-scoring }.
coach-tribe-allows-double-threat = { coach-move } lets { $opponent } threaten to score on { coach-count } cells at once, and only one can be blocked.
coach-tribe-misses-double-threat = { coach-move } misses a move that threatens to score on { coach-count } cells at once.
coach-tribe-leaves-square = { coach-move } leaves open a cell where { $opponent } can form { coach-scoring }.
coach-tribe-leaves-double-threat = { coach-move } leaves open a cell where { $opponent } can threaten to score on { coach-count } cells at once.
coach-tribe-little-room =
    { coach-move } has little room: it can be a corner of { coach-count } { $count ->
        [one] square
       *[other] squares
    }, and a better cell of { $second }.

## Checkers

coach-pieces =
    { $count ->
        [one] a piece
       *[other] { coach-count } pieces
    }
# $delay is the number of the mover's moves before an exchange. It is 0 for one that is at hand.
coach-delay =
    { $delay ->
        [0] { "" }
        [2] , two moves on in the engine's line
        [3] , three moves on in the engine's line
        [4] , four moves on in the engine's line
        [5] , five moves on in the engine's line
        [6] , six moves on in the engine's line
        [7] , seven moves on in the engine's line
        [8] , eight moves on in the engine's line
        [9] , nine moves on in the engine's line
       *[other] , { $delay } moves on in the engine's line
    }

## Checkers: good moves

coach-checkers-wins-back = { coach-move } wins back { coach-pieces }{ coach-delay }.
coach-checkers-wins-free = { coach-move } wins { coach-pieces } for nothing{ coach-delay }.
coach-checkers-wins-exchange = { coach-move } wins { coach-pieces } for { coach-second-count }{ coach-delay }.
coach-checkers-sets-trap = { coach-move } sets a trap, and comes out { coach-pieces } ahead{ coach-delay }.
coach-checkers-shot = { coach-move } gives up { coach-pieces } to take { coach-second-count }{ coach-delay }.
coach-checkers-prepares-shot = { coach-move } prepares to give up { coach-pieces } and take { coach-second-count }{ coach-delay }.
coach-checkers-uses-opposition = { coach-move } uses the opposition: { $opponent } has to give way, and is caught.
coach-checkers-trades-for-opposition = { coach-move } trades into an ending with the opposition, and wins it.
coach-checkers-trades-to-win = { coach-move } trades down to an ending that is won.
coach-checkers-wins-by-force = { coach-move } wins by force.
coach-checkers-wins-game = { coach-move } wins the game.
coach-checkers-only-move = { coach-move } is the only move.
coach-checkers-man-for-king = { coach-move } trades a man for a king.
coach-checkers-king-for-man = { coach-move } trades a king for a man.
coach-checkers-trades-ahead = { coach-move } trades evenly, which suits the side that is ahead.
coach-checkers-trades-evenly = { coach-move } trades evenly.
coach-checkers-captures = { coach-move } captures { coach-pieces }.
coach-checkers-forces-capture = { coach-move } gives up a piece, which must be taken.
coach-checkers-crowns = { coach-move } crowns a king.
coach-checkers-blocks = { coach-move } leaves { $opponent } without a move.
coach-checkers-stops-capture = { coach-move } stops a threatened capture.
coach-checkers-threatens = { coach-move } threatens a capture.
coach-checkers-king-closer = { coach-move } brings a king closer to the enemy.
coach-checkers-king-to-centre = { coach-move } brings a king toward the centre.
coach-checkers-king-waits = { coach-move } waits with a king.
coach-checkers-heads-for-crown = { coach-move } heads for a crown.
coach-checkers-man-to-centre = { coach-move } brings a man toward the centre.
coach-checkers-keeps-back-row = { coach-move } advances a man, and leaves the back row at home.
coach-checkers-advances = { coach-move } advances a man.

## Checkers: nudges

coach-checkers-nudge-capture = This piece can capture.
coach-checkers-nudge-shot = Give a piece away, and see where the capture has to land.
coach-checkers-nudge-trap = This piece can make a threat that has no good answer.
coach-checkers-nudge-opposition = Whoever has to give way loses. Start with this piece.
coach-checkers-nudge-ending = This ending can be won. Start with this piece.
coach-checkers-nudge-defend = A capture is threatened. This piece can stop it.
coach-checkers-nudge-piece = Look at what this piece can do.

## Checkers: faults

coach-checkers-hangs = { coach-move } leaves { coach-pieces } to be taken for nothing{ coach-delay }.
coach-checkers-bad-trade = { coach-move } starts a bad trade: { coach-pieces } for { coach-second-count }{ coach-delay }.
coach-checkers-allows-shot = { coach-move } walks into a shot, in which { $opponent } gives up { coach-count } and takes { coach-second-count }{ coach-delay }.
coach-checkers-allows-trap = { coach-move } lets { $opponent } make a threat that wins { coach-pieces }{ coach-delay }.
coach-checkers-misses-capture = { coach-move } passes up a capture that wins { coach-pieces }{ coach-delay }.
coach-checkers-misses-trap = { coach-move } misses a threat that wins { coach-pieces }{ coach-delay }.
coach-checkers-misses-shot = { coach-move } misses a shot that gives up { coach-pieces } to take { coach-second-count }{ coach-delay }.
coach-checkers-gives-opposition = { coach-move } allows a trade that gives { $opponent } the opposition, and with it the game.
coach-checkers-misses-opposition-and-draws = { coach-move } misses a win by the opposition. With best play { $opponent } holds a draw.
coach-checkers-misses-opposition-and-loses = { coach-move } misses a win by the opposition. With best play { $opponent } even wins.
coach-checkers-misses-win-and-draws = { coach-move } lets a won ending go. With best play { $opponent } holds a draw.
coach-checkers-misses-win-and-loses = { coach-move } lets a won ending go. With best play { $opponent } even wins.
coach-checkers-leaves-back-row = { coach-move } leaves the back row, and lets { $opponent } crown a king on { $square }.
coach-checkers-allows-crown = { coach-move } lets { $opponent } crown a king on { $square }.
coach-checkers-misses-crown = { coach-move } misses a clear run to a king.
coach-checkers-trades-behind = { coach-move } trades while behind, which makes the missing piece count for more.
coach-checkers-trades-to-lose = { coach-move } trades down to an ending that is lost.
coach-checkers-poor-trade = { coach-move } starts a trade that is even in pieces, but costs position.

## The names of the ideas, as they stand in `learn-idea`, `learn-practise` and `learn-most-missed`

coach-idea-free-box = a box for the taking
coach-idea-third-side = the third side
coach-idea-right-chain = which chain to open
coach-idea-double-deal = the double-deal
coach-idea-hard-gift = a gift that cannot be declined
coach-idea-price-of-control = the price of control
coach-idea-chain-count = the count of long chains
coach-idea-sacrifice = a sacrifice
coach-idea-square = a square to finish
coach-idea-block = a square to block
coach-idea-room = room for squares
coach-idea-double-threat = a double threat
coach-idea-stop-double-threat = stopping a double threat
coach-idea-start-streak = two squares at once
coach-idea-keep-streak = keeping a streak
coach-idea-stop-streak = stopping a streak
coach-idea-free-piece = a piece for the taking
coach-idea-hanging = a piece left hanging
coach-idea-shot = the two-for-one shot
coach-idea-stop-shot = seeing a shot coming
coach-idea-trap = a piece that cannot get away
coach-idea-trade = when to trade
coach-idea-back-row = the back row
coach-idea-crown = the race for a king
coach-idea-opposition = the opposition
coach-idea-won-ending = winning a won ending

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

coach-tables-heading = { $game }: endings of five pieces
coach-tables-offer = The strongest opponent, hints and reviews are exact with four pieces. Five take a few minutes to work out, and 160 MB.
coach-tables-build = Build the tables
coach-tables-progress = { $percent }% built. You can play meanwhile.
coach-tables-cancel = Cancel the build
coach-tables-ready = The tables are ready.
coach-tables-crashed = The build ran into a fault.
coach-tables-no-folder = There is no folder for the tables. Set QUADRILLE_HOME.
# $reason is in the system's own words.
coach-tables-unwritable = The tables cannot be written to { $folder }: { $reason }.
