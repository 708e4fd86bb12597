game_levels = [
  '01-lantern-garden.maze',
  '02-torii-crossing.maze',
  '03-bon-dance.maze',
  '04-twin-shrines.maze',
  '05-goldfish-scoop.maze',
  '06-night-market.maze',
  '07-fox-gates.maze',
  '08-incense-coil.maze',
]
