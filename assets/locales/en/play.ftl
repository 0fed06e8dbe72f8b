### What the referee says while a game is played.
