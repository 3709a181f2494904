"""The command that builds one source file with its usual compiler, and runs it."""

from harness.compare.languages.watching import BUILT


def built_by(compiler: str) -> str:
    """`compiler` makes `$out` of `$0`, in a temporary folder."""
    return (
        f"sh -c 'own=$(mktemp -d); out=${{{BUILT}:-$own}}/port; "
        f'{{ [ -x "$out" ] || {compiler} >&2; }} && "$out" "$@"; status=$?; rm -r "$own"; '
        "exit $status'"
    )
