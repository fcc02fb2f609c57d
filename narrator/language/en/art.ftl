unreadable = "{ $line }" cannot be drawn. Write it like "tree green at 50 90 size 80"; docs/art.md lists the colours.
unknown-part = "{ $line }" does not begin with a known part. docs/art.md says which there are.
too-many-colours = "{ $line }" has more colours than this part takes. Leave out the last.
too-many-parts = With "{ $line }" this picture has more than { $most } parts. Use fewer.
unknown-person = There is no person called { $name }. Use an id from under "people".
