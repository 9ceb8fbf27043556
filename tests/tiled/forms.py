"""Saves a map again in a chance mixture of the forms that Tiled has, all meaning the same."""

import base64
import cmath
import gzip
import json
import math
import struct
import zlib
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from arion.tiled.cells import GID_MASK, zstd
from arion.tiled.coverage import SPREADING
from arion.tiled.tileset import tileset_element
from arion.tiled.writer import map_document

SQUEEZERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd.compress}
ANCHORS = {"unspecified": (0, 1), "topleft": (0, 0), "center": (0.5, 0.5), "bottomright": (1, 1)}
CHUNK = 16


class Resaver:
    def __init__(self, random, folder):
        self.random = random
        self.folder = folder
        self.alignment = random.choice(list(ANCHORS))
        self.first_gid = random.choice([1, 1, 77])
        self.is_infinite = self.maybe()
        self.origin = (
            (random.randint(-40, 9), random.randint(-40, 9)) if self.is_infinite else (0, 0)
        )

    def maybe(self):
        return self.random.random() < 0.5

    def save(self, blueprint):
        root = fromstring(map_document(blueprint, "unused"))
        root.set("infinite", str(int(self.is_infinite)))
        tileset = tileset_element()
        tileset.set("objectalignment", self.alignment)
        self.external = self.write(tileset, "sets/kit")
        root.remove(root.find("tileset"))
        root.insert(0, tileset if self.maybe() else Element("tileset", source=self.external))
        root[0].set("firstgid", str(self.first_gid))
        for layer in root.iterfind("layer"):
            self.recode(layer)
        objects = root.find("objectgroup")
        offset = self.group(root, objects)
        for element in objects:
            if element.get("type") == "beat":
                self.redraw(element, offset)
            else:
                self.reshape(element, offset)
        return self.folder / self.write(root, "map").replace("\\", "/")

    def write(self, root, stem):
        root = fromstring(tostring(root))
        for element in root.iter():
            if element.tag in ("tile", "object") and "type" in element.attrib:
                name = self.respelt(element.attrib.pop("type"))
                element.set(self.random.choice(["type", "class"]), name)
            elif element.tag == "property":
                element.set("name", self.respelt(element.get("name")))
        as_json = self.maybe() and root.find(".//data//tile") is None
        text = json.dumps(to_json(root), indent=1) if as_json else tostring(root, "unicode")
        name = f"{stem}.{'json' if as_json else 'xml'}"
        path = self.folder / name
        path.parent.mkdir(exist_ok=True, parents=True)
        encoding = self.random.choice(["utf-8", "utf-8-sig", "utf-16"])
        path.write_text(text, encoding=encoding, newline=self.random.choice(["\n", "\r\n"]))
        return name.replace("/", "\\") if self.maybe() else name

    def respelt(self, name):
        return name.title().replace("_", self.random.choice([" ", "-", "", "_"]))

    def flipped(self, gid):
        return (gid + self.first_gid - 1) | self.random.randrange(16) << 28

    def recode(self, layer):
        data, width = layer.find("data"), int(layer.get("width"))
        gids = [int(word) and self.flipped(int(word)) for word in data.text.split(",")]
        data.clear()
        if encoding := self.random.choice(["", "csv", "base64", "base64"]):
            data.set("encoding", encoding)
        if encoding == "base64":
            data.set("compression", self.random.choice(list(SQUEEZERS)))
        if not self.is_infinite:
            return fill(data, data, gids)
        chunks = {}
        for position, gid in enumerate(gids):
            x, y = position % width + self.origin[0], position // width + self.origin[1]
            cells = chunks.setdefault((x - x % CHUNK, y - y % CHUNK), [0] * CHUNK * CHUNK)
            cells[y % CHUNK * CHUNK + x % CHUNK] = gid
        for (x, y), cells in chunks.items():
            size = {"width": str(CHUNK), "height": str(CHUNK)}
            fill(data, SubElement(data, "chunk", size, x=str(x), y=str(y)), cells)
        return None

    def group(self, root, layer):
        root.remove(layer)
        total = [0, 0]
        for _ in range(self.random.randrange(3)):
            for axis, name in enumerate(["offsetx", "offsety"]):
                offset = self.random.uniform(-90, 90)
                total[axis] += offset
                layer.set(name, str(offset))
            group = Element("group", visible="0")
            group.append(layer)
            layer = group
        root.append(layer)
        return total

    def redraw(self, element, offset):
        """The same line by an unsteady hand, drawn at an angle and then turned back."""
        turn, line = self.random.uniform(0, 360), element[0]
        back = cmath.rect(1, -math.radians(turn))
        corners = [complex(*map(float, pair.split(","))) for pair in line.get("points").split()]
        corners = [(z + cmath.rect(15, self.random.uniform(0, 7))) * back for z in corners]
        line.set("points", " ".join(f"{z.real},{z.imag}" for z in corners))
        element.set("rotation", str(turn))
        for axis, name in enumerate("xy"):
            element.set(name, str(float(element.get(name)) + self.origin[axis] * 32 - offset[axis]))
        if self.maybe():
            self.make_template(element)

    def reshape(self, element, offset):
        size, gid = float(element.get("width")), int(element.attrib.pop("gid"))
        x, y = float(element.get("x")) + size / 2, float(element.get("y")) - size / 2
        side = 45 if element.get("type") in SPREADING else 200
        width, height, turn = (self.random.uniform(1, top) for top in (side, side, 360))
        is_arrow = element.get("type") in ("start", "monster")
        turn = 0 if is_arrow else turn
        element.attrib |= {"width": str(width), "height": str(height), "rotation": str(turn)}
        anchor = (0, 0)
        if self.maybe():
            anchor = ANCHORS[self.alignment]
            element.set("gid", str(self.flipped(gid) & GID_MASK if is_arrow else self.flipped(gid)))
            if self.maybe():
                del element.attrib["type"]
        elif self.maybe():
            del element.attrib["width"], element.attrib["height"]
            SubElement(element, "polygon", points=f"0,0 {width},1 1,{height}")
        dx, dy = (0.5 - anchor[0]) * width, (0.5 - anchor[1]) * height
        cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
        element.set("x", str(x - dx * cos + dy * sin + self.origin[0] * 32 - offset[0]))
        element.set("y", str(y - dx * sin - dy * cos + self.origin[1] * 32 - offset[1]))
        if self.random.random() < 0.2 and element.find(".//*[@type='file']") is None:
            self.make_template(element)

    def make_template(self, element):
        own = {name: element.attrib.pop(name) for name in ("id", "x", "y")}
        template = Element("template")
        SubElement(template, "tileset", firstgid=str(self.first_gid), source=f"../{self.external}")
        template.append(element)
        reference = self.write(template, f"templates/{own['id']}")
        element.clear()
        element.attrib = own | {"template": reference}


