"""What a sentence means, as a vector: a small multilingual model on ONNX Runtime."""

import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, cached_property
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import Any

from narrator.language import Problem
from narrator.phrases.meaning.situation import Embedder, Embedding
from narrator.speech.models import installed, obtain
from narrator.speech.models.catalogue import MEANING, MEANING_FILES
from narrator.speech.runtime import is_small_computer, open_network
from narrator.storage.fault_log import keep_fault

_START, _PADDING, _END, _UNKNOWN = 0, 1, 2, 3
_MOST_TOKENS = 48
_LIKE_LENGTH = 5  # tokens


def open_sentence_model(fetch: bool) -> Embedder | None:
    """None where it cannot be had: the words alone still do most of the work."""
    if is_small_computer() or not all(map(find_spec, ("onnxruntime", "sentencepiece"))):
        return None
    try:
        folder = obtain(MEANING) if fetch else installed(MEANING)
    except Problem:
        return None
    return _shared(folder) if folder else None


def load_now(embed: Embedder) -> None:
    """Or the first sentence would wait a second for it."""
    with suppress(Problem):
        embed(["..."])


class SentenceModel:
    """Loaded when first needed, from any thread. If that fails, each call raises `Problem`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._loading = threading.Lock()

    def __call__(self, texts: Sequence[str]) -> list[Embedding]:
        """Texts of like length go through together, since all are padded to the longest."""
        with self._loading:
            if self._loaded is None:
                raise Problem("hearing.damaged-model", folder=self._folder)
        session, tokeniser = self._loaded
        tokens = {text: tokeniser.encode(text.encode(errors="replace").decode()) for text in texts}
        embeddings: dict[str, Embedding] = {}
        shortest_first = sorted(tokens, key=lambda text: len(tokens[text]))
        for _, batch in groupby(shortest_first, lambda text: len(tokens[text]) // _LIKE_LENGTH):
            alike = list(batch)
            embeddings.update(zip(alike, _run(session, [tokens[text] for text in alike]), strict=True))
        return [embeddings[text] for text in texts]

    @cached_property
    def _loaded(self) -> tuple[Any, Any] | None:
        # On the main thread, a Ctrl-C during these imports would be lost inside an ImportError.
        with ThreadPoolExecutor(1) as loader:
            return loader.submit(self._load).result()

    def _load(self) -> tuple[Any, Any] | None:
        model, pieces = (self._folder / name for name in MEANING_FILES)
        try:
            import sentencepiece

            return open_network(model, threads=1), sentencepiece.SentencePieceProcessor(
                model_proto=pieces.read_bytes()
            )
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            keep_fault(error)
            return None


def _run(session: Any, pieces: list[list[int]]) -> list[Embedding]:
    import numpy as np

    # The model counts its tokens one higher than the tokeniser, which has 0 for an unknown one.
    rows = [[_START, *(n + 1 if n else _UNKNOWN for n in row[:_MOST_TOKENS]), _END] for row in pieces]
    ids = np.array([row + [_PADDING] * (max(map(len, rows)) - len(row)) for row in rows], np.int64)
    mask = (ids != _PADDING).astype(np.int64)
    layers = session.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": ids * 0})
    sums = (np.einsum("stv,st->sv", states, mask.astype(np.float32)) for states in layers)
    meanings, forms = (each / np.linalg.norm(each, axis=1, keepdims=True) for each in sums)
    return [Embedding(*pair) for pair in zip(meanings, forms, strict=True)]


_shared = cache(SentenceModel)
