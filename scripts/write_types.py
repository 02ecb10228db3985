"""Write shared/protocol.d.ts from server/protocol.py, so that pages and server can't drift."""

import json
from pathlib import Path
from typing import Any

import click
from msgspec import NODEFAULT, inspect

from domino_party import protocol, settings
from domino_party.game import facts, log, result, rules, tiles

TARGET = Path(__file__).resolve().parent.parent / "shared" / "protocol.d.ts"
HEADER = "// Written by scripts/write_types.py from server/protocol.py. Do not edit."
END = """export type End = string;

export type ArmName = "left" | "right" | "up" | "down";"""

# Python's aliases have no name at run time.
ALIASES: dict[str, Any] = {
    "Tile": tiles.Tile,
    "Hand": tiles.Hand,
    "Entry": log.Entry,
    "Level": rules.Level,
    "Opening": rules.Opening,
    "Counts": rules.Counts,
    "Block": rules.Block,
    "ResultKind": result.ResultKind,
    "WhenAbsent": settings.WhenAbsent,
    "Phase": protocol.Phase,
    "Feeling": protocol.Feeling,
    "Move": protocol.Move,
    "ClientMessage": protocol.ClientMessage,
    "ServerMessage": protocol.ServerMessage,
}
RENAMED = {"Error": "ServerError"}


class Declarations:
    """Spells types in TypeScript, and declares each struct that it meets."""

    def __init__(self) -> None:
        self._alias_of: dict[str, str] = {}
        self._declared: dict[str, str] = {}

    def add_alias(self, name: str, annotation: object) -> None:
        spelling = self._spell(inspect.type_info(annotation))
        self._alias_of[spelling] = name
        self._declared[name] = f"export type {name} = {spelling};"

    def add_struct(self, struct: type) -> None:
        self._spell(inspect.type_info(struct))

    def text(self) -> str:
        return "\n\n".join([HEADER, END, *self._declared.values()]) + "\n"

    def _name(self, kind: inspect.Type) -> str:
        spelling = self._spell(kind)
        if spelling == "Tile[]":  # An arm is no hand.
            return spelling
        return self._alias_of.get(spelling, spelling)

    def _spell(self, kind: inspect.Type) -> str:
        match kind:
            case inspect.AnyType():
                return "unknown"
            case inspect.NoneType():
                return "null"
            case inspect.BoolType():
                return "boolean"
            case inspect.IntType() | inspect.FloatType():
                return "number"
            case inspect.StrType():
                return "string"
            case inspect.LiteralType(values=values):
                return " | ".join(json.dumps(value) for value in values)
            case inspect.UnionType(types=types):
                return " | ".join(map(self._name, types))
            case inspect.TupleType(item_types=items):
                return f"[{', '.join(map(self._name, items))}]"
            case inspect.ListType(item_type=item) | inspect.VarTupleType(item_type=item):
                name = self._name(item)
                return f"({name})[]" if "|" in name else f"{name}[]"
            case inspect.DictType(key_type=key, value_type=value):
                record = f"Record<{self._name(key)}, {self._name(value)}>"
                return f"Partial<{record}>" if isinstance(key, inspect.LiteralType) else record
            case inspect.StructType():
                return self._declare(kind)
        raise TypeError(f"No TypeScript spelling for {kind}")

    def _declare(self, struct: inspect.StructType) -> str:
        name = RENAMED.get(struct.cls.__name__, struct.cls.__name__)
        fields = [f'{struct.tag_field}: "{struct.tag}"'] if struct.tag_field else []
        for field in struct.fields:
            has_default = field.default is not NODEFAULT or field.default_factory is not NODEFAULT
            may_be_unset = not (field.required or has_default)
            optional = may_be_unset or (has_default and struct.cls.__struct_config__.omit_defaults)
            spelling = self._name(field.type)
            # A page may send null, but the server leaves such a field out.
            if optional and field.default is None and struct.tag_field != "type":
                spelling = spelling.removesuffix(" | null")
            fields.append(f"{field.encode_name}{'?' if optional else ''}: {spelling}")
        body = "".join(f"  {field};\n" for field in fields)
        self._declared[name] = f"export type {name} = {{\n{body}}};"
        return name


@click.command(help=__doc__)
@click.option("--check", is_flag=True, help="Write nothing, and fail if the file is out of date.")
def main(*, check: bool) -> None:
    declarations = Declarations()
    for name, annotation in ALIASES.items():
        declarations.add_alias(name, annotation)
    for struct in (
        facts.GameFacts,
        protocol.Standings,
        protocol.Results,
        protocol.Replay,
        protocol.Judgement,
    ):
        declarations.add_struct(struct)
    if not check:
        TARGET.write_text(declarations.text(), encoding="utf-8", newline="\n")
    elif TARGET.read_text(encoding="utf-8") != declarations.text():
        raise click.ClickException(f"{TARGET.name} is out of date. Run scripts/write_types.py.")


if __name__ == "__main__":
    main()
