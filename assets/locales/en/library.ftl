### Saved games, collections, the top ten and storage.
