xtest = dependency('xtst', required: false, include_type: 'system')
if xtest.found()
  window_tests += files('test-monkey.c')
  test_extras += {'monkey': [xtest, dependency('x11'),
    declare_dependency(sources: files('random.c', 'tasks.c', 'widget-search.c', 'files.c', 'input.c', 'actions.c'))]}
endif
