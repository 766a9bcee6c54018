"""Fitting one level's rows by logistic regression.

Some spots are rare, so each row is drawn towards the fit of a wider set of choices: the same spot
on every street after the flop, and that towards the same spot at every game.
"""

import numpy as np

from holdem.players.coach.profiles import BANDS, ROWS_A_STREET, SIZE_ROW
from holdem.players.coach.situation import ONE
from holdem.players.reading.spots import FOLDS, WAGERS

_SMOOTHNESS = 4  # what a bend in the curve over the bands costs
_LOOSE, _FIRM = (0.001, 0.3), (0.5, 4.0)  # what it costs for a band, and a feature, to stray


def fit(games: list[np.ndarray]) -> list[np.ndarray]:
    """By game, street and row of the street."""
    fitted = {}
    for row in range(ROWS_A_STREET):
        for streets in ((0,), (1, 2, 3)):
            cases = [_cases(choices, streets, row) for choices in games]
            inputs, outcomes = (np.concatenate(each) for each in zip(*cases))
            anywhere = _regress(inputs, outcomes, np.zeros(inputs.shape[1]), _LOOSE)
            for game, choices in enumerate(games):
                here = _regress(*cases[game], anywhere, _FIRM)
                for street in streets:
                    own = _cases(choices, (street,), row)
                    fitted[game, street, row] = _regress(*own, here, _FIRM) if street else here
    return [fitted[key] for key in sorted(fitted)]


def _cases(
    choices: np.ndarray, streets: tuple[int, ...], row: int
) -> tuple[np.ndarray, np.ndarray]:
    """The inputs and the outcomes of the choices that the row is for."""
    street, spot, may_wager, band, made, large = choices[:, :6].T
    if row == SIZE_ROW:
        among, outcomes = made == WAGERS, large == 1
    elif row % 2:
        among, outcomes = spot == (row + 1) // 2, made == FOLDS
    else:
        among, outcomes = (spot == row // 2) & (made != FOLDS) & (may_wager == 1), made == WAGERS
    among &= np.isin(street, streets)
    features = choices[among, 6:] / ONE
    strength = (band[among, None] - BANDS // 2) / (BANDS // 2)
    inputs = np.hstack([np.eye(BANDS)[band[among].astype(int)], features, features * strength])
    return inputs, outcomes[among]


def _regress(
    inputs: np.ndarray, outcomes: np.ndarray, prior: np.ndarray, firmness: tuple[float, float]
) -> np.ndarray:
    """By Newton's method, with a step that is kept short."""
    size = len(prior)
    bends = np.diff(np.eye(size)[:BANDS], 2, axis=0)
    cost = np.diag([firmness[at >= BANDS] for at in range(size)]) + _SMOOTHNESS * bends.T @ bends
    weights = prior.copy()
    for _ in range(30):
        chances = 1 / (1 + np.exp(-np.clip(inputs @ weights, -30, 30)))
        slope = inputs.T @ (outcomes - chances) - cost @ (weights - prior)
        step = np.linalg.solve((inputs.T * (chances * (1 - chances))) @ inputs + cost, slope)
        longest = np.abs(step).max()
        weights += step / max(1, longest / 2)
        if longest < 0.01:
            break
    return weights
