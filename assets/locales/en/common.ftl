### Words that several screens share.

# Text that is the same in every language, such as a name or a move.
verbatim = { $text }
