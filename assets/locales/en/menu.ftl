### The menu, the set-up step and Settings.
