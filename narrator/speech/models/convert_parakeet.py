"""NVIDIA's Parakeet weights as three int8 networks for ONNX Runtime, without PyTorch.

Each weight goes to disk as soon as it is converted, so the 2.5 GB are never in memory.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from safetensors import safe_open

from narrator.speech.models.catalogue import PARAKEET_REACH

_LAYERS, _WIDTH, _HEADS = 24, 1024, 8
# After this many layers a word is most like its speaker's other takes. They are not attuned, so that
# a family's word prints outlast any new attunement.
_SOUND_LAYERS = 9
_LARGEST_WEIGHT = 63  # of 127: without VNNI, a processor's sums of two products would overflow
_PAGE = 1 << 16


class _Network:
    """Steps are written in ONNX's own text form."""

    def __init__(self, source: Path, data: BinaryIO) -> None:
        self._source, self._data = source, data
        self.steps: list[str] = []
        self.tensors: list[onnx.TensorProto] = []

    def read(self, name: str) -> Any:
        # Opened anew each time: the pages of a mapping that stays open would all count as our memory.
        with safe_open(self._source, "numpy") as file:
            return file.get_tensor(name)

    def step(self, expression: str, results: int = 1) -> str:
        names = ", ".join(f"v{len(self.steps)}_{n}" for n in range(results))
        self.steps.append(f"{names} = {expression}")
        return names

    def give(self, name: str, value: str) -> None:
        self.steps.append(f"{name} = Identity({value})")

    def tensor(self, values: Any, kind: type = np.float32) -> str:
        tensor = onnx.numpy_helper.from_array(np.asarray(values, kind), f"t{len(self.tensors)}")
        if len(raw := tensor.raw_data) > _PAGE:
            offset = self._data.seek(-(-self._data.tell() // _PAGE) * _PAGE)
            self._data.write(raw)
            tensor = onnx.TensorProto(name=tensor.name, dims=tensor.dims, data_type=tensor.data_type)
            tensor.data_location = onnx.TensorProto.EXTERNAL
            for key, value in (
                ("location", Path(self._data.name).name),
                ("offset", offset),
                ("length", len(raw)),
            ):
                tensor.external_data.add(key=key, value=str(value))
        self.tensors.append(tensor)
        return tensor.name

    def numbers(self, *values: int) -> str:
        return self.tensor(values, np.int64)

    def weight(self, name: str) -> str:
        return self.tensor(self.read(name))

    def times(self, rows: str, matrix: Any, bias: Any = None) -> str:
        """Each row is brought to the same peak first, or one loud frame would coarsen all the others."""
        matrix = matrix.reshape(len(matrix), -1)
        scales = np.abs(matrix).max(axis=1) / _LARGEST_WEIGHT + 1e-12
        rounded = self.tensor(np.rint(matrix / scales[:, None]).T, np.int8)
        peaks = self.step(f"ReduceMax<axes = [-1]>({self.step(f'Abs({rows})')})")
        peaks = self.step(f"Max({peaks}, {self.tensor(1e-6)})")
        level = self.step(f"Div({rows}, {peaks})")
        product = self.step(f"com.microsoft.DynamicQuantizeMatMul({level}, {rounded}, {self.tensor(scales)})")
        product = self.step(f"Mul({product}, {peaks})")
        return product if bias is None else self.step(f"Add({product}, {self.tensor(bias)})")

    def dense(self, rows: str, name: str) -> str:
        return self.times(rows, self.read(f"{name}.weight"), self.read(f"{name}.bias"))

    def normalised(self, rows: str, name: str) -> str:
        return self.step(
            f"LayerNormalization({rows}, {self.weight(f'{name}.weight')}, {self.weight(f'{name}.bias')})"
        )

    def gated(self, rows: str, gate: str) -> str:
        return self.step(f"Mul({rows}, {self.step(f'Sigmoid({gate})')})")

    def shaped(self, values: str, *shape: int) -> str:
        return self.step(f"Reshape({values}, {self.numbers(*shape)})")


@contextmanager
def _network(source: Path, target: Path, signature: str) -> Iterator[_Network]:
    with target.with_suffix(".weights").open("wb") as data:
        yield (network := _Network(source, data))
    header = '<ir_version: 9, opset_import: ["": 17, "com.microsoft": 1]>'
    model = onnx.parser.parse_model("\n".join([header, target.stem, signature, "{", *network.steps, "}"]))
    model.graph.initializer.extend(network.tensors)
    target.write_bytes(model.SerializeToString())


def convert_parakeet(source: Path, target: Path) -> Path:
    target.mkdir()
    weights = source / "model.safetensors"
    signature = """(float[1, 1, times, 128] spectrum,
        int64[span] distances, int64[n, n] pairs, int64[n, 9] around,
        float[15, 1024, k] down, float[15, k] inner, float[15, k, 1024] up, float[15, 1024] shift)
        => (float[n, 640] frames, float[n, 1024] sounds)"""
    with _network(weights, target / "encoder.onnx", signature) as network:
        _encoder(network)
    signature = "(int64[n] tokens, float[n, 2560] before) => (float[n, 640] expected, float[n, 2560] after)"
    with _network(weights, target / "predictor.onnx", signature) as network:
        _predictor(network)
    signature = "(float[n, 640] both) => (float[n, 8193] tokens, float[n, 5] durations)"
    with _network(weights, target / "joint.onnx", signature) as network:
        scores = network.dense(network.step("Relu(both)"), "joint.head")
        parts = network.step(f"Split<axis = 1>({scores}, {network.numbers(8193, 5)})", 2)
        for name, part in zip(("tokens", "durations"), parts.split(", "), strict=True):
            network.give(name, network.step(f"Softmax({part})"))
    pieces = json.loads((source / "tokenizer.json").read_bytes())["model"]["vocab"]
    (target / "pieces.json").write_text(json.dumps(sorted(pieces, key=pieces.get)), encoding="ascii")
    return target


def _encoder(net: _Network) -> None:
    frames = _thinned_out(net)
    for number in range(_LAYERS):
        if number == _SOUND_LAYERS:
            net.give("sounds", frames)
        if number >= _SOUND_LAYERS:
            frames = _attuned(net, frames, number - _SOUND_LAYERS)
        name = f"encoder.layers.{number}"
        for part, norm in (
            (_feed_forward, "feed_forward1"),
            (_attention, "self_att"),
            (_convolution, "conv"),
            (_feed_forward, "feed_forward2"),
        ):
            change = part(net, net.normalised(frames, f"{name}.norm_{norm}"), f"{name}.{norm}")
            frames = net.step(f"Add({frames}, {change})")
        frames = net.normalised(frames, f"{name}.norm_out")
    net.give("frames", net.dense(frames, "encoder_projector"))


def _attuned(net: _Network, frames: str, layer: int) -> str:
    """A small layer of our own. Its weights are inputs, so that new ones need no new conversion."""
    index = net.tensor(layer, np.int64)
    down, inner, up, shift = (
        net.step(f"Gather({name}, {index})") for name in ("down", "inner", "up", "shift")
    )
    narrow = net.step(f"LayerNormalization({frames}, {net.tensor(np.ones(_WIDTH))})")
    narrow = net.step(f"Gemm({narrow}, {down}, {inner})")
    return net.step(f"Add({frames}, {net.step(f'Gemm({net.gated(narrow, narrow)}, {up}, {shift})')})")


def _thinned_out(net: _Network) -> str:
    """From a spectrum every 10 ms to a frame every 80 ms."""

    def convolved(picture: str, layer: int, how: str = "") -> str:
        weight, bias = (
            net.weight(f"encoder.subsampling.layers.{layer}.{part}") for part in ("weight", "bias")
        )
        return net.step(f"Conv{how}({picture}, {weight}, {bias})")

    halving = "pads = [1, 1, 1, 1], strides = [2, 2]"
    picture = net.step(f"Relu({convolved('spectrum', 0, f'<{halving}>')})")
    for layer in (2, 5):
        picture = net.step(
            f"Relu({convolved(convolved(picture, layer, f'<group = 256, {halving}>'), layer + 1)})"
        )
    rows = net.shaped(net.step(f"Transpose<perm = [0, 2, 1, 3]>({picture})"), -1, 4096)
    matrix, bias = (
        net.read("encoder.subsampling.linear.weight"),
        net.weight("encoder.subsampling.linear.bias"),
    )
    return net.step(f"Gemm({rows}, {net.tensor(matrix.T)}, {bias})")


def _feed_forward(net: _Network, frames: str, name: str) -> str:
    wide = net.times(frames, net.read(f"{name}.linear1.weight"))
    return net.times(net.gated(wide, wide), net.read(f"{name}.linear2.weight") / 2)


def _attention(net: _Network, frames: str, name: str) -> str:
    """Frames attend by content and by distance. `pairs` picks each two frames' distance out of all."""
    name, head = f"{name}n", _WIDTH // _HEADS
    query, key, value = (net.read(f"{name}.{part}_proj.weight") for part in "qkv")
    all_three = net.shaped(
        net.times(frames, np.vstack([query, key / head**0.5, value])), -1, 3 * _HEADS, head
    )
    queries, keys, values = net.step(
        f"Split({net.step(f'Transpose<perm = [1, 0, 2]>({all_three})')})", 3
    ).split(", ")

    def attention_to(targets: str, order: str, bias: str) -> str:
        asking = net.step(f"Add({queries}, {net.tensor(net.read(f'{name}.{bias}')[:, None])})")
        return net.step(f"MatMul({asking}, {net.step(f'Transpose<perm = [{order}]>({targets})')})")

    angles = np.outer(
        np.arange(1 - PARAKEET_REACH, PARAKEET_REACH), 1e-4 ** (np.arange(0, _WIDTH, 2) / _WIDTH)
    )
    waves = np.dstack([np.sin(angles), np.cos(angles)]).reshape(-1, _WIDTH)
    table = waves @ net.read(f"{name}.relative_k_proj.weight").T / head**0.5
    distances = net.step(f"Gather({net.tensor(table.reshape(-1, _HEADS, head))}, distances)")
    by_distance = net.shaped(attention_to(distances, "1, 2, 0", "bias_v"), _HEADS, -1)
    by_distance = net.step(f"Gather<axis = 1>({by_distance}, pairs)")
    shares = net.step(
        f"Softmax({net.step(f'''Add({attention_to(keys, '0, 2, 1', 'bias_u')}, {by_distance})''')})"
    )
    gathered = net.step(f"Transpose<perm = [1, 0, 2]>({net.step(f'MatMul({shares}, {values})')})")
    return net.times(net.shaped(gathered, -1, _WIDTH), net.read(f"{name}.o_proj.weight"))


def _convolution(net: _Network, frames: str, name: str) -> str:
    """As a sum over each frame's neighbours, which is far quicker than a `Conv` of a thousand groups."""
    doubled = net.times(frames, net.read(f"{name}.pointwise_conv1.weight"))
    frames = net.gated(*net.step(f"Split<axis = 1>({doubled})", 2).split(", "))
    neighbours = net.step(f"Gather({net.step(f'Pad({frames}, {net.numbers(4, 0, 4, 0)})')}, around)")
    weight, bias, mean, variance = (
        net.read(f"{name}.norm.{part}") for part in ("weight", "bias", "running_mean", "running_var")
    )
    gain = weight / np.sqrt(variance + 1e-5)
    weighted = net.step(
        f"Mul({neighbours}, {net.tensor(net.read(f'{name}.depthwise_conv.weight')[:, 0].T * gain)})"
    )
    summed = net.step(f"ReduceSum<keepdims = 0>({weighted}, {net.numbers(1)})")
    summed = net.step(f"Add({summed}, {net.tensor(bias - mean * gain)})")
    return net.times(net.gated(summed, summed), net.read(f"{name}.pointwise_conv2.weight"))


def _predictor(net: _Network) -> None:
    """One step of two LSTM layers. The state is each layer's output and cell, side by side."""
    rows = net.step(f"Gather({net.tensor(net.read('decoder.embedding.weight'), np.float16)}, tokens)")
    rows, after = net.step(f"Cast<to = 1>({rows})"), []
    state = net.step("Split<axis = 1>(before)", 4).split(", ")
    for layer, (output, cell) in enumerate((state[:2], state[2:])):
        from_input, from_output = (
            net.times(
                given, *(net.read(f"decoder.lstm.{part}_{kind}_l{layer}") for part in ("weight", "bias"))
            )
            for given, kind in ((rows, "ih"), (output, "hh"))
        )
        gates = net.step(f"Split<axis = 1>({net.step(f'Add({from_input}, {from_output})')})", 4)
        admit, keep, new, show = gates.split(", ")
        cell = net.step(f"Add({net.gated(cell, keep)}, {net.gated(net.step(f'Tanh({new})'), admit)})")
        rows = net.gated(net.step(f"Tanh({cell})"), show)
        after += [rows, cell]
    net.give("expected", net.dense(rows, "decoder.decoder_projector"))
    net.give("after", net.step(f"Concat<axis = 1>({', '.join(after)})"))
