"""Parakeet in PyTorch, frozen, with a small trainable layer ahead of each of its later ones."""

from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from torch.nn import functional

from narrator.language import LANGUAGES
from narrator.speech.hearing.parakeet.network import BLANK

UNTOUCHED, LAYERS, WIDTH, HEADS, NARROW = 9, 15, 1024, 8, 16
_IMPOSSIBLE = -1e4


def _in_bytes(matrix):
    scales = matrix.abs().amax(1, keepdim=True).float().clamp(min=1e-20) / 127
    return (matrix / scales).round_().to(torch.int8), scales


class _QuickProduct(torch.autograd.Function):
    """Rows times a frozen matrix, in int8 both ways, which takes half the time of bfloat16."""

    @staticmethod
    def forward(context, rows, matrix, scales):
        context.frozen = matrix, scales
        rounded, sizes = _in_bytes(rows)
        return (torch._int_mm(rounded, matrix.T) * sizes).mul_(scales.T)

    @staticmethod
    def backward(context, gradient):
        matrix, scales = context.frozen
        rounded, sizes = _in_bytes(gradient * scales.T)
        return torch._int_mm(rounded, matrix) * sizes, None, None


class Attuned(torch.nn.Module):
    def __init__(self, folder: Path, silent: list[int]) -> None:
        super().__init__()
        weights = load_file(folder / "model.safetensors")
        self._weights = {
            name: each.bfloat16() if name.startswith(("encoder.", "joint.")) else each
            for name, each in weights.items()
        }
        large = (
            name
            for name in weights
            if name.startswith("encoder.layers.") and weights[name].numel() >= WIDTH**2
        )
        self._rounded = {
            name.removesuffix(".weight"): _in_bytes(self._weights.pop(name).flatten(1)) for name in large
        }
        self._memory = torch.nn.LSTM(640, 640, 2, batch_first=True).requires_grad_(False)
        self._memory.load_state_dict(
            {n.removeprefix("decoder.lstm."): w for n, w in weights.items() if "lstm" in n}
        )
        self._silent, self._distances, self._sizes = silent, {}, {}
        self.down = torch.nn.Parameter(torch.randn(LAYERS, WIDTH, NARROW))
        self.up = torch.nn.Parameter(torch.zeros(LAYERS, NARROW, WIDTH))
        self.inner = torch.nn.Parameter(torch.zeros(len(LANGUAGES), LAYERS, NARROW))
        self.shift = torch.nn.Parameter(torch.zeros(len(LANGUAGES), LAYERS, WIDTH))

    def fitted(self) -> dict[str, np.ndarray]:
        """In the encoder's units. Here they are scaled so that one learning rate suits them all."""
        sizes = torch.tensor([self._sizes[layer] for layer in range(LAYERS)])[:, None]
        parts = {"down": self.down / WIDTH**0.5, "up": self.up * sizes[..., None] / NARROW}
        parts |= {"inner": self.inner, "shift": self.shift * sizes / 2}
        return {name: part.detach().half().numpy() for name, part in parts.items()}

    def _dense(self, rows, name):
        if name in self._rounded:
            return _QuickProduct.apply(rows.flatten(0, -2), *self._rounded[name]).unflatten(
                0, rows.shape[:-1]
            )
        weight = self._weights[f"{name}.weight"]
        return functional.linear(rows.to(weight.dtype), weight.flatten(1), self._weights.get(f"{name}.bias"))

    def _norm(self, rows, name):
        return functional.layer_norm(
            rows, (WIDTH,), *(self._weights[f"{name}.{part}"].float() for part in ("weight", "bias"))
        )

    def _feed_forward(self, rows, name):
        return self._dense(functional.silu(self._dense(rows, f"{name}.linear1")), f"{name}.linear2") / 2

    def _attention(self, rows, name):
        name, (batch, count, _) = f"{name}n", rows.shape
        queries, keys, values = (
            self._dense(rows, f"{name}.{part}_proj").float().view(batch, count, HEADS, -1) for part in "qkv"
        )
        if name not in self._distances:
            angles = torch.outer(torch.arange(-64, 64.0), 1e-4 ** (torch.arange(0, WIDTH, 2) / WIDTH))
            waves = torch.stack([angles.sin(), angles.cos()], 2).flatten(1)
            self._distances[name] = self._dense(waves, f"{name}.relative_k_proj").float().view(128, HEADS, -1)
        apart = self._distances[name][torch.arange(count)[:, None] - torch.arange(count) + 64]
        scores = torch.einsum("bqhd,bkhd->bhqk", queries + self._weights[f"{name}.bias_u"], keys)
        scores = scores + torch.einsum("bqhd,qkhd->bhqk", queries + self._weights[f"{name}.bias_v"], apart)
        gathered = torch.einsum("bhqk,bkhd->bqhd", (scores / (WIDTH / HEADS) ** 0.5).softmax(-1), values)
        return self._dense(gathered.flatten(2), f"{name}.o_proj")

    def _convolution(self, rows, name):
        rows = functional.glu(self._dense(rows, f"{name}.pointwise_conv1").float())
        kernel, wide = (
            self._weights[f"{name}.depthwise_conv.weight"][:, 0].T.float().contiguous(),
            functional.pad(rows, (0, 0, 4, 4)),
        )
        summed = sum(wide[:, step : step + rows.shape[1]] * kernel[step] for step in range(9))
        parts = (
            self._weights[f"{name}.norm.{part}"].float()
            for part in ("running_mean", "running_var", "weight", "bias")
        )
        normed = functional.batch_norm(summed.flatten(0, 1), *parts).view_as(rows)
        return self._dense(functional.silu(normed), f"{name}.pointwise_conv2")

    def _attuned(self, rows, languages, layer):
        size = self._sizes.setdefault(layer, float(rows.detach().flatten(0, 1).std(0).median()))
        narrow = functional.layer_norm(rows, (WIDTH,)) @ self.down[layer] / WIDTH**0.5
        change = functional.silu(narrow + self.inner[languages, layer, None]) @ self.up[layer] / NARROW
        return rows + size * (change + self.shift[languages, layer, None] / 2)

    def _encode(self, spectra, languages):
        picture = spectra[:, None].bfloat16()
        for layer, how in ((0, (2, 1)), (2, (2, 1, 1, 256)), (3, ()), (5, (2, 1, 1, 256)), (6, ())):
            weight, bias = (
                self._weights[f"encoder.subsampling.layers.{layer}.{part}"] for part in ("weight", "bias")
            )
            picture = functional.conv2d(picture, weight, bias, *how)
            picture = picture if layer in (2, 5) else picture.relu()
        rows = self._dense(picture.transpose(1, 2).flatten(2), "encoder.subsampling.linear").float()
        for layer in range(UNTOUCHED + LAYERS):
            rows = rows if layer < UNTOUCHED else self._attuned(rows, languages, layer - UNTOUCHED)
            name = f"encoder.layers.{layer}"
            parts = self._feed_forward, self._attention, self._convolution, self._feed_forward
            for part, norm in zip(parts, ("feed_forward1", "self_att", "conv", "feed_forward2"), strict=True):
                rows = rows + part(self._norm(rows, f"{name}.norm_{norm}"), f"{name}.{norm}")
            rows = self._norm(rows, f"{name}.norm_out")
        return self._dense(rows, "encoder_projector")

    def losses(self, spectra, languages, texts):
        """Minus each text's log-likelihood, over all timings, with punctuation taken for a pause."""
        frames, lengths = self._encode(spectra, languages), torch.tensor([len(text) for text in texts])
        tokens = torch.tensor(
            [[BLANK, *text] + [BLANK] * (int(lengths.max()) + 1 - len(text)) for text in texts]
        )
        expected = self._dense(
            self._memory(self._weights["decoder.embedding.weight"][tokens[:, :-1]])[0],
            "decoder.decoder_projector",
        )
        batch, places = tokens[:, 1:].shape
        count, used = frames.shape[1], torch.arange(places) <= lengths[:, None]
        scores = self._dense((frames[:, None] + expected[:, :, None])[used].relu(), "joint.head").float()
        chances, steps = scores[..., : BLANK + 1].log_softmax(-1), scores[..., BLANK + 1 :].log_softmax(-1)
        write, wait = (torch.full((batch, places, count, 5), _IMPOSSIBLE) for _ in range(2))
        write[used] = chances.gather(2, tokens[:, 1:][used][:, None, None].expand(-1, count, 1)) + steps
        wait[used] = chances[..., self._silent].logsumexp(-1, keepdim=True) + steps
        arriving = torch.full((batch, count + 4), _IMPOSSIBLE)
        arriving[:, 0], ends = 0, []
        for place in range(places):
            there = list(arriving.unbind(1))
            waits = wait[:, place].permute(1, 2, 0).unbind()
            for frame in range(1, count + 4):
                ways = [
                    there[frame - step] + waits[frame - step][step]
                    for step in range(1, 5)
                    if 0 <= frame - step < count
                ]
                there[frame] = torch.stack([there[frame], *ways]).logsumexp(0)
            ends.append(torch.stack(there[count:]).logsumexp(0))
            written = torch.stack(there[:count], 1)[..., None] + write[:, place]
            ways = [
                functional.pad(written[..., step], (step, 4 - step), value=_IMPOSSIBLE) for step in range(5)
            ]
            arriving = torch.stack(ways).logsumexp(0)
        return -torch.stack(ends, 1)[torch.arange(batch), lengths]
