from arion.ui.kit import theme
from arion.ui.panels.layout import lay_out
from arion.ui.panels.messages import MessageLog
from arion.world.events import Event

LINES = 4


def told(canvas, *turns):
    messages = MessageLog((), 0)
    for texts in turns:
        messages.add([Event(kind="test", text=text) for text in texts])
    panel, spilt = messages.lines(canvas, lay_out(canvas.box).messages)
    assert len(panel) <= LINES
    return [run for line in panel + spilt for run in line]


def test_the_newest_message_is_clear_and_older_ones_fade(canvas):
    oldest, older, newest = told(canvas, ["One."], ["Two."], ["Three."])
    assert newest.colour == theme.TONES["plain"]
    assert sum(oldest.colour) < sum(older.colour) < sum(newest.colour)


def test_none_of_a_busy_turns_messages_is_lost(canvas):
    texts = [f"The rat bites Aldous for {damage}." for damage in range(30)]
    assert [run.text for run in told(canvas, ["Old news."], texts)] == texts


def test_a_repeated_message_is_counted(canvas):
    assert [run.text for run in told(canvas, *[["A wall."]] * 3)] == ["A wall. (×3)"]


def test_a_sign_too_long_for_the_screen_points_to_the_history(canvas):
    lines = told(canvas, ["word " * 2000])
    assert len(lines) == LINES, "and it leaves the view clear"
    assert "Press Shift+H" in lines[-1].text
