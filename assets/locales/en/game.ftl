### The game's screen: its panel, result and narration.
