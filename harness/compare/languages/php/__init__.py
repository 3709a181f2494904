"""PHP."""

from harness.compare.languages.language import Language, Runtime, Trait
from harness.compare.languages.php.printing import PRINTING
from harness.compare.languages.php.runtime import php_command

LANGUAGE = Language(
    name="php",
    title="PHP",
    programs=("php",),
    endings=(".php",),
    runners={".php": "php"},
    traits=Trait.C_OPERATORS | Trait.OWN_LOOPS,
    runtimes=(Runtime("php", "php", php_command),),
    printing=PRINTING,
)
