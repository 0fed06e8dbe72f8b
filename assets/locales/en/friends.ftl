### Games with a friend on another device.

## Inviting a friend to a room

invite-send-link = Send them the link, or let them scan it.
invite-join-takes-code = In Quadrille, Join takes the link or this code.
invite-first-plays = The first to open it plays, and any others watch.
invite-first-plays-nearby = { invite-first-plays } It works on this network only. For another town, name a room server in Settings, or play by link.

## Sending a game inside a link. A link that leads to no site must be pasted into Join.

send-game-title = Send the game
send-game-open-and-move = The link holds the whole game. Your friend opens it, moves, and sends a new one back.
send-game-open = The link holds the whole game. Your friend opens it.
send-game-paste-and-move = The link holds the whole game. Your friend gives it to Join on their menu, moves, and sends a new one back.
send-game-paste = The link holds the whole game. Your friend gives it to Join on their menu.
send-game-offer-site = A link that you opened came from { $site }. If you trust that site, your links can lead there too.
send-game-use-site = Use that site

## Join

join-title = Join a friend
join-button = Join
join-button-busy = Joining…
# This is the button's name for a screen reader.
join-button-name = Join the game
join-invited = You are invited to room { $code }.
join-server = It is at { $server }.
join-link-heading = Their code or link
join-link-field = Code or link
join-name-heading = Your name
join-name-field = Name to play under
join-name-hint = Friend
join-needs-server = A code alone needs a room server. Give the whole link, or name a server in Settings.
join-phones-only = This room is played from the phone page. Open { $page } in a browser.

## Why a link cannot be opened or made

link-unknown = That is neither a link to a game nor a code of four letters.
link-damaged = The link is damaged, perhaps cut short on its way. Ask for it again.
link-too-large = The game is too large for a link. Send it as a file.
# $why is a sentence.
link-game-refused = The game in the link cannot be opened. { $why }
link-not-for-two = The link holds no game between two friends.
link-is-own = That link is for your friend. Here is your side of the game.

## How things stand during a game

friend-host-unreadable = The host sent something that this Quadrille cannot read.
# $why is a sentence.
friend-game-refused = The host's game cannot be followed. { $why }
friend-room-closed = The room is closed. The game goes on when its host opens it again.
# This stands for $name below, where a long name would not fit.
friend-unnamed = Your friend
friend-away = { $name } is away.
friend-not-come = The link has yet to be opened.
friend-clocks-wait = The clocks start once everyone has moved.
friend-you-watch = You are watching.
friend-watchers =
    { $count ->
        [one] { $count } person is watching.
       *[other] { $count } people are watching.
    }

## Offers. $kind says what is offered.

offer-received =
    { $kind ->
       *[draw] { $name } offers a draw.
        [take-back] { $name } asks to take back a move.
        [rematch] { $name } offers a rematch.
    }
offer-made =
    { $kind ->
       *[draw] You have asked for a draw.
        [take-back] You have asked for a take-back.
        [rematch] You have asked for a rematch.
    }
offer-declined-by-you =
    { $kind ->
       *[draw] You declined the draw.
        [take-back] You declined the take-back.
        [rematch] You declined the rematch.
    }
offer-declined =
    { $kind ->
       *[draw] { $name } declined the draw.
        [take-back] { $name } declined the take-back.
        [rematch] { $name } declined the rematch.
    }
