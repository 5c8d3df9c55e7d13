"""Making the `.venv` that scripts/start and scripts/test run in. Needs nothing but Python itself."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
NEEDED = (3, 11)


def prepare(extra: str = "") -> None:
    """Install Cutcard with one of its extras, unless that was done for these very requirements."""
    os.chdir(ROOT)
    if sys.version_info < NEEDED:
        sys.exit(f"Cutcard needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if not PYTHON.exists() and subprocess.run([sys.executable, "-m", "venv", VENV], check=False).returncode:
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("Could not make .venv. On Debian or Ubuntu, install the python3-venv package first.")
    requirements = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    stamp = VENV / f"installed-{extra or 'bot'}"
    wanted = hashlib.sha256(requirements + bytes(ROOT)).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing the packages for Cutcard's {extra or 'bot'} into .venv ...", flush=True)
    pip = [
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
        "--constraint",
        "constraints.txt",
    ]
    if subprocess.run([PYTHON, *pip, "--editable", f".[{extra}]" if extra else "."], check=False).returncode:
        sys.exit("The installation failed; pip's reason is above.")
    stamp.write_text(wanted)


def become(*arguments: str) -> None:
    """Hand this process over to the environment's Python, so that signals and the exit code are its own."""
    sys.stdout.flush()
    if os.name == "nt":  # There, exec returns to the shell while the new program is still running.
        sys.exit(subprocess.run([PYTHON, *arguments], check=False).returncode)
    os.execv(PYTHON, [str(PYTHON), *arguments])
