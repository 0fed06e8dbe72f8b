### Games with a friend on another device.

## Inviting a friend to a game on a server

invite-title = Invite your friend
invite-go-to-game = Go to the game
invite-cancel = Cancel the invitation
invite-cancelled-too-late = Your friend had joined already, so the game goes on. It is on the menu.
invite-send-link = Send them the link, or let them scan it.
invite-first-plays = The first to open it plays, and any others watch.
invite-watches = Every seat is taken, so whoever opens it watches.
invite-own-network = The link works on this network only. For another town, name a server in Settings, or play by link.
invite-this-computer = The link works on this computer only, because the server has no address on a network.
invite-trouble-title = Your friend cannot join
invite-on-no-server = This game is not on a server. With a new invitation, it goes on from where it stands.
invite-leaving-resigns = The game goes on by itself when the server is back. If you go on without that server, you resign the game there.
invite-again = Make a new invitation
invite-play-here = Play at this screen
own-server-starting = Another window is starting the server. Try again in a moment.

## The keys that hold a device's seats. $cause is a sentence.

keys-unreadable = The keys to your games on servers cannot be read, and are left as they are. { $cause }
keys-not-kept = The keys to your games on servers cannot be saved, so no new seat can be taken. { $cause }
device-title = Use on another device
device-same-seats = Your other device gets the same seats in all your games on this server.
device-secret = The link is a secret. Whoever has it can play as you, so never send it to anyone else.
device-show-link = Show the link
device-open-link = Scan this on your other device, or open the link there.
device-accept-title = Use your games here?
device-accept-detail = This device will share its seats with the one that made the link. Go on only if you made the link yourself.
device-accept = Use them here
device-linked = The games of your other device will appear on the menu.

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
join-invited = You are invited to a game.
join-not-own = If you made this invitation, go back to where you made it. Joining here takes your friend's seat.
join-server = It is at { $server }.
join-link-heading = Their link
join-link-field = Link
join-link-hint = Paste it here
join-name-heading = Your name
join-name-field = Name to play under
join-name-hint = Friend
join-room-at = That is a room for voting. Open { $page } in a browser to join it.
join-room-unknown = A code of four letters is for voting. Enter it at the address on the host's screen.

## Why a link cannot be opened or made

link-unknown = That is not a link to a game.
link-damaged = The link is damaged, perhaps cut short on its way. Ask for it again.
link-too-large = The game is too large for a link. Send it as a file.
# $why is a sentence.
link-game-refused = The game in the link cannot be opened. { $why }
link-not-for-two = The link holds no game between two friends.
link-no-such-lesson = This release of Quadrille has no such lesson. Check the link, or get a newer release.
link-no-such-puzzle = This release of Quadrille has no such puzzle. Check the link, or get a newer release.
link-puzzle-awaited = The puzzle will open as soon as it has loaded.
link-copied = The link is copied.
link-is-own = That link is for your friend. Here is your side of the game.

## How things stand during a game

friend-server-unreadable = The server sent a game that this Quadrille cannot read.
# $why is a sentence.
friend-game-refused = The server's game cannot be followed. { $why }
friend-connecting = Connecting…
friend-on-no-server = This game is not on a server.
friend-unsent = Not sent yet. Reconnecting…
friend-server-stopped = The server cannot save. The clocks have stopped.
friend-move-taken-back = The server does not have your last move, so it is your turn again.
friend-delete-warning = { $title } is still being played. If you delete it, you resign, or cancel the invitation if nobody has joined.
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
