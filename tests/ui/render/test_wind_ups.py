"""What a wind-up and a cloud look like."""

import numpy as np
from msgspec.structs import replace

from arion.core.geometry import Cell
from arion.rules.ground import clouds
from arion.ui.render.camera import Camera
from arion.ui.render.monster_sprites import MonsterSprites
from support.scenes import alerted, arena, do, scene, truth

SHOT = {"wind_up": {"marks": "line"}, "effects": [{"effect": "harm", "damage": "1d2"}]}


def test_marked_cells_are_striped_and_show_in_any_light(calm):
    game = alerted(arena("#@..m#", foe={"moves": {"shot": SHOT}}, light="lit"))
    assert any(do(game, "wait") and game.view().wind_ups for _ in range(3))
    dark = replace(game.view(), lighting="dark", light=0)
    marked = calm.still((dark, game.chart())).sum(axis=2)[60:100, 66:82]
    plain = calm.still((replace(dark, wind_ups=()), game.chart())).sum(axis=2)[60:100, 66:82]
    assert marked.mean() > plain.mean() + 40
    assert marked.std() > 2 * plain.std()


def test_a_foe_takes_its_pose_or_else_rears_and_keeps_still_for_reduced_motion():
    foe = replace(scene("#@r#", r="giant_rat").view().foes[0], winding_up=True)

    def sprite(has_pose, idle=0.0, calm=True):
        monsters = MonsterSprites(lambda path: has_pose)
        monsters.show([foe], 0, instantly=True)
        return next(
            monsters.sprites(Camera.standing(Cell(1, 1), foe.facing.opposite), 0, idle, calm)
        )

    assert sprite(True).picture == f"{foe.picture}_windup"
    assert sprite(False).stretch > sprite(True).stretch
    assert sprite(True, 0.1).y == sprite(True, 0.2).y
    assert sprite(True, 0.1, calm=False).y != sprite(True, 0.2, calm=False).y


def test_a_cloud_is_drawn_on_its_cell(calm):
    game = scene("#@...#", light="lit")
    clear, ctx = calm.still((game.view(), game.chart())), truth(game)
    clouds.raise_cloud(ctx, ctx.content.clouds["poison_gas"], [Cell(3, 1)], 1)
    changed = np.abs(calm.still((game.view(), game.chart())) - clear).sum(axis=2) > 30
    assert changed[70:90].any()
    assert not changed[:40].any()
