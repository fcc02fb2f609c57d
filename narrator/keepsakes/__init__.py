"""Things to hold on to: printed sheets and the chronicle."""
