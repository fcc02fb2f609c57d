"""How much a pack may ask of the machine. There is room for well over ten times the built-in campaign."""

MEGABYTE = 1_000_000
MOST_BYTES = 20 * MEGABYTE
MOST_FILES = 1000
MOST_FOLDER_ENTRIES = 20_000  # files of any kind that are looked at in the search for YAML
DEEPEST_FOLDER = 8
DEEPEST_NESTING = 60
MOST_VALUES = 1_000_000
MOST_REPEATED = 1_000_000  # characters that aliases may repeat
LONGEST_TEXT = 10_000
MOST_STEPS = 1000  # on one card, in one section or the like, nested ones included
MOST_READ_AT_ONCE = 300  # sections that follow each other without a question
MOST_FAULTS = 1000
MOST_SOUNDS, MOST_SOUND_BYTES = 200, 20 * MEGABYTE  # files of its own; of each
LONGEST_SOUND = {"effect": 10, "tune": 30, "ambience": 60}  # seconds
