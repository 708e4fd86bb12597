# A fused multiply-add rounds once instead of twice, so the trainer has its own copy of the network without.
trainer = declare_dependency(
  link_whole: static_library('trainer',
    'bigram.c', 'corpus.c', 'evaluation.c', 'training.c', '../../core/games/maze/script/writer/network.c',
    c_args: ['-ffp-contract=off', '-fno-math-errno', '-fno-trapping-math'],
    include_directories: root,
    dependencies: core_dependencies,
    override_options: ['optimization=3'],
    build_by_default: false,
  ),
  dependencies: core,
)

executable('train', 'train.c', dependencies: trainer, build_by_default: false)
