### What the referee says while a game is played.

## Why the board takes no move

play-watch-first = Watch what happens first.
play-try-again-first = To move, choose "Try again".
play-being-set-up = A position is being set up.
play-go-back-first = To move, go back to the game.
play-play-on-first = To move, choose "Play on from here" or "Study".
play-waiting-for-server = The game must be on its server before anyone can move.
play-watching = You are watching.
play-paused = The game is paused.
play-not-your-turn = It is not your turn.

## A move that was entered during the opponent's turn

play-premove-waits =
    { $pointer ->
        [touch] Your next move is { $played }. Tap it to cancel.
       *[mouse] Your next move is { $played }. Click it to cancel.
    }

## Why the referee refuses an act

play-no-such-seat = This game has no such seat.
play-cannot-offer = That cannot be offered now.
play-no-offer = Nothing is on offer.
play-needs-agreement = Your friend has to agree to that.
play-no-such-position = There is no position to go to.
play-stays-as-played = The game stays as it was played.

## The engine

# $reason is a sentence.
play-search-failed = The computer could not think, and tries again. { $reason }
