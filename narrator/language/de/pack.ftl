not-found = Ein Paket namens „{ $name }“ gibt es nicht. Gebt den Pfad seines Ordners an oder eines von diesen: { $known }.
