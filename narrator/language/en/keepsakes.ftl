wrong-output = I cannot write to { $path }. Give --output a folder, or a file name that ends in { $suffix }.
