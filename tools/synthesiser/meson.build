compose = executable('compose', 'compose.c', 'synth.c', compositions,
  include_directories: root,
  dependencies: [gio, maths, sndfile],
)

sound_files = []
foreach name : [
  'bonus', 'death', 'extra-life', 'eyes', 'fright', 'ghost-eaten', 'level-clear', 'munch-1', 'munch-2',
  'pellet', 'siren-1', 'siren-2', 'siren-3', 'siren-4', 'siren-5', 'start',
  'attract', 'intermission-1', 'intermission-2', 'intermission-3', 'play',
  'bricks-start', 'bricks-paddle', 'bricks-bounce', 'bricks-dent', 'bricks-break-1', 'bricks-break-2',
  'bricks-break-3', 'bricks-break-4', 'bricks-break-5', 'bricks-explosion', 'bricks-sprout', 'bricks-shot',
  'bricks-harm', 'bricks-recall', 'bricks-ball-lost', 'bricks-death', 'bricks-play',
  'noughts-draw', 'noughts-loss', 'noughts-mark-1', 'noughts-mark-2', 'noughts-refused', 'noughts-tune', 'noughts-win',
  'fuse-step', 'fuse-bump', 'fuse-catch-1', 'fuse-catch-2', 'fuse-catch-3', 'fuse-hiss',
  'fuse-blast', 'fuse-tide', 'fuse-moon', 'fuse-douse', 'fuse-launch', 'fuse-play',
]
  sound_files += name + '.flac'
endforeach

sounds = custom_target('sounds', output: sound_files, command: [compose, '@OUTPUT@'])
