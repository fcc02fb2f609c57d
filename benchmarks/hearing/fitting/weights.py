"""A softmax over each utterance's candidates and "none of them", with a few bent lines for each candidate."""

from dataclasses import dataclass

import numpy as np
from scipy import optimize

from narrator.speech.hearing.judgement import Judgement

BENDS, _SEEDS = 6, 8  # several small fits are averaged, which steadies them
_STIFF_STRAIGHT, _STIFF_BENT = 10.0, 12.0  # by how the speakers fare whom a fit leaves out


@dataclass
class Row:
    evidence: list[dict]  # of each candidate
    right: list[bool]
    phrases: list[str]
    weight: float


def fit(rows: list[Row]) -> Judgement:
    rows = [row for row in rows if row.evidence]
    names = sorted({name for row in rows for each in row.evidence for name in each})
    table = np.array([[each.get(name, 0) for name in names] for row in rows for each in row.evidence], float)
    centre, spread = table.mean(axis=0), table.std(axis=0) + 0.05
    table = np.hstack([(table - centre) / spread, np.ones((len(table), 1))]).astype(np.float32)
    sizes, weights = [len(row.evidence) for row in rows], np.array([row.weight for row in rows])
    starts, right = np.cumsum([0, *sizes[:-1]]), np.concatenate([row.right for row in rows])
    none_is_right = ~np.logical_or.reduceat(right, starts)
    stiffness = np.append(np.tile([_STIFF_STRAIGHT] + [_STIFF_BENT] * BENDS, len(names) + 1), [0.3] * BENDS)

    def parts(flat):
        return flat[:-BENDS].reshape(-1, BENDS + 1), flat[-BENDS:]

    def loss(flat):
        inner, outer = parts(flat)
        lines = table @ inner.astype(np.float32)
        bent = np.tanh(lines[:, 1:])
        odds = np.exp(np.clip(lines[:, 0] + bent @ outer, -60, 60))
        every, wanted = (
            np.add.reduceat(odds, starts) + 1,
            np.add.reduceat(odds * right, starts) + none_is_right,
        )
        slope = odds * (np.repeat(weights / every, sizes) - right * np.repeat(weights / wanted, sizes))
        by_line = np.hstack([slope[:, None], slope[:, None] * (1 - bent**2) * outer]).astype(np.float32)
        gradient = np.append(table.T @ by_line, slope @ bent)
        return weights @ np.log(every / wanted) + stiffness @ flat**2 / 2, gradient + stiffness * flat

    starts_at = (np.random.default_rng(seed).normal(0, 0.1, len(stiffness)) for seed in range(_SEEDS))
    fits = [
        parts(optimize.minimize(loss, at, jac=True, method="L-BFGS-B", options={"maxiter": 150}).x)
        for at in starts_at
    ]
    straight = np.mean([inner[:, :1] for inner, _ in fits], axis=0)
    inner = np.hstack([straight, *(inner[:, 1:] for inner, _ in fits)])
    scaled = inner[:-1] / spread[:, None]
    by_name = dict(
        zip([*names, "always"], np.round([*scaled, inner[-1] - centre @ scaled], 4).tolist(), strict=True)
    )
    return Judgement({}, by_name, np.round(np.concatenate([outer for _, outer in fits]) / _SEEDS, 4).tolist())
