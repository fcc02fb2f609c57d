## Spoken during play

fell-back = A file of this village was damaged. I have kept it, and we go on from the last good save.
mended = A file of this village was damaged. I have kept it and gone back to the last good save. No move is lost.
skipped = One saved move was damaged, so I had to skip it. I have kept its file.
disk-full = The disk is full, so I cannot save. We can play on. Please free some space before you switch me off.
cannot-write = I cannot save, because I cannot write to the saves folder. We can play on. Please make the folder writable before you switch me off.
played-elsewhere = Another narrator has opened this village in the meantime, so I cannot save. We can play on, or you restart me to go on from the other game.
writing-again = I can save again. Nothing was lost.
left-unsaved = I could not save the last moves. Next time we go on from the last save.

## Refusals

bad-name = A village needs a name of one to { $most } printable characters.
name-taken = There is already a village called { $name }. Please choose another name.
no-such-village = There is no village called { $name }. "narrator saves list" shows them all.
in-use = The village { $name } is already open in another narrator. Please quit that one first.
newer = The village { $name } was saved by a newer version. I have left it untouched. Please update the narrator.
unreadable = The village { $name } is damaged, and I cannot read any of its files. They lie untouched in { $path }. Restore a backup, or choose another name.
