"""Sounds that could not be played."""

from collections.abc import Iterator

from narrator.language import Problem
from narrator.pack.built_in_sounds import BUILT_IN
from narrator.pack.faults import Finding
from narrator.pack.references import Reference, dangling
from narrator.pack.steps import SILENCE, Tell, sound_of
from narrator.pack.survey import Survey


def findings(survey: Survey) -> Iterator[Finding]:
    own, references, kinds = survey.pack.sounds, [], {}
    for trail, step in survey.every(Tell):
        if (sound := sound_of(step)) and sound != ("ambience", SILENCE):
            kind, name = sound
            references.append(Reference(trail, "sound", name))
            if name in own:
                kinds[sound] = name
            elif BUILT_IN.get(name, kind) != kind:
                yield Finding(trail, "check.other-kind-of-sound", name=name, kind=BUILT_IN[name])
    yield from dangling(references, {"sound": [*BUILT_IN, *own]})
    for name in own:
        from narrator.audio.pack_sounds import own_sound

        # One that no step names may take the place of a sign.
        for kind in [kind for kind, used in kinds if used == name] or [BUILT_IN.get(name, "ambience")]:
            try:
                own_sound(own[name].file, kind)
            except Problem as problem:
                yield Finding(("sounds", name, "file"), "check.bad-sound", fault=problem)
