### Words that several screens share.

# Text that is the same in every language, such as a name or a move.
verbatim = { $text }

## Buttons that many dialogs have

button-cancel = Cancel
button-close = Close
button-done = Done
