"""Parsing Tiled's XML, and taking numbers from it."""

from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from arion.tiled.limits import MAX_NESTING
from arion.tiled.problems import Fault, OverLimit

_LARGEST_NUMBER = 2**32
_MIDDLE_OF_A_FILE = {
    expat.errors.codes[message]
    for message in (expat.errors.XML_ERROR_NO_ELEMENTS, expat.errors.XML_ERROR_UNCLOSED_TOKEN)
}


def too_deep() -> OverLimit:
    return OverLimit(f"nested over {MAX_NESTING} deep; use fewer groups within groups")


class _Builder:
    """Builds the tree, with the one-element-a-cell layer format turned into CSV on the way."""

    def __init__(self) -> None:
        self.tree = TreeBuilder()
        self._open: list[str] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if self._is_cell(tag):
            self.tree.data(attributes.get("gid", "0"))
            self.tree.data(",")
        else:
            self.tree.start(tag, attributes)
        self._open.append(tag)
        if len(self._open) > MAX_NESTING:
            raise too_deep()

    def end(self, tag: str) -> None:
        self._open.pop()
        if not self._is_cell(tag):
            self.tree.end(tag)

    def _is_cell(self, tag: str) -> bool:
        return tag == "tile" and self._open[-1:] in (["data"], ["chunk"])


def _refuse_declarations(_name: str, _system: object, _public: object, has_subset: int) -> None:
    if has_subset:
        raise Fault("XML entity declarations are not allowed; remove the <!DOCTYPE ...> part")


def xml_tree(text: str) -> Element:
    markup = text.lstrip()
    if not markup.startswith("<"):
        raise Fault("the file is neither XML nor JSON; choose one that Tiled saved")
    builder = _Builder()
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = _refuse_declarations
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.tree.data
    try:
        parser.Parse(markup, True)
    except expat.ExpatError as error:
        line = error.lineno + text.count("\n", 0, len(text) - len(markup))
        cause = "cut short" if error.code in _MIDDLE_OF_A_FILE else "damaged"
        raise Fault(
            f"the XML is {cause} at line {line} ({expat.ErrorString(error.code)}); "
            "save it again in Tiled"
        ) from None
    return builder.tree.close()


def as_number(text: str, name: str) -> float:
    try:
        value = float(text)
    except ValueError:
        raise Fault(f"{name} is not a number; correct it in a text editor") from None
    if not abs(value) < _LARGEST_NUMBER:  # also true of nan
        raise Fault(f"{name} is absurdly large; correct it in a text editor")
    return value


def number(element: Element, name: str, default: float = 0) -> float:
    text = element.get(name)
    return as_number(text, f"the {element.tag}'s {name}") if text else default


def whole(element: Element, name: str, default: int = 0) -> int:
    value = number(element, name, default)
    if value != int(value):
        raise Fault(
            f"the {element.tag}'s {name} is not a whole number; correct it in a text editor"
        )
    return int(value)
