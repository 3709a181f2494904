"""A saved NumPy array, as the text that would print it in full."""

from pathlib import Path

from harness.core.errors import InputError


def npy_text(path: Path) -> str:
    import numpy as np

    try:
        array = np.load(path, allow_pickle=False)
    except (OSError, ValueError, EOFError) as error:
        raise InputError(f"{path}: not an array of numbers; write it with np.save") from error
    rows = array.reshape(-1, array.shape[-1] if array.ndim > 1 and array.size else 1)
    # Each type's own shortest digits, so that a float32 is compared as one.
    return "\n".join(
        " ".join(map(str, row)) for row in (rows.tolist() if array.dtype == float else rows)
    )
