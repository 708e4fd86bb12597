foreach game : games
  subdir(game)
endforeach
