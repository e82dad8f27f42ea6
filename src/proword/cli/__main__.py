import sys

from proword.cli import main

sys.exit(main())
