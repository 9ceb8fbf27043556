"""Small entries of the kind that a player writes. More fields can be added to the end of each."""

STAFF = """
[staff_of_cinders]
kind = "staff"
depth = [4, 14]
charges = "1d2+40"
powers = [[{ effect = "bolt", element = "fire", damage = 7 }], [{ effect = "light", radius = 4 }]]
"""
MONSTER = """
[bell_toad]
description = "It tolls."
depth = [1, 3]
hit_points = 900
armour = 0
skill = 50
experience = 3
noise = "croaking"
loudness = 9
"""
SPELL = """
[nettle]
description = "It stings."
mana = 1
levels = { mage = 1 }
effects = [{ effect = "bolt", damage = 3 }]
"""
RACE = """
[imp]
description = "Small."
classes = []
names = ["Pip"]
age = 9
height = 20
weight = 12
"""
CONDITION = '[itch]\nadjective = "itchy"\nbegins = "{who} itches."\nends = "{who} stops."\n'
TRAP = '[rake]\ndepth = [1, 2]\nsprings = "{who} treads on a rake!"\neffects = []\n'


def write(folder, **files):
    for section, text in files.items():
        (folder / f"{section}.toml").write_text(text, encoding="utf-8")
    return folder
