game_levels = [
  '01-first-spark.maze',
  '02-the-long-rope.maze',
  '03-paper-shells.maze',
  '04-straw-landing.maze',
  '05-moonlit-shoal.maze',
  '06-fish-weirs.maze',
  '07-driftwood-bend.maze',
  '08-ember-narrows.maze',
  '09-spring-tide.maze',
  '10-last-firework.maze',
]
