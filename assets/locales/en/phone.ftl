### The light page for phones.
###
### The server hands these messages to the page as data. So a message here can choose between
### variants only by the plural category of $count, such as [one] or [few].

# The tag of this file's language, for screen readers and for the plural rules.
phone-language = en

## Joining a room

phone-title = Join a game · Quadrille
phone-needs-script = Voting needs JavaScript. Turn it on, then reload.
phone-welcome = Vote on the next move from your phone.
phone-room-code = Room code
phone-room-code-help = The four letters on the big screen
phone-your-name = Your name
phone-name-full = This is full: only 24 letters fit.
phone-join = Join
phone-joining = Joining…
phone-unreachable = The game cannot be reached. Are you on the same Wi-Fi?
phone-reconnecting = Reconnecting…
phone-host-away = Waiting for the host…

## Picking a side

phone-room = Room { $code }
phone-pick-side = Pick a side
phone-joined = You are in
phone-greeting = Welcome, { $name }.
phone-no-game-yet = The game will appear when the host starts it.
phone-side-taken = Taken
phone-side-for-one = For one player
phone-your-side = Your side
phone-voters =
    { $count ->
        [one] { $count } voter
       *[other] { $count } voters
    }

## The game

phone-board = The board. Its moves are also in the list of moves.
phone-moves = List of moves
phone-change-side = Change side
phone-change-name = Change name
phone-save-name = Save
phone-keep-name = Cancel

## The open ballot

phone-voting-open = Voting is open
# $count of $all voters have voted.
phone-turnout = { $count } of { $all } voted
phone-run-off-turnout = Run-off: { $count } of { $all } voted
phone-your-move = Your move
phone-thinking = { $side } is thinking
phone-paused = Paused { $time }
phone-watching = You are watching.
phone-other-turn = Your side waits for its turn.
phone-go-on = Go on, or stop here.
phone-tap-landing = Now tap where it lands.
phone-sending = Sending { $move }…
phone-counted = ✓ Your vote for { $move } is counted.
phone-closed = The ballot has closed.
phone-choose-finalist = No move won clearly. Choose one of these.
phone-tap-own-move = Tap your move on the board.
phone-tap-hidden = Tap a move. Tallies stay hidden until the close.
phone-tap-move = Tap a move. You can change your mind.
phone-vote-for = Vote for { $move }
phone-stop-here = Stop here: { $move }

## The result of the last ballot

phone-played = { $side } played { $move }
phone-drawn-by-lot = A tie, drawn by lot
# The move that was played got $votes of the $count votes.
phone-margin =
    { $count ->
        [one] { $votes } of { $count } vote
       *[other] { $votes } of { $count } votes
    }
