### The coach's reasons, nudges and verdicts.
