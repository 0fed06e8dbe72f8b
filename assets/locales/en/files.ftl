### Reading and writing games, backups and PDN.
###
### $problem and $cause are whole sentences. $text is an excerpt of the file, in quotes.

## Time controls

files-clock-minutes = { $minutes } min
# $increment is the seconds that each turn adds.
files-clock-increment = { $minutes } + { $increment }
# $time is minutes and seconds, as in "1:30".
files-clock-exact = { $time } + { $increment }

## Where in a file a problem is

files-at-column = Line { $line }, column { $column }: { $problem }
files-at-line-and-move = Line { $line }, move { $number }: { $problem }
files-at-move = Move { $number }: { $problem }
files-at-game = Game { $game }, line { $line }: { $problem }

## Any file

files-empty = The file is empty.
files-not-utf8 = It holds bytes that are not UTF-8 text.
files-cut-short = Its end is missing, as when a download or a copy was interrupted.
files-newer-version = It comes from a newer Quadrille (format version { $version }; this one reads up to { $newest }). Update Quadrille to open it.
files-not-games = This is not a file of games. Choose a .pdn or .ron file.
files-is-backup = This is a backup of a whole library. Import it in the game to restore it.
files-damaged-bytes = Some bytes of the file are damaged, and show as �.
# $message comes from the RON parser or from the system, and has no full stop.
files-foreign-message = { $message }.

## Limits

files-file-too-large = The file is over the limit of { $limit } MB.
files-backup-too-large = The backup is over the limit of { $limit } MB.
files-comment-too-large = A comment is over the limit of { $limit } MB.
files-too-many-moves = The game is over the limit of { $limit } moves.
files-too-many-tags = The game is over the limit of { $limit } tags.
files-too-many-votes = The ballot is over the limit of { $limit } votes.
files-too-many-items = It is over the limit of { $limit } votes and other items.
files-nested-too-deeply = It is nested too deeply.
files-variations-too-deep = Variations are nested over { $limit } deep.

## A recorded move that cannot be played

# The first sentence is one of files-move-…, and the second one of files-expected-….
files-bad-move = { $problem } { $expectation }
files-move-notation = The move { $text } cannot be played: it is not in the game's notation.
files-move-game-over = The move { $text } cannot be played: the game has already ended.
files-move-off-board = The move { $text } cannot be played: it is off the board.
files-move-not-adjacent = The move { $text } cannot be played: its dots are not neighbours.
files-move-no-piece = The move { $text } cannot be played: the side to move has no piece on its first square.
files-move-line-taken = The move { $text } cannot be played: that line is already drawn.
files-move-occupied = The move { $text } cannot be played: it lands where a piece stands.
files-move-not-diagonal = The move { $text } cannot be played: it is not along a diagonal.
files-move-backward = The move { $text } cannot be played: it takes a man backward.
files-move-cannot-reach = The move { $text } cannot be played: it is neither a step nor a jump over an enemy.
files-move-must-capture = The move { $text } cannot be played: a capture is open, and must be made.
files-move-must-capture-more = The move { $text } cannot be played: the rules put another capture before it.
files-move-must-continue = The move { $text } cannot be played: the piece can jump again, and must.
files-move-ambiguous = The move { $text } cannot be played: several routes fit, and the later moves do not tell which.
files-expected-nothing = Expected no more moves.
# $mover is one of files-mover-…, and the other arguments are moves.
files-expected-one = Expected { $first } by { $mover }.
files-expected-two = Expected { $first } or { $second } by { $mover }.
files-expected-three = Expected { $first } or { $second } or { $third } by { $mover }.
files-expected-many = Expected a move by { $mover }, such as { $first } or { $second }.
files-mover-player = player { $number }
files-mover-black = Black
files-mover-white = White

## Saved games whose parts do not agree

files-variation-after-end = A variation follows move { $after }; the last before it is { $last }.
files-variation-repeated = Another line already goes on with { $played } there.
# "clocks_ms" is the name of a field in the file.
files-wrong-clocks = clocks_ms must list { $seats } times.
files-wrong-series = The series must list the teams 0 to { $last } once each, and their wins.
files-timed-and-slow = A slow game cannot also have a time control.
files-no-time = A time control must give at least one second.
files-live-after-end = The game stands after move { $live }, and there are only { $moves } moves.
files-result-without-seat = The result names seat { $seat }; the last is { $last }.
files-too-many-players = It lists { $players } players for { $seats } seats.
files-bad-weight = A vote's weight must be a number, 0 or more.

