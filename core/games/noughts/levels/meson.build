game_levels = [
  '1-three-in-a-line.maze',
  '2-rock-garden.maze',
  '3-five-in-a-line.maze',
]
