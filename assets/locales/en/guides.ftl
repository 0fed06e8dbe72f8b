### The help pages.
