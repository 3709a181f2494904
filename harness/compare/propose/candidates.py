"""One edit that one rule offers at one site, and what later stages may ask of it."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import cached_property

from harness.compare.languages import runtimes_asked_by
from harness.compare.languages.language import Runtime
from harness.compare.propose.rule import BITS, Edit, Match, Rule
from harness.compare.propose.rules import containers, models, operators, slips
from harness.compare.propose.rules.common import is_stored
from harness.compare.propose.rules.formulas import is_copied
from harness.compare.propose.rules.slips import FITTED
from harness.compare.source.edits import Replacement, placeholders_in, replacements
from harness.compare.source.port_phrases import Slip
from harness.compare.source.port_text import PortText
from harness.compare.source.sites import Site


@dataclass(frozen=True, eq=False)
class Candidate:
    rule: Rule
    edit: Edit
    match: Match
    rank: float = 0.0
    """Before any replay, as `ranking.py` gives it. The lowest is tried first."""
    is_fitted: bool = False
    """Whether its constant was solved for, to match the port's output."""

    @classmethod
    def experiment(cls, site: Site, template: str) -> "Candidate":
        """An edit that only serves to measure something, and that no report will name."""
        return cls(Rule("", template, "", ""), Edit(template), Match(IT=site))

    @property
    def site(self) -> Site:
        return self.match.IT

    @property
    def variant(self) -> Hashable:
        """The same for a rule's like edits at all sites."""
        return self.rule.name, self.rule.size, self.edit.detail or self.edit.template

    @property
    def languages(self) -> list[str]:
        return (self.edit.languages or self.rule.languages).split()

    @property
    def is_slip(self) -> bool:
        return self.rule in slips.RULES

    @property
    def is_about_a_language(self) -> bool:
        """Whether it says what an operator or a container does, and not what is computed."""
        return self.rule in operators.RULES or self.rule in containers.RULES

    @property
    def is_about_a_container(self) -> bool:
        return self.rule in containers.RULES

    @property
    def is_about_a_model(self) -> bool:
        return self.rule in models.RULES

    @property
    def flips_branches(self) -> bool:
        """Whether it can send a row of data down the other branch of a tree."""
        return self.rule.name in models.FLIPPING_BRANCHES

    @property
    def undoes_a_step(self) -> bool:
        return self.rule.name in slips.UNDOING_A_STEP

    @property
    def is_on_a_copied_line(self) -> bool:
        """Whether the port has this line's formula as it is."""
        return is_stored(value := self.site.statement_value) and is_copied(value)

    @property
    def can_be_made(self) -> bool:
        """It cannot if the call lacks an argument that the new text needs."""
        templates = (self.edit.template, *(template for _, template in self.edit.also))
        is_bound = all(placeholders_in(each) <= self.match.keys() for each in templates)
        return is_bound and self.site.module.has_true_span(self.site.node)

    @property
    def needs_constant(self) -> bool:
        """Whether its text has a constant that is yet to be solved for."""
        return FITTED in self.edit.template

    @property
    def neutral_constant(self) -> float:
        """With this one, the edit changes nothing."""
        is_literal = self.edit.template == FITTED
        return self.site.constant if is_literal else float("*" in self.edit.template)

    def is_denied_constant(self, text: str) -> bool:
        is_literal = self.edit.template == FITTED
        return is_literal and slips.is_against_the_source(self.site, float(text))

    @cached_property
    def runtimes(self) -> list[Runtime]:
        return runtimes_asked_by(self.edit.template)

    @cached_property
    def replacements(self) -> list[Replacement]:
        changes = [(self.site, self.edit.template), *self.edit.also]
        return [
            replace(each, travels=self.rule.size == BITS and not self.edit.also)
            for site, template in changes
            for each in replacements(site, template, self.match)
        ]

    @cached_property
    def place(self) -> Hashable:
        """Two edits of one place rule each other out. An option, or a wrapping, has its own."""
        first = self.replacements[0]
        option = self.edit.template.partition("=")[0] if first.start == first.end else ""
        return first.module, first.start, first.end, first.wraps, option or self.rule.layer

    def slip_in(self, port: PortText) -> Slip:
        return Slip(port, self.site, self.replacements[0])

    def with_constant(self, text: str) -> "Candidate":
        detail = self.edit.detail.replace(FITTED, text)
        return replace(
            self,
            is_fitted=True,
            edit=self.edit._replace(
                template=self.edit.template.replace(FITTED, text), detail=detail
            ),
        )
