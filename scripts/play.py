"""Start Domino Party, setting it up first if need be. Flags go on to `domino-party`."""

import sys

from environment import hand_over, prepare

if __name__ == "__main__":
    try:
        prepare()
        hand_over("domino-party", sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
