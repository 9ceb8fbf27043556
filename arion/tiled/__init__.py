"""Tiled's files, in and out.

A map is read in stages, each of which knows less about Tiled than the one before:

    files, json_form    bytes, in XML or JSON, become one element tree
    plain               the tree loses its groups, chunks, templates and tilesets' quirks
    drawing             pytmx reads that, giving terrain and classed objects in cells
    reader              properties are parsed, giving a `Blueprint`
    check, journey      is it playable?
    survey              the same for all the maps that its exits lead to
    loading             linked maps and vaults for the game; likewise `adventures` and `watcher`

`vocabulary` says what a map may contain. `writer`, `tileset`, `project` and `kit` write files.
"""
