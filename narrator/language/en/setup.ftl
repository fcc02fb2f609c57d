# Read by scripts/install.py before Fluent is installed: one line for each message, and no selectors.
installing = Installing the Python packages into .venv. This takes a few minutes, once.
other-python = Some packages are not made for the Python on this computer, so I am fetching one of my own.
untested = The tested versions of some packages are not made for this computer, so I took others.
without-box = The packages that read photos of cards are not made for this computer. Everything else works. To try again, delete the folder .venv.
without-voice = The natural voice is not made for this computer, so I speak with a simple one. To try again, delete the folder .venv.
no-wheel = A package that I need cannot be had for this computer. Install Python 3.12 for 64 bits from python.org, delete the folder .venv, and start me again. The details are in { $log }.
offline = I could not download the packages. Check the internet connection, and start me again. The details are in { $log }.
disk-full = The disk is full. Make 2 GB of room for { $folder }, and start me again.
not-writable = I cannot write to { $folder }: { $reason }. Make room there, or move me to a folder of your own, and start me again.
failed = The packages could not be installed. Delete the folder .venv, and start me again. If that does not help, { $log } has the cause.
playing-on = Until then we play with the packages that are there.
