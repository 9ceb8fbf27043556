"""How large a map may be. Anything larger is refused before it can use much time or memory."""

MAX_SIDE = 512  # cells
MAX_CELLS = 16 * MAX_SIDE * MAX_SIDE  # in all the tile layers of a map together
MAX_BYTES = 16 * 2**20  # in a map, its tilesets and its templates together
MAX_PARTS = 600_000  # their tags, attributes and the like, not counting cells
MAX_NESTING = 64  # elements within elements
MAX_LAYERS = 256
MAX_OBJECTS = 10_000
MAX_SURFACES = 256 * 256  # cells that they cover, which are not counted as objects
MAX_FILES = 500  # tilesets and templates of one map
MAX_TILES = 20_000  # different tiles in use; and tiles with something said about them
MAX_TEXT = 2_000  # characters in a property, or in the name of a file
MAX_CORNERS = 10_000  # of one polygon
MAX_BEAT_CELLS = 2**16
MAX_LINKED_MAPS = 100

MAX_PACK_BYTES = 200 * 2**20  # in a pack, whether zipped or unpacked
MAX_PACK_FILE_BYTES = 32 * 2**20
MAX_PACK_FILES = 2_000
MAX_PACK_PATH = 180  # characters; Windows allows 260 with the player's folder before them
MAX_ZIP_INDEX = 2 * 2**20  # bytes in a zip's list of its files, litter included
MAX_PICTURE_SIDE = 4096  # pixels
MAX_SOUND_SECONDS = 20
