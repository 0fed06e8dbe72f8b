### The Progress page, and ratings wherever they show.

## The rating. $points has its sign, as in "+14".

progress-no-rating = No rating yet
progress-how-to-earn = Finish a game against the computer, with no hint or undo.
progress-play = Play
progress-play-rated = Play a first rated game
progress-rating-change = Rating { $rating } · { $points }
progress-this-month = { $points } this month
progress-between = Your rating, between { $weaker } and { $stronger }
progress-above = Your rating, above { $weaker }
progress-below = Your rating, on the way to { $stronger }
progress-graph =
    { $games ->
        [one] A graph of your rating, from { $first } to { $last } in { $games } game
       *[other] A graph of your rating, from { $first } to { $last } in { $games } games
    }

## The set-up step

progress-level-rated = Level { $level }, rated { $rating }.
progress-level-unrated = Level { $level }. Games on so small a board are not rated.
progress-level-from-position = Level { $level }. Games from a chosen position are not rated.
progress-nearest = { $name } is the best match for your rating of { $rating }.

## Figures, each with a caption under it

progress-won-lost = { $won }–{ $lost }
progress-won-lost-caption = Won, lost
progress-won-drawn-lost = { $won }–{ $drawn }–{ $lost }
progress-won-drawn-lost-caption = Won, drawn, lost
progress-no-figure = –
progress-accuracy = Accuracy
progress-count = { $count }
# The daily puzzle was solved on $count days in a row.
progress-streak =
    { $count ->
        [one] Puzzle day in a row
       *[other] Puzzle days in a row
    }

## Bars

progress-opponents = Opponents beaten
progress-lessons = Lessons
progress-puzzles = Puzzles
progress-so-many-of = { $count } of { $total }

## What to practise. $idea is one of the messages `coach-idea-…`.

progress-most-missed = Work on { $idea }
progress-times-missed =
    { $times ->
        [one] Missed { $times } time in your latest games
       *[other] Missed { $times } times in your latest games
    }
progress-practise = Practise

## The reset

progress-reset = Reset progress
progress-reset-title = Reset all your progress?
progress-reset-loses = Your ratings, wins and losses, accuracy, streak, lessons and puzzles start again, in every game.
progress-reset-keeps = Your saved games and the top ten stay. Restoring a backup brings its progress back.
progress-reset-yes = Reset
progress-reset-no = Keep it
