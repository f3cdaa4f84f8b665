"""Checks a level against LDtk's schema, and opens it in ldtkpy."""

import json
from pathlib import Path
from typing import Any

from jsonschema import Draft7Validator
from ldtkpy.api import ldtk_json_from_dict
from level import DOOR_FIELDS, ROOM_FIELDS, WARP_FIELDS, Level


def validate(level: Level, schema: Path) -> None:
    project = json.loads(level.file("ldtk").read_bytes())
    Draft7Validator(json.loads(schema.read_bytes())).validate(project)


def read(level: Level) -> None:
    project = ldtk_json_from_dict(json.loads(level.file("ldtk").read_bytes()))
    layers = {layer.identifier: layer for layer in project.levels[0].layer_instances}

    def found(layer: str, *names: str) -> list[Any]:
        rows = []
        for it in layers[layer].entity_instances if layer in layers else []:
            fields = {field.identifier: field.value for field in it.field_instances}
            rows.append((level.in_tiles(it.px[0], it.px[1], it.width, it.height), *map(fields.get, names)))
        return rows

    assert found("rooms", *ROOM_FIELDS) == level.rooms()
    assert found("doors", *DOOR_FIELDS) == level.doors()
    assert found("warps", *WARP_FIELDS) == level.warps()
    assert found("entities", "kind", "key", "blocks") == level.entities()
    assert "".join(" #.+D"[value] for value in layers["grid"].int_grid_csv) == "".join(level.dungeon["tiles"])

    stamps = [(tuple(tile.src), tuple(tile.px)) for layer in reversed(layers.values()) for tile in layer.grid_tiles]
    objects = [it for layer in layers.values() for it in layer.entity_instances]
    stamps += [((it.tile.x, it.tile.y), tuple(it.px)) for it in objects if it.tile]
    level.expect_drawing(level.stem.parent / project.defs.tilesets[0].rel_path, stamps, "ldtkpy")
