"""Start Domino Party, setting it up first if need be. Flags go on to `domino-party`."""

import sys

from environment import hand_over, prepare

if __name__ == "__main__":
    try:
        prepare()
        # Windows may refuse to run the unsigned domino-party.exe that pip makes.
        hand_over(["-P", "-m", "domino_party", *sys.argv[1:]])
    except KeyboardInterrupt:
        sys.exit(130)
