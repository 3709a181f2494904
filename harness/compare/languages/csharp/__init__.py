"""C#."""

from harness.compare.languages.language import Language, Trait

LANGUAGE = Language(
    name="c#",
    title="C#",
    aliases=("csharp", "cs"),
    programs=("dotnet", "mono"),
    endings=(".cs",),
    traits=Trait.LIKE_C,
)
