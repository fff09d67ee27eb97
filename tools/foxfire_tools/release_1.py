"""Release 1's firmware, from git's history."""

import io
import subprocess
import tarfile

from foxfire_tools.environment import ROOT

COMMIT = "0ad7073"
MISSING = f"needs a clone with the history back to release 1, commit {COMMIT}"


def sources() -> dict[str, bytes]:
    """By their paths within firmware/. Empty without git, or in a shallow clone."""
    command = ["git", "archive", f"{COMMIT}:firmware"]
    try:
        archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return {}
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        return {member.name: file.read() for member in tar if (file := tar.extractfile(member))}
