"""What is meant to differ from each released format. The tests allow no other difference.

Say here what a change should come to, without looking at its migration or calling it: the tests
compare the two. A new field needs no entry for as long as old files leave it at its default.
"""

# By released format: "Struct.field" for each field that has since been removed, given another
# type or default, or added with no default. A struct goes by the name that it had then.
CHANGED_FIELDS = {1: set()}


def update_state(state, released):
    """Turns what a save of that format held, as JSON with every default, into what it holds now."""


def update_bones(bones, released):
    """The same, for a file of bones."""


def update_memory(memory, released):
    """The same, for what is remembered of one kind of monster."""
