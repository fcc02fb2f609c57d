"""One playthrough as a text for its writer to read."""

from collections.abc import Iterator
from itertools import groupby

from narrator.authoring.simulation.bots import RANDOM, make_bot
from narrator.authoring.simulation.campaigns import Plan
from narrator.authoring.simulation.playthrough import Moment, Stuck, playthrough
from narrator.language import Language, Problem, wording
from narrator.pack.basics import Text
from narrator.pack.schema import Pack
from narrator.pack.steps import AskName, JoinIn, Option
from narrator.rules import happenings as h
from narrator.rules.moves import Offer
from narrator.rules.questions import paused_at
from narrator.telling.lines import Line
from narrator.telling.names import amounts
from narrator.telling.teller import tell

_ACTIONS_SHOWN = 3


def transcript(pack: Pack, plan: Plan, language: Language) -> Iterator[str]:
    """Ids stand in square brackets, so that a passage can be found in the pack."""
    bot = make_bot(pack, plan.bots[0] if plan.bots else RANDOM)
    try:
        for moment in playthrough(pack, bot, plan.seed, max(plan.runs)):
            if moment.state.run in plan.runs:
                yield from _told(pack, language, moment)
                yield from _asked(pack, language, moment)
    except Stuck as stuck:
        raise Problem("simulation.got-stuck", why=stuck.why, where=stuck.where) from stuck


def _told(pack: Pack, language: Language, moment: Moment) -> Iterator[str]:
    for happening in moment.happenings:
        lines = tell(pack, language, [happening])
        match happening:
            case h.YearBegan() | h.CampaignEnded():
                yield f"\n# {_joined(lines)}"
            case h.CardMoved(how="event"):
                yield f"\n## {moment.state.player}: {_joined(lines)} [{happening.card}]"
            case h.Entered() if happening.script.startswith("section."):
                yield f"[{happening.script.removeprefix('section.')}]"
            case h.Chose() | h.Acted():
                yield f"> {_joined(lines)}"
            case h.Told():
                for speaker, said in groupby(lines, key=lambda line: line.speaker):
                    yield (f"{speaker}: " if speaker else "") + _joined(list(said))
            case _ if lines:
                yield f"  ({_joined(lines)})"


def _joined(lines: list[Line]) -> str:
    return " ".join(line.text for line in lines)


def _asked(pack: Pack, language: Language, moment: Moment) -> Iterator[str]:
    question, words = moment.question, wording(language)

    def named(text: Text | None) -> str:
        return pack.with_names(text, moment.state.names).of(language) + " " if text else ""

    if question.kind == "decide":
        decision = pack.outline.decision(question.about)
        options = " / ".join(_offer(language, decision.options[offer.id], offer) for offer in question.offers)
        yield f"? {named(decision.ask)}{options} [{question.about}]"
    elif question.kind == "afternoon":
        shown = [
            _offer(language, pack.actions[offer.id], offer) for offer in question.offers[:_ACTIONS_SHOWN]
        ]
        more = len(question.offers) - len(shown)
        stock = amounts(words, moment.state.resources)
        yield "? " + words.say("simulation.afternoon", stock=stock, actions=" / ".join(shown), more=more)
    elif question.kind == "pause":
        match paused_at(pack, moment.state):
            case JoinIn() as step:
                yield f"! {named(step.ask)}… {named(step.cheer)}[{step.join_in}]"
            case AskName() as step:
                yield f"? {named(step.ask)}[{step.name}]"
            case _:
                yield "…"


def _offer(language: Language, option: Option, offer: Offer) -> str:
    cost = amounts(wording(language), offer.cost) + ("" if offer.available else " ✗")
    return option.say.of(language) + (f" ({cost})" if cost else "")
