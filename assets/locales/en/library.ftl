### Saved games, collections, the top ten and storage.
###
### $cause is a whole sentence. $file is a file's name or path.

## When storage fails

library-game-gone = That game is no longer in the library.
library-game-unreadable = { $file } cannot be opened, and is kept as it is. { $cause }
library-not-listed = The saved games cannot be listed. { $cause }
library-not-saved = The game could not be saved as { $file }. { $cause } You can play on.
library-not-renamed = The game could not be renamed. { $cause }
library-not-deleted =
    { $count ->
        [one] The game could not be deleted. { $cause }
       *[other] The games could not be deleted. { $cause }
    }
library-not-exported = The games could not be exported. { $cause }
library-settings-unreadable = { $file } cannot be read, and is kept as it is. { $cause } Settings are not saved until it is mended or removed.
library-settings-not-saved = The settings could not be saved in { $file }. { $cause }
library-progress-not-saved = Your progress could not be saved in { $file }, which is kept as it is. { $cause }
library-no-backup = No backup could be made. { $cause }
library-backup-lacks-games = The backup has only this window's games. { $cause }
library-backup-lacks-progress = The backup lacks your earlier progress. { $cause }
library-damaged-games =
    { $count ->
        [one] { $count } saved game cannot be opened. See Games.
       *[other] { $count } saved games cannot be opened. See Games.
    }

## A browser that may clear its storage

library-may-clear = This browser may clear your games if it runs short of space, or you stay away for long. Keep a backup.

## Other windows, and a friend's links

library-followed = This game went on in another window. Here it is as it stands.
library-forked = Another window changed this game, so both versions are kept.
library-deleted-elsewhere = Another window deleted this game. You can still look through it, or play on from it as a new game.
# $game is a title, such as "Checkers".
library-kept = Another window played on in { $game }, so it stays in Games.
library-kept-unlisted = Another window played on in that game, so it stays in Games.
library-earlier-link = That is an earlier link. Here is the game as it stands.
library-unrelated-link = This link does not go on from your game, so both are kept in Games.
library-link-moves-for-you = This link has moves of yours that were not made on this device, so both games are kept in Games.
library-own-later-link = That is your own link, from another device. The game here has caught up with it.

## Who has opened a link, on a device that does not know its game. $name may be a colour.

link-who-title = Who are you in this game?
link-who-receiver = I am { $name }
link-who-sender = I am { $name }
link-who-receiver-note = This link was sent to me.
link-who-sender-note = I made this link myself.
link-mark-sent = I have sent it

## What a game with a friend is waiting for

waiting-your-turn = Your turn
waiting-against = Against { $names }
waiting-send-link = Send your move to { $name }
waiting-send-game = Send the game to { $name }
# $name is a computer, whose moves this device makes.
waiting-computer-here = Open it for { $name } to move
waiting-send-label = Not sent
waiting-for = Waiting for { $name }
# A screen reader calls a game's row this. $details has the game and any time left.
waiting-open = { $state }: { $details }
waiting-days-left =
    { $count ->
        [one] { $count } day left
       *[other] { $count } days left
    }
waiting-hours-left =
    { $count ->
        [one] { $count } hour left
       *[other] { $count } hours left
    }
waiting-minutes-left =
    { $count ->
        [0] Under a minute left
        [one] { $count } minute left
       *[other] { $count } minutes left
    }
# Only the server knows whether the time is up, since it charges nobody while it is down.
waiting-overdue = Time may be up

## Importing and restoring

# $total is at least 2.
library-storing-file = Storing { $file }: { $done } of { $total } games
library-storing-file-unread = Storing { $file }: { $done } of { $total } or more games
library-storing-pasted = Storing what was pasted: { $done } of { $total } games
library-storing-pasted-unread = Storing what was pasted: { $done } of { $total } or more games
library-problem-in-file = { $file }: { $cause }
library-problem-in-pasted = Pasted text: { $cause }
library-settings-left-out = { $file }: its settings are left out. { $cause }
library-progress-left-out = { $file }: its progress is left out. { $cause }
library-imported =
    { $count ->
        [one] Imported { $count } game.
       *[other] Imported { $count } games.
    }
library-imported-file =
    { $count ->
        [one] Imported { $count } game from { $file }.
       *[other] Imported { $count } games from { $file }.
    }
library-imported-pasted =
    { $count ->
        [one] Imported { $count } game from what was pasted.
       *[other] Imported { $count } games from what was pasted.
    }
library-restored =
    { $count ->
        [one] Restored { $count } game from { $file }.
       *[other] Restored { $count } games from { $file }.
    }
# In the next three, $earlier is the sentences that have been said so far.
library-import-repeats =
    { $count ->
        [one] { $earlier } { $count } game was here already.
       *[other] { $earlier } { $count } games were here already.
    }
library-import-damaged =
    { $count ->
        [one] { $earlier } { $count } game cannot be opened. See Games.
       *[other] { $earlier } { $count } games cannot be opened. See Games.
    }
library-import-failed =
    { $count ->
        [one] { $earlier } { $count } game could not be stored. { $cause }
       *[other] { $earlier } { $count } games could not be stored. { $cause }
    }

## The list of saved games

