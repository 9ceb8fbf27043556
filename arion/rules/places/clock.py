"""Days, nights and the moon, all reckoned from the turn. Turn 0 is the first morning."""

DAY = 2400
DUSK, NIGHTFALL, DAWN = 1400, 1600, 2250
DAYS_BETWEEN_FULL_MOONS = 7

# A nurensbat is a week, which begins with its full moon. A barem is a year.
DAY_NAMES = ("Dagensat", "Naksat", "Tolsat", "Merrisat", "Orlsat", "Websat", "Vessat")
NURENSBATS_IN_A_BAREM, FIRST_BAREM = 4, 72
_TIMES = ((600, "morning"), (DUSK, "afternoon"), (NIGHTFALL, "dusk"), (DAWN, "night"))


def day(turn: int) -> int:
    return turn // DAY + 1


def is_night(turn: int) -> bool:
    return NIGHTFALL <= turn % DAY < DAWN


def daylight(turn: int) -> float:
    hour = turn % DAY
    if hour >= DAWN:
        return (hour - DAWN) / (DAY - DAWN)
    return max(0.0, min(1.0, (NIGHTFALL - hour) / (NIGHTFALL - DUSK)))


def turns_until_morning(turn: int) -> int:
    return DAY - turn % DAY


def moon_tonight(turn: int) -> int | None:
    """The number of the full moon, if one rises on this day."""
    moon, days_past = divmod(day(turn), DAYS_BETWEEN_FULL_MOONS)
    return None if days_past else moon


def moon_is_due(turn: int) -> bool:
    """Whether the full moon is up, or will be tonight."""
    return bool(moon_tonight(turn)) and turn % DAY < DAWN


def barem(turn: int) -> int:
    return FIRST_BAREM + day(turn) // (len(DAY_NAMES) * NURENSBATS_IN_A_BAREM)


def date_in_words(turn: int) -> str:
    weeks, weekday = divmod(day(turn), len(DAY_NAMES))
    return (
        f"{DAY_NAMES[weekday]}, nurensbat {weeks % NURENSBATS_IN_A_BAREM + 1}, barem {barem(turn)}"
    )


def time_in_words(turn: int) -> str:
    time = next((name for end, name in _TIMES if turn % DAY < end), "dawn")
    if moon_is_due(turn):
        time = "full moon" if is_night(turn) else f"{time}, full moon tonight"
    return f"Day {day(turn)}, {time}"
