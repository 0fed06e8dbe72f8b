### The light page for phones.
