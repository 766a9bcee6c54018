import sys

from holdem399.cli import main

sys.exit(main())
