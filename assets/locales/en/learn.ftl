### The screens of courses, puzzles and progress.
