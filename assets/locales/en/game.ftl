### The game's screen: its bar, its panel and its result.

## The bar

game-review-title = Review
# $players has all the names, and $result is "Ann wins" or "A draw".
game-players-and-result = { $players } · { $result }

## The panel

game-position-slider = Position in the game
# A screen reader says this of a player's clock. $time is like "2:41".
game-time-left =
    { $you ->
        [player] You have { $time }
       *[other] { $player } has { $time }
    }

## A slow game's move, before it is sent

confirm-prompt = Send this move?
confirm-send = Send move
confirm-send-tip = Send your move in a slow game
confirm-take-back = Take it back
confirm-take-back-tip = Take back a move that you have not sent
confirm-send-first = Send your move, or take it back.

## The list of moves

game-moves-title = Moves
game-no-moves = No moves yet
# A screen reader calls a move this. $played is its notation.
game-move = Move { $number }: { $played }

## The result

game-you-win = You win!
# The winner is one of several players at this screen.
game-won-here = { $winner } wins!
# The winner has beaten those at this screen.
game-lost-here = { $winner } wins this time
# $name is that of one of the computer's characters.
game-first-win = Your first win against { $name }.
game-not-saved = This game could not be saved. To keep it, export it from More.
# $place is like "1st".
game-top-ten-place = { $place } place in the top ten
game-too-slow-for-top-ten = It was not quick enough for the top ten.
game-next-opponent = Next: { $name }

## A series of rematches

# $standings is a list of the last two messages here.
game-series = Series: { $standings }
game-series-swapping = Series: { $standings }. In a rematch you swap sides.
game-series-wins =
    { $you ->
        [player] You { $count }
       *[other] { $player } { $count }
    }
game-series-draws = { $count } drawn

## The best move of a finished game

game-your-best-move = Your best move
game-your-best-move-shown = Your best move, shown on the board
game-best-move-of = { $player }'s best move
game-best-move-of-shown = { $player }'s best move, shown on the board
