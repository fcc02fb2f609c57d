"""Telling the players what happened to the devices, and picking the story up where it was."""

from narrator.audio.devices import Role
from narrator.audio.sound_card import DeviceChange, Faults
from narrator.language import Language, Problem
from narrator.live.loop import Aside, Game
from narrator.telling.lines import Line

_BOTH = {"audio.no-loudspeaker": "audio.no-sound-card", "audio.loudspeaker-lost": "audio.sound-lost"}


def step_down(cause: Problem, without: str, language: Language) -> Problem:
    """One sentence with the cause, the cure and how play goes on."""
    return Problem(f"live.without-{without}", cause=cause.told(language).rstrip("."))


def steps_down(faults: Faults, language: Language) -> list[Problem]:
    if len(faults) < 2:
        return [step_down(cause, role, language) for role, cause in faults.items()]
    cause = faults["loudspeaker"]
    return [step_down(Problem(_BOTH[cause.key]) if cause.key in _BOTH else cause, "both", language)]


def tell_change(game: Game, listens: bool, change: DeviceChange) -> None:
    new: Faults = {role: fault for role, fault in change.now.items() if role not in change.before}
    back: list[Role] = [role for role in change.before if role not in change.now]
    language = game.conversation.language
    news = steps_down(new, language) + [Problem(f"live.{role}-back") for role in back]
    game.turns.tell(lambda observer: observer.listening(listens and "microphone" not in change.now))
    if news or change.woke:
        notices = tuple(Line(problem.told(language), "notice") for problem in news)
        game.enter(Aside(notices, ask_again=change.woke or bool(back)))
