"""OpenAI's Whisper weights as an int8 CTranslate2 model, without PyTorch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors import safe_open

_HEAD_WIDTH = 64  # in every size of Whisper


class _Weights:
    def __init__(self, path: Path) -> None:
        self._path = path
        with safe_open(path, "numpy") as file:
            self.names = set(file.keys())

    def __getitem__(self, name: str) -> Any:
        # Opened anew each time: the pages of a mapping that stays open would all count as our memory.
        with safe_open(self._path, "numpy") as file:
            return file.get_tensor(f"model.{name}")

    def layers(self, part: str) -> int:
        return sum(f".{part}." in name and name.endswith("fc1.weight") for name in self.names)

    def linear(self, spec: Any, *names: str) -> None:
        """Several names are fused into one layer. Whisper's key projections have no bias."""
        weights = [self[f"{name}.weight"] for name in names]
        biases = [
            self[f"{name}.bias"] if f"model.{name}.bias" in self.names else np.zeros(len(weight), np.float32)
            for name, weight in zip(names, weights, strict=True)
        ]
        spec.weight, spec.bias = np.concatenate(weights), np.concatenate(biases)

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self[f"{name}.weight"], self[f"{name}.bias"]


def convert_whisper(source: Path, target: Path) -> Path:
    weights = _Weights(source / "model.safetensors")
    heads = len(weights["encoder.layer_norm.weight"]) // _HEAD_WIDTH
    spec = WhisperSpec(weights.layers("encoder"), heads, weights.layers("decoder"), heads)
    _fill_embeddings(spec.decoder, weights)
    # The convolutions stay in float: they are small, and quicker that way.
    weights.linear(spec.encoder.conv1, "encoder.conv1")
    weights.linear(spec.encoder.conv2, "encoder.conv2")
    for name, part in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        part.position_encodings.encodings = weights[f"{name}.embed_positions.weight"]
        weights.norm(part.layer_norm, f"{name}.layer_norm")
        for index, layer in enumerate(part.layer):
            _fill_layer(layer, weights, f"{name}.layers.{index}")
    spec.register_vocabulary(_tokens(source / "tokenizer.json"))
    spec.config.suppress_ids = spec.config.suppress_ids_begin = spec.config.lang_ids = []
    spec.config.alignment_heads = [(0, 0)]  # scoring goes through `align`, which insists on one
    spec.validate()
    spec.optimize()
    target.mkdir()
    spec.save(str(target))
    shutil.copy(source / "tokenizer.json", target)
    return target


def _tokens(path: Path) -> list[str]:
    tokenizer = json.loads(path.read_bytes())
    ids = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    return sorted(ids, key=ids.__getitem__)


def _fill_embeddings(decoder: Any, weights: _Weights) -> None:
    decoder.embeddings.weight = weights["decoder.embed_tokens.weight"]
    _quantise(decoder.embeddings)
    decoder.projection.weight = decoder.embeddings.weight
    decoder.projection.weight_scale = decoder.embeddings.weight_scale


def _fill_layer(layer: Any, weights: _Weights, name: str) -> None:
    attention = f"{name}.self_attn"
    weights.linear(layer.self_attention.linear[0], *(f"{attention}.{part}_proj" for part in "qkv"))
    weights.linear(layer.self_attention.linear[1], f"{attention}.out_proj")
    weights.norm(layer.self_attention.layer_norm, f"{attention}_layer_norm")
    if name.startswith("decoder"):
        attention = f"{name}.encoder_attn"
        weights.linear(layer.attention.linear[0], f"{attention}.q_proj")
        weights.linear(layer.attention.linear[1], f"{attention}.k_proj", f"{attention}.v_proj")
        weights.linear(layer.attention.linear[2], f"{attention}.out_proj")
        weights.norm(layer.attention.layer_norm, f"{attention}_layer_norm")
    weights.linear(layer.ffn.linear_0, f"{name}.fc1")
    weights.linear(layer.ffn.linear_1, f"{name}.fc2")
    weights.norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
    _quantise(layer)


def _quantise(layer: Any) -> None:
    """Layer by layer, so that the float weights are never all in memory."""
    layer.validate()
    layer.optimize(quantization="int8")
