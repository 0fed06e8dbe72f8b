### The site's loading page, and what its scripts tell the game.
###
### scripts/web copies these messages into the page. So each must fit on one line, and have no
### variants, no straight double quotes, and none of the signs for and, less-than and backslash.

## The page

site-description = Dots and Boxes, Tribe Squares and checkers on squared paper.
site-canvas = Quadrille. The screen follows, as text and buttons.
site-announcements = Announcements
site-type-move = Type a move, then Enter
site-copy-this = Copy this:

## Loading

site-dots = Dots and Boxes
site-tribe = Tribe Squares
site-checkers = Checkers
site-loading = Loading…
site-loading-percent = Loading… { $percent }%
site-starting = Starting…

## Failures

site-try-again = Try again
site-needs-script = The game needs JavaScript.
site-old-browser = This browser is too old for the game. It needs Safari 15, Chrome or Edge 96, or Firefox 114.
site-download-failed = The game could not be downloaded. Check the connection, and try again.
site-no-webgl = This browser cannot draw the game, because it has no WebGL2. Turn on graphics acceleration, or try another browser.
site-crashed = Something went wrong, and the game has stopped. Reload to go on from its last save.
site-graphics-lost = The browser took the graphics away. Coming back…
site-graphics-lost-again = The browser keeps taking the graphics away. Close some tabs, and try again. Your game is as it was last saved.
# This follows a sentence that says that the computer could not move.
site-worker-failed = Its part of the game did not load.
site-weights-missing = It needs a connection the first time that it plays by these rules.
# These two are causes, which the game puts at the end of its own sentence about saving.
site-storage-full = The browser's storage is full
site-storage-blocked = The browser blocks this site's storage
