"""The command that adds the `solver` extra, for the way in which Forog was installed.

Forog is not on PyPI, so no command asks for it by its name alone. Most need not ask for it at all:
they add the extra's packages to the running Python. But pipx and uv build a tool's environment
anew from their own record of it, so they are given Forog's source again, with the extra.
"""

import json
import os
import re
import shlex
import sys
from importlib import metadata, util
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

REQUIREMENTS = ["numba>=0.60", "numpy>=2", "psutil>=6"]  # As in pyproject.toml.
MODULES = ["llvmlite", "numba", "numpy", "psutil"]  # Numba brings llvmlite.

Command = list[str]


class Installation(NamedTuple):
    """Where and how Forog was installed."""

    python: str
    environment: Path
    has_pip: bool
    installer: str  # Such as "pip" or "uv". It is empty if unknown.
    origin: dict[str, Any]  # What the installer wrote in direct_url.json, if anything.


def this_installation() -> Installation:
    """Find out how the running Forog was installed."""
    try:
        origin = json.loads(_installers_note("direct_url.json"))
    except ValueError:
        origin = {}
    return Installation(
        python=sys.executable,
        environment=Path(sys.prefix),
        has_pip=util.find_spec("pip") is not None,
        installer=_installers_note("INSTALLER").strip(),
        origin=origin,
    )


def _installers_note(name: str) -> str:
    """Read a file that an installer has left with Forog, or nothing if there is none."""
    # A build may have left a second, bare set of metadata in the source.
    for distribution in metadata.distributions(name="forog"):
        text = distribution.read_text(name)
        if text:
            return text
    return ""


def commands_to_add(installation: Installation, arguments: list[str]) -> list[Command]:
    """List the commands that add the extra, or mend it.

    uvx installs only as it runs a program, so its command ends with Forog's own `arguments`.
    """
    source = _source_with_extra(installation.origin)
    if source is None:
        return _commands_for_python(installation)
    environment = installation.environment
    is_editable = installation.origin.get("dir_info", {}).get("editable")
    wanted = ["--editable", source] if is_editable else [source]
    if _is_there(environment / "uv-receipt.toml"):
        return [["uv", "tool", "install", "--force", *wanted]]
    # Under another name, pipx was given a suffix, or is only running Forog once.
    if _is_there(environment / "pipx_metadata.json") and environment.name == "forog":
        return [["pipx", "install", "--force", *wanted]]
    if installation.installer == "uv" and _is_in_uvs_cache(environment):
        return [["uvx", "--from", source, "forog", *arguments]]
    return _commands_for_python(installation)


def _commands_for_python(installation: Installation) -> list[Command]:
    """List the commands that put the extra's packages straight into the running Python."""
    python = installation.python
    # Building Numba takes a copy of LLVM, so an older wheel is better than a newer source.
    wanted = ["--upgrade", "--only-binary", "numba", *REQUIREMENTS]
    with_pip = [python, "-m", "pip", "install", *wanted]
    if installation.has_pip:
        return [with_pip]
    if installation.installer == "uv":
        return [["uv", "pip", "install", "--python", python, *wanted]]
    return [[python, "-m", "ensurepip"], with_pip]


def _source_with_extra(origin: dict[str, Any]) -> str | None:
    """Name Forog's source with the extra, unless it has gone or its URL may hold a secret."""
    url = urlsplit(origin.get("url", ""))
    subdirectory = origin.get("subdirectory", "")
    local_path = Path(url2pathname(url.path))
    if url.scheme == "file" and not _is_there(local_path):
        return None
    if "vcs_info" not in origin:
        # A download's token can be in any part of its URL.
        return f"{local_path / subdirectory}[solver]" if url.scheme == "file" else None

    # Over ssh a user's name is no secret, but elsewhere it may be a token.
    if url.query or url.password or (url.username and url.scheme != "ssh"):
        return None
    repository = origin["vcs_info"]
    source = f"forog[solver] @ {repository['vcs']}+{origin['url']}"
    if "requested_revision" in repository:
        source += f"@{repository['requested_revision']}"
    if subdirectory:
        source += f"#subdirectory={subdirectory}"
    return source


def _is_in_uvs_cache(environment: Path) -> bool:
    """Tell whether an environment is one that uv has made only to run a command."""
    return any(
        re.fullmatch(r"(archive|builds|environments)-v\d+", folder.name)
        for folder in environment.parents
    )


def _is_there(path: Path) -> bool:
    """Tell whether a path can be reached. `Path.exists` would raise on some versions of Python."""
    return os.path.exists(path)  # noqa: PTH110


def as_typed(command: Command) -> str:
    """Spell a command for this system's shell: PowerShell on Windows, and otherwise sh."""
    return for_powershell(command) if sys.platform == "win32" else shlex.join(command)


def for_powershell(command: Command) -> str:
    """Spell a command for PowerShell. Double quotes are used, as cmd understands those too."""
    line = " ".join(map(_powershell_word, command))
    return f"& {line}" if line.startswith('"') else line  # A quoted program would only be printed.


def _powershell_word(word: str) -> str:
    if re.fullmatch(r"[\w:\\/.-]+", word):
        return word
    escaped = re.sub('[`$"“”„]', r"`\g<0>", word)  # Typographic quotes end a string too.
    return f'"{escaped}"'