def fill(data, holder, gids):
    if data.get("encoding") == "csv":
        holder.text = ",".join(map(str, gids))
    elif data.get("encoding") == "base64":
        packed = SQUEEZERS[data.get("compression")](struct.pack(f"<{len(gids)}I", *gids))
        holder.text = base64.b64encode(packed).decode()
    else:
        holder.extend(Element("tile", {"gid": str(gid)} if gid else {}) for gid in gids)


def to_json(element):
    table = {name: plain(value) for name, value in element.items()}
    if element.tag == "property" and "type" not in table:
        table |= {"type": "string", "value": element.get("value")}
    if element.tag in ("layer", "objectgroup", "group"):
        table["type"] = element.tag.replace("layer", "tilelayer")
    for child in element:
        if child.tag == "properties":
            table["properties"] = [to_json(entry) for entry in child]
        elif child.tag == "image":
            table |= {"image": child.get("source")}
        elif child.tag in ("polygon", "polyline"):
            corners = (corner.split(",") for corner in child.get("points").split())
            table[child.tag] = [{"x": float(x), "y": float(y)} for x, y in corners]
        elif child.tag == "data":
            chunks = [to_json(chunk) | {"data": json_cells(child, chunk)} for chunk in child]
            table |= child.attrib | (
                {"chunks": chunks} if chunks else {"data": json_cells(child, child)}
            )
        elif element.tag == "template":
            table[child.tag] = to_json(child)
        else:
            key = f"{child.tag}s" if child.tag in ("tile", "tileset", "object") else "layers"
            table.setdefault(key, []).append(to_json(child))
    return table


def json_cells(data, holder):
    return json.loads(f"[{holder.text}]") if data.get("encoding") == "csv" else holder.text


def plain(text):
    try:
        return json.loads(text)
    except ValueError:
        return text
