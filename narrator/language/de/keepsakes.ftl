wrong-output = Nach { $path } kann ich nicht schreiben. Gebt bei --output einen Ordner an oder einen Dateinamen, der auf { $suffix } endet.
