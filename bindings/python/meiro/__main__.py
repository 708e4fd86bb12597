import sys

from meiro.command_line import main

sys.exit(main(sys.argv[1:]))
