subdir('model')
subdir('view')
