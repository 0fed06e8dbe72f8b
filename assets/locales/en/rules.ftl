### The names of games and colours, and why a move or a set-up is refused.

## Games

rules-title-dots = Dots and Boxes
rules-title-tribe = Tribe Squares
rules-title-checkers = Checkers

## The rule sets of checkers. Each has a name, a heading, and one line on what sets it apart.

checkers-house = House rules
checkers-english = English draughts
checkers-international = International draughts
checkers-russian = Russian draughts
checkers-brazilian = Brazilian draughts
checkers-pool = Pool checkers
checkers-italian = Italian draughts
checkers-spanish = Spanish draughts
checkers-setup-house = House rules: captures are optional
checkers-setup-english = English draughts: captures are forced
checkers-setup-international = International draughts: take the most
checkers-setup-russian = Russian draughts: take any capture
checkers-setup-brazilian = Brazilian draughts: take the most
checkers-setup-pool = Pool checkers: take any capture
checkers-setup-italian = Italian draughts: take the most
checkers-setup-spanish = Spanish draughts: take the most
checkers-note-house = Captures are optional, and a blocked player is skipped.
checkers-note-english = Captures are forced, and a blocked player loses.
checkers-note-international = 10 × 10. Kings fly, men capture backward, and you take the most.
checkers-note-russian = Kings fly, and men capture backward and are crowned in mid-chain.
checkers-note-brazilian = 8 × 8. Kings fly, men capture backward, and you take the most.
checkers-note-pool = Kings fly, men capture backward, and you choose any capture.
checkers-note-italian = Men cannot capture kings, and you take the most.
checkers-note-spanish = Kings fly, men capture only forward, and you take the most.

## Colours, which also name the players who have typed no name

rules-colour-blue = Blue
rules-colour-red = Red
rules-colour-green = Green
rules-colour-gold = Gold
rules-colour-black = Black
rules-colour-purple = Purple
rules-colour-white = White

## Why a player's move is refused

rules-refusal-game-over = The game has ended.
rules-refusal-off-board = That is not on the board.
rules-refusal-not-adjacent = A line joins two neighbouring dots, across or down.
rules-refusal-not-your-piece = Start from one of your own pieces.
rules-refusal-line-taken = That line is already drawn.
rules-refusal-occupied = A piece already stands there.
rules-refusal-not-diagonal = Pieces move diagonally, on the dark squares.
rules-refusal-backward = Only a king may move backward.
rules-refusal-cannot-reach = A piece steps one square, or jumps an enemy piece next to it.
rules-refusal-steps-backward = A man may capture backward, but only steps forward.
rules-refusal-man-cannot-reach = A man steps one square, or jumps an enemy piece next to it.
rules-refusal-cannot-fly = A king slides along a free diagonal, or jumps one enemy piece at a time.
rules-refusal-man-takes-king = A man may not capture a king.
rules-refusal-must-take-most =
    You must take the most pieces: { $count ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $count }
    } here.
rules-refusal-must-take-with-king = A king can take as many pieces, so the king must capture.
rules-refusal-must-take-kings =
    You must take the most kings: { $count ->
        [1] one
        [2] two
        [3] three
       *[other] { $count }
    } here.
rules-refusal-must-take-king-sooner = You must choose the capture that takes a king soonest.
rules-refusal-must-capture = You can capture, so you must.
rules-refusal-must-continue = That piece can jump again, so it must.
rules-refusal-ambiguous = Several routes lead there. Give every landing square.
rules-refusal-other-position = That move belongs to another position.
rules-notation = That is not a move. Write it like { $example }.
rules-notation-either = That is not a move. Write it like { $example } or { $other }.

## Set-ups that are written as text, such as "dots size=6x6"
## Why a game of checkers is drawn. $moves counts the turns of each side, and is at least 5.

rules-draw-quiet = Each side had { $moves } turns without a capture or a move by a man.
rules-draw-no-capture-or-crowning = Each side had { $moves } turns without a capture or a new king.
rules-draw-lone-king = A lone king held out for { $moves } moves.
rules-draw-long-diagonal = A lone king held the long diagonal for { $moves } moves.

## The names of options, and the values that they take, are typed in English in every language.

# $games has the word for each game but the last, with commas between them.
rules-unknown-game = There is no game called { $name }. Choose { $games } or { $last }.
rules-unknown-option = This game has no option { $name }.
rules-option-dots-size = The option size must be 2 to 13 dots a side, like 6x6.
rules-option-dots-players = The option players must be 2, 3 or 4.
rules-option-tribe-size = The option size must be 5, 6, 7 or 8.
rules-option-tribe-rotated = The option rotated must be yes or no.
# $words has the word for each rule set but the last, with commas between them.
rules-option-checkers-rules = The option rules must be { $words } or { $last }.
rules-option-checkers-roll = The option roll must be 1 to 10.
rules-bad-level = The level must be 1, 1.5, 2 and so on, up to 5.

## Positions that are written as text. $item is the faulty part, in quotes.

rules-fen-no-mover = The FEN cannot be read: it must begin with B: or W:, the side to move.
rules-fen-no-pieces = The FEN cannot be read: it lists no side's pieces.
rules-fen-no-side = The FEN cannot be read: { $item } must begin with B or W.
rules-fen-bad-square = The FEN cannot be read: { $item } is not a square from 1 to { $last }, or a range of them.
rules-fen-bad-lettered-square = The FEN cannot be read: { $item } is not a dark square, like c3.
rules-fen-shared-square = The FEN cannot be read: both sides have a piece on { $square }.
rules-diagram-no-mover = The position cannot be read: it must begin with the seat to move, 0 to { $last }.
rules-diagram-bad-line = The position cannot be read: { $item } is not a line, like a1-b1.
rules-diagram-bad-box = The position cannot be read: { $item } is not a box, like a1.
rules-diagram-shared-box = The position cannot be read: two players own the box { $corner }.
rules-diagram-too-many-players = The position cannot be read: it lists boxes for over four players.
rules-diagram-does-not-fit = The position cannot be read: it needs a larger board, or more players.
rules-diagram-bad-cell = The position cannot be read: { $item } is not a cell, like c4.
rules-diagram-shared-cell = The position cannot be read: both players have a piece on { $cell }.
rules-diagram-off-board = The position cannot be read: { $cell } is off the board.
rules-diagram-bad-score = The position cannot be read: { $item } is not a score from { $least } to { $most }.
rules-diagram-bad-multiplier = The position cannot be read: { $item } is not a multiplier from { $least } to { $most }.
rules-diagram-two-scores = The position cannot be read: each of the two players needs a score.
rules-diagram-two-multipliers = The position cannot be read: each of the two players needs a multiplier.
rules-diagram-too-long = The position cannot be read: it goes on after the multipliers.

## Why nobody can play from a position that was set up

rules-unplayable-unowned-box = The box at { $corner } is closed, so someone must own it.
rules-unplayable-no-lines = Every line is drawn, so nobody can move.
# $times is at least 2. $squares is how many squares the player has formed.
rules-unplayable-multiplier = A multiplier of ×{ $times } takes { $times } squares, and that player has { $squares }.
rules-unplayable-board-full = The board is full, so nobody can move.
rules-unplayable-no-pieces = Each side needs at least one piece.
# $count is over 12.
rules-unplayable-too-many-pieces = One side has { $count } pieces, and starts with only { $most }.
rules-unplayable-blocked = The side to move is blocked, so the game is over.
