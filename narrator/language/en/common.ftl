and = and
or = or
system-error = The system refused: { $reason }. Check the path, its permissions and the free disk space.
