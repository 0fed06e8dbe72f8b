### The Learn page, the panel of an exercise, and the review of a game.

## The Learn page

learn-daily = Today's puzzle
# $days is how many days in a row the player has solved that day's puzzle.
learn-daily-unsolved =
    { $days ->
        [0] A new one every day
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
learn-daily-solved =
    { $days ->
        [one] Solved. There is a new one tomorrow.
       *[other] Solved · { $days } days in a row
    }
learn-rules = How to play
learn-rules-of = How to play { $game }
# This names the help, lessons and puzzles that two rule sets of checkers share.
learn-plain-rules = House rules and English
learn-other-rules = Other rules
learn-solve-daily = Solve today's puzzle
learn-solve-puzzle = Solve a puzzle
learn-start = Start
learn-puzzles = Puzzles
learn-puzzles-loading = Loading…
learn-puzzles-solved = { $solved } of { $total } solved · difficulty { $difficulty }
learn-course = The course
learn-lessons-done = Lessons done: { $count } of { $total }.
# $rules is `learn-plain-rules`.
learn-more-lessons = The lessons on tactics and endings are under “{ $rules }”.
learn-lesson-number = Lesson { $number }
learn-lesson-done = Done
learn-lesson-steps =
    { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }

## What to do next

learn-next-retry = Next: your own games
learn-next-lesson = Next: { $title }
learn-next-puzzle = Next: a puzzle
learn-retries-due =
    { $count ->
        [one] { $count } turning point is back for another try.
       *[other] { $count } turning points are back for another try.
    }
learn-lesson-on-weakness = The lesson on what you miss most often.
learn-lesson-in-order = Lesson { $number } of { $total }, played on the board.
# $idea is one of the messages `coach-idea-…`, here and below.
learn-practise = Practise { $idea }.
learn-course-finished = You have finished the course.

## What an exercise asks

learn-player-coach = Coach
learn-step-caption = { $title } · step { $number } of { $total }
learn-puzzle-caption = Puzzle · difficulty { $difficulty } of { $most }
learn-daily-caption = Today's puzzle · difficulty { $difficulty } of { $most }
learn-goal-win = Find the win
learn-goal-draw = Find the draw
learn-goal-material = Win a piece
learn-your-colour = You are { $colour }.
# $rules describes the set-up, as in "House rules: captures are optional".
learn-your-colour-and-rules = You are { $colour }. { $rules }.
learn-retry-caption = From one of your own games
learn-retry-heading = Find a better move
# $colour is one of the two messages `learn-your-colour…`.
learn-retry-task = You went wrong here. { $colour }

## A turning point. $mover is "you", or "named" with the name in $player.

learn-turning-point = Turning point · { $number } of { $total }
learn-could-win-by =
    { $mover ->
        [you] You could still win here, by { $margin }
       *[named] { $player } could still win here, by { $margin }
    }
learn-could-win =
    { $mover ->
        [you] You could still win here
       *[named] { $player } could still win here
    }
learn-could-draw =
    { $mover ->
        [you] You could still draw here
       *[named] { $player } could still draw here
    }
learn-could-win-by-more =
    { $mover ->
        [you] You could win by more here
       *[named] { $player } could win by more here
    }
learn-stood-better =
    { $mover ->
        [you] You stood better here
       *[named] { $player } stood better here
    }
learn-was-even = The game was even here
learn-could-stay-closer =
    { $mover ->
        [you] You could stay closer here
       *[named] { $player } could stay closer here
    }
learn-find-better = Find a better move.

## How a try went

learn-judging = The coach is looking at that…
learn-right = Yes, well found
learn-right-shown = Here is how
learn-wrong = Not that one
learn-wrong-shown = What went wrong
learn-not-asked-for = That is legal, but not what this step asks for.
learn-stronger-move = That does not do it. There is a stronger move.
learn-lesson-unearned = A lesson counts as done when you solve all its steps.
learn-idea = The idea: { $idea }
learn-idea-puzzles =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
learn-idea-lesson =
    { $steps ->
        [one] Lesson { $number } of { $total } · { $steps } step
       *[other] Lesson { $number } of { $total } · { $steps } steps
    }

## The review's commentary

# $reason is one of the coach's sentences, and $better a move.
learn-review-fault =
    { $severity ->
        [inaccuracy] A small slip: { $reason } { $better } was better.
        [mistake] A mistake: { $reason } { $better } was better.
       *[blunder] A blunder: { $reason } { $better } was better.
    }
learn-review-draw = Best play draws.
learn-review-win =
    { $you ->
        [player] You win with best play.
       *[other] { $player } wins with best play.
    }
learn-review-win-by =
    { $you ->
        [player] You win by { $amount } with best play.
       *[other] { $player } wins by { $amount } with best play.
    }
learn-review-even = The game is about even.
learn-review-better =
    { $you ->
        [player] You stand better, by about { $amount }.
       *[other] { $player } stands better, by about { $amount }.
    }

## The review's graph

learn-graph = Graph of the lead
learn-graph-proven = proven from move { $number }
learn-graph-win = win
learn-graph-loss = loss
