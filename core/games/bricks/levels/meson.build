game_levels = [
  '01-first-light.maze',
  '02-paper-lanterns.maze',
  '03-fireworks.maze',
  '04-moon-viewing.maze',
  '05-bamboo-grove.maze',
  '06-castle-wall.maze',
  '07-milky-way.maze',
  '08-pinwheels.maze',
  '09-goldfish-bowl.maze',
  '10-ring-of-reeds.maze',
  '11-fox-fire.maze',
  '12-grand-finale.maze',
]
