and = und
or = oder
system-error = Das System meldet: { $reason }. Bitte prüft den Pfad, die Zugriffsrechte und den freien Speicherplatz.
