### What the desktop or the browser reports.

## Files

# This names the kinds of file that the system's file dialog offers.
platform-file-filter = Saved games, backups and PDN
platform-exported = Exported to { $path }.
platform-downloading = Downloading { $name }.
platform-no-file-dialog = No file dialog could be opened. Install zenity or xdg-desktop-portal.
# $why is a sentence.
platform-unreadable-backup = { $name }: { $why }

## Why the window cannot open or go on. A terminal shows these, and a dialog too if there is a display.

platform-no-display = There is no display to open a window on. Start it from a desktop, or see --help for the commands that need none.
platform-no-graphics = The game needs a graphics driver for Vulkan, Metal or DirectX 12, and found none. Update your graphics driver, or play in a browser. On Debian and Ubuntu, install mesa-vulkan-drivers.
# $detail is in the driver's own words.
platform-graphics-failed = The graphics device has failed, so the game must close. Your games are as they were last saved. If this happens again, update your graphics driver. It reported: { $detail }
platform-fault = The game has run into a fault, and must close. Your games are as they were last saved.

## Other failures

# This follows a sentence that says that the computer could not move.
platform-search-fault = It ran into a fault.
platform-no-room-server = This site has no server. Give the address of one, or run the game from "quadrille serve --web".
