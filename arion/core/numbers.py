"""Small sums on whole numbers."""


def clamp(value: int, lowest: int, highest: int) -> int:
    return max(lowest, min(value, highest))


def turns_share(amount: int, turns: int, turn: int) -> int:
    """This turn's part of an amount that is spread evenly over some turns."""
    return amount * (turn + 1) // turns - amount * turn // turns
