"""Monster memory knew a spell by its place in a list, and now knows a move by its id."""

from typing import Any

# The moves that the shipped spells became, in the order of those.
_MOVES = {
    "assassin": "smoke_bomb", "balrog": "fiery_breath wings", "banshee": "scream keening",
    "barghest": "bay", "basilisk": "stony_gaze", "bellringer": "great_toll",
    "bishop_morcant": "call_to_prayer anathema communion", "black_banneret": "raised_pennon",
    "black_dragon": "acid_breath", "black_squire": "shout_for_his_master",
    "candle_sprite": "flare", "castellan": "call_to_arms challenge", "chained_djinn": "whirlwind",
    "cook_grulda": "boiling_fat", "crystal_spider": "flash", "cult_acolyte": "blight prayer",
    "damned_chorister": "crescendo", "death_knight": "word_of_pain",
    "deep_elf_witch": "venom_lance darkness call_to_her_pets curse", "dread_ghost": "true_name",
    "drowned_horror": "ink", "fallen_angel": "unveiling remembered_prayer",
    "feral_hound": "give_tongue", "fire_giant": "lump_of_slag", "frogfolk_hunter": "harpoon",
    "frost_drake": "frost_breath", "gibbering_mass": "gibbering", "gnome_tinker": "squib",
    "goblin_hexer": "hex shower_of_sparks", "gold_dragon": "sun_breath",
    "grave_mould": "freezing_spores", "harpy": "lullaby", "hell_hound": "fire_breath",
    "hobgoblin_sentry": "horn_call", "ice_devil": "hailstorm", "imp": "blink belling",
    "iron_golem": "scalding_fumes",
    "keep_sorcerer": "lightning_bolt forked_lightning snare sidestep", "knocker": "roof_fall",
    "kobold_slinger": "sling_stone", "laughing_skull": "gout_of_flame",
    "lich": "killing_frost life_drain opened_grave shadow_step",
    "lost_paladin": "laying_on_of_hands", "lost_terrier": "bark", "lurking_spike": "tendril",
    "marsh_light": "flare wink_out", "mind_eater": "mind_blast",
    "necromancer": "raising life_drain grave_chill", "nightmare": "scream",
    "nikademus": "green_fire word_of_pain hex shadow_step summons", "old_cinderjaw": "fire_breath",
    "orc_crossbowman": "barbed_quarrel", "pale_piper": "shrill_note jig lullaby summons",
    "pit_minotaur": "bull_charge", "pixie_prankster": "pixie_dust wink_out",
    "poltergeist": "flying_urn", "rat_king": "subjects", "salamander": "cinders",
    "shade": "drink_the_light", "shrieker": "shriek", "skeleton_archer": "aimed_arrow",
    "soldier_ant": "acid_jet", "spark_eel": "discharge", "stone_giant": "boulder",
    "storm_titan": "thunderbolt", "tarrasque": "bellow roof_fall", "torturer": "thrown_chain",
    "vampire": "mesmeric_stare call_of_the_night", "vengeful_ghost": "death_scene",
    "void_hound": "folding", "wandering_friar": "short_prayer",
    "watcher": "burning_ray freezing_ray hungry_eye empty_eye", "water_elemental": "flood",
    "web_spinner": "web", "werewolf": "blood_frenzy", "wraith": "grave_breath",
}  # fmt: skip


def migrate(memories: dict[str, Any]) -> None:
    """A mod's spells, which may have replaced those of a shipped kind, go by their numbers."""
    for kind, memory in memories.items():
        named = _MOVES.get(kind, "").split()
        if places := memory.pop("spells", None):
            memory["moves"] = [f"spell {place + 1}" for place in places]
            memory["moves"] += [named[place] for place in places if place < len(named)]
