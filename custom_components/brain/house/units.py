"""Converts readings to the units in which floors are written: °C and hPa."""

from typing import Final

_HECTOPASCALS: Final = {
    "mPa": 1e-5,
    "Pa": 0.01,
    "hPa": 1,
    "mbar": 1,
    "cbar": 10,
    "kPa": 10,
    "bar": 1000,
    "atm": 1013.25,
    "mmHg": 1.333224,
    "inHg": 33.86389,
    "inH₂O": 2.490889,
    "psi": 68.94757,
}
# What a unit reads at 0 °C, and how many of its degrees make one of Celsius.
_SCALES: Final = {"°C": (0, 1), "°F": (32, 1.8), "K": (273.15, 1)}
# Keeps a reading that is exactly at a floor from crossing it through a rounding error.
_DIGITS: Final = 6


def to_standard(value: float, unit: str | None) -> float | None:
    """Return a temperature in °C, a pressure in hPa or a percentage as it is, or else None."""
    if unit in _SCALES:
        zero, degree = _SCALES[unit]
        return round((value - zero) / degree, _DIGITS)
    if unit in _HECTOPASCALS:
        return round(value * _HECTOPASCALS[unit], _DIGITS)
    return value if unit == "%" else None


def from_standard(value: float, unit: str | None) -> float:
    """Return °C or hPa in a sensor's own unit."""
    if unit in _SCALES:
        zero, degree = _SCALES[unit]
        return value * degree + zero
    return value / _HECTOPASCALS.get(unit or "", 1)


def quantity_of(unit: str | None) -> str | None:
    """Return `temperature` or `pressure` for a unit of either."""
    if unit in _SCALES:
        return "temperature"
    return "pressure" if unit in _HECTOPASCALS else None
