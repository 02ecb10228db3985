#!/bin/sh
# macOS: double-click to start Domino Party.
cd "$(dirname "$0")" || exit
# The system's own python3 may be an old one, or only an offer to install Xcode's tools.
PATH="/Library/Frameworks/Python.framework/Versions/Current/bin:/opt/homebrew/bin:/usr/local/bin:$PATH"
if python3 -c '' 2>/dev/null; then
  exec python3 scripts/play.py "$@"
fi
echo "Domino Party needs Python 3.11 or later. Get it from https://www.python.org/downloads/"
exit 1
