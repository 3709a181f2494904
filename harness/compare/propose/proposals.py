"""Every edit that the rules offer for this script, and that could be true of the port."""

import ast
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from harness.compare.languages import language_named
from harness.compare.observe.profile import Profile
from harness.compare.propose.candidates import Candidate
from harness.compare.propose.feasibility import can_do, may_use_float32
from harness.compare.propose.ranking import Clues, rank_of
from harness.compare.propose.rule import BITS, Rule
from harness.compare.propose.rules import FAMILIES, slips
from harness.compare.propose.rules.common import is_stored
from harness.compare.propose.rules.models import closed_estimators
from harness.compare.propose.rules.runtimes import seeds_in
from harness.compare.source.port_text import PortText
from harness.compare.source.sites import Script, Site
from harness.core.errors import InputError


@dataclass(frozen=True)
class Proposals:
    by_place: Mapping[Hashable, Mapping[Hashable, Candidate]]
    """By place, and then by variant. Only one variant of a place can be made at a time."""
    port: PortText
    absent_runtimes: Sequence[str]
    """The programs that an edit would have asked, had they been installed."""
    closed_estimators: Sequence[str]
    """Models that the script calls, and that no rule can look into."""
    seeds: Sequence[Site]
    """Numbers that seed a random generator."""
    stored_floats: Sequence[Site]
    failed_rules: Sequence[str]

    @cached_property
    def ranked(self) -> list[Candidate]:
        found = (each for variants in self.by_place.values() for each in variants.values())
        return sorted(found, key=lambda each: each.rank)

    def beside(self, chosen: Iterable[Candidate]) -> "Proposals":
        return replace(self, by_place=_by_place([*chosen, *self.ranked]))

    @property
    def may_use_float32(self) -> bool:
        return may_use_float32(self.port)


def proposals_for(
    profile: Profile,
    port: PortText,
    rules: Sequence[Rule],
    is_wanted: Callable[[Rule, Site], bool] = lambda rule, site: True,
) -> Proposals:
    script, own = profile.script, language_named(port.language).runtimes
    clues, found, absent = Clues(port.language, profile.reach.suspicion), [], set[str]()
    offers, failures = _offers(n for n in _rules_at_sites(script, rules) if is_wanted(*n))
    for each in offers:
        absent |= {r.program for r in each.runtimes if r in own and not r.is_installed}
        if all(r in own and r.is_installed for r in each.runtimes) and _is_possible(each, port):
            found.append(replace(each, rank=rank_of(each, clues)))
    sites = script.sites.values()
    closed = {name for site in sites for name in closed_estimators(site)}
    stored = [each for each in sites if each.is_float and is_stored(each)]
    return Proposals(
        _by_place(found), port, sorted(absent), sorted(closed), seeds_in(script), stored, failures
    )


def _rules_at_sites(script: Script, rules: Sequence[Rule]) -> Iterator[tuple[Rule, Site]]:
    fitting = cache(lambda kind, name: [rule for rule in rules if rule.may_match(kind, name)])
    for site in script.sites.values():
        if site.kind != "function" and not _is_only_printed_text(site):
            yield from ((rule, site) for rule in fitting(site.node.__class__, site.call_name))


def _offers(matches: Iterable[tuple[Rule, Site]]) -> tuple[list[Candidate], list[str]]:
    """With what went wrong in any built-in rule. The user cannot mend that, so the rest go on."""
    found, failures = [], dict[str, str]()
    for rule, site in matches:
        try:
            offers = (Candidate(rule, edit, match) for edit, match in rule.offers(site))
            found += [each for each in offers if each.can_be_made and each.replacements]
        except Exception as error:
            what = f"the rule {rule.name!r} fails at {site.module.name}:{site.line}: {error!r}"
            if not any(rule in family for family in FAMILIES.values()):
                raise InputError(what) from error
            failures.setdefault(rule.name, what)
    return found, list(failures.values())


def _is_possible(each: Candidate, port: PortText) -> bool:
    # R has its own way to round most things, which would crowd out the rest.
    is_only_r = each.languages == ["r"] and each.rule.size == BITS
    if is_only_r and port.language not in (None, "r"):
        return False
    if not can_do(port, each.rule.name, each.edit.detail, each.languages):
        return False
    return not (port.own and each.rule.name in slips.IN_THE_TEXT and each.slip_in(port).is_absent)


def _by_place(found: Sequence[Candidate]) -> Mapping[Hashable, Mapping[Hashable, Candidate]]:
    """Where two rules offer the same text, the likelier one keeps it."""
    places: dict[Hashable, dict[Hashable, Candidate]] = {}
    texts = set()
    for each in sorted(found, key=lambda candidate: candidate.rank):
        text = (each.place, each.rule.size, *(tuple(edit.pieces) for edit in each.replacements))
        if text not in texts:
            texts.add(text)
            places.setdefault(each.place, {}).setdefault(each.variant, each)
    return places


def _is_only_printed_text(site: Site) -> bool:
    return (
        isinstance(site.node, ast.Expr) and site.at(site.node.value).call_name == "builtins.print"
    )