## PDN that cannot be read

files-pdn-no-game = It holds no game and no position.
files-pdn-bad-tag = { $text } is not a tag. Expected one like [Event "Final"].
files-pdn-bad-token = { $text } is not a move. Expected one like 11-15 or 22x15x8, or a remark in braces.
files-pdn-unclosed-variation = A variation's "(" is never closed.
files-pdn-unopened-variation = A ")" closes no variation.
files-pdn-unclosed-comment = A comment's "{ "{" }" is never closed.
files-pdn-move-or-remark = { $text } may be a move of the game, or part of the remark around it. Expected remarks in braces, or move numbers.
files-pdn-fen-swapped = The FEN { $text } has White where Black should stand, so the players' colours are in doubt. Expected each side's men to move away from its own end.
files-pdn-fen-letters = The FEN { $text } has letters, and no move shows which side a1 is on. Expected the squares' numbers.
files-pdn-fen-two-movers = The FEN { $text } gives both sides the move. Expected B: or W: alone.

## PDN of another game

files-pdn-other-game = { $problem } Quadrille reads International, English, Italian, pool, Spanish, Russian and Brazilian draughts (GameType 20 to 26).
# $tag is the name of a PDN tag, such as "Variant".
files-pdn-other-variant = { $tag } { $text } is another game.
# $number is the value of the GameType tag.
files-pdn-other-type =
    { $number ->
        [0] GameType { $text } is chess.
        [27] GameType { $text } is Canadian draughts (12×12).
        [28] GameType { $text } is Portuguese draughts.
        [29] GameType { $text } is Czech draughts.
        [30] GameType { $text } is Turkish draughts.
        [31] GameType { $text } is Thai draughts.
        [40] GameType { $text } is Frisian draughts (10×10).
        [41] GameType { $text } is Spantsiretti draughts (10×8).
       *[other] GameType { $text } is another game.
    }

## The rules of PDN that names none
##
## $taken, $usual and $rules are names of rule sets.

# $others is one name, or a files-pdn-rules-list.
files-pdn-several-rules = The rules are not named, and several fit. { $taken } was taken, but it could be { $others }.
files-pdn-rules-list = { $list } or { $next }
files-pdn-other-rules = The game does not fit { $usual }, as others in the file do. It was read as { $taken }.
files-pdn-under-rules = { $problem } The game was read as { $rules }.
# $words lists what can be typed, such as "english, russian".
files-pdn-rules-words = Expected one of these: { $words }.
files-rules-title = Which rules?
files-rules-question-file = { $file } does not name its rules, and several fit.
files-rules-question-pasted = The pasted text does not name its rules, and several fit.
files-rules-confirm = Use these rules

## Notices about PDN that was read

files-pdn-skipped-text = Line { $line }: Text outside any game was skipped.
files-pdn-bare-remark = A remark without braces, from { $text } on, was kept as a comment.
files-pdn-results-differ = The Result tag and the result after the moves differ. The tag was taken.
files-pdn-black-has-won = The file gives another result, but Black has won on the board. The board was taken.
files-pdn-white-has-won = The file gives another result, but White has won on the board. The board was taken.
files-pdn-new-position = The FEN sets up another position, so the rest is a game of its own.
# $others counts the further variations that are not legal.
files-pdn-illegal-variation =
    { $others ->
        [0] The variation { $text } is not legal, and was kept as a comment.
       *[other] The variation { $text } is not legal, and was kept as a comment. So were { $others } more.
    }

## Games that cannot be written

files-not-pdn-game = PDN holds only checkers, and this is { $game }. Save it as RON (.ron) instead.
files-not-pdn-house-rules = PDN cannot hold checkers under house rules. Save it as RON (.ron) instead.
files-not-written = It was not written, since it could not be read back. { $problem }
files-not-ron = It cannot be written as RON: { $message }.

## The disk

files-disk-full = The disk is full.
files-folder-protected = The folder is read-only or protected.
files-file-read-only = The file is read-only.
files-is-folder = It is a folder.
files-write-cut-short = The write was cut short.
files-no-home = There is no home folder to save in. Set QUADRILLE_HOME to a folder.
# $message comes from the system.
files-unreadable = { $path } cannot be read: { $message }.
files-unwritable = { $path } cannot be written. { $cause }
