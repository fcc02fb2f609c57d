## Spoken during play

fell-back = A file of this village was damaged. I have kept it, and we go on from the last good save.
mended = A file of this village was damaged. I have kept it and gone back to the last good save. No move is lost.
skipped = One saved move was damaged, so I had to skip it. I have kept its file.
disk-full = The disk is full, so I cannot save. We can play on. Please free some space before you switch me off.
cannot-write = I cannot save, because I cannot write to the saves folder. We can play on. Please make the folder writable before you switch me off.
played-elsewhere = Another narrator has opened this village in the meantime, so I cannot save. We can play on. Please quit the other one, and I will keep both games.
met-another = This village has also been played somewhere else. I keep both games, and will ask you next time.
kept-as = The other game is now a village of its own: { $name }.
writing-again = I can save again. Nothing was lost.
left-unsaved = I could not save the last moves. Next time we go on from the last save.

## Refusals

bad-name = A village needs a name of one to { $most } printable characters.
name-taken = There is already a village called { $name }. Please choose another name.
no-such-village = There is no village called { $name }. "narrator saves list" shows them all.
in-use = The village { $name } is already open in another narrator. Please quit that one first.
newer = The village { $name } was saved by a newer version. I have left it untouched. Please update the narrator.
unreadable = The village { $name } is damaged, and I cannot read any of its files. They lie untouched in { $path }. Restore a backup, or choose another name.
diverged = { $name } has { $n } different games. When you open it, I ask which one goes on, and keep every one.
pack-gone = The village { $name } needs its pack, which is no longer in { $pack }. Tell me once where it is now: narrator play --save { QUOTED($name) } --pack FOLDER

## narrator saves

none = There are no villages yet. "narrator play" founds one.
listed = { $name }: year { $year }, with { $players } (pack { $pack }, { $language }, last played { $played })
date-format = %Y-%m-%d %H:%M
exported = The village { $name } is now in { $path }.
exported-without-text = Its pack is private or could not be read, so the text that was read aloud is left out.
file-exists = { $path } already exists. Name another file, or replace it with --force.
imported = The village { $name } has arrived. Play on with: narrator play --save { QUOTED($name) }
imported-without-pack = Its pack { $pack } is not on this computer. Put it in the packs folder, or add --pack FOLDER when you first play.
import-name-taken = There is already a village called { $name }. Give this one another name with --name, or delete the other first.
no-such-file = There is no file { $path }. Please check the path.
not-a-village = { $path } is not an exported village, or it is damaged. Make a new one with "narrator saves export".
newer-file = { $path } was exported by a newer version. Please update the narrator.
too-large = { $path } is too large for a village. I take up to { $packed } MB, { $unpacked } MB once unpacked, and { $moves } moves.
really-delete = Delete the village { $name } for good? Type yes or no.
yes-words = yes y ja j
no-answer = I got no answer, so nothing was deleted. With --yes I do not ask.
choose-before-deleting = There are { $n } different games of { $name }, so I delete nothing. Choose one first, and each will have a name of its own: narrator play --save { QUOTED($name) }
not-deleted = Nothing was deleted.
deleted = The village { $name } is deleted.
copy-remains = A copy of its folder is still in { $path }, and now takes its place. Delete the village once more to be rid of that too.
exported-latest = The village has more than one game. The file holds the latest.
