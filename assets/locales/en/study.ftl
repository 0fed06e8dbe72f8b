### The study board and the position editor.
