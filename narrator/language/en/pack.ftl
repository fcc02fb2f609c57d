not-found = There is no pack called “{ $name }”. Give the path of its folder, or one of these: { $known }.
