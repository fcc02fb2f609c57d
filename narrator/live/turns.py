"""Who speaks, and what is still owed to the players. No thread and no clock."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from narrator.dialogue.conversation import Conversation
from narrator.dialogue.inputs import Reply
from narrator.live.observer import Cause, Observer, Turn
from narrator.live.speaking.outlet import Outlet
from narrator.live.speaking.reader import Post, Reader
from narrator.live.speaking.script import Script
from narrator.telling.lines import Line
from narrator.telling.scoring import beginning_with, caption_of


@dataclass
class _Held:
    """An answer whose speaker may still go on. Nothing has been done about it."""

    script: Script  # set aside for the while
    was_reading: bool
    meanwhile: tuple[Line, ...] | None = None  # None while the speaker goes on
    said: list[Line] = field(default_factory=list)


class Turns:
    def __init__(self, conversation: Conversation, outlet: Outlet, post: Post) -> None:
        self.outlet = outlet
        self.view = conversation.view()
        self._conversation = conversation
        self._reader = Reader(outlet, conversation.settings, post, self._began, self._finished)
        self._observers: list[Observer] = []
        self._turn: Turn | None = None
        self._held: _Held | None = None
        self._speaking = False
        self._bed: str | None = None

    @property
    def reading(self) -> bool:
        return self._reader.active

    @property
    def holding(self) -> bool:
        return self._held is not None

    @property
    def script(self) -> Script:
        return self._held.script if self._held else self._reader.script

    def watch(self, observer: Observer) -> None:
        self._observers.append(observer)

    def tell(self, news: Callable[[Observer], None]) -> None:
        for observer in self._observers:
            news(observer)

    # The hold

    def hold(self, heard: str, meanwhile: Sequence[Line], foreseen: Sequence[Line]) -> None:
        held = self._held = self._held or _Held(self.script, self.reading)
        # As in any reply, a question comes only after the story that is still owed.
        opening = held.script.interrupted_by(meanwhile, same_question=False).lines
        held.meanwhile, held.said = tuple(takewhile(meanwhile.__contains__, opening)), []
        self._acknowledge(heard, chime=True)
        self._reader.read(Script(held.meanwhile))
        self.outlet.prepare(foreseen, list)

    def speaker_goes_on(self) -> None:
        if self._held:
            self._held.meanwhile = None
            self.hush()

    def let_go(self) -> None:
        if self._held:
            self.hush()
            self._reader.script, self._held = self._held.script, None

    def nothing_chosen(self) -> None:
        """If the narrator had begun to answer, the players need to hear that the question stands."""
        held = self._held
        self.let_go()
        if held and held.was_reading and not self.view.paused:
            self._read(self.script)
        elif held:
            self.interject((), ask_again=True)

    # Speaking

    def reply(self, reply: Reply, cause: Cause, heard: str = "") -> None:
        self._settle()
        held, before, self.view = self._held, self.view, self._conversation.view()
        meanwhile = held and held.meanwhile
        if meanwhile:
            reply = replace(
                reply, lines=(*meanwhile, *(line for line in reply.lines if line not in meanwhile))
            )
        script, only = self._script_for(reply, before.asks_the_same(self.view))
        self._held, self._turn = None, Turn(cause, heard, reply.understood, self.view)
        if held and meanwhile:
            self._turn.said = held.said
            self._reader.carry_on(script)
        else:
            if cause != "typed" and meanwhile is None:
                self._acknowledge(
                    heard, chime=cause == "spoken" and reply.understood and reply.control != "stop"
                )
            self._reader.read(script, only)
        self.outlet.prepare(self._reader.script.rest, self._conversation.likely_sentences)
        self.tell(lambda observer: observer.changed(self.view))

    def interject(self, lines: Sequence[Line], ask_again: bool = False) -> None:
        """Say this now, then carry on with what was being read."""
        script = self.script
        if lines and lines[0].kind == "notice":  # "I can hear you again" must not overtake the fault
            earlier = script.notices_ahead()
            script, lines = script.without_next(len(earlier)), (*earlier, *lines)
        if question := self._conversation.ask_again() if ask_again else ():
            self._read(script.interrupted_by((*lines, *question), same_question=True))
        else:
            self._read(script.with_aside(lines), None if self.reading else len(lines))

    def notice(self, line: Line) -> None:
        if self.reading:
            self._reader.insert(line)
        else:
            self.interject([line])

    def owe(self, line: Line) -> None:
        """It is said with the next reply."""
        self._reader.script = self.script.with_aside([line], after=len(self.script.rest))

    def hush(self) -> None:
        self._reader.hush()
        self._finished()

    def _script_for(self, reply: Reply, same_question: bool) -> tuple[Script, int | None]:
        """The script from now on, and how many of its sentences to read if not all."""
        script = self.script
        if reply.control == "quit" or (reply.forget_unspoken and not same_question):
            return Script(reply.lines), None
        if reply.control == "stop" or self.view.paused:
            return script.with_aside(reply.lines), len(reply.lines)
        if reply.control is None:
            return script.interrupted_by(reply.lines, same_question), None
        script = script.back() if reply.control == "back" else script.skipped()
        return script if script.rest else script.with_aside(self._conversation.ask_again()), None

    def _acknowledge(self, heard: str, chime: bool) -> None:
        self._reader.hush()
        if heard:
            self.tell(lambda observer: observer.heard(heard))
        if chime:
            self.outlet.acknowledge()

    def _read(self, script: Script, only: int | None = None) -> None:
        self._reader.read(script, only)
        self.outlet.prepare(script.rest, self._conversation.likely_sentences)

    def _began(self, line: Line) -> None:
        self._set_speaking(True)
        if taking_note := self._held or self._turn:
            taking_note.said.append(line)
        self._caption(beginning_with(line.score, self._bed))
        self.tell(lambda observer: observer.sentence(line))
        self._caption(line.score.after)
        self._bed = line.score.bed

    def _caption(self, sounds: Sequence[str]) -> None:
        scene = self._conversation.scene
        if captions := [*filter(None, (caption_of(name, scene.pack, scene.words) for name in sounds))]:
            self.tell(lambda observer: observer.sounds(captions))

    def _finished(self) -> None:
        self._set_speaking(False)
        if not self._held:
            self._settle()

    def _set_speaking(self, speaking: bool) -> None:
        if speaking != self._speaking:
            self._speaking = speaking
            self.tell(lambda observer: observer.speaking(speaking))

    def _settle(self) -> None:
        if turn := self._turn:
            self._turn = None
            self.tell(lambda observer: observer.settled(turn))
