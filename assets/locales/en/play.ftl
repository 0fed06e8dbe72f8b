### What the referee says while a game is played.

## Why the board takes no move

play-watch-first = Watch what happens first.
play-try-again-first = To move, choose "Try again".
play-being-set-up = A position is being set up.
play-go-back-first = To move, go back to the game.
play-play-on-first = To move, choose "Play on from here" or "Study".
play-watching = You are watching.
play-paused = The game is paused.
play-not-your-turn = It is not your turn.
