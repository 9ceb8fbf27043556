"""What the two front ends must agree on about a mark."""

from arion.world.knowledge import Mark

CRACK, RAISED_GATE, TRAPDOOR = "crack", "raised_gate", "trapdoor"  # ids of fixtures
HELD = "held"  # the id of a plate that rises again


def is_spent(mark: Mark) -> bool:
    """It has been used, and will do no more. A plate that is held down is only waiting."""
    return mark.pulled and not mark.inviting and (mark.kind, mark.id) != ("plate", HELD)
