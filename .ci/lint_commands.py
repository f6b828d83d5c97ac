#!/usr/bin/env python3
"""Prints a compilation database as clang-tidy needs it, with a command for each source file."""
import json
import pathlib
import re
import sys
from typing import Iterator


def commands_for(entry: dict[str, str]) -> Iterator[dict[str, str]]:
    # Clang cannot read GCC's precompiled headers, and one instruction set is enough to check.
    command = re.sub(r" -Winvalid-pch -include \S+", "", entry["command"])
    command = command.replace(" -Werror ", " -DHWY_COMPILE_ONLY_STATIC ")
    files = [entry["file"]]
    if "/Unity/" in entry["file"]:
        files = re.findall(r'#include "(.+)"', pathlib.Path(entry["file"]).read_text())
    for file in files:
        yield {**entry, "file": file, "command": command.replace(entry["file"], file)}


if __name__ == "__main__":
    entries = json.loads(pathlib.Path(sys.argv[1]).read_text())
    json.dump([command for entry in entries for command in commands_for(entry)], sys.stdout)
