### The three boards: their set-up options, prompts, and words for a screen reader.
