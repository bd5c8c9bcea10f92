"""Prints a compilation database. Usage: compile_commands.py COMMAND FILE..."""
import json
import os
import sys


def main(command: str, files: list[str]) -> None:
    entries = [{"directory": os.getcwd(), "file": file, "command": f"{command} -c {file}"} for file in files]
    print(json.dumps(entries, indent=1))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
