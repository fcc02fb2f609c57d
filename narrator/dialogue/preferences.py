"""Commands that change how the narrator speaks and listens, and are remembered."""

from narrator.language import Problem, Wording
from narrator.storage.settings import (
    FASTEST,
    LOUDEST,
    LOUDEST_SOUNDS,
    QUIETEST,
    QUIETEST_SOUNDS,
    SLOWEST,
    Settings,
    remember,
)
from narrator.storage.word_prints import forget_prints
from narrator.telling.lines import Line, lines

_SCALED = {
    "slower": ("speed", 1 / 1.15, SLOWEST, FASTEST),
    "faster": ("speed", 1.15, SLOWEST, FASTEST),
    "quieter": ("volume", 1 / 1.4, QUIETEST, LOUDEST),
    "louder": ("volume", 1.4, QUIETEST, LOUDEST),
    "sounds-quieter": ("sound_volume", 1 / 1.4, QUIETEST_SOUNDS, LOUDEST_SOUNDS),
    "sounds-louder": ("sound_volume", 1.4, QUIETEST_SOUNDS, LOUDEST_SOUNDS),
}
_SWITCHED = {
    "shorter": ("detail", "short"),
    "more-detail": ("detail", "full"),
    "sounds-on": ("sounds", True),
    "sounds-off": ("sounds", False),
    "always-wait": ("waits", True),
    "never-wait": ("waits", False),
    "listen-open": ("listening", "open"),
    "listen-addressed": ("listening", "addressed"),
    "learn-voices": ("learn_voices", True),
    "forget-voices": ("learn_voices", False),
    "offer-to-learn": ("learn_voices", False),  # which stands unless the answer is yes
}
LEARN_VOICES, FORGET_VOICES = "command:learn-voices", "command:forget-voices"
PREFERENCES = (*_SCALED, *_SWITCHED)


def change_preference(words: Wording, settings: Settings, command: str) -> list[Line]:
    value: object
    if command in _SCALED:
        name, factor, least, most = _SCALED[command]
        value = round(min(most, max(least, getattr(settings, name) * factor)), 2)
        if value == getattr(settings, name):
            return lines(words.say("host.at-limit"))
    else:
        name, value = _SWITCHED[command]
    if f"command:{command}" == FORGET_VOICES:
        forget_prints()
    setattr(settings, name, value)
    said = lines(words.say(f"host.{command}"))
    try:
        remember(**{name: value})
    except Problem as problem:
        said += lines(problem.told(words.language), "notice")
    return said
