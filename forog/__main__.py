import sys

from forog.cli import main

if __name__ == "__main__":
    sys.exit(main())
