xtest = dependency('xtst', required: false, include_type: 'system')
if xtest.found()
  window_tests += files('test-monkey.c')
  test_extras += {'monkey': [xtest, dependency('x11'),
    declare_dependency(sources: files('chance.c', 'errands.c', 'eyes.c', 'files.c', 'fingers.c', 'moves.c'))]}
endif
