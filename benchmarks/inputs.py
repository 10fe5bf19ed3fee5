"""Seeded tables of any size, one kind for each plan. They have gaps, categories and noise, as real ones do."""

import numpy as np
import pandas as pd

LAB_ANSWERS = {"k_method": "ammonium_acetate", "micro_method": "dtpa", "ec_method": "ratio_1_2"}


def lab_results(rows: int, first: int = 0) -> pd.DataFrame:
    random = np.random.default_rng(first)

    def tested(median: float, spread: float, digits: int) -> np.ndarray:
        return np.where(random.random(rows) < 0.03, np.nan, (median * random.lognormal(0, spread, rows)).round(digits))

    numbers, shares = np.arange(first, first + rows), random.dirichlet([4, 4, 2], rows).round(2) * 100
    zinc = tested(1, 1, 2)
    return pd.DataFrame(
        {
            "Sample ID": "S" + pd.Series(numbers).astype(str),
            "Farm": "Farm " + pd.Series(numbers // 200).astype(str),
            "Field": "Field " + pd.Series(numbers // 5 % 40).astype(str),
            "Crop": random.choice(["Wheat", "Corn", "Soybeans", "Barley"], rows),
            "Yield goal t/ha": random.integers(3, 9, rows),
            "pH": tested(6.4, 0.12, 1),
            "Buffer pH": tested(6.6, 0.04, 1),
            "OM %": tested(2.5, 0.5, 1),
            "Olsen P ppm": tested(14, 0.8, 1),
            "K ppm": tested(150, 0.6, 0),
            "EC dS/m": tested(0.5, 0.9, 2),
            "Na ppm": tested(60, 1.2, 0),
            "CEC meq/100g": tested(15, 0.4, 1),
            "Zn ppm": pd.Series(zinc).astype(str).where(zinc >= 0.2, "< 0.2"),
            "Sand %": shares[:, 0].round(),
            "Clay %": shares[:, 2].round(),
        }
    )


def field_trial(rows: int) -> pd.DataFrame:
    """A yield that depends on three of 12 related measurements, and on the variety."""
    random = np.random.default_rng(rows)
    x = random.normal(size=(rows, 12)) @ (np.eye(12) + 0.2 * random.normal(size=(12, 12)))
    variety = random.integers(3, size=rows)
    crop = 20 + x[:, [0, 4, 7]] @ [2, -1.5, 1] + variety + random.normal(size=rows)
    x[random.random(x.shape) < 0.002] = np.nan
    frame = pd.DataFrame(x + 10).add_prefix("test_").round(2)
    return frame.assign(variety=np.array(["early", "middle", "late"])[variety], crop=crop.round(2))


def classed_profiles(rows: int) -> pd.DataFrame:
    """Four classes of uneven size, which overlap in 12 measurements."""
    random = np.random.default_rng(rows)
    kind = random.choice(4, rows, p=[0.35, 0.3, 0.2, 0.15])
    x = random.normal(size=(4, 12))[kind] + random.normal(size=(rows, 12))
    x[random.random(x.shape) < 0.01] = np.nan
    frame = pd.DataFrame(np.exp(x / 3 + 2)).add_prefix("test_").round(2)
    return frame.assign(kind=np.array(["brown", "gley", "podzol", "peat"])[kind])


def survey(rows: int) -> pd.DataFrame:
    """Ten questions, each of which echoes an earlier one for some of those asked."""
    random = np.random.default_rng(rows)
    replies = [random.integers(3, size=rows)]
    for count in range(1, 10):
        replies.append(np.where(random.random(rows) < 0.4, replies[random.integers(count)], random.choice(3, rows)))
    return pd.DataFrame(np.array(["never", "seldom", "often"])[np.transpose(replies)]).add_prefix("question_")


def graves(rows: int) -> pd.DataFrame:
    """Three types of grave, each with its own ten kinds of find. Six more kinds are common to all."""
    random = np.random.default_rng(rows)
    finds, types = np.arange(36) // 10, random.integers(3, size=(rows, 1))
    present = random.random((rows, 36)) < np.where(finds == 3, 0.4, np.where(finds == types, 0.6, 0.002))
    names = pd.Index([f"G{number}" for number in range(rows)], name="grave")
    return pd.DataFrame(present.astype(int), names).add_prefix("find_").reset_index()
