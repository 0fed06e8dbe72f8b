### What the desktop or the browser reports.

## Files

# This names the kinds of file that the system's file dialog offers.
platform-file-filter = Saved games, backups and PDN
platform-exported = Exported to { $path }.
platform-downloading = Downloading { $name }.
platform-no-file-dialog = No file dialog could be opened. Install zenity or xdg-desktop-portal.
# $why is a sentence.
platform-unreadable-backup = { $name }: { $why }

## Why the window cannot open. The terminal shows these after the program's name and a colon.

platform-no-display = there is no display to open a window on. Start it from a desktop, or see --help for the commands that need none.
platform-no-graphics = there is no graphics driver for Vulkan, Metal or DirectX 12. On Debian and Ubuntu, install mesa-vulkan-drivers.

## Other failures

# This follows a sentence that says that the computer could not move.
platform-search-fault = It ran into a fault.
platform-no-room-server = This site has no server. Give the address of one, or run the game from "quadrille serve --web".