library-tab-played = My games
library-tab-studies = Studies
library-tab-collections = Collections
library-search = Search
library-search-hint =
    { $count ->
        [one] Search { $count } game
       *[other] Search { $count } games
    }
library-matches =
    { $count ->
        [one] { $count } game matches
       *[other] { $count } games match
    }
library-reading = Reading the games…
library-empty = No saved games yet
library-empty-advice = Every game is kept here as you play. To bring in a .ron or .pdn file, drop it on the window, or choose the arrow above.
library-no-match = No game matches
library-no-match-advice = Search for a player, an event or words in a comment, or change the filter.

## One row of the list

library-status-study =
    { $moves ->
        [one] A study, { $moves } move
       *[other] A study, { $moves } moves
    }
library-won = Won
library-lost = Lost
library-drawn = Draw
library-status-won = { $winner } won
library-status-ahead = You lead { $own } to { $other }
library-status-behind = You trail { $own } to { $other }
# $number is the next move.
library-status-move = Move { $number }
library-status-no-result =
    { $moves ->
        [one] No result, { $moves } move
       *[other] No result, { $moves } moves
    }
library-row-not-saved = Not saved. It lasts until this window closes.
library-row-open = Open { $title }
library-row-more = More for { $title }
library-damaged-row = Cannot be opened
library-damaged-row-advice = See why, export it, or remove it
library-damaged-row-open = { $file } cannot be opened

## Filtering and sorting

library-filter-title = Filter and sort
library-filter-clear = Clear
library-filter-game = Game
library-filter-any-game = Any game
library-filter-result = Result
library-filter-any-result = Any result
library-filter-won = Player { $number } won
library-filter-drawn = Drawn
library-filter-unfinished = Unfinished
library-filter-from = From
library-filter-until = Until
library-filter-date-hint = Year or date
library-filter-bad-date = Begin with a year, in four digits.
library-order = Order
library-order-recent = As saved
library-order-newest = Newest
library-order-oldest = Oldest
library-order-players = By player
library-order-longest = Longest

## One saved game

library-game-open = Open
library-game-study = Study
library-game-rename = Rename
library-game-delete = Delete
library-damaged-title = This file cannot be opened
library-damaged-export = Export as it is
library-damaged-remove = Remove
library-delete-title = Delete this game?
library-delete-warning = "{ $title }" cannot be brought back.
library-delete-ranked-warning = "{ $title }" cannot be brought back. It also leaves the top ten.
library-delete-damaged-warning = Its file cannot be brought back.
library-delete-keep = Keep it
library-delete-confirm = Delete for good
library-rename-title = Name this game
library-rename-field = Name of the game
library-rename-hint = Sunday rematch
library-rename-save = Save
library-rename-save-name = Save the name
library-rename-advice = Every game is saved as you play. A name makes it easier to find.
library-rename-not-saved = This game could not be saved. To keep it, export it.
library-renamed = It is in Games.

## Collections

library-collection-size =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
library-collection-open = Open { $name }
library-collection-title = This collection
library-collection-name = Name
library-collection-name-field = Name of the collection
library-collection-export = Export as one file
library-collection-delete = Delete all its games
library-collection-delete-title = Delete this collection?
library-collection-delete-warning =
    { $count ->
        [one] "{ $name }" has { $count } game, with any notes of yours. They cannot be brought back.
       *[other] "{ $name }" has { $count } games, with any notes of yours. They cannot be brought back.
    }
library-collection-deleting-title = Deleting this collection
library-collection-deleting-note = Its games all go together.
library-collection-deleting = Deleting…

## Backups

library-backup-title = Backup
library-backup-make = Back up
library-backup-restore = Restore
library-backup-purpose = One file holds your games, settings and progress. Keep it safe, or take it to another browser or computer.
library-backup-restore-note = Restoring adds to what is here, and loses none of it.

## The top ten

library-top-title = Top ten
library-top-empty = No wins yet
library-top-empty-advice = The ten fastest wins on each board are kept here. Play to the end, without undo or hints.
# $board describes the board and its rules, and $computer is the name of a computer opponent.
library-top-against-people = { $board } · against people
library-top-against-computer = { $board } · against { $computer }
# $clock is minutes and seconds.
library-top-time = { $clock }.{ $tenths }
library-top-details = { $scores } · { $date }
# $place is "1st", "2nd" and so on.
library-top-replay = Replay { $place } place

## Why a game does not count for the top ten

library-unranked-unfinished = Only a finished game counts for the top ten.
library-unranked-drawn = A draw does not count for the top ten.
library-unranked-not-one-person = Only a win by one person counts for the top ten.
library-unranked-imported = An imported game does not count for the top ten.
library-unranked-study = A study does not count for the top ten.
library-unranked-branched = A game played on from a replay does not count for the top ten.
library-unranked-set-position = A game from a set position does not count for the top ten.
library-unranked-handed-over = A game in which a seat changed hands does not count for the top ten.
library-unranked-used-undo = A game that used undo does not count for the top ten.
library-unranked-used-hint = A game that used a hint does not count for the top ten.
library-unranked-by-link = A game played by sending links does not count for the top ten.
library-unranked-slow = A slow game does not count for the top ten.
library-unranked-on-time = A win on time does not count for the top ten.
library-unranked-resigned = A win by resignation does not count for the top ten.
