"""python -m benchmarks.hearing.adapting CORPUS WEIGHTS --work FOLDER

WEIGHTS is a folder with NVIDIA's own model.safetensors and tokenizer.json.
It needs PyTorch, and half an hour on two cores.
"""

import argparse
import pickle
import time
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from tokenizers import Tokenizer

from benchmarks.hearing.adapting.mixing import Mixer
from benchmarks.hearing.adapting.model import Attuned
from benchmarks.hearing.adapting.speech import real_speech, synthetic_speech
from benchmarks.hearing.corpus import Corpus
from narrator.language import LANGUAGES
from narrator.speech.hearing.parakeet.network import ATTUNEMENT, BLANK, Network
from narrator.speech.models import obtain
from narrator.speech.models.catalogue import PARAKEET
from narrator.speech.runtime import threads

LEARNING_RATE, _WARM_UP, _REPORT_EVERY = 0.02, 15, 25


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--work", type=Path, required=True, help="keeps the clean speech between runs")
    parser.add_argument("--steps", type=int, default=1100)
    given = parser.parse_args()
    corpus, kept = Corpus(given.corpus, "fit"), given.work / "speech.pickle"
    if not kept.exists():
        speech = list(real_speech(corpus, Network(obtain(PARAKEET), language=None)))
        kept.write_bytes(
            pickle.dumps(speech + [each for language in LANGUAGES for each in synthetic_speech(language)])
        )
    tokeniser = Tokenizer.from_file(str(given.weights / "tokenizer.json")).compile()
    torch.manual_seed(0)
    torch.set_num_threads(threads())
    silent = [BLANK, *(tokeniser.encode(f"a{mark}", add_special_tokens=False).ids[-1] for mark in ".,!?")]
    model = Attuned(given.weights, silent)
    trainable = [each for each in model.parameters() if each.requires_grad]
    optimiser, recent, began = torch.optim.Adam(trainable, betas=(0.9, 0.98)), [], time.monotonic()
    for step, batch in enumerate(
        islice(Mixer(corpus, pickle.loads(kept.read_bytes())).batches(), given.steps), 1
    ):
        languages, texts, spectra = zip(*batch, strict=True)
        tokens = [tokeniser.encode(text, add_special_tokens=False).ids if text else [] for text in texts]
        losses = model.losses(
            torch.tensor(np.array(spectra)),
            torch.tensor([LANGUAGES.index(each) for each in languages]),
            tokens,
        )
        optimiser.zero_grad()
        (losses / torch.tensor([max(len(each), 2) for each in tokens]) ** 0.5).mean().backward()
        torch.nn.utils.clip_grad_norm_(trainable, 1.0)
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * min(
            step / _WARM_UP, 1, 1.5 * (1.02 - step / given.steps)
        )
        optimiser.step()
        recent += losses.tolist()
        if step % _REPORT_EVERY == 0:
            print(
                f"step {step}, {time.monotonic() - began:.0f} s: loss {np.mean(recent):.2f}",
                flush=True,
            )
            np.savez(ATTUNEMENT, **model.fitted())
            recent.clear()


if __name__ == "__main__":
    main()
