"""Every model the narrator can fetch, with its sources and checksums."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from narrator.language import LANGUAGES, Language

RecogniserName = Literal["vosk", "parakeet", "whisper"]
Kind = Literal["vosk", "parakeet", "whisper", "piper", "meaning"]
_Published = tuple[int, str | None] | tuple[int, str | None, str] | tuple[int, str, str, int]

VOSK_MIRROR = "NARRATOR_VOSK_MIRROR"
HUB_MIRROR, HUB_OFFLINE = "HF_ENDPOINT", "HF_HUB_OFFLINE"
QUICK_WHISPER, CAREFUL_WHISPER = "whisper-base", "whisper-small"
PARAKEET = "parakeet-tdt-0.6b-v3"
PARAKEET_REACH = 150  # frames of 80 ms: the longest clip that it is built for
MEANING = "multilingual-minilm"
MEANING_FILES = ("two-outputs.onnx", "sentencepiece.bpe.model")  # once it is installed
# The modules without which a kind of model is of no use.
LIBRARIES: dict[Kind, tuple[str, ...]] = {
    "vosk": ("vosk",),
    "parakeet": ("onnxruntime", "onnx"),
    "whisper": ("ctranslate2",),
    "piper": ("onnxruntime", "piper"),
    "meaning": ("onnxruntime", "sentencepiece"),
}

_MINILM = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_REVISIONS = {
    f"nvidia/{PARAKEET}": "541d1f99c6b0c3cd0b11a95167540bb8edefd82b",
    "openai/whisper-base": "e37978b90ca9030d5170a5c07aadb050351a65bb",
    "openai/whisper-small": "973afd24965f72e36ca33b3055d56a652f456b4d",
    "rhasspy/piper-voices": "787e2bde51f316fdd6727dbe37b765f37c766413",
    "rhasspy/vosk-models": "e7ac2109d134b5f2404ba95389b2fb51916d4cab",
    _MINILM: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
}


@dataclass(frozen=True)
class Download:
    """One file. It is right if it has either checksum, which may be those of two releases."""

    repository: str
    path: str
    size: int
    sha256: str | None = None
    md5: str | None = None  # all that Piper's list of voices gives
    earlier_size: int | None = None

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def sizes(self) -> tuple[int, int]:
        return self.size, self.earlier_size or self.size

    def on_the_hub(self) -> list[str]:
        """Some mirrors keep only the main branch. The checksum tells whether it is still the same file."""
        if os.environ.get(HUB_OFFLINE, "").upper() in ("1", "ON", "YES", "TRUE"):
            return []
        hub = (os.environ.get(HUB_MIRROR) or "https://huggingface.co").rstrip("/")
        revisions = filter(None, (_REVISIONS.get(self.repository), "main"))
        return [f"{hub}/{self.repository}/resolve/{revision}/{self.path}" for revision in revisions]


@dataclass(frozen=True)
class Model:
    name: str
    kind: Kind
    languages: tuple[Language, ...]
    downloads: tuple[Download, ...]
    # What its folder holds, each with a size below which it has been cut short. Vosk's own layout varies.
    files: Mapping[str, int]

    @property
    def size(self) -> int:
        return sum(download.size for download in self.downloads)

    def sources(self, download: Download) -> list[str]:
        """The addresses to try, in order."""
        hub = download.on_the_hub()
        if self.kind != "vosk":
            return hub
        if mirror := os.environ.get(VOSK_MIRROR):
            return [] if mirror == "off" else [f"{mirror.rstrip('/')}/{download.name}"]
        return [f"https://alphacephei.com/vosk/models/{download.name}", *hub] if hub else []


def _vosk(name: str, language: Language, size: int, sha256: str) -> Model:
    archive = Download("rhasspy/vosk-models", f"{language}/{name}.zip", size, sha256)
    return Model(name, "vosk", (language,), (archive,), {})


def _whisper(name: str, converted: int, size: int, sha256: str) -> Model:
    weights = Download(f"openai/{name}", "model.safetensors", size, sha256)
    tokenizer = Download(
        f"openai/{name}",
        "tokenizer.json",
        2_480_466,
        "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
    )
    files = {"model.bin": converted, "config.json": 1, "vocabulary.json": 10**6, "tokenizer.json": 2_480_000}
    return Model(name, "whisper", LANGUAGES, (tokenizer, weights), files)


def _piper(name: str, settings: _Published, network: _Published) -> Model:
    language: Language = "de" if name.startswith("de") else "en"
    repository, stem = "rhasspy/piper-voices", f"{language}/{name.replace('-', '/')}/{name}"
    both = (
        Download(repository, f"{stem}.onnx.json", *settings),
        Download(repository, f"{stem}.onnx", *network),
    )
    return Model(
        name, "piper", (language,), both, {f"{name}.onnx.json": 4_000, both[1].name: min(both[1].sizes)}
    )


_MODELS = (
    _vosk(
        "vosk-model-small-de-0.15",
        "de",
        46_499_967,
        "b7e53c90b1f0a38456f4cd62b366ecd58803cd97cd42b06438e2c131713d5e43",
    ),
    _vosk(
        "vosk-model-small-en-us-0.15",
        "en",
        41_205_931,
        "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498",
    ),
    Model(
        PARAKEET,
        "parakeet",
        LANGUAGES,
        (
            Download(
                f"nvidia/{PARAKEET}",
                "tokenizer.json",
                1_159_960,
                "bd321b096832a3f270bd3b2a88823957920f1a5c5ada71114a26ea729d0cbe91",
            ),
            Download(
                f"nvidia/{PARAKEET}",
                "model.safetensors",
                2_508_311_120,
                "3a2026366188c8c68598edbbff92f8d11590a08e0ae2e6775544e7b07d6a5e11",
            ),
        ),
        {
            "pieces.json": 115_000,
            "encoder.onnx": 4_000_000,
            "encoder.weights": 626_600_000,
            "predictor.onnx": 85_000,
            "predictor.weights": 17_500_000,
            "joint.onnx": 65_000,
            "joint.weights": 5_240_000,
        },
    ),
    _whisper(
        QUICK_WHISPER,
        79_100_000,
        290_403_936,
        "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
    ),
    _whisper(
        CAREFUL_WHISPER,
        250_000_000,
        966_995_080,
        "1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b",
    ),
    # It was trained anew under the same name. The SHA-256 is the first release's, and the MD5 the second's.
    _piper(
        "de_DE-thorsten-medium",
        (
            6_455,
            "974adee790533adb273a1ac88f49027d2a1b8f0f2cf4905954a4791e79264e85",
            "dac4f7530c978753aeb40f214245659f",
            4_819,
        ),
        (
            63_221_984,
            "7e64762d8e5118bb578f2eea6207e1a35a8e0c30595010b666f983fc87bb7819",
            "e2fe077168bfe802e951e717dfa85873",
            63_201_294,
        ),
    ),
    _piper(
        "de_DE-kerstin-medium",
        (6_390, None, "4492edc7e2a3d45887c981ccd9e0629a"),
        (63_221_984, None, "0013e471e4790f35b89d140b7fec8706"),
    ),
    _piper(
        "en_US-ljspeech-medium",
        (4_972, "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"),
        (63_531_379, "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22"),
    ),
    _piper(
        "en_US-kristin-medium",
        (4_968, "5681426d4aead22195de70531eeeeddb46493cfaffc5764b2ea3db73428b651c"),
        (63_531_379, "5849957f929cbf720c258f8458692d6103fff2f0e3d3b19c8259474bb06a18d4"),
    ),
    _piper(
        "en_US-bryce-medium",
        (4_966, "7ceb1bc4af6d4e41b6d1edbb86c67e91e01eaa71f66db4cd0ae92ac704d415be"),
        (63_531_379, "dc9caa6c313199ffb5ac698b6e542fa6cba388aeaf2731e25262e33b9810aef1"),
    ),
    _piper(
        "en_US-john-medium",
        (4_965, "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a"),
        (63_531_379, "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988"),
    ),
    Model(
        MEANING,
        "meaning",
        LANGUAGES,
        (
            Download(
                _MINILM,
                "sentencepiece.bpe.model",
                5_069_051,
                "cfc8146abe2a0488e9e2a0c56de7952f7c11ab059eca145a0a727afce0db2865",
            ),
            Download(
                _MINILM,
                "onnx/model_quint8_avx2.onnx",
                118_453_870,
                "98a01d88b7de996cdea58c32ca71208c09968d143798814b2ea09d3439dc334f",
            ),
        ),
        dict(zip(MEANING_FILES, (118_453_924, 5_069_051), strict=True)),
    ),
)
CATALOGUE = {model.name: model for model in _MODELS}
VOSK = {model.languages[0]: model.name for model in _MODELS if model.kind == "vosk"}
NARRATOR_VOICES: dict[Language, str] = {"de": "de_DE-thorsten-medium", "en": "en_US-ljspeech-medium"}
