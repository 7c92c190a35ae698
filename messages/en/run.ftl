# Resolving a run and dealing its puzzles.
